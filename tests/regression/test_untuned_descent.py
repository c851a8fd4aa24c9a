"""Descent that picks its own settings: the automatic fit, and the race against the formula."""

import numpy as np
import pytest
from pytest import approx

from tui_tutor.errors import TutorError
from tui_tutor.regression import LOSSES, Problem, autofit, solve_by_descent, time_methods


def trend(loss, offset=0.0, **options):
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 60, 41)
    y = 300 + 2 * x + rng.normal(0, 30, 41)
    return Problem(x + offset, y > 360 if loss == "log" else y, loss, **options)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("options", [{}, {"offset": 1.7e9}, {"intercept": False}])
def test_reaches_the_exact_answer(loss, options):
    problem = trend(loss, **options)
    assert solve_by_descent(problem)[0] == approx(problem.best.theta, rel=1e-6 if loss == "absolute" else 1e-8)


@pytest.mark.parametrize("degree", [3, 9])
def test_reaches_a_polynomial(degree):
    problem = trend("squared", degree=degree)
    assert solve_by_descent(problem)[0] == approx(problem.best.theta, rel=1e-8, abs=0)


@pytest.mark.parametrize("seed", range(30))
def test_deming_finds_a_steep_line_in_a_shapeless_cloud(seed):
    rng = np.random.default_rng(seed)
    problem = Problem(rng.integers(0, 4, 15) + rng.normal(0, 0.1, 15), rng.integers(0, 5, 15), "deming")
    assert solve_by_descent(problem)[0] == approx(problem.best.theta, rel=1e-8)


def test_collinear_features_reach_the_lowest_loss():
    line = trend("squared")
    doubled = Problem(np.c_[line.x, 3 * line.x], line.y)
    assert doubled.value(solve_by_descent(doubled)[0]) == approx(line.best.value)


def test_separated_classes_fail_loudly():
    with pytest.raises(TutorError, match="separates"):
        solve_by_descent(Problem([1, 2, 3, 4], [0, 0, 1, 1], "log"))


def test_running_out_of_steps_fails_loudly(monkeypatch):
    monkeypatch.setattr(autofit, "_MAX_STEPS", 2)
    with pytest.raises(TutorError, match="not converged after 2 steps"):
        solve_by_descent(trend("log"))


def test_the_race_takes_more_steps_when_rows_are_scarce():
    roomy, tight = time_methods(2000, 20, lambda: False), time_methods(50, 20, lambda: False)
    assert (roomy.rows, roomy.features) == (2000, 20)
    assert 5 < roomy.steps < tight.steps


@pytest.mark.parametrize("checks", [0, 3, 8])
def test_the_race_stops_as_soon_as_it_is_cancelled(checks):
    answers = iter([False] * checks + [True])
    assert time_methods(100, 3, lambda: next(answers)) is None


@pytest.mark.parametrize(("rows", "features"), [(10**9, 10), (3, 5)])
def test_an_impossible_race_is_refused(rows, features):
    with pytest.raises(TutorError, match="race"):
        time_methods(rows, features, lambda: False)
