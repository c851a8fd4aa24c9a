"""A loaded lesson, and opening any of its steps."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

from msgspec import structs

from tui_tutor.course.conversion import convert
from tui_tutor.course.document import Document, LessonError, read_document
from tui_tutor.course.format import CHOICES, FORMAT, LessonFile
from tui_tutor.course.givens import draw_givens, vary
from tui_tutor.course.kinds import KINDS
from tui_tutor.course.playback import solve
from tui_tutor.course.vetting import vet
from tui_tutor.course.visit import Visit
from tui_tutor.errors import TutorError
from tui_tutor.lab.data import Data
from tui_tutor.lab.scene import Scene
from tui_tutor.lab.staging import stage
from tui_tutor.lab.state import Lab

DRAWS = 30  # tries at givens for which no mistake gives the right answer


@dataclass(frozen=True, eq=False)
class Lesson:
    file: LessonFile
    scenes: list[Scene]  # each step's, with what it inherits
    sets: dict[str, Data]
    document: Document

    def visit(self, index: int, seed: str, previous: Lab | None = None) -> Visit[Any]:
        """Open a step. One that keeps the last step's state takes it from `previous`, or else from its solution."""
        step, scene = self.file.steps[index], self.scenes[index]
        kind = KINDS[type(step)]
        if not kind.inherits_controls and step.scene.controls is None:
            scene = structs.replace(scene, controls=[])
        kept = (previous or self._solved(index - 1, seed)) if step.keep else None
        shared = draw_givens(self.file.given, Random(f"{seed} {self.file.id}"))
        chance = Random(f"{seed} {self.file.id} {step.id}")
        try:
            for _ in range(DRAWS):
                givens = shared | draw_givens(step.given, chance)
                visit = kind(step, stage(scene, self.sets, givens, kept), givens, chance)
                if not vary(step.given) or not any(visit.clashes()):
                    break
            visit.question()
        except TutorError as error:
            raise self.error(index, str(error)) from None
        return visit

    def error(self, index: int, cause: str) -> LessonError:
        return LessonError([self.document.fault(("steps", index), f"In step '{self.file.steps[index].id}': {cause}")])

    def _solved(self, index: int, seed: str) -> Lab:
        visit = self.visit(index, seed)
        if visit.inherits_controls:
            try:
                solve(visit)
            except TutorError as error:
                raise self.error(index, str(error)) from None
        return visit.lab


def load_lesson(path: Path) -> Lesson:
    """Read and vet a lesson, running none of it. A LessonError lists every fault found."""
    document = read_document(path)
    stated = str(document.tree.get("format")) if isinstance(document.tree, dict) else ""
    if stated.isdecimal() and float(stated) > FORMAT:
        raise LessonError([document.fault(("format",), f"This is format {stated}. Upgrade tui-tutor to open it.")])
    if (file := convert(document, LessonFile, CHOICES)) is None:
        raise LessonError(document.faults)
    scenes = list(accumulate((step.scene for step in file.steps), lambda earlier, scene: scene.after(earlier)))
    vet(file, scenes, document)
    sets = {}
    for name, source in file.data.items():
        try:
            sets[name] = source.load(name, path.parent)
        except TutorError as error:
            document.note(("data", name), str(error))
    if document.faults:
        raise LessonError(document.faults)
    return Lesson(file, scenes, sets, document)
