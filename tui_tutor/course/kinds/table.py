from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec import Meta, Struct, field

from tui_tutor.course.answers import read_number
from tui_tutor.course.kinds.number import Slips, judge, slip_clashes
from tui_tutor.course.step import Mistake, Step
from tui_tutor.course.visit import Ask, Move, Reply, Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.text import number

MAX_ROWS = 8
ASKED, LATER, SUM = "?", "·", "sum"


class Column(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`value` gives the whole column. `ask` lists the rows to fill in; `total` is show or ask."""

    head: Prose
    value: Formula
    ask: list[Annotated[int, Meta(ge=1, le=MAX_ROWS)]] = field(default_factory=list)
    total: str = ""
    mistakes: list[Mistake] = field(default_factory=list)


class Table(Step, frozen=True, kw_only=True, tag="table"):
    """A worked table, filled in cell by cell."""

    columns: Annotated[list[Column], Meta(min_length=1, max_length=7)]


class Cell(NamedTuple):
    column: int
    row: int  # one past the last is the total


class TableVisit(Visit[Table]):
    _filled = 0

    @cached_property
    def _values(self) -> list[list[float]]:
        """Each column, then its total."""
        columns = [column.value.numbers(self.names).ravel().tolist() for column in self.step.columns]
        if len({*map(len, columns)}) > 1 or len(columns[0]) > MAX_ROWS:
            raise TutorError(f"A table's columns must be equally long, with at most {MAX_ROWS} rows.")
        return [[round(value, 12) for value in (*column, sum(column))] for column in columns]

    @cached_property
    def _blanks(self) -> list[Cell]:
        rows = len(self._values[0]) - 1
        blanks = []
        for index, column in enumerate(self.step.columns):
            if any(row > rows for row in column.ask):
                raise TutorError(f"The table has only {rows} rows to ask about.")
            blanks += [Cell(index, row - 1) for row in sorted({*column.ask})] + [Cell(index, rows)] * (
                column.total == "ask"
            )
        if not blanks:
            raise TutorError("A table needs a cell to fill in. Add 'ask' to a column.")
        return blanks

    @property
    def ask(self) -> Ask | None:
        if self.solved:
            return None
        column, row = self._blanks[self._filled]
        place = "sum" if row == len(self._values[0]) - 1 else f"row {row + 1}"
        return Ask("number", f"{self.fill(self.step.columns[column].head)}, {place}")

    def answer(self, text: str) -> None:
        cell = self._blanks[self._filled]
        if (verdict := judge(read_number(text), self._values[cell.column][cell.row], self._slips(cell))) is not True:
            self.miss(verdict or None)
            return
        self._filled += 1
        self.reply = Reply("Yes. On to the next cell.", "right")
        if self._filled == len(self._blanks):
            self.succeed()

    def sheet(self) -> list[list[str]]:
        columns = [
            [self.fill(column.head), *map(number, values[:-1]), f"Σ {number(values[-1])}" * bool(column.total)]
            for column, values in zip(self.step.columns, self._values, strict=True)
        ]
        waiting = self._blanks[self._filled :]
        for column, row in waiting:
            columns[column][row + 1] = ASKED if (column, row) == waiting[0] else LATER
            if columns[column][-1] and Cell(column, len(columns[column]) - 2) not in waiting:
                columns[column][-1] = LATER  # a total on show would give the cell away
        rows = [[cell.replace("-", "−") for cell in row] for row in list(zip(*columns, strict=True))[1:] if any(row)]
        if any(column.total for column in self.step.columns) and not rows[-1][0]:
            rows[-1] = [SUM, *(cell.removeprefix("Σ ") for cell in rows[-1][1:])]
        return [[column[0] for column in columns], *rows]

    def script(self) -> Iterator[Move]:
        for column, row in self._blanks[self._filled :]:
            yield Move(number(self._values[column][row]), is_answer=True)

    def clashes(self) -> Iterator[str]:
        for cell in self._blanks:
            yield from slip_clashes(self._values[cell.column][cell.row], self._slips(cell))

    def replies(self) -> list[Prose]:
        return [*super().replies(), *(mistake.say for column in self.step.columns for mistake in column.mistakes)]

    def draft(self) -> dict[str, Any]:
        return {"filled": self._filled} if 0 < self._filled < len(self._blanks) else {}

    def restore(self, draft: Mapping[str, Any]) -> None:
        if draft.get("filled") in range(len(self._blanks)):
            self._filled = int(draft["filled"])

    def _slips(self, cell: Cell) -> Slips:
        """A mistake that changes nothing in this row, such as dropping the sign of a positive number, is left out."""
        right, slips = np.array(self._values[cell.column][:-1]), []
        for mistake in self.step.columns[cell.column].mistakes if cell.row < len(right) else ():
            wrong = np.resize(mistake.when[0].numbers(self.names), len(right))
            if np.allclose(wrong, right) or not np.isclose(wrong[cell.row], right[cell.row]):
                slips.append((float(wrong[cell.row]), mistake))
        return slips
