"""The many ways of writing a day, a month or a span of years."""

import io
from datetime import datetime

import pytest

from tui_tutor.errors import TutorError
from tui_tutor.tables import read_table


def column(cells, name="when"):
    text = f"{name};y\n" + "".join(f"{cell};7\n" for cell in cells)
    return read_table(io.BytesIO(text.encode())).select([0], 1)


@pytest.mark.parametrize(
    "form", ["%b-%y", "%b %y", "%b '%y", "%y-%b", "%b %Y", "%Y %b", "%Y-%B", "%b. %Y", "%B, %Y", "%m.%Y", "%Y%m"]
)
def test_months(form):
    months = [datetime(2023, 11, 1), datetime(2023, 12, 1), datetime(2024, 1, 1), datetime(2024, 3, 1)]
    found = column([month.strftime(form) for month in months], "month")
    assert found.x[:, 0].tolist() == [0, 30, 61, 121]
    assert "since 2023-11-01" in found.notes[0]


@pytest.mark.parametrize(
    ("first", "second", "days"),
    [
        ("Jan-98", "Jan-99", 365),
        ("Q4 2023", "Q1-2024", 92),
        ("03feb2024", "14MAR2024:12:00:00", 40.5),
        ("Sat, 3 Feb 2024", "Thursday, March 14, 2024", 40),
        ("03. 02. 2024", "14.03.2024 06.00.00", 40.25),
        ("2024. 02. 03.", "2024年3月14日", 40),
        ("2024-Feb-03", "Mar-14-2024", 40),
        ("2024-02-03 00:00:00,000", "20240314T180000Z", 40.75),
        ("2/3/2024, 12:00\u202fAM", "2024/03/14 2:00:00 PM GMT+2", 40.5),
    ],
)
def test_days_between(first, second, days):
    cells = [first, second, "2/13/2024"] if first.startswith("2/") else [first, second]
    assert column(cells).x[:2, 0].tolist() == [0, days]


@pytest.mark.parametrize("cells", [["Jan-03", "Jan-17", "Feb-02"], ["03-Jan", "09-Jan", "14-Jan"]])
def test_days_without_a_year_are_not_taken_for_years_or_amounts(cells):
    with pytest.raises(TutorError, match="whole year"):
        column(cells)


@pytest.mark.parametrize("cells", [["2010/11", "2011/12", "2012/13"], ["2010-2011", "2011-12", "2012–13"]])
def test_a_span_of_years_is_not_a_month(cells):
    assert column(cells).x[:, 0].tolist() == [2010, 2011, 2012]


def test_a_month_that_looks_like_a_span_of_years_is_still_a_month():
    assert column(["2008-09", "2008-10"]).x[:, 0].tolist() == [0, 30]
