"""The numbers that arrows nudge and that can be typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab import extents
from tui_tutor.lab.rounding import next_multiple, next_rung, round_size, tidy
from tui_tutor.lab.state import Lab

ACROSS, UP = "across", "up"
MAX_DEGREE = 12


@dataclass(frozen=True, eq=False)
class Dial:
    name: str
    label: str
    axis: str | None  # the arrows that move it
    read: Callable[[Lab], float]
    write: Callable[[Lab, float], None]
    size: Callable[[Lab], float] | None  # of a nudge; without one, it climbs by ratios
    group: str = ""  # dials of one group share the arrows
    control: str = ""  # a name that turns it on, besides its own
    whole: bool = False

    def nudged(self, lab: Lab, direction: int) -> float:
        value = self.read(lab)
        if self.size:
            return next_multiple(value, self.nudge_size(lab), direction)
        if lab.settings.coarseness < 0:
            return next_multiple(value, round_size(value * 10.0**lab.settings.coarseness / 2), direction)
        return next_rung(value, direction)

    def nudge_size(self, lab: Lab) -> float:
        usual = (lab.scene.nudge or {}).get(self.name) or (self.size(lab) if self.size else 1.0)
        return usual if self.whole else tidy(usual * 10.0**lab.settings.coarseness)


def _weight_dial(index: int, name: str, label: str) -> Dial:
    def write(lab: Lab, value: float) -> None:
        theta = lab.theta.copy()
        if not lab.on_curve and (pivot := extents.pivot(lab, index)):
            theta[-1] = float(theta[-1]) - (value - float(theta[index])) * pivot
        theta[index] = value
        lab.adjust(weight=index)
        lab.move(theta)

    def size(lab: Lab) -> float:
        if lab.on_curve:
            return round_size(np.ptp(extents.w_span(lab)) / 40 / lab.settings.zoom)
        return round_size(extents.rise(lab) / extents.reach(lab, index) / 30)

    return Dial(name, label, ACROSS, lambda lab: float(lab.theta[index]), write, size, "line", "w")


def _point_dial(name: str, axis: str) -> Dial:
    def read(lab: Lab) -> float:
        return float(lab.data.x[lab.picked, lab.feature] if axis == ACROSS else lab.data.y[lab.picked])

    def write(lab: Lab, value: float) -> None:
        x, y = lab.data.x[lab.picked].copy(), lab.data.y[lab.picked]
        if axis == ACROSS:
            x[lab.feature] = value
        else:
            y = float(value > 0.5) if lab.settings.classifies else value
        lab.refit(lab.data.with_row_at(lab.picked, x, y))

    def size(lab: Lab) -> float:
        if axis == UP and lab.settings.classifies:
            return 1.0
        return round_size(np.ptp(extents.x_span(lab) if axis == ACROSS else extents.y_span(lab)) / 25)

    return Dial(name, "move point", axis, read, write, size, "point", "point")


def _setting(
    name: str,
    label: str,
    axis: str | None,
    limits: tuple[float, float],
    size: float | None,
    change: Callable[..., None] = Lab.adjust,
    group: str = "",
) -> Dial:
    whole = isinstance(size, int)

    def write(lab: Lab, value: float) -> None:
        if not limits[0] <= value <= limits[1]:
            raise TutorError(f"The {label} stays between {limits[0]:g} and {limits[1]:g}.")
        change(lab, **{name: round(value) if whole else value})

    sized = None if size is None else lambda _: size
    return Dial(name, label, axis, lambda lab: getattr(lab.settings, name), write, sized, group or name, whole=whole)


_INTERCEPT = Dial(
    "b",
    "intercept",
    UP,
    lambda lab: float(lab.theta[-1]),
    lambda lab, value: lab.move(np.append(lab.theta[:-1], value)),
    lambda lab: round_size(extents.rise(lab) / 30),
    "line",
)
_GUIDE = Dial(
    "guide",
    "guide",
    ACROSS,
    lambda lab: lab.settings.guide,
    lambda lab, value: lab.adjust(guide=float(np.clip(value, *extents.x_span(lab)))),
    lambda lab: round_size(np.ptp(extents.x_span(lab)) / 40),
    "guide",
)
_ANYWHERE = [
    _setting("rate", "learning rate", None, (1e-300, 1e12), None, Lab.steer),
    _setting("zoom", "zoom", UP, (1, 1e6), None),
]
_ON_DATA = [
    _GUIDE,
    _setting("threshold", "threshold", UP, (0.01, 0.99), 0.05, group="guide"),
    _point_dial("point.x", ACROSS),
    _point_dial("point.y", UP),
    _setting("turn", "turn", ACROSS, (-1e9, 1e9), 10.0, group="camera"),
    _setting("tilt", "tilt", UP, (0, 90), 10.0, group="camera"),
    _setting("miss", "miss", ACROSS, (-6, 6), 0.5),
    _setting("degree", "degree", UP, (1, MAX_DEGREE), 1, Lab.refit),
    _setting("ratio", "variance ratio", UP, (1e-6, 1e6), None, Lab.refit),
    _setting("grid", "grid size", UP, (2, 60), 1),
    _setting("batch", "batch size", UP, (1, 1000), 1, Lab.steer),
]
DIAL_CONTROLS = ["w", *(f"w{k}" for k in range(1, 10)), "b", "point", *(dial.name for dial in _ANYWHERE + _ON_DATA)]


def all_dials(lab: Lab) -> dict[str, Dial]:
    return _all(lab.weight_count, lab.has_intercept, lab.on_curve)


def open_dials(lab: Lab) -> tuple[Dial, ...]:
    """The dials that the scene lets the learner turn, in the order of its controls."""
    return _open(lab.weight_count, lab.has_intercept, lab.on_curve, tuple(lab.controls))


def grips(lab: Lab) -> list[dict[str, Dial]]:
    """The ways in which the arrows can be assigned, each by axis. Dials that lack a partner pair up."""
    return _grips(open_dials(lab))


def grip(lab: Lab) -> dict[str, Dial]:
    choices = grips(lab)
    held = (dials for dials in choices if lead(dials) == lab.settings.grip)
    return next(held, choices[0] if choices else {})


def next_grip(lab: Lab) -> dict[str, Dial]:
    choices = grips(lab)
    return choices[(choices.index(grip(lab)) + 1) % len(choices)]


def lead(dials: dict[str, Dial]) -> str:
    """The name that a grip goes by."""
    return next(iter(dials.values())).name


@lru_cache
def _all(weights: int, intercept: bool, on_curve: bool) -> dict[str, Dial]:
    if weights == 1:
        line = [_weight_dial(0, "w", "move ball" if on_curve else "slope")]
    else:
        line = [_weight_dial(index, f"w{index + 1}", f"w{index + 1}") for index in range(weights)]
    return {dial.name: dial for dial in [*line, *[_INTERCEPT] * intercept, *_ON_DATA * (not on_curve), *_ANYWHERE]}


@lru_cache
def _open(weights: int, intercept: bool, on_curve: bool, controls: tuple[str, ...]) -> tuple[Dial, ...]:
    dials = _all(weights, intercept, on_curve).values()
    return tuple(dict.fromkeys(dial for name in controls for dial in dials if name in (dial.name, dial.control)))


@lru_cache
def _grips(offered: tuple[Dial, ...]) -> list[dict[str, Dial]]:
    dials = [dial for dial in offered if dial.axis]

    def partner(dial: Dial) -> list[Dial]:
        crossing = [other for other in dials if other.axis != dial.axis]
        return [other for other in crossing if other.group == dial.group][:1]

    alone = [dial for dial in dials if not partner(dial)]
    found: list[dict[str, Dial]] = []
    for dial in dials:
        others = partner(dial) or [other for other in alone if other.axis != dial.axis][:1]
        if (grip := {str(each.axis): each for each in (dial, *others)}) not in found:
            found.append(grip)
    return found
