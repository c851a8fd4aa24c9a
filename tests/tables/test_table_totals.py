"""Rows that sum up other rows."""

import io

import pytest

from tui_tutor.tables import read_table

ROWS = "x,y\n1,2.5\n2,3\n4,5\n5,9.5\n"


def xy(text):
    table = read_table(io.BytesIO(text.encode()))
    return table.select(*table.default_columns(["x"], "y"))


@pytest.mark.parametrize(
    ("text", "rows", "skipped"),
    [
        (ROWS + "7,NA\n,1\n19,21\n", 4, 3),
        (ROWS + "7,NA\n12,20\n", 4, 2),
        (ROWS + "12,20\n3,5.001\n", 4, 2),
        ("x,y\n1,2\n2,5\n4,7\n7,14\n", 3, 1),
    ],
)
def test_an_unlabelled_total_is_skipped(text, rows, skipped):
    found = xy(text)
    assert (len(found.y), found.skipped) == (rows, skipped)
    assert "total" in found.notes[-1]


@pytest.mark.parametrize("text", ["x,y\n1,2\n2,5\n3,7\n", ROWS + "12,20.02\n", ROWS + "3,5.001\n"])
def test_a_possible_total_or_mean_is_kept_and_pointed_out(text):
    found = xy(text)
    assert found.skipped == 0
    assert "Check the last row" in found.notes[0]


@pytest.mark.parametrize("text", ["x,y\n1,2\n2,4\n3,6\n", "x,y\n1,2\n2,4\n3,6\n6,12\n", ROWS + "12,21\n"])
def test_ordinary_rows_raise_no_doubt(text):
    found = xy(text)
    assert (found.skipped, found.notes) == (0, [])


def test_each_subtotal_is_pointed_out():
    found = xy("shop,x,y\na,1,2\nb,2,5\nNorth Total,3,7\nc,4,4\nd,5,9\nSouth Total,9,13\ne,6,6\n")
    assert [note[:12] for note in found.notes] == ["Check line 4", "Check line 7"]
