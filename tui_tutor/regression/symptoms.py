"""Patterns in the last few steps of a descent."""

import math
from itertools import pairwise

import numpy as np

from .objective import Objective
from .trail import Position


def overshot(recent: list[Position], objective: Objective) -> bool:
    """Did the last step go past the bottom, so that the ground now rises ahead?"""
    if len(recent) < 2:
        return False
    before, now = recent[-2:]
    move = now.theta - before.theta
    ahead, behind = objective.gradient(now.theta) @ move, objective.gradient(before.theta) @ move
    return bool(ahead > 1e-6 * abs(behind) or rises([before, now]))


def rises(recent: list[Position]) -> int:
    """How many steps made the loss worse, by more than rounding could."""
    return sum(now.value - before.value > 1e-12 * abs(before.value) for before, now in pairwise(recent))


def cycling(recent: list[Position]) -> bool:
    """Did the last step just undo the one before?"""
    if len(recent) < 3:
        return False
    first, second, third = (position.theta for position in recent[-3:])
    return math.hypot(*(third - first)) < 1e-3 * math.hypot(*(third - second))


def wandering(recent: list[Position], floor: float) -> bool:
    """Is the loss going both up and down, and not getting much nearer to the floor?"""
    if len(recent) < 12:
        return False
    excess = np.array([position.value - floor for position in recent])
    rising, half = rises(recent) / (len(recent) - 1), len(recent) // 2
    return bool(0.15 <= rising <= 0.85 and excess[half:].mean() > excess[:half].mean() / 3)


def steps_to_close(gap: float, shrink: float) -> float:
    """The k for which gap · shrinkᵏ = 1."""
    if not (shrink < 1 and math.isfinite(gap)):
        return math.inf
    return math.log(gap) / -math.log(shrink) if shrink > 0 else 1.0
