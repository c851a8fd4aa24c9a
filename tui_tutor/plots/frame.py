"""The mapping between a plot's units and the cells of its canvas, both ways."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.lab.data import Span
from tui_tutor.plots.cells import Box
from tui_tutor.regression import Array

CELL_ASPECT = 2  # a cell is about twice as tall as it is wide


@dataclass(frozen=True)
class Frame:
    box: Box
    x: Span
    y: Span

    @property
    def cell(self) -> tuple[float, float]:
        """The width and height of one cell, in the plot's units."""
        return (self.x[1] - self.x[0]) / self.box.width, (self.y[1] - self.y[0]) / self.box.height

    def cells(self, x: ArrayLike, y: ArrayLike) -> Array:
        """Rows of (column, row) from the canvas's top left, with fractions."""
        across, up = self.cell
        with np.errstate(all="ignore"):
            places: Array = (np.array([x, y], dtype=float).T - (self.x[0], self.y[1])) / (across, -up)
        return places.clip(-1e12, 1e12)

    def units(self, column: int, row: int) -> tuple[float, float]:
        """The place under the middle of a cell of the screen."""
        across, up = self.cell
        return self.x[0] + (column - self.box.left + 0.5) * across, self.y[1] - (row - self.box.top + 0.5) * up

    def with_true_angles(self) -> "Frame":
        across, up = self.cell
        unit = max(across, up / CELL_ASPECT)
        return Frame(
            self.box, _about(self.x, unit * self.box.width), _about(self.y, unit * CELL_ASPECT * self.box.height)
        )


def _about(span: Span, length: float) -> Span:
    middle = span[0] / 2 + span[1] / 2
    return middle - length / 2, middle + length / 2
