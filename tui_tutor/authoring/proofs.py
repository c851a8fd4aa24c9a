"""One imagined learner's go at one step, played without a screen."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from tui_tutor.course.document import Trail
from tui_tutor.course.kinds.code import CodeVisit
from tui_tutor.course.kinds.number import NumberVisit
from tui_tutor.course.kinds.predict import PredictVisit
from tui_tutor.course.kinds.task import TaskVisit
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.logbook import Stop
from tui_tutor.course.playback import solve, wait_a_moment
from tui_tutor.course.session import Session
from tui_tutor.course.visit import Reply, Tally, Visit
from tui_tutor.display.entry import Entry
from tui_tutor.display.layout import LEAST_PLOT, Layout
from tui_tutor.display.stage import CODE_WIDTH, GUTTER
from tui_tutor.errors import TutorError
from tui_tutor.lab.commands import Command
from tui_tutor.plots.cells import Cells
from tui_tutor.plots.glyphs import GLYPHS
from tui_tutor.plots.views import VIEWS
from tui_tutor.progress import Progress
from tui_tutor.text import counted, number

HOME_SIZE = 80, 24
FAIR_DIGITS = (3, 4, 6)  # significant figures at which a right answer must pass

_KEY_OF = {"goal": "goal", "mistake": "mistakes", "option": "options"}  # by the word that a clash uses


class Finding(NamedTuple):
    trail: Trail  # within the step
    cause: str


class Said(NamedTuple):
    trail: Trail
    text: str


class Trial:
    def __init__(self, lesson: Lesson, index: int, seed: str, run_code: bool) -> None:
        self._stop, self._seed, self._run_code = Stop(lesson, index), seed, run_code
        self.undiagnosed: set[Finding] = set()

    def findings(self) -> Iterator[Finding]:
        session = self._open()
        visit = session.visit
        if clashes := list(_clashes(visit)):
            yield from clashes
        elif isinstance(visit, PredictVisit):
            yield from self._predictions(session, visit)
        else:
            yield from _misfit_in_review(session)
            yield from (too_long := list(_misfit(session, _replies(visit))))
            if isinstance(visit, NumberVisit):
                yield from _refused_roundings(visit)
                self.undiagnosed = set(_undiagnosed(visit))
            if isinstance(visit, CodeVisit):
                yield from _code_findings(visit, self._run_code)
            if self._run_code or not isinstance(visit, CodeVisit):
                yield from _solving(session, measure=not too_long)

    def _open(self) -> Session:
        return Session("", [self._stop], Progress(None), self._seed)

    def _predictions(self, session: Session, visit: Visit[Any]) -> Iterator[Finding]:
        """Each option leads to different text, so each is played."""
        visit.hint()
        yield from _misfit(session, [Said(("say",), visit.reply.text)])
        for option in range(len(visit.step.options) or 1):
            session = self._open()
            session.visit.answer(str(option + 1))
            hints = [reply for reply in _replies(session.visit) if reply.trail[0] in ("hints", "mistakes")]
            too_long = list(_misfit(session, hints))
            if found := [*too_long, *_solving(session, measure=not too_long)] or list(_clashes(session.visit)):
                yield from found
                return


def _clashes(visit: Visit[Any]) -> Iterator[Finding]:
    for cause in visit.clashes():
        word = re.search("|".join(_KEY_OF), cause)
        yield Finding((_KEY_OF[word[0]],) if word else (), cause)


def _replies(visit: Visit[Any]) -> list[Said]:
    """What the step may say before it is solved, each with where it is written."""
    step = visit.step
    places: dict[int, Trail] = {id(hint): ("hints", index) for index, hint in enumerate(step.hints)}
    for key, field in (("mistakes", "say"), ("options", "why")):
        places |= {id(getattr(each, field)): (key, index, field) for index, each in enumerate(getattr(step, key, ()))}
    return [
        Said(places.get(id(prose), ("say",)), visit.fill(prose)) for prose in visit.replies() if prose is not step.then
    ]


def _solving(session: Session, measure: bool) -> Iterator[Finding]:
    visit = session.visit
    if not visit.active:
        visit.answer("")
        return
    try:
        solve(visit)
    except TutorError as error:
        script = visit.step.solution if isinstance(visit, TaskVisit) else []
        off = [index for index, text in enumerate(script) if not Command.parse(text).allowed(visit.lab)]
        if not off:
            raise
        yield Finding(("solution", off[0]), f"The step's controls do not allow '{script[off[0]]}'. {error}")
        return
    if visit.solved:
        yield from _misfit(session, [Said(("then",), visit.reply.text)]) if measure else ()
    elif isinstance(visit, TaskVisit):
        by = "by the solution" if visit.step.solution else f"with the controls [{', '.join(visit.lab.controls)}]"
        yield Finding(("goal",), f"The goal is not reached {by}. Change the goal, the controls or the solution.")
    else:
        key = "solution" if isinstance(visit, CodeVisit) else "answer"
        yield Finding((key,), f"The {key} is not accepted. {visit.reply.text}")


def _misfit(session: Session, replies: list[Said]) -> Iterator[Finding]:
    """Draw the step with no reply and with its tallest, and every view of it."""
    for name in session.lab.views:
        VIEWS[name].draw(session.lab)
        VIEWS[name].describe(session.lab)
    visit = session.visit
    tallest = sorted(replies, key=lambda reply: sum(1 + len(line) // 76 for line in reply.text.split("\n")))[-1:]
    rows = len(visit.sheet())
    for trail, text in [Said(("say",), ""), *tallest]:
        layout, said = Layout(), visit.reply
        visit.reply = Reply(text)
        layout.draw(session, Entry(), Cells(*HOME_SIZE, GLYPHS["braille"]))
        visit.reply = said
        if (over := LEAST_PLOT - layout.stage.height) > 0:
            what = "With this reply, the text" if text else "The text"
            yield Finding(trail, f"{what} does not fit 80×24. Cut at least {counted(over, 'line')}.")
            return
        if rows and rows + 2 > layout.stage.height:
            yield Finding(("columns",), "The table does not fit 80×24. Cut a row or some text.")
            return


def _misfit_in_review(session: Session) -> Iterator[Finding]:
    if session.visit.step.review:
        session.visit.in_review = True
        yield from (finding._replace(trail=("review",)) for finding in _misfit(session, _replies(session.visit)))
        session.visit.in_review = False


def _answered(visit: NumberVisit, text: str) -> NumberVisit:
    attempt = copy(visit)
    attempt.tally = Tally()
    with suppress(TutorError):  # a question back is neither right nor a diagnosis
        attempt.answer(text)
    return attempt


def _refused_roundings(visit: NumberVisit) -> Iterator[Finding]:
    right = visit.step.answer.number(visit.names)
    for text in dict.fromkeys(number(right, digits) for digits in FAIR_DIGITS):
        if not (attempt := _answered(visit, text)).solved:
            cause = f"The answer {number(right, 6)}, rounded to {text}, is refused. {attempt.reply.text}"
            yield Finding(("answer",), cause)
            return


def _undiagnosed(visit: NumberVisit) -> Iterator[Finding]:
    for index, mistake in enumerate(visit.step.mistakes):
        for value in mistake.when:
            if mistake.label not in _answered(visit, number(value.number(visit.names))).tally.mistakes:
                cause = f"The mistake '{value}' is never diagnosed: it passes for the answer or an earlier mistake."
                yield Finding(("mistakes", index, "if"), cause)


def _code_findings(visit: CodeVisit, run_code: bool) -> Iterator[Finding]:
    step, room = visit.step, CODE_WIDTH - GUTTER
    for key, code in (("starter", step.starter), ("solution", step.solution)):
        if len(line := max(code.split("\n"), key=len)) > room:
            yield Finding((key,), f"'{line.strip()}' takes {len(line)} columns, and only {room} fit 80×24.")
    if run_code:
        attempt = copy(visit)
        attempt.lab = copy(visit.lab)  # its result may be drawn there
        attempt.run()
        while attempt.busy:
            wait_a_moment(attempt)
            attempt.tick()
        if attempt.solved:
            yield Finding(("starter",), "The starter code already passes.")
