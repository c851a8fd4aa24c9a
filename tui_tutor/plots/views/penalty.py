"""What one miss costs under each loss."""

import numpy as np

from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Label, Path, Plot
from tui_tutor.plots.views.base import View
from tui_tutor.regression import LOSSES
from tui_tutor.text import number


def draw(lab: Lab) -> list[Plot]:
    reach, top = (0.995, 5.0) if lab.settings.classifies else (6.0, 36.0)
    plot = Plot("penalty", "miss", (-reach, reach), (-top / 30, top))
    misses = np.linspace(-reach, reach, 61)
    for name in _compared(lab):
        own = name == lab.settings.loss
        ink = Ink.LINE if own else Ink.OTHER
        plot.add(Path(ink, misses, LOSSES[name].penalty(misses), dashed=not own))
        labelled = reach * (-0.62 if name == "absolute" else -0.8)
        plot.add(Label(ink, labelled, _cost(name, labelled) + top / 9, name))
    plot.add_ball(Ink.LINE, lab.settings.miss, _cost(lab.settings.loss, lab.settings.miss), "your miss")
    return [plot]


def describe(lab: Lab) -> str:
    costs = (f"{number(_cost(name, lab.settings.miss))} under {name} loss" for name in reversed(_compared(lab)))
    return f"Penalty curves. A miss of {number(lab.settings.miss)} costs {' and '.join(costs)}."


def _compared(lab: Lab) -> list[str]:
    own = lab.settings.loss
    return ["absolute" if own == "squared" else "squared", own]


def _cost(loss: str, miss: float) -> float:
    return float(LOSSES[loss].penalty(np.array([miss]))[0])


VIEW = View("what one miss costs under each loss", draw, describe, dials=("miss",))
