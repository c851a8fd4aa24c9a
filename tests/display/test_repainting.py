import random
from copy import deepcopy

import numpy as np
import pyte
import pytest

from tests.player import Player
from tui_tutor.course.sandbox import Sandbox
from tui_tutor.display.patch import patch
from tui_tutor.lab.data import Data
from tui_tutor.plots.cells import Cells, Ink
from tui_tutor.plots.glyphs import GLYPHS
from tui_tutor.plots.palette import escape_parts
from tui_tutor.plots.views import VIEWS

SIZE = 120, 36
SWEEP = ["right"] * 5 + ["left"] * 10 + ["right"] * 5


def explore(view, rows=30, name="x"):
    chance = np.random.default_rng(3)
    x = chance.uniform(0, 10, (rows, 2 if view == "space" else 1))
    data = Data(x, 3 * x.sum(axis=1) + chance.normal(4, 2, rows), (name,) * x.shape[1], name, "table")
    return Player(Sandbox.of_data([data], view), SIZE)


def terminal(size=SIZE):
    screen = pyte.Screen(*size)
    screen.reset_mode(pyte.modes.DECAWM)
    return screen, pyte.Stream(screen)


def looks(screen):
    cells = (screen.buffer[row][column] for row in range(screen.lines) for column in range(screen.columns))
    return [(cell.data, cell.reverse) if cell.data in " " else cell for cell in cells]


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
def test_turning_a_3d_view_sends_few_bytes(view):
    player = explore(view)
    while "←→ turn" not in player.words:
        player.press("tab")
    assert 0 < mean_bytes(player) < 1700


@pytest.mark.parametrize("seed", range(30))
def test_a_patch_turns_any_frame_into_any_other(seed):
    chance, size = random.Random(seed), (30, 8)
    (patched, patches), (whole, repaint) = terminal(size), terminal(size)
    shown = Cells(*size, GLYPHS["braille"])
    for _ in range(8):
        new = deepcopy(shown)
        for _ in range(25):
            text = "".join(chance.choices("ae.#⣀●幅    ", k=chance.randint(1, 8)))
            new.write(chance.randrange(size[0]), chance.randrange(size[1]), text, chance.choice(list(Ink)))
        patches.feed(patch(shown, new, 256))
        shown = new
    for row in range(size[1]):
        repaint.feed(f"\x1b[{row + 1}H")
        for text, ink in shown.runs(row):
            repaint.feed(f"\x1b[{';'.join(filter(None, ['0', *escape_parts(ink, 256)]))}m{text}")
    assert looks(patched) == looks(whole)
