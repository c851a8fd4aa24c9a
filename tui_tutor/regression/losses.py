"""The losses: how a set of misses becomes one number, and which way that number slopes.

A row's score is w·x + b, and its residual is r = y − ŷ. `features` has one column for each parameter, so the
scores are theta @ features.T, for one theta or for a stack of them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..errors import TutorError
from .arrays import Array, floats, quiet, root_mean_square, sigmoid
from .design import Design
from .solvers.absolute import least_absolute
from .solvers.deming import deming
from .solvers.fit import Fit
from .solvers.logistic import logistic
from .solvers.squared import least_squares


@dataclass(frozen=True)
class Loss(ABC):
    label: str
    solve: Callable[[Design, float], Fit]

    smooth = True  # False if the gradient jumps, so that a fixed rate never settles
    in_y_units = True  # False if a score is not a prediction of y itself
    noisy_x = False  # True if part of each miss is put down to x, as `ratio` says

    @abstractmethod
    def penalty(self, residuals: ArrayLike) -> Array:
        """What each miss costs."""

    @abstractmethod
    def gradient(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        """∂loss/∂theta."""

    @abstractmethod
    def sharpness(self, y: Array, ratio: float) -> float:
        """How sharply one row's cost bends as its score changes: exact, an upper bound, or else a typical figure."""

    def value(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        """The mean penalty."""
        return floats(self.penalty(y - theta @ features.T).sum(axis=-1) / len(y))

    def stride(self, theta: Array, ratio: float) -> float:
        """How many times flatter than `sharpness` the loss has become here. Descent lengthens its step to match."""
        return 1.0

    def predict(self, scores: Array) -> Array:
        return scores

    def score(self, prediction: float) -> float:
        """The score that gives this prediction."""
        return prediction

    def check(self, weights: int, y: Array) -> None:  # noqa: B027
        """Raise TutorError if this loss makes no sense for the data."""


class Squared(Loss):
    """MSE = (1/n) Σ r². Its gradient is −(2/n) Σ r·x."""

    @quiet
    def penalty(self, residuals: ArrayLike) -> Array:
        return floats(residuals) ** 2

    def gradient(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        return floats((y - features @ theta) @ features * (-2 / len(y)))

    def sharpness(self, y: Array, ratio: float) -> float:
        return 2.0


class Absolute(Loss):
    """MAE = (1/n) Σ |r|. Its gradient is −(1/n) Σ sign(r)·x, taking the slope at a kink as 0."""

    smooth = False

    def penalty(self, residuals: ArrayLike) -> Array:
        return np.abs(floats(residuals))

    def gradient(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        return floats(np.sign(y - features @ theta) @ features / -len(y))

    def sharpness(self, y: Array, ratio: float) -> float:
        # A kink has no curvature. This figure keeps a step to a small share of the spread of y.
        return 8 / (root_mean_square(y - y.mean()) or abs(float(y[0])) or 1.0)


class Deming(Squared):
    """MSE / (ratio + w²), where ratio = variance of the error in y / variance of the error in x.

    At ratio 1 this is the mean squared perpendicular distance from the points to the line.
    """

    noisy_x = True

    def value(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        distances = (y - theta @ features.T) / np.hypot(ratio**0.5, theta[..., :1])
        return floats((distances**2).sum(axis=-1) / len(y))

    def gradient(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        # The quotient rule: w is in the divisor too.
        gradient = super().gradient(theta, features, y, ratio)
        gradient[0] -= 2 * theta[0] * self.value(theta, features, y, ratio)
        return floats(gradient / (ratio + theta[0] ** 2))

    def sharpness(self, y: Array, ratio: float) -> float:
        return 2 / ratio

    def stride(self, theta: Array, ratio: float) -> float:
        return float(1 + theta[0] ** 2 / ratio)

    def check(self, weights: int, y: Array) -> None:
        if weights != 1:
            raise TutorError("Deming loss fits a straight line to one feature. Use one x at degree 1, or another loss.")


class Log(Loss):
    """−(1/n) Σ [y·ln p + (1 − y)·ln(1 − p)], where p = σ(w·x + b). Its gradient is −(1/n) Σ (y − p)·x."""

    in_y_units = False

    @quiet
    def penalty(self, residuals: ArrayLike) -> Array:
        """−ln(1 − |y − p|): endless for a prediction that is certain and wrong."""
        misses = np.abs(floats(residuals)).clip(max=1.0)
        return floats(-np.log1p(-misses))

    def value(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        # ln(1 + eᶻ) from the score z itself, because p rounds to 0 or 1 long before the loss is large.
        wrongness = theta @ features.T * (1 - 2 * y)
        costs = np.maximum(wrongness, 0) + np.log1p(np.exp(-np.abs(wrongness)))
        return floats(costs.sum(axis=-1) / len(y))

    def gradient(self, theta: Array, features: Array, y: Array, ratio: float) -> Array:
        return floats((y - sigmoid(features @ theta)) @ features / -len(y))

    def sharpness(self, y: Array, ratio: float) -> float:
        return 0.25  # p·(1 − p) is never more

    def predict(self, scores: Array) -> Array:
        return sigmoid(scores)

    def score(self, prediction: float) -> float:
        p = min(max(prediction, 1e-9), 1 - 1e-9)
        return float(np.log(p / (1 - p)))

    def check(self, weights: int, y: Array) -> None:
        if ((y != 0) & (y != 1)).any():
            raise TutorError("Log loss needs every y to be 0 or 1. Choose a yes-or-no column, or another loss.")


LOSSES: dict[str, Loss] = {
    "squared": Squared("MSE", least_squares),
    "absolute": Absolute("MAE", least_absolute),
    "deming": Deming("Deming loss", deming),
    "log": Log("log loss", logistic),
}
