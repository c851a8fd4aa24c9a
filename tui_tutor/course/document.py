"""A YAML file as a tree of dicts, lists and text, with the place of every part.

Scalars stay text until the format says what they are, so `No` is a word and `1e-3` can be a number.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tui_tutor.decoding import decode
from tui_tutor.errors import TutorError
from tui_tutor.text import inert

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_PARTS = 50_000

Trail = tuple[str | int, ...]  # the keys and indices that lead to a part

_ADVICE = "Text that starts with { or [ or * or `, or that holds ': ' or ' #', needs quotes around it."


class Fault(NamedTuple):
    path: Path
    line: int
    column: int
    cause: str

    def __str__(self) -> str:
        return inert(f"{self.path}:{self.line}:{self.column}: {self.cause}")


class LessonError(TutorError):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


@dataclass
class Document:
    path: Path
    tree: Any = None
    places: dict[Trail, tuple[int, int]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, trail: Trail, cause: str) -> Fault:
        """A fault at that part, or at the nearest one around it that was written."""
        written = (self.places[trail[:end]] for end in range(len(trail), -1, -1) if trail[:end] in self.places)
        return Fault(self.path, *next(written, (1, 1)), cause)

    def note(self, trail: Trail, cause: str) -> None:
        self.faults.append(self.fault(trail, cause))


def read_document(path: Path) -> Document:
    try:
        if path.exists() and not path.is_file():
            raise TutorError(f"{path} is not a lesson file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TutorError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise LessonError([Fault(path, 1, 1, f"A lesson may have at most {MAX_BYTES:,} bytes.")])
    document = Document(path)
    try:
        _Builder(document, yaml.parse(decode(data), getattr(yaml, "CSafeLoader", yaml.SafeLoader))).build()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        cause = f"This is not valid YAML: {error.problem}. Check the indentation, and use spaces, not tabs. {_ADVICE}"
        raise LessonError([Fault(path, *place, cause)]) from None
    except yaml.reader.ReaderError as error:
        line = data[: error.position].count(b"\n") + 1
        raise LessonError(
            [Fault(path, line, 1, "There is a control character here. A lesson is plain text.")]
        ) from None
    return document


class _Builder:
    def __init__(self, document: Document, events: Iterator[Any]) -> None:
        self._document, self._events = document, events
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with the number of parts that it stands for
        self._parts = 0

    def build(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if self._parts and event.__class__ is not yaml.ScalarEvent:
                    raise self._refusal(event, "A file holds one lesson. Remove the '---' above this.")
                self._document.tree = self._document.tree or self._node(event, ())

    def _node(self, event: Any, trail: Trail) -> Any:
        self._document.places.setdefault(trail, _place(event))
        before = self._parts
        if len(trail) > MAX_DEPTH:
            raise self._refusal(event, f"A lesson may nest at most {MAX_DEPTH} levels deep.")
        value: Any
        size = 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, f"No anchor is named '{event.anchor}'. {_ADVICE}")
            value, size = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*trail, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(trail)
        self._parts += size + (len(value) // 100 if isinstance(value, str) else 0)
        if self._parts > MAX_PARTS:
            raise self._refusal(event, f"A lesson may have at most {MAX_PARTS:,} parts, counting each use of an alias.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._parts - before
        return value

    def _mapping(self, trail: Trail) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, f"A key must be a plain word. {_ADVICE}")
            if event.value in own:
                cause = f"The key '{event.value}' is repeated. Keep one."
                self._document.faults.append(Fault(self._document.path, *_place(event), cause))
            self._document.places[(*trail, event.value)] = _place(event)
            own[event.value] = self._node(next(self._events), (*trail, event.value))
        return {**own.pop("<<"), **own} if isinstance(own.get("<<"), dict) else own

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _refusal(self, event: Any, cause: str) -> LessonError:
        return LessonError([Fault(self._document.path, *_place(event), cause)])


def _place(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1
