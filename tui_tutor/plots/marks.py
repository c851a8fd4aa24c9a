"""What a view asks to have drawn, in the data's own units."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.lab.data import Span
from tui_tutor.plots.cells import Ink
from tui_tutor.regression import Array

POINT, BALL, OPTIMUM, PICKED, HELD_BACK, DOT = "●", "◉", "✕", "◆", "○", "·"
SOLID, DASHED = "──", "╌╌"


@dataclass(frozen=True, eq=False)
class Path:
    """Joined points. A NaN lifts the pen."""

    ink: Ink
    x: ArrayLike
    y: ArrayLike
    dashed: bool = False

    @classmethod
    def of_pieces(cls, ink: Ink, x: ArrayLike, y: ArrayLike, dashed: bool = False) -> "Path":
        """One separate piece for each row of x and y."""
        x, y = np.broadcast_arrays(x, y)
        gap = np.full((len(x), 1), np.nan)
        return cls(ink, np.hstack([x, gap]).ravel(), np.hstack([y, gap]).ravel(), dashed)


@dataclass(frozen=True, eq=False)
class Points:
    """One glyph at each point. A crowd is drawn by density, and remembered for as long as this object is reused."""

    ink: Ink
    x: ArrayLike
    y: ArrayLike
    glyph: str = POINT

    @classmethod
    def at(cls, ink: Ink, places: Array, glyph: str) -> "Points":
        return cls(ink, places[:, 0], places[:, 1], glyph)


@dataclass(frozen=True, eq=False)
class Squares:
    """A square on each vertical gap from `y` to `to`, on the side that `rising` leaves free."""

    ink: Ink
    x: ArrayLike
    y: ArrayLike
    to: ArrayLike
    rising: bool


@dataclass(frozen=True, eq=False)
class Label:
    """Words centred on a place, or as near to it as the plot allows."""

    ink: Ink
    x: float
    y: float
    text: str


Mark = Path | Points | Squares | Label


@dataclass
class Plot:
    """Later marks cover earlier ones. With no `x_label` there are no axes."""

    title: str
    x_label: str
    x: Span
    y: Span
    marks: list[Mark] = field(default_factory=list)
    legend: list[tuple[Ink, str]] = field(default_factory=list)
    log_x: bool = False  # the coordinates are already powers of ten
    log_y: bool = False
    counts: bool = False  # x is whole numbers
    true_angles: bool = False  # widen a range until one unit is as long across as up

    def add(self, mark: Mark, meaning: str = "", sample: str = "") -> None:
        self.marks.append(mark)
        if meaning:
            stroke = DASHED if isinstance(mark, Path) and mark.dashed else SOLID
            sample = sample or (mark.glyph if isinstance(mark, Points) else stroke)
            self.legend.append((mark.ink, f"{sample} {meaning}"))

    def holds(self, x: float, y: float) -> bool:
        return self.x[0] <= x <= self.x[1] and self.y[0] <= y <= self.y[1]

    def add_ball(self, ink: Ink, x: float, y: float, meaning: str = "") -> None:
        """A ball, or a sign at the edge if it has left the plot."""
        if self.holds(x, y):
            self.add(Points(ink, [x], [y], BALL), meaning)
        else:
            arrow = "→" if x > self.x[1] else "←" if x < self.x[0] else "↓" if y < self.y[0] else "↑"
            self.add(Label(ink, x, y, f"off the plot {arrow}"))
