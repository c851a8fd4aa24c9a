"""The ways of stepping downhill, and the learning rates that suit them."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..errors import TutorError, near_match
from .arrays import Array, quiet
from .objective import Objective
from .problem import Problem
from .scaling import check_scaling


@dataclass(frozen=True)
class Method:
    """Every setting of a descent."""

    rate: float
    optimiser: str = "batch"
    scaling: str = "raw"
    batch: int = 4
    momentum: float = 0.9
    seed: int = 0

    def __post_init__(self) -> None:
        check_scaling(self.scaling)
        if self.optimiser not in OPTIMISERS:
            raise TutorError(
                f"There is no optimiser called '{self.optimiser}'.{near_match(self.optimiser, OPTIMISERS)}"
            )
        if not 0 <= self.rate < math.inf:
            raise TutorError("The learning rate must be a number, and not negative.")
        if self.batch < 1:
            raise TutorError("A batch must have at least one row.")
        if not 0 <= self.momentum < 1:
            raise TutorError("Momentum must be at least 0 and below 1.")


@dataclass(frozen=True)
class Optimiser:
    """move ← β·move − α·gradient, then theta ← theta + move. Optimisers differ in β and in the rows they look at."""

    label: str
    rows: Callable[[Method], float] = lambda method: math.inf
    carry: Callable[[Method], float] = lambda method: 0.0

    def move(self, method: Method, gradient: Array, last_move: Array) -> Array:
        carry = self.carry(method)
        return carry * last_move - method.rate * gradient if carry else -method.rate * gradient

    def shrink(self, method: Method, bend: float) -> float:
        """The share of the error left after each step, along a direction of curvature λ: |1 − α·λ| when β = 0."""
        carry = self.carry(method)
        half = (1 + carry - method.rate * bend) / 2
        gap = cmath.sqrt(half * half - carry)
        return max(abs(half + gap), abs(half - gap))


OPTIMISERS: dict[str, Optimiser] = {
    "batch": Optimiser("batch"),
    "stochastic": Optimiser("stochastic", rows=lambda method: 1),
    "minibatch": Optimiser("mini-batch", rows=lambda method: method.batch),
    "momentum": Optimiser("momentum", carry=lambda method: method.momentum),
}


def batch_size(objective: Objective, method: Method) -> int | None:
    """How many rows each step looks at, or None for all of them."""
    rows = OPTIMISERS[method.optimiser].rows(method)
    return int(rows) if isinstance(objective, Problem) and rows < objective.n else None


@quiet
def stable_rate(objective: Objective, method: Method) -> float:
    """The rate limit 2·(1 + β) / λ, or infinity if it is unknown.

    With all the rows, λ is λmax. A random batch can bend more sharply, so λ moves towards the curvature of the
    sharpest single row as batches shrink. That limit is cautious: a somewhat higher rate may still work.
    """
    if not isinstance(objective, Problem):
        return math.inf
    bend = objective.curvature(method.scaling)[1]
    if batch := batch_size(objective, method):
        scaled = objective.features @ objective.scaling(method.scaling).back
        sharpest = objective.sharpness * float(np.einsum("ij,ij->i", scaled, scaled).max())
        luck = (objective.n - batch) / (batch * (objective.n - 1))
        bend = max(bend, (1 - luck) * bend + luck * sharpest)
    return 2 * (1 + OPTIMISERS[method.optimiser].carry(method)) / bend if bend else math.inf


def safe_rate(objective: Objective, method: Method) -> float:
    """A round rate (1, 2 or 5 times a power of ten) low enough not to zig-zag; lower still for random batches."""
    limit = stable_rate(objective, method) / (1 + OPTIMISERS[method.optimiser].carry(method))
    if limit == math.inf:
        return 0.1
    ceiling = max(limit * (0.25 if batch_size(objective, method) else 0.45), 1e-300)
    exponent = math.floor(math.log10(ceiling))
    return next(rate for digit in (5, 2, 1, 0.5) if (rate := float(f"{digit}e{exponent}")) <= ceiling)
