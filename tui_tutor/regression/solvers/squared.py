"""Least squares, by QR factorisation. Inverting XᵀX would lose twice as many digits."""

import math

import numpy as np

from ..arrays import EPSILON, Array, floats, quiet
from ..design import Design
from .fit import Fit

_REFINE_UP_TO = 20_000  # rows; extended precision is slow, and gains only the last digit or two


@quiet
def least_squares(design: Design, ratio: float = 1.0) -> Fit:
    """The theta that minimises Σ (y − ŷ)². With columns = QR, it solves R·c = Qᵀy."""
    coefficients = _solve(design, design.triangle).astype(np.longdouble)
    if design.n <= _REFINE_UP_TO:
        # Whatever a second fit finds in the residuals is the first fit's rounding error.
        residuals = design.target(dtype=np.longdouble) - design.columns(dtype=np.longdouble) @ coefficients
        coefficients += _solve(design, design.factorise(residuals.astype(np.float64)))
    theta = design.theta(coefficients, design.y_centre, design.y_spread)
    return Fit(theta, design.caveat or _rounding_caveat(design, theta))


def least_rmse(design: Design) -> float:
    """The RMSE of the least-squares fit: the size of the part of y that no column reaches."""
    triangle = design.triangle
    left = math.hypot(*(triangle[:, -1] - triangle[:, :-1] @ _solve(design, triangle)))
    # A perfect fit should read 0, not the rounding error in y.
    noise = 4 * EPSILON * (1 + min(abs(design.y_centre) / design.y_spread / 16, 1e3))
    return left * design.y_spread if left > noise else 0.0


def _solve(design: Design, triangle: Array) -> Array:
    r, projected = triangle[:-1, :-1], triangle[:-1, -1]
    if design.rank == design.size:
        return np.linalg.solve(r, projected).astype(np.float64)
    # Of all the equally good answers, this is the one with the smallest coefficients.
    return floats(design.whitening @ ((r @ design.whitening).T @ projected))


def _rounding_caveat(design: Design, theta: Array) -> str:
    """Far from zero, the terms of a polynomial are huge and cancel, until rounding outweighs the curve."""
    if design.degree == 1:
        return ""
    terms = np.abs(theta[: design.degree]) @ np.abs(design.x).max() ** np.arange(1, design.degree + 1)
    if EPSILON * terms < 1e-3 * design.y_spread:
        return ""
    return f"Rounding spoils a curve of degree {design.degree} here, so lower the degree or shift x nearer to zero."
