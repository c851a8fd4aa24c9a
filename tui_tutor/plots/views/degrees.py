"""Training and test error against a polynomial's degree."""

from functools import lru_cache

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab import extents
from tui_tutor.lab.data import Data
from tui_tutor.lab.dials import MAX_DEGREE
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.marks import HELD_BACK, POINT, Path, Plot, Points
from tui_tutor.plots.views.base import View
from tui_tutor.regression import Array, Problem
from tui_tutor.text import number

DEGREES = np.arange(1.0, MAX_DEGREE + 1)
MOST_ROWS = 5000
SERIES = (("train", Ink.LINE, POINT), ("test", Ink.OTHER, HELD_BACK))


def draw(lab: Lab) -> list[Plot]:
    errors = _errors(lab.data, lab.settings.test)
    typical = float(errors[0, 0]) or 1.0
    heights = np.log10(np.clip(errors, typical * 1e-3, typical * 1e2))
    span = extents.padded(float(heights.min()), float(heights.max()))
    title = "MSE, log scale" if len(lab.data) <= MOST_ROWS else f"MSE of {MOST_ROWS:,} rows"
    plot = Plot(title, "degree", (0.5, MAX_DEGREE + 0.5), span, log_y=True, counts=True)
    plot.add(Path(Ink.FAINT, [lab.settings.degree] * 2, plot.y, dashed=True))
    for (name, ink, glyph), row in zip(SERIES, heights, strict=False):
        plot.add(Path(ink, DEGREES, row))
        plot.add(Points(ink, DEGREES, row, glyph), name)
    return [plot]


def describe(lab: Lab) -> str:
    rows = zip(SERIES, _errors(lab.data, lab.settings.test), strict=False)
    lists = (f"{name}: {', '.join(number(error, 3) for error in row)}." for (name, *_), row in rows)
    return f"MSE for degrees 1 to {MAX_DEGREE}. {' '.join(lists)}"


@lru_cache(maxsize=4)
def _errors(data: Data, share: float) -> Array:
    if len(data.x_names) > 1:
        raise TutorError("Polynomials need a single feature.")
    train, test = data.sample(MOST_ROWS).split(share)
    fits = [Problem(train.x, train.y, degree=int(degree)) for degree in DEGREES]
    with np.errstate(all="ignore"):
        parts = [train, test] if test else [train]
        errors = [[np.mean((part.y - fit.predict(fit.best.theta, part.x)) ** 2) for fit in fits] for part in parts]
    return np.array(np.nan_to_num(errors), dtype=float).clip(0, 1e300)


VIEW = View("training and test error against a polynomial's degree", draw, describe)
