"""The points on the plot."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.regression import Array

MAX_EDITABLE = 10_000  # rows; every edit keeps a copy for undo

Span = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Data:
    """Rows of features `x` and targets `y`. Edits return a new one, so its identity can key a cache."""

    x: Array
    y: Array
    x_names: tuple[str, ...]
    y_name: str
    name: str = ""
    credit: str = ""  # where it came from, or how it was read
    outlier: bool = False  # whether the last row is the added outlier

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def x_spans(self) -> list[Span]:
        return [(float(column.min()), float(column.max())) for column in self.x.T]

    @cached_property
    def y_span(self) -> Span:
        return float(self.y.min()), float(self.y.max())

    @cached_property
    def centre(self) -> Array:
        return np.asarray((self.x / len(self)).sum(axis=0))

    @cached_property
    def two_valued(self) -> bool:
        return bool(((self.y == 0) | (self.y == 1)).all())

    def rows(self, which: object) -> "Data":
        return replace(self, x=self.x[which], y=self.y[which], outlier=False)  # type: ignore[call-overload]

    def sample(self, most: int) -> "Data":
        """At most so many rows, evenly spread through the table."""
        return self if len(self) <= most else self.rows(np.linspace(0, len(self) - 1, most).astype(int))

    def split(self, share: float) -> tuple["Data", "Data | None"]:
        """Training and test rows. The golden ratio spreads the test rows evenly, and keeps them when rows are added."""
        if not share:
            return self, None
        held = (np.arange(len(self)) * 0.618033988749895 + 0.5) % 1 < share
        if held.all() or not held.any():
            raise TutorError("There are too few points to hold some back for a test.")
        return self.rows(~held), self.rows(held)

    def with_row(self, row: int, x: Array, y: float) -> "Data":
        self._check_editable()
        return replace(self, x=np.insert(self.x, row, x, axis=0), y=np.insert(self.y, row, y))

    def without_row(self, row: int) -> "Data":
        self._check_editable()
        if len(self) == 1:
            raise TutorError("The last point has to stay.")
        outlier = self.outlier and row != len(self) - 1
        return replace(self, x=np.delete(self.x, row, axis=0), y=np.delete(self.y, row), outlier=outlier)

    def with_row_at(self, row: int, x: Array, y: float) -> "Data":
        self._check_editable()
        xs, ys = self.x.copy(), self.y.copy()
        xs[row], ys[row] = x, y
        return replace(self, x=xs, y=ys)

    def _check_editable(self) -> None:
        if len(self) > MAX_EDITABLE:
            raise TutorError(f"Points can be edited in data of up to {MAX_EDITABLE:,} rows.")
