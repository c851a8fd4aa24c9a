"""What the rest of the program tells this package: lessons, and how their steps ended."""

import time
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

Outcome = Literal["alone", "helped", "skipped"]
OUTCOMES: tuple[Outcome, ...] = ("alone", "helped", "skipped")  # best first
SOLVED = OUTCOMES[:2]


class Outline(Struct, frozen=True):
    """A lesson, with the ids of its steps in order."""

    id: str
    title: str
    steps: tuple[str, ...]


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How one visit to a step ended."""

    lesson: str
    step: str
    outcome: Outcome
    idea: str = ""
    wrong: int = 0  # wrong attempts
    hints: int = 0
    mistakes: tuple[str, ...] = ()  # short names of the mistakes that were diagnosed
    note: str = ""  # a sentence with the learner's own result, for the recap
    review: bool = False  # counts for the schedule, but not towards finishing the lesson
    at: float = field(default_factory=time.time)

    @property
    def missed(self) -> bool:
        """Whether it took a wrong attempt, help or a skip."""
        return self.outcome != "alone" or self.wrong > 0 or self.hints > 0


def best(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=OUTCOMES.index)
