import re

import pytest

from tests.player import Player, write_lesson
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.logbook import Stop
from tui_tutor.course.session import Session
from tui_tutor.progress import Progress

CHOICE = """
- id: c
  kind: choice
  scene: {data: d}
  say: Which way?
  options:
    - {say: North, right: true}
    - {say: South, why: South is too warm.}
    - {say: East, why: East is too early.}
    - {say: No, right: MULTIPLE, why: No is not a way.}
  multiple: MULTIPLE
"""
PREDICT = """
- id: p
  kind: predict
  scene: {data: d, w: 0, b: 0, rate: 0.2, controls: [descent]}
  say: What will happen?
  options: [{say: It settles, right: converged, why: The rate is too big.}, {say: It explodes, right: diverged}]
  shuffle: false
  run: Press `Space`.
  goal: converged or diverged
"""
TABLE = """
- id: t
  kind: table
  scene: {data: d}
  say: Fill it in.
  columns:
    - {head: hours, value: x}
    - head: gap
      value: x - mean(x)
      ask: [1, 4]
      mistakes: [{if: mean(x) - x, say: Take the mean from x.}]
    - {head: square, value: (x - mean(x))^2, total: ask}
"""
CODE = """
- id: k
  kind: code
  scene: {data: d, w: 5, b: 47, rate: 0.01}
  say: Write the gradient.
  function: gradient
  takes: [x, y, w, b]
  returns: [dw, db]
  draw: step
  starter: |
    def gradient(x, y, w, b):
        return ...
  solution: |
    def gradient(x, y, w, b):
        r = y - (w * x + b)
        return -2 * (r * x).mean(), -2 * r.mean()
"""


def option(player, text):
    return re.search(rf"(\d) {text}\b", player.screen)[1]


def test_a_wrong_option_gets_its_own_reason_and_the_order_holds(tmp_path):
    player = Player.of(write_lesson(tmp_path, CHOICE.replace("MULTIPLE", "false")))
    order = [option(player, way) for way in ("North", "South", "East")]
    assert "too warm" in player.answer(order[1]).words
    assert "too early" in player.answer(order[2]).words
    assert [option(player, way) for way in ("North", "South", "East")] == order
    assert player.answer(order[0]).session.progress.results[-1].wrong == 2


def test_enter_alone_does_not_answer_a_choice(tmp_path):
    player = Player.of(write_lesson(tmp_path, CHOICE.replace("MULTIPLE", "false"))).press("enter")
    assert "Pick a number from 1 to 4" in player.words
    assert player.session.visit.tally.wrong == 0


def test_options_are_shuffled_for_each_learner(tmp_path):
    stops = [Stop(load_lesson(write_lesson(tmp_path, CHOICE.replace("MULTIPLE", "false"))), 0)]
    assert len({option(Player(Session("", stops, Progress(None), str(seed))), "North") for seed in range(12)}) > 2


def test_a_multiple_choice_needs_every_right_option(tmp_path):
    player = Player.of(write_lesson(tmp_path, CHOICE.replace("MULTIPLE", "true")))
    assert "more to pick" in player.answer(option(player, "North")).words
    assert player.answer(option(player, "No")).session.visit.solved


def test_a_prediction_comes_first_and_is_shown_beside_what_happened(tmp_path):
    player = Player.of(write_lesson(tmp_path, PREDICT))
    assert "Make your prediction first" in player.press("space").words
    player.answer("1").press("space")
    assert "You predicted: It settles ▸ The rate is too big. What happened: It explodes." in player.words


def test_a_table_is_filled_cell_by_cell_and_hides_what_is_to_come(tmp_path):
    player = Player.of(write_lesson(tmp_path, TABLE))
    assert ("−0.5" in player.screen, "−1.5" in player.screen) == (True, False)
    assert "Take the mean from x." in player.answer("1.5").words
    assert "gap, row 4" in player.answer("-1.5").words
    assert "square, sum" in player.answer("1.5").words
    assert player.answer("5").session.outcomes == ["alone"]


def test_hints_come_in_layers_and_end_in_a_solution_that_plays_on_the_plot(tmp_path):
    step = "- {id: t, kind: task, scene: {data: d, w: 0}, say: Go, goal: w >= 7, hints: [First., Second.]}"
    player = Player.of(write_lesson(tmp_path, step.replace("hints", "solution: [w = 7], hints")))
    assert "First." in player.press("h").words
    assert "Second." in player.press("h").words
    assert "see the solution" in player.press("h").words
    player.press("h", wait=False)
    slopes = []
    while player.session.busy:
        player.session.tick()
        slopes.append(player.reading("w"))
    assert len({*slopes}) > 10
    assert (slopes[-1], player.session.outcomes) == (7, ["helped"])


def run_code(folder, body):
    player = Player.of(write_lesson(folder, CODE))
    player.desk.page.edited(f"import numpy as np\ndef gradient(x, y, w, b):\n    r = y - w * x - b\n    {body}\n")
    return player.press("enter")


def test_any_right_code_passes_and_moves_the_line(tmp_path):
    player = run_code(tmp_path, "return np.array([sum(-2 * a * c for a, c in zip(r, x)), -2 * sum(r)]) / len(x)")
    assert player.session.outcomes == ["alone"]
    assert "w = 5.075 b = 47.01" in player.words


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 2 * (r * x).mean(), 2 * r.mean()", "wrong sign"),
        ("return -2 * (r * x).sum(), -2 * r.sum()", "divided by n"),
        ("return -7.5, -1", "on other data"),
        ("return rr", "Line 4: NameError"),
        ("return input()", "input"),
        ("return ..., 1", "Line 4 still has ... to fill in"),
        ("return -2np.mean(r)", "write a *, as in 2 * x"),
        ("return wx + b", "w * x"),
        ("return y = w * x", "no = sign"),
        ("return mean(r)", "write np.mean"),
        ("return r ^ 2", "a power is written **"),
    ],
)
def test_faulty_code_is_diagnosed(tmp_path, body, said):
    player = run_code(tmp_path, body)
    assert said in player.words
    assert not player.session.visit.solved


def test_the_solution_keeps_the_learners_code_and_waits_for_their_key(tmp_path):
    player = run_code(tmp_path, "return 1, 2").press("!")
    assert "return 1, 2" in player.session.visit.code
    assert not player.session.visit.solved
    assert player.press("enter").session.outcomes == ["helped"]


def test_a_missing_scikit_learn_is_explained_and_is_no_attempt(tmp_path):
    player = run_code(tmp_path, "raise ModuleNotFoundError('gone', name='sklearn')")
    assert "pip install scikit-learn" in player.words
    assert player.session.visit.tally.wrong == 0


def test_the_readout_does_not_give_away_the_loss_that_is_asked_for(tmp_path):
    player = Player.of(write_lesson(tmp_path, "- {id: q, kind: number, scene: {data: d}, say: Go, answer: mse}"))
    assert "62.5" not in player.screen
    assert "MSE 62.5" in player.answer("62.5").screen


def test_a_stray_enter_does_not_run_the_lessons_own_code(tmp_path):
    trap = CODE.replace("return ...", f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert "Edit the code first" in Player.of(write_lesson(tmp_path, trap)).press("enter").words
    assert not (tmp_path / "ran").exists()


def test_solved_code_can_be_changed_and_run_again(tmp_path):
    player = run_code(tmp_path, "return -2 * (r * x).mean(), -2 * r.mean()").press("e")
    player.desk.page.edited("def gradient(x, y, w, b):\n    return 1 / 0\n")
    assert "ZeroDivisionError" in player.press("ctrl+r").words


def test_the_editor_stays_open_after_a_failed_run_and_shuts_after_a_right_one(tmp_path):
    player = Player.of(write_lesson(tmp_path, CODE)).press("e")
    player.desk.page.edited("def gradient(x, y, w, b):\n    return 1, 2\n")
    assert "Esc stop editing" in player.press("ctrl+r").words
    player.desk.page.edited(player.session.visit.step.solution)
    assert "Enter go on" in player.press("ctrl+r").words
