"""Several data sets side by side, each with its least-squares line."""

from functools import lru_cache

import numpy as np

from tui_tutor.lab import extents
from tui_tutor.lab.data import Data
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Path, Plot
from tui_tutor.plots.views.base import View
from tui_tutor.plots.views.fit import cloud
from tui_tutor.plots.views.fit_words import where_it_misses
from tui_tutor.regression import Problem
from tui_tutor.text import number


def draw(lab: Lab) -> list[Plot]:
    plots = []
    for data in _sets(lab):
        plot = Plot(
            "▸ " * (data.name == lab.data.name) + data.name,
            data.x_names[0],
            extents.x_span(lab, 0),
            extents.y_span(lab),
        )
        if not lab.shows("no-line"):
            problem = _fitted(data)
            plot.add(Path(Ink.BEST, plot.x, problem.predict(problem.best.theta, np.array(plot.x))))
        plot.add(cloud(data, 0))
        plots.append(plot)
    return plots


def describe(lab: Lab) -> str:
    words = []
    for data in _sets(lab):
        problem = _fitted(data)
        w, b = problem.best.theta
        words.append(f"{data.name}: the best line has w {number(w, 2)} and b {number(b, 2)}.")
        words.append(f"x takes {len(np.unique(data.x[:, 0]))} different values.")
        words.append(where_it_misses(data.x[:, 0], problem.residuals(problem.best.theta)))
    return " ".join(words)


def _sets(lab: Lab) -> list[Data]:
    return [lab.sets[name] for name in lab.scene.sets or ()] or [lab.data]


@lru_cache(maxsize=8)
def _fitted(data: Data) -> Problem:
    return Problem(data.x[:, 0], data.y)


VIEW = View("the scene's sets side by side, each with its best line", draw, describe)
