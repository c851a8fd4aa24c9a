"""The commands that read progress: `list`, `progress` and `report`."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tui_tutor.cli.front import open_progress, say
from tui_tutor.errors import TutorError
from tui_tutor.text import inert

if TYPE_CHECKING:
    from tui_tutor.course.catalogue import Listing
    from tui_tutor.progress import Progress


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def list_lessons(as_json: bool) -> None:
    """List the lessons, and how much of each is done."""
    from tui_tutor.course.catalogue import steps_done
    from tui_tutor.progress.columns import table

    entries, saved = _course()
    rows = [(e.outline.id, e.outline.title, e.minutes, len(e.outline.steps), steps_done(e, saved)) for e in entries]
    keys = ("id", "title", "minutes", "steps", "done")
    if as_json:
        click.echo(json.dumps([dict(zip(keys, row, strict=True)) for row in rows]))
    else:
        say(table([["Lesson", *map(str.title, keys[1:])], *map(list, rows)], "<<>>>"))


@click.command()
@click.option("--export", type=click.Path(path_type=Path), metavar="FILE", help="Write a hand-in for your instructor.")
@click.option("--name", help="The name on the hand-in. The default is your login.")
@click.option("--notes", is_flag=True, help="Print a Markdown recap with your own results.")
def progress(export: Path | None, name: str | None, notes: bool) -> None:
    """Show what is done and what is shaky."""
    from tui_tutor.progress import login_name, recap

    entries, saved = _course()
    outlines = [entry.outline for entry in entries]
    if export:
        from tui_tutor.files import write_file
        from tui_tutor.progress.handins import hand_in, read_hand_ins

        name = name or login_name()
        own = export.is_file() and (not export.stat().st_size or [w.name for w in read_hand_ins([export])[0]] == [name])
        write_file(
            export, [hand_in(saved, outlines, name)], own, "It is not your earlier hand-in, so choose another name."
        )
        say(inert(f"Wrote {export} for {name}."), error=True)
    if notes:
        click.echo(recap.notes(saved, outlines), nl=False)
    elif not export:
        say(recap.summary(saved, outlines, time.time()))


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--csv", "as_csv", is_flag=True, help="Print a gradebook.")
@click.option("--lesson", multiple=True, metavar="ID", help="Count this lesson. The default is all that anyone began.")
def report(files: tuple[str, ...], as_csv: bool, lesson: tuple[str, ...]) -> None:
    """Turn a class's hand-ins into a table. A FILE may be a folder of them."""
    from tui_tutor.progress.classroom import class_report, gradebook, on_set_lessons
    from tui_tutor.progress.handins import read_hand_ins

    hand_ins, problems = read_hand_ins(
        path
        for file in map(Path, files)
        for path in (sorted(file.glob("[!.]*")) or [file] if file.is_dir() else [file])
    )
    if hand_ins:
        click.echo((gradebook if as_csv else class_report)(on_set_lessons(hand_ins, lesson)).rstrip("\r\n"))
    if problems:
        raise TutorError("\n".join(problems))


def _course() -> tuple[list["Listing"], "Progress"]:
    saved = open_progress()
    from tui_tutor.course.catalogue import read_catalogue

    entries, problems = read_catalogue()
    for problem in [*problems, *iter(saved.take_warning, None)]:
        say(inert(problem), error=True)
    return entries, saved
