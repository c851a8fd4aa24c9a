"""A plot into cells: title, legend, axes and marks."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tui_tutor.plots.cells import Box, Cells, Ink
from tui_tutor.plots.frame import CELL_ASPECT, Frame
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.plots.marks import Label, Path, Plot, Points, Squares
from tui_tutor.plots.raster import rasterise
from tui_tutor.plots.ticks import ticks
from tui_tutor.regression import Array

SMALLEST = 18, 5  # columns and rows
CROWD = 300  # points, above which a cell shows how many it holds
WIDEST_3D = 70  # columns; any wider only stretches the cube, and makes each turn cost more bytes
DENSITY = "·•●"


def paint(plot: Plot, cells: Cells, box: Box) -> Frame:
    """Draw the plot in the box, and return where its canvas lies."""
    if plot.x_label:
        frame, offset = _axes(plot, cells, box)
    else:
        width = min(box.width, WIDEST_3D)
        canvas = Box(box.left + (box.width - width) // 2, box.top + 1, width, box.height - 1)
        frame, offset = Frame(canvas, plot.x, plot.y), ""
    _heading(plot, offset, cells, box)
    for mark in plot.marks:
        match mark:
            case Path():
                _stroke(frame.cells(mark.x, mark.y), mark.ink, mark.dashed, cells, frame.box)
            case Squares():
                _stroke(_outlines(mark, frame), mark.ink, False, cells, frame.box)
            case Points():
                rows, columns, codes = _placed(mark, frame, cells.glyphs)
                cells.characters[rows, columns], cells.inks[rows, columns] = codes, mark.ink
    for mark in plot.marks:
        if isinstance(mark, Label):
            _label(mark, cells, frame)
    return frame


def _heading(plot: Plot, offset: str, cells: Cells, box: Box) -> None:
    end = cells.write(box.left, box.top, plot.title + offset, Ink.STRONG, box.width)
    legend = list(plot.legend)
    while legend and end + sum(cells.measure(text) + 2 for _, text in legend) > box.left + box.width:
        legend.pop(0)  # the marks on top matter most
    for ink, text in legend:
        end = cells.write(end + 2, box.top, text, ink)


def _axes(plot: Plot, cells: Cells, box: Box) -> tuple[Frame, str]:
    height = box.height - 3
    margin = 5
    while True:
        frame = Frame(Box(box.left + margin, box.top + 1, box.width - margin, height), plot.x, plot.y)
        frame = frame.with_true_angles() if plot.true_angles else frame
        up = ticks(frame.y, min(height // 3 + 2, 8), plot.log_y)
        if (needed := max((len(text) for _, text in up.labels), default=0) + 1) <= margin:
            break
        margin = needed
    left, top, width, _ = frame.box
    cell_width, cell_height = frame.cell

    cells.rule(left - 1, top, height)
    for value, text in up.labels:
        row = top + min(int((frame.y[1] - value) / cell_height), height - 1)
        cells.write(box.left, row, f"{text}┤".rjust(margin), Ink.FAINT)

    across = ticks(frame.x, max(width // 7, 3), plot.log_x, plot.counts)
    line, numbers = ["─"] * width, ""
    for value, text in across.labels:
        column = min(int((value - frame.x[0]) / cell_width), width - 1)
        start = min(margin + column - len(text) // 2, box.width - len(text))
        if start > len(numbers):
            line[column], numbers = "┬", numbers.ljust(start) + text
    cells.write(left - 1, top + height, "└" + "".join(line), Ink.FAINT)
    cells.write(box.left, top + height + 1, numbers, Ink.FAINT)
    name = f" {plot.x_label}{across.offset}"
    cells.write(left + max(width - cells.measure(name), 0), top + height, name, Ink.TEXT, width)
    return frame, up.offset


def _stroke(points: Array, ink: Ink, dashed: bool, cells: Cells, box: Box) -> None:
    rows, columns, masks = rasterise(points, box.width, box.height)
    if dashed and len(rows):
        along = columns if np.ptp(columns) >= np.ptp(rows) else rows
        kept = along % 3 != 2
        rows, columns, masks = rows[kept], columns[kept], masks[kept]
    rows, columns = rows + box.top, columns + box.left
    cells.characters[rows, columns], cells.inks[rows, columns] = _dots(cells.glyphs)[masks], ink


@lru_cache
def _dots(glyphs: Glyphs) -> NDArray[np.uint32]:
    return np.array(glyphs.dots, np.uint32)


def _outlines(squares: Squares, frame: Frame) -> Array:
    point, foot = frame.cells(squares.x, squares.y), frame.cells(squares.x, squares.to)
    side = (point - foot)[:, ::-1] * (CELL_ASPECT if squares.rising else -CELL_ASPECT)
    return np.stack([point, foot, foot + side, point + side, point, point * np.nan], axis=1).reshape(-1, 2)


@lru_cache(maxsize=48)
def _placed(points: Points, frame: Frame, glyphs: Glyphs) -> tuple[NDArray[np.intp], ...]:
    left, top, width, height = frame.box
    places = frame.cells(points.x, points.y)
    inside = places[((places >= 0) & (places <= (width, height))).all(axis=1)]
    columns, rows = np.minimum(inside.astype(np.intp), (width - 1, height - 1)).T
    codes: NDArray[np.intp] = np.full(len(rows), ord(glyphs.spell(points.glyph)))
    if len(rows) > CROWD and points.glyph == DENSITY[-1]:
        counts = np.bincount(rows * width + columns)
        (used,) = np.nonzero(counts)
        rows, columns = np.divmod(used, width)
        shade = np.digitize(counts[used], (max(counts.max() * 0.15, 2), max(counts.max() * 0.5, 3)))
        codes = np.array([ord(glyph) for glyph in glyphs.spell(DENSITY)])[shade]
    return rows + top, columns + left, codes


def _label(label: Label, cells: Cells, frame: Frame) -> None:
    left, top, width, height = frame.box
    column, row = np.nan_to_num(frame.cells([label.x], [label.y])[0]).tolist()
    length = cells.measure(label.text)
    column = max(min(int(column) - length // 2, width - length), 0)
    cells.write(left + column, top + max(min(int(row), height - 1), 0), label.text, label.ink, width)
