"""The corners of a region bounded by straight lines."""

import numpy as np

from ..arrays import Array


def feasible_corners(normals: Array, limits: Array, reach: float, tolerance: float) -> Array:
    """The corners, in order, of {p in [0, reach]ᵈ : normals @ p ≤ limits}, for d of 1 or 2 and limits ≥ 0."""
    box = [[0, 0], [1, 0], [1, 1], [0, 1]] if normals.shape[1] == 2 else [[0], [1]]
    corners = reach * np.array(box, dtype=np.float64)
    while True:
        excess = np.max([normals @ corner for corner in corners], axis=0) - limits
        broken = np.flatnonzero(excess > tolerance)
        if not len(broken):
            return _distinct(corners, 10 * tolerance)
        # The line nearest the origin, for its distance from the corners, makes most of the others redundant.
        deepest = broken[np.argmax(excess[broken] / (excess[broken] + limits[broken]))]
        corners = _cut(corners, corners @ normals[deepest] - limits[deepest], tolerance)
        rest = broken[broken != deepest]
        if not len(rest):
            return _distinct(corners, 10 * tolerance)
        normals, limits = normals[rest], limits[rest]


def _cut(corners: Array, excess: Array, tolerance: float) -> Array:
    """The part of a convex polygon where the excess, given at each corner, is not above zero."""
    excess = np.where(np.abs(excess) <= tolerance, 0.0, excess)
    kept = []
    for p, q, at_p, at_q in zip(corners, np.roll(corners, -1, axis=0), excess, np.roll(excess, -1), strict=True):
        if at_p <= 0:
            kept.append(p)
        if at_p * at_q < 0:
            kept.append((p * at_q - q * at_p) / (at_q - at_p))
    return np.array(kept)


def _distinct(corners: Array, tolerance: float) -> Array:
    kept: list[Array] = []
    for corner in corners:
        if all(np.abs(corner - other).max() > tolerance for other in kept):
            kept.append(corner)
    return np.array(kept)
