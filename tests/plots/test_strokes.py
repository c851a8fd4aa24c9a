import subprocess
import sys

import numpy as np
import pytest

from tui_tutor.plots.cells import Box
from tui_tutor.plots.frame import Frame
from tui_tutor.plots.raster import rasterise
from tui_tutor.plots.ticks import ticks

WILD_STROKES = """
import resource
import numpy as np
from tui_tutor.plots.raster import rasterise

rasterise(np.zeros((2, 2)), 9, 9)
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
chance = np.random.default_rng(0)
values = [np.nan, np.inf, -np.inf, 1e9, -1e9, 1e308, -1e308, 0, 5, 30, 1e-300]
print(sum(len(rasterise(chance.choice(values, (6, 2)), 40, 12).rows) for _ in range(300)))
"""


def test_wild_strokes_never_abort_the_process():
    ran = subprocess.run([sys.executable, "-c", WILD_STROKES], capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stderr
    assert int(ran.stdout) > 0


@pytest.mark.parametrize("seed", range(20))
def test_a_clipped_line_passes_through_the_right_cells(seed):
    chance = np.random.default_rng(seed)
    slope, middle, reach = chance.uniform(-0.2, 0.2), chance.uniform(8, 12), 10.0 ** chance.integers(2, 9)
    rows, columns, _ = rasterise(np.array([[30 + side, middle + slope * side] for side in (-reach, reach)]), 60, 20)
    assert {*columns.tolist()} == {*range(60)}
    assert np.abs(rows + 0.5 - (middle + slope * (columns + 0.5 - 30))).max() < 0.85


@pytest.mark.parametrize("seed", range(10))
def test_cells_and_units_map_to_each_other(seed):
    chance = np.random.default_rng(seed)
    frame = Frame(Box(6, 2, 50, 17), tuple(np.sort(chance.normal(size=2) * 1e4)), tuple(np.sort(chance.normal(size=2))))
    column, row = chance.integers(0, 17, 2).tolist()
    x, y = frame.units(6 + column, 2 + row)
    assert frame.cells([x], [y])[0] == pytest.approx([column + 0.5, row + 0.5])


def test_ticks_are_round_distinct_short_and_inside_the_range():
    chance = np.random.default_rng(0)
    for _ in range(300):
        size = 10 ** chance.uniform(-12, 12)
        low = chance.choice([0, 1, -0.4, 1e3, -1e8]) * size
        values, labels = zip(*ticks((low, low + size), 5).labels, strict=True)
        assert 2 <= len({*labels}) == len(labels) <= 7
        assert low - size * 1e-6 <= values[0] < values[-1] <= low + size * (1 + 1e-6)
        assert f"{values[1] - values[0]:.2e}"[:4] in ("1.00", "2.00", "5.00")
        assert max(map(len, labels)) <= 10


@pytest.mark.parametrize("height", [0, 5, 5.25, 20])
def test_a_level_line_stays_level_even_on_a_boundary(height):
    rows, _, masks = rasterise(np.array([[-9.0, height], [99.0, height]]), 60, 20)
    assert (len(rows), len({*rows.tolist()}), len({*masks.tolist()})) == (60, 1, 1)
