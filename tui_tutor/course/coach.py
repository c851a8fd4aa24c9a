"""Works out which known mistake fits the state of the lab. The mistakes themselves are in coach.yaml."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from tui_tutor.course.conversion import convert
from tui_tutor.course.document import LessonError, read_document
from tui_tutor.course.step import Mistake
from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula, Names
from tui_tutor.lab.readings import Readings
from tui_tutor.lab.state import Lab


class Rules(Struct, frozen=True):
    terms: dict[str, Formula]
    lines: list[Mistake]
    runs: list[Mistake]
    values: dict[str, list[Mistake]]


@cache
def rules() -> Rules:
    document = read_document(Path(__file__).with_suffix(".yaml"))
    if (found := convert(document, Rules, {})) is None or document.faults:
        raise LessonError(document.faults)
    return found


def names(lab: Lab, givens: Mapping[str, Any] | None = None) -> Names:
    return Readings(lab, {**rules().terms, **(givens or {})})


def first_that_holds(mistakes: Iterable[Mistake], readings: Names) -> Mistake | None:
    for mistake in mistakes:
        try:
            if all(condition.holds(readings) for condition in mistake.when):
                return mistake
        except TutorError:  # a rule about data says nothing of a curve
            continue
    return None


def line_mistake(lab: Lab) -> Mistake | None:
    """What is wrong with a straight line fitted by hand."""
    if lab.on_curve or lab.weight_count > 1 or not lab.has_intercept or lab.settings.classifies:
        return None
    return None if lab.problem.best.caveat else first_that_holds(rules().lines, names(lab))


def run_mistake(lab: Lab) -> Mistake | None:
    """What is going wrong with the descent."""
    return first_that_holds(rules().runs, names(lab)) if lab.runs and lab.runs.steps else None


def slips(answer: Formula) -> list[Mistake]:
    """The usual wrong ways to work out a reading such as `mse`."""
    return rules().values.get(answer.strip(), [])
