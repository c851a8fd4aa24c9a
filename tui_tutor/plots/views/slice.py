"""Loss against one weight, or a curve given as an expression, with a ball on it."""

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.lab import extents
from tui_tutor.lab.data import Span
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import OPTIMUM, Path, Plot, Points
from tui_tutor.plots.views.base import Drag, Pointer, View, line_ink, loss_label, racers, set_to, weight_name
from tui_tutor.regression import Array
from tui_tutor.text import number


def draw(lab: Lab) -> list[Plot]:
    w, height, across = float(lab.theta[lab.shown_weight]), lab.loss, _window(lab)
    ws = np.linspace(*across, 241 if lab.on_curve else 41)
    heights = _heights(lab, lab.theta, ws)
    title = loss_label(lab) + ", b held still" * lab.has_intercept
    plot = Plot(title, weight_name(lab) if lab.on_curve else f"slope {weight_name(lab)}", across, _rise(lab, heights))
    plot.add(Path(Ink.FAINT, ws, heights))
    if lab.shows("tangent"):
        ends = np.array([-1, 1]) * (across[1] - across[0]) / 5
        with np.errstate(all="ignore"):
            plot.add(
                Path(Ink.MISS, w + ends, height + ends * lab.objective.gradient(lab.theta)[lab.shown_weight]), "tangent"
            )
    for racer in racers(lab):
        _, thetas, losses = racer.trail()
        plot.add(Path(racer.ink, thetas[:, lab.shown_weight], losses))
        plot.add(Points(racer.ink, thetas[:, lab.shown_weight], losses, "•"))
        plot.add(
            Points(racer.ink, thetas[-1:, lab.shown_weight], losses[-1:], racer.glyph), racer.label * bool(lab.rivals)
        )
    if lab.shows("best") and not lab.on_curve:
        best = lab.problem.best
        plot.add(Points(Ink.BEST, [best.theta[lab.shown_weight]], [best.value], OPTIMUM), "best")
    plot.add_ball(Ink.LINE if lab.on_curve and not lab.runs else line_ink(lab), w, height, "you")
    if "loss" in lab.computed:
        plot.add(Points(Ink.DESCENT, [w], lab.computed["loss"].ravel()[:1], OPTIMUM), "your code")
    return [plot]


def describe(lab: Lab) -> str:
    left, right = _window(lab)
    ws = np.linspace(left, right, 41)
    heights = _heights(lab, lab.theta, ws)
    rises = np.sign(np.diff(np.nan_to_num(heights).clip(-1e200, 1e200).round(12)))
    legs = [
        {1: "rises", -1: "falls", 0: "is level"}[int(s)] for i, s in enumerate(rises) if i == 0 or s != rises[i - 1]
    ]
    shape = ", then ".join(legs) if len(legs) < 6 else "is jagged all the way"
    return (
        f"{loss_label(lab)} against {weight_name(lab)}, from {number(left, 7)} to {number(right, 7)}: "
        f"the curve {shape}. The ball is at {number(lab.theta[lab.shown_weight])}, height {number(lab.loss)}, "
        f"where {_at_the_ball(lab)}."
    )


def _at_the_ball(lab: Lab) -> str:
    w, (left, right) = float(lab.theta[lab.shown_weight]), _window(lab)
    ws = w + np.array([-1, 0, 1]) * (right - left) * 1e-6
    with np.errstate(all="ignore"):
        before, after = np.diff(_heights(lab, lab.theta, ws)) / np.diff(ws)
        if abs(after - before) > 0.01 * np.ptp(_rise(lab, np.array([lab.loss]))) / (right - left):
            return "the curve has a sharp corner"
    slope = float(lab.objective.gradient(lab.theta)[lab.shown_weight])
    way = "is level" if slope == 0 else f"{'rises' if slope > 0 else 'falls'} to the right"
    return f"the {'tangent' if lab.shows('tangent') else 'curve'} {way}"


def grab(lab: Lab, _: Pointer) -> Drag:
    return lambda now: [set_to(lab, weight_name(lab), now.x)]


def _window(lab: Lab) -> Span:
    left, right = extents.w_span(lab)
    if lab.settings.zoom == 1:
        return left, right
    w, room = float(lab.theta[lab.shown_weight]), (right - left) / 2 / lab.settings.zoom
    return extents.padded(w - room, w + room, margin=0)


def _heights(lab: Lab, theta: Array, ws: ArrayLike) -> Array:
    thetas = np.tile(theta, (np.size(ws), 1))
    thetas[:, lab.shown_weight] = ws
    if not lab.on_curve and (pivot := extents.pivot(lab, lab.shown_weight)):
        with np.errstate(all="ignore"):
            thetas[:, -1] -= (thetas[:, lab.shown_weight] - theta[lab.shown_weight]) * pivot
    return lab.objective.values(thetas)


def _rise(lab: Lab, shown: Array) -> Span:
    """The whole curve's range, which holds still. Zooming shrinks it in step, unless the curve would not fit."""
    if lab.on_curve:
        whole = _heights(lab, lab.theta, np.linspace(*extents.w_span(lab), 241))
        low, high = extents.padded(*(lab.scene.y_range or _ends(whole)), margin=0.06)
    else:
        edges = _heights(lab, lab.problem.best.theta, np.array(extents.w_span(lab)))
        low, high = extents.padded(0, *_ends(np.append(edges, lab.objective.value(extents.anchor(lab)))), margin=0.04)
    if lab.settings.zoom == 1:
        return low, high
    room = (high - low) / 2 / lab.settings.zoom
    return extents.padded(*_ends(np.append(shown, [lab.loss - room, lab.loss + room])), margin=0.02)


def _ends(values: Array) -> Span:
    finite = values[np.isfinite(values)]
    return (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)


VIEW = View("loss against the slope, or the scene's curve, with a ball", draw, describe, grab, ("zoom",))
