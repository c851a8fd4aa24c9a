"""What `tutor fit` prints."""

import shutil

from tui_tutor.display.stage import draw_views
from tui_tutor.lab import summary
from tui_tutor.lab.data import Data
from tui_tutor.lab.scene import Scene
from tui_tutor.lab.settings import Settings
from tui_tutor.lab.state import Fitting, Lab
from tui_tutor.plots.cells import Box, Cells
from tui_tutor.plots.export import coloured
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.regression import Array, Problem
from tui_tutor.text import counted

PLOT_ROWS, MOST_COLUMNS = 17, 100


def fit_report(
    data: Data, problem: Problem, theta: Array, steps: int | None, notes: list[str], glyphs: Glyphs, colours: int
) -> str:
    settings = Settings(loss=problem.loss, degree=problem.degree, intercept=problem.intercept)
    lab = Lab(Scene(views=["fit"], follow=True), {}, Fitting(data, data, None, problem), settings)
    lab.move(problem.best.theta)
    cells = Cells(min(shutil.get_terminal_size().columns, MOST_COLUMNS), PLOT_ROWS, glyphs)
    draw_views(lab, cells, Box(0, 0, cells.width, cells.height))
    method = "" if steps is None else f", by {counted(steps, 'step')} of descent"
    words = [
        summary.equation(problem, theta, data.x_names, data.y_name),
        summary.scores(problem, theta),
        *summary.slope_in_words(problem, theta, data.x_names, data.y_name),
        f"Fitted to {counted(problem.n, 'row')}{method}.",
        *notes,
    ]
    return f"{coloured(cells, colours) if colours else cells}\n\n" + glyphs.spell("\n".join(words))
