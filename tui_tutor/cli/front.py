"""Choosing between the full-screen app and plain mode, and running either."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from tui_tutor.course.session import Session
    from tui_tutor.display.desk import Desk, Page
    from tui_tutor.plots.glyphs import Glyphs
    from tui_tutor.progress import Progress

F = TypeVar("F", bound=Callable[..., Any])


def screen_options(command: F) -> F:
    """Options that may come before or after the subcommand. They are read back with `option`."""

    def remember(context: click.Context, parameter: click.Parameter, value: object) -> None:
        if value:
            context.meta[str(parameter.name)] = value

    shared: dict[str, Any] = {"expose_value": False, "callback": remember}
    for add in (
        click.option("--no-mouse", is_flag=True, help="Leave the mouse to the terminal.", **shared),
        click.option("--glyphs", type=click.Choice(["braille", "blocks", "ascii"]), help="How to draw.", **shared),
        click.option("--plain", is_flag=True, help="Lines of text and typed commands, for screen readers.", **shared),
    ):
        command = add(command)
    return command


def option(name: str) -> Any:
    return click.get_current_context().meta.get(name)


def is_plain() -> bool:
    capable = os.isatty(0) and os.isatty(1) and os.environ.get("TERM", "dumb") not in ("", "dumb", "unknown")
    return bool(option("plain")) or not capable


def glyphs(progress: "Progress | None" = None) -> "Glyphs":
    from tui_tutor.plots.glyphs import choose_glyphs

    return choose_glyphs(os.environ, option("glyphs"), progress.setting("glyphs") if progress else None)


def say(text: str, error: bool = False) -> None:
    click.echo(glyphs().spell(text), err=error)


def open_progress() -> "Progress":
    from tui_tutor.progress import Progress

    gc.disable()  # the imports that follow make much to scan and nothing to collect
    return Progress.open()


def run_session(session: "Session", progress: "Progress") -> None:
    if is_plain():
        _run_plain(session, progress)
    else:
        from tui_tutor.display.session_page import SessionPage

        run_page(lambda desk: SessionPage(desk, session), progress)


def run_page(first_page: Callable[["Desk"], "Page"], progress: "Progress") -> None:
    from tui_tutor.display.desk import Desk
    from tui_tutor.plots.palette import colour_count

    colours = colour_count(os.environ)
    os.environ["TEXTUAL_COLOR_SYSTEM"] = "256" if colours == 256 else "standard"  # read when Textual is imported
    from tui_tutor.ui.app import TutorApp

    desk = Desk(progress, glyphs(progress))
    desk.open(first_page(desk))
    app = TutorApp(desk, colours)
    gc.freeze()
    gc.enable()
    try:
        app.run(mouse=not option("no_mouse"))
    finally:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a dropped line can send a second one
        desk.close()
    if app.crash:
        raise app.crash
    if warning := progress.take_warning():
        say(warning, error=True)


def _run_plain(session: "Session", progress: "Progress") -> None:
    from tui_tutor.plain.dialogue import Dialogue

    def leave(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)
        sys.exit(0)

    for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, leave)
    gc.enable()
    try:
        Dialogue(session, iter(sys.stdin or ()), glyphs(progress)).run()
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the line has dropped, so what is unsent has nowhere to go
