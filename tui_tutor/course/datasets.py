"""A lesson's data: a file beside it, points written out, or points made from a formula."""

import random
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct, field

from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.data import Data
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.rounding import tidy
from tui_tutor.lab.scene import Pair
from tui_tutor.regression import Array

MAX_MADE = 100_000
BYTES_A_POINT = 25  # for sizing up a file without reading it
_DIALECT = ("sheet", "separator", "decimal", "header", "dates", "missing")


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
    skipped: int = 0  # unusable rows that the author knows of
    sheet: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    dates: str | None = None
    missing: list[str] = field(default_factory=list)

    def size(self, folder: Path) -> int:
        """About how many points there are, without making or reading them."""
        with suppress(TutorError):  # loading says what is wrong with the file
            if self.file is not None:
                return _find(self.file, folder).stat().st_size // BYTES_A_POINT
        return self.make.rows if self.make else len(self.points or ())

    def load(self, name: str, folder: Path) -> Data:
        if [self.file, self.points, self.make].count(None) != 2:
            raise TutorError("Give exactly one of 'file', 'points' and 'make'.")
        if len(self.x_label) not in (0, len(self.x)):
            raise TutorError("'x_label' needs one label for each name under 'x'.")
        if self.make and len(self.x) > 1:
            raise TutorError("'make' gives one feature, so 'x' must be one name.")
        columns = [*self.x, self.y]
        for row, point in enumerate(self.points or (), 1):
            if len(point) != len(columns):
                raise TutorError(f"Point {row} needs {len(columns)} numbers: {', '.join(columns)}.")
        if self.file is not None:
            values = self._read(_find(self.file, folder))
        else:
            values = _made(self.make) if self.make else np.array(self.points)
        if np.abs(values).max() > 1e100:
            raise TutorError("A lesson's data must lie between -1e100 and 1e100.")
        return Data(
            values[:, :-1], values[:, -1], (*(self.x_label or self.x),), self.y_label or self.y, name, self.credit
        )

    def _read(self, path: Path) -> Array:
        from tui_tutor.tables import Dialect, read_table

        try:
            table = read_table(path, Dialect(**{name: getattr(self, name) for name in _DIALECT}))
            chosen = table.default_columns(self.x, self.y)
            assert chosen is not None  # both are named
            columns = table.select(*chosen)
        except TutorError as error:  # what a command takes as a flag, a lesson takes as a key
            cause = str(error).replace("--no-header", "header: false").replace("--header", "header: true")
            raise TutorError(re.sub(rf"--({'|'.join(_DIALECT)})\b", r"\1:", cause)) from None
        if columns.skipped != self.skipped:
            raise TutorError(
                " ".join([*columns.notes, f"Mend the file, or accept this with 'skipped: {columns.skipped}'."])
            )
        return np.column_stack([columns.x, columns.y])


def _find(name: str, folder: Path) -> Path:
    """The file, once links are followed, if it is in the folder."""
    beside: list[str] = []
    with suppress(OSError, RuntimeError):  # a name that is too long, or links in a loop
        path, folder = (folder / name.replace("\\", "/")).resolve(), folder.resolve()
        if not path.is_relative_to(folder):
            raise TutorError(f"'{name}' is outside the lesson's folder. Move it inside.")
        if path.is_file():
            return path
        beside = sorted(str(each.relative_to(folder)) for each in (*folder.glob("*.*"), *folder.glob("data/*.*")))
    advice = near_match(name[:200], [each for each in beside if not each.endswith((".yaml", ".yml"))])
    raise TutorError(f"The data file '{name}' is missing. Its path starts from the lesson's folder.{advice}")


def _made(recipe: Recipe) -> Array:
    x = np.linspace(recipe.x[0], recipe.x[1], recipe.rows).round(max(recipe.decimals, 2))
    chance = random.Random(recipe.seed)
    y = recipe.y.numbers({"x": x}) + np.array([chance.gauss(0, recipe.noise) for _ in x])
    return np.column_stack([x, [tidy(round(value, recipe.decimals)) for value in y.tolist()]])
