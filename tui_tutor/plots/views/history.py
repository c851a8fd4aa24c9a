"""The loss after each move by hand."""

import numpy as np

from tui_tutor.lab.rounding import next_rung
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Path, Plot
from tui_tutor.plots.views.base import View, loss_label
from tui_tutor.text import number

WINDOW = 40  # moves shown; the plot turns its page by half of this, so that it rarely has to be redrawn


def draw(lab: Lab) -> list[Plot]:
    last = max(lab.moves, len(lab.history) - 1)
    first = max((last - 1) // (WINDOW // 2) - 1, 0) * (WINDOW // 2)
    losses = np.array(lab.history)[-(last - first + 1) :]
    top = next_rung(float(np.clip(losses.max(), 1e-12, 1e300)), 1)
    plot = Plot(f"{loss_label(lab)} as you go", "moves", (first, first + WINDOW), (0, top), counts=True)
    plot.add(Path(Ink.BEST, plot.x, [lab.problem.best.value] * 2, dashed=True), "best")
    plot.add(Path(Ink.LINE, np.arange(last - len(losses), last) + 1.0, losses))
    plot.add_ball(Ink.LINE, last, float(losses[-1]))
    return [plot]


def describe(lab: Lab) -> str:
    recent = ", ".join(map(number, [*lab.history][-5:]))
    return f"{loss_label(lab)} over your last moves: {recent}. The best possible is {number(lab.problem.best.value)}."


VIEW = View("the loss after each move by hand", draw, describe)
