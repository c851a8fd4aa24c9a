"""What gradient descent needs from the thing it descends."""

from typing import Protocol

from numpy.typing import ArrayLike

from .arrays import Array, Rows


class Objective(Protocol):
    @property
    def size(self) -> int:
        """How many parameters there are."""

    def value(self, theta: ArrayLike) -> float:
        """The height at theta; infinite where it cannot be worked out, never NaN."""

    def values(self, thetas: ArrayLike) -> Array:
        """The height at each row of an (m, size) array."""

    def gradient(self, theta: ArrayLike, rows: Rows | None = None) -> Array:
        """The slope along each parameter, from all the data or from some rows of it."""
