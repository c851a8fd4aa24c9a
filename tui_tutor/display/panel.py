"""A step's words: the question, the place to answer, and the reply."""

from typing import Any

from tui_tutor.course.kinds.predict import Predict
from tui_tutor.course.session import Session
from tui_tutor.course.visit import Ask, Visit
from tui_tutor.display.entry import Entry
from tui_tutor.display.typeset import Line, wrap, write_lines
from tui_tutor.plots.cells import Cells, Ink
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.text import CODE, END, STRONG

CURSOR = f"{CODE}_{END}"
COACH_LINES = 2  # room for what the tutor says unprompted
_SIGNS = {"right": ("✓ ", Ink.GOOD), "wrong": ("✗ ", Ink.BAD), "hint": ("▸ ", Ink.OTHER), "plain": ("▸ ", Ink.KEY)}


class Words:
    """All of it, wrapped to a width. `spaced` puts a blank line before each part."""

    def __init__(self, session: Session, entry: Entry, width: int, glyphs: Glyphs, spaced: bool) -> None:
        visit, self._reply = session.visit, session.reply
        self._replying = _reply_lines(self._reply.text, width, glyphs)
        parts = wrap(visit.question(), width, glyphs), _answer_lines(visit.ask, entry, width, glyphs), self._replying
        self._lines = [line for part in parts if part for line in (*[Line("")] * spaced, *part)]
        self.height = len(self._lines)

    def write(self, cells: Cells, top: int) -> None:
        write_lines(cells, 1, top, self._lines)
        if self._replying:
            cells.write(1, top + self.height - len(self._replying), *_SIGNS[self._reply.tone])


def _reply_lines(text: str, width: int, glyphs: Glyphs) -> tuple[Line, ...]:
    return wrap(text, width, glyphs, bullet="  ")  # room for the sign


def _answer_lines(ask: Ask | None, entry: Entry, width: int, glyphs: Glyphs) -> list[Line]:
    lines: list[Line] = []
    if ask and ask.kind == "choice":
        for index, option in enumerate(ask.options):
            picked = index in entry.picks
            mark = _mark(ask, index, picked)
            ink = Ink.STRONG if picked else Ink.FAINT if index in ask.ruled_out else Ink.TEXT
            lines += wrap(option, width, glyphs, ink, f"{mark} {CODE}{index + 1}{END} ")
    if entry.target is not None:
        prompt = "command: " if entry.is_command else f"{entry.target} = "
        lines += wrap(f"{STRONG}{prompt}{END}{entry.text}{CURSOR}", width, glyphs)
    elif ask and ask.kind == "number":
        prompt = f"{ask.prompt} ({ask.unit})" if ask.unit else ask.prompt
        lines += wrap(f"{STRONG}{prompt}:{END} {entry.text}{CURSOR}", width, glyphs)
    return lines


def _mark(ask: Ask, index: int, picked: bool) -> str:
    if ask.several:
        return "[x]" if picked else "[ ]"
    if picked:
        return "▸"
    return "✗" if index in ask.ruled_out else " "


def tallest(visit: Visit[Any], width: int, glyphs: Glyphs) -> int:
    """About the most lines that the step will need, so that the plot need not change size as it goes."""

    def height(text: str) -> int:
        return len(_reply_lines(text, width, glyphs))

    step = visit.step
    asked = len(wrap(visit.question(), width, glyphs))
    answering = len(_answer_lines(visit.ask, Entry(), width, glyphs))
    replies = [height(prose.sketch()) for prose in visit.replies() if prose is not step.then]
    ending = height(step.then.sketch()) + bool(visit.ask or isinstance(step, Predict)) if step.then else 0
    return asked + max(answering + max([COACH_LINES if visit.active else 1, *replies]), ending)
