"""What a view is, and the few things that several views draw alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tui_tutor.lab.dials import all_dials, grip
from tui_tutor.lab.rounding import tidy
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Plot
from tui_tutor.regression import LOSSES, Array, Descent

TRAIL = 48  # positions drawn of a long descent


class Pointer(NamedTuple):
    """Where the mouse is, in the plot's units, and the size of a cell there."""

    x: float
    y: float
    cell: tuple[float, float]


Drag = Callable[[Pointer], list[str]]  # the commands for each place that the pointer reaches


@dataclass(frozen=True)
class View:
    about: str
    draw: Callable[[Lab], list[Plot]]
    describe: Callable[[Lab], str]
    grab: Callable[[Lab, Pointer], Drag | None] = lambda lab, press: None
    dials: tuple[str, ...] = ()  # that do nothing except in this view


class Racer(NamedTuple):
    label: str
    ink: Ink
    glyph: str
    descent: Descent

    def trail(self) -> tuple[Array, Array, Array]:
        """Steps, lines and losses: each of the first positions, then ever fewer."""
        trail = self.descent.trail
        if len(trail) > TRAIL:
            spread = np.union1d(np.geomspace(1, len(trail), TRAIL // 2) - 1, np.linspace(0, len(trail) - 1, TRAIL // 2))
            trail = [trail[index] for index in np.unique(spread.round().astype(int))]
        steps, thetas, losses = zip(*((each.step, each.theta, each.value) for each in trail), strict=True)
        return np.array(steps, dtype=float), np.array(thetas), np.array(losses)


def racers(lab: Lab) -> Iterator[Racer]:
    """The descents under way, the learner's last. A rival is told apart by its digit as well as its ink."""
    if lab.runs:
        inks = (Ink.OTHER, Ink.LINE, Ink.MISS)
        for index, (label, descent) in enumerate(lab.runs.rivals.items()):
            yield Racer(label, inks[index], str(index + 1), descent)
        yield Racer("yours" if lab.runs.rivals else "descent", Ink.DESCENT, "◉", lab.runs.own)


def line_ink(lab: Lab) -> Ink:
    return Ink.DESCENT if lab.runs else Ink.BEST if at_best(lab) else Ink.LINE


def at_best(lab: Lab) -> bool:
    """Whether the line was put at the best by the formula, not by hand."""
    return bool(lab.scene.follow or lab.before_fit is not None) and np.array_equal(lab.theta, lab.problem.best.theta)


def in_view(lab: Lab, extra: str) -> bool:
    """Whether the scene shows it, or the arrows are moving it."""
    return lab.shows(extra) or any(extra in (dial.name, dial.control) for dial in grip(lab).values())


def shows_best(lab: Lab) -> bool:
    return not lab.on_curve and (lab.shows("best") or lab.runs is not None) and lab.problem.best.attained


def shape(lab: Lab) -> str:
    return "curve" if lab.settings.degree > 1 or lab.settings.classifies else "line"


def best_label(lab: Lab) -> str:
    best = lab.problem.best
    return "none is best" if not best.attained else "best (not unique)" if best.caveat else "best"


def loss_label(lab: Lab) -> str:
    return "height" if lab.on_curve else LOSSES[lab.settings.loss].label


def weight_name(lab: Lab) -> str:
    return "w" if lab.weight_count == 1 else f"w{lab.shown_weight + 1}"


def rounded(lab: Lab, dial: str, value: float) -> float:
    """A value under the pointer, without a long tail of digits."""
    size = all_dials(lab)[dial].nudge_size(lab) / 10
    return tidy(round(value / size) * size) if abs(value / size) < 1e13 else value


def set_to(lab: Lab, dial: str, value: float) -> str:
    return f"{dial} = {rounded(lab, dial, value)}"
