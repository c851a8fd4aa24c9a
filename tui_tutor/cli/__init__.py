"""The `tutor` command. Each subcommand imports what it runs only when it runs."""

import io
import os
import sys

import click

from tui_tutor.cli import data, learning, records, writing
from tui_tutor.cli.front import screen_options
from tui_tutor.errors import TutorError
from tui_tutor.text import inert


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tui-tutor")
@screen_options
@click.pass_context
def tutor(context: click.Context) -> None:
    """Learn linear regression and gradient descent in the terminal. With no command, opens the course map."""
    if context.invoked_subcommand is None:
        learning.course_map()


for command in (
    *(learning.start, learning.review, data.explore, data.fit),
    *(records.list_lessons, records.progress, records.report),
    *(writing.new, writing.check, writing.schema),
):
    tutor.add_command(command)


def main() -> None:
    # A thread per core is no help here, and can hit a shared server's process limit.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        tutor(prog_name="tutor")
    except TutorError as error:
        sys.exit(inert(str(error)))
    except MemoryError:
        sys.exit("The machine ran out of memory. Try fewer rows or columns.")
    except Exception as error:
        if os.environ.get("TUTOR_DEBUG"):
            raise
        sys.exit(
            inert(f"tutor hit a fault of its own: {error!r}. Finished steps are saved. TUTOR_DEBUG=1 shows where.")
        )
