"""The lab: points, a line, settings, and whatever search is under way."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from msgspec import structs

from tui_tutor.errors import TutorError
from tui_tutor.lab.data import Data
from tui_tutor.lab.race import Race
from tui_tutor.lab.runs import Runs
from tui_tutor.lab.scene import Scene
from tui_tutor.lab.settings import Settings
from tui_tutor.regression import Array, Curve, Objective, Problem, safe_rate


@dataclass(frozen=True, eq=False)
class Fitting:
    """What is being fitted: the data, split for training and testing, under one model and loss."""

    data: Data
    train: Data
    test: Data | None
    problem: Problem

    @classmethod
    def pose(cls, data: Data, settings: Settings) -> "Fitting":
        train, test = data.split(settings.test)
        problem = Problem(train.x, train.y, settings.loss, settings.degree, settings.intercept, settings.ratio)
        _ = problem.best  # solved now, so that data with no fit is refused before it replaces data that has one
        return cls(data, train, test, problem)


@dataclass(frozen=True, eq=False)
class State:
    """All that undo restores."""

    subject: Fitting | Curve
    settings: Settings
    theta: Array


class Lab:
    """`theta` is the learner's line: the weights, then the intercept. On a curve it is the ball's position."""

    def __init__(self, scene: Scene, sets: dict[str, Data], subject: Fitting | Curve, settings: Settings) -> None:
        self.scene = scene
        self.sets = sets
        size = subject.problem.size if isinstance(subject, Fitting) else 1
        self.state = self.start = State(subject, settings, np.zeros(size))
        self.other: Array | None = None  # the second line
        self.rivals: dict[str, dict[str, Any]] = {}  # by label, how each differs from the learner's descent
        self.runs: Runs | None = None
        self.race: Race | None = None
        self.tried: Array | None = None  # the lines of the last grid search
        self.before_fit: Array | None = None  # the line that auto-fit replaced
        self.computed: dict[str, Array] = {}  # results of the learner's code, to draw
        self.moves = 0
        self.history: deque[float] = deque(maxlen=400)  # the loss after each move
        self._first_runs: Runs | None = None
        self._undo: deque[State] = deque(maxlen=500)

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def theta(self) -> Array:
        return self.runs.own.now.theta if self.runs else self.state.theta

    @property
    def on_curve(self) -> bool:
        return not isinstance(self.state.subject, Fitting)

    @property
    def fitting(self) -> Fitting:
        if not isinstance(self.state.subject, Fitting):
            raise TutorError("This needs a scene with data, not a curve.")
        return self.state.subject

    @property
    def data(self) -> Data:
        return self.fitting.data

    @property
    def problem(self) -> Problem:
        return self.fitting.problem

    @property
    def objective(self) -> Objective:
        subject = self.state.subject
        return subject.problem if isinstance(subject, Fitting) else subject

    @property
    def loss(self) -> float:
        return self.objective.value(self.theta)

    @property
    def has_intercept(self) -> bool:
        return not self.on_curve and self.settings.intercept

    @property
    def weight_count(self) -> int:
        return len(self.state.theta) - self.has_intercept

    @property
    def shown_weight(self) -> int:
        return min(self.settings.weight, self.weight_count - 1)

    @property
    def feature(self) -> int:
        """The column on the x axis."""
        return min(self.shown_weight, len(self.data.x_names) - 1)

    @property
    def picked(self) -> int:
        return min(self.settings.pick, len(self.data)) - 1

    @property
    def controls(self) -> list[str]:
        return ["w", "b"] if self.scene.controls is None else self.scene.controls

    @property
    def views(self) -> list[str]:
        views = self.scene.views or ["slice" if self.on_curve else "fit"]
        first = self.settings.view % len(views)
        return views[first:] + views[:first]

    @property
    def busy(self) -> bool:
        return bool((self.runs and self.runs.running) or (self.race and self.race.running))

    def shows(self, extra: str) -> bool:
        return extra in self.settings.show

    def begin(self) -> None:
        """Make the present state the one that reset returns to."""
        self.start, self._first_runs = self.state, self.runs and self.runs.copy()
        self.moves = 0
        self.history = deque([self.loss], self.history.maxlen)
        self._undo.clear()

    def adjust(self, **settings: Any) -> None:
        """Change settings that leave the fit alone."""
        self.state = replace(self.state, settings=structs.replace(self.settings, **settings))

    def move(self, theta: Array) -> None:
        """Put the line somewhere by hand, which ends any descent."""
        self._enter(replace(self.state, theta=np.clip(theta, -1e305, 1e305)))

    def refit(self, data: Data | None = None, **changes: Any) -> None:
        """Change the data, the model or the loss."""
        before, settings = self.fitting, structs.replace(self.settings, **changes)
        fitting = Fitting.pose(before.data if data is None else data, settings)
        theta = self.theta
        if self.scene.follow or settings.degree != self.settings.degree:
            theta = fitting.problem.best.theta
        elif settings.classifies != self.settings.classifies or fitting.data.x_names != before.data.x_names:
            theta = fitting.problem.flat
        elif settings.intercept != self.settings.intercept:
            theta = np.append(theta, 0.0) if settings.intercept else theta[:-1]
        self._enter(State(fitting, settings, theta))
        self.tried = self.before_fit = None
        if changes.keys() - {"pick"}:
            self.history = deque([self.loss], self.history.maxlen)  # scores of another kind do not compare
            self._choose_rate()

    def steer(self, **changes: Any) -> None:
        """Change how descent moves. A new rate applies at once; after a finished run, or anything else, it restarts."""
        self.adjust(**changes)
        if changes.keys() != {"rate"}:
            self._choose_rate()
        elif self.runs and not self.runs.own.finished:
            self.runs.own.method = self.settings.method
            return
        self.runs = None

    def descent(self) -> Runs:
        """The descent under way, or a new one from the line as it was last placed."""
        if self.runs is None or self.runs.finished:
            method = self.settings.method
            rivals = {label: replace(method, **changes) for label, changes in self.rivals.items()}
            self.runs = Runs(self.objective, self.state.theta, method, rivals)
        return self.runs

    def undo(self, count: int) -> None:
        if self.runs and self.runs.steps and "descent" in self.controls:
            self.runs.rewind(count)
            return
        if not self._undo:
            raise TutorError("There is nothing to undo.")
        for _ in range(min(count, len(self._undo))):
            earlier = self._undo.pop()
        self._return_to(earlier)

    def reset(self) -> None:
        """Put back the line, the points and any descent that the step began with. The choice of loss stays."""
        if not self.controls:
            raise TutorError("Nothing can be moved in this step.")
        before = replace(self.state, theta=self.theta)
        self._return_to(self.start)
        if before.settings.loss != self.settings.loss:
            with suppress(TutorError):
                self.refit(loss=before.settings.loss)
                self._undo.pop()
        elif self._first_runs and self.settings.method == self.start.settings.method:
            self.runs = self._first_runs.copy()
        self._undo.append(before)

    def restart(self) -> None:
        """Go back to exactly how the step began."""
        self._return_to(self.start)
        self.state, self.runs, self.moves = self.start, self._first_runs and self._first_runs.copy(), 0
        self.history = deque([self.loss], self.history.maxlen)

    def tick(self, stop: Callable[[], bool]) -> None:
        """Advance a running descent by one frame, or until `stop` says so."""
        if self.runs and self.runs.running:
            self.runs.tick(stop)
        if self.race and self.race.running:
            self.race.poll()

    def pause(self) -> None:
        if self.runs:
            self.runs.running = False
        if self.race:
            self.race.running = False

    def _enter(self, state: State) -> None:
        self._undo.append(replace(self.state, theta=self.theta))
        if self.runs:
            self.history.append(self.loss)  # where descent left off
        self.state, self.runs, self.computed = state, None, {}
        self.moves += 1
        self.history.append(self.loss)

    def _return_to(self, state: State) -> None:
        """Restore the line, the points and the model, but keep how the learner looks and steers."""
        fitted = {name: getattr(state.settings, name) for name in ("loss", "degree", "intercept", "ratio", "test")}
        same_model = state.settings.model == self.settings.model
        self.state = replace(state, settings=structs.replace(self.settings, **fitted))
        self.runs = self.tried = self.before_fit = None
        if not same_model:
            self.history.clear()
            self._choose_rate()
        self.history.append(self.loss)

    def _choose_rate(self) -> None:
        if self.scene.rate is None and "descent" in self.controls:
            self.adjust(rate=safe_rate(self.objective, self.settings.method))
