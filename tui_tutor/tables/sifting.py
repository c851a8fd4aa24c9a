"""Rows that read as numbers but are not data: stand-ins for missing values, and totals."""

from collections.abc import Sequence

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.tables.naming import quoted
from tui_tutor.tables.numbers import parse_number
from tui_tutor.tables.readers import NumberReader
from tui_tutor.tables.scan import Chosen, Floats, Skips
from tui_tutor.tables.totals import closing_totals, subtotals

_USUAL_STAND_INS = (-99.0, -99.9, -99.99, -999.0, -999.9, -999.99, -9999.0, -99999.0)


class Sieve:
    """Holds a row of values for each line of a table's body, and records why any is left out."""

    def __init__(self, values: Floats, lines: list[str], start: int, skips: Skips) -> None:
        self._values, self._lines, self._start, self._skips = values, lines, start, skips
        self._kept = np.all(np.isfinite(values), axis=1)
        self.doubts: list[str] = []

    @property
    def rows(self) -> Floats:
        return self._values if self._kept.all() else np.asfortranarray(self._values[self._kept])

    def drop_stand_ins(self, chosen: Sequence[Chosen], missing: Sequence[str]) -> None:
        """Leave out the numbers that the user says mean missing, and ask about any other that looks as if it does."""
        marks = [_as_number(mark) for mark in missing if mark != "none"]
        numeric = [pair for pair in zip(chosen, self._values.T, strict=True) if type(pair[0].reader) is NumberReader]
        for column, values in numeric if marks else ():
            absent = np.isin(values, marks)
            for row in np.flatnonzero(absent & self._kept).tolist():
                self._drop(row, f"{column.name} is missing", f"{values[row]:g}")
            values[absent] = np.nan
        for column, values in numeric if "none" not in missing else ():
            lowest = values.min(where=self._kept, initial=np.inf)
            if lowest in _USUAL_STAND_INS and not ((lowest < values) & (values < lowest / 2)).any():
                line = self._start + int(np.argmax(values == lowest)) + 1
                raise TutorError(
                    f"{lowest:g} in {column.name} (line {line}) is far below the other values. It could stand for "
                    f"missing (--missing {lowest:g}) or be a real value (--missing none). Add the flag that is right."
                )

    def drop_totals(self, suspects: Sequence[int]) -> None:
        """`suspects` are the rows whose labels suggest a total."""
        for row in subtotals(self._values, suspects) if suspects else ():
            if self._kept[row]:
                self._drop_total(row)
        left = [self._start + row for row in suspects if self._kept[row]]
        for at in left if len(left) <= 5 else left[:1]:  # on many rows, it is likely just a category
            self.doubts += [f"Check line {at + 1}, and delete it if it sums up other rows: {quoted(self._lines[at])}."]

        unread = self._values[~np.isfinite(self._values).all(axis=1)]
        with np.errstate(all="ignore"):
            count, doubtful = closing_totals(self.rows, unread.sum(axis=0, where=np.isfinite(unread)))
        for row in np.flatnonzero(self._kept)[-count:].tolist() if count else ():
            self._drop_total(row)
        if doubtful:
            self.doubts += [
                "Check the last row of numbers, and delete it if it is the total or mean of those above it."
            ]

    def _drop_total(self, row: int) -> None:
        self._drop(row, "a total or mean of other rows", self._lines[self._start + row])

    def _drop(self, row: int, reason: str, example: str) -> None:
        self._kept[row] = False
        self._skips.add(self._start + row, reason, example)


def _as_number(mark: str) -> float:
    if not (number := parse_number(mark)):
        raise TutorError(f"--missing takes a number or none, not {quoted(mark)}. Words are skipped without it.")
    return number.readings.get("point", next(iter(number.readings.values())))
