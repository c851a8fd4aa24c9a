"""What the learner has typed or picked, and not yet sent."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tui_tutor.course.visit import Ask
from tui_tutor.text import inert

MAX_LENGTH = 120
_STARTS_A_NUMBER = "0123456789-−+.([$£€√wsle"  # the letters begin `w = 3`, sqrt, ln and exp


@dataclass
class Entry:
    text: str = ""
    picks: set[int] = field(default_factory=set)
    target: str | None = None  # the dial that a typed value is for; None unless `=` opened the line

    @property
    def is_open(self) -> bool:
        return self.target is not None or bool(self.text)

    @property
    def is_command(self) -> bool:
        return self.target is not None and (not self.target or self.text[:1].isalpha())

    @property
    def answer(self) -> str:
        return self.text or " ".join(str(pick + 1) for pick in sorted(self.picks))

    @property
    def command(self) -> str:
        return self.text if self.is_command else f"{self.target} = {self.text}"

    def begin(self, key: str, ask: Ask) -> bool:
        """Take the key if it starts or picks an answer."""
        if ask.kind == "number" and len(key) == 1 and key in _STARTS_A_NUMBER:
            self.text = key
        elif key in [str(index + 1) for index in range(len(ask.options))]:
            self.picks = self.picks ^ {int(key) - 1} if ask.several else {int(key) - 1}
        elif ask.options and not ask.several and key in ("up", "down"):
            moved = min(self.picks, default=-1) + 1 if key == "down" else min(self.picks, default=0) - 1
            self.picks = {moved % len(ask.options)}
        else:
            return False
        return True

    def edit(self, key: str, targets: Sequence[str]) -> None:
        if key in ("escape", "ctrl+u") or (key == "backspace" and not self.text):
            self.text, self.target = "", None
        elif key == "backspace":
            self.text = self.text[:-1]
        elif key == "tab" and self.target in targets:
            self.target = targets[(targets.index(self.target) + 1) % len(targets)]
        elif len(key) == 1 or key == "space":
            self.type(key if len(key) == 1 else " ")

    def type(self, text: str) -> None:
        self.text = (self.text + inert(text))[:MAX_LENGTH]
