"""A model, its data and a loss: everything that decides which parameters are best."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ..errors import TutorError, near_match
from .arrays import Array, Rows, floats, frozen, mean, or_infinity, quiet, root_mean_square
from .bowl import Bowl
from .design import Design, expand
from .losses import LOSSES
from .scaling import Scaling, scaling_of

MAX_DEGREE = 30
_DRAWN_ROWS = 500
_CELLS = 16_384  # scores held at once by `values`: few enough to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Solution:
    theta: Array
    value: float
    caveat: str  # one sentence if theta is not the one and only answer
    # The corners, in order, of the set of lines with the lowest MAE: just one if the best line is unique.
    # Empty for other losses and models, and for constant x, where the set has no end.
    ties: Array
    attained: bool  # False if the loss has no lowest point, so that other parameters can beat theta


class Problem:
    """Fit ŷ = w·x + b (or a polynomial in x, or its sigmoid under log loss). It never changes once made."""

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        loss: str = "squared",
        degree: int = 1,
        intercept: bool = True,
        ratio: float = 1.0,
    ) -> None:
        self.x, self.y = frozen(_as_rows(floats(x))), frozen(y)
        self.loss, self.degree, self.intercept, self.ratio = loss, degree, intercept, ratio
        self._check()
        self.n, self.size = len(self.y), int(self.x.shape[1] * degree + intercept)
        self._rule, self._is_bowl = LOSSES[loss], loss == "squared"
        self._rule.check(self.size - intercept, self.y)
        self._scalings: dict[str, Scaling] = {}

    def _check(self) -> None:
        if self.loss not in LOSSES:
            raise TutorError(f"There is no loss called '{self.loss}'.{near_match(self.loss, LOSSES)}")
        if self.x.ndim != 2 or self.y.shape != self.x.shape[:1]:
            raise TutorError("x and y must have the same number of rows, with one y in each.")
        if not self.x.size:
            raise TutorError("There is nothing to fit. Add at least one point.")
        if not (np.isfinite(self.x).all() and np.isfinite(self.y).all()):
            raise TutorError("Some values are missing or infinite. Remove those rows first.")
        if not 1 <= self.degree <= MAX_DEGREE:
            raise TutorError(f"The degree must be from 1 to {MAX_DEGREE}.")
        if self.degree > 1 and self.x.shape[1] > 1:
            raise TutorError("A polynomial takes one feature. Use one x, or degree 1.")
        if not 0 < self.ratio < math.inf:
            raise TutorError("The variance ratio must be a number above zero.")

    @cached_property
    def design(self) -> Design:
        return Design(self.x, self.y, self.degree, self.intercept)

    @cached_property
    def features(self) -> Array:
        """One column for each parameter."""
        return expand(self.x, self.degree, self.intercept)

    @cached_property
    @quiet
    def _bowl(self) -> Bowl:
        return Bowl(self.design)

    @quiet
    def predict(self, theta: ArrayLike, x: ArrayLike | None = None) -> Array:
        """ŷ for each row of x, or of the data. Under log loss these are probabilities."""
        if x is None:
            features = self.features
        else:
            features = expand(floats(x).reshape(-1, self.x.shape[1]), self.degree, self.intercept)
        return self._rule.predict(features @ floats(theta))

    @quiet
    def residuals(self, theta: ArrayLike) -> Array:
        """y − ŷ."""
        return floats(self.y - self.predict(theta))

    @quiet
    def value(self, theta: ArrayLike) -> float:
        """The chosen loss: infinite on overflow, never NaN."""
        if self._is_bowl:
            return or_infinity(self._bowl.mse(floats(theta)))
        return or_infinity(float(self._rule.value(floats(theta), self.features, self.y, self.ratio)))

    @quiet
    def values(self, thetas: ArrayLike) -> Array:
        """The loss at each row of `thetas`, for drawing. Losses other than MSE use an even sample of 500 rows."""
        stack = floats(thetas).reshape(-1, self.size)
        if self._is_bowl:
            values = self._bowl.mses(stack)
        else:
            rows = np.linspace(0, self.n - 1, min(self.n, _DRAWN_ROWS)).round().astype(np.intp)
            features, y = self.features[rows], self.y[rows]
            parts = np.array_split(stack, len(stack) * len(rows) // _CELLS + 1)
            values = np.concatenate([self._rule.value(part, features, y, self.ratio) for part in parts])
        return np.where(np.isnan(values), np.inf, values)

    @quiet
    def gradient(self, theta: ArrayLike, rows: Rows | None = None) -> Array:
        """∂loss/∂theta, averaged over all the rows or over the given ones."""
        if rows is not None:
            return self._rule.gradient(floats(theta), self.features[rows], self.y[rows], self.ratio)
        if self._is_bowl:
            return self._bowl.gradient(floats(theta))
        return self._rule.gradient(floats(theta), self.features, self.y, self.ratio)

    @quiet
    def mse(self, theta: ArrayLike) -> float:
        """(1/n) Σ (y − ŷ)²."""
        if self._rule.in_y_units:
            return or_infinity(self._bowl.mse(floats(theta)))
        return or_infinity(float(np.mean(self.residuals(theta) ** 2)))

    @quiet
    def rmse(self, theta: ArrayLike) -> float:
        """√MSE, in the units of y."""
        return or_infinity(self._bowl.rmse(floats(theta))) if self._rule.in_y_units else math.sqrt(self.mse(theta))

    def mae(self, theta: ArrayLike) -> float:
        """(1/n) Σ |y − ŷ|."""
        return or_infinity(mean(np.abs(self.residuals(theta))))

    def r2(self, theta: ArrayLike) -> float:
        """1 − MSE / (MSE of the flat line at mean y, or at 0 if there is no b). NaN if that line is perfect."""
        if not self.y_deviation:
            return math.nan
        share = self.rmse(theta) / self.y_deviation
        return 1 - share * share

    @cached_property
    def y_deviation(self) -> float:
        """The RMSE of the flat line: the standard deviation of y, or its distance from 0 if there is no b."""
        return root_mean_square(self.y - self.design.y_centre)

    @cached_property
    def flat(self) -> Array:
        """The parameters that ignore x and predict mean y. All zero if there is no b."""
        theta = np.zeros(self.size)
        if self.intercept:
            theta[-1] = self._rule.score(mean(self.y))
        return frozen(theta)

    @cached_property
    def best(self) -> Solution:
        """The exact answer."""
        fit = self._bowl.fit if self._is_bowl else self._rule.solve(self.design, self.ratio)
        theta = frozen(fit.theta + 0.0)  # adding zero turns −0 into 0
        ties = frozen(np.empty((0, self.size)) if fit.ties is None else fit.ties)
        return Solution(theta, self.value(theta), fit.caveat, ties, fit.attained)

    def scaling(self, name: str) -> Scaling:
        if name not in self._scalings:
            self._scalings[name] = scaling_of(name, self.features, self.intercept)
        return self._scalings[name]

    @cached_property
    @quiet
    def sharpness(self) -> float:
        return self._rule.sharpness(self.y, self.ratio)

    @quiet
    def bends(self, scaling: str = "raw") -> Array:
        """The eigenvalues of the Hessian, sharpness · XᵀX / n, in the scaled coordinates, largest first."""
        root = self.design.triangle[:-1, :-1] @ (self.design.basis.forward @ self.scaling(scaling).back)
        if not np.isfinite(root).all():
            return np.full(self.size, np.inf)
        bends = self.sharpness * floats(np.linalg.svd(root, compute_uv=False)) ** 2
        bends[self.design.rank :] = 0
        return bends

    def curvature(self, scaling: str = "raw") -> tuple[float, float]:
        """(λmin, λmax): how gently the loss bends along its valley, and how sharply across it."""
        bends = self.bends(scaling)
        return float(bends[-1]), float(bends[0])

    def rate_limit(self, scaling: str = "raw") -> float:
        """2 / λmax. Exact for MSE; a guarantee for log loss, where higher rates may work too; otherwise a guide."""
        sharpest = self.curvature(scaling)[1]
        return 2 / sharpest if sharpest else math.inf


def _as_rows(x: Array) -> Array:
    return x[:, None] if x.ndim == 1 else x
