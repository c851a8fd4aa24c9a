"""Array types, and small pieces of arithmetic that survive very large and very small numbers."""

import math
from collections.abc import Callable
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Rows = NDArray[np.intp]

EPSILON = 2.0**-52

P = ParamSpec("P")
T = TypeVar("T")


def quiet(function: Callable[P, T]) -> Callable[P, T]:
    """Let a function overflow without a warning. A diverging run is expected to, and callers test the result."""
    return np.errstate(all="ignore")(function)


def floats(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=np.float64)


def frozen(values: ArrayLike) -> Array:
    """A read-only copy, safe to cache and hand out."""
    copy = np.array(values, dtype=np.float64, order="F")
    copy.flags.writeable = False
    return copy


def or_infinity(value: float) -> float:
    """NaN comes from ∞ − ∞ after an overflow, so as a loss it means too large."""
    return math.inf if math.isnan(value) else float(value)


def magnitude(values: Array) -> float:
    """A power of two near the largest |value|, or 1 if all are zero. Dividing by it rounds nothing."""
    peak = max(float(values.max()), -float(values.min()))
    return math.ldexp(0.5, math.frexp(peak)[1]) if peak else 1.0


@quiet
def mean(values: Array) -> float:
    """The mean, without overflow in the sum, and exact when the values are all the same."""
    if values.min() == values.max():
        return float(values[0])
    plain = float(values.mean())
    return plain if math.isfinite(plain) else float((values / len(values)).sum())


@quiet
def root_mean_square(values: Array) -> float:
    """√mean(v²), even where v² is out of range."""
    unit = magnitude(values)
    scaled = values / unit
    return unit * math.sqrt(scaled @ scaled / len(values))


@quiet
def sigmoid(scores: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + e⁻ᶻ), which squeezes any score into a probability."""
    return floats(1 / (1 + np.exp(-floats(scores))))


def grid_points(w_range: tuple[float, float], b_range: tuple[float, float], count: int) -> Array:
    """Every (w, b) on a count × count grid that includes the ends of both ranges; w changes fastest."""
    w, b = np.meshgrid(np.linspace(*w_range, count), np.linspace(*b_range, count))
    return np.column_stack([w.ravel(), b.ravel()])
