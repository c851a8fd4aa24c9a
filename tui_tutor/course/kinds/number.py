from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import field

from tui_tutor.course import coach
from tui_tutor.course.answers import ROUGH, Typed, read_number
from tui_tutor.course.step import Mistake, Step
from tui_tutor.course.visit import Ask, Move, Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.regression import LOSSES
from tui_tutor.text import END, STRONG, amount, number

Slips = Sequence[tuple[float, Mistake]]  # the value that each mistake gives

_WRONG_SIGN = Mistake(when=[], say=Prose("Right size, but check the sign."), name="wrong sign")


class Number(Step, frozen=True, kw_only=True, tag="number"):
    """Type a number. `within` is how far off it may be, beyond sensible rounding."""

    answer: Formula
    unit: str = ""
    within: Formula | None = None
    mistakes: list[Mistake] = field(default_factory=list)


def judge(typed: Typed, right: float, slips: Slips, within: float = 0.0) -> Mistake | bool:
    """True if it is right, the mistake that it matches, or False."""
    outcomes: list[tuple[float, Mistake | bool]] = [(right, True), *slips, (-right, _WRONG_SIGN)]
    for matches in (lambda value: typed.equals(value, within), typed.rounds):
        for value, outcome in outcomes:
            if matches(value):
                return outcome
    if typed.rounds(right, ROUGH):
        raise TutorError("Close, but rounded too far. Can you give another digit or two?")
    return False


def slip_clashes(right: float, slips: Slips, within: float = 0.0) -> Iterator[str]:
    for value, mistake in slips:
        if Typed(value).equals(right, within):
            yield f"The mistake '{mistake.when[0]}' gives the right answer, {number(right)}."


class NumberVisit(Visit[Number]):
    @property
    def ask(self) -> Ask | None:
        return None if self.solved else Ask("number", "Your answer", self.step.unit)

    @property
    def asks_for_the_loss(self) -> bool:
        return not self.solved and self.step.answer.strip() in ("loss", LOSSES[self.lab.settings.loss].label.lower())

    def answer(self, text: str) -> None:
        right, slips = self._right(), self._own_slips()
        for slip in coach.slips(self.step.answer):
            with suppress(TutorError):
                slips.append((slip.when[0].number(self.names), slip))
        typed = read_number(text, self.step.unit)
        if self.step.unit.endswith("k") and right and typed.equals(right * 1000):
            typed = Typed(right)  # the sum in full, where the plot counts in thousands
        if (verdict := judge(typed, right, slips, self._within())) is True:
            self.succeed(f"{STRONG}{amount(right, self.step.unit)}.{END} ")
        else:
            self.miss(verdict or None)

    def script(self) -> Iterator[Move]:
        yield Move(number(self._right()), is_answer=True)

    def clashes(self) -> Iterator[str]:
        return slip_clashes(self._right(), self._own_slips(), self._within())

    def replies(self) -> list[Prose]:
        return [*super().replies(), *(mistake.say for mistake in self.step.mistakes)]

    def _right(self) -> float:
        return self.step.answer.number(self.names)

    def _within(self) -> float:
        return self.step.within.number(self.names) if self.step.within else 0.0

    def _own_slips(self) -> list[tuple[float, Mistake]]:
        return [(value.number(self.names), mistake) for mistake in self.step.mistakes for value in mistake.when]
