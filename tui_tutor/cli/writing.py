"""The commands for instructors: `new`, `check` and `schema`."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

import click

from tui_tutor.cli.front import say
from tui_tutor.errors import TutorError
from tui_tutor.text import counted, inert


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
def new(path: Path) -> None:
    """Write a small working lesson to start from."""
    from importlib.resources import files

    from tui_tutor.course.catalogue import SUFFIXES, bundled_lesson
    from tui_tutor.files import write_file

    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise TutorError(f"{path} is a folder. Name the file too, as in {path / 'my-lesson.yaml'}.")
    path = path if path.suffix.lower() in SUFFIXES else path.with_name(f"{path.name}.yaml")
    name = re.sub(r"[^\w.-]+", "-", path.stem)[:70]
    name = f"my-{name}" if bundled_lesson(name) or name == "null" else name  # progress is saved under the id
    text = (files("tui_tutor.authoring") / "starter.yaml").read_text("utf-8").replace("my-lesson", name)
    shown = shlex.quote(" ".join(inert(path.name).split()))
    write_file(path, [text.replace("THIS_FILE", shown).encode()], False, "Choose another name.", True)
    say(inert(f"Wrote {path}. Try it with: tutor start {shlex.quote(str(path))} --watch"))


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--run-code", is_flag=True, help="Also run the Python in code steps. Only for lessons that you trust.")
def check(paths: tuple[Path, ...], run_code: bool) -> None:
    """Find the faults in lessons, and prove that each step can be solved.

    A PATH is a lesson or a folder of them. Without one, the bundled course is checked.
    """
    from tui_tutor.authoring.checker import check_course
    from tui_tutor.course.catalogue import BUNDLED

    failed = 0
    for path, faults, unrun in check_course(paths or (BUNDLED,), run_code):
        failed += len(faults)
        aside = f" ({counted(unrun, 'code step')} not run; add --run-code if you trust it)" if unrun else ""
        say(inert("\n".join(faults) or f"{path}: ok{aside}"), error=bool(faults))
    if failed:
        sys.exit(f"Found {counted(failed, 'fault')}.")


@click.command()
def schema() -> None:
    """Print the JSON Schema of a lesson, for your editor."""
    from tui_tutor.authoring.schema import lesson_schema

    click.echo(json.dumps(lesson_schema(), indent=2))
