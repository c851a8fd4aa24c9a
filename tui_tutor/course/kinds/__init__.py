"""Every kind of step: its fields in a lesson, and how it is played."""

from typing import Any

from tui_tutor.course.kinds.choice import Choice, ChoiceVisit
from tui_tutor.course.kinds.code import Code, CodeVisit
from tui_tutor.course.kinds.explain import Explain, ExplainVisit
from tui_tutor.course.kinds.number import Number, NumberVisit
from tui_tutor.course.kinds.predict import Predict, PredictVisit
from tui_tutor.course.kinds.table import Table, TableVisit
from tui_tutor.course.kinds.task import Task, TaskVisit
from tui_tutor.course.step import Step
from tui_tutor.course.visit import Visit

KINDS: dict[type[Step], type[Visit[Any]]] = {
    Explain: ExplainVisit,
    Task: TaskVisit,
    Choice: ChoiceVisit,
    Number: NumberVisit,
    Predict: PredictVisit,
    Table: TableVisit,
    Code: CodeVisit,
}
