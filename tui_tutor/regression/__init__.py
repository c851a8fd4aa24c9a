"""The maths, in numpy only: models, losses with their gradients, exact solvers and gradient descent.

Parameters are always theta = [w1 … wk, b], in the data's own units. A model with no intercept has no b.
"""

from .arrays import Array, grid_points, sigmoid
from .autofit import solve_by_descent
from .curve import Curve
from .descent import Descent, State
from .losses import LOSSES, Loss
from .objective import Objective
from .optimisers import OPTIMISERS, Method, Optimiser, safe_rate, stable_rate
from .problem import Problem, Solution
from .scaling import SCALINGS, Scaling
from .timing import Timing, time_methods
from .trail import Position

__all__ = [
    "LOSSES",
    "OPTIMISERS",
    "SCALINGS",
    "Array",
    "Curve",
    "Descent",
    "Loss",
    "Method",
    "Objective",
    "Optimiser",
    "Position",
    "Problem",
    "Scaling",
    "Solution",
    "State",
    "Timing",
    "grid_points",
    "safe_rate",
    "sigmoid",
    "solve_by_descent",
    "stable_rate",
    "time_methods",
]
