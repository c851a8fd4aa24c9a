"""The formula against gradient descent, timed on this computer."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..errors import TutorError
from .arrays import Array
from .losses import LOSSES

MAX_CELLS = 20_000_000  # rows × features: 160 MB of data
_MAX_WORK = 2e10  # rows × features², since a factorisation cannot be interrupted
_MAX_SECONDS = 20.0
_RATE = 0.25  # independent features of size 1 have λ near 2, so this halves the error at each step


@dataclass(frozen=True)
class Timing:
    rows: int
    features: int
    formula: float  # seconds
    descent: float  # seconds
    steps: int


def time_methods(rows: int, features: int, cancelled: Callable[[], bool]) -> Timing | None:
    """Time a factorising solver, then batch descent until it matches to three digits, on the same invented data.

    The features are independent and standardised, which is descent's best case. None if cancelled or out of time.
    """
    if features < 1 or rows < 2 * (features + 1):
        raise TutorError("A race needs at least one feature, and twice as many rows as parameters.")
    if rows * features > MAX_CELLS or rows * features**2 > _MAX_WORK:
        raise TutorError("That race is too big to run safely. Use fewer rows or features.")
    deadline = time.monotonic() + _MAX_SECONDS

    def stopped() -> bool:
        return cancelled() or time.monotonic() > deadline

    rng = np.random.default_rng(0)
    x = np.ones((rows, features + 1), order="F")
    for column in x.T[:-1]:
        if stopped():
            return None
        column[:] = rng.standard_normal(rows)
        column[:] = (column - column.mean()) / column.std()
    y = x @ rng.uniform(1, 2, features + 1) + rng.standard_normal(rows)

    # The fastest of a few tries, since a short run is easily disturbed.
    formula = descent = math.inf
    for _ in range(5):
        if stopped():
            return None
        started = time.perf_counter()
        answer = np.linalg.lstsq(x, y)[0].astype(np.float64)
        solved = time.perf_counter()
        if not (steps := _descend(x, y, answer, stopped)):
            return None
        formula, descent = min(formula, solved - started), min(descent, time.perf_counter() - solved)
        if formula + descent > 0.05:
            break
    return Timing(rows, features, formula, descent, steps)


def _descend(x: Array, y: Array, answer: Array, stopped: Callable[[], bool]) -> int:
    """The number of steps needed, or 0 if stopped."""
    theta, steps, close = np.zeros_like(answer), 0, 1e-3 * np.abs(answer).max()
    while np.abs(theta - answer).max() > close:
        if stopped():
            return 0
        theta -= _RATE * LOSSES["squared"].gradient(theta, x, y, 1.0)
        steps += 1
    return steps
