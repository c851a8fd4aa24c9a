"""What a session writes to the learner's progress, and reads back from it."""

import zlib
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from tui_tutor.course.lesson import Lesson
from tui_tutor.course.visit import Reply, Tally, Visit
from tui_tutor.lab import drafts
from tui_tutor.progress import SOLVED, Outcome, Progress, Result
from tui_tutor.text import unstyled


class Stop(NamedTuple):
    lesson: Lesson
    step: int

    @property
    def key(self) -> tuple[str, str]:
        return self.lesson.file.id, self.lesson.file.steps[self.step].id


class Logbook:
    """For practice: results count towards the review schedule, and nothing else is kept."""

    is_practice = True

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._outcomes: dict[Stop, Outcome] = {}
        self._tallies: dict[Stop, Tally] = {}

    def outcomes(self, stops: list[Stop]) -> list[Outcome | None]:
        return [self._outcomes.get(stop) for stop in stops]

    def record(self, stop: Stop, visit: Visit[Any], outcome: Outcome) -> None:
        (lesson, step), tally = stop.key, visit.tally
        if self.is_practice and self._outcomes.get(stop) in SOLVED:  # the same numbers again prove nothing
            return
        self._outcomes[stop], visit.tally = outcome, Tally(helped=tally.helped)
        self.keep_draft(stop, visit)
        self._progress.record(
            Result(
                lesson=lesson,
                step=step,
                outcome=outcome,
                idea=visit.step.idea if visit.active else "",
                wrong=tally.wrong,
                hints=tally.hints,
                mistakes=tuple(tally.mistakes),
                note=unstyled(visit.note),
                review=self.is_practice,
            )
        )

    def mark_place(self, stop: Stop) -> None:
        """The step to open next time."""

    def keep_draft(self, stop: Stop, visit: Visit[Any]) -> None:
        """Note the work in hand, so that leaving and coming back does not wipe the slate."""
        self._tallies[stop] = visit.tally

    def restore_draft(self, stop: Stop, visit: Visit[Any], lab_too: bool) -> None:
        """Put earlier work back into a step that has just been opened."""
        visit.tally, visit.in_review = self._tallies.get(stop, visit.tally), True


class LessonLogbook(Logbook):
    """For a lesson: the place, the drafts and the outcomes all last from one login to the next."""

    is_practice = False
    _untouched: dict[str, Any] | None = None  # the lab as the step in hand began

    def outcomes(self, stops: list[Stop]) -> list[Outcome | None]:
        saved = self._progress.outcomes(stops[0].lesson.file.id)
        return [saved.get(stop.key[1]) for stop in stops]

    def mark_place(self, stop: Stop) -> None:
        self._progress.set_place(*stop.key)

    def keep_draft(self, stop: Stop, visit: Visit[Any]) -> None:
        draft, lab = visit.draft(), drafts.draft(visit.lab)
        if lab != self._untouched or visit.step.keep:
            draft |= {"scene": _fingerprint(visit.lab.scene, visit.givens), "lab": lab}
            if visit.solved and visit.active and visit.inherits_controls:  # its numbers are those of that moment
                draft |= {"then": _fingerprint(visit.step.then), "closing": visit.reply}
        if visit.tally != Tally():
            draft["tally"] = msgspec.to_builtins(visit.tally)
        self._progress.set_draft(*stop.key, draft)

    def restore_draft(self, stop: Stop, visit: Visit[Any], lab_too: bool) -> None:
        self._untouched = drafts.draft(visit.lab)
        draft = self._progress.draft(*stop.key)
        with suppress(msgspec.ValidationError):
            visit.tally = msgspec.convert(draft.get("tally", {}), Tally)
        visit.restore(draft)
        if lab_too and draft.get("scene") == _fingerprint(visit.lab.scene, visit.givens):
            drafts.restore(visit.lab, draft.get("lab"))
            if draft.get("then") == _fingerprint(visit.step.then):
                with suppress(msgspec.ValidationError):
                    visit.reply, visit.solved = msgspec.convert(draft.get("closing"), Reply), True
            visit.observe()


def _fingerprint(*written: object) -> int:
    """Changes when that part of the lesson is edited, which makes what was saved from it meaningless."""
    return zlib.crc32(msgspec.json.encode(written, enc_hook=str, order="sorted"))
