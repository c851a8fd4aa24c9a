import ast
import math
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, TypeVar

from msgspec import Meta, field

from tui_tutor.course import coach
from tui_tutor.course.step import Mistake, Step
from tui_tutor.course.visit import Move, Reply, Visit
from tui_tutor.lab.dials import open_dials
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.state import Fitting
from tui_tutor.text import number

STUCK = 15  # moves without a new lowest loss
_SCORES = {"best.loss", "best.mse", "best.mae", "best.rmse"}


class Task(Step, frozen=True, kw_only=True, tag="task"):
    """Work the lab until the goal holds."""

    goal: Formula
    solution: Annotated[list[str], Meta(max_length=50)] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)


T = TypeVar("T", bound=Task)


class TaskVisit(Visit[T]):
    inherits_controls = True
    _lowest = math.inf
    _lowest_at = 0
    _first_gap: float | None = None

    def answer(self, text: str) -> None:
        if found := self.diagnosis():
            self.coach(found)
        else:
            self.reply = Reply("Not there yet. You can ask for a hint, or skip this step.", "hint")

    def observe(self) -> None:
        if self.solved:
            return
        if self.step.goal.holds(self.names):
            self.succeed()
        elif (self._stuck() and (found := self.diagnosis())) or (
            self._past_undoing() and (found := coach.first_that_holds(self.step.mistakes, self.names))
        ):
            self.coach(found)
        else:
            self.withdraw_stale_advice()

    def tick(self) -> None:
        self.lab.tick(lambda: not self.solved and self.step.goal.holds(self.names))
        if not self.lab.busy:
            self.observe()

    def diagnosis(self) -> Mistake | None:
        if own := coach.first_that_holds(self.step.mistakes, self.names):
            return own
        return coach.line_mistake(self.lab) if self._fits_by_hand and not self.lab.runs else super().diagnosis()

    def script(self) -> Iterator[Move]:
        line = [f"{dial.name} = best.{dial.name}" for dial in open_dials(self.lab) if dial.group == "line"]
        return map(Move, self.step.solution or (["run"] if "descent" in self.lab.controls else line))

    def rewind(self) -> None:
        self.lab.restart()

    def clashes(self) -> Iterator[str]:
        if self.step.goal.holds(self.names):
            yield "The goal is already met when the step starts."

    def replies(self) -> list[Prose]:
        return [*super().replies(), *(mistake.say for mistake in self.step.mistakes)]

    def goal_bar(self) -> tuple[str, float] | None:
        goal = self.step.goal
        match goal.tree:
            case ast.Compare(left=ast.Name(id=name), ops=[ast.Lt() | ast.LtE()], comparators=[bound]):
                if f"best.{name}" in _SCORES:
                    limit = float(goal.value(self.names, bound))
                    gap = math.sqrt(max(self.names[name] - limit, 0))
                    self._first_gap = self._first_gap or gap
                    done = 1 - gap / self._first_gap if gap else 1.0
                    return f"goal ≤ {number(limit)}", done if done > 0 else 0.0
        return None

    @cached_property
    def _fits_by_hand(self) -> bool:
        return bool(_SCORES & {*self.step.goal.names}) and {"w", "b"} <= {*self.lab.controls}

    def _past_undoing(self) -> bool:
        """Whether the learner has done something that more nudges will not mend: ended a run, or lost a point."""
        lab, first = self.lab, self.lab.start.subject
        if lab.runs:
            return not lab.runs.running
        return isinstance(first, Fitting) and len(lab.data) < len(first.data)

    def _stuck(self) -> bool:
        lab = self.lab
        if lab.runs:
            return lab.runs.stalled
        if lab.loss < self._lowest:
            self._lowest, self._lowest_at = lab.loss, lab.moves
        waited = lab.moves - self._lowest_at
        return waited > 0 and waited % STUCK == 0
