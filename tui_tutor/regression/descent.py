"""A run of gradient descent that can be stepped, rewound and retuned, and that says how it is going."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from . import symptoms
from .arrays import Rows, frozen, quiet
from .finish import gap_for
from .losses import LOSSES
from .objective import Objective
from .optimisers import OPTIMISERS, Method, batch_size, stable_rate
from .problem import Problem
from .trail import Position, cut_back, thin

State = Literal["ready", "descending", "slow", "overshooting", "jittering", "converged", "diverged"]

_SLOW = 1000  # steps left
_WINDOW = 60  # steps looked at to judge a run
_GROWN, _EXPLODED = 1e3, 1e9  # times the starting loss
_RISES = 20  # steps in a row, at a rate above the limit


class Descent:
    """theta ← theta − α · gradient, taken in the method's scaled coordinates and reported in the data's own."""

    @quiet
    def __init__(self, objective: Objective, start: ArrayLike, method: Method) -> None:
        self.objective = objective
        self._problem = objective if isinstance(objective, Problem) else None
        theta = frozen(np.reshape(start, objective.size))
        self.trail = [Position(0, theta, objective.value(theta))]
        self._gap = gap_for(objective, theta)
        # A start that is nearly perfect must not make an ordinary loss look enormous.
        ordinary = self._problem.value(self._problem.flat) if self._problem else 1.0
        self._usual = max(abs(self.now.value), ordinary) or 1.0
        self._anchor: Position
        self._still = np.zeros(objective.size)
        self._adopt(method)

    @property
    def now(self) -> Position:
        return self.trail[-1]

    @property
    def method(self) -> Method:
        """Assigning a new one drops any momentum, and the run is judged afresh from here."""
        return self._method

    @method.setter
    def method(self, method: Method) -> None:
        if method != self._method:
            self._adopt(method)

    @property
    def finished(self) -> bool:
        return self._ending is not None

    @quiet
    def step(self, count: int = 1) -> None:
        for _ in range(count):
            if self._ending:
                break
            self._advance()

    @quiet
    def rewind(self, count: int = 1) -> None:
        """Go back `count` steps, or further if that position has been thinned out of the trail."""
        cut_back(self.trail, self.now.step - count)
        if self.now.step < self._anchor.step:
            self._anchor = self.now
        self._ending = self._judge_ending()

    @property
    @quiet
    def state(self) -> State:
        """How the run is going. A loss that is growing counts as overshooting until it has clearly diverged."""
        if self._ending:
            return self._ending
        if self.now.step == 0:
            return "ready"
        if trouble := self._trouble(self._recent()):
            return trouble
        forecast = self._forecast()
        return "slow" if forecast is not None and forecast > _SLOW else "descending"

    @property
    @quiet
    def steps_left(self) -> int | None:
        """Roughly how many more steps converging will take, or None if it is not on course to."""
        if self._ending:
            return 0 if self._ending == "converged" else None
        forecast = self._forecast()
        if forecast is None or forecast == math.inf or self._batch or self.state == "jittering":
            return None
        return max(math.ceil(forecast), 1)

    @quiet
    def _adopt(self, method: Method) -> None:
        self._method, self._optimiser = method, OPTIMISERS[method.optimiser]
        self._batch, self._limit = batch_size(self.objective, method), stable_rate(self.objective, method)
        problem = self._problem
        self._back = problem.scaling(method.scaling).back if problem and method.scaling != "raw" else None
        self._smooth = LOSSES[problem.loss].smooth if problem else True
        self._shuffled: tuple[int, Rows] | None = None
        self._anchor = self.now  # where this method took over
        self._ending = self._judge_ending()

    def _advance(self) -> None:
        now = self.trail[-1]
        rows = self._rows(now.step)
        gradient = self.objective.gradient(now.theta, rows)
        if problem := self._problem:
            gradient = gradient * LOSSES[problem.loss].stride(now.theta, problem.ratio)
        if self._back is not None:
            # The chain rule takes the gradient to the scaled coordinates; the step then comes back.
            gradient = self._back.dot(gradient.dot(self._back))
        last_move = self._still if now is self._anchor or now.move is None else now.move
        move = self._optimiser.move(self._method, gradient, last_move)
        theta = now.theta + move
        value = self.objective.value(theta)
        if not (math.isfinite(value) and math.isfinite(sum(theta.tolist()))):
            self._ending = "diverged"
            return
        self.trail.append(Position(now.step + 1, theta, value, rows, move))
        thin(self.trail)
        self._ending = self._judge_ending()

    def _rows(self, step: int) -> Rows | None:
        """Each pass deals out every row once, in an order fixed by the seed and the pass, so a rewind replays it."""
        if not (self._batch and self._problem):
            return None
        epoch, turn = divmod(step, math.ceil(self._problem.n / self._batch))
        if self._shuffled is None or self._shuffled[0] != epoch:
            self._shuffled = epoch, np.random.default_rng([abs(self._method.seed), epoch]).permutation(self._problem.n)
        return self._shuffled[1][turn * self._batch : (turn + 1) * self._batch].copy()

    def _judge_ending(self) -> State | None:
        now = self.trail[-1]
        steps = now.step - self._anchor.step
        if self._gap(now.theta, now.value) <= 1:
            # Momentum can fly through the answer by luck; it has arrived only if it was already close.
            before = self.trail[-2] if steps and self._optimiser.carry(self._method) else now
            if self._gap(before.theta, before.value) <= 2:
                return "converged"
        if abs(now.value) > abs(self._anchor.value):
            growth = now.value / self._usual
            if abs(growth) > _EXPLODED or (growth > _GROWN and steps >= 3):
                return "diverged"
        above_limit = self._method.rate > self._limit * (1 + 1e-9) and steps >= _RISES
        if above_limit and symptoms.rises(self.trail[-_RISES - 1 :]) == _RISES:
            return "diverged"
        return None

    def _trouble(self, recent: list[Position]) -> State | None:
        problem = self._problem
        if self._batch and problem:
            return "jittering" if symptoms.wandering(recent, problem.best.value) else None
        # On MSE the limit is exact: on either side of it the zig-zag is shrinking or growing, however gently.
        on_bowl = problem and problem.loss == "squared"
        may_cycle = not on_bowl or math.isclose(self._method.rate, self._limit, rel_tol=1e-6)
        if may_cycle and symptoms.cycling(recent):
            return "jittering"
        if not self._smooth:
            return "jittering" if symptoms.rises(recent) else None
        if self._optimiser.carry(self._method):  # one swing takes many steps
            return "overshooting" if symptoms.rises(recent[-_RISES:]) else None
        if not on_bowl and symptoms.wandering(recent, min(position.value for position in recent)):
            return "jittering"
        return "overshooting" if symptoms.overshot(recent, self.objective) else None

    def _recent(self) -> list[Position]:
        return [position for position in self.trail[-_WINDOW - 1 :] if position.step >= self._anchor.step]

    def _forecast(self) -> float | None:
        """Steps to go. On MSE the slowest direction sets the pace; elsewhere the recent pace is carried forward."""
        now, problem = self.now, self._problem
        gap = max(self._gap(now.theta, now.value), 1.0)
        if problem and problem.loss == "squared":
            bends = problem.bends(self._method.scaling)[: problem.design.rank].tolist()
            shrink = max(self._optimiser.shrink(self._method, bend) for bend in bends)
            return None if self._method.rate >= self._limit else symptoms.steps_to_close(gap, shrink)
        first = self._recent()[0]
        steps, before = now.step - first.step, self._gap(first.theta, first.value)
        if not steps or gap > before:
            return None
        if gap == before:
            return math.inf if problem else None  # a curve's straight stretch gives no clue to its length
        if not self._smooth:  # a flat face is descended at a steady speed
            return steps * gap / (before - gap)
        return symptoms.steps_to_close(gap, (gap / before) ** (1 / steps))
