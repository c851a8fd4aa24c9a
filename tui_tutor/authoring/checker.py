"""Proves a lesson by playing it without a screen."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tui_tutor.course.catalogue import lesson_files
from tui_tutor.course.document import Fault, LessonError
from tui_tutor.course.givens import vary
from tui_tutor.course.kinds.code import CodeVisit
from tui_tutor.course.kinds.predict import PredictVisit
from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.course.playback import solve, wait_a_moment
from tui_tutor.course.session import Session, Stop
from tui_tutor.course.visit import Reply, Visit
from tui_tutor.display.layout import LEAST_PLOT, Layout
from tui_tutor.display.panel import Entry
from tui_tutor.display.stage import CODE_WIDTH, GUTTER
from tui_tutor.errors import TutorError
from tui_tutor.plots.cells import Cells
from tui_tutor.plots.glyphs import GLYPHS
from tui_tutor.plots.views import VIEWS
from tui_tutor.progress import Progress

SEEDS = 8  # learners imagined for a step with drawn numbers
HOME_SIZE = 80, 24


def check_course(paths: Iterable[Path], run_code: bool) -> Iterator[tuple[Path, list[str]]]:
    """Each lesson in these files and folders, with its faults."""
    for given in paths:
        files = lesson_files(given) if given.is_dir() else [given]
        if not files:
            yield given, [f"{given} holds no .yaml lessons."]
        owners: dict[str, Path] = {}
        for path in files:
            try:
                lesson = load_lesson(path)
            except TutorError as error:
                yield path, str(error).splitlines()
                continue
            faults = _play(lesson, run_code)
            if (owner := owners.setdefault(lesson.file.id, path)) != path:
                faults.append(lesson.document.fault(("id",), f"The id '{lesson.file.id}' is taken by {owner}."))
            yield path, [str(fault) for fault in sorted(set(faults))]


def _play(lesson: Lesson, run_code: bool) -> list[Fault]:
    """Each step is opened on its own, as it is after a skip, a resume or --step."""
    faults: list[Fault] = []
    for index, step in enumerate(lesson.file.steps):
        for seed in range(SEEDS if vary(step.given) or vary(lesson.file.given) else 1):
            try:
                found = [
                    fault
                    for cause in _causes(lesson, index, str(seed), run_code)
                    for fault in lesson.error(index, cause).faults
                ]
            except LessonError as error:
                found = error.faults
            except TutorError as error:
                found = lesson.error(index, str(error)).faults
            if found:
                faults += found
                break
    return faults


def _causes(lesson: Lesson, index: int, seed: str, run_code: bool) -> Iterator[str]:
    session = Session("", [Stop(lesson, index)], Progress(None), seed)
    visit = session.visit
    if clashes := list(visit.clashes()):
        yield from clashes
        return
    replies = [prose.fill(visit.names) for prose in visit.replies() if prose is not visit.step.then]
    yield from _misfit(session, max(["", *replies], key=len))
    if isinstance(visit, CodeVisit):
        yield from _code_causes(visit, run_code)
        if not run_code:
            return
    if visit.active:
        solve(visit)
        if not visit.solved:
            yield f"The solution does not reach the goal or is not accepted. {visit.reply.text}".strip()
        elif isinstance(visit, PredictVisit):  # which option is right shows only now
            yield from visit.clashes()
        yield from _misfit(session, visit.reply.text)


def _misfit(session: Session, reply: str) -> Iterator[str]:
    for name in session.lab.views:
        VIEWS[name].draw(session.lab)
        VIEWS[name].describe(session.lab)
    visit: Visit[Any] = session.visit
    layout, said = Layout(), visit.reply
    visit.reply = Reply(reply)
    layout.draw(session, Entry(), Cells(*HOME_SIZE, GLYPHS["braille"]))
    visit.reply = said
    if (over := LEAST_PLOT - layout.stage.height) > 0:
        when = "once solved" if visit.solved else "with its longest hint or reply"
        yield f"The text does not fit 80×24 {when}. Cut at least {over} of its lines."
    if (rows := len(visit.sheet())) and rows + 2 > layout.stage.height:
        yield "The table does not fit 80×24. Cut a row or some text."


def _code_causes(visit: CodeVisit, run_code: bool) -> Iterator[str]:
    step = visit.step
    if (longest := max(map(len, f"{step.starter}\n{step.solution}".split("\n")))) > CODE_WIDTH - GUTTER:
        yield f"A line of code has {longest} characters, and only {CODE_WIDTH - GUTTER} fit 80×24."
    if run_code:
        visit.answer(step.starter)
        while visit.busy:
            wait_a_moment(visit)
            visit.tick()
        if visit.solved:
            yield "The starter code already passes."
