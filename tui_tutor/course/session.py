"""A learner going through steps, with their progress saved on the way. Both front ends drive this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from tui_tutor.course.answers import read_number
from tui_tutor.course.catalogue import lesson_number
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.logbook import LessonLogbook, Logbook, Stop
from tui_tutor.course.playback import play
from tui_tutor.course.readout import caveat, comparison
from tui_tutor.course.visit import Reply, Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.commands import Command
from tui_tutor.lab.state import Lab
from tui_tutor.progress import SOLVED, Outcome, Progress, login_name
from tui_tutor.text import counted


class Session:
    """Each method that a learner calls turns a TutorError into a notice."""

    scripted = True  # false for free play, which has no steps to go through
    logbook_type: type[Logbook] = LessonLogbook

    def __init__(self, title: str, stops: list[Stop], progress: Progress, seed: str, at: int = 0) -> None:
        self.title, self.stops, self.progress, self.seed = title, stops, progress, seed
        self.ended = False
        self.notice = ""
        self._playback: Iterator[None] | None = None
        self._logbook = self.logbook_type(progress)
        self._open(at)

    @classmethod
    def of_lesson(cls, lesson: Lesson, progress: Progress, step: int | None = None) -> "Session":
        """The lesson where the learner left off, or at a step counted from 0."""
        file = lesson.file
        if step is None:
            step = next((index for index, each in enumerate(file.steps) if each.id == progress.place(file.id)), 0)
        title = f"Lesson {number} · {file.title}" if (number := lesson_number(file.id)) else file.title
        stops = [Stop(lesson, index) for index in range(len(file.steps))]
        return cls(title, stops, progress, f"{login_name()} {progress.restarts(file.id)}", step)

    @property
    def lab(self) -> Lab:
        return self.visit.lab

    @property
    def busy(self) -> bool:
        return self._playback is not None or self.visit.busy

    @property
    def outcomes(self) -> list[Outcome | None]:
        return self._logbook.outcomes(self.stops)

    @property
    def may_go_on(self) -> bool:
        return self.visit.solved or not self.visit.active or self.outcomes[self.at] in SOLVED

    @property
    def reply(self) -> Reply:
        if self.notice:
            return Reply(self.notice)
        return self.visit.reply if self.visit.reply.text else Reply(caveat(self.lab))

    def do(self, text: str) -> None:
        """Carry out a command for the lab."""
        with self._turn():
            command = Command.parse(text)
            command.permit(self.lab)
            if command.word != "view":
                if self.visit.locked:
                    raise TutorError(self.visit.locked)
                if self._playback:  # the learner takes over
                    self._playback, self.visit.reply = None, Reply()
            if command.sets_value:  # as a person types a number, not as a lesson writes a formula
                command = Command(command.word, repr(read_number(command.rest).value))
            command.apply(self.lab, {})
            self.visit.observe()
            if command.word == "fit" and not self.visit.solved:
                self.notice = comparison(self.lab)

    def enter(self, text: str = "") -> None:
        """Answer with the text, or go on if there is nothing left to answer."""
        with self._turn():
            visit = self.visit
            if not visit.active:
                visit.answer("")
                self._record_success()
            if self.may_go_on and not (text and visit.active):
                self._go(self.at + 1)
            else:
                visit.answer(text)

    def hint(self) -> None:
        with self._turn():
            if not self.visit.solved and not self.visit.hint():
                self.show_solution()

    def show_solution(self) -> None:
        with self._turn():
            if self.visit.solved or not self.visit.active:
                raise TutorError("There is nothing left to solve here.")
            if self.visit.locked:
                raise TutorError(self.visit.locked)
            self.visit.stop()
            self.visit.showing_solution = self.visit.tally.helped = True
            self.visit.reply = Reply("Watch the solution.", "hint")
            self.visit.rewind()
            self._playback = play(self.visit)

    def skip(self) -> None:
        if self.may_go_on:
            self.enter()
            return
        with self._turn():
            self._logbook.record(self.stops[self.at], self.visit, "skipped")
            self._go(self.at + 1)

    def back(self) -> None:
        with self._turn():
            if self.at == 0:
                raise TutorError("This is the first step.")
            self._go(self.at - 1)

    def tick(self) -> None:
        """Advance whatever is moving by one frame."""
        with self._turn(self.notice):
            playback, self._playback = self._playback, None  # a fault in the solution ends it
            if playback is None:
                self.visit.tick()
                return
            with suppress(StopIteration):
                next(playback)
                self._playback = playback

    def ending(self) -> str:
        skipped = sum(outcome not in SOLVED for outcome in self.outcomes)
        left = f" You have {counted(skipped, 'step')} left to try." if skipped and not self._logbook.is_practice else ""
        return f"That is the end of {self.title}{'.' * self.title[-1:].isalnum()}{left}"

    def save(self) -> None:
        self._keep_draft()
        self.progress.save()
        self.notice = self.progress.take_warning() or self.notice

    def close(self) -> None:
        self.visit.stop()
        self.save()

    def reload(self, lesson: Lesson) -> None:
        """Swap in an edited lesson, staying on the same step."""
        ids = [step.id for step in lesson.file.steps]
        here = self.stops[self.at].key[1]
        at = ids.index(here) if here in ids else min(self.at, len(ids) - 1)
        lesson.visit(at, self.seed)  # so that a fault leaves the old lesson in place
        self.close()
        self.stops = [Stop(lesson, index) for index in range(len(ids))]
        self._open(at)

    @contextmanager
    def _turn(self, notice: str = "") -> Iterator[None]:
        self.notice = notice
        try:
            with np.errstate(all="ignore"):  # a line may be sent as far as infinity, and the readout says so
                yield
        except TutorError as error:
            self.notice = str(error)
        self._record_success()
        self.notice = self.progress.take_warning() or self.notice

    def _go(self, at: int) -> None:
        self.visit.stop()
        self._keep_draft()
        if at < len(self.stops):
            self._open(at, self.lab if at == self.at + 1 and self.visit.solved else None)
        else:
            self.ended = True
            unfinished = (index for index, outcome in enumerate(self.outcomes) if outcome not in SOLVED)
            self._logbook.mark_place(self.stops[next(unfinished, 0)])
        self.progress.save()

    def _open(self, at: int, previous: Lab | None = None) -> None:
        stop = self.stops[at]
        previous = None if self._logbook.is_practice else previous
        self.visit: Visit[Any] = stop.lesson.visit(stop.step, self.seed, previous)
        self.at, self._playback = at, None
        self._logbook.mark_place(stop)
        self._logbook.restore_draft(stop, self.visit, lab_too=not (self.visit.step.keep and previous))
        self._recorded = self.visit.solved and self.outcomes[at] in SOLVED

    def _keep_draft(self) -> None:
        self._logbook.keep_draft(self.stops[self.at], self.visit)

    def _record_success(self) -> None:
        if self.visit.solved and not self._recorded:
            self._recorded = True
            self._logbook.record(self.stops[self.at], self.visit, "helped" if self.visit.tally.helped else "alone")


@dataclass(frozen=True)
class Navigation:
    key: str
    about: str
    apply: Callable[[Session], None]


NAVIGATION = {
    "hint": Navigation("h", "get a hint; each one says more", Session.hint),
    "solution": Navigation("!", "show the solution", Session.show_solution),
    "back": Navigation("b", "go back a step", Session.back),
    "skip": Navigation("n", "skip to the next step", Session.skip),
}
