"""Rows that sum up other rows."""

import io
import random

import pytest

from tui_tutor.tables import read_table

ROWS = "x,y\n1,2.5\n2,3\n4,5\n5,9.5\n"
DOUBLING = "x,y\n" + "".join(f"{2**k},{3 * 2**k + k}\n" for k in range(15))


def xy(text):
    table = read_table(io.BytesIO(text.encode()))
    return table.select(*table.default_columns(["x"], "y"))


@pytest.mark.parametrize(
    ("text", "rows", "skipped"),
    [
        (ROWS + "7,NA\n,1\n19,21\n", 4, 3),
        (ROWS + "7,NA\n12,20\n", 4, 2),
        (ROWS + "12,20.02\n", 4, 1),
        (ROWS + "12,20\n3,5.001\n", 4, 2),
        ("x,y\n1,2\n2,5\n4,7\n7,14\n", 3, 1),
    ],
)
def test_an_unlabelled_total_is_skipped(text, rows, skipped):
    found = xy(text)
    assert (len(found.y), found.skipped) == (rows, skipped)
    assert "total" in found.notes[-1]


@pytest.mark.parametrize("text", ["x,y\n1,2\n2,5\n3,7\n", DOUBLING, ROWS + "3,5.001\n"])
def test_a_possible_total_or_mean_is_kept_and_pointed_out(text):
    found = xy(text)
    assert found.skipped == 0
    assert "Check the last row" in found.notes[0]


@pytest.mark.parametrize("text", ["x,y\n1,2\n2,4\n3,6\n", "x,y\n1,2\n2,4\n3,6\n6,12\n", ROWS + "12,21\n"])
def test_ordinary_rows_raise_no_doubt(text):
    found = xy(text)
    assert (found.skipped, found.notes) == (0, [])


@pytest.mark.parametrize("seed", range(40))
def test_a_report_with_subtotals_reads_as_its_plain_rows(seed):
    chance = random.Random(seed)
    on_top, kinds = chance.random() < 0.3, chance.choice([["Total"], ["Average"], ["Total", "Average"]])
    lines, wanted = [], []
    for region in ("North", "South", "East"):
        rows = [(chance.uniform(50, 99), chance.uniform(200, 900)) for _ in range(chance.randint(2, 6))]
        body = [f"shop {index},{x:.1f},{y:.1f}" for index, (x, y) in enumerate(rows)]
        shares = [(kind, 1 if kind == "Total" else len(rows)) for kind in kinds]
        xs, ys = zip(*rows, strict=True)
        totals = [f"{region} {kind},{sum(xs) / share:.1f},{sum(ys) / share:.1f}" for kind, share in shares]
        lines += totals + body if on_top else body + totals
        wanted += [round(y, 1) for y in ys]
    found = xy("\n".join(["shop,x,y", *lines]))
    assert (found.y.tolist(), found.skipped, len(found.notes)) == (wanted, 3 * len(kinds), 1)


def test_a_subtotal_includes_the_cells_of_skipped_rows():
    assert xy("shop,x,y\na,1,2\nb,2,NA\nc,4,5\nNorth Total,7,7\nd,4,4\n").y.tolist() == [2, 5, 4]


def test_a_row_that_is_only_named_like_a_total_is_kept_and_pointed_out():
    found = xy("firm,x,y\nBP,1,2\nEni,2,5\nElf Total,4,6\nShell,5,9\n")
    assert (found.skipped, [note[:12] for note in found.notes]) == (0, ["Check line 4"])


@pytest.mark.parametrize("seed", range(10))
def test_a_grade_called_average_loses_no_rows_to_chance(seed):
    chance = random.Random(seed)
    rows = [
        f"{chance.choice(['Poor', 'Average', 'Good'])},{chance.randint(1, 3)},{chance.randint(0, 1)}"
        for _ in range(300)
    ]
    assert len(xy("\n".join(["grade,x,y", *rows])).y) == 300


@pytest.mark.parametrize(
    "label",
    ["Grand total", "Sub-total", "Sum", "Mean", "Averages", "Avg", "Median", "Overall", "Std Dev", "St. dev.", "Summe",
     "Gesamt", "Mittelwert", "Durchschnitt", "Moyenne", "Promedio", "Totale", "Totaal"],
)  # fmt: skip
def test_no_summary_row_is_fitted_silently(label):
    below = "".join(f"shop {index},{index},{index % 7}\n" for index in range(60))
    assert xy(f"shop,x,y\na,1,2\nb,2,5\n{label},1.5,3.5\n{below}").skipped == 1
    assert "Check line 4" in xy(f"shop,x,y\na,1,2\nb,2,5\n{label},0.7,2.1\n{below}").notes[0]
