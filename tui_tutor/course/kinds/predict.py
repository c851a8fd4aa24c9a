from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, field

from tui_tutor.course.answers import read_number
from tui_tutor.course.kinds.choice import Option, option_clashes, ordered, read_picks
from tui_tutor.course.kinds.task import Task, TaskVisit
from tui_tutor.course.step import Mistake
from tui_tutor.course.visit import Ask, Move, Reply
from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.text import END, STRONG, amount

CLOSE = 0.1  # a guessed number counts if it is within this share, unless the step says otherwise


class Predict(Task, frozen=True, kw_only=True, tag="predict"):
    """Commit to one of the `options` or to a number, then do what `run` says, and compare once the goal holds."""

    run: Prose
    options: Annotated[list[Option], Meta(max_length=9)] = field(default_factory=list)
    shuffle: bool = True
    answer: Formula | None = None
    unit: str = ""
    within: Formula | None = None


class PredictVisit(TaskVisit[Predict]):
    _entry = ""  # the prediction as it was typed
    _predicted = ""  # and as it is shown

    @cached_property
    def options(self) -> list[Option]:
        return ordered(self.step.options, self.step.shuffle, self.chance)

    @property
    def ask(self) -> Ask | None:
        if self._entry:
            return None
        if self.options:
            return Ask("choice", options=[self.fill(option.say) for option in self.options])
        return Ask("number", "Your prediction", self.step.unit)

    @property
    def locked(self) -> str:
        return "" if self._entry else "Make your prediction first. A wrong guess costs nothing."

    def question(self) -> str:
        if not self._entry:
            return super().question()
        following = "" if self.solved else f"\n{self.fill(self.step.run)}"
        return f"{STRONG}You predicted:{END} {self._predicted}{following}"

    def answer(self, text: str) -> None:
        if self._entry:
            super().answer(text)
            return
        if self.options:
            self._predicted = self.fill(self._picked(text).say)
        else:
            self._predicted = amount(read_number(text, self.step.unit).value, self.step.unit)
        self._entry, self.reply = text, Reply()

    def observe(self) -> None:
        if self._entry:
            super().observe()

    def hint(self) -> bool:
        if self._entry:
            return super().hint()
        self.reply = Reply("Go with your hunch. Guessing first is what makes the result stick.", "hint")
        return True

    def succeed(self, opening: str = "") -> None:
        why = ""
        if self.step.answer:
            actual = self.step.answer.number(self.names)
            within = self.step.within.number(self.names) if self.step.within else CLOSE * abs(actual)
            foreseen = read_number(self._entry, self.step.unit).equals(actual, within)
            happened = amount(actual, self.step.unit)
        else:
            picked = self._picked(self._entry)
            foreseen = picked.is_right(self.names)
            happened = " ".join(self.fill(option.say) for option in self.options if option.is_right(self.names))
            if not foreseen:
                why = f"{self.fill(picked.why)}\n".lstrip()
                self.tally.mistakes.append(picked.name or picked.say.gist())
        self.tally.wrong += not foreseen
        super().succeed(f"{why}{STRONG}What happened:{END} {happened}{'.' * happened[-1:].isalnum()} ")
        self.reply = self.reply._replace(tone="right" if foreseen else "plain")

    def diagnosis(self) -> Mistake | None:
        return super().diagnosis() if self._entry else None

    def script(self) -> Iterator[Move]:
        if not self._entry:
            sure = [index for index, option in enumerate(self.options) if option.right == "true"]
            yield Move(str(sure[0] + 1) if sure else "1", is_answer=True)
        yield from super().script()

    def clashes(self) -> Iterator[str]:
        if bool(self.options) == bool(self.step.answer):
            yield "Give either 'options' or an 'answer'."
        elif not self.solved:
            yield from super().clashes()
        elif self.options:
            yield from option_clashes(self.options, self.names, several=False)

    def replies(self) -> list[Prose]:
        return [*super().replies(), self.step.run, *(option.why for option in self.options if option.why)]

    def draft(self) -> dict[str, Any]:
        return {"prediction": self._entry} if self._entry else {}

    def restore(self, draft: Mapping[str, Any]) -> None:
        with suppress(TutorError):
            self.answer(str(draft.get("prediction", "")))

    def _picked(self, text: str) -> Option:
        return self.options[read_picks(text, len(self.options), several=False).pop()]
