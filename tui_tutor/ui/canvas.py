"""The one widget that shows a page's cells."""

from functools import cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui_tutor.display.patch import patch
from tui_tutor.plots.cells import Cells, Ink
from tui_tutor.plots.palette import TONES, colour


class Canvas(Widget):
    """Textual paints it whole when the layout changes. Between times, only changed cells are sent."""

    ALLOW_SELECT = False

    def __init__(self, cells: Cells, colours: int) -> None:
        super().__init__()
        self.cells = cells
        self._colours = colours

    def show(self, cells: Cells) -> str:
        """Take a new frame, and return what the terminal needs to catch up with it."""
        old, self.cells = self.cells, cells
        if old.inks.shape == cells.inks.shape:
            return patch(old, cells, self._colours)
        self.refresh()
        return ""

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(row).crop_extend(crop.x, crop.right, None) for row in crop.line_range]

    def render_line(self, y: int) -> Strip:
        runs = self.cells.runs(y) if y < self.cells.height else []
        return Strip([Segment(text, _style(ink, self._colours)) for text, ink in runs])


@cache
def _style(ink: Ink, colours: int) -> Style:
    number, style = colour(ink, colours), TONES[ink].style
    return Style.parse(style or "none") + Style(color=None if number is None else Color.from_ansi(number))
