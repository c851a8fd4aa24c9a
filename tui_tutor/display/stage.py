"""The plots' part of the screen: as many linked views as fit, beside any table or code."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tui_tutor.course.kinds.table import ASKED
from tui_tutor.display.typeset import wrap, write_lines
from tui_tutor.errors import TutorError
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Box, Cells, Ink
from tui_tutor.plots.frame import Frame
from tui_tutor.plots.marks import Plot
from tui_tutor.plots.painting import SMALLEST, paint
from tui_tutor.plots.views import VIEWS

TALL = 24  # rows from which views stack in two tiers
BROAD = 66  # columns from which two views share a tier
GAP = 2
CODE_WIDTH, CODE_HEIGHT = 50, 16
GUTTER = 3  # for line numbers


class Tile(NamedTuple):
    view: str
    frame: Frame


@np.errstate(all="ignore")  # what overflows is clipped
def draw_views(lab: Lab, cells: Cells, box: Box, most: int = 4) -> list[Tile]:
    if box.width < SMALLEST[0] or box.height < SMALLEST[1]:
        return []
    room = min((2 if box.width >= BROAD else 1) * (2 if box.height >= TALL else 1), most)
    shown: list[tuple[str, Plot | str]] = []
    for name in lab.views:
        if len(shown) >= room:
            break
        plots: list[Plot | str]
        try:
            plots = [*VIEWS[name].draw(lab)]
        except TutorError as error:
            plots = [str(error)]
        if shown and len(shown) + len(plots) > room:
            break
        shown += [(name, plot) for plot in plots]
    tiles = []
    for (name, plot), place in zip(shown, _tiled(box, len(shown), shown[0][0] != shown[-1][0]), strict=True):
        if isinstance(plot, str):
            write_lines(cells, place.left, place.top, wrap(plot, place.width, cells.glyphs, Ink.FAINT)[: place.height])
        elif place.width >= SMALLEST[0]:
            tiles.append(Tile(name, paint(plot, cells, place)))
    return tiles


def carve(box: Box, width: int, height: int) -> tuple[Box, Box]:
    """Room for something of that size, and what is left for the plots."""
    left, top, _, _ = box
    if box.height >= TALL:
        height = min(height, box.height - 10)
        return Box(left, top, box.width, height), Box(left, top + height + 1, box.width, box.height - height - 1)
    width = min(width, box.width)
    return Box(left, top, width, box.height), Box(left + width + GAP, top, box.width - width - GAP, box.height)


def draw_sheet(rows: list[list[str]], cells: Cells, box: Box) -> Box:
    """A worked table. Returns the room that is left."""
    widths = [max(map(cells.measure, column)) + 2 for column in zip(*rows, strict=True)]
    own, rest = carve(box, sum(widths), len(rows) + 2)
    cells.write(own.left, own.top + 2, "─" * sum(widths), Ink.FAINT, own.width)
    for index, row in enumerate(rows[: max(own.height - 2, 0)]):
        end = own.left - 1
        for text, width in zip(row, widths, strict=True):
            end += width
            shown, ink = (f" {text} ", Ink.BAR) if text == ASKED else (f"{text} ", Ink.TEXT if index else Ink.STRONG)
            cells.write(end + 1 - cells.measure(shown), own.top + index + 1 + bool(index), shown, ink)
    return rest


def draw_code(code: str, cells: Cells, box: Box) -> None:
    lines = code.splitlines()
    for index, line in enumerate(lines[: box.height]):
        cells.write(box.left, box.top + index, f"{index + 1:>{GUTTER - 1}}", Ink.FAINT)
        cells.write(box.left + GUTTER, box.top + index, line, room=box.width - GUTTER)
        if cells.measure(line) > box.width - GUTTER:
            cells.write(box.left + box.width - 1, box.top + index, ">", Ink.FAINT)
    if len(lines) > box.height > 0:
        more = f"   ↓ {len(lines) - box.height + 1} more lines in the editor"
        cells.write(box.left, box.top + box.height - 1, more.ljust(box.width), Ink.FAINT, box.width)


def _tiled(box: Box, count: int, first_leads: bool) -> list[Box]:
    left, top, width, height = box
    if count > 1 and height >= TALL:
        upper = (height + 1) // 2
        tiers = (
            (Box(left, top, width, upper), count // 2),
            (Box(left, top + upper, width, height - upper), -(-count // 2)),
        )
        return [place for tier, share in tiers for place in _side_by_side(tier, share, False)]
    return _side_by_side(box, count, first_leads)


def _side_by_side(box: Box, count: int, first_leads: bool) -> list[Box]:
    gap = GAP if count <= 2 else 1
    edges = [round((box.width + gap) * index / count) for index in range(count + 1)]
    if count == 2 and first_leads:
        edges[1] = round(box.width * 0.57)
    return [Box(box.left + a, box.top, b - a - gap, box.height) for a, b in pairwise(edges)]
