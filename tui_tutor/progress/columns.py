"""Plain-text tables that keep their shape whatever names and titles go into them."""

from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from tui_tutor.text import inert

WIDTH = 80


def one_line(text: str) -> str:
    return inert(" ".join(text.split()))


def clipped(text: str, width: int = WIDTH) -> str:
    """The text as one inert line of at most `width` terminal cells."""
    line = one_line(text)
    if _cells(line) <= width:
        return line
    line = line[:width]
    while line and _cells(line) > width - 3:
        line = line[:-1]
    return line + "..."


def table(rows: Iterable[Sequence[object]], align: str, gap: int = 2, narrowest: int = 0) -> str:
    """Rows within 80 columns. `align` has a < or > for each column; the widest column gives way first."""
    texts = [[clipped(str(value)) for value in row] for row in rows]
    widths = [max(narrowest, *map(_cells, column)) for column in zip(*texts, strict=True)]
    while sum(widths) + gap * (len(widths) - 1) > WIDTH:
        widths[widths.index(max(widths))] -= 1
    return "\n".join((" " * gap).join(map(_padded, row, widths, align)).rstrip() for row in texts)


def _padded(text: str, width: int, align: str) -> str:
    text = clipped(text, width)
    padding = " " * (width - _cells(text))
    return text + padding if align == "<" else padding + text


def _cells(text: str) -> int:
    return sum(0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text)
