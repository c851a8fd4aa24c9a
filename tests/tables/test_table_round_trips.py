"""A table written in any dialect reads back the same, and no text makes the reader crash."""

import io
import random

import numpy as np
import pytest

from tui_tutor.errors import TutorError
from tui_tutor.tables import read_table


def written(rng):
    """A file in a random dialect, the rows in it, how many are spoilt, and what its columns are called."""
    separator = rng.choice([",", ";", "\t", "|", " ", "   "])
    spaced = separator.startswith(" ")
    point, group = rng.choice([(".", ""), (".", ","), (",", ""), (",", "."), (",", "\xa0")])
    width, header, quote_all = rng.randint(2, 5), rng.random() < 0.8, rng.random() < 0.2
    forms = [rng.choice(["{}", "{}", "£{}", "{}%", "{}€"]) for _ in range(width)]
    label = rng.choice([None, "index", "row names", "text"]) if header else None
    joint = separator + " " * (not spaced and rng.random() < 0.2)
    end = separator * (not spaced and rng.random() < 0.2)

    def line(cells):
        bare = [not quote_all and separator[0] not in cell and (cell or not spaced) for cell in cells]
        return joint.join(cell if plain else f'"{cell}"' for cell, plain in zip(cells, bare, strict=True)) + end

    names = rng.sample(["größe", "m²", "price (£)", "x", "y", "width [mm]"], width)
    lines = rng.choice([[], ["Survey of flats, 2024", ""], ["# made on 1 May", "# 3, 4"]])
    if header:
        lines.append(line({"index": [""], "text": ["town"]}.get(label, []) + names))
    rows, spoilt = [], 0
    for at in range(rng.randint(4, 30)):
        row = [rng.randint(-300_000, 900_000) / 100 for _ in range(width)]
        digits = [f"{value:,.2f}".translate({ord(","): group, ord("."): point}) for value in row]
        cells = [form.format(text) for form, text in zip(forms, digits, strict=True)]
        if at != 1 and rng.random() < 0.1:
            cells[rng.randrange(width)] = rng.choice(["NA", "?", "***", ""])
            spoilt += 1
        else:
            rows.append(row)
        first = {"index": [str(at)], "row names": [f"r{at}"], "text": [f"St Ives {at}"]}.get(label, [])
        lines += [line(first + cells)] + [""] * (rng.random() < 0.1)
    lines += rng.choice([[], [""], ["", "Source: our own survey"]])
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    data = rng.choice(["\n", "\r\n", "\r"]).join(lines).encode(encoding)
    return data, rows, spoilt, names if header else [str(at + 1) for at in range(width)]


@pytest.mark.parametrize("seed", range(20))
def test_any_dialect_reads_back_the_same(seed):
    rng = random.Random(seed)
    for _ in range(15):
        data, rows, spoilt, names = written(rng)
        table = read_table(io.BytesIO(data))
        found = table.select(*table.default_columns(names[:-1], names[-1]))
        assert (np.column_stack([found.x, found.y]).tolist(), found.skipped) == (rows, spoilt), data


@pytest.mark.parametrize("seed", range(5))
def test_any_text_gives_finite_numbers_or_a_named_cause(seed):
    rng = random.Random(seed)
    pieces = [*'1 2,,;\t"#-.%\n\n\n', "\n1,2\n", "3.5", "x", "NA", "1e308", "2024-01-05", "Total", "\x1b", "0"]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 30)))
        try:
            table = read_table(io.BytesIO(text.encode()))
            found = table.select(*(table.default_columns([], None) or ([0], len(table.names) - 1)))
        except TutorError as error:
            assert "\x1b" not in str(error)
        else:
            assert np.isfinite(found.x).all() and np.isfinite(found.y).all(), text
