"""A lesson file's top level, and the words that its keys may take."""

import operator
from collections.abc import Collection
from functools import reduce
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, field

from tui_tutor.course.catalogue import USUAL_MINUTES
from tui_tutor.course.datasets import DataSet
from tui_tutor.course.givens import Givens
from tui_tutor.course.kinds import KINDS
from tui_tutor.course.kinds.code import DRAWINGS
from tui_tutor.course.step import Name, Step
from tui_tutor.lab.commands import CONTROLS
from tui_tutor.lab.scene import EXTRAS
from tui_tutor.plots.views import VIEWS
from tui_tutor.regression import LOSSES, OPTIMISERS, SCALINGS

FORMAT = 1

if TYPE_CHECKING:
    AnyStep = Step
else:
    AnyStep = reduce(operator.or_, KINDS)

CHOICES: dict[str, Collection[str]] = {
    "views": VIEWS,
    "show": EXTRAS,
    "controls": CONTROLS,
    "loss": LOSSES,
    "losses": LOSSES,
    "optimiser": OPTIMISERS,
    "scaling": SCALINGS,
    "draw": DRAWINGS,
    "decimal": ("point", "comma"),
    "dates": ("dmy", "mdy"),
    "total": ("show", "ask"),
}


class LessonFile(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A lesson for tui-tutor."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    id: Name
    title: str
    minutes: Annotated[int, Meta(ge=1, le=600)] = USUAL_MINUTES
    data: Annotated[dict[str, DataSet], Meta(max_length=30)] = field(default_factory=dict)
    given: Givens = field(default_factory=dict)
    glossary: dict[str, str] = field(default_factory=dict)
    steps: Annotated[list[AnyStep], Meta(min_length=1, max_length=200)]
