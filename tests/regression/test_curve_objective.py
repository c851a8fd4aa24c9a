"""Numerical derivatives of a curve, and a ball rolling down one."""

import math

import numpy as np
import pytest
from pytest import approx

from tui_tutor.regression import Curve, Descent, Method, stable_rate


@pytest.mark.parametrize(
    ("power", "x", "slope", "second"),
    [(2, 3, 6, 2), (2, 0.1, 0.2, 2), (2, 0, 0, 2), (3, 0, 0, 0), (4, 0, 0, 0), (6, 0, 0, 0), (3, -2, 12, -12)],
)
def test_derivatives_of_powers_look_exact(power, x, slope, second):
    curve = Curve(lambda v: v**power)
    assert (curve.gradient([x])[0], curve.second([x])) == (slope, second)


def test_derivatives_of_a_wave():
    wave = Curve(np.sin)
    assert (wave.gradient([1])[0], wave.second([1])) == approx((math.cos(1), -math.sin(1)))


def test_constant_and_undefined_heights():
    assert list(Curve(lambda x: 2.0).values([[1], [5]])) == [2, 2]
    assert list(Curve(np.sqrt).values([[-1], [4]])) == [math.inf, 2]
    assert stable_rate(Curve(np.sqrt), Method(1)) == math.inf


@pytest.mark.parametrize(
    ("function", "rate", "steps", "state"),
    [
        (np.square, 0.001, 20, "slow"),
        (np.square, 0.1, 20, "descending"),
        (np.square, 0.1, 200, "converged"),
        (np.square, 0.9, 20, "overshooting"),
        (np.square, 1, 20, "jittering"),
        (np.square, 1.1, 50, "diverged"),
        (np.abs, 0.4, 20, "jittering"),
        (np.sqrt, 1, 50, "diverged"),
        (lambda x: x**3, 0.5, 50, "diverged"),
        (lambda x: x**2 - 9, 0.1, 200, "converged"),
    ],
)
def test_a_rolling_ball(function, rate, steps, state):
    descent = Descent(Curve(function), [3], Method(rate))
    descent.step(steps)
    assert descent.state == state
    assert math.isfinite(descent.now.value)
