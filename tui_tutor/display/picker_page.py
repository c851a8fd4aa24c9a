"""Choosing a table's columns, with a preview of each."""

from collections.abc import Callable

from tui_tutor.course.session import Session
from tui_tutor.display.desk import Desk, Page
from tui_tutor.display.session_page import SessionPage
from tui_tutor.display.typeset import wrap, write_footer, write_header, write_lines
from tui_tutor.errors import TutorError
from tui_tutor.plots.cells import Cells, Ink
from tui_tutor.tables import Table

TOP = 4
PREVIEW = 6  # rows of the table
NAME_WIDTH, VALUE_WIDTH = 24, 11


class PickerPage(Page):
    def __init__(
        self, desk: Desk, table: Table, opener: Callable[[list[int], int], Session], x: list[int], y: int | None
    ) -> None:
        super().__init__(desk)
        self._table, self._opener, self._x, self._y = table, opener, x, y
        self._preview = table.preview(PREVIEW)
        self._at = next(iter(table.usable), 0)
        self._trouble = ""

    def draw(self, cells: Cells) -> None:
        write_header(cells, "Choose the columns")
        advice = "Mark the column to predict with y, and one or more to predict it from with x."
        write_lines(cells, 1, 1, wrap(self._trouble or advice, cells.width - 2, cells.glyphs, Ink.STRONG)[: TOP - 1])
        rows = cells.height - TOP - 1
        first = self._at // rows * rows
        for row, column in enumerate(range(first, min(first + rows, len(self._table.names))), TOP):
            ink = Ink.KEY if column == self._at else Ink.TEXT if column in self._table.usable else Ink.FAINT
            role = "y" if column == self._y else "x" if column in self._x else " "
            cells.write(
                1,
                row,
                f"{'▸' if column == self._at else ' '} [{role}] {self._table.names[column]}",
                ink,
                NAME_WIDTH + 6,
            )
            for index, values in enumerate(self._preview):
                cells.write(NAME_WIDTH + 9 + index * VALUE_WIDTH, row, values[column], Ink.FAINT, VALUE_WIDTH - 1)
        write_footer(cells, [("↑↓", "move"), ("x", "feature"), ("y", "target"), ("enter", "open"), ("q", "quit")])

    def press(self, key: str) -> None:
        at, self._trouble = self._at, ""
        if key in ("up", "down"):
            self._at = (at + (1 if key == "down" else -1)) % len(self._table.names)
        elif key in ("x", "space"):
            self._x = [column for column in self._x if column != at] + [at] * (at not in self._x)
            self._y = None if self._y == at else self._y
        elif key == "y":
            self._x, self._y = [column for column in self._x if column != at], at
        elif key == "enter":
            try:
                if not self._x or self._y is None:
                    raise TutorError("Mark one column with y and at least one with x first.")
                self.desk.switch_to(SessionPage(self.desk, self._opener(self._x, self._y)))
            except TutorError as error:
                self._trouble = str(error)
