"""The course map."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tui_tutor.course.catalogue import Listing, lesson_number, next_lesson, read_catalogue, steps_done
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.readout import bar
from tui_tutor.course.review import open_review
from tui_tutor.course.sandbox import Sandbox, built_in
from tui_tutor.course.session import Session
from tui_tutor.display import reading
from tui_tutor.display.desk import Desk, Page
from tui_tutor.display.session_page import SessionPage
from tui_tutor.display.typeset import wrap, write_footer, write_header, write_lines
from tui_tutor.errors import TutorError
from tui_tutor.plots.cells import Cells, Ink
from tui_tutor.progress import due_ideas
from tui_tutor.text import counted

TOP = 2
NOTE_ROWS = 3
RESTART = "Press r again to begin this lesson afresh. Its lines and code are cleared; your history stays."


class Destination(NamedTuple):
    title: str
    aside: str
    open: Callable[[], Session | None]
    lesson: str = ""


class MapPage(Page):
    def __init__(self, desk: Desk, came_from: Session | None = None) -> None:
        super().__init__(desk)
        entries, problems = read_catalogue()
        progress = desk.progress
        due = len(due_ideas(progress.results, time.time()))
        self._choices = [
            *map(self._lesson_choice, entries),
            Destination("Review", f"{counted(due, 'idea')} due", partial(open_review, progress)),
            Destination("Explore", "the whole lab, with no script", lambda: Sandbox.of_data(built_in())),
        ]
        if following := next_lesson(entries, progress):
            verb = "Continue" if progress.last_lesson else "Begin"
            self._choices.insert(
                0, Destination(f"{verb}: {following.outline.title}", "", partial(self._start, following.path))
            )
        self._at = self._first = self._rows = 0
        self._note = progress.take_warning() or "\n".join(problems) or _farewell(came_from)

    def draw(self, cells: Cells) -> None:
        rows = self._rows = cells.height - TOP - NOTE_ROWS - 1
        self._first = min(max(self._first, self._at - rows + 1), self._at)
        write_header(cells, "tutor · linear regression and gradient descent")
        for index, choice in list(enumerate(self._choices))[self._first : self._first + rows]:
            row, chosen = TOP + index - self._first, index == self._at
            cells.write(1, row, "▸" * chosen, Ink.KEY)
            cells.write(3, row, choice.title, Ink.KEY if chosen else Ink.TEXT, 42 if choice.aside else cells.width)
            cells.write(46, row, choice.aside, Ink.TEXT if chosen else Ink.FAINT)
        write_lines(cells, 1, TOP + rows, wrap(self._note, cells.width - 2, cells.glyphs, Ink.STRONG)[:NOTE_ROWS])
        write_footer(
            cells,
            [("↑↓", "choose"), ("enter", "open"), ("r", "restart"), ("g", "glossary"), ("?", "help"), ("q", "quit")],
        )

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._at = (self._at + (1 if key == "down" else -1)) % len(self._choices)
            self._note = "" if self._note == RESTART else self._note
        elif key in ("?", "g"):
            self.desk.open(reading.help_page(self.desk) if key == "?" else reading.glossary_page(self.desk))
        elif key == "r" and (choice := self._choices[self._at]).lesson:
            if self._note == RESTART:
                self.desk.progress.restart(choice.lesson)
                self.press("enter")
            self._note = RESTART
        elif key == "enter":
            try:
                if session := self._choices[self._at].open():
                    self.desk.switch_to(SessionPage(self.desk, session))
                self._note = "Nothing is due for review."
            except TutorError as error:
                self._note = str(error)

    def point(self, column: int, row: int, pressed: bool) -> None:
        if pressed and TOP <= row < TOP + self._rows and (index := row - TOP + self._first) < len(self._choices):
            self._at = index
            self.press("enter")

    def _lesson_choice(self, entry: Listing) -> Destination:
        outline = entry.outline
        done, steps = steps_done(entry, self.desk.progress), len(outline.steps)
        aside = (
            f"{bar(done / max(steps, 1), '■', '·')} {done:>2}/{steps:<3} {entry.minutes:>2} min{' ✓' * (done == steps)}"
        )
        return Destination(
            f"{lesson_number(outline.id):>2}  {outline.title}",
            aside,
            partial(self._start, entry.path),
            outline.id,
        )

    def _start(self, path: Path) -> Session:
        return Session.of_lesson(load_lesson(path), self.desk.progress)


def _farewell(session: Session | None) -> str:
    return (session.notice or session.ending()) if session and session.ended else ""
