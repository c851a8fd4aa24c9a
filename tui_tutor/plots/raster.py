"""The one adapter to plotext, which turns strokes into braille.

plotext aborts the process on a NaN or on a segment far outside its limits, so nothing reaches it unclipped.
"""

import sys
from functools import cache, lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from tui_tutor.plots.glyphs import BRAILLE
from tui_tutor.regression import Array

DOTS = np.array([2, 4])  # in a cell, across and down


class Dots(NamedTuple):
    """The cells that strokes touch, and the braille pattern in each."""

    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    masks: NDArray[np.uint32]


def rasterise(points: Array, width: int, height: int) -> Dots:
    """Join points, given in cells from the top left of a canvas. A point that is not finite lifts the pen."""
    size = DOTS * (width, height)
    segments = _clipped(points * DOTS, size)
    return _draw(np.clip(segments, 0, size - 1).astype(np.int16).tobytes())


def _clipped(points: Array, size: NDArray[np.intp]) -> Array:
    """The parts of the segments that lie inside the canvas (Liang and Barsky's method)."""
    start = points[:-1]
    with np.errstate(all="ignore"):
        run = points[1:] - start
        slanted = np.where(run == 0, 1e-300, run)  # so that a run along an edge counts as inside
        near, far = -start / slanted, (size + 1e-9 - start) / slanted
        enters = np.maximum(np.minimum(near, far).max(axis=1), 0)
        leaves = np.minimum(np.maximum(near, far).min(axis=1), 1)
        ends = np.stack([start + run * enters[:, None], start + run * leaves[:, None]], axis=1)
    return np.asarray(ends[(enters <= leaves) & np.isfinite(ends).all(axis=(1, 2))])


@lru_cache(maxsize=64)
def _draw(packed: bytes) -> Dots:
    segments = np.frombuffer(packed, np.int16).reshape(-1, 2, 2)
    if not len(segments):
        return Dots(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0, np.uint32))
    # plotext's time grows with the canvas and the points, so it gets only the cells in use, and each point once.
    corner = segments.min(axis=(0, 1)) // DOTS
    width, height = (segments.max(axis=(0, 1)) // DOTS - corner + 1).tolist()
    points: list[list[float]] = []
    joined = []
    for start, end in (segments - corner * DOTS + 0.5).tolist():
        if not points or points[-1] != start:
            points.append(start)
        if end != start:
            joined.append(len(points))
            points.append(end)

    figure, marker = _figure()
    figure.clear.data()
    figure.plot_size(width, height)
    figure.ruler("x").lim(0, width * 2)
    figure.ruler("y").lim(-height * 4, 0)
    signal = figure.signal([x for x, _ in points], [-y for _, y in points], marker=marker)
    for index in joined:
        signal.line(index)
    figure.draw(signal)
    text = figure.build().string(colorless=True).replace("\n", "")

    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32).reshape(height, width)
    rows, columns = np.nonzero(codes > BRAILLE)
    return Dots(rows + corner[1], columns + corner[0], codes[rows, columns] - np.uint32(BRAILLE))


@cache
def _figure() -> tuple[Any, Any]:
    """plotext's one global figure, stripped of its frame and ticks."""
    # Importing plotext typesets its whole interactive manual, which is a sixth of our start-up. A stand-in skips that.
    sys.modules.setdefault("plotext._doc.doc", cast(ModuleType, SimpleNamespace(docs=None)))
    import plotext

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.axes(False)
    figure.canvas("default")
    for axis in "xy":
        figure.ruler(axis).ticks([])
        figure.ruler(axis).alignment(lim="edge")
    return figure, plotext.marker("braille")
