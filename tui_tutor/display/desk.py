"""The stack of pages, and the keys that work on all of them."""

from typing import NamedTuple

from tui_tutor.display.typeset import wrap, write_lines
from tui_tutor.plots.cells import Box, Cells
from tui_tutor.plots.glyphs import GLYPHS, Glyphs
from tui_tutor.progress import Progress

SMALLEST = 40, 12  # columns and rows


class Editing(NamedTuple):
    """Where a page wants a real editor, and the code to put in it."""

    box: Box
    code: str


class Page:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    @property
    def typing(self) -> bool:
        """Whether letters are text just now, not keys."""
        return False

    @property
    def editing(self) -> Editing | None:
        return None

    @property
    def wakes_in(self) -> float | None:
        """Seconds until the page next needs a tick, if it does."""
        return None

    def draw(self, cells: Cells) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A printable character, or a name such as left, enter or space."""

    def point(self, column: int, row: int, pressed: bool) -> None:
        """The mouse's button went down there, or was dragged there."""

    def paste(self, text: str) -> None:
        """Pasted text is never taken as keys."""

    def edited(self, code: str) -> None:
        """The editor's text has changed."""

    def tick(self) -> None:
        """The time that `wakes_in` asked for has passed."""

    def save(self) -> None:
        """The learner has paused."""

    def close(self) -> None:
        """The page is going away."""


class Desk:
    def __init__(self, progress: Progress, glyphs: Glyphs) -> None:
        self.progress, self.glyphs = progress, glyphs
        self.pages: list[Page] = []

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def leave(self) -> None:
        self.pages.pop().close()

    def switch_to(self, page: Page) -> None:
        self.close()
        self.open(page)

    def close(self) -> None:
        """Save and close every page. The app ends when there is none."""
        while self.pages:
            self.leave()
        self.progress.save()

    def press(self, key: str) -> None:
        if key == "ctrl+c" or (key == "q" and not self.page.typing):
            self.close()
        elif key == "t" and not self.page.typing:
            names = list(GLYPHS)
            self.glyphs = GLYPHS[names[(names.index(self.glyphs.name) + 1) % len(names)]]
            self.progress.set_setting("glyphs", self.glyphs.name)
        else:
            self.page.press(key)

    def frame(self, width: int, height: int) -> Cells:
        cells = Cells(width, height, self.glyphs)
        if width < SMALLEST[0] or height < SMALLEST[1]:
            ask_for_room(cells)
        else:
            self.page.draw(cells)
        return cells


def ask_for_room(cells: Cells) -> None:
    text = "Please make this window larger: 80×24 is enough. Nothing is lost. Or quit, and start again with --plain."
    write_lines(cells, 0, 0, wrap(text, cells.width, cells.glyphs))
