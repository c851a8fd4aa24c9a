"""A lesson's data: a file beside it, points written out, or points made from a formula."""

import random
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct, field

from tui_tutor.errors import TutorError
from tui_tutor.lab.data import Data
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.rounding import tidy
from tui_tutor.lab.scene import Pair
from tui_tutor.regression import Array

MAX_MADE = 100_000


class Recipe(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Evenly spaced x, and y from a formula plus seeded bell-shaped noise."""

    rows: Annotated[int, Meta(ge=1, le=MAX_MADE)]
    x: Pair
    y: Formula
    noise: Annotated[float, Meta(ge=0)] = 0.0
    seed: int = 0
    decimals: Annotated[int, Meta(ge=-9, le=9)] = 2


class DataSet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Give one of `file`, `points` and `make`. `x` and `y` name the file's columns, or else label the axes."""

    file: str | None = None
    points: Annotated[list[list[float]], Meta(min_length=1)] | None = None
    make: Recipe | None = None
    x: Annotated[list[str], Meta(min_length=1, max_length=9)] = field(default_factory=lambda: ["x"])
    y: str = "y"
    x_label: list[str] = field(default_factory=list)
    y_label: str = ""
    credit: str = ""

    def load(self, name: str, folder: Path) -> Data:
        if [self.file, self.points, self.make].count(None) != 2:
            raise TutorError("Give exactly one of 'file', 'points' and 'make'.")
        if len(self.x_label) not in (0, len(self.x)):
            raise TutorError("'x_label' needs one label for each name under 'x'.")
        table = self._read(folder / self.file, folder) if self.file else _made(self.make) if self.make else self.points
        if table is None or (isinstance(table, list) and {*map(len, table)} != {len(self.x) + 1}):
            raise TutorError(f"Each point needs {len(self.x) + 1} numbers: {', '.join([*self.x, self.y])}.")
        values = np.array(table, dtype=float)
        if values.shape[1] != len(self.x) + 1:
            raise TutorError("'make' gives one feature, so 'x' must be one name.")
        return Data(
            values[:, :-1], values[:, -1], (*(self.x_label or self.x),), self.y_label or self.y, name, self.credit
        )

    def _read(self, path: Path, folder: Path) -> Array:
        from tui_tutor.tables import read_table

        try:
            inside = path.resolve().is_relative_to(folder.resolve())
        except (OSError, RuntimeError):
            inside = False
        if not inside:
            raise TutorError(f"'{self.file}' is outside the lesson's folder. Move it inside.")
        if not path.is_file():
            raise TutorError(f"The data file '{self.file}' is missing. Its path starts from the lesson's folder.")
        table = read_table(path)
        chosen = table.default_columns(self.x, self.y)
        assert chosen is not None  # both are named
        columns = table.select(*chosen)
        return np.column_stack([columns.x, columns.y])


def _made(recipe: Recipe) -> Array:
    x = np.round(np.linspace(*recipe.x, recipe.rows), max(recipe.decimals, 2))  # type: ignore[call-overload]
    chance = random.Random(recipe.seed)
    y = recipe.y.numbers({"x": x}) + np.array([chance.gauss(0, recipe.noise) for _ in x])
    return np.column_stack([x, [tidy(round(value, recipe.decimals)) for value in y.tolist()]])
