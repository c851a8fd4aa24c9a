"""Points with two features, the plane through them, and the misses, in 3D."""

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab import extents
from tui_tutor.lab.state import Lab
from tui_tutor.plots import camera
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Plot
from tui_tutor.plots.views.base import View, line_ink
from tui_tutor.plots.views.fit_words import trend
from tui_tutor.regression import Array
from tui_tutor.text import number

MOST_POINTS, MOST_MISSES = 200, 30


def draw(lab: Lab) -> list[Plot]:
    pair, data = _pair(lab), lab.fitting.train.sample(MOST_POINTS)
    spans = extents.x_span(lab, pair[0]), extents.x_span(lab, pair[1]), extents.y_span(lab)
    eye = camera.Camera(spans, lab.settings.turn, lab.settings.tilt)
    plot = eye.stage(data.y_name, (data.x_names[pair[0]], data.x_names[pair[1]]))
    if not lab.shows("no-line"):
        plot.add(eye.path(line_ink(lab), _mesh(lab, eye)), "plane")
        if lab.shows("residuals") or lab.shows("squares"):
            some = data.sample(MOST_MISSES)
            ends = np.column_stack([some.y, lab.problem.predict(lab.theta, some.x)])
            plot.add(eye.path(Ink.MISS, eye.cube(some.x[:, None, pair], ends)), "misses")
    points = eye.cube(data.x[:, pair], data.y)
    far = eye.see(points)[2] > 0
    plot.add(eye.points(Ink.FAINT, points[far], "•"), "far")
    plot.add(eye.points(Ink.DATA, points[~far], "●"), "near")
    return [plot]


def describe(lab: Lab) -> str:
    data = lab.fitting.train.sample(2000)
    words = [f"Points in 3D, with {data.y_name} as height, turned by {number(lab.settings.turn)} degrees."]
    pair, turn = _pair(lab), np.radians(lab.settings.turn)
    for index, facing in zip(pair, (np.cos(turn), np.sin(turn)), strict=True):
        if abs(facing) > 0.3 or lab.settings.tilt >= 15:  # otherwise this axis points at the eye
            words.append(f"Against {data.x_names[index]}: {trend(data.x[:, index], data.y)}")
            if not lab.shows("no-line"):
                words.append(f"The plane changes by {number(lab.theta[index])} for each unit of it.")
    if lab.settings.tilt >= 60:
        words.append(
            f"From above, the second feature against the first: {trend(data.x[:, pair[0]], data.x[:, pair[1]])}"
        )
    return " ".join(words)


def _pair(lab: Lab) -> list[int]:
    if len(lab.data.x_names) < 2:
        raise TutorError("The 3D view needs two features.")
    return [0, max(lab.feature, 1)]


def _mesh(lab: Lab, eye: camera.Camera) -> Array:
    steps = 9 if lab.settings.classifies else 2
    across, along = np.meshgrid(np.linspace(0, 1, 3), np.linspace(0, 1, steps), indexing="ij")
    shares = np.concatenate([np.stack([across, along], axis=-1), np.stack([along, across], axis=-1)])
    low, high = np.array(eye.spans[:2]).T
    places = low + shares * (high - low)
    rows = np.tile(lab.data.centre, (places.size // 2, 1))
    rows[:, _pair(lab)] = places.reshape(-1, 2)
    return eye.cube(places, lab.problem.predict(lab.theta, rows).reshape(places.shape[:2]))


VIEW = View("two features, the plane and its misses, in 3D", draw, describe, camera.grab, ("turn", "tilt"))
