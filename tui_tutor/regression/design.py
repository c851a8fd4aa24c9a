"""The design matrix: a model's features as written, and the same model in columns that are safe to solve with."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import TutorError
from .arrays import EPSILON, Array, floats, magnitude, mean, quiet
from .scaling import Scaling

OUT_OF_RANGE = "These values are too large or too small to fit. Change the units of x or y to bring them nearer to 1."

_BLOCK = 4096  # rows factorised at once: few enough to stay in the processor's cache
_SWAMPED = 1e12  # times the usual distance from the median
_FLAT = 1e-11  # a direction this much weaker than the strongest is rounding error, not data


@quiet
def expand(x: NDArray[Any], degree: int, intercept: bool) -> NDArray[Any]:
    """One column for each parameter: the features (or x, x², x³ …), then ones for b."""
    weights = x.shape[1] * degree
    columns = np.empty((len(x), weights + intercept), dtype=x.dtype, order="F")
    columns[:, : x.shape[1]] = x
    for power in range(1, degree):
        columns[:, power] = columns[:, power - 1] * x[:, 0]
    columns[:, weights:] = 1
    return columns


def _refuse_swamped(column: Array, spread: float) -> None:
    """Beside one vast x, such as an instrument's code for "missing", the rest would all round to one number."""
    sample = np.sort(column[:: len(column) // 500 + 1])
    middle = sample[len(sample) // 2]
    usual = np.sort(np.abs(sample - middle))[len(sample) // 2]
    if 1e-9 * abs(middle) < usual < spread / _SWAMPED:
        farthest = column[np.argmax(np.abs(column - middle))]
        raise TutorError(f"The value {farthest:g} is so far from the rest that they cannot be told apart. Is it real?")


class Design:
    """x and y brought near to ±1, where solving loses the fewest digits.

    Solvers work with u = (x − centre) / spread and target = (y − y_centre) / y_spread. They find coefficients
    c with target ≈ columns @ c, and `theta` turns those back into the data's units.
    """

    @quiet
    def __init__(self, x: Array, y: Array, degree: int, intercept: bool) -> None:
        self.x, self.y, self.degree, self.intercept = x, y, degree, intercept
        self.n, self.size = len(y), x.shape[1] * degree + intercept
        self.centre = np.array([mean(column) if intercept else 0.0 for column in x.T])
        self.y_centre = mean(y) if intercept else 0.0
        ends = np.array([x.min(axis=0), x.max(axis=0)]) - self.centre
        y_ends = np.array([y.min(), y.max()]) - self.y_centre
        if not (np.isfinite(ends).all() and np.isfinite(y_ends).all()):
            raise TutorError(OUT_OF_RANGE)
        self.spread, self.y_spread = np.array([magnitude(column) for column in ends.T]), magnitude(y_ends)
        for column, spread in zip(x.T, self.spread, strict=True):
            _refuse_swamped(column, float(spread))

    def columns(self, rows: slice = slice(None), dtype: type = np.float64) -> Array:
        u = (self.x[rows].astype(dtype, copy=False) - self.centre) / self.spread
        return expand(u, self.degree, self.intercept)

    def target(self, rows: slice = slice(None), dtype: type = np.float64) -> Array:
        return floats((self.y[rows].astype(dtype, copy=False) - self.y_centre) / self.y_spread)

    def factorise(self, target: Array) -> Array:
        """R from the QR factorisation of [columns, target] / √n: all that least squares needs from the rows."""
        triangle: Array = np.zeros((self.size + 1, self.size + 1))
        for start in range(0, self.n, _BLOCK):
            rows = slice(start, start + _BLOCK)
            block = np.column_stack([self.columns(rows), target[rows]])
            triangle = np.asarray(np.linalg.qr(np.vstack([triangle, block]), mode="r"))
        return triangle / math.sqrt(self.n)

    @cached_property
    def triangle(self) -> Array:
        return self.factorise(self.target())

    @cached_property
    @quiet
    def root(self) -> Array:
        """|root @ d| is the root mean square change in w·x + b when theta changes by d."""
        return floats(self.triangle[:-1, :-1] @ self.basis.forward)

    @cached_property
    def whitening(self) -> Array:
        """W such that columns @ W are uncorrelated and of size 1. Directions the data cannot see are left out."""
        _, strengths, directions = np.linalg.svd(self.triangle[:-1, :-1])
        # Far from zero, x has already lost digits to rounding.
        flat = max(_FLAT, min(4 * EPSILON * float(np.max(np.abs(self.centre) / self.spread * self._varies)), 1e-6))
        seen = strengths > flat * strengths[0]
        whitening: Array = directions[seen].T / strengths[seen]
        return whitening

    @property
    def rank(self) -> int:
        return int(self.whitening.shape[1])

    @cached_property
    def _varies(self) -> NDArray[np.bool_]:
        return np.asarray((self.x != self.centre).any(axis=0))

    @cached_property
    def basis(self) -> Scaling:
        """From theta to the coefficients of `columns`, and back."""
        forward, back = (matrix.astype(np.float64) for matrix in self._conversions)
        if not (np.isfinite(forward).all() and np.isfinite(back).all()):
            raise TutorError(OUT_OF_RANGE)
        return Scaling(forward, back)

    @cached_property
    @quiet
    def _conversions(self) -> tuple[NDArray[np.longdouble], NDArray[np.longdouble]]:
        centre, spread = self.centre.astype(np.longdouble), self.spread.astype(np.longdouble)
        return self._substitution(spread, centre), self._substitution(1 / spread, -centre / spread)

    def _substitution(self, scale: NDArray[Any], shift: NDArray[Any]) -> NDArray[np.longdouble]:
        """What putting scale·v + shift in place of each feature does to the coefficients: the binomial theorem."""
        matrix = np.eye(self.size, dtype=np.longdouble)
        for j in range(self.size - self.intercept):
            feature, power = (j, 1) if self.degree == 1 else (0, j + 1)
            for k in range(not self.intercept, power + 1):
                term = float(math.comb(power, k)) * scale[feature] ** k * shift[feature] ** (power - k)
                matrix[j - power + k if k else -1, j] = term
        return matrix

    @quiet
    def theta(self, coefficients: NDArray[Any], centre: float, spread: float) -> Array:
        """The parameters of centre + spread · (columns @ coefficients), in the data's units."""
        back = self._conversions[1]
        wide = coefficients.astype(np.longdouble)
        # Rounding dust is swept to zero, so that y = 2x does not get an intercept of 1e-17.
        wide[np.abs(wide) < EPSILON / 8 * np.abs(wide).max()] = 0
        exact, dust = back @ wide * spread, EPSILON / 8 * (np.abs(back) @ np.abs(wide)) * spread
        if self.intercept:
            exact[-1] += centre
        exact[np.abs(exact) < dust] = 0
        theta: Array = exact.astype(np.float64)
        underflows = np.abs(np.diag(self.basis.back)) * spread < 1e-308
        if not np.isfinite(theta).all() or underflows.any():
            raise TutorError(OUT_OF_RANGE)
        return theta

    @property
    def caveat(self) -> str:
        """Why the rows cannot settle every parameter, or nothing if they can."""
        if self.rank == self.size:
            return ""
        if self.n < self.size:
            return f"There are too few rows to settle {self.size} parameters, so many fits are equally good."
        if not self._varies.all():
            which = "x" if self.x.shape[1] == 1 else "One feature"
            return f"{which} is the same in every row, so any slope for it fits equally well."
        if self.degree > 1:
            return f"x has too few well-spaced values for degree {self.degree}, so many curves fit equally well."
        return "The features are collinear (one follows from the others), so many sets of weights fit equally well."
