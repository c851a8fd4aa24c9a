"""A YAML file as a tree of dicts, lists and text, with the place of every part.

Scalars stay text until the format says what they are, so `No` is a word and `1e-3` can be a number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tui_tutor.decoding import decode
from tui_tutor.errors import TutorError
from tui_tutor.text import inert

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_PARTS = 50_000
MAX_FAULTS = 100

Trail = tuple[str | int, ...]  # the keys and indices that lead to a part
Place = tuple[int, int]  # line and column, counted from 1

_ADVICE = "Text that starts with { or [ or * or `, or that holds ': ' or ' #', needs quotes around it."
_TOO_DEEP = f"A lesson may nest at most {MAX_DEPTH} levels deep."
# YAML pasted from a web page may be laid out with no-break spaces.
_LINE_OPENING = re.compile(r"^[- \xa0]*(?:\w+:\xa0+)?", re.MULTILINE)
_LONGEST_CAUSE = 400


class Fault(NamedTuple):
    path: Path
    line: int
    column: int
    cause: str

    def __str__(self) -> str:
        cause, half = " ".join(self.cause.split()), _LONGEST_CAUSE // 2
        brief = cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:half]}…{cause[-half:]}"
        return inert(f"{self.path}:{self.line}:{self.column}: {brief}")


class LessonError(TutorError):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


@dataclass
class Document:
    path: Path
    lines: list[str] = field(default_factory=list)
    tree: Any = None
    places: dict[Trail, Place] = field(default_factory=dict)  # of a part's key, where it has one
    scalars: dict[Trail, Any] = field(default_factory=dict)  # the parser's event for each
    faults: list[Fault] = field(default_factory=list)

    def fault(self, trail: Trail, cause: str, at_key: bool = False) -> Fault:
        """A fault in that part, or in the nearest one around it that was written, at the words that `cause` quotes."""
        while trail and trail not in self.places:
            trail = trail[:-1]
        quotes = [] if at_key else re.findall(r"(?<!\w)'(.+?)'(?!\w)", cause[:2000])
        quoted = (place for quote in reversed(quotes) for place in self._find(trail, quote))
        start = _place(self.scalars[trail]) if trail in self.scalars and not at_key else self.places.get(trail, (1, 1))
        return Fault(self.path, *next(quoted, start), cause)

    def note(self, trail: Trail, cause: str, at_key: bool = False) -> None:
        self.add(self.fault(trail, cause, at_key))

    def add(self, fault: Fault) -> None:
        self.faults.append(fault)
        if len(self.faults) >= MAX_FAULTS:
            last = max(self.faults)._replace(cause=f"Stopped at the limit of {MAX_FAULTS} faults. Mend these first.")
            raise LessonError([*self.faults, last])

    def after(self, trail: Trail) -> tuple[Place, str] | None:
        """Where an unquoted scalar ends, and the rest of that line."""
        if (event := self.scalars.get(trail)) is None or event.style:
            return None
        line, column = event.end_mark.line, event.end_mark.column
        return (line + 1, column + 1), "".join(self.lines[line : line + 1])[column : column + 200]

    def _find(self, trail: Trail, quote: str) -> Iterator[Place]:
        """The quote within a scalar. Under a larger part, a whole value or {slot} is preferred to a mere word."""
        word = re.compile(rf"(?<![\w.]){re.escape(quote)}(?!\w|\.\w)")
        if trail in self.scalars:
            events = [self.scalars[trail]]
        else:
            inside = [event for inner, event in self.scalars.items() if inner[: len(trail)] == trail]
            whole = [event for event in inside if event.value == quote or f"{{{quote}}}" in event.value]
            events = whole or [event for event in inside if word.search(event.value)]
        for event in events:
            start, end = event.start_mark, event.end_mark
            found: list[tuple[bool, int, int]] = []
            for row, line in enumerate(self.lines[start.line : end.line + 1], start.line):
                first, last = start.column * (row == start.line), end.column if row == end.line else len(line)
                for match in islice(word.finditer(line, first, last), 50):
                    at = match.start()
                    outside_slot = line.rfind("{", first, at) <= line.rfind("}", first, at)
                    found.append((outside_slot, row + 1, at + 1))
            yield min(found)[1:] if found else _place(event)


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
    text = _LINE_OPENING.sub(lambda found: found[0].replace("\xa0", " "), decode(data).lstrip("\ufeff"))
    document = Document(path, text.splitlines())
    try:
        _Builder(document, yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))).build()
    except yaml.MarkedYAMLError as error:
        # A bracket, quote or key left open is only noticed further down, so point at where it began.
        left_open = re.search("flow|quoted|simple key|alias", error.context or "")
        mark = error.context_mark if left_open else error.problem_mark
        place = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        cause = f"This is not valid YAML: {error.problem}. Indent with spaces, not tabs, and line up keys. {_ADVICE}"
        if "nesting" in str(error.problem):  # the parser looks ahead, and has a limit of its own
            cause = _TOO_DEEP
        raise LessonError([*document.faults, Fault(path, *place, cause)]) from None
    except yaml.reader.ReaderError:
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        before = f"{text[: control.start() if control else 0]}?".splitlines()
        cause = "There is a control character here. A lesson is plain text."
        raise LessonError([Fault(path, len(before), len(before[-1]), cause)]) from None
    return document


class _Builder:
    def __init__(self, document: Document, events: Iterator[Any]) -> None:
        self._document, self._events = document, events
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with the number of parts that it stands for
        self._parts = 0

    def build(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if self._parts:
                    raise self._refusal(event, "A file holds one lesson. Remove the '---' above this.")
                self._document.tree = self._node(event, ())

    def _node(self, event: Any, trail: Trail) -> Any:
        self._document.places.setdefault(trail, _place(event))
        before = self._parts
        if len(trail) > MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self._document.add(self._fault(event, "A lesson has no YAML tags. Text that starts with ! needs quotes."))
        value: Any
        size = 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, f"No anchor is named '{event.anchor}'. {_ADVICE}")
            value, size = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            self._document.scalars[trail] = event
            value = event.value if event.style or event.value not in ("", "~", "null") else None
            size += len(event.value) // 50 + event.value.count("{")  # each slot is an expression to parse
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*trail, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(trail)
        self._parts += size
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
            key, inner = event.value, (*trail, event.value)
            if key in own:
                cause = f"The key '{key}' is repeated from line {self._document.places[inner][0]}. Keep one."
                self._document.add(self._fault(event, cause))
            self._document.places[inner] = _place(event)
            self._parts += len(key) // 50
            own[key] = self._node(next(self._events), inner)
        merged = own["<<"] if isinstance(own.get("<<"), list) else [own.get("<<")]
        if all(isinstance(other, dict) for other in merged):
            del own["<<"]
            return {key: value for mapping in (*reversed(merged), own) for key, value in mapping.items()}
        return own

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _fault(self, event: Any, cause: str) -> Fault:
        return Fault(self._document.path, *_place(event), cause)

    def _refusal(self, event: Any, cause: str) -> LessonError:
        return LessonError([*self._document.faults, self._fault(event, cause)])


def _place(event: Any) -> Place:
    return event.start_mark.line + 1, event.start_mark.column + 1
