import random

import numpy as np
import pyte
import pytest

from tests.player import Player
from tui_tutor.course.sandbox import Sandbox
from tui_tutor.display.patch import patch
from tui_tutor.lab.data import Data
from tui_tutor.plots.cells import Cells
from tui_tutor.plots.views import VIEWS

SIZE = 120, 36
SWEEP = ["right"] * 5 + ["left"] * 10 + ["right"] * 5


def explore(view, rows=30, name="x"):
    chance = np.random.default_rng(3)
    x = chance.uniform(0, 10, (rows, 2 if view == "space" else 1))
    data = Data(x, 3 * x.sum(axis=1) + chance.normal(4, 2, rows), (name,) * x.shape[1], name, "table")
    return Player(Sandbox.of_data([data], view), SIZE)


def mean_bytes(player):
    sizes = [len(patch(player.cells, player.press(key).cells, 256).encode()) for key in SWEEP]
    return sum(sizes) / len(sizes)


@pytest.mark.parametrize("rows", [30, 10_000])
@pytest.mark.parametrize("view", VIEWS)
def test_a_nudge_sends_few_bytes(view, rows):
    # The ready-made plot widgets send 17 kB or more for the scatter plot; the budget is a tenth of that.
    assert 0 < mean_bytes(explore(view, rows)) < 1700


def test_an_unchanged_frame_sends_nothing():
    player = explore(None)
    assert patch(player.cells, player.press().cells, 256) == ""


@pytest.mark.parametrize("colours", [0, 16, 256])
def test_many_partial_repaints_leave_the_same_screen_as_one_full_one(colours):
    def terminal():
        screen = pyte.Screen(*SIZE)
        screen.reset_mode(pyte.modes.DECAWM)
        return screen, pyte.Stream(screen)

    def looks(screen):
        cells = (screen.buffer[row][column] for row in range(SIZE[1]) for column in range(SIZE[0]))
        return [(cell.data, cell.reverse) if cell.data in " " else cell for cell in cells]

    player, chance = explore(None, name="幅 [mm]"), random.Random(colours)
    (patched, patches), (whole, repaint) = terminal(), terminal()
    blank = shown = Cells(*SIZE, player.desk.glyphs)
    for _ in range(60):
        player.press(chance.choice(["left", "right", "up", "s", "v", "x", "l", "a", "o", "t", "?", "["]), wait=False)
        patches.feed(patch(shown, player.cells, colours))
        shown = player.cells
    repaint.feed(patch(blank, shown, colours))
    assert looks(patched) == looks(whole)
    assert [line.rstrip() for line in patched.display] == str(shown).split("\n")


@pytest.mark.parametrize("view", ["surface", "space"])
def test_turning_a_3d_view_sends_no_more_than_it_does_today(view):
    # Every stroke moves, so this is over the budget above: see the performance page.
    player = explore(view)
    while "←→ turn" not in player.words:
        player.press("tab")
    assert 0 < mean_bytes(player) < 2400
