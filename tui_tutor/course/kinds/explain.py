from tui_tutor.course import coach
from tui_tutor.course.step import Step
from tui_tutor.course.visit import Reply, Visit


class Explain(Step, frozen=True, kw_only=True, tag="explain"):
    """Something to read, beside a plot that may be played with."""


class ExplainVisit(Visit[Explain]):
    inherits_controls = True
    active = False

    def answer(self, text: str) -> None:
        self.succeed()

    def hint(self) -> bool:
        by_hand = self.lab.runs is None and "fit" in self.lab.controls
        if found := coach.line_mistake(self.lab) if by_hand else self.diagnosis():
            self.reply = Reply(found.say.fill(coach.names(self.lab)), "hint")
        else:
            hints = [*map(self.fill, self.step.hints)] or ["There is nothing to solve here. Look, and try the keys."]
            self.reply = Reply(hints[self._next_hint % len(hints)], "hint")
            self._next_hint += 1
        return True

    def observe(self) -> None:
        found = self.diagnosis() if self.lab.runs and self.lab.runs.stalled else None
        self.reply = Reply(found.say.fill(coach.names(self.lab)), "hint") if found else Reply()
