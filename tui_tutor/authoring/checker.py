"""Checks lessons: loads each, then proves every step of it on several imagined learners."""

import os
import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tui_tutor.authoring.proofs import Finding, Trial
from tui_tutor.course.catalogue import BUNDLED, lesson_files, read_entry
from tui_tutor.course.document import Fault, LessonError
from tui_tutor.course.givens import vary
from tui_tutor.course.kinds.code import Code
from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.errors import TutorError

SEEDS = 8  # learners imagined for a step with drawn numbers
MAX_SECONDS = 60.0  # of processor time for one lesson


class Verdict(NamedTuple):
    path: Path
    faults: list[str]
    unrun: int = 0  # code steps taken on trust


class _OverrunError(Exception):
    """Not a TutorError, which the engine would take for a fault in one formula and pass over."""


def check_course(paths: Iterable[Path], run_code: bool) -> Iterator[Verdict]:
    """Each lesson in these files and folders, with its faults."""
    for given in paths:
        files = lesson_files(given) if os.path.isdir(given) else [given]  # noqa: PTH112 (never raises)
        if not files:
            yield Verdict(given, [f"{given} holds no .yaml lessons."])
        owners: dict[str, Path] = {}
        for path in files:
            try:
                lesson = load_lesson(path)
            except TutorError as error:
                yield Verdict(path, str(error).splitlines())
                continue
            faults = _play(lesson, run_code)
            if (owner := owners.setdefault(lesson.file.id, path)) != path:
                faults.append(lesson.document.fault(("id",), f"The id '{lesson.file.id}' is taken by {owner}."))
            if _poses_as_bundled(lesson):
                faults.append(
                    lesson.document.fault(("id",), f"The id '{lesson.file.id}' is taken by a bundled lesson.")
                )
            unrun = 0 if run_code else sum(isinstance(step, Code) for step in lesson.file.steps)
            yield Verdict(path, [str(fault) for fault in sorted(set(faults))], unrun)


def _poses_as_bundled(lesson: Lesson) -> bool:
    """An edited copy of a bundled lesson keeps its title, and may keep its id."""
    namesake = BUNDLED / f"{lesson.file.id}.yaml"
    return namesake.is_file() and read_entry(namesake).outline.title != lesson.file.title


def _play(lesson: Lesson, run_code: bool) -> list[Fault]:
    faults: list[Fault] = []
    index = 0
    try:
        with _time_limit():
            for index in range(len(lesson.file.steps)):
                faults += _step_faults(lesson, index, run_code)
    except _OverrunError:
        cause = f"Checking stopped here, at the limit of {MAX_SECONDS:g} seconds of work. Use fewer runs or points."
        faults += lesson.error(index, cause).faults
    return faults


def _step_faults(lesson: Lesson, index: int, run_code: bool) -> list[Fault]:
    """The faults that the first unlucky learner meets. The step is opened on its own, as after a skip or --step."""
    steps = lesson.file.steps
    first = next(start for start in range(index, -1, -1) if not steps[start].keep)
    drawn = vary(lesson.file.given) or any(vary(step.given) for step in steps[first : index + 1])
    lead = f"In step '{steps[index].id}': "
    found: list[Finding] = []
    undiagnosed: list[set[Finding]] = []
    for seed in range(SEEDS if drawn else 1):
        trial = Trial(lesson, index, str(seed), run_code)
        try:
            found.extend(trial.findings())
        except LessonError as error:
            # A fault in a step that this one keeps is reported with that step.
            if not (own := [fault.cause for fault in error.faults if fault.cause.startswith(lead)]):
                return error.faults * (not steps[index].keep)
            found.append(Finding((), own[0].removeprefix(lead)))
        except TutorError as error:
            found.append(Finding((), str(error)))
        if found:
            break
        undiagnosed.append(trial.undiagnosed)
    # Two mistakes may agree on one draw by chance. Only one that is never told apart is a fault.
    return [
        lesson.document.fault(("steps", index, *trail), cause)._replace(cause=lead + cause)
        for trail, cause in found or set.intersection(*undiagnosed)
    ]


@contextmanager
def _time_limit() -> Iterator[None]:
    """A backstop for work that the estimate made on loading does not foresee."""

    def stop(*_: object) -> None:
        raise _OverrunError

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS, 0.1)  # it repeats, in case a finaliser swallows the error
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
