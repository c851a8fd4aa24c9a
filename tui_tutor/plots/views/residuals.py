"""Each point's miss, with the line laid flat."""

import numpy as np

from tui_tutor.lab import extents
from tui_tutor.lab.rounding import next_rung
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import Path, Plot, Points
from tui_tutor.plots.views.base import View, line_ink
from tui_tutor.plots.views.fit_words import where_it_misses
from tui_tutor.regression import Array

MOST_POINTS = 2000


def draw(lab: Lab) -> list[Plot]:
    x, residuals = _residuals(lab)
    reach = next_rung(float(np.clip(np.nan_to_num(np.abs(residuals).max()), extents.rise(lab) / 1e3, 1e300)), 1)
    title = "residual y − ŷ" if len(x) == lab.problem.n else f"residuals of {len(x):,} rows"
    plot = Plot(title, lab.data.x_names[lab.feature], extents.x_span(lab), (-reach, reach))
    plot.add(Path(line_ink(lab), plot.x, [0, 0]), "no miss")
    plot.add(Points(Ink.MISS, x, residuals))
    return [plot]


def describe(lab: Lab) -> str:
    return f"Residuals, with the line laid flat at zero. {where_it_misses(*_residuals(lab))}"


def _residuals(lab: Lab) -> tuple[Array, Array]:
    data = lab.fitting.train.sample(MOST_POINTS)
    return data.x[:, lab.feature], data.y - lab.problem.predict(lab.theta, data.x)


VIEW = View("each residual against x", draw, describe)
