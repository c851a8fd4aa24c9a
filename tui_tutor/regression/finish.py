"""How far a descent is from having converged."""

import math
from collections.abc import Callable

import numpy as np

from .arrays import Array, quiet
from .losses import LOSSES
from .objective import Objective
from .problem import Problem

# The distance left at (theta, value), in units of the tolerance: at 1 or less, the descent has converged.
Gap = Callable[[Array, float], float]

TOLERANCE = 2e-5


def gap_for(objective: Objective, start: Array) -> Gap:
    if isinstance(objective, Problem):
        return gap_to_answer(objective, TOLERANCE)
    level = TOLERANCE * min(1.0, math.hypot(*objective.gradient(start))) or TOLERANCE
    return lambda theta, value: math.hypot(*objective.gradient(theta)) / level


@quiet
def gap_to_answer(problem: Problem, tolerance: float) -> Gap:
    """Compare parameters, not losses: along a valley the loss goes flat long before the parameters arrive.

    Each parameter must match to the tolerance, relative to itself, or to a hundredth of its natural size if it is
    near zero. So must the predictions, relative to the spread of y. Where there are many answers, any will do.
    """
    best, design, rule = problem.best, problem.design, LOSSES[problem.loss]
    if not best.attained:
        return lambda theta, value: math.inf
    spread = (problem.y_deviation or abs(design.y_centre) or 1.0) if rule.in_y_units else 1.0
    yardsticks = design.root / spread / tolerance
    if design.rank == design.size:
        if best.caveat and problem.loss != "squared":
            level = tolerance**2 * best.value or tolerance
            return lambda theta, value: (value - best.value) / level
        natural = spread * np.abs(np.diag(design.basis.back))
        yardsticks = np.vstack([yardsticks, np.diag(1 / np.maximum(np.abs(best.theta), natural / 100) / tolerance)])
    return lambda theta, value: math.hypot(*yardsticks.dot(theta - best.theta).tolist())
