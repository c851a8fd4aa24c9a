"""What every kind of step has."""

from typing import Annotated

from msgspec import Meta, Struct, field

from tui_tutor.course.givens import Givens
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.scene import Scene

Name = Annotated[str, Meta(pattern=r"^[\w.-]{1,80}$")]


class Mistake(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`if` is the value that a faulty rule gives or, in a task, a condition. `name` is for class reports."""

    when: Annotated[list[Formula], Meta(min_length=1)] = field(name="if")
    say: Prose
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.say.gist()


class Step(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    id: Name
    say: Prose
    review: Prose | None = None  # asked in place of `say` in review, where the method should not be spelt out
    scene: Scene = field(default_factory=Scene)
    keep: bool = False
    given: Givens = field(default_factory=dict)
    idea: str = ""
    hints: list[Prose] = field(default_factory=list)
    then: Prose | None = None
    note: Prose | None = None
