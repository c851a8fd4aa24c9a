"""The points, the line, and the misses between them."""

from functools import lru_cache

import numpy as np

from tui_tutor.lab import extents
from tui_tutor.lab.data import Data
from tui_tutor.lab.readings import predictions_at
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import HELD_BACK, OPTIMUM, PICKED, POINT, Label, Path, Plot, Points, Squares
from tui_tutor.plots.views import fit_mouse, fit_words
from tui_tutor.plots.views.base import View, at_best, best_label, in_view, line_ink, racers, shape, shows_best
from tui_tutor.regression import LOSSES, Array
from tui_tutor.text import number

MOST_MISSES = 40  # more stalks than this hide each other


def draw(lab: Lab) -> list[Plot]:
    data = lab.data
    plot = Plot(data.y_name, data.x_names[lab.feature], extents.x_span(lab), extents.y_span(lab))
    losses = (lab.settings.loss, *(lab.scene.losses or ()))
    plot.true_angles = any(LOSSES[loss].noisy_x for loss in losses) and _alike(plot)
    _means(lab, plot)
    if not lab.shows("no-line"):
        _misses(lab, plot)
        _guides(lab, plot)
        _other_lines(lab, plot)
        _own_line(lab, plot)
    _points(lab, plot)
    return [plot]


def model_path(lab: Lab, plot: Plot, theta: Array, ink: Ink, dashed: bool = False) -> Path:
    spare = (plot.x[1] - plot.x[0]) * 4 * plot.true_angles
    x = np.linspace(plot.x[0] - spare, plot.x[1] + spare, 2 if shape(lab) == "line" else 80)
    return Path(ink, x, predictions_at(lab, theta, x), dashed)


@lru_cache(maxsize=16)
def cloud(data: Data, feature: int, ink: Ink = Ink.DATA, glyph: str = POINT) -> Points:
    return Points(ink, data.x[:, feature], data.y, glyph)


@lru_cache(maxsize=4)
def _with_misses(data: Data) -> Data:
    return data.sample(MOST_MISSES)


def _alike(plot: Plot) -> bool:
    return bool(0.25 < np.ptp(plot.x) / np.ptp(plot.y) < 4)


def _means(lab: Lab, plot: Plot) -> None:
    if lab.shows("centre"):
        plot.add(Path(Ink.FAINT, [lab.fitting.train.centre[lab.feature]] * 2, plot.y, dashed=True))
    if lab.shows("flat") or lab.shows("centre"):
        meaning = "mean x and mean y" if lab.shows("centre") else "mean"
        plot.add(model_path(lab, plot, lab.problem.flat, Ink.FAINT, dashed=True), meaning)


def _misses(lab: Lab, plot: Plot) -> None:
    if not (lab.shows("residuals") or lab.shows("squares")):
        return
    data = _with_misses(lab.fitting.train)
    x, y, predicted = data.x[:, lab.feature], data.y, lab.problem.predict(lab.theta, data.x)
    meaning = "misses" if len(data) == lab.problem.n else f"{len(data)} of the misses"
    if lab.shows("squares"):
        squares = Squares(Ink.MISS, x, y, predicted, rising=lab.theta[lab.shown_weight] >= 0)
        plot.add(squares, meaning.replace("misses", "squares"), "□")
        return
    foot = x
    if LOSSES[lab.settings.loss].noisy_x:  # the miss runs to the likeliest true point, not straight down
        with np.errstate(all="ignore"):
            slide = lab.theta[0] * (y - predicted) / (lab.settings.ratio + lab.theta[0] ** 2)
            foot, predicted = x + slide, predicted + lab.theta[0] * slide
    plot.add(Path.of_pieces(Ink.MISS, np.column_stack([x, foot]), np.column_stack([y, predicted])), meaning, "│")


def _guides(lab: Lab, plot: Plot) -> None:
    if in_view(lab, "threshold"):
        level = lab.settings.threshold
        plot.add(Path(Ink.OTHER, plot.x, [level, level], dashed=True), "threshold")
    if in_view(lab, "guide"):
        x = lab.settings.guide
        y = float(predictions_at(lab, lab.theta, x)[0])
        plot.add(Path(Ink.OTHER, [x, x, plot.x[0]], [plot.y[0], y, y]), "guide")
        plot.add(Label(Ink.OTHER, x, plot.y[0], f" {number(x).replace(',', '') if abs(x) < 1e4 else number(x)} "))
        plot.add(Label(Ink.OTHER, plot.x[0], y, f"{number(y)} "))
    if in_view(lab, "point") and not lab.shows("residuals"):
        x, y = lab.data.x[lab.picked], lab.data.y[lab.picked]
        plot.add(Path(Ink.MISS, [x[lab.feature]] * 2, [y, lab.problem.predict(lab.theta, x[None])[0]]))


def _other_lines(lab: Lab, plot: Plot) -> None:
    if lab.shows("ties") and len(ties := lab.problem.best.ties) > 1:
        x = np.linspace(*plot.x, 40)
        heights = np.array([predictions_at(lab, theta, x) for theta in ties])
        band = np.column_stack([heights.min(axis=0), heights.max(axis=0)])
        plot.add(Path.of_pieces(Ink.BEST, x[:, None], band), "band of best lines", "│││")
    if lab.other is not None and lab.scene.other:
        x = np.array(plot.x)
        plot.add(Path(Ink.OTHER, x, lab.other[0] * x + lab.other[1], dashed=True), lab.scene.other.label)
    for racer in [*racers(lab)][:-1]:
        plot.add(model_path(lab, plot, racer.descent.now.theta, racer.ink), racer.label)
    if at_best(lab):
        if lab.before_fit is not None and len(lab.before_fit) == len(lab.theta):
            plot.add(model_path(lab, plot, lab.before_fit, Ink.LINE, dashed=True), "yours")
    elif shows_best(lab):
        plot.add(model_path(lab, plot, lab.problem.best.theta, Ink.BEST, dashed=True), best_label(lab))


def _own_line(lab: Lab, plot: Plot) -> None:
    line = model_path(lab, plot, lab.theta, line_ink(lab))
    meaning = "descent" if lab.runs else best_label(lab) if at_best(lab) else f"your {shape(lab)}"
    plot.add(line, meaning if len(lab.data.x_names) == 1 else f"{meaning}, other features at their means")
    heights = np.asarray(line.y)
    if (above := bool(np.all(heights > plot.y[1]))) or np.all(heights < plot.y[0]):
        sign = f" the line is off the plot {'↑' if above else '↓'} "
        plot.add(Label(line.ink, float(np.mean(plot.x)), plot.y[above], sign))


def _points(lab: Lab, plot: Plot) -> None:
    fitting, feature = lab.fitting, lab.feature
    if lab.scene.other and lab.scene.other.data:
        plot.add(cloud(lab.sets[lab.scene.other.data], 0, Ink.OTHER, HELD_BACK))
    plot.add(cloud(fitting.train, feature), "training" if fitting.test else "")
    if fitting.test:
        plot.add(cloud(fitting.test, feature, Ink.OTHER, HELD_BACK), "test")
    if lab.runs and (rows := lab.runs.own.now.rows) is not None:
        plot.add(Points(Ink.DESCENT, fitting.train.x[rows, feature], fitting.train.y[rows], PICKED), "batch")
    elif in_view(lab, "point") or (fitting.data.outlier and lab.picked == len(fitting.data) - 1):
        x, y = fitting.data.x[lab.picked, feature], fitting.data.y[lab.picked]
        is_outlier = fitting.data.outlier and lab.picked == len(fitting.data) - 1
        plot.add(Points(Ink.KEY, [x], [y], PICKED), "outlier" if is_outlier else "picked")
    if (heights := lab.computed.get("predictions")) is not None and heights.shape == fitting.train.y.shape:
        plot.add(Points(Ink.DESCENT, fitting.train.x[:, feature], heights, OPTIMUM), "your code")


VIEW = View("the points and the line", draw, fit_words.describe, fit_mouse.grab, ("guide",))
