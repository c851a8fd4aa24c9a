"""The faults that show without playing a lesson: names that lead nowhere, and more work than is fair to ask."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from keyword import iskeyword
from typing import Any, NamedTuple

from msgspec import Struct, structs

from tui_tutor.course.datasets import BYTES_A_POINT
from tui_tutor.course.document import Document, LessonError, Trail
from tui_tutor.course.format import LessonFile
from tui_tutor.course.givens import Givens, vary
from tui_tutor.course.step import Step
from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.actions import ACTIONS, PATIENCE, count
from tui_tutor.lab.commands import Command
from tui_tutor.lab.dials import DIAL_CONTROLS
from tui_tutor.lab.formula import BUILT_INS, Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.readings import MAX_STEPS_AHEAD, READINGS
from tui_tutor.lab.scene import Scene

MAX_POINTS = 200_000
MAX_KEPT = 20  # steps in a row
# Work is counted in steps of descent on a small data set.
MAX_STEP_WORK = 500_000
MAX_LESSON_WORK = 3_000_000

_POINTS_A_STEP = 2000  # reading this many points takes about as long as a step
_COMMAND_WORK = {"search": 3600, "race": 100_000}
_MOVE_WORK = 10
_NAME_WORK = {"weierstrass": 20}
_REDRAWS = 5  # a step with drawn values may be opened several times over
_GOAL_LOOKS = 50  # a goal is worked out after every move and frame


class Known(NamedTuple):
    """What can be told of a given before it is drawn."""

    work: float = 1
    highest: float = MAX_STEPS_AHEAD


def vet(file: LessonFile, scenes: Sequence[Scene], document: Document) -> None:
    """Note the faults. `file` lacks the parts that did not convert, which are faults already."""
    sizes = _vet_data(file, document)
    shared = _vet_givens(file.given, {}, (), document)
    local: set[str] = set()
    total, work, kept = 0.0, 0.0, 0
    for trail, step, scene in zip(_step_trails(file, document), file.steps, scenes, strict=True):
        givens = _vet_givens(step.given, shared, trail, document)
        _vet_scene(step.scene, (*trail, "scene"), document)
        _vet_inheritance(step.scene, scene, local - givens.keys(), (*trail, "scene"), document)
        local |= givens.keys()
        weight = 1 + max(sizes.get(name or "", 0) for name in (scene.data, *(scene.sets or ()))) / _POINTS_A_STEP
        weight += _work(scene.curve, {}) if scene.curve else 0
        weight *= _REDRAWS if vary(step.given) else 1
        work = work * step.keep + weight * _vet_step(step, scene, givens, trail, document)
        total, kept = total + work, (kept + 1) * step.keep
        if kept == MAX_KEPT + 1:
            document.note((*trail, "keep"), f"At most {MAX_KEPT} steps in a row may keep the state.")
        if work > MAX_STEP_WORK or total > MAX_LESSON_WORK:
            cause = (
                f"This asks for too much work. The limit equals {MAX_STEP_WORK:,} steps of descent for a step and "
                f"those it keeps, and {MAX_LESSON_WORK:,} for a lesson. Use fewer runs, look-aheads or points."
            )
            raise LessonError([*document.faults, document.fault(trail, cause)])
    if not document.faults and not (scenes[0].data or scenes[0].curve):
        document.note(("steps", 0, "scene"), "The first step's scene must name its 'data' or a 'curve'.")
    if not document.faults and file.steps[0].keep:
        document.note(("steps", 0, "keep"), "The first step has nothing to keep.")


def _step_trails(file: LessonFile, document: Document) -> list[Trail]:
    """Where each step was written."""
    ids = [step.get("id") if isinstance(step, dict) else None for step in document.tree["steps"]]
    for index, name in enumerate(ids):
        if name and name in ids[:index]:
            cause = f"The id '{name}' is used by step {ids.index(name) + 1} too. Progress is saved under it."
            document.note(("steps", index, "id"), cause)
    written = enumerate(ids)
    return [("steps", next(index for index, name in written if name == step.id)) for step in file.steps]


def _vet_data(file: LessonFile, document: Document) -> dict[str, int]:
    """The size of each set. Too much is refused before any of it is made or read."""
    sizes = {}
    for name, source in file.data.items():
        sizes[name] = source.size(document.path.parent)
        if sum(sizes.values()) > MAX_POINTS:
            cause = (
                f"A lesson may have at most {MAX_POINTS:,} points. Each {BYTES_A_POINT} bytes of a file count as one."
            )
            raise LessonError([*document.faults, document.fault(("data", name), cause)])
    return sizes


def _written(document: Document, trail: Trail) -> list[str]:
    """The keys under a part, including those whose values did not convert."""
    tree: Any = document.tree
    for key in trail:
        tree = tree.get(key) if isinstance(tree, dict) else tree[key]
    return list(tree) if isinstance(tree, dict) else []


def _vet_givens(givens: Givens, earlier: dict[str, Known], owner: Trail, document: Document) -> dict[str, Known]:
    """The givens so far. One may use only those above it, which rules out circles."""
    known, trail = dict(earlier), (*owner, "given")
    for name in _written(document, trail):
        if name in READINGS or name in BUILT_INS or name in known or iskeyword(name) or not name.isidentifier():
            cause = f"'{name}' is taken or is not a plain word. Give this value another name."
            document.note((*trail, name), cause, at_key=True)
        bounds = [option.highest for option in givens.get(name, ())]
        for index, bound in enumerate(bounds):
            if isinstance(bound, Formula):
                _vet_names(bound, known, (*trail, name, index), document)
        known[name] = Known(
            max((_work(bound, known) for bound in bounds if isinstance(bound, Formula)), default=1),
            max((_highest(each.tree, known) if isinstance(each, Formula) else each for each in bounds), default=0),
        )
    return known


def _vet_scene(own: Scene, trail: Trail, document: Document) -> None:
    sets = _written(document, ("data",))
    named = [
        ("data", own.data),
        ("other", own.other.data if own.other else None),
        *(("sets", s) for s in own.sets or ()),
    ]
    for key, name in named:
        if name is not None and name not in sets:
            document.note((*trail, key), f"There is no data named '{name}'.{near_match(name[:80], sets)}")
    if own.data and own.curve:
        document.note(trail, "A scene has 'data' or a 'curve', not both.")
    for name in own.curve.names if own.curve else ():
        if name != "w" and name not in BUILT_INS:
            cause = f"'{name}' is not known in a curve, whose variable is w.{near_match(name, BUILT_INS)}"
            document.note((*trail, "curve"), cause)
    for name in own.nudge or ():
        if name not in DIAL_CONTROLS and not re.fullmatch(r"w\d+", name):
            cause = f"'{name}' is not a dial.{near_match(name[:80], DIAL_CONTROLS)}"
            document.note((*trail, "nudge", name), cause, at_key=True)


def _vet_inheritance(own: Scene, scene: Scene, gone: Collection[str], trail: Trail, document: Document) -> None:
    for place, part in _parts(scene, ()):
        if getattr(own, str(place[0])) is None:
            for name in {name for formula in _formulas(part) for name in formula.names if name in gone}:
                cause = f"The inherited '{place[0]}' uses '{name}', a given of an earlier step. Set it again here."
                document.note(trail, cause, at_key=True)


def _vet_step(step: Step, scene: Scene, givens: dict[str, Known], trail: Trail, document: Document) -> float:
    """Check the step's own names and commands, and size up the work of opening and solving it."""
    run = (scene.patience or PATIENCE) * (1 + len(scene.rivals or ()))
    solves_by_running = getattr(step, "solution", None) == [] and "descent" in (scene.controls or ())
    work: float = run * solves_by_running
    for place, part in _parts(structs.replace(step, scene=structs.replace(scene, curve=None)), trail):
        formulas = _formulas(part)
        if isinstance(part, str) and place[-2] in ("solution", "do"):
            try:
                command = Command.parse(part)
                formulas = list(filter(None, [command.value]))
                work += _command_work(command, scene)
            except TutorError as error:
                document.note(place, str(error))
        inherited = place[2] == "scene" and getattr(step.scene, str(place[3])) is None
        for formula in formulas:
            work += _work(formula, givens) * (_GOAL_LOOKS if place[-1] == "goal" else 1)
            if not inherited:
                _vet_names(formula, givens, place, document)
    return work


def _vet_names(formula: Formula, givens: Collection[str], trail: Trail, document: Document) -> None:
    for name in dict.fromkeys(formula.names):
        if name not in givens and name not in READINGS and name not in BUILT_INS:
            document.note(trail, f"'{name}' is not a known name.{near_match(name, [*givens, *READINGS, *BUILT_INS])}")


def _command_work(command: Command, scene: Scene) -> float:
    if command.word in ("run", "step"):
        steps = count(command.rest) if command.rest or command.word == "step" else scene.patience or PATIENCE
        return steps * (1 + len(scene.rivals or ()))
    moves = 1 if command.word in ACTIONS else abs(command.nudges) or 1
    return _COMMAND_WORK.get(command.word, _MOVE_WORK * moves)


def _work(formula: Formula, givens: dict[str, Known]) -> float:
    """A given is worked out afresh on each use, so a few that build on each other can stand for a vast sum."""
    work = sum(givens[name].work if name in givens else _NAME_WORK.get(name, 1) for name in formula.names)
    if ahead := sum(name.endswith("_after") for name in formula.names):
        calls = (node for node in ast.walk(formula.tree) if isinstance(node, ast.Call) and node.args)
        steps = [_highest(call.args[0], givens) for call in calls if ast.unparse(call.func).endswith("_after")]
        work += sum(min(max(each, 0), MAX_STEPS_AHEAD) for each in steps) + MAX_STEPS_AHEAD * (ahead - len(steps))
    return work


def _highest(node: ast.expr, givens: dict[str, Known]) -> float:
    if isinstance(node, ast.Constant) and isinstance(node.value, float):
        return node.value
    return givens[node.id].highest if isinstance(node, ast.Name) and node.id in givens else MAX_STEPS_AHEAD


def _formulas(part: object) -> list[Formula]:
    return part.formulas if isinstance(part, Prose) else [part] if isinstance(part, Formula) else []


def _parts(value: object, trail: Trail) -> Iterator[tuple[Trail, object]]:
    if isinstance(value, Struct):
        for name, key in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            yield from _parts(getattr(value, name), (*trail, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _parts(item, (*trail, index))
    elif value is not None:
        yield trail, value
