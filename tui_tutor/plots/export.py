"""Cells as coloured text or as an SVG picture."""

import re
from html import escape

from tui_tutor.plots.cells import TAIL, Cells, Ink, in_cells
from tui_tutor.plots.glyphs import BRAILLE
from tui_tutor.plots.palette import TONES, escape_parts

WIDTH, HEIGHT = 9, 18  # of a cell, in pixels
PAPER, PEN = "#15171c", "#e4e4e4"
_PIECE = re.compile("(?P<braille>[\u2800-\u28ff])|[^ \u2800-\u28ff]+(?: [^ \u2800-\u28ff]+)*")
_DOT_PLACES = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]


def coloured(cells: Cells, colours: int) -> str:
    def run(text: str, ink: Ink) -> str:
        parameters = ";".join(filter(None, escape_parts(ink, colours)))
        return f"\x1b[{parameters}m{text}\x1b[m" if parameters else text

    return "\n".join("".join(run(*each) for each in cells.runs(row)).rstrip() for row in range(cells.height))


def svg(*frames: Cells, seconds: float = 0.25) -> str:
    """A picture of one frame, or a looping recording of several."""
    width, height = frames[0].width * WIDTH, frames[0].height * HEIGHT
    shown_in: dict[str, list[int]] = {}
    for index, cells in enumerate(frames):
        for row in range(cells.height):
            shown_in.setdefault(_row(cells, row), []).append(index)
    body = []
    for drawing, indices in shown_in.items():
        if len(indices) < len(frames):
            states = ";".join("inline" if index in indices else "none" for index in range(len(frames)))
            timing = f'dur="{seconds * len(frames):g}s" calcMode="discrete" repeatCount="indefinite"'
            first = states.partition(";")[0]
            drawing = f'<g display="{first}"><animate attributeName="display" values="{states}" {timing}/>{drawing}</g>'
        body.append(drawing)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width + 16} {height + 16}" width="{width + 16}" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" '
        'stroke-linecap="round" stroke-width="3">'
        f'<rect x="-8" y="-8" width="100%" height="100%" rx="6" fill="{PAPER}"/>\n' + "\n".join(body) + "\n</svg>\n"
    )


def _row(cells: Cells, row: int) -> str:
    parts, start, top = [], 0, row * HEIGHT
    for text, ink in cells.runs(row):
        text, tint, dots = in_cells(text), _hex(TONES[ink].rich), ""
        if ink == Ink.BAR:
            size = f'width="{len(text) * WIDTH}" height="{HEIGHT}"'
            parts.append(f'<rect x="{start * WIDTH}" y="{top}" {size} fill="{PEN}"/>')
            tint = PAPER
        weight = ' font-weight="bold"' if TONES[ink].style == "bold" else ""
        for piece in _PIECE.finditer(text):
            left = (start + piece.start()) * WIDTH
            if piece["braille"]:  # drawn, because many fonts lack it
                lit = (place for bit, place in enumerate(_DOT_PLACES) if (ord(piece[0]) - BRAILLE) >> bit & 1)
                dots += "".join(f"M{left + 2 + x * 4.5:g} {top + 2 + y * 4.5:g}h0" for x, y in lit)
            else:
                place = f'x="{left}" y="{top + 14}" textLength="{len(piece[0]) * WIDTH}"'
                parts.append(f'<text {place} fill="{tint}"{weight}>{escape(piece[0].replace(chr(TAIL), ""))}</text>')
        if dots:
            parts.append(f'<path d="{dots}" stroke="{tint}"/>')
        start += len(text)
    return "".join(parts)


def _hex(colour: int | None) -> str:
    """One of the terminal's 256 colours: a 6×6×6 cube from 16, then greys from 232."""
    if colour is None:
        return PEN
    if colour >= 232:
        return "#" + f"{8 + 10 * (colour - 232):02x}" * 3
    levels = ((colour - 16) // place % 6 for place in (36, 6, 1))
    return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)
