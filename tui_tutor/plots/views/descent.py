"""The loss curve: loss after each step of descent."""

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.lab import extents
from tui_tutor.lab.rounding import next_rung
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Path, Plot, Points
from tui_tutor.plots.views.base import View, loss_label, racers
from tui_tutor.regression import Array
from tui_tutor.text import counted, number


def draw(lab: Lab) -> list[Plot]:
    trails = [(racer, *racer.trail()) for racer in racers(lab)]
    best = [] if lab.on_curve else [lab.problem.best.value]
    losses = np.clip(np.concatenate([[lab.loss], *(losses for *_, losses in trails)]), -1e300, 1e300)
    top = next_rung(max(float(losses.max()), 1e-12), 1)
    log = lab.shows("log")

    def height(values: ArrayLike) -> Array:
        return np.log10(np.maximum(values, top * 1e-12)) if log else np.asarray(values, dtype=float)

    bottom = min([*best, float(losses.min())]) if log else min(0.0, float(losses.min()))
    steps = 10 * 2 ** max(int(np.ceil(np.log2(max(lab.runs.steps if lab.runs else 1, 1) / 10))), 0)
    span = extents.padded(*height([bottom, top]).tolist(), margin=0.03)
    plot = Plot(loss_label(lab) + ", log scale" * log, "steps", (0, steps), span, log_y=log, counts=True)
    if best:
        plot.add(Path(Ink.BEST, plot.x, height(best * 2), dashed=True), "best")
    for racer, taken, _, values in trails:
        plot.add(Path(racer.ink, taken, height(values)))
    for racer, taken, _, values in trails:
        plot.add(Points(racer.ink, taken[-1:], height(values[-1:]), racer.glyph), racer.label * (len(trails) > 1))
    if not trails:
        plot.add_ball(Ink.LINE, 0, float(height(losses)[0]), "start")
    return [plot]


def describe(lab: Lab) -> str:
    words = []
    for racer in racers(lab):
        trail = racer.descent.trail
        recent = ", ".join(number(position.value) for position in trail[-4:])
        words.append(
            f"{racer.label}: {loss_label(lab)} began at {number(trail[0].value)}, and after "
            f"{counted(trail[-1].step, 'step')} its latest values are {recent} ({racer.descent.state})."
        )
    return "Loss curve. " + (" ".join(words) or "No steps have been taken yet.")


VIEW = View("the loss after each step of descent", draw, describe)
