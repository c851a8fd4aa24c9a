"""How long the formula and descent took on this machine."""

import numpy as np

from tui_tutor.lab.race import MORE_FEATURES, MORE_ROWS
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import BALL, OPTIMUM, Label, Path, Plot, Points
from tui_tutor.plots.views.base import View
from tui_tutor.text import number


def draw(lab: Lab) -> list[Plot]:
    timings = lab.race.timings if lab.race else []
    slowest = max([1000.0, *(1000 * max(timing.formula, timing.descent) for timing in timings)])
    plots = []
    for growing, name, sizes in ((0, "rows", MORE_ROWS), (1, "features", MORE_FEATURES)):
        first, last = np.log10([sizes[0][growing], sizes[-1][growing]])
        plot = Plot(
            "milliseconds", name, (first - 0.2, last + 0.2), (-2.2, np.log10(slowest) + 0.2), log_x=True, log_y=True
        )
        done = [timing for timing in timings if (timing.rows, timing.features) in sizes]
        x = np.log10([getattr(timing, name) for timing in done])
        for method, ink, glyph in (("formula", Ink.BEST, OPTIMUM), ("descent", Ink.DESCENT, BALL)):
            y = np.log10([1000 * getattr(timing, method) for timing in done])
            plot.add(Path(ink, x, y))
            plot.add(Points(ink, x, y, glyph), method)
        if not done:
            plot.add(Label(Ink.FAINT, (first + last) / 2, 0.5, "not timed yet"))
        plots.append(plot)
    return plots


def describe(lab: Lab) -> str:
    lines = [
        f"{timing.rows:,} rows, {timing.features} features: formula {number(1000 * timing.formula, 2)}, "
        f"descent {number(1000 * timing.descent, 2)}."
        for timing in (lab.race.timings if lab.race else [])
    ]
    return "Time in milliseconds. " + (" ".join(lines) or "Nothing has been timed yet.")


VIEW = View("the measured time of the formula and of descent", draw, describe)
