"""Lesson text with computed numbers in it."""

import re
from typing import Any

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula, Names
from tui_tutor.text import CODE, END, STRONG, inert, number, unstyled

MAX_LENGTH = 4000

_SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*?)(?::([\dd]))?\}|[{}]")
_STYLED = re.compile(r"`([^`]+)`|(?<![\w*])\*([^\s*](?:[^*]*[^\s*])?)\*(?![\w*])")


class Prose(str):
    """Text in which `{mse}` is a value, `{mse:2}` has two decimals, `*a term*` is bold and `` `s` `` is a key."""

    formulas: list[Formula]
    _parts: list[str | tuple[Formula, str]]

    def __new__(cls, text: str) -> "Prose":
        if len(text) > MAX_LENGTH:
            raise TutorError(f"A piece of text may have at most {MAX_LENGTH:,} characters.")
        prose = super().__new__(cls, text)
        prose._parts, end = [], 0
        text = inert(text.strip())
        for slot in _SLOT.finditer(text):
            prose._parts += [_styled(text[end : slot.start()]), _read_slot(slot)]
            end = slot.end()
        prose._parts.append(_styled(text[end:]))
        prose.formulas = [part[0] for part in prose._parts if isinstance(part, tuple)]
        return prose

    def fill(self, names: Names) -> str:
        return "".join(part if isinstance(part, str) else _shown(part[0], names, part[1]) for part in self._parts)

    def gist(self) -> str:
        """Its first sentence, the same for every learner, to name it in a report."""
        text = unstyled("".join(part if isinstance(part, str) else "…" for part in self._parts))
        return text.partition(". ")[0][:60]

    def sketch(self) -> str:
        """Text of about the length that it will have, for making room before its values exist."""
        return "".join(part if isinstance(part, str) else "00000" for part in self._parts)


def _read_slot(slot: re.Match[str]) -> str | tuple[Formula, str]:
    if slot[1] is not None:
        return Formula(slot[1].strip()), slot[2] or ""
    if len(slot[0]) == 1:
        raise TutorError(f"A '{slot[0]}' has no partner. For the character itself, write it twice.")
    return slot[0][0]


def _styled(text: str) -> str:
    return _STYLED.sub(lambda found: f"{CODE}{found[1]}{END}" if found[1] else f"{STRONG}{found[2]}{END}", text)


def _with_minus(digits: str) -> str:
    return re.sub("^-", "−", digits)


def _shown(formula: Formula, names: Names, form: str) -> str:
    def show(value: Any) -> str:
        if isinstance(value, str):
            return inert(value)
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        if callable(value):
            raise TutorError(f"'{formula}' is a function. Give it inputs in brackets.")
        if np.ndim(value):
            return ", ".join(map(show, value[:12])) + ("…" if len(value) > 12 else "")
        if not form or not abs(value) < 1e10:
            return _with_minus(number(float(value)))
        if form == "d":  # a year, say, which takes no comma
            return _with_minus(str(round(float(value))))
        return _with_minus(f"{round(float(value), int(form)) + 0.0:,.{form}f}")

    return show(formula.value(names))
