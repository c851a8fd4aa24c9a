"""The one vocabulary behind keys, the mouse, typed words and a lesson's solution.

w = 3.1     w up     b down 3     step 10     run     loss absolute     add 3 60
"""

import re
from dataclasses import dataclass

from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.actions import ACTIONS, count
from tui_tutor.lab.dials import DIAL_CONTROLS, Dial, all_dials, open_dials
from tui_tutor.lab.formula import Formula, Names
from tui_tutor.lab.state import Lab

CONTROLS = list(dict.fromkeys([*DIAL_CONTROLS, *(action.control for action in ACTIONS.values() if action.control)]))
MAX_NUDGES = 1000

_DIRECTIONS = {"up": 1, "down": -1}
_OTHER_NAMES = {"slope": "w", "intercept": "b", "alpha": "rate", "α": "rate", "rewind": "undo"}
_SHAPE = re.compile(r"\s*([^\s=]*)\s*=?\s*(.*?)\s*", re.DOTALL)


@dataclass(frozen=True)
class Command:
    word: str
    rest: str = ""

    @classmethod
    def parse(cls, text: str) -> "Command":
        word, rest = _SHAPE.fullmatch(text[:1000]).groups()  # type: ignore[union-attr]
        word = _OTHER_NAMES.get(word.lower(), word.lower())
        if word not in ACTIONS and word not in DIAL_CONTROLS and not re.fullmatch(r"w\d+", word):
            raise TutorError(f"'{word}' is not a command.{near_match(word, [*ACTIONS, *DIAL_CONTROLS])}")
        return cls(word, rest)

    @property
    def nudges(self) -> int:
        """How many nudges it asks for, negative for down, or 0 if it is not a nudge."""
        direction, _, times = self.rest.partition(" ")
        return _DIRECTIONS[direction] * count(times.strip(), MAX_NUDGES) if direction in _DIRECTIONS else 0

    @property
    def sets_value(self) -> bool:
        return self.word not in ACTIONS and bool(self.rest) and not self.nudges

    @property
    def value(self) -> Formula | None:
        """The value that it gives a dial, if it does."""
        if self.word in ACTIONS or self.nudges:
            return None
        if not self.rest:
            raise TutorError(f"Say what to do with it: {self.word} = 2, {self.word} up or {self.word} down 3.")
        return Formula(self.rest)

    def dial(self, lab: Lab) -> Dial:
        dials = all_dials(lab)
        if self.word not in dials:
            raise TutorError(f"There is no '{self.word}' to change here.{near_match(self.word, dials)}")
        return dials[self.word]

    def allowed(self, lab: Lab) -> bool:
        if self.word in ACTIONS:
            control = ACTIONS[self.word].control
            return not control or control in lab.controls
        return any(dial.name == self.word for dial in open_dials(lab))

    def permit(self, lab: Lab) -> None:
        """Refuse it if the scene has it turned off."""
        if not self.allowed(lab):
            what = ACTIONS[self.word].about if self.word in ACTIONS else f"change {self.dial(lab).name}"
            raise TutorError(f"That is off in this step: you cannot {what} here.")

    def apply(self, lab: Lab, names: Names) -> None:
        if self.word in ACTIONS:
            ACTIONS[self.word].apply(lab, self.rest)
        elif value := self.value:
            self.dial(lab).write(lab, value.number(names))
        else:
            dial = self.dial(lab)
            for _ in range(abs(self.nudges)):
                dial.write(lab, dial.nudged(lab, 1 if self.nudges > 0 else -1))
