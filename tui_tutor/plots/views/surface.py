"""The loss of every slope and intercept, as a bowl that can be turned."""

import numpy as np

from tui_tutor.lab import extents
from tui_tutor.lab.plane import Plane
from tui_tutor.lab.state import Lab
from tui_tutor.plots import camera
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.levels import RAYS, rings
from tui_tutor.plots.marks import BALL, OPTIMUM, Label, Plot
from tui_tutor.plots.views.base import View, line_ink, loss_label, racers, weight_name
from tui_tutor.regression import LOSSES
from tui_tutor.text import number

SIZES = (0.02, 0.15, 0.3, 0.5, 0.7, 0.85, 1.0)
HOOPS = [3, 6]  # which of those rings are drawn
RIBS = 8


def draw(lab: Lab) -> list[Plot]:
    plane = Plane.of(lab)
    places, losses = rings(plane, SIZES, rim=1.1 * lab.problem.value(extents.anchor(lab)))
    across, up = (extents.padded(float(side.min()), float(side.max()), margin=0) for side in places.T)
    heights = extents.padded(float(losses[0]), float(losses[-1]), margin=0)
    eye = camera.Camera((across, up, heights), lab.settings.turn, lab.settings.tilt)
    plot = eye.stage(loss_label(lab), (weight_name(lab), "b"))
    bowl = eye.cube(places, losses[:, None])
    ribs, hoops = bowl[:, : -1 : RAYS // RIBS].swapaxes(0, 1), bowl[HOOPS]
    far = eye.see(ribs[:, -1])[2] > 0
    plot.add(eye.path(Ink.FAINT, ribs[far], dashed=True), "far side")
    plot.add(eye.path(Ink.TEXT, ribs[~far]))
    plot.add(eye.path(Ink.TEXT, hoops))
    for racer in racers(lab):
        _, thetas, values = racer.trail()
        plot.add(eye.path(racer.ink, [eye.cube(plane.places(thetas), values)]))
    best = lab.problem.best
    plot.add(eye.points(Ink.BEST, eye.cube(plane.places(best.theta), best.value), OPTIMUM), "best")
    ball = eye.cube(plane.places(lab.theta), lab.loss)
    if np.abs(ball).max() <= 1.05:
        plot.add(eye.points(line_ink(lab), ball, BALL), "you")
    else:
        plot.add(Label(line_ink(lab), plot.x[1], plot.y[1], "you are above the rim ↑"))
    return [plot]


def describe(lab: Lab) -> str:
    sides = "smooth, curved sides" if LOSSES[lab.settings.loss].smooth else "flat faces that meet in sharp folds"
    floor = lab.problem.best.caveat or f"It has one lowest point, at height {number(lab.problem.best.value)}."
    return (
        f"{loss_label(lab)} as a height over slope and intercept: a bowl with {sides}, seen turned by "
        f"{number(lab.settings.turn)} degrees and from {number(lab.settings.tilt)} degrees above. "
        f"{floor} You are at height {number(lab.loss)}."
    )


VIEW = View("the loss as a 3D bowl", draw, describe, camera.grab, ("turn", "tilt"))
