"""Totals and remarks below a table, which must not be fitted as data."""

import re

import numpy as np
from numpy.typing import NDArray

from tui_tutor.tables.cells import filled, is_blank, is_comment, is_word, split
from tui_tutor.tables.header import Rows, Shape
from tui_tutor.tables.naming import quoted

_SUMMARY = re.compile(
    r"\W*((grand |sub-?)?totals?|sum|mean|averages?|avg|median|summe|gesamt|mittelwert|durchschnitt|moyenne"
    r"|promedio|totale|totaal)(\W*$| ?[(:]| (of|for|all)\b)",
    re.IGNORECASE,
)
_MENTION = re.compile(r"\b((sub-?)?total|average|mean|overall|std?\W*dev\w*)\W*$", re.IGNORECASE)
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
    return stop, notes + _doubts(lines, range(start, stop), rows, shape, separator)


def _doubts(lines: list[str], body: range, rows: Rows, shape: Shape, separator: str) -> list[str]:
    """Warnings about rows that are kept although they may be totals: by a label, or as the last, by lacking one."""
    data = {at: row for at, row in rows.items() if at in body and shape.is_data(row)}
    doubtful = [at for at, row in data.items() if any(map(_SUMMARY.match, row))]
    mentions = [at for at, row in data.items() if any(map(_MENTION.search, row))]
    doubtful = sorted({*doubtful, *mentions}) if 2 * len(mentions) < len(data) else doubtful[:1]
    if body and 0 not in shape.values and all(row[0] for at, row in data.items() if at != body[-1]):
        [last] = split([lines[body[-1]]], separator)
        doubtful += [body[-1]] * (shape.is_data(last) and not last[0])
    return [f"Check line {at + 1}, and delete it if it sums up other rows: {quoted(lines[at])}." for at in doubtful[:5]]


@np.errstate(all="ignore")
def find_totals(values: NDArray[np.float64], unused: NDArray[np.float64]) -> tuple[int, list[str]]:
    """How many closing rows are a total, perhaps beside a mean, without a label; and notes for the user.

    `unused` is each column's sum over the skipped rows, which a spreadsheet's total includes.
    """
    doubts = []
    for count in (1, 2):
        above, tail = values[:-count], values[-count:]
        if len(above) < 2 or (above == tail[0]).any():
            continue
        total = above.sum(axis=0)
        gaps = np.minimum(abs(tail / total - 1), abs(tail / (total + unused) - 1)).max(axis=1)
        means = (abs(tail - total / len(above)) < 0.003 * np.ptp(above, axis=0)).all(axis=1)
        # Among few rows a sum can be chance, and it is no sign at all when y is a multiple of x.
        if len(above) < 4 and np.allclose(above / tail[0], above[:, :1] / tail[0, 0]):
            continue
        if len(above) > 2 and (gaps < 1e-6).any() and ((gaps < 1e-6) | means).all():
            what = "row of numbers: it is the total" if count == 1 else "2 rows of numbers: they are the total and mean"
            return count, [f"Skipped the last {what} of those above."]
        if count == 1 and (gaps[0] < 0.003 or (means[0] and len(above) > 3)):
            doubts = ["Check the last row of numbers, and delete it if it is the total or mean of those above it."]
    return 0, doubts


def _is_summary(row: list[str], rows: Rows) -> bool:
    # A label that is on many rows is a category.
    return any(_SUMMARY.match(cell) and sum(cell in other for other in rows.values()) < 2 for cell in row)


def _is_remark(line: str, row: list[str], shape: Shape) -> bool:
    if shape.is_data(row):
        return False
    if is_comment(line) or (":" in row[0] and is_word(row[0])):
        return True
    lone = filled(row) == 1 and (0 in shape.values or len(row[0].split()) > 2)
    return (lone or len(row) != shape.width) and is_word(row[0]) and not shape.holds_values(row)
