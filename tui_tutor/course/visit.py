"""One learner's go at one step. Each kind of step fills in how it is asked, judged and solved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct, field

from tui_tutor.course import coach
from tui_tutor.course.step import Mistake, Step
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.readings import Readings
from tui_tutor.lab.state import Lab

S = TypeVar("S", bound=Step)
Tone = Literal["right", "wrong", "hint", "plain"]


class Reply(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


class Move(NamedTuple):
    """One part of a solution: a command for the lab, or an answer to type."""

    text: str
    is_answer: bool = False


class Tally(Struct, omit_defaults=True):
    """What it has taken since the step was last recorded. Having had help is never forgotten."""

    wrong: int = 0
    hints: int = 0
    mistakes: list[str] = field(default_factory=list)
    helped: bool = False


@dataclass(frozen=True)
class Ask:
    """What the step is waiting for."""

    kind: Literal["number", "choice", "code"]
    prompt: str = ""
    unit: str = ""
    options: Sequence[str] = ()
    several: bool = False
    ruled_out: frozenset[int] = frozenset()


class Visit(Generic[S]):
    inherits_controls: ClassVar[bool] = False  # a question's plot holds still unless its own scene says otherwise
    active: ClassVar[bool] = True
    code: str | None = None  # the learner's, in a step that has an editor

    def __init__(self, step: S, lab: Lab, givens: Mapping[str, Any], chance: Random) -> None:
        self.step, self.lab, self.givens, self.chance = step, lab, givens, chance
        self.names = Readings(lab, givens)
        self.solved = False
        self.showing_solution = self.in_review = False
        self.tally = Tally()
        self.reply = Reply()
        self.note = ""
        self._next_hint = 0
        self._coached: set[str] = set()
        self._advice: tuple[Mistake, Reply] | None = None

    @property
    def ask(self) -> Ask | None:
        return None

    @property
    def busy(self) -> bool:
        return self.lab.busy

    @property
    def locked(self) -> str:
        """Why the lab cannot be changed yet, if it cannot."""
        return ""

    @property
    def asks_for_the_loss(self) -> bool:
        """If so, the readout must not give it away."""
        return False

    def question(self) -> str:
        return self.fill((self.in_review and self.step.review) or self.step.say)

    def answer(self, text: str) -> None:
        """Enter was pressed, with whatever had been typed or picked. A TutorError is not an attempt."""

    def observe(self) -> None:
        """The lab has changed."""

    def tick(self) -> None:
        self.lab.tick(lambda: False)
        if not self.lab.busy:
            self.observe()

    def stop(self) -> None:
        self.lab.pause()

    def script(self) -> Iterator[Move]:
        """The solution. Each move is worked out once the one before has been made."""
        return iter(())

    def rewind(self) -> None:
        """Get ready for the solution to play."""

    def clashes(self) -> Iterator[str]:
        """What makes this draw of the givens unfit to ask."""
        return iter(())

    def replies(self) -> list[Prose]:
        """Everything that the step may say after its question."""
        return [*self.step.hints, *filter(None, [self.step.then])]

    def diagnosis(self) -> Mistake | None:
        return coach.run_mistake(self.lab)

    def sheet(self) -> list[list[str]]:
        """A table to show beside the plot."""
        return []

    def goal_bar(self) -> tuple[str, float] | None:
        """The goal in brief, and how far along the way to it the learner is, from 0 to 1."""
        return None

    def draft(self) -> dict[str, Any]:
        return {}

    def restore(self, draft: Mapping[str, Any]) -> None:
        """Take up a draft, which may have been saved by another version of the lesson."""

    def hint(self) -> bool:
        """Give the next layer of help. False when only the solution is left."""
        layers = len(self.step.hints)
        if (found := self.diagnosis()) and found.label not in self._coached:
            self.coach(found)
        elif self._next_hint > layers:
            return False
        else:
            last = self._next_hint == layers
            text = "Ask for one more hint to see the solution." if last else self.fill(self.step.hints[self._next_hint])
            self.reply = Reply(text, "hint")
            self._next_hint += 1
        self.tally.hints += 1
        self.tally.helped = True
        return True

    def fill(self, prose: Prose | None) -> str:
        return prose.fill(self.names) if prose else ""

    def coach(self, mistake: Mistake, tone: Tone = "hint") -> None:
        self.reply = Reply(mistake.say.fill(coach.names(self.lab, self.givens)), tone)
        self._coached.add(mistake.label)
        self._advice = mistake, self.reply
        if mistake.label not in self.tally.mistakes:
            self.tally.mistakes.append(mistake.label)

    def withdraw_stale_advice(self) -> None:
        if self._advice and self._advice[1] is self.reply and (self.busy or self.diagnosis() is not self._advice[0]):
            self.reply = Reply()

    def miss(self, mistake: Mistake | None, otherwise: str = "Not that. Try again, or ask for a hint.") -> None:
        self.tally.wrong += 1
        if mistake:
            self.coach(mistake, "wrong")
        else:
            self.reply = Reply(otherwise, "wrong")

    def succeed(self, opening: str = "") -> None:
        self.solved = True
        self.note = self.fill(self.step.note)
        self.reply = Reply((opening + self.fill(self.step.then)).strip() or "Done.", "right")
