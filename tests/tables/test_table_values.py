"""Numbers, dates and labels, and choosing among columns."""

import io

import pytest

from tui_tutor.errors import TutorError
from tui_tutor.tables import Dialect, read_table


def opened(text, **dialect):
    return read_table(io.BytesIO(text.encode()), Dialect(**dialect))


def column(cells, classes=False, **dialect):
    return opened("x;y\n" + "".join(f"7;{cell}\n" for cell in cells), **dialect).select([0], 1, classes)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "2,000", "12,34,567"], [1234.5, 2000, 1234567]),
        (["1.234,5", "2.000", ",5"], [1234.5, 2000, 0.5]),
        (["1\u202f234,5", "1'000"], [1234.5, 1000]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["$1,200", "-$5", "$-6", "($7)", "8"], [1200, -5, -6, -7, 8]),
        ([" $(7.50)", " $-   ", "$2.00"], [-7.5, 0, 2]),
        (["kr 12,5", "kr 3"], [12.5, 3]),
        (["5-day", "7", "8"], [7, 8]),
        (["12,5 €", "3 €"], [12.5, 3]),
        (["12.5%", "3 %", "0"], [12.5, 3, 0]),
        (["−3", "4-", "(5)", "+6", "１２"], [-3, -4, -5, 6, 12]),
        (["1e300", "1.5D-3", "1E-300"], [1e300, 0.0015, 1e-300]),
        (["2 m²", "3m²"], [2, 3]),
    ],
)
def test_numbers(cells, values):
    assert column(cells).y.tolist() == values


@pytest.mark.parametrize(
    ("usual", "odd"),
    [("1.5", "2,5"), ("1,5", "2.5"), ("5%", "0.05"), ("5", "5k"), ("$5", "€5"), ("2 kg", "2 g"), ("5", "3-4")],
)
def test_a_cell_unlike_its_column_is_skipped(usual, odd):
    found = column([usual, odd, usual, usual])
    assert (len(found.y), found.skipped) == (3, 1)
    assert odd in found.notes[0]


@pytest.mark.parametrize(("cell", "point", "comma"), [("1,234", 1234, 1.234), ("1.234", 1.234, 1234)])
@pytest.mark.parametrize("plain_rows", [1, 9000])
def test_a_doubtful_number_needs_the_decimal_flag(cell, point, comma, plain_rows):
    cells = ["5"] * plain_rows + [cell]
    with pytest.raises(TutorError, match=f"line {plain_rows + 2}.*--decimal"):
        column(cells)
    assert column(cells, decimal="point").y[-1] == point
    assert column(cells, decimal="comma").y[-1] == comma


def test_another_column_can_show_the_decimal_mark():
    found = opened("x;y\n1,5;1.234\n2;2.000\n").select([0], 1)
    assert found.y.tolist() == [1234, 2000]
    assert "--decimal point" in found.notes[0]


def test_quoted_decimal_commas_show_the_mark_between_commas_too():
    found = opened('x,y\n"1,5",1.200\n2,980\n').select([0], 1)
    assert found.y.tolist() == [1200, 980]
    assert "--decimal point" in found.notes[0]


@pytest.mark.parametrize("mark", [":", ".a", "k.A.", "…"])
def test_a_column_that_is_mostly_missing_is_still_numbers(mark):
    assert column(["3", mark, mark, "4", mark]).y.tolist() == [3, 4]


def test_a_likely_stand_in_for_missing_is_asked_about():
    with pytest.raises(TutorError, match=r"line 3.*--missing -999.*--missing none"):
        column(["3", "-999", "4"])
    with pytest.raises(TutorError, match=r"line 4.*--missing -99\.9"):
        column(["3", "-999", "-99.9", "4"], missing=["-999"])
    with pytest.raises(TutorError, match="a number or none"):
        column(["3", "4"], missing=["blank"])


@pytest.mark.parametrize(
    ("cells", "missing", "values"),
    [
        (["3", "-999", "4"], ["-999"], [3, 4]),
        (["3", "-999", "4"], ["none"], [3, -999, 4]),
        (["3,5", "-99,9", "9999", "4"], ["-99,9", "9999"], [3.5, 4]),
        (["-64", "-81", "-99"], [], [-64, -81, -99]),
    ],
)
def test_the_missing_flag_settles_it(cells, missing, values):
    found = column(cells, missing=missing)
    assert (found.y.tolist(), found.skipped) == (values, len(cells) - len(values))


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-02-03", "2024-03-14"),
        ("03/02/2024", "14/03/2024"),
        ("2/3/24", "3/14/24"),
        ("01.03.2024", "10.04.2024"),
        ("3 Feb 2024", "March 14, 2024"),
        ("20240203", "20240314"),
        ("2024-02-03 1:30 PM", "2024-03-14T12:00:00-01:30"),
    ],
)
def test_dates_become_days(cells):
    found = opened("date;y\n{};1\n{};2\n".format(*cells)).select([0], 1)
    assert (found.x.tolist(), found.x_is_date) == ([[0], [40]], [True])
    assert "days since 2024-0" in found.notes[0]


def test_doubtful_dates_need_the_dates_flag():
    cells = ["01/02/2023", "01/03/2023"]
    with pytest.raises(TutorError, match="--dates dmy"):
        column(cells)
    assert column(cells, dates="dmy").y.tolist() == [0, 28]
    assert column(cells, dates="mdy").y.tolist() == [0, 1]


@pytest.mark.parametrize("cells", [["Yes", "no", "NA", "yes "], ["10", "2", "", "10"]])
def test_two_values_become_classes(cells):
    found = column(cells, classes=True)
    assert (found.y.tolist(), found.skipped) == ([1, 0, 1], 1)
    assert f"'{cells[0]}' counts as 1" in found.notes[-1]


def test_a_rare_label_is_found():
    assert column(["no"] * 9000 + ["yes"], classes=True).y.sum() == 1


@pytest.mark.parametrize(("cells", "cause"), [("123", "has 3"), ("11", "has 1"), ("abc", "holds text such as 'a'")])
def test_other_columns_are_refused_as_classes(cells, cause):
    with pytest.raises(TutorError, match=cause):
        column(cells, classes=True)


@pytest.mark.parametrize(
    ("header", "x", "y", "chosen"),
    [
        (",a,b", [], None, ([1], 2)),
        ("No,a,b", [], None, ([1], 2)),
        ("Flat ID,a,b", [], "a", ([2], 1)),
        ("id,a,b", ["b"], None, ([2], 1)),
        ("id,a,b", ["ID"], "3", ([0], 2)),
        ("week,a,b", [], None, None),
        ("t,T,1", ["T", " t "], "1", ([1, 0], 2)),
        ("", [], None, ([1], 2)),
    ],
)
def test_default_columns(header, x, y, chosen):
    assert opened(header + "\n1,5,8\n2,3,9\n3,4,4\n").default_columns(x, y) == chosen


def test_text_is_not_usable_and_a_date_is_x():
    table = opened("town,sales,when\na,1,2024-01-01\nb,2,2024-01-02\nc,4,2024-01-03\n")
    assert (table.usable, table.default_columns([], None)) == ([1, 2], ([2], 1))


def test_an_unknown_column_gets_a_near_match():
    with pytest.raises(TutorError, match="Did you mean price"):
        opened("size,price\n1,2\n").default_columns([], "prise")


def test_nothing_shown_can_drive_a_terminal():
    table = opened("width [mm],\x1b[2Jy\n1,2\n3,\x1b[31mred\n5,6\n")
    assert table.names == ["width [mm]", "?[2Jy"]
    assert table.preview(2)[1] == ["3", "?[31mred"]
    assert "'?[31mred'" in table.select([0], 1).notes[0]
