"""Pages that are only read: help and the glossary."""

from tui_tutor.course.glossary import glossary
from tui_tutor.course.session import Session
from tui_tutor.display.desk import Desk, Page
from tui_tutor.display.keys import all_keys
from tui_tutor.display.typeset import key_name, wrap, write_footer, write_header, write_lines
from tui_tutor.plots.cells import Cells
from tui_tutor.text import END, STRONG, unstyled

MEASURE = 100  # the longest comfortable line


class ReadingPage(Page):
    def __init__(self, desk: Desk, title: str, paragraphs: list[tuple[str, str]]) -> None:
        """Each paragraph is a bullet and the text that hangs from it."""
        super().__init__(desk)
        self._title, self._paragraphs = title, paragraphs
        self._top, self._rows = 0, 1

    def draw(self, cells: Cells) -> None:
        width = min(cells.width - 2, MEASURE)
        lines = [
            line for bullet, text in self._paragraphs for line in wrap(text or " ", width, cells.glyphs, bullet=bullet)
        ]
        self._rows = cells.height - 2
        self._top = max(min(self._top, len(lines) - self._rows), 0)
        write_header(cells, self._title, "more below ↓" * (self._top + self._rows < len(lines)))
        write_lines(cells, 1, 1, lines[self._top : self._top + self._rows])
        write_footer(cells, [("↑↓", "scroll"), ("space", "next page"), ("enter", "go back"), ("q", "quit")])

    def press(self, key: str) -> None:
        scrolls = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows, "space": self._rows}
        if key in scrolls:
            self._top += scrolls[key]
        else:
            self.desk.leave()


def help_page(desk: Desk) -> ReadingPage:
    paragraphs = []
    for heading, keys in all_keys():
        paragraphs.append(("", f"{STRONG}{heading}{END}"))
        paragraphs += [(f"  {key_name(key)}{' ' * (7 - len(unstyled(key_name(key))))}", about) for key, about in keys]
        paragraphs.append(("", ""))
    mouse = "Drag the line by its middle or its ends, drag a point, click the landscape, or drag a 3D view to turn it."
    return ReadingPage(desk, "Help", [*paragraphs, ("", f"{STRONG}The mouse{END}"), ("  ", mouse)])


def glossary_page(desk: Desk, session: Session | None = None) -> ReadingPage:
    paragraphs = []
    for heading, terms in glossary(session):
        paragraphs += [
            ("", f"── {heading} ──"),
            *(("", f"{STRONG}{term}{END}: {text}") for term, text in terms),
            ("", ""),
        ]
    return ReadingPage(desk, "Glossary", paragraphs)


def draw_trouble(cells: Cells, text: str) -> None:
    """An error in place of the page."""
    cells.clear()
    write_header(cells, "This lesson has a fault")
    write_lines(cells, 1, 2, wrap(text, cells.width - 2, cells.glyphs))
