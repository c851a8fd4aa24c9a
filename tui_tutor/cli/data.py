"""The commands for a learner's own data: `explore` and `fit`."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_tutor.cli import front
from tui_tutor.errors import TutorError, near_match
from tui_tutor.text import inert

if TYPE_CHECKING:
    from tui_tutor.course.session import Session
    from tui_tutor.lab.data import Data
    from tui_tutor.regression.losses import Loss
    from tui_tutor.tables import Columns, Table

LARGE = 3_000_000  # bytes, from which reading shows a progress bar


def table_options(command: front.F) -> front.F:
    for add in (
        click.option(
            "--missing", metavar="N", multiple=True, help="A number that means missing, such as -999, or none."
        ),
        click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="Whether the day or the month comes first."),
        click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
        click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark."),
        click.option("--separator", metavar="MARK", help="What divides the columns: a character, tab or space."),
        click.option("--sheet", metavar="NAME", help="The sheet of an xlsx workbook."),
        click.option("--loss", default="squared", metavar="NAME", help="squared (default), absolute, deming or log."),
        click.option("-y", metavar="COL", help="The column to predict, by name or position."),
        click.option("-x", metavar="COL", multiple=True, help="A column to predict from. Repeat it for more."),
    ):
        command = add(command)
    return command


@click.command()
@click.argument("file", required=False)
@click.option("--view", metavar="NAME", help="Show this view alone, such as fit.")
@click.option("--curve", metavar="FORMULA", help="Roll a ball on a curve, such as 'w^4 - 9*w^2', in place of data.")
@table_options
@front.screen_options
def explore(
    file: str | None, view: str | None, curve: str | None, x: tuple[str, ...], y: str | None, loss: str, **dialect: Any
) -> None:
    """Open the whole lab on a file, or on a built-in data set."""
    progress = front.open_progress()
    from tui_tutor.course.sandbox import Sandbox, built_in
    from tui_tutor.plots.views import VIEWS

    _check_choice("--view", view, VIEWS)
    yes_or_no = not _loss_named(loss).in_y_units
    if curve:
        if file:
            raise click.UsageError("Give a file or --curve, not both.")
        front.run_session(Sandbox.of_curve(curve), progress)
        return
    if file == "-":
        raise TutorError(
            "explore needs the keyboard, so it cannot read standard input. Name a file, or use: tutor fit -"
        )
    if file is None or (re.fullmatch(r"[\w-]{1,80}", file) and not Path(file).exists()):
        front.run_session(Sandbox.of_data(built_in(file or "flats"), view, loss), progress)
        return
    table = _read(file, dialect)

    def open_session(features: list[int], target: int) -> "Session":
        with _progress_bar(file, "Reading numbers") as advance:
            columns = table.select(features, target, yes_or_no, advance)
        return Sandbox.of_data([_as_data(columns, file)], view, loss, columns.skipped)

    if chosen := table.default_columns(x, y):
        session = open_session(*chosen)
        del table  # its text can take far more memory than the numbers
        front.run_session(session, progress)
    elif front.is_plain() or len(table.usable) < 2:
        raise _choose_columns(table)
    else:
        from tui_tutor.display.picker_page import PickerPage
        from tui_tutor.tables.naming import find_name

        features = [find_name(name, table.names, "column") for name in x]
        target = find_name(y, table.names, "column") if y else None
        front.run_page(lambda desk: PickerPage(desk, table, open_session, features, target), progress)


@click.command()
@click.argument("file")
@click.option("--degree", type=click.IntRange(min=1), default=1, metavar="N", help="Fit a polynomial of this degree.")
@click.option("--no-intercept", is_flag=True, help="Make the line go through the origin.")
@click.option("--ratio", type=float, default=1.0, help="For deming: the variance of y's noise over that of x's.")
@click.option("--method", type=click.Choice(["exact", "descent"]), default="exact", help="How to find the fit.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@table_options
def fit(
    file: str, x: tuple[str, ...], y: str | None, loss: str, degree: int, no_intercept: bool, ratio: float,
    method: str, as_json: bool, **dialect: Any,
) -> None:  # fmt: skip
    """Print the best fit to a file, with a plot. FILE may be - for standard input."""
    from tui_tutor.lab import summary
    from tui_tutor.regression import Problem, solve_by_descent

    yes_or_no = not _loss_named(loss).in_y_units
    table = _read(file, dialect)
    if not (chosen := table.default_columns(x, y)):
        raise _choose_columns(table)
    with _progress_bar(file, "Reading numbers") as advance:
        columns = table.select(*chosen, yes_or_no, advance)
    problem = Problem(columns.x, columns.y, loss, degree, not no_intercept, ratio)
    best = problem.best
    if problem.design.caveat or not best.attained:  # any numbers printed would be arbitrary
        raise TutorError(" ".join([best.caveat, *columns.notes]))
    theta, steps = solve_by_descent(problem) if method == "descent" else (best.theta, None)
    notes = [*columns.notes, *filter(None, [best.caveat])]
    if as_json:
        click.echo(json.dumps(summary.record(problem, theta, columns.x_names, columns.skipped), allow_nan=False))
        for note in notes:
            front.say(inert(note), error=True)
    else:
        from tui_tutor.display.fit_report import fit_report
        from tui_tutor.plots.palette import colour_count

        colours = colour_count(os.environ) if sys.stdout.isatty() else 0
        click.echo(fit_report(_as_data(columns, file), problem, theta, steps, notes, front.glyphs(), colours))


def _loss_named(name: str) -> "Loss":
    from tui_tutor.regression import LOSSES

    _check_choice("--loss", name, LOSSES)
    return LOSSES[name]


def _check_choice(flag: str, value: str | None, known: Any) -> None:
    """click's own check would need the maths imported just to print --help."""
    if value is not None and value not in known:
        raise click.BadParameter(inert(f"'{value}' is not known.{near_match(value, known)}"), param_hint=flag)


def _read(file: str, dialect: dict[str, Any]) -> "Table":
    from tui_tutor.tables import Dialect, read_table

    if file == "-" and (sys.stdin is None or sys.stdin.isatty()):
        raise TutorError("Nothing is being piped in. Name a file, or pipe a table: cat data.csv | tutor fit -")
    with _progress_bar(file, "Opening") as advance:
        return read_table(sys.stdin.buffer if file == "-" else Path(file), Dialect(**dialect), advance)


@contextmanager
def _progress_bar(file: str, label: str) -> Iterator[Callable[[float], None] | None]:
    large = Path(file).is_file() and Path(file).stat().st_size > LARGE
    if not (large and os.isatty(2) and sys.stderr is sys.__stderr__):  # while the app runs, Textual has replaced it
        yield None
        return
    with click.progressbar(length=100, label=label, file=sys.stderr) as bar:
        yield lambda share: bar.update(round(100 * share) - bar.pos)


def _as_data(columns: "Columns", file: str) -> "Data":
    from tui_tutor.lab.data import Data

    names = (name + " (days)" * is_date for name, is_date in zip(columns.x_names, columns.x_is_date, strict=True))
    return Data(columns.x, columns.y, tuple(names), columns.y_name, inert(Path(file).name), " ".join(columns.notes))


def _choose_columns(table: "Table") -> TutorError:
    (first, *_) = table.preview(1) or [[""] * len(table.names)]
    rows = [
        f"{index + 1:>4}  {name[:40]:<24} {first[index][:24]}{'  (not numbers)' * (index not in table.usable)}"
        for index, name in enumerate(table.names[:100])
    ]
    need = (
        "Choose the columns with -x and -y, by name or position:"
        if len(table.usable) > 1
        else "A fit needs two columns of numbers, or of dates written like 2024-01-31. This file has:"
    )
    return TutorError("\n".join([need, *rows]))
