"""Any curve of one variable, as something to roll a ball down."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from .arrays import EPSILON, Array, Rows, floats, quiet

_OFFSETS = np.arange(-2.0, 3.0)
# For each derivative: the step h, then the weights of f(x − 2h) … f(x + 2h) in a fine and a rough estimate.
_STENCILS = {
    1: (2.0**-17, np.array([1, -8, 0, 8, -1]) / 12, np.array([0, -1, 0, 1, 0]) / 2),
    2: (2.0**-10, np.array([-1, 16, -30, 16, -1]) / 12, np.array([0, 1, -2, 1, 0]) / 1),
}


class Curve:
    """An objective with one parameter. `function` takes an array of positions and gives their heights."""

    size = 1

    def __init__(self, function: Callable[[Array], Array]) -> None:
        self.function = function

    def value(self, theta: ArrayLike) -> float:
        return float(self.values(theta)[0])

    @quiet
    def values(self, thetas: ArrayLike) -> Array:
        """The heights; infinite where the function has none."""
        x = floats(thetas).reshape(-1)
        heights = np.broadcast_to(floats(self.function(x)), x.shape)
        return np.where(np.isnan(heights), np.inf, heights)

    def gradient(self, theta: ArrayLike, rows: Rows | None = None) -> Array:
        """f′(x) ≈ (f(x + h) − f(x − h)) / 2h, refined with two more points. NaN where f is undefined."""
        return np.array([self._derivative(theta, 1)])

    def second(self, theta: ArrayLike) -> float:
        """f″(x) ≈ (f(x + h) − 2·f(x) + f(x − h)) / h², refined in the same way."""
        return self._derivative(theta, 2)

    @quiet
    def _derivative(self, theta: ArrayLike, order: int) -> float:
        x = float(floats(theta).reshape(-1)[0])
        h, fine_weights, rough_weights = _STENCILS[order]
        h = math.ldexp(h, max(math.frexp(x)[1] - 4, 0))  # far from zero, a tiny step would be lost in rounding
        heights = self.values(x + h * _OFFSETS)
        per_step = np.float64(h) ** -order
        rises = heights - heights[2]
        fine, rough = float(fine_weights @ rises * per_step), float(rough_weights @ rises * per_step)
        if not math.isfinite(fine):
            return math.nan
        # Keep only the digits that are real, so that 6 reads as 6 and a flat point as 0.
        noise = float(8 * EPSILON * np.abs(heights).max() * per_step)
        if abs(fine) <= max(noise, abs(fine - rough)):
            return 0.0
        return round(fine, -math.ceil(math.log10(max(noise, 1e-10 * abs(fine), 1e-300)))) or fine
