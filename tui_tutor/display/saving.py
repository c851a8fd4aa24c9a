"""`save FILE` in explore: the data, the fit or the plot, chosen by the file's ending."""

import csv
import io
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from tui_tutor.display.stage import draw_views
from tui_tutor.display.typeset import wrap, write_lines
from tui_tutor.errors import TutorError
from tui_tutor.files import write_file
from tui_tutor.lab import summary
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Box, Cells
from tui_tutor.plots.export import svg
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.text import inert, spreadsheet_text

PICTURE = Box(0, 0, 100, 30)
CHUNK = 20_000  # rows


def save_command(text: str, lab: Lab, glyphs: Glyphs) -> str | None:
    """Carry out `save FILE` or `replace FILE` and say what happened. None if the text is some other command."""
    verb, _, name = text.strip().partition(" ")
    if verb not in ("save", "replace"):
        return None
    path = Path(os.path.expanduser(name.strip()))  # noqa: PTH111 (Path's raises on an unknown ~user)
    if (form := _FORMS.get(path.suffix.lower())) is None:
        raise TutorError("End the name with .csv for the data, .json for the fit, or .svg or .txt for the plot.")
    write_file(path, map(str.encode, form(lab, glyphs)), verb == "replace", f"To write over it, type: replace {name}")
    return f"Saved {inert(str(path))}."


def _data(lab: Lab, _: Glyphs) -> Iterator[str]:
    data, header = lab.data, io.StringIO()
    csv.writer(header, lineterminator="\n").writerow(
        map(spreadsheet_text, [*data.x_names, data.y_name, "predicted", "residual"])
    )
    yield header.getvalue()
    predicted = lab.problem.predict(lab.theta, data.x)
    table = np.column_stack([data.x, data.y, predicted, data.y - predicted])
    for start in range(0, len(table), CHUNK):
        yield "".join(",".join(map(repr, row)) + "\n" for row in table[start : start + CHUNK].tolist())


def _fit(lab: Lab, _: Glyphs) -> Iterator[str]:
    yield json.dumps(summary.record(lab.problem, lab.theta, lab.data.x_names) | {"loss": lab.settings.loss}) + "\n"


def _picture(lab: Lab, glyphs: Glyphs) -> Cells:
    problem, data = lab.problem, lab.data
    caption = f"{summary.equation(problem, lab.theta, data.x_names, data.y_name)}\n{summary.scores(problem, lab.theta)}"
    lines = wrap(caption, PICTURE.width, glyphs)
    cells = Cells(PICTURE.width, PICTURE.height + len(lines), glyphs)
    draw_views(lab, cells, PICTURE, most=1)
    write_lines(cells, 0, PICTURE.height, lines)
    return cells


_FORMS: dict[str, Callable[[Lab, Glyphs], Iterator[str]]] = {
    ".csv": _data,
    ".json": _fit,
    ".svg": lambda lab, glyphs: iter([svg(_picture(lab, glyphs))]),
    ".txt": lambda lab, glyphs: iter([f"{_picture(lab, glyphs)}\n"]),
}
