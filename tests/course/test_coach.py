"""Each faulty value gets its own diagnosis, and the right one gets none."""

import pytest

from tests.player import STUDY, Player, write_lesson

# On the study log, the line 5x + 47 misses by -2, -2, 3 and 3.
AT_5_47 = "{data: d, w: 5, b: 47, rate: 0.01}"
CLOUD = (
    "{points: [[10, 48], [20, 30], [30, 52], [40, 40], [50, 66], [60, 50], [70, 78], [80, 62], [90, 84], [100, 68]]}"
)
CENTRED = "{points: [[-3, 1], [-2, 4], [-1, 4], [0, 7], [1, 7], [2, 10], [3, 10]]}"
STRAY = "{points: [[1, 12], [2, 13], [3, 16], [4, 17], [5, 20], [6, 21], [7, 24], [8, 60], [9, 28], [10, 29]]}"


@pytest.mark.parametrize(
    ("reading", "right", "faulty"),
    [
        ("point.residual", -2, {2: "residual the wrong way round"}),
        (
            "mse",
            6.5,
            {
                26: "sum for mean",
                2.55: "RMSE for MSE",
                0.25: "square of the mean",
                3.25: "halved MSE",
                2.5: "MAE for MSE",
            },
        ),
        ("mae", 2.5, {10: "sum for mean", 0.5: "signs kept", 6.5: "MSE for MAE"}),
        ("rmse", 2.55, {6.5: "MSE for RMSE", 5.099: "sum for mean"}),
        (
            "dw",
            -7.5,
            {5: "line's slope for the loss's slope", 7.5: "gradient's sign", -3.75: "the 2 dropped"}
            | {-30: "the 1/n dropped", -1: "the x dropped"},
        ),
        ("next.w", 5.075, {4.925: "gradient added", 12.5: "α left out", 5.01: "step of α", 0.075: "step for position"}),
    ],
)
def test_a_faulty_value_is_named(tmp_path, reading, right, faulty):
    path = write_lesson(tmp_path, f"- {{id: q, kind: number, scene: {AT_5_47}, say: Work it out, answer: {reading}}}")
    for value, name in faulty.items():
        assert Player.of(path).answer(str(value)).session.visit.tally.mistakes == [name]
    visit = Player.of(path).answer(str(right)).session.visit
    assert (visit.solved, visit.tally.mistakes) == (True, [])


@pytest.mark.parametrize(
    ("scene", "reading", "value", "name"),
    [
        ("w: 7, b: 44", "mse", -3.5, "negative squares"),  # misses of -1, -3, 0 and -2
        ("w: 0, b: 0, rate: 0.01", "next.b", 1.04125, "new w used for b"),
    ],
)
def test_the_subtler_slips_are_named(tmp_path, scene, reading, value, name):
    path = write_lesson(tmp_path, f"- {{id: q, kind: number, scene: {{data: d, {scene}}}, say: Go, answer: {reading}}}")
    assert Player.of(path).answer(str(value)).session.visit.tally.mistakes == [name]


def fitting(folder, data):
    step = "- {id: t, kind: task, scene: {data: d, w: -9, b: 0}, say: Fit it, goal: mse <= 1.001 * best.mse}"
    return Player.of(write_lesson(folder, step, data))


@pytest.mark.parametrize(
    ("data", "w", "b", "name", "advice"),
    [
        (CLOUD, 0.42, 15, "line shifted", "10 of 10 points sit above the line. Slide it up"),
        (CENTRED, 0.5, 6.1, "line tilted", "Take w up from 0.5"),
        (CLOUD, 0.56, 27, "line too steep", "go a little flatter"),
        (CLOUD, 0.222, 45.8, "line through the end points", "first and last"),
        (CLOUD, 0.92, 0, "line through the origin", "Take b up"),
        (STRAY, 7, 0, "line chasing an outlier", "stray point at 8"),
        (CLOUD, 0.05, 55, "stuck in the valley", "take w up from 0.05, then b down"),
        (CLOUD, -1, 40, "line tilted and shifted", "taking w up from −1"),
    ],
)
def test_a_hand_fitted_line_is_diagnosed_when_the_learner_asks(tmp_path, data, w, b, name, advice):
    player = fitting(tmp_path, data).command(f"w = {w}").command(f"b = {b}")
    assert player.session.visit.tally.mistakes == [], "the coach waits to be asked"
    assert advice in player.press("h").words
    assert player.session.visit.tally.mistakes == [name]


def test_the_best_line_gets_no_diagnosis(tmp_path):
    player = fitting(tmp_path, STUDY).command("w = 7").command("b = 42.5")
    assert player.session.visit.diagnosis() is None
    assert player.session.outcomes == ["alone"]


def test_the_coach_speaks_unasked_only_once_the_learner_is_stuck(tmp_path):
    player = fitting(tmp_path, CLOUD).press(*["left"] * 10)
    assert "▸" not in player.screen
    assert "taking w up" in player.press(*["left"] * 6).words


@pytest.mark.parametrize(
    ("rate", "steps", "name", "shown"),
    [
        (0.0001, 50, "crawling", "slow"),
        (0.11, 6, "overshooting", "overshooting"),
        (0.2, 200, "diverging", "must stay below 0.1198"),
        (1e6, 5, "diverging", "diverged"),
        (0.02, 100, "slow valley taken for a minimum", "no false bottom"),
        (0.05, 330, "flat loss, drifting line", "heading for 7"),
    ],
)
def test_a_run_is_diagnosed(tmp_path, rate, steps, name, shown):
    scene = f"{{data: d, w: 0, b: 0, rate: {rate}, controls: [descent]}}"
    player = Player.of(write_lesson(tmp_path, f"- {{id: t, kind: task, scene: {scene}, say: Run, goal: converged}}"))
    player.command(f"step {steps}")
    assert player.session.visit.diagnosis().name == name
    assert shown in player.press("enter").words
    assert "nan" not in player.screen


def test_a_lessons_own_mistake_comes_first(tmp_path):
    steps = """
    - id: t
      kind: task
      scene: {data: d, w: 1}
      say: Fit it
      goal: mse <= 1.1 * best.mse
      mistakes: [{if: w < 0, name: downhill, say: "A slope of {w} says that study hurts."}]
    """
    assert (
        "A slope of −2 says that study hurts."
        in Player.of(write_lesson(tmp_path, steps)).command("-2").press("h").words
    )


def test_advice_goes_once_it_is_no_longer_true(tmp_path):
    scene = "{data: d, w: 0, b: 0, rate: 0.5, controls: [descent, rate]}"
    player = Player.of(write_lesson(tmp_path, f"- {{id: t, kind: task, scene: {scene}, say: Run, goal: converged}}"))
    assert "must stay below" in player.press("space").words
    assert "must stay below" not in player.command("rate = 0.05").words
