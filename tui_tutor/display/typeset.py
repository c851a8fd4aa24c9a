"""Styled text, wrapped and written into cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tui_tutor.plots.cells import Cells, Ink, in_cells
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.text import CODE, END, STRONG, unstyled

LONGEST_SUM = 24  # characters

_WORD = re.compile(" *[^ ]+")
_OPERATOR = re.compile(" [=−+×÷] ")
_GLUE = "\x04"  # a space that does not break
_STYLES = re.compile(f"([{STRONG}{CODE}{END}])")
_OPEN_STYLE = re.compile(f"([{STRONG}{CODE}])[^{END}]*$")


class Line(NamedTuple):
    text: str
    ink: Ink = Ink.TEXT


def key_name(key: str) -> str:
    name = "Esc" if key == "escape" else key.title() if key.isalpha() and len(key) > 1 else key
    return f"{CODE}{name}{END}"


@lru_cache(maxsize=1024)
def width_of(text: str, glyphs: Glyphs) -> int:
    return len(in_cells(glyphs.spell(unstyled(text))))


@lru_cache(maxsize=256)
def wrap(text: str, width: int, glyphs: Glyphs, ink: Ink = Ink.TEXT, bullet: str = "") -> tuple[Line, ...]:
    """Lines of at most that width. After a bullet, the rest hang under the first."""
    hang = width_of(bullet, glyphs)
    room, rows = max(width - hang, 1), []
    for paragraph in _OPERATOR.sub(_glued, text).split("\n") if text else ():
        row = ""
        for word in _words(glyphs.spell(paragraph), room):
            if row and width_of(row + word, glyphs) > room:
                rows.append(row)
                row, word = _style_left_open(row), word.lstrip(" ")
            row += word
            while width_of(row, glyphs) > room:
                rows.append(row[:room])
                row = row[room:]
        rows.append(row)
    margins = (bullet if index == 0 else " " * hang for index in range(len(rows)))
    return tuple(Line(margin + row.replace(_GLUE, " "), ink) for margin, row in zip(margins, rows, strict=True))


def flow(pieces: Iterable[str], width: int, glyphs: Glyphs, gap: int = 3) -> list[Line]:
    """Short pieces side by side, on as few lines as hold them."""
    rows: list[str] = []
    for piece in pieces:
        if rows and width_of(rows[-1] + piece, glyphs) + gap <= width:
            rows[-1] += " " * gap + piece
        else:
            rows.append(piece)
    return [Line(row) for row in rows]


def write_lines(cells: Cells, left: int, top: int, lines: Sequence[Line]) -> None:
    for row, (text, plain_ink) in enumerate(lines, top):
        column, ink = left, plain_ink
        for part in _STYLES.split(text):
            if part in (STRONG, CODE, END):
                ink = {STRONG: Ink.STRONG, CODE: Ink.KEY, END: plain_ink}[part]
            elif part:
                column = cells.write(column, row, part, ink)


def write_header(cells: Cells, title: str, aside: str = "") -> None:
    cells.write(0, 0, " " * cells.width, Ink.BAR)
    start = cells.width - cells.measure(aside) - 1
    cells.write(1, 0, title, Ink.BAR, start - 2)
    cells.write(start, 0, aside, Ink.BAR)


def write_footer(cells: Cells, keys: Iterable[tuple[str, str]]) -> None:
    pieces = (f"{key_name(key)} {label}" for key, label in keys)
    write_lines(cells, 1, cells.height - 1, flow(pieces, cells.width - 1, cells.glyphs, 2)[:1])


def _glued(operator: re.Match[str]) -> str:
    return operator[0].replace(" ", _GLUE)


def _words(paragraph: str, room: int) -> Iterator[str]:
    """Each with the spaces before it. A sum stays in one piece unless that would leave a long gap."""
    for word in _WORD.findall(paragraph):
        yield from [word] if len(word) <= min(room, LONGEST_SUM) else _WORD.findall(word.replace(_GLUE, " "))


def _style_left_open(row: str) -> str:
    found = _OPEN_STYLE.search(row)
    return found[1] if found else ""
