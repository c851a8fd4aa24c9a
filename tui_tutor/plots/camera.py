"""Looking at a cube from outside. Both 3D views draw in the cube from -1 to 1, with the third axis up."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.lab.data import Span
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Label, Path, Plot, Points
from tui_tutor.plots.views.base import Drag, Pointer
from tui_tutor.regression import Array
from tui_tutor.text import number


@dataclass(frozen=True)
class Camera:
    spans: tuple[Span, Span, Span]
    turn: float
    tilt: float

    def cube(self, floor: Array, heights: ArrayLike) -> Array:
        """Places in the cube, for heights above places on the floor. The last axis holds the coordinates."""
        low, high = np.array(self.spans).T
        places = np.stack(np.broadcast_arrays(floor[..., 0], floor[..., 1], heights), axis=-1)
        with np.errstate(all="ignore"):
            scaled: Array = (places - low) / (high - low) * 2 - 1
        return scaled.clip(-1e6, 1e6)

    def see(self, cube: ArrayLike) -> tuple[Array, Array, Array]:
        """Across the screen, up the screen, and away from the eye."""
        x, y, z = np.moveaxis(np.asarray(cube, dtype=float), -1, 0)
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        across, back = x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)
        return across, z * math.cos(tilt) + back * math.sin(tilt), back

    def path(self, ink: Ink, pieces: ArrayLike, dashed: bool = False) -> Path:
        across, up, _ = self.see(pieces)
        return Path.of_pieces(ink, across, up, dashed)

    def points(self, ink: Ink, cube: ArrayLike, glyph: str) -> Points:
        return Points(ink, *self.see(cube)[:2], glyph)

    def stage(self, title: str, names: tuple[str, str]) -> Plot:
        """An empty plot with three axes: the near edges of the cube's floor, and an upright."""
        tilt = math.radians(self.tilt)
        corners = np.array([[-1, -1, -1], [1, -1, -1], [1, 1, -1], [-1, 1, -1]], dtype=float)
        across, _, back = self.see(corners)
        height = math.cos(tilt) + back.max() * math.sin(tilt)
        plot = Plot(f"↑ {title}" if self.tilt < 80 else "from above", "", (-1.7, 1.7), (-height * 1.18, height * 1.03))
        post = corners[np.argmin(across + back * 1e-3)]
        nearest = np.argmin(back - across * 1e-3)
        plot.add(self.path(Ink.FAINT, [corners[(nearest + np.arange(-1, 2)) % 4]], dashed=True))
        plot.add(self.path(Ink.FAINT, [[post, post * (1, 1, -1)]]))
        if self.tilt < 70:
            x, y, _ = self.see(post * (1, 1, -1))
            plot.add(Label(Ink.FAINT, float(x), float(y), number(self.spans[2][1], 2)))
        for axis, name in enumerate(names):
            along, outward = np.eye(3)[axis], np.eye(3)[1 - axis]
            direction = float(self.see(along)[0])
            if abs(direction) > 0.3 or self.tilt >= 15:  # otherwise this axis points at the eye
                side = -1.0 if self.see(outward)[2] > 0 else 1.0
                x, y, _ = self.see(outward * side * 1.3 - (0, 0, 1.12))
                arrow = (
                    ("↑" if self.see(along)[2] > 0 else "↓") if abs(direction) < 0.3 else "→" if direction > 0 else "←"
                )
                plot.add(Label(Ink.TEXT, float(x), float(y), f"← {name}" if arrow == "←" else f"{name} {arrow}"))
        return plot


def grab(lab: Lab, press: Pointer) -> Drag:
    turn, tilt = lab.settings.turn, lab.settings.tilt

    def drag(now: Pointer) -> list[str]:
        columns, rows = (now.x - press.x) / press.cell[0], (now.y - press.y) / press.cell[1]
        return [f"turn = {round(turn - 4 * columns)}", f"tilt = {min(max(round(tilt - 6 * rows), 0), 90)}"]

    return drag
