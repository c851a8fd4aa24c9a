"""Rings of equal loss around the best line: contours seen from above, a bowl seen from the side."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_tutor.lab.plane import Plane
from tui_tutor.regression import Array

RAYS = 32
_ANGLES = np.linspace(0, 2 * np.pi, RAYS + 1)
_SIDES = np.array([[1.0, 0], [-1, 0], [0, 1], [0, -1]])


class Rings(NamedTuple):
    places: Array  # by ring, then ray, then across and up
    losses: Array


@lru_cache(maxsize=8)
def rings(plane: Plane, sizes: tuple[float, ...], rim: float | None = None) -> Rings:
    """Size 1 crosses the middle of the map's side, or else has the loss `rim`, unless a larger ring fits on the map."""
    problem = plane.problem
    centre = plane.places(problem.best.theta)[0]
    half = np.array([np.ptp(plane.across), np.ptp(plane.up)]) / 2

    def loss(offsets: Array) -> Array:
        return problem.values(plane.thetas(centre + offsets.reshape(-1, 2) * half)).reshape(offsets.shape[:-1])

    rays = _rays(plane, centre, half)
    floor = float(loss(np.zeros((1, 2)))[0])
    edge = loss(_SIDES).max() if rim is None else max(loss(rays).min(), rim)
    levels = floor + (min(edge, 1e300) - floor) * np.square(sizes)

    # Along each ray the loss only rises, so halving finds where it reaches each level.
    near: Array = np.full((len(sizes), RAYS + 1), -9.0)  # logarithms of the distance
    far: Array = np.full((len(sizes), RAYS + 1), 3.0)
    for _ in range(11):
        middle = (near + far) / 2
        over = loss(np.exp(middle)[..., None] * rays) > levels[:, None]
        near, far = np.where(over, near, middle), np.where(over, middle, far)
    return Rings(centre + np.exp(near)[..., None] * rays * half, levels)


def _rays(plane: Plane, centre: Array, half: Array) -> Array:
    """Directions to the edge of the map, crowded along the valley so that a thin ring still looks smooth."""
    problem = plane.problem
    rows = problem.x[:: max(problem.n // 200, 1)]
    with np.errstate(all="ignore"):
        here, *nudged = (problem.predict(t, rows) for t in plane.thetas(centre + np.eye(3, 2, -1) * half * 1e-3))
        effects = np.nan_to_num(np.array(nudged) - here, posinf=0, neginf=0)
    effects /= np.abs(effects).max() or 1.0
    bends, axes = np.linalg.eigh(effects @ effects.T)
    lengths = 1 / np.sqrt(np.maximum(bends, bends.max() * 1e-5 or 1.0))
    rays: Array = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) * lengths @ axes.T
    return np.asarray(rays / np.abs(rays).max(axis=1, keepdims=True))
