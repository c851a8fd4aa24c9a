"""Logistic regression. There is no formula, but Newton's method needs only a handful of steps."""

import numpy as np

from ..arrays import Array, quiet, sigmoid
from ..design import Design
from .fit import Fit

_ONE_CLASS = "Every row has the same outcome, so there is no best curve: a surer one always does better."
_SEPARATED = "A boundary separates the two classes, so there is no best curve: a steeper one always does better."


@quiet
def logistic(design: Design, ratio: float = 1.0) -> Fit:
    """Minimise the log loss by repeating c ← c − H⁻¹·gradient, where H = mean(p·(1 − p)·x·xᵀ)."""
    # With each row multiplied by ±1 for its class, a positive margin is a point on the right side.
    signed = design.columns() @ design.whitening * (2 * design.y - 1)[:, None]
    c: Array = np.zeros(design.rank)
    margins: Array = np.zeros(design.n)
    loss, separated = _loss(margins), False
    for _ in range(100 if design.rank else 0):
        misses = sigmoid(-margins)
        hessian = signed.T @ (signed * (misses * (1 - misses))[:, None])
        step = np.linalg.lstsq(hessian, signed.T @ misses, rcond=1e-15)[0]
        gains = signed @ step
        if np.abs(gains).max() < 1e-10 * max(1.0, np.abs(margins).max()):
            c += step
            break
        # A move that helps some points and harms none can be repeated for ever.
        separated = bool(margins.min() > 0 or gains.min() > -1e-11 * gains.max())
        if separated and (loss < 0.01 or misses @ gains < 1e-3 * design.n):
            break
        share = 1.0
        while (lower := _loss(margins + share * gains)) > loss * (1 + 1e-12) and share > 1e-9:
            share /= 2
        c, margins, loss = c + share * step, margins + share * gains, lower
    theta = design.theta(design.whitening @ c, 0.0, 1.0)
    if separated:
        return Fit(theta, _ONE_CLASS if design.y.min() == design.y.max() else _SEPARATED, attained=False)
    return Fit(theta, design.caveat)


def _loss(margins: Array) -> float:
    return float(np.logaddexp(0, -margins).mean())
