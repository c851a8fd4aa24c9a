"""Totals and remarks below a table, which must not be fitted as data."""

import re

from tui_tutor.tables.cells import filled, is_blank, is_comment, is_word, split
from tui_tutor.tables.header import Rows, Shape
from tui_tutor.tables.naming import quoted

SUMMARY_WORDS = (
    *("total", "sum", "mean", "average", "avg", "median"),
    *("summe", "gesamt", "mittelwert", "durchschnitt", "moyenne", "promedio", "totale", "totaal"),
)
SUMMARY = re.compile(
    rf"\W*((grand |sub-?)?totals?|averages|{'|'.join(SUMMARY_WORDS)})(\W*$| ?[(:]| (of|for|all)\b)",
    re.IGNORECASE,
)
# These could be someone's name, so they end a table only below a clear summary.
_STATISTIC = re.compile(r"\W*(min|max|minimum|maximum|count|n|sd|std?\W*(dev\w*)?|variance|range)\W*$", re.IGNORECASE)


def find_footer(lines: list[str], start: int, rows: Rows, shape: Shape, separator: str) -> tuple[int, list[str]]:
    """The place just past the last line of data, and notes for the user."""
    stop, notes = len(lines), []
    unbroken = True  # nothing but footer so far
    for at in reversed(range(start, stop)[-50:]):
        line = lines[at]
        if is_blank(line):
            stop = at if unbroken else stop
            continue
        [row] = split([line], separator)
        if _is_summary(row, rows) or (unbroken and _is_remark(line, row, shape)):
            stop, notes, unbroken = at, [f"Left out the footer from line {at + 1}: {quoted(line)}."], True
        elif shape.is_data(row) and not any(map(_STATISTIC.match, row)):
            break
        else:
            unbroken = False
    return stop, notes


def _is_summary(row: list[str], rows: Rows) -> bool:
    # A label that is on many rows is a category.
    return any(SUMMARY.match(cell) and sum(cell in other for other in rows.values()) < 2 for cell in row)


def _is_remark(line: str, row: list[str], shape: Shape) -> bool:
    if shape.is_data(row):
        return False
    if is_comment(line) or (":" in row[0] and is_word(row[0])):
        return True
    lone = filled(row) == 1 and (0 in shape.values or len(row[0].split()) > 2)
    return (lone or len(row) != shape.width) and is_word(row[0]) and not shape.holds_values(row)
