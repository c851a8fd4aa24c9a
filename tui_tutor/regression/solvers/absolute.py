"""Least absolute deviations, by the simplex method.

MAE is made of flat faces, so some best fit passes exactly through as many points as it has parameters: its pivots.
The search lets go of one pivot at a time, and swings the fit about the others for as long as that helps.
"""

from itertools import combinations

import numpy as np

from ...errors import TutorError
from ..arrays import Array, Rows, quiet
from ..design import Design
from .fit import Fit
from .polygon import feasible_corners

_TIED = "Many fits share the lowest MAE, so this is only one of them."
_SLACK = 1e-9
_SAMPLE = 5000  # beyond this many rows, a fit to every tenth row gives the search a head start


@quiet
def least_absolute(design: Design, ratio: float = 1.0) -> Fit:
    """The theta that minimises Σ |y − ŷ|; among ties, the middle one."""
    if design.rank == 0:
        return Fit(np.zeros(design.size), design.caveat)
    columns = np.asfortranarray(design.columns() @ design.whitening)
    # Medians, because a wild y would swamp the other rows' digits in the mean.
    centre = float(np.quantile(design.y, 0.5, method="lower")) if design.intercept else 0.0
    target = (design.y - centre) / design.y_spread
    typical = float(np.median(np.abs(target[target != 0]))) if target.any() else 1.0

    # A tiny shake stops three points lying on one line, where the search could circle. It only picks the pivots.
    shake = 1e-10 * (np.abs(target) + typical) * np.random.default_rng(0).uniform(-1, 1, design.n)
    pivots, pulls = _search(columns, target + shake)
    corners = _equally_good(columns, target, pivots, pulls, _SLACK * typical)

    def in_data_units(c: Array) -> Array:
        theta = design.theta(design.whitening @ c, centre, design.y_spread)
        noise = 1e-14 * np.abs(design.basis.back).sum(axis=1) * np.abs(c).max() * design.y_spread
        return np.where(np.abs(theta) < noise, 0.0, theta) if design.degree == 1 else theta

    is_line = design.size - design.intercept == 1 and not design.caveat
    return Fit(
        in_data_units(corners.mean(axis=0)),
        design.caveat or (_TIED if len(corners) > 1 else ""),
        np.array([in_data_units(corner) for corner in corners]) if is_line else None,
    )


def _search(columns: Array, target: Array) -> tuple[Rows, Array]:
    """The best fit's pivots, and each row's pull on it.

    Every other row pulls with force ±1, the sign of its residual, and the pivots must balance them. The fit is
    the best when no pivot needs more than 1 to do so.
    """
    pivots = _first_pivots(columns, target)
    visited = set()
    for _ in range(1000 * len(pivots)):
        swings = np.linalg.inv(columns[pivots])  # column j lifts the fit at pivot j and at no other
        residuals = target - columns @ (swings @ target[pivots])
        residuals[pivots] = 0
        pulls = np.sign(residuals)
        pulls[pivots] = needed = -(pulls @ columns) @ swings
        j = int(np.argmax(np.abs(needed)))
        if abs(needed[j]) <= 1 + _SLACK or frozenset(pivots) in visited:  # only rounding can lead back
            return pivots, pulls
        visited.add(frozenset(pivots))
        lifts = columns @ swings[:, j] * -np.sign(needed[j])
        ahead = np.flatnonzero(residuals * lifts > 0)
        if not len(ahead):
            return pivots, pulls
        # Each point that the fit passes changes sides, and so takes twice its lift off the gain.
        stop = _first_to_reach(residuals[ahead] / lifts[ahead], np.abs(lifts[ahead]), (abs(needed[j]) - 1) / 2)
        pivots[j] = ahead[stop]
    raise TutorError("The search for the lowest MAE did not settle. Try fewer features or a lower degree.")


def _first_pivots(columns: Array, target: Array) -> Rows:
    """Independent rows that lie near a rough fit."""
    if len(target) > _SAMPLE and np.linalg.cond(columns[::10]) < 1e6:
        return _search(np.asfortranarray(columns[::10]), target[::10])[0] * 10
    misses = np.abs(target - columns @ (target @ columns / len(target)))
    closeness = 1 / (misses + (misses.mean() or 1.0))
    left, pivots = columns * closeness[:, None], []
    for _ in range(columns.shape[1]):
        pivots.append(int(np.argmax(np.einsum("ij,ij->i", left, left))))
        taken = left[pivots[-1]]
        left = left - np.outer(left @ taken, taken / (taken @ taken))
    return np.array(pivots)


def _first_to_reach(distances: Array, weights: Array, total: float) -> int:
    """Going from near to far, the index at which the weights add up to `total`. Sorts only as much as it must."""
    count = 256
    while True:
        near = np.argpartition(distances, count)[:count] if count < len(distances) else np.arange(len(distances))
        near = near[np.argsort(distances[near])]
        place = int(np.searchsorted(np.cumsum(weights[near]), total * (1 - 1e-12)))
        if place < len(near) or len(near) == len(distances):
            return int(near[min(place, len(near) - 1)])
        count *= 16


def _equally_good(columns: Array, target: Array, pivots: Rows, pulls: Array, tolerance: float) -> Array:
    """The corners of the set of best fits: all of it for a line, and one face of it for larger models.

    A pivot that pulls with a full ±1 may leave the fit at no cost, for as long as no point changes sides.
    """
    swings = np.linalg.inv(columns[pivots]) * -np.sign(pulls[pivots])
    best = np.linalg.solve(columns[pivots], target[pivots])
    residuals = target - columns @ best
    loose = np.flatnonzero(np.abs(pulls[pivots]) >= 1 - _SLACK)
    for chosen in combinations(loose, min(len(loose), 2)) if len(loose) else ():
        moves = swings[:, list(chosen)]
        room = np.maximum(pulls * residuals, 0)
        corners = feasible_corners(columns @ moves * pulls[:, None], room, float(room.sum()), tolerance)
        if len(corners) > 1:
            return np.asarray(best + corners @ moves.T)
    return np.asarray(best[None, :], dtype=np.float64)
