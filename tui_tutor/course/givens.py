"""Values that a question is built from, drawn afresh for each learner."""

import re
from collections.abc import Mapping
from random import Random
from typing import Annotated

from msgspec import Meta

from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.rounding import tidy

_NUMBER = r"\s*(-?\d{1,12}(?:\.\d{1,9})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?:by{_NUMBER})?")


class Given(str):
    """A range such as `300..400` or `0.5..3 by 0.5`, or a formula."""

    formula: Formula | None = None
    _range: tuple[float, float, int]

    def __new__(cls, text: str) -> "Given":
        given = super().__new__(cls, text)
        if found := _RANGE.fullmatch(text.replace("−", "-")):
            places = max(len(end.partition(".")[2]) for end in found.groups()[:2])
            low, high, step = float(found[1]), float(found[2]), float(found[3] or 10**-places)
            if high < low or step <= 0:
                raise TutorError(f"The range '{text}' must run upwards, as in 1..9 or 10..50 by 5.")
            given._range = low, step, int((high - low) / step + 1e-9)
        elif slip := re.fullmatch(r"(\d[\d.]*)(?:[-–]| to )(\d[\d.]*)", text):
            raise TutorError(f"For a range, write {slip[1]}..{slip[2]}.")
        elif re.fullmatch(r"0\d+", text):
            raise TutorError("A comma splits a list, so write numbers without one: 1000, not 1,000.")
        elif ".." in text:
            raise TutorError(f"The range '{text}' must be made of plain numbers, as in 1..9 or 0.5..3 by 0.5.")
        else:
            given.formula = Formula(text)
        return given

    @property
    def highest(self) -> float | Formula:
        if self.formula is not None:
            return self.formula
        low, step, steps = self._range
        return low + step * steps

    def draw(self, chance: Random) -> float | Formula:
        if self.formula is not None:
            return self.formula
        low, step, steps = self._range
        return tidy(round(low + step * chance.randint(0, steps), 9))


# One of each list is drawn.
Givens = Annotated[dict[str, Annotated[list[Given], Meta(min_length=1)]], Meta(max_length=30)]


def draw_givens(givens: Givens, chance: Random) -> dict[str, float | Formula]:
    return {name: chance.choice(options).draw(chance) for name, options in givens.items()}


def vary(givens: Mapping[str, list[Given]]) -> bool:
    return any(len(options) > 1 or options[0].formula is None for options in givens.values())
