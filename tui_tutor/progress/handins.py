"""The file that a learner hands in, and reading a pile of them. Nothing in one is trusted."""

import json
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from tui_tutor.errors import TutorError
from tui_tutor.progress import versioned
from tui_tutor.progress.columns import clipped, one_line
from tui_tutor.progress.learner import Progress
from tui_tutor.progress.records import Outcome, Outline, Result, best
from tui_tutor.progress.store import unique_id

MOST_MEGABYTES = 2

Count = Annotated[int, Meta(ge=0, le=10**9)]


class StepWork(Struct, frozen=True, omit_defaults=True):
    """All visits to one step. It has no outcome if the learner has not got past it."""

    id: str
    outcome: Outcome | None = None
    wrong: Count = 0
    hints: Count = 0
    mistakes: tuple[str, ...] = ()
    missed: bool = False  # on any visit


class LessonWork(Struct, frozen=True):
    id: str
    title: str
    steps: tuple[StepWork, ...]

    def count(self, *outcomes: Outcome) -> int:
        return sum(step.outcome in outcomes for step in self.steps)


class HandIn(versioned.Document, frozen=True):
    name: str
    learner: str  # random, and kept with the saved progress: it tells two people with one name apart
    answers: Count  # only ever grows, so it orders one learner's hand-ins whatever the clocks said
    exported: float
    lessons: Annotated[tuple[LessonWork, ...], Meta(max_length=1000)]

    @property
    def plain_name(self) -> str:
        """The name without the differences that come from typing it twice."""
        return one_line(self.name).casefold()


def hand_in(progress: Progress, outlines: Sequence[Outline], name: str) -> bytes:
    """The hand-in file. It draws on the whole history, so restarting a lesson for practice costs no credit."""
    learner = progress.setting("learner") or unique_id()
    progress.set_setting("learner", learner)
    progress.save()
    visits: dict[tuple[str, str], list[Result]] = {}
    for result in progress.results:
        if not result.review:
            visits.setdefault((result.lesson, result.step), []).append(result)
    lessons = tuple(
        LessonWork(o.id, o.title, tuple(_step_work(step, visits.get((o.id, step), [])) for step in o.steps))
        for o in outlines
    )
    document = HandIn(versioned.FORMAT, name, learner, len(progress.results), time.time(), lessons)
    return versioned.dump(document, indent=1)  # short lines, which mail does not break


def read_hand_ins(paths: Iterable[Path | str]) -> tuple[list[HandIn], list[str]]:
    """Each learner's latest hand-in, and a line for each file that could not be used."""
    hand_ins, problems = [], []
    for path in paths:
        try:
            hand_ins.append(_read(Path(path)))
        except TutorError as error:
            problems.append(one_line(f"{path}: {error}"))
    hand_ins.sort(key=lambda work: (work.answers, work.exported))
    return list({(work.learner, work.plain_name): work for work in hand_ins}.values()), problems


def _step_work(step: str, visits: list[Result]) -> StepWork:
    if not visits:
        return StepWork(step)
    return StepWork(
        step,
        best(visit.outcome for visit in visits),
        wrong=sum(visit.wrong for visit in visits),
        hints=sum(visit.hints for visit in visits),
        mistakes=tuple(mistake for visit in visits for mistake in visit.mistakes),
        missed=any(visit.missed for visit in visits),
    )


def _read(path: Path) -> HandIn:
    most_bytes = MOST_MEGABYTES * 10**6
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise TutorError(f"too large to be a hand-in (the limit is {MOST_MEGABYTES} MB).")
        # On its way here it may have been saved again by an editor, with a BOM or as UTF-16.
        return versioned.load(data.decode(json.detect_encoding(data), errors="replace"), HandIn)
    except OSError as error:
        raise TutorError(f"cannot be read ({error.strerror}).") from error
    except versioned.NewerFormatError as error:
        raise TutorError("written by a newer version of tutor. Upgrade to read it.") from error
    except versioned.DamagedError as error:
        raise TutorError(
            f"not a hand-in, or damaged ({clipped(str(error))}). Ask for a new one from: tutor progress --export FILE"
        ) from error
