"""The one table of named values that goals, answers, text and the docs draw on."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.state import Lab
from tui_tutor.regression import LOSSES, Array, Curve, Descent, Timing, stable_rate
from tui_tutor.regression.design import expand

T = TypeVar("T")
MAX_STEPS_AHEAD = 5000


@dataclass(frozen=True)
class Reading(Generic[T]):
    about: str
    take: Callable[[Lab, T], Any]


def predictions_at(lab: Lab, theta: Array, x: Any) -> Array:
    """The model along the feature in view, with any others at their means."""
    rows = np.tile(lab.data.centre, (np.size(x), 1))
    rows[:, lab.feature] = x
    return lab.problem.predict(theta, rows)


def _predict(lab: Lab, theta: Array, *x: Any) -> Any:
    if len(x) > 1:
        return lab.problem.predict(theta, np.array([x], dtype=float))[0]
    return predictions_at(lab, theta, x[0]).reshape(np.shape(x[0]))[()]


def _test_mse(lab: Lab, theta: Array) -> float:
    test = lab.fitting.test
    return math.nan if test is None else float(np.mean((test.y - lab.problem.predict(theta, test.x)) ** 2))


def _test_loss(lab: Lab, theta: Array) -> float:
    test, problem = lab.fitting.test, lab.problem
    if test is None:
        return math.nan
    features = expand(test.x, problem.degree, problem.intercept)
    return float(LOSSES[problem.loss].value(theta, features, test.y, problem.ratio))


def _ahead(lab: Lab, part: int, hasty: bool, steps: float, rate: float | None = None) -> float:
    """A parameter after plain steps from the present line. A hasty step finds b's gradient with the new w."""
    if not 0 <= steps <= MAX_STEPS_AHEAD:
        raise TutorError(f"A lesson can look at most {MAX_STEPS_AHEAD:,} steps ahead.")
    theta, rate = lab.theta.copy(), lab.settings.rate if rate is None else rate
    for _ in range(int(steps)):
        for moved in (slice(-1), slice(-1, None)) if hasty else (slice(None),):
            theta[moved] -= rate * lab.objective.gradient(theta)[moved]
    return float(theta[part])


def _second(lab: Lab, theta: Array) -> float:
    return Curve(lambda ws: lab.objective.values(np.array([[w, *theta[1:]] for w in np.ravel(ws)]))).second(theta[:1])


def _other(lab: Lab) -> Array:
    if lab.other is None:
        raise TutorError("This scene has no other line.")
    return lab.other


def _rival(lab: Lab, index: int) -> Descent | None:
    if index >= len(lab.rivals):
        raise TutorError(f"This scene has no rival {index + 1}.")
    return [*lab.runs.rivals.values()][index] if lab.runs else None


def _timing(lab: Lab, index: int) -> Timing:
    return lab.race.timings[index] if lab.race and lab.race.done else Timing(0, 0, math.nan, math.nan, 0)


def _in_state(state: str) -> Reading[Descent | None]:
    return Reading(f"whether the descent's state is {state}", lambda _, run: bool(run and run.state == state))


def _setting(name: str, about: str) -> Reading[None]:
    return Reading(about, lambda lab, _: getattr(lab.settings, name))


OF_A_LINE: dict[str, Reading[Array]] = {
    "w": Reading("the slope, the first weight, or the ball's position", lambda _, t: t[0]),
    "b": Reading("the intercept", lambda lab, t: t[-1] if lab.has_intercept else 0.0),
    "loss": Reading("the scene's loss, or the curve's height", lambda lab, t: lab.objective.value(t)),
    "mse": Reading("mean squared error", lambda lab, t: lab.problem.mse(t)),
    "rmse": Reading("its square root", lambda lab, t: lab.problem.rmse(t)),
    "mae": Reading("mean absolute error", lambda lab, t: lab.problem.mae(t)),
    "r2": Reading("R²", lambda lab, t: lab.problem.r2(t)),
    "test_mse": Reading("MSE on the held-back points", _test_mse),
    "test_loss": Reading("the scene's loss on them", _test_loss),
    "predictions": Reading("the column of ŷ", lambda lab, t: lab.problem.predict(t)),
    "residuals": Reading("the column of y − ŷ", lambda lab, t: lab.problem.residuals(t)),
    "above": Reading("how many points lie above the line", lambda lab, t: np.sum(lab.problem.residuals(t) > 0)),
    "below": Reading("how many lie below it", lambda lab, t: np.sum(lab.problem.residuals(t) < 0)),
    "predict": Reading("`predict(x)` or `predict(x1, x2)`: ŷ there", lambda lab, t: partial(_predict, lab, t)),
    "dw": Reading("the loss's slope in w", lambda lab, t: lab.objective.gradient(t)[0]),
    "db": Reading("the loss's slope in b", lambda lab, t: lab.objective.gradient(t)[-1]),
    "second": Reading("the loss's second derivative in w", _second),
    "accuracy": Reading(
        "the share of points on the right side of the threshold",
        lambda lab, t: np.mean((lab.problem.predict(t) >= lab.settings.threshold) == (lab.problem.y == 1)),
    ),
}
OF_A_RUN: dict[str, Reading[Descent | None]] = {
    "steps": Reading("steps taken", lambda _, run: run.now.step if run else 0),
    "state": Reading("the descent's state, as a word", lambda _, run: run.state if run else "ready"),
    "steps_left": Reading("about how many more it needs", lambda _, run: (run and run.steps_left) or math.nan),
    **{state: _in_state(state) for state in ("converged", "diverged", "slow", "overshooting", "jittering")},
}
OF_THE_LAB: dict[str, Reading[None]] = {
    "n": Reading("how many points are fitted", lambda lab, _: lab.problem.n),
    "x": Reading("the column of x, or of the first feature", lambda lab, _: lab.problem.x[:, 0]),
    "y": Reading("the column of y", lambda lab, _: lab.problem.y),
    "data": Reading("the data set's name", lambda lab, _: lab.data.name),
    "unique": Reading("whether just one line is best", lambda lab, _: not lab.problem.best.caveat),
    "attained": Reading("whether the loss has a lowest point at all", lambda lab, _: lab.problem.best.attained),
    "outlier": Reading("whether the outlier is in", lambda lab, _: lab.data.outlier),
    "point.x": Reading("the picked point's x", lambda lab, _: lab.data.x[lab.picked, lab.feature]),
    "point.y": Reading("its y", lambda lab, _: lab.data.y[lab.picked]),
    "point.predicted": Reading("its ŷ", lambda lab, _: lab.problem.predict(lab.theta, lab.data.x[[lab.picked]])[0]),
    "point.residual": Reading("its y − ŷ", lambda lab, _: Formula("point.y - point.predicted").value(Readings(lab))),
    "moves": Reading("changes made to the line, the points or the model in this step", lambda lab, _: lab.moves),
    "view": Reading("the name of the view in front", lambda lab, _: lab.views[0]),
    "log": Reading("whether the loss curve has a log scale", lambda lab, _: lab.shows("log")),
    "loss_name": Reading("the loss's name", lambda lab, _: lab.settings.loss),
    "loss_at": Reading(
        "`loss_at(w, b)`: the loss of any line", lambda lab, _: lambda *t: lab.objective.value(np.array(t, dtype=float))
    ),
    "penalty": Reading(
        "what the miss costs", lambda lab, _: LOSSES[lab.settings.loss].penalty(np.array([lab.settings.miss]))[0]
    ),
    "limit": Reading(
        "the largest stable learning rate", lambda lab, _: stable_rate(lab.objective, lab.settings.method)
    ),
    "w_after": Reading("`w_after(steps, rate)`: w after plain steps", lambda lab, _: partial(_ahead, lab, 0, False)),
    "b_after": Reading("the same for b; the rate is optional", lambda lab, _: partial(_ahead, lab, -1, False)),
    "hasty.w_after": Reading("w, if each new w is used to update b", lambda lab, _: partial(_ahead, lab, 0, True)),
    "hasty.b_after": Reading("b, with the same mistake", lambda lab, _: partial(_ahead, lab, -1, True)),
    "tried": Reading("lines tried by the last grid search", lambda lab, _: 0 if lab.tried is None else len(lab.tried)),
    "race.done": Reading("whether the timing race has finished", lambda lab, _: bool(lab.race and lab.race.done)),
    "race.small": Reading(
        "descent's time over the formula's, on the smallest problem",
        lambda lab, _: _timing(lab, 0).descent / _timing(lab, 0).formula,
    ),
    "race.wide": Reading(
        "the same on the one with most features", lambda lab, _: _timing(lab, -1).descent / _timing(lab, -1).formula
    ),
    **{
        name: _setting(name, f"the {name} setting")
        for name in (
            *("rate", "optimiser", "scaling", "batch", "degree", "ratio", "test", "intercept"),
            *("pick", "guide", "threshold", "miss", "turn", "tilt", "zoom", "grid"),
        )
    },
}
LINES: dict[str, Callable[[Lab], Array]] = {
    "": lambda lab: lab.theta,
    "best.": lambda lab: lab.problem.best.theta,
    "start.": lambda lab: lab.start.theta,
    "flat.": lambda lab: lab.problem.flat,
    "other.": _other,
    "own.": lambda lab: lab.theta if lab.before_fit is None else lab.before_fit,
    "next.": lambda lab: lab.theta - lab.settings.rate * lab.objective.gradient(lab.theta),
}


def _table() -> dict[str, tuple[Reading[Any], Callable[[Lab], Any]]]:
    def rival_line(lab: Lab, index: int) -> Array:
        return run.now.theta if (run := _rival(lab, index)) else lab.theta

    def weight(index: int) -> Reading[Array]:
        return Reading("", lambda lab, theta: theta[: lab.weight_count][index])

    def feature(index: int) -> Reading[None]:
        return Reading("", lambda lab, _: lab.problem.x[:, index])

    lines = LINES | {f"rival{k + 1}.": partial(rival_line, index=k) for k in range(3)}
    runs: dict[str, Callable[[Lab], Any]] = {"": lambda lab: lab.runs and lab.runs.own}
    runs |= {f"rival{k + 1}.": partial(_rival, index=k) for k in range(3)}
    groups: list[tuple[Mapping[str, Reading[Any]], Mapping[str, Callable[[Lab], Any]]]] = [
        (OF_A_LINE | {f"w{k + 1}": weight(k) for k in range(9)}, lines),
        (OF_A_RUN, runs),
        (OF_THE_LAB | {f"x{k + 1}": feature(k) for k in range(9)}, {"": lambda _: None}),
    ]
    return {
        prefix + name: (reading, subject)
        for readings, subjects in groups
        for prefix, subject in subjects.items()
        for name, reading in readings.items()
    }


READINGS = _table()


class Readings(Mapping[str, Any]):
    """The live value of every name. A lesson's givens come first; one that is a formula is worked out on each use."""

    def __init__(self, lab: Lab, givens: Mapping[str, Any] | None = None) -> None:
        self._lab = lab
        self._givens = givens or {}

    def __getitem__(self, name: str) -> Any:
        if name in self._givens:
            given = self._givens[name]
            return given.value(self) if isinstance(given, Formula) else given
        reading, subject = READINGS[name]
        with np.errstate(all="ignore"):
            value = reading.take(self._lab, subject(self._lab))
        return float(value) if isinstance(value, int | np.integer) and not isinstance(value, bool) else value

    def __contains__(self, name: object) -> bool:
        return name in self._givens or name in READINGS

    def __iter__(self) -> Iterator[str]:
        return iter({**self._givens, **READINGS})

    def __len__(self) -> int:
        return len({**self._givens, **READINGS})
