import csv
import json
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.player import Player
from tui_tutor.course.sandbox import Sandbox
from tui_tutor.display.picker_page import PickerPage
from tui_tutor.lab.data import Data
from tui_tutor.plots.views import VIEWS
from tui_tutor.tables import read_table

HOURS, SCORES = [1, 2, 3, 4], [50, 55, 65, 70]


def explore(x=HOURS, y=SCORES, view=None, names=None, **options):
    x = np.array(x, dtype=float).reshape(len(y), -1)
    names = names or [*(f"x{index}" for index in range(x.shape[1])), "y"]
    return Player(
        Sandbox.of_data([Data(x, np.array(y, dtype=float), tuple(names[:-1]), names[-1], "table")], view), **options
    )


def test_arrows_nudge_by_round_numbers_that_can_be_made_finer_or_typed():
    player = explore()
    assert "w = 0.4 b = 60" in player.press("right", "right").words
    assert "w = 0.42 b = 59.9" in player.press("[", "right", "down").words
    assert "w = 3.5 b = 59.9" in player.command("7/2").words
    assert "w = 3.5 b = 40" in player.press("=", "tab").answer("40").words
    assert "w = 3.5 b = 59.9" in player.press("u").words
    assert "w = 0 b = 60" in player.press("r").words


def test_auto_fit_compares_the_learners_line_with_the_best():
    words = explore().command("7").command("b = 43").press("a").words
    assert "w = 7 b = 42.5 MSE 1.25" in words
    assert "The best MSE is 1.25. Yours was 1.5, 20% more." in words


def test_descent_steps_rewinds_and_changes_rate_live():
    player = explore().command("scaling raw").command("b = 0").command("rate = 0.01").press("s")
    assert "w = 3.175 b = 1.2" in player.words
    assert "α = 0.015 batch raw x step 2" in player.press(">", "s").words
    assert "w = 3.175 b = 1.2" in player.press("u").words


def test_space_pauses_a_run_and_resumes_it():
    player = explore().press("space", wait=False)
    player.session.tick()
    assert not player.press("space", wait=False).session.busy
    assert player.reading("steps") == 1
    assert "converged" in player.press("space").words


@pytest.mark.parametrize("seed", range(6))
def test_descent_converges_from_the_opening_settings_whatever_the_units(seed):
    chance = np.random.default_rng(seed)
    x = chance.normal(size=(40, 1 + seed % 3)) * 10.0 ** chance.integers(-4, 6) + [0, 1.7e9][seed == 3]
    player = explore(x, (x - x.mean(axis=0)).sum(axis=1) / x.std() * 1e3 + chance.normal(size=40) * 100).press("space")
    assert player.reading("converged")
    assert player.reading("w") == pytest.approx(player.reading("best.w"), rel=1e-3)


@pytest.mark.parametrize(
    ("x", "y", "commands", "truth"),
    [
        (HOURS, SCORES, ["rate = 1e6", "run"], "diverged"),
        (HOURS, SCORES, ["b = 1e9"], "the line is off the plot ↑"),
        (HOURS, SCORES, ["w = -1e300"], "MSE too large"),
        ([2, 2, 2], [1, 2, 6], ["fit"], "not unique"),
        ([1], [1], ["fit"], "not unique"),
        ([1, 1, 3, 3], [1, 3, 2, 6], ["loss absolute", "fit"], "MAE 1.5"),
        ([1, 1, 3, 3], [1, 3, 2, 6], ["loss absolute", "fit"], "not unique"),
        ([1, 2, 3, 4], [0, 0, 1, 1], ["loss log", "fit"], "separat"),
        (HOURS, SCORES, ["loss log"], "0 or 1"),
    ],
)
def test_awkward_states_are_told_truthfully_in_every_view(x, y, commands, truth):
    player = explore(x, y, size=(120, 36))
    for command in commands:
        player.command(command)
    assert truth in player.words
    for _ in VIEWS:
        assert "nan" not in player.press("v").words.split()
        assert "w = " in player.words


def test_the_mouse_slides_the_line_by_its_body_and_tilts_it_by_an_end():
    player = explore(view="fit", size=(120, 36)).drag((2.5, 60), (2.5, 66))
    assert (player.reading("w"), player.reading("b")) == pytest.approx((0, 66), abs=0.5)
    left = player.reading("predict")(0.76)
    player.drag((3.6, 66), (3.6, 56))
    assert player.reading("predict")(3.6) == pytest.approx(56, abs=0.5)
    assert player.reading("predict")(0.76) == pytest.approx(left, abs=0.2)


def test_points_are_added_moved_and_deleted_by_mouse_and_by_keys():
    player = explore(view="fit", size=(120, 36)).drag((1.5, 68))
    assert (player.reading("n"), player.reading("point.y")) == pytest.approx((5, 68), abs=0.5)
    player.drag((4, 70), (3.5, 52))
    assert player.reading("y")[3] == pytest.approx(52, abs=0.5)
    assert player.press("d").reading("n") == 4
    assert player.press("+", "up", "up").reading("point.y") == 62


def test_clicking_the_landscape_moves_the_line_and_dragging_the_bowl_turns_it():
    player = explore(view="landscape", size=(120, 36)).drag((5, 50))
    assert (player.reading("w"), player.reading("b")) == pytest.approx((5, 50), rel=0.03)
    assert explore(view="surface").drag((0, 0), (1, 0)).reading("turn") < 0


def test_timestamps_get_readable_ticks_and_a_tilt_keeps_the_line_in_sight():
    player = explore(1.7e9 + np.arange(4) * 600, SCORES, view="fit").press("right", "right")
    assert "x0 − 1,700,000,000" in player.words
    assert "off the plot" not in player.words


def test_the_numbers_come_from_every_row_of_a_large_table():
    chance = np.random.default_rng(0)
    x, y = chance.normal(size=(2, 200_000))
    player = explore(x, y, view="fit").command("1").command("b = 0")
    assert f"MSE {np.mean((y - x) ** 2):.4g}" in player.words


def test_a_hundred_thousand_steps_keep_a_short_trail():
    player = explore().command("rate = 1e-7").command("step 100000")
    assert "step 100,000" in player.words
    assert len(player.session.lab.runs.own.trail) < 5000


def test_the_race_can_be_cancelled():
    player = explore(view="cost").press("i", wait=False)
    assert "timing ░" in player.words or "timing ▓" in player.words
    assert not player.press("i", wait=False).session.busy


def test_saving_writes_text_as_text_and_never_overwrites_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player = explore(names=["width [mm] <b>", "=cost"]).press("a")
    assert "width [mm] <b>" in player.words
    for name in ("d.csv", "f.json", "p.svg", "p.txt"):
        assert f"Saved {name}" in player.press("w").answer(name).words
    header, first, *_ = csv.reader((tmp_path / "d.csv").read_text().splitlines())
    assert header == ["width [mm] <b>", "'=cost", "predicted", "residual"]
    assert [*map(float, first)] == pytest.approx([1, 50, 49.5, 0.5])
    assert json.loads((tmp_path / "f.json").read_text())["weights"] == pytest.approx([7])
    assert "width [mm] <b>" in "".join(ElementTree.parse(tmp_path / "p.svg").getroot().itertext())
    before = (tmp_path / "p.txt").read_text()
    assert "already exists" in player.press("up", "w").answer("p.txt").words
    assert (tmp_path / "p.txt").read_text() == before
    player.command("replace p.txt")
    assert (tmp_path / "p.txt").read_text() != before


def test_the_picker_previews_the_columns_and_opens_those_chosen(tmp_path):
    (tmp_path / "t.csv").write_text("a,b,c\n11,2,3\n44,5,9\n7,8,1\n")
    player, chosen = explore(), []

    def opener(x, y):
        chosen.append((x, y))
        return explore().session

    player.desk.switch_to(PickerPage(player.desk, read_table(tmp_path / "t.csv"), opener, [], None))
    assert "[ ] a 11 44 7" in player.press().words
    assert "Mark one column" in player.press("enter").words
    assert "w = " in player.press("y", "down", "down", "x", "enter").words
    assert chosen == [([2], 0)]


def test_the_arrows_stay_on_the_degree_as_it_adds_weights():
    player = explore([1, 2, 3, 4, 5], [1, 4, 9, 16, 20])
    while "↑↓ degree" not in player.words:
        player.press("tab")
    assert player.press("up", "up").reading("degree") == 3


def test_the_other_kinds_of_descent_can_race_the_learners():
    words = explore(size=(120, 36)).press("*", "s", "s").words
    assert all(f"{label}: " in words for label in ("stochastic", "mini-batch", "momentum"))


def test_any_curve_can_be_explored(command):
    assert "w = 1" in Player(Sandbox.of_curve("(w - 1)^2")).press("space").words
    assert "'x' is not a known name" in command("explore", "--curve", "x^2").err


def test_skipped_rows_stay_in_the_title(command, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,NA\n3,5\n")
    assert "t.csv · 2 rows, 1 skipped" in command("explore", tmp_path / "t.csv").out


def test_a_value_can_be_typed_just_as_the_readout_shows_it():
    assert "b = 150,000" in explore().command("b = 150,000").words


def test_reset_puts_the_line_back_and_keeps_the_chosen_loss():
    assert "w = 0 b = 60 MAE" in explore().press("l", "right", "r").words


def test_one_undo_takes_back_a_reset():
    player = explore().press("l", "right")
    before = player.reading("loss")
    assert player.press("r", "u").reading("loss") == before


def test_the_test_score_is_of_the_same_kind_as_the_loss():
    player = explore(range(10), [0, 1, 4, 9, 16, 25, 36, 49, 64, 81]).press("l", "/").command("0").command("b = 0")
    assert f"test MAE {player.session.lab.fitting.test.y.mean():.4g}" in player.words
