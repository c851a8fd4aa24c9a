"""A lesson that reloads whenever it or its data is saved."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.course.session import Session
from tui_tutor.display.desk import Desk, Editing, Page
from tui_tutor.display.reading import draw_trouble
from tui_tutor.display.session_page import SessionPage
from tui_tutor.errors import TutorError
from tui_tutor.plots.cells import Cells

POLL = 0.25  # seconds; file events do not cross NFS


class WatchPage(Page):
    _seen: list[tuple[int, int]]

    def __init__(self, desk: Desk, path: Path, opener: Callable[[Lesson], Session]) -> None:
        super().__init__(desk)
        self._path, self._opener = path, opener
        self._lesson_page: SessionPage | None = None
        self._trouble = ""
        self._data_files: list[Path] = []
        self._load()

    @property
    def _front(self) -> Page:
        return Page(self.desk) if self._trouble or not self._lesson_page else self._lesson_page

    @property
    def typing(self) -> bool:
        return self._front.typing

    @property
    def editing(self) -> Editing | None:
        return self._front.editing

    @property
    def wakes_in(self) -> float | None:
        return self._front.wakes_in or POLL

    def draw(self, cells: Cells) -> None:
        if self._trouble:
            draw_trouble(cells, f"{self._trouble}\n\nSave the file to try again, or press q to quit.")
        else:
            self._front.draw(cells)

    def press(self, key: str) -> None:
        self._front.press(key)

    def point(self, column: int, row: int, pressed: bool) -> None:
        self._front.point(column, row, pressed)

    def paste(self, text: str) -> None:
        self._front.paste(text)

    def edited(self, code: str) -> None:
        self._front.edited(code)

    def tick(self) -> None:
        if self._stamp() != self._seen:
            self._load()
        elif self._front.wakes_in:
            self._front.tick()

    def save(self) -> None:
        self._front.save()

    def close(self) -> None:
        if self._lesson_page:
            self._lesson_page.close()

    def _stamp(self) -> list[tuple[int, int]]:
        stamps = []
        for path in (self._path, *self._data_files):
            with suppress(OSError):  # some editors remove a file as they save it
                status = path.stat()
                stamps.append((status.st_mtime_ns, status.st_size))
        return stamps

    def _load(self) -> None:
        self._trouble, self._seen = "", self._stamp()
        try:
            lesson = load_lesson(self._path)
            self._data_files = [self._path.parent / data.file for data in lesson.file.data.values() if data.file]
            if self._lesson_page:
                self._lesson_page.session.reload(lesson)
            else:
                self._lesson_page = SessionPage(self.desk, self._opener(lesson))
        except TutorError as error:
            self._trouble = str(error)
