"""Deming regression, for when x is measured with error too."""

import math

import numpy as np

from ..arrays import quiet
from ..design import Design
from .fit import Fit


@quiet
def deming(design: Design, ratio: float) -> Fit:
    """The line through the means with w = (d + √(d² + 4·ratio·Sxy²)) / (2·Sxy), where d = Syy − ratio·Sxx.

    Sxx, Syy and Sxy are the mean squares and product of the deviations from the means (from zero if there is no b).
    """
    x, y = design.columns()[:, 0], design.target()
    sxx, syy, sxy = (float(total) / design.n for total in (x @ x, y @ y, x @ y))
    # The same ratio in the design's units, as two shares of 1 so that neither can overflow.
    balance = np.float64(math.sqrt(ratio)) * design.spread[0] / design.y_spread
    of_x, of_y = float(1 / np.hypot(1, 1 / balance)), float(1 / np.hypot(1, balance))
    d = of_y**2 * syy - of_x**2 * sxx
    root = math.hypot(d, 2 * of_x * of_y * sxy)

    caveat, attained = "", True
    if abs(sxy) > 1e-14 * math.sqrt(sxx * syy):
        # Two forms of the same root; each is used where it does not subtract nearly equal numbers.
        slope = (d + root) / (2 * of_y**2 * sxy) if d > 0 else 2 * of_x**2 * sxy / (root - d)
    else:
        slope = 0.0
        if syy == 0 or d < -1e-14 * of_x**2 * sxx:
            caveat = design.caveat
        elif d <= 1e-14 * of_x**2 * sxx:
            caveat = "The points spread equally in every direction, so every slope fits equally well."
        else:
            caveat, attained = "The closest line is vertical, which no slope can describe.", False
    coefficients = np.array([slope, y.mean() - slope * x.mean()][: design.size])
    return Fit(design.theta(coefficients, design.y_centre, design.y_spread), caveat, attained=attained)
