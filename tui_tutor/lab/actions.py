"""Everything that can be done to the lab besides turning a dial. Footer, help and plain mode derive from this table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab import extents
from tui_tutor.lab.dials import grip, grips, lead, next_grip
from tui_tutor.lab.plane import Plane
from tui_tutor.lab.race import Race
from tui_tutor.lab.rounding import round_size, tidy
from tui_tutor.lab.state import Lab
from tui_tutor.regression import LOSSES, OPTIMISERS, SCALINGS, grid_points, safe_rate

PATIENCE = 5000  # steps before a run pauses by itself
AT_ONCE = 1_000_000  # rows that steps may read between two frames
MAX_COUNT = 100_000
TEST_SHARE = 0.3


@dataclass(frozen=True)
class Action:
    key: str
    label: str
    about: str
    apply: Callable[[Lab, str], None]  # given what was typed after the action's name
    control: str = ""  # what turns it on in a scene; with none it is always on


def count(text: str, most: int = MAX_COUNT) -> int:
    if text and not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
        raise TutorError(f"'{text}' is not a whole number from 1 to {most:,}.")
    return int(text or 1)


def _run(lab: Lab, steps: str) -> None:
    if lab.busy:
        lab.pause()
    else:
        lab.descent().run(count(steps) if steps else lab.scene.patience or PATIENCE, _rows_a_step(lab))


def _step(lab: Lab, steps: str) -> None:
    lab.pause()
    if lab.runs and lab.runs.finished:
        raise TutorError(f"This descent has {lab.runs.own.state}. Undo a step, or reset, to go again.")
    if count(steps) > 1 and count(steps) * _rows_a_step(lab) > AT_ONCE:
        _run(lab, steps)  # which can be watched, and stopped
    else:
        lab.descent().step(count(steps))


def _rows_a_step(lab: Lab) -> int:
    return 1 if lab.on_curve or lab.settings.loss == "squared" else lab.problem.n


def _fit(lab: Lab, _: str) -> None:
    own = lab.theta
    lab.move(lab.problem.best.theta)
    lab.before_fit = own


def _search(lab: Lab, _: str) -> None:
    plane = Plane.of(lab)
    lines = plane.thetas(grid_points(plane.across, plane.up, lab.settings.grid))
    lab.move(lines[np.argmin(lab.problem.values(lines))])
    lab.tried = lines


def _race(lab: Lab, _: str) -> None:
    if lab.busy:
        lab.pause()
    else:
        lab.race = Race()


def _pick(lab: Lab, row: str) -> None:
    if not row:
        order = np.argsort(lab.data.x[:, lab.feature], kind="stable")
        row = str(np.roll(order, -1)[order == lab.picked][0] + 1)
    lab.adjust(pick=count(row, len(lab.data)))
    _hold_point(lab)


def _add(lab: Lab, place: str) -> None:
    x, y = lab.data.centre.copy(), float(np.mean(extents.y_span(lab)))
    if place:
        try:
            x[lab.feature], y = np.asarray_chkfinite([float(part) for part in place.split()])
        except ValueError:
            raise TutorError("Give the new point's x and y, as in: add 3 60") from None
    else:
        size = round_size(np.ptp(extents.y_span(lab)) / 25)
        y = tidy(round(y / size) * size)
    row = len(lab.data) - lab.data.outlier
    lab.refit(lab.data.with_row(row, x, float(y > 0.5) if lab.settings.classifies else y), pick=row + 1)
    _hold_point(lab)


def _hold_point(lab: Lab) -> None:
    for dials in grips(lab):
        if any(dial.group == "point" for dial in dials.values()):
            lab.adjust(grip=lead(dials))


def _outlier(lab: Lab, _: str) -> None:
    data = lab.data
    if data.outlier:
        lab.refit(data.without_row(len(data) - 1))
        return
    (left, right), (low, high) = data.x_spans[lab.feature], data.y_span
    usual = (right - (right - left) / 8, 0.0 if data.two_valued else low - (high - low) / 2)
    x = data.centre.copy()
    x[lab.feature], y = lab.scene.outlier or usual
    lab.refit(replace(data.with_row(len(data), x, y), outlier=True), pick=len(data) + 1)


def _next(options: Sequence[str], now: str, asked: str) -> str:
    if not asked:
        return options[(options.index(now) + 1) % len(options)] if now in options else options[0]
    if asked not in options:
        raise TutorError(f"'{asked}' is not on offer here.{near_match(asked, options)}")
    return asked


def _loss(lab: Lab, name: str) -> None:
    """Without a name, the next loss that suits the data."""
    options, loss = lab.scene.losses or [*LOSSES], lab.settings.loss
    for _ in options[1:] if not name else ():
        with suppress(TutorError):
            return lab.refit(loss=(loss := _next(options, loss, "")))
    return lab.refit(loss=_next(options, loss, name))


def _view(lab: Lab, name: str) -> None:
    views = lab.scene.views or lab.views
    if len(views) == 1 and not name:
        raise TutorError("This step has only the one view.")
    lab.adjust(view=views.index(_next(views, lab.views[0], name)))


def _grip(lab: Lab, _: str) -> None:
    if len(grips(lab)) < 2:
        raise TutorError("The arrows have nothing else to move in this step.")
    lab.adjust(grip=lead(next_grip(lab)))
    for dial in grip(lab).values():
        if dial.control == "w" and dial.name[1:]:
            lab.adjust(weight=int(dial.name[1:]) - 1)


def _misses(lab: Lab, name: str) -> None:
    now = next((extra for extra in ("squares", "residuals") if lab.shows(extra)), "none")
    chosen = _next(("residuals", "squares", "none"), now, name)
    lab.adjust(show=(lab.settings.show | {chosen}) - ({"residuals", "squares"} - {chosen}) - {"none"})


def _resize(change: int) -> Callable[[Lab, str], None]:
    return lambda lab, _: lab.adjust(coarseness=max(-4, min(lab.settings.coarseness + change, 2)))


def _switch(setting: str, options: Sequence[str]) -> Callable[[Lab, str], None]:
    return lambda lab, name: lab.steer(**{setting: _next(options, getattr(lab.settings, setting), name)})


def _toggle(extra: str) -> Callable[[Lab, str], None]:
    return lambda lab, _: lab.adjust(show=lab.settings.show ^ {extra})


def _data(lab: Lab, name: str) -> None:
    lab.refit(lab.sets[_next(lab.scene.sets or [lab.data.name], lab.data.name, name)])


def _rivals(lab: Lab, _: str) -> None:
    others = [name for name in OPTIMISERS if name != lab.settings.optimiser]
    methods = [replace(lab.settings.method, optimiser=name) for name in ([] if lab.rivals else others[:3])]
    lab.rivals = {
        OPTIMISERS[method.optimiser].label: {"optimiser": method.optimiser, "rate": safe_rate(lab.objective, method)}
        for method in methods
    }
    lab.runs = None


def _split(lab: Lab, _: str) -> None:
    lab.refit(test=0.0 if lab.settings.test else lab.scene.test or TEST_SHARE)


def _origin(lab: Lab, _: str) -> None:
    lab.refit(intercept=not lab.settings.intercept)


ACTIONS = {
    "run": Action("space", "run", "run or pause descent", _run, "descent"),
    "step": Action("s", "step", "take one step of descent", _step, "descent"),
    "fit": Action("a", "auto-fit", "jump to the best line and compare it with yours", _fit, "fit"),
    "search": Action("f", "search grid", "try every line on a grid and keep the best", _search, "search"),
    "race": Action("i", "time them", "time the formula against descent, or cancel", _race, "race"),
    "loss": Action("l", "loss", "switch the loss", _loss, "loss"),
    "outlier": Action("o", "outlier", "add or remove an outlier", _outlier, "outlier"),
    "scaling": Action(
        "c", "scaling", "switch between raw, centred and standardised x", _switch("scaling", SCALINGS), "scaling"
    ),
    "optimiser": Action("k", "method", "switch the kind of descent", _switch("optimiser", [*OPTIMISERS]), "optimiser"),
    "rivals": Action("*", "rivals", "race the other kinds of descent, each at a safe rate", _rivals, "rivals"),
    "data": Action("j", "next data", "switch to the next data set", _data, "data"),
    "pick": Action("p", "next point", "pick the next point", _pick, "point"),
    "add": Action("+", "add point", "add a point", _add, "add"),
    "delete": Action(
        "d", "delete", "delete the picked point", lambda lab, _: lab.refit(lab.data.without_row(lab.picked)), "delete"
    ),
    "split": Action("/", "test split", "hold back test points, or put them back", _split, "split"),
    "origin": Action("z", "intercept on/off", "pin the line to the origin, or free it", _origin, "origin"),
    "misses": Action("x", "misses", "draw misses as stalks, as squares or not at all", _misses, "misses"),
    "log": Action("y", "log scale", "switch the loss curve to a log scale and back", _toggle("log"), "log"),
    "grip": Action("tab", "arrows", "change what the arrows move", _grip),
    "view": Action("v", "view", "bring the next view to the front", _view),
    "finer": Action("[", "finer", "make nudges ten times finer", _resize(-1)),
    "coarser": Action("]", "coarser", "make nudges ten times coarser", _resize(1)),
    "undo": Action("u", "undo", "undo a move, or rewind descent one step", lambda lab, n: lab.undo(count(n))),
    "reset": Action("r", "reset", "put the line and the points back", lambda lab, _: lab.reset()),
}
