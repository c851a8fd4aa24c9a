import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from tui_tutor.course.step import Mistake, Step
from tui_tutor.course.visit import Ask, Move, Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula, Names
from tui_tutor.lab.prose import Prose


class Option(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`right` is true, or a condition. `why` explains the option to a learner who gets it wrong."""

    say: Prose
    right: Formula | None = None
    why: Prose | None = None
    name: str = ""

    def is_right(self, names: Names) -> bool:
        return self.right is not None and self.right.holds(names)


class Choice(Step, frozen=True, kw_only=True, tag="choice"):
    """Pick the right option, or with `multiple` all the right ones."""

    options: Annotated[list[Option], Meta(min_length=2, max_length=9)]
    multiple: bool = False
    shuffle: bool = True


def ordered(options: Sequence[Option], shuffle: bool, chance: Random) -> list[Option]:
    return chance.sample(options, len(options)) if shuffle else list(options)


def read_picks(text: str, count: int, several: bool) -> set[int]:
    picks = {int(digit) - 1 for digit in re.findall("[0-9]", text)}
    if not picks or re.search(r"[^0-9\s,]", text) or not picks <= set(range(count)) or (len(picks) > 1 and not several):
        raise TutorError(f"Pick {'one or more of the numbers' if several else 'a number'} from 1 to {count} first.")
    return picks


def option_clashes(options: Sequence[Option], names: Names, several: bool) -> Iterator[str]:
    right = sum(option.is_right(names) for option in options)
    if right == 0 or (right > 1 and not several):
        yield f"{right} options are right, but {'one or more' if several else 'exactly one'} must be."
    if len({option.say.fill(names) for option in options}) < len(options):
        yield "Two options read the same."


class ChoiceVisit(Visit[Choice]):
    _ruled_out: frozenset[int] = frozenset()

    @cached_property
    def options(self) -> list[Option]:
        return ordered(self.step.options, self.step.shuffle, self.chance)

    @property
    def ask(self) -> Ask | None:
        if self.solved:
            return None
        labels = [self.fill(option.say) for option in self.options]
        return Ask("choice", options=labels, several=self.step.multiple, ruled_out=self._ruled_out)

    def answer(self, text: str) -> None:
        picks, right = read_picks(text, len(self.options), self.step.multiple), self._right()
        if picks == right:
            self.succeed("\n".join(self.fill(self.options[index].say) for index in sorted(picks)) + "\n")
        elif wrong := sorted(picks - right):
            option = self.options[wrong[0]]
            self._ruled_out |= {wrong[0]}
            name = option.name or option.say.gist()
            self.miss(Mistake(when=[], say=option.why, name=name) if option.why else None)
        else:
            self.miss(None, "Right so far, but there is more to pick.")

    def script(self) -> Iterator[Move]:
        yield Move(" ".join(str(index + 1) for index in sorted(self._right())), is_answer=True)

    def clashes(self) -> Iterator[str]:
        yield from option_clashes(self.options, self.names, self.step.multiple)
        for option in self.options:
            if not option.is_right(self.names) and not option.why:
                yield f"The wrong option '{option.say}' needs a 'why'."

    def replies(self) -> list[Prose]:
        return [*super().replies(), *(option.why for option in self.options if option.why)]

    def _right(self) -> set[int]:
        return {index for index, option in enumerate(self.options) if option.is_right(self.names)}
