"""Stepping, rewinding and the states of a run."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from tui_tutor.errors import TutorError
from tui_tutor.regression import LOSSES, OPTIMISERS, SCALINGS, Curve, Descent, Method, Problem, safe_rate, stable_rate

STUDY = Problem([1, 2, 3, 4], [50, 55, 65, 70])


def run(objective, method, steps, start=None):
    descent = Descent(objective, np.zeros(objective.size) if start is None else start, method)
    descent.step(steps)
    return descent


def cloud(seed, features=1):
    rng = np.random.default_rng(seed)
    x = rng.normal(0.5, 1, (30, features))
    return x, x @ rng.uniform(1, 3, features) + 4 + rng.normal(size=30)


def test_one_step_by_hand():
    assert run(STUDY, Method(0.01), 1).now.theta == approx([3.175, 1.2])


def test_momentum_adds_a_share_of_the_last_move():
    first = np.array([3.175, 1.2])
    expected = first + 0.5 * first - 0.01 * STUDY.gradient(first)
    assert run(STUDY, Method(0.01, "momentum", momentum=0.5), 2).now.theta == approx(expected)


def test_a_scaled_run_is_plain_descent_on_scaled_data():
    x = STUDY.x[:, 0]
    plain = run(Problem((x - x.mean()) / x.std(), STUDY.y), Method(0.1), 5)
    scaled = run(STUDY, Method(0.1, scaling="standardised"), 5)
    assert STUDY.scaling("standardised").to_scaled(scaled.now.theta) == approx(plain.now.theta)


@pytest.mark.parametrize("optimiser", ["batch", "momentum"])
@pytest.mark.parametrize("seed", range(12))
def test_converges_below_the_limit_and_diverges_above_it(seed, optimiser):
    problem, method = Problem(*cloud(seed, 1 + seed % 4)), Method(1, optimiser, SCALINGS[seed % 3])
    limit = stable_rate(problem, method)
    below = run(problem, replace(method, rate=0.98 * limit), 5000)
    assert below.state == "converged"
    assert below.now.theta == approx(problem.best.theta, rel=1e-4)
    above = run(problem, replace(method, rate=1.02 * limit), 5000)
    assert above.state == "diverged"
    assert above.now.step >= 3
    assert above.now.value < 1e5 * above.trail[0].value


@pytest.mark.parametrize(
    ("problem", "method", "steps", "state"),
    [
        (STUDY, Method(0.05), 0, "ready"),
        (STUDY, Method(0.05), 10, "descending"),
        (STUDY, Method(1e-4), 10, "slow"),
        (STUDY, Method(0.11), 10, "overshooting"),
        (STUDY, Method(0.1197), 300, "overshooting"),
        (STUDY, Method(0.12), 100, "diverged"),
        (STUDY, Method(0.8, scaling="centred"), 50, "jittering"),
        (STUDY, Method(0.05, "stochastic", "standardised"), 500, "jittering"),
        (Problem(STUDY.x, STUDY.y, "absolute"), Method(1, scaling="standardised"), 500, "jittering"),
    ],
)
def test_states(problem, method, steps, state):
    assert run(problem, method, steps).state == state


def test_a_flat_loss_in_a_ravine_is_slow_not_converged():
    descent = run(Problem(1000 * STUDY.x, STUDY.y), Method(5e-8), 200)
    assert descent.now.value == approx(descent.trail[-2].value)
    assert descent.state == "slow"


def test_momentum_flying_through_the_answer_has_not_converged():
    descent = run(STUDY, Method(0.2, "momentum", "standardised"), 2)
    assert descent.now.theta == approx(STUDY.best.theta)
    assert not descent.finished


@pytest.mark.parametrize("objective", [STUDY, Curve(lambda x: (x - 3) ** 2)])
def test_steps_left_is_about_right(objective):
    descent = run(objective, Method(0.02), 10)
    promised = descent.steps_left
    descent.step(10_000)
    assert descent.now.step - 10 == approx(promised, rel=0.2)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_the_safe_rate_is_round_and_gets_close(loss, optimiser):
    x, y = cloud(0)
    problem, method = Problem(x, y > 5 if loss == "log" else y, loss), Method(1, optimiser, "standardised")
    rate = safe_rate(problem, method)
    assert f"{rate:e}"[:5] in ("1.000", "2.000", "5.000")
    assert run(problem, replace(method, rate=rate), 1000, problem.flat).now.value < 1.2 * problem.best.value


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("rate", [1e6, 1e308])
@pytest.mark.parametrize("x", [[1, 2, 3, 4], [2, 2, 2, 2], [0, 0, 0, 0], [5]])
def test_absurd_rates_leave_every_position_finite(loss, rate, x):
    problem = Problem(x, [1, 0, 1, 1][: len(x)], loss)
    for optimiser in OPTIMISERS:
        descent = run(problem, Method(rate, optimiser), 30)
        assert np.isfinite([[*position.theta, position.value] for position in descent.trail]).all()
        assert descent.state == "diverged" or loss != "squared"
        assert descent.steps_left is None or descent.steps_left >= 0


def test_any_of_many_best_lines_counts_as_converged():
    constant = run(Problem([2, 2, 2], [1, 2, 6]), Method(0.05), 1000)
    assert constant.state == "converged"
    assert constant.now.theta @ [2, 1] == approx(3, rel=1e-4)
    assert run(Problem([1, 1, 3, 3], [1, 3, 2, 6], "absolute"), Method(0.1), 1000).state == "converged"


def test_separated_classes_never_converge():
    assert run(Problem([1, 2, 3, 4], [0, 0, 1, 1], "log"), Method(1, scaling="standardised"), 500).state == "slow"


def test_a_diverged_run_resumes_after_a_rewind_or_a_new_rate():
    descent = run(STUDY, Method(0.3), 100)
    stopped = descent.now
    descent.step()
    assert descent.now is stopped
    descent.rewind()
    assert not descent.finished
    descent.step()
    descent.method = Method(0.05)
    descent.step(5000)
    assert descent.state == "converged"


@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_rewinding_replays_exactly(optimiser):
    descent = run(Problem(*cloud(0)), Method(1e-4, optimiser), 100)
    end = descent.now
    descent.rewind(47)
    assert descent.now.step == 53
    descent.step(47)
    assert list(descent.now.theta) == list(end.theta)
    descent.rewind(1000)
    assert descent.state == "ready"


def test_each_pass_uses_every_row_once_in_a_seeded_order():
    def dealt(seed):
        descent = run(Problem(*cloud(0)), Method(0.01, "minibatch", seed=seed), 8)
        return [row for position in descent.trail[1:] for row in position.rows]

    assert sorted(dealt(0)) == list(range(30))
    assert dealt(0) == dealt(0) != dealt(1)


def test_a_long_run_keeps_a_bounded_trail():
    descent = run(STUDY, Method(1e-7), 20_000)
    steps = [position.step for position in descent.trail]
    assert len(steps) <= 3000
    assert steps[0] == 0
    assert max(np.diff(steps)) < 100
    descent.rewind(1000)
    assert descent.now.step == 19_000
    descent.rewind(9000)
    assert 9900 < descent.now.step <= 10_000


@pytest.mark.parametrize(
    "settings", [{"rate": -1}, {"optimiser": "adam"}, {"scaling": "tiny"}, {"batch": 0}, {"momentum": 1}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(TutorError):
        Method(**{"rate": 0.1, **settings})


@pytest.mark.parametrize("slope", [3, -30, 1000])
def test_deming_descent_keeps_its_pace_on_a_steep_line(slope):
    x = np.arange(12.0)
    problem = Problem(x, slope * (x + np.sin(3 * x)) + 50, "deming")
    rate = safe_rate(problem, Method(1, scaling="standardised"))
    run = Descent(problem, problem.flat, Method(rate, scaling="standardised"))
    run.step(100)
    assert run.state == "converged"
