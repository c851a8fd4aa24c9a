"""Gradient descent with nothing to tune. The exact answer only checks for arrival; it never steers a step."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count, islice

import numpy as np

from ..errors import TutorError
from .arrays import Array, floats, quiet
from .design import OUT_OF_RANGE
from .finish import gap_to_answer
from .losses import LOSSES
from .problem import Problem

_MAX_STEPS, _MAX_SECONDS = 100_000, 30.0
_RAVINE = 1e3  # λmax / λmin beyond which standardising is not enough, and the features are decorrelated too

Height = Callable[[Array], float]
Slope = Callable[[Array], Array]


@quiet
def solve_by_descent(problem: Problem) -> tuple[Array, int]:
    """The best parameters, found by descending from the flat line, and the number of steps that took."""
    if not problem.best.attained:
        raise TutorError(f"Gradient descent cannot converge. {problem.best.caveat}")
    rule, design = LOSSES[problem.loss], problem.design
    centre, spread = (design.y_centre, design.y_spread) if rule.in_y_units else (0.0, 1.0)
    tame = _rescaled(problem, centre, spread)
    back = _coordinates(tame)
    features = np.asfortranarray(tame.features)

    def height(phi: Array) -> float:
        return float(rule.value(tame.flat + back @ phi, features, tame.y, tame.ratio))

    def slope(phi: Array) -> Array:
        return floats(rule.gradient(tame.flat + back @ phi, features, tame.y, tame.ratio) @ back)

    walk = _adaptive_steps if rule.smooth else _shrinking_steps
    phi: Array = np.zeros(back.shape[1])
    steps, deadline = 0, time.monotonic() + _MAX_SECONDS
    floor = tame.best.value
    for reached in islice(walk(height, slope, phi), _MAX_STEPS):
        phi, steps = reached, steps + 1
        if time.monotonic() > deadline or (not rule.smooth and steps % 50 == 0 and height(phi) <= floor * (1 + 1e-11)):
            break

    found = tame.flat + back @ phi
    if rule.smooth:
        arrived = gap_to_answer(tame, 1e-6)(found, height(phi)) <= 1
    else:
        arrived = height(phi) <= floor * (1 + 1e-6) + 1e-10
    if not arrived:
        raise TutorError(f"Gradient descent had not converged after {steps:,} steps. Use the exact method instead.")
    return design.theta(found, centre, spread), steps


def _rescaled(problem: Problem, centre: float, spread: float) -> Problem:
    """The same problem with x and y near ±1, so that no gradient overflows or cancels."""
    design = problem.design
    ratio = float(problem.ratio * (design.spread[0] / spread) ** 2) if LOSSES[problem.loss].noisy_x else 1.0
    if not 0 < ratio < math.inf:
        raise TutorError(OUT_OF_RANGE)
    columns = design.columns()[:, : problem.size - problem.intercept]
    return Problem(columns, (problem.y - centre) / spread, problem.loss, 1, problem.intercept, ratio)


def _coordinates(problem: Problem) -> Array:
    """The matrix that turns a move in the descent's coordinates into a move in theta."""
    gentlest, sharpest = problem.curvature("standardised")
    if sharpest < _RAVINE * gentlest and LOSSES[problem.loss].smooth:
        return problem.scaling("standardised").back
    return floats(problem.design.basis.back @ problem.design.whitening)


def _adaptive_steps(height: Height, slope: Slope, phi: Array) -> Iterator[Array]:
    """Each rate is 1 / (the curvature met on the last step), as Barzilai and Borwein proposed, halved if too bold."""
    gradient, rate = slope(phi), 0.25 / max(height(phi), 0.5)
    heights = deque([height(phi)], maxlen=10)
    while gradient.any():
        while not (lower := height(phi - rate * gradient)) <= max(heights) * (1 + 1e-13) and rate:
            rate /= 2
        move = -rate * gradient
        phi, before = phi + move, gradient
        yield phi
        gradient = slope(phi)
        heights.append(lower)
        bend = float(move @ (gradient - before))
        rate = float(move @ move) / bend if bend > 0 else 2 * rate
        # Deming loss has a false valley beyond the starting point, so no step may leap back past it.
        if (retreat := float(phi @ gradient)) > 0:
            rate = min(rate, 0.75 * float(phi @ phi) / retreat)
        if max(np.abs(move).max(), rate * np.abs(gradient).max()) < 1e-14 * max(np.abs(phi).max(), 1e-2):
            return


def _shrinking_steps(height: Height, slope: Slope, phi: Array) -> Iterator[Array]:
    """At a kink the gradient never fades, so the steps must. Yields the lowest point so far.

    Momentum averages away the zig-zag across a fold. Each round starts again from the lowest point, and shrinks
    its steps more patiently than the last.
    """
    best, lowest = phi, height(phi)
    for attempt in count():
        phi, move, rate = best, np.zeros_like(phi), 0.1 * lowest
        while rate > 1e-13 * lowest:
            move = 0.9 * move - rate * slope(phi)
            phi = phi + move
            if (value := height(phi)) < lowest:
                best, lowest = phi, value
            rate *= 1 - 0.02 / 3**attempt
            yield best
            if lowest < 1e-14:
                return
        if not lowest:
            return
