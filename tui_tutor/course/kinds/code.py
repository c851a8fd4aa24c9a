from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from msgspec import Meta, field, structs

from tui_tutor.course import coach
from tui_tutor.course.python_help import explained, unfilled_gap
from tui_tutor.course.step import Mistake, Name, Step
from tui_tutor.course.visit import Ask, Move, Reply, Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.data import Data
from tui_tutor.lab.formula import Formula, Names
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.readings import Readings
from tui_tutor.lab.state import Fitting, Lab
from tui_tutor.regression import Array, safe_rate
from tui_tutor.text import inert, number

if TYPE_CHECKING:
    from tui_tutor.runner import Report, Run

DRAWINGS = ("predictions", "loss", "step", "line")
TRIAL_ROWS = (3, 7, 12)
_PACKAGES = {"sklearn": "scikit-learn"}


class Code(Step, frozen=True, kw_only=True, tag="code"):
    """Write a Python function. It is called with `takes` on several data sets, and must give `returns`."""

    function: Name
    starter: str
    solution: str
    takes: list[Formula]
    returns: Annotated[list[Formula], Meta(min_length=1)]
    draw: str = ""
    mistakes: list[Mistake] = field(default_factory=list)


class CodeVisit(Visit[Code]):
    code: str
    _run: "Run | None" = None

    def __init__(self, step: Code, lab: Lab, givens: Mapping[str, Any], chance: Random) -> None:
        super().__init__(step, lab, givens, chance)
        self.code = step.starter
        self._scene = copy(lab)  # as it began, since each run moves the line

    @cached_property
    def _trials(self) -> list[Names]:
        """The scene, then other data and lines, so that only a general answer passes."""
        labs = [self._scene, *(self._random_lab(rows) for rows in TRIAL_ROWS)]
        return [Readings(lab, self.givens) for lab in labs]

    @property
    def ask(self) -> Ask | None:
        return None if self.solved else Ask("code")

    @property
    def busy(self) -> bool:
        return self._run is not None or self.lab.busy

    def answer(self, text: str) -> None:
        self.code = text or self.code
        if self.code == self.step.starter:  # a stray Enter should never run a stranger's code
            self.reply = Reply(unfilled_gap(self.code) or "Edit the code first.", "hint")
        else:
            self.run()

    def run(self) -> None:
        from tui_tutor.runner import Run

        self.stop()
        calls = [[_argument(value.numbers(names)) for value in self.step.takes] for names in self._trials]
        self._run = Run(self.code, self.step.function, calls)
        self.reply = Reply("Running your code…")

    def tick(self) -> None:
        super().tick()
        if self._run and (report := self._run.poll()):
            self._run = None
            self._judge(report)
            if printed := " | ".join(inert(report.output).strip().splitlines()[:3]):
                self.reply = self.reply._replace(text=f"{self.reply.text}\nPrinted: {printed[:66]}")

    def stop(self) -> None:
        super().stop()
        if self._run:
            self._run.cancel()
            self._run, self.reply = None, Reply()

    def rewind(self) -> None:
        """Put the solution in the editor, above the learner's own attempt. Running it takes their key press."""
        if self.code == self.step.starter:
            self.code = self.step.solution
        elif not self.code.startswith(self.step.solution):
            attempt = "".join(f"# {line}\n" for line in ["Your attempt:", *self.code.splitlines()])
            self.code = f"{self.step.solution}\n{attempt}"
        self.reply = Reply("The solution is in the editor. Read it, then run it.", "hint")

    def script(self) -> Iterator[Move]:
        if not self.showing_solution:
            yield Move(self.step.solution, is_answer=True)

    def clashes(self) -> Iterator[str]:
        for value in self.step.takes:
            value.numbers(self.names)
        right = self._expected(self.step.returns)
        for mistake in self.step.mistakes:
            if _agree(self._expected(mistake.when), right):
                yield f"The mistake '{mistake.when[0]}' gives the right answer."

    def replies(self) -> list[Prose]:
        return [*super().replies(), *(mistake.say for mistake in self.step.mistakes)]

    def draft(self) -> dict[str, Any]:
        return {} if self.code == self.step.starter else {"code": self.code}

    def restore(self, draft: Mapping[str, Any]) -> None:
        self.code = str(draft.get("code", self.code))

    def _judge(self, report: "Report") -> None:
        if report.missing in _PACKAGES:
            advice = f"install it beside the tutor with: python -m pip install {_PACKAGES[report.missing]}"
            self.reply = Reply(f"{_PACKAGES[report.missing]} is missing. Skip this step, or {advice}", "hint")
            return
        if report.error:
            if reminder := unfilled_gap(self.code):
                self.reply = Reply(reminder, "hint")
            else:
                self.miss(None, explained(report.error, report.line, self.code))
            return
        results, right = [_flat(result) for result in report.results], self._expected(self.step.returns)
        self._draw(results[0])
        if _agree(results, right):
            self.succeed()
            return
        for mistake in self._known_mistakes():
            with suppress(TutorError):
                if _agree(results, self._expected(mistake.when)):
                    self.miss(mistake)
                    return
        trial = next(index for index in range(len(right)) if not _agree([results[index]], [right[index]]))
        where = "On the plot's data" if trial == 0 else "It works on the plot's data, but on other data"
        self.miss(None, f"{where} it gave {_brief(results[trial])}, not {_brief(right[trial])}.")

    def _known_mistakes(self) -> Iterator[Mistake]:
        """The step's own, then each usual slip: made in every returned value that it applies to, or in just one."""
        yield from self.step.mistakes
        returns = self.step.returns
        slips = [{slip.name: slip for slip in coach.slips(value)} for value in returns]
        for index, known in enumerate(slips):
            for name, slip in known.items():
                everywhere = [
                    own[name].when[0] if name in own else value for own, value in zip(slips, returns, strict=True)
                ]
                yield structs.replace(slip, when=everywhere)
                yield structs.replace(slip, when=[*returns[:index], slip.when[0], *returns[index + 1 :]])

    def _expected(self, values: Sequence[Formula]) -> list[Array]:
        return [_flat([value.numbers(names) for value in values]) for names in self._trials]

    def _draw(self, result: Array) -> None:
        lab, size = self.lab, len(self.lab.theta)
        if self.step.draw in ("predictions", "loss"):
            lab.computed = {self.step.draw: result}
        elif self.step.draw and len(result) >= size and np.isfinite(result).all():
            with np.errstate(all="ignore"):
                stepped = lab.start.theta - lab.settings.rate * result[:size]
            lab.move(result[:size] if self.step.draw == "line" else stepped)

    def _random_lab(self, rows: int) -> Lab:
        def numbers(*shape: int) -> Array:
            return np.array([round(self.chance.uniform(-2, 4), 2) for _ in range(np.prod(shape))]).reshape(shape)

        like, settings = self.lab.data, self.lab.settings
        rows += len(self.lab.theta)
        y = np.resize([0.0, 1.0], rows) if settings.classifies else numbers(rows)
        fitting = Fitting.pose(Data(numbers(rows, len(like.x_names)), y, like.x_names, like.y_name), settings)
        lab = Lab(self.lab.scene, {}, fitting, settings)
        lab.move(numbers(len(lab.theta)))
        lab.adjust(rate=safe_rate(lab.objective, settings.method) / 4)
        lab.begin()
        return lab


def _argument(value: Array) -> Any:
    """Whole numbers go as ints, so that `range(steps)` works."""
    return int(value) if value.ndim == 0 and float(value).is_integer() else value.tolist()


def _flat(values: Sequence[Any]) -> Array:
    return np.asarray(np.concatenate([np.empty(0), *map(np.ravel, values)]), dtype=float)


def _agree(results: Sequence[Array], expected: Sequence[Array]) -> bool:
    pairs = zip(results, expected, strict=True)
    return all(got.shape == due.shape and np.allclose(got, due, rtol=1e-6, atol=1e-8) for got, due in pairs)


def _brief(values: Array) -> str:
    more = f"… ({len(values)} values)" if len(values) > 3 else ""
    return ", ".join(number(value, 6) for value in values[:3]) + more or "nothing"
