"""The commands that teach: the course map, `start` and `review`."""

from typing import TYPE_CHECKING

import click

from tui_tutor.cli import front
from tui_tutor.errors import TutorError

if TYPE_CHECKING:
    from tui_tutor.course.lesson import Lesson
    from tui_tutor.course.session import Session


def course_map() -> None:
    if front.is_plain():
        from tui_tutor.cli.records import list_lessons

        click.get_current_context().invoke(list_lessons)
        front.say("\nContinue with: tutor start --plain")
        return
    progress = front.open_progress()
    from tui_tutor.display.map_page import MapPage

    front.run_page(MapPage, progress)


@click.command()
@click.argument("lesson", required=False)
@click.option("--step", metavar="N", help="Open this step, by number or id.")
@click.option("--restart", is_flag=True, help="Begin again. Your history stays, for review.")
@click.option("--watch", is_flag=True, help="Reload the lesson whenever its file is saved.")
@front.screen_options
def start(lesson: str | None, step: str | None, restart: bool, watch: bool) -> None:
    """Open a lesson where you left off.

    LESSON is an id (lesson2), a number (2) or a YAML file. Without one, the course continues.
    """
    if watch and front.is_plain():
        raise click.UsageError("--watch needs a full-screen terminal. Use `tutor check FILE` after each save instead.")
    progress = front.open_progress()
    from tui_tutor.course.catalogue import find_lesson, next_lesson, read_catalogue

    if lesson:
        path = find_lesson(lesson)
    elif following := next_lesson(read_catalogue()[0], progress):
        path = following.path
    else:
        front.say("You have finished every lesson. Try: tutor review, tutor explore, or tutor start 1 --restart")
        return
    from tui_tutor.course.lesson import load_lesson
    from tui_tutor.course.session import Session

    def open_session(loaded: "Lesson") -> "Session":
        index = None if step is None else _step_index(loaded, step)
        if restart:
            progress.restart(loaded.file.id)
        return Session.of_lesson(loaded, progress, index)

    if watch and path.is_file():
        from tui_tutor.display.watch_page import WatchPage

        front.run_page(lambda desk: WatchPage(desk, path, open_session), progress)
    else:
        front.run_session(open_session(load_lesson(path)), progress)


@click.command()
@front.screen_options
def review() -> None:
    """Practise what you missed, with fresh numbers."""
    progress = front.open_progress()
    from tui_tutor.course.review import open_review

    if session := open_review(progress):
        front.run_session(session, progress)
    else:
        front.say("Nothing is due for review. To see when each idea comes back: tutor progress")


def _step_index(lesson: "Lesson", step: str) -> int:
    ids = [each.id for each in lesson.file.steps]
    for names in ([str(number + 1) for number in range(len(ids))], ids):
        if step in names:
            return names.index(step)
    raise TutorError(f"{lesson.file.id} has no step '{step}'. Its steps run from 1 to {len(ids)}.")
