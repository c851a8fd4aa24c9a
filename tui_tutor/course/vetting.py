"""The faults that show without playing a lesson: ids, names and references that lead nowhere."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from tui_tutor.course.document import Document, Trail
from tui_tutor.course.format import LessonFile
from tui_tutor.course.givens import Given, Givens
from tui_tutor.course.step import Step
from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.commands import Command
from tui_tutor.lab.formula import BUILT_INS, Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.readings import READINGS
from tui_tutor.lab.scene import Scene

MAX_EXPANSION = 2000  # uses of names in a given, with the givens inside it written out


def vet(file: LessonFile, scenes: Sequence[Scene], document: Document) -> None:
    written = document.tree["steps"]
    ids = [step.get("id") if isinstance(step, dict) else None for step in written]
    for index, name in enumerate(ids):
        if name and name in ids[:index]:
            document.note(("steps", index, "id"), f"The id '{name}' is used twice. Progress is saved under it.")
    shared = _vet_givens(file.given, {}, ("given",), document)
    for step, scene in zip(file.steps, scenes, strict=True):
        index = ids.index(step.id) if len(file.steps) < len(ids) and step.id in ids else _position(step, file)
        own = _vet_givens(step.given, shared, ("steps", index, "given"), document)
        # A given that failed to convert is already a fault, and its uses should not be others.
        failed = [*_keys(document.tree, "given"), *_keys(written[index], "given")]
        _vet_step(step, scene, {*own, *failed}, ("steps", index), document)
    if not document.faults and not (scenes[0].data or scenes[0].curve):
        document.note(("steps", 0, "scene"), "The first step's scene must name its 'data' or a 'curve'.")
    if file.steps and file.steps[0].keep and not document.faults:
        document.note(("steps", 0, "keep"), "The first step has nothing to keep.")


def _position(step: Step, file: LessonFile) -> int:
    return next(index for index, other in enumerate(file.steps) if other is step)


def _keys(tree: Any, key: str) -> list[str]:
    return list(tree[key]) if isinstance(tree.get(key), dict) else []


def _vet_givens(givens: Givens, earlier: dict[str, int], trail: Trail, document: Document) -> dict[str, int]:
    """The givens so far, each with its cost. One may use only those above it, which rules out circles."""
    costs = dict(earlier)
    for name, options in givens.items():
        if name in READINGS or name in BUILT_INS or name in costs or not name.isidentifier():
            document.note((*trail, name), f"'{name}' is taken or is not a plain word. Give this value another name.")
        formulas = [option.formula for option in options if option.formula]
        for formula in formulas:
            _vet_names(formula, costs, (*trail, name), document)
        costs[name] = max((sum(costs.get(used, 1) for used in formula.names) for formula in formulas), default=1)
        if costs[name] > MAX_EXPANSION:
            document.note((*trail, name), f"Written out, a given may use at most {MAX_EXPANSION:,} values.")
            costs[name] = 1
    return costs


def _vet_step(step: Step, scene: Scene, givens: Collection[str], trail: Trail, document: Document) -> None:
    sets = _keys(document.tree, "data")
    own = step.scene
    for key, name in [
        ("data", own.data),
        ("other", own.other and own.other.data),
        *(("sets", s) for s in own.sets or ()),
    ]:
        if name and name not in sets:
            document.note((*trail, "scene", key), f"There is no data named '{name}'.{near_match(name, sets)}")
    if own.data and own.curve:
        document.note((*trail, "scene"), "A scene has 'data' or a 'curve', not both.")
    for name in own.curve.names if own.curve else ():
        if name != "w" and name not in BUILT_INS:
            document.note((*trail, "scene", "curve"), f"'{name}' is not known in a curve, whose variable is w.")
    for place, part in _parts(structs.replace(step, given={}, scene=structs.replace(scene, curve=None)), trail):
        try:
            for formula in _formulas(part, place):
                _vet_names(formula, givens, place, document)
        except TutorError as error:
            document.note(place, str(error))


def _formulas(part: object, place: Trail) -> list[Formula]:
    if isinstance(part, Prose):
        return part.formulas
    if isinstance(part, Formula):
        return [part]
    if isinstance(part, str) and place[-2] in ("solution", "do"):
        return list(filter(None, [Command.parse(part).value]))
    return []


def _vet_names(formula: Formula, givens: Collection[str], trail: Trail, document: Document) -> None:
    for name in formula.names:
        if name not in givens and name not in READINGS and name not in BUILT_INS:
            document.note(trail, f"'{name}' is not a known name.{near_match(name, [*givens, *READINGS, *BUILT_INS])}")


def _parts(value: object, trail: Trail) -> Iterator[tuple[Trail, object]]:
    if isinstance(value, Struct):
        for name, key in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            yield from _parts(getattr(value, name), (*trail, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _parts(item, (*trail, index))
    elif value is not None and not isinstance(value, Given):
        yield trail, value
