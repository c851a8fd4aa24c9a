"""A document's text into the typed model, noting every fault instead of stopping at the first."""

import math
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect

from tui_tutor.course.document import Document, Fault, LessonError, Trail
from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.prose import Prose
from tui_tutor.text import inert

T = TypeVar("T")
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_COMMA_ADVICE = " Inside { }, text with a comma needs quotes."
_SENTENCE_GOES_ON = re.compile(r",\s*(?:[a-z\d]|[^,\"'\]]*[.?!]\s*[,\]])")


class _UnfitError(Exception):
    """This part could not be converted, and the document already says why."""


def convert(document: Document, model: type[T], choices: Mapping[str, Collection[str]]) -> T | None:
    """The model, less any faulty parts that it can do without. `choices` gives the words allowed under a key."""
    try:
        converted: T = _Converter(document, choices).value(document.tree, _described(cast(type, model)), (), "")
    except _UnfitError:
        return None
    return converted


@cache
def _described(model: type) -> inspect.Type:
    return inspect.type_info(model)


class _Converter:
    """`key` is always the nearest key of the format, never a name that the author chose."""

    def __init__(self, document: Document, choices: Mapping[str, Collection[str]]) -> None:
        self._document, self._choices = document, choices

    def value(self, tree: Any, kind: inspect.Type, trail: Trail, key: str) -> Any:
        try:
            return self._value(tree, kind, trail, key)
        except LessonError:
            raise
        except TutorError as error:
            self._document.note(trail, str(error), at_key=not isinstance(tree, str))
            raise _UnfitError from None

    def _value(self, tree: Any, kind: inspect.Type, trail: Trail, key: str) -> Any:
        match kind:
            case inspect.Metadata():
                return self._value(tree, kind.type, trail, key)
            case inspect.UnionType():
                return self._value(tree, self._member(tree, kind, trail), trail, key)
            case inspect.StructType():
                return self._struct(_expect(tree, dict), kind, trail)
            case inspect.DictType():
                _within(len(_expect(tree, dict)), None, kind.max_length, f"The number of entries under '{key}'")
                return dict(self._each(tree.items(), kind.value_type, trail, key))
            case inspect.ListType():
                items = [tree] if isinstance(tree, str) else _expect(tree, list)
                _within(len(items), kind.min_length, kind.max_length, f"The number of items under '{key}'")
                converted = [item for _, item in self._each(enumerate(items), kind.item_type, trail, key)]
                if len(converted) < len(items) and trail != ("steps",):
                    raise _UnfitError
                return converted
        value = self._scalar(_expect(tree, str), kind, key)
        if isinstance(value, Prose) or key in ("title", "glossary", "credit"):
            self._note_cut(tree, trail)
        return value

    def _each(self, items: Any, kind: inspect.Type, trail: Trail, key: str) -> list[tuple[Any, Any]]:
        converted = []
        for name, item in items:
            with suppress(_UnfitError):
                value = self.value(item, kind, (*trail, name), key)
                converted.append((inert(name) if isinstance(name, str) else name, value))
        return converted

    def _scalar(self, text: str, kind: inspect.Type, key: str) -> Any:
        match kind:
            case inspect.CustomType() if key == "right" and text.lower() in TRUTH:  # a condition, but `Yes` will do
                return kind.cls(str(TRUTH[text.lower()]).lower())
            case inspect.CustomType():
                return kind.cls(inert(text))
            case inspect.BoolType():
                if text.lower() not in TRUTH:
                    raise TutorError(f"'{text}' should be true or false.")
                return TRUTH[text.lower()]
            case inspect.IntType() | inspect.FloatType():
                value, whole = _number(text), isinstance(kind, inspect.IntType)
                if whole and not value.is_integer():
                    raise TutorError(f"'{text}' should be a whole number.")
                _within(value, kind.ge, kind.le, f"'{key}'")
                return int(value) if whole else value
            case inspect.StrType(pattern=str(pattern)) if not re.fullmatch(pattern, text):
                raise TutorError(f"'{text}' should be one word of at most 80 letters, digits, - or _.")
        if key in self._choices and text not in self._choices[key]:
            raise TutorError(f"'{text}' is not known under '{key}'.{near_match(text[:80].lower(), self._choices[key])}")
        return inert(text.expandtabs(4))

    def _note_cut(self, text: str, trail: Trail) -> None:
        """Unquoted text ends at ' #', and in a [list] at a comma. Say so where the sentence seems to go on."""
        if not (after := self._document.after(trail) or self._document.after(trail[:-1])):
            return
        (line, column), rest = after
        unfinished = bool(text) and text[-1] not in ".?!"
        if re.match(r" #\S", rest) or (unfinished and rest.startswith(" #")):
            cause = "YAML drops the text from this #. Put quotes around it all, or two spaces before a comment."
            self._document.add(Fault(self._document.path, line, column + 1, cause))
        elif isinstance(trail[-1], int) and unfinished and not text[0].islower() and _SENTENCE_GOES_ON.match(rest):
            cause = "YAML splits the text in two at this comma. Put quotes around each item of the list."
            self._document.add(Fault(self._document.path, line, column, cause))

    def _member(self, tree: Any, union: inspect.UnionType, trail: Trail) -> inspect.Type:
        members = [member for member in union.types if not isinstance(member, inspect.NoneType)]
        if tagged := {str(m.tag): m for m in members if isinstance(m, inspect.StructType) and m.tag}:
            if (tag := str(_expect(tree, dict).get("kind") or "")[:80]) not in tagged:
                cause = f"'{tag}' is not a kind of step." if tag else "This step needs a 'kind'."
                self._document.note((*trail, "kind"), cause + near_match(tag.lower(), tagged))
                raise _UnfitError
            return tagged[tag]
        return members[0]

    def _struct(self, tree: dict[str, Any], kind: inspect.StructType, trail: Trail) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        values = {}
        suggested: set[str] = set()  # a misspelt key is one fault, not also a missing one
        for key, item in tree.items():
            if key in fields and item is None:
                self._note_cut("", (*trail, key))
            elif key in fields:
                with suppress(_UnfitError):
                    values[fields[key].name] = self.value(item, fields[key].type, (*trail, key), key)
            elif key != kind.tag_field:
                advice = near_match(key[:80].lower(), fields)
                if advice.endswith("?"):
                    suggested.update(re.findall(r"\w+", advice))
                if item is None and key.isdigit():
                    advice = " Write numbers without commas: 1700, not 1,700."
                elif item is None and (" " in key or not advice.endswith("?")):
                    advice = _COMMA_ADVICE
                self._document.note((*trail, key), f"'{key}' is not a key here.{advice}", at_key=True)
        lacking = [key for key, field in fields.items() if field.required and field.name not in values]
        if unwritten := [key for key in lacking if tree.get(key) is None and key not in suggested]:
            raise TutorError(f"This needs {' and '.join(map(repr, unwritten))}.")
        if lacking:
            raise _UnfitError
        return kind.cls(**values)


def _expect(tree: Any, shape: type[T]) -> T:
    if not isinstance(tree, shape):
        names = {dict: "keys with values", list: "a list", str: "one value", type(None): "nothing"}
        advice = " Text that starts with { or [, or holds ': ', needs quotes." if tree else _COMMA_ADVICE
        raise TutorError(f"Expected {names[shape]} here, but found {names[type(tree)]}.{advice * (shape is str)}")
    return tree


def _number(text: str) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise TutorError(f"'{text}' should be a number, such as 3 or 0.5. Write out a list in full, as in [1, 2, 3].")
    if abs(value) > 1e100:
        raise TutorError(f"'{text}' should be a number between -1e100 and 1e100.")
    return value


def _within(value: float, least: float | None, most: float | None, what: str) -> None:
    if least is not None and value < least:
        raise TutorError(f"{what} must be at least {least:,}.")
    if most is not None and value > most:
        raise TutorError(f"{what} must be at most {most:,}.")
