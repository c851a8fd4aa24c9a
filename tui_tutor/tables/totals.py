"""Rows that sum up other rows, told by their arithmetic. Unreadable cells are NaN in the values given here."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from tui_tutor.tables.cells import split
from tui_tutor.tables.footer import SUMMARY, SUMMARY_WORDS
from tui_tutor.tables.layout import Layout
from tui_tutor.tables.scan import BLOCK, Floats

ROUNDING = 0.003  # how far a total may be from the sum of the rounded cells above it
_MENTION = re.compile(r"\b((sub-?)?total|average|mean|overall|std?\W*dev\w*)\W*$", re.IGNORECASE)
_CLUES = (*SUMMARY_WORDS, "overall", "dev")  # a label that either pattern matches holds one of these


def named_as_totals(lines: list[str], layout: Layout) -> Iterator[int]:
    """The rows with a label such as "North total", counted from the start of the body."""
    for start in layout.body[::BLOCK]:
        block = lines[start : min(start + BLOCK, layout.body.stop)]
        text = "".join(block).lower()
        for clue in (clue for clue in _CLUES if clue in text):  # far quicker than splitting every row
            places = [at for at, line in enumerate(block) if clue in line.lower()]
            for at, row in zip(places, split([block[at] for at in places], layout.separator), strict=True):
                if any(_names_a_total(cell) for cell in row if clue in cell.lower()):
                    yield start - layout.body.start + at


@lru_cache(maxsize=1024)
def _names_a_total(cell: str) -> bool:
    return bool(SUMMARY.match(cell) or _MENTION.search(cell))


@np.errstate(all="ignore")
def subtotals(values: Floats, suspects: Sequence[int]) -> list[int]:
    """The suspects that are the sum or mean of the rows above them, of those below, or of the whole table."""
    ordinary = np.isfinite(values)
    ordinary[suspects] = False
    # For each stretch between suspects, each column's sum and count.
    groups = np.add.reduceat(np.stack([np.where(ordinary, values, 0), ordinary], axis=1), [0, *suspects])
    filled = groups[:, 1].any(axis=1)
    if not filled.any():
        return []
    groups, above = groups[filled], np.cumsum(filled)[:-1] - 1  # a total and a mean in a row share their group
    adds_up, of_several = np.zeros((2, len(suspects)), bool)
    for group in (groups[above.clip(0)], groups[(above + 1).clip(max=len(groups) - 1)], groups.sum(axis=0)[None]):
        total, count = group[:, 0], group[:, 1]
        # A row of totals often averages a column in which a sum makes no sense.
        close = [np.isclose(values[suspects], summary, rtol=ROUNDING, atol=0) for summary in (total, total / count)]
        matches = np.any(close, axis=0).all(axis=1)
        adds_up |= matches
        of_several |= matches & (count.min(axis=1) > 1)
    # "Average" may be a grade, and then a few of its rows add up by chance.
    if 2 * of_several.sum() < np.isfinite(values[suspects]).all(axis=1).sum():
        return []
    return [row for row, found in zip(suspects, adds_up, strict=True) if found]


@np.errstate(all="ignore")
def closing_totals(values: Floats, unused: Floats) -> tuple[int, bool]:
    """How many closing rows are a total, perhaps beside a mean, without a label; and if none, whether one may be.

    `unused` is each column's sum over the skipped rows, which a spreadsheet's total includes.
    """
    doubtful = False
    for count in (1, 2):
        above, tail = values[:-count], values[-count:]
        if len(above) < 2 or (above == tail[0]).any():
            continue
        total = above.sum(axis=0)
        gaps = np.minimum(abs(tail / total - 1), abs(tail / (total + unused) - 1)).max(axis=1)
        means = (abs(tail - total / len(above)) < ROUNDING * np.ptp(above, axis=0)).all(axis=1)
        # Among few rows a sum can be chance, and it is no sign at all when y is a multiple of x.
        if len(above) < 4 and np.allclose(above / tail[0], above[:, :1] / tail[0, 0]):
            continue
        # Where the rows keep doubling, each is close to the sum of those before it.
        towering = (abs(tail) > 2.1 * abs(above).max(axis=0)).any(axis=1)
        totals = (gaps < 1e-6) | ((gaps < ROUNDING) & towering)
        if len(above) > 2 and totals.any() and (totals | means).all():
            return count, False
        doubtful |= count == 1 and bool(gaps[0] < ROUNDING or (means[0] and len(above) > 3))
    return 0, doubtful
