"""Losses, gradients and the figures that the lessons quote."""

import math

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from tui_tutor.errors import TutorError
from tui_tutor.regression import LOSSES, SCALINGS, Problem, grid_points, sigmoid

HOURS, MARKS = [1, 2, 3, 4], [50, 55, 65, 70]


def noisy(loss, rows=30, features=1, **options):
    rng = np.random.default_rng(1)
    x = rng.normal(1, 1, (rows, features))
    y = x.sum(axis=1) + rng.normal(size=rows)
    return Problem(x, y > features if loss == "log" else y, loss, **options)


def test_study_log():
    problem = Problem(HOURS, MARKS)
    best = problem.best
    assert list(best.theta) == [7, 42.5]
    assert (best.value, best.caveat) == (approx(1.25), "")
    assert problem.r2(best.theta) == approx(0.98)
    assert problem.residuals(best.theta) == approx([0.5, -1.5, 1.5, -0.5])
    assert list(problem.flat) == [0, 60]
    assert problem.rate_limit() == approx(0.11976, abs=5e-6)
    assert problem.rate_limit("centred") == approx(0.8)
    assert problem.curvature("standardised") == approx((2, 2))


@pytest.mark.parametrize("loss", LOSSES)
def test_measures_match_scikit_learn_under_every_loss(loss):
    problem, theta = noisy(loss), [0.7, -0.4]
    guesses = problem.predict(theta)
    assert problem.mse(theta) == approx(metrics.mean_squared_error(problem.y, guesses))
    assert problem.rmse(theta) == approx(metrics.root_mean_squared_error(problem.y, guesses))
    assert problem.mae(theta) == approx(metrics.mean_absolute_error(problem.y, guesses))
    assert problem.r2(theta) == approx(metrics.r2_score(problem.y, guesses))


def test_r2_is_uncentred_without_an_intercept_and_undefined_for_constant_y():
    assert Problem([1, 2], [3, 4], intercept=False).r2([2]) == approx(1 - 1 / 25)
    assert math.isnan(Problem([1, 2, 3], [0.1, 0.1, 0.1]).r2([0, 0.1]))


def test_deming_loss_is_the_squared_perpendicular_distance():
    assert Problem([0], [2], "deming").value([1, 0]) == approx(2)


def test_log_loss():
    problem, theta = noisy("log"), [0.7, -0.4]
    assert problem.value(theta) == approx(metrics.log_loss(problem.y, problem.predict(theta)))
    assert LOSSES["log"].penalty(problem.residuals(theta)).mean() == approx(problem.value(theta))
    assert problem.predict(problem.flat, [5]) == approx(problem.y.mean())
    assert Problem([1], [0], "log").value([5000, 0]) == 5000
    assert list(sigmoid([-1e9, 0, 1e9])) == [0, 0.5, 1]


@pytest.mark.parametrize(
    ("loss", "options"),
    [(loss, {"intercept": intercept, "ratio": 2.5}) for loss in LOSSES for intercept in (True, False)]
    + [(loss, options) for loss in ("squared", "absolute", "log") for options in ({"degree": 3}, {"features": 3})],
)
def test_gradient_matches_finite_differences(loss, options):
    problem = noisy(loss, **options)
    theta = np.random.default_rng(2).normal(size=problem.size)
    nudges = 1e-6 * np.eye(problem.size)
    slopes = [(problem.value(theta + nudge) - problem.value(theta - nudge)) / 2e-6 for nudge in nudges]
    assert problem.gradient(theta) == approx(slopes, rel=1e-6)
    halves = [problem.gradient(theta, rows) for rows in np.split(np.arange(problem.n), 2)]
    assert np.mean(halves, axis=0) == approx(slopes, rel=1e-6)


@pytest.mark.parametrize("loss", LOSSES)
def test_many_values_at_once(loss):
    problem, grid = noisy(loss), grid_points((-2, 2), (-1, 3), 30)
    assert grid[[0, 1, -1]] == approx(np.array([[-2, -1], [-2 + 4 / 29, -1], [2, 3]]))
    assert problem.values(grid) == approx([problem.value(theta) for theta in grid])
    large = noisy(loss, rows=5000)
    assert large.values(grid[:3]) == approx([large.value(theta) for theta in grid[:3]], rel=0.15)


def test_mse_keeps_its_digits_far_from_the_origin():
    problem = Problem(1.7e9 + np.array(HOURS), 1e9 + np.array(MARKS))
    assert problem.value(problem.best.theta + np.array([0, 0.5])) == approx(1.5)
    nearby = problem.best.theta * (1 + 1e-15 * np.random.default_rng(0).normal(size=(100, 2)))
    assert problem.values(nearby).min() >= problem.best.value


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("theta", [[1e300, -1e300], [1e308, 1e308], [math.inf, -math.inf]])
def test_overflow_is_quiet_and_never_nan(loss, theta):
    problem = noisy(loss)
    problem.gradient(theta)
    measures = [problem.value, problem.mse, problem.rmse, problem.mae, problem.r2]
    assert not np.isnan([*(measure(theta) for measure in measures), *problem.values([theta])]).any()


@pytest.mark.parametrize("name", SCALINGS)
def test_scaling_describes_the_same_model(name):
    problem = noisy("squared", features=2)
    x = problem.x if name == "raw" else problem.x - problem.x.mean(axis=0)
    scaled = Problem(x / x.std(axis=0) if name == "standardised" else x, problem.y)
    scaling, thetas = problem.scaling(name), np.random.default_rng(3).normal(size=(5, 3))
    assert scaled.values(scaling.to_scaled(thetas)) == approx(problem.values(thetas))
    assert scaling.from_scaled(scaled.best.theta) == approx(problem.best.theta)
    hessian = 2 * scaled.features.T @ scaled.features / scaled.n
    assert problem.curvature(name) == approx(tuple(np.linalg.eigvalsh(hessian)[[0, -1]]))


def test_a_problem_is_not_changed_by_its_inputs():
    x = np.array(HOURS, dtype=float)
    problem = Problem(x, MARKS)
    x[0] = 99
    assert problem.best.theta[0] == 7
    with pytest.raises(ValueError, match="read-only"):
        problem.best.theta[0] = 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([], []), "at least one point"),
        (([1, 2], [1]), "same number of rows"),
        (([1, math.nan], [1, 2]), "missing"),
        (([1], [1], "sqared"), "Did you mean squared"),
        (([1], [2], "log"), "0 or 1"),
        (([[1, 2]], [1], "deming"), "one feature"),
        (([[1, 2]], [1], "squared", 2), "one feature"),
        (([1], [1], "squared", 0), "degree"),
        (([1], [1], "deming", 1, True, 0), "ratio"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(TutorError, match=cause):
        Problem(*arguments)
