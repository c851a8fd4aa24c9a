"""Each exact solver against an independent one, and on data with no single answer."""

from itertools import combinations

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog
from sklearn.linear_model import LinearRegression
from statsmodels.discrete.discrete_model import Logit

from tui_tutor.errors import TutorError
from tui_tutor.regression import LOSSES, Problem

HOURS, MARKS = np.array([1.0, 2, 3, 4]), np.array([50.0, 55, 65, 70])


def cloud(seed, rows, features):
    rng = np.random.default_rng(seed)
    x = rng.normal(2, 1, (rows, features))
    return x, x @ rng.normal(size=features) + rng.standard_t(3, rows)


def lowest_mae(problem):
    """The dual linear programme: the largest y·u with Xᵀu = 0 and every |u| ≤ 1."""
    return -linprog(-problem.y, A_eq=problem.features.T, b_eq=np.zeros(problem.size), bounds=(-1, 1)).fun / problem.n


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("rows", "features"), [(8, 1), (50, 4), (25_000, 2)])
def test_least_squares_matches_scikit_learn(rows, features, intercept):
    x, y = cloud(0, rows, features)
    model, problem = LinearRegression(fit_intercept=intercept).fit(x, y), Problem(x, y, intercept=intercept)
    assert problem.best.theta == approx([*model.coef_, model.intercept_][: problem.size], rel=1e-9)
    assert problem.best.value == approx(np.mean((y - model.predict(x)) ** 2))


def test_an_ill_conditioned_polynomial_keeps_its_digits():
    x, weights = np.arange(20.0, 51), np.array([3.0, -2, 5, 1, -4, 2, -1, 1])
    y = x[:, None] ** np.arange(1, 9) @ weights + 7  # whole numbers, so exact
    y[:10] += 1000 * np.array([1, -9, 36, -84, 126, -126, 84, -36, 9, -1])  # a ninth difference: no octic follows it
    problem = Problem(x, y, degree=8)
    assert np.linalg.cond(problem.features) > 1e16
    assert problem.best.theta[4:8] == approx(weights[4:], rel=1e-6)
    assert problem.best.caveat == ""


@pytest.mark.parametrize("loss", LOSSES)
def test_timestamps_fit_as_well_as_small_numbers(loss):
    seconds = np.arange(40.0)
    y = 0.1 * seconds + np.random.default_rng(0).normal(size=40)
    y = y > 2 if loss == "log" else y
    near, far = Problem(seconds, y, loss).best, Problem(seconds + 1.7e9, y, loss).best
    assert far.theta == approx([near.theta[0], near.theta[1] - 1.7e9 * near.theta[0]], rel=1e-11)


@pytest.mark.parametrize("loss", ["squared", "absolute", "deming"])
@pytest.mark.parametrize("unit", [1e-300, 1e300])
def test_extreme_units(loss, unit):
    plain, extreme = Problem(HOURS, MARKS, loss), Problem(HOURS * unit, MARKS * unit, loss)
    assert extreme.best.theta / [1, unit] == approx(plain.best.theta)
    assert extreme.r2(extreme.best.theta) == approx(plain.r2(plain.best.theta))
    with pytest.raises(TutorError, match="too large or too small"):
        _ = Problem(HOURS * unit, MARKS / unit, loss).best


def test_a_perfect_fit_has_no_rounding_dust():
    best = Problem([0.1, 0.2, 0.7], [0.2, 0.4, 1.4]).best
    assert (*best.theta, best.value) == (2, 0, 0)


@pytest.mark.parametrize("loss", ["squared", "absolute", "log"])
@pytest.mark.parametrize(
    ("x", "degree", "cause"),
    [
        ([0.1] * 6, 1, "same in every row"),
        ([[v, 0.3 * v + 1] for v in (1, 1, 2, 2, 4, 4)], 1, "collinear"),
        ([1, 1, 1, 2, 2, 2], 3, "too few well-spaced"),
    ],
)
def test_no_unique_answer_is_said_and_still_fitted(loss, x, degree, cause):
    y = [0, 1, 1, 0, 1, 0]
    best = Problem(x, y, loss, degree).best
    assert cause in best.caveat
    assert best.value == approx(Problem(np.reshape(x, (6, -1))[:, 0], y, loss).best.value)


@pytest.mark.parametrize("loss", ["squared", "absolute", "deming"])
def test_one_point_gets_a_flat_line(loss):
    best = Problem([3], [5], loss).best
    assert list(best.theta) == [0, 5]
    assert "too few rows" in best.caveat


def test_a_curve_that_rounding_spoils_says_so():
    assert "Rounding" in Problem(1.7e9 + np.arange(20), np.sin(np.arange(20)), degree=4).best.caveat


@pytest.mark.parametrize("seed", range(40))
def test_least_absolute_matches_linear_programming(seed):
    x, y = cloud(seed, 6000 if seed == 0 else 5 + seed, 1 + seed % 3)
    if seed % 2:  # whole numbers put many points on one line
        x, y = x.round(), y.round()
    problem = Problem(x, y, "absolute", degree=3 if seed % 12 == 6 else 1, intercept=seed % 5 != 4)
    assert problem.best.value == approx(lowest_mae(problem), rel=1e-9)


def test_a_wild_y_does_not_move_the_mae_line():
    x, y = cloud(0, 21, 1)
    mild, wild = (Problem(x, [outlier, *y[1:]], "absolute").best.theta for outlier in (1e3, 1e15))
    assert wild == approx(mild, rel=1e-9)


def test_every_line_through_both_gaps_ties():
    problem = Problem([1, 1, 3, 3], [1, 3, 2, 6], "absolute")
    assert problem.best.value == approx(1.5)
    assert "lowest MAE" in problem.best.caveat
    ends = np.array([problem.predict(corner, [1, 3]) for corner in problem.best.ties]).round(9)
    assert sorted(map(tuple, ends)) == [(1, 2), (1, 6), (3, 2), (3, 6)]
    assert ((ends != np.roll(ends, 1, axis=0)).sum(axis=1) == 1).all()  # neighbouring corners share a point


def test_ties_through_the_origin():
    assert sorted(Problem([1, 1], [2, 5], "absolute", intercept=False).best.ties[:, 0]) == approx([2, 5])
    assert Problem([1, 1], [2, 5], intercept=False).best.ties.shape == (0, 1)


def test_ties_match_trying_every_pair_of_points():
    rng, counts = np.random.default_rng(0), set()
    for rows in [7, 8] * 40:
        x, y = np.r_[0, 5, rng.integers(0, 6, rows - 2)], rng.integers(0, 8, rows)
        problem = Problem(x, y, "absolute")
        pairs = [[a, b] for a, b in combinations(range(rows), 2) if x[a] != x[b]]
        lines = np.array([np.linalg.solve(problem.features[pair], y[pair]) for pair in pairs])
        values = problem.values(lines)
        corners = np.unique(lines[values < values.min() + 1e-9].round(8), axis=0)
        assert sorted(map(tuple, problem.best.ties.round(8))) == sorted(map(tuple, corners))
        assert bool(problem.best.caveat) == (len(corners) > 1)
        counts.add(len(corners))
    assert counts >= {1, 2, 3, 4}


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("ratio", [0.01, 1, 30])
def test_deming_matches_the_principal_axis(ratio, intercept):
    x, y = cloud(3, 40, 1)
    points = np.c_[x, y / ratio**0.5]
    run, rise = np.linalg.svd(points - intercept * points.mean(axis=0))[2][0]
    problem = Problem(x, y, "deming", intercept=intercept, ratio=ratio)
    assert problem.best.theta[0] == approx(rise / run * ratio**0.5)
    assert problem.gradient(problem.best.theta) == approx(0, abs=1e-9)


def test_deming_without_a_best_slope():
    assert "vertical" in Problem([2, 2, 2], [1, 2, 3], "deming").best.caveat
    assert "every direction" in Problem([0, 0, 1, 1], [0, 1, 0, 1], "deming").best.caveat
    assert Problem([0, 0, 3, 3], [0, 1, 0, 1], "deming").best.caveat == ""


@pytest.mark.parametrize("features", [1, 3])
def test_logistic_matches_statsmodels(features):
    x, y = cloud(4, 200, features)
    passed = y > np.median(y)
    expected = Logit(passed, np.c_[x, np.ones(len(x))]).fit(disp=False).params
    best = Problem(x, passed, "log").best
    assert best.theta == approx(expected, rel=1e-9)
    assert best.caveat == ""


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1], "separates"),
        ([1, 2, 2, 4], [0, 0, 1, 1], "separates"),  # only just: both classes sit on the boundary
        ([1, 2, 3, 4], [1, 1, 1, 1], "same outcome"),
    ],
)
def test_separated_classes_have_no_best_curve(x, y, cause):
    problem = Problem(x, y, "log")
    assert cause in problem.best.caveat
    assert problem.predict(problem.best.theta)[[0, -1]] == approx([y[0], y[-1]], abs=0.05)


def test_classes_that_barely_overlap_are_not_called_separated():
    problem = Problem([1, 2.0001, 2, 4], [0, 0, 1, 1], "log")
    assert problem.best.caveat == ""
    assert problem.gradient(problem.best.theta) == approx(0, abs=1e-12)
