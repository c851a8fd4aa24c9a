"""A document's text into the typed model, noting every fault instead of stopping at the first."""

import math
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect

from tui_tutor.course.document import Document, Trail
from tui_tutor.errors import TutorError, near_match
from tui_tutor.text import inert

T = TypeVar("T")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class _UnfitError(Exception):
    """This part could not be converted, and the document already says why."""


def convert(document: Document, model: type[T], choices: Mapping[str, Collection[str]]) -> T | None:
    """The model, less any faulty parts that it can do without. `choices` gives the words allowed under a key."""
    try:
        converted: T = _Converter(document, choices).value(document.tree, _described(cast(type, model)), ())
    except _UnfitError:
        return None
    return converted


@cache
def _described(model: type) -> inspect.Type:
    return inspect.type_info(model)


class _Converter:
    def __init__(self, document: Document, choices: Mapping[str, Collection[str]]) -> None:
        self._document, self._choices = document, choices

    def value(self, tree: Any, kind: inspect.Type, trail: Trail) -> Any:
        try:
            return self._value(tree, kind, trail)
        except TutorError as error:
            self._document.note(trail, str(error))
            raise _UnfitError from None

    def _value(self, tree: Any, kind: inspect.Type, trail: Trail) -> Any:
        match kind:
            case inspect.Metadata():
                return self._value(tree, kind.type, trail)
            case inspect.UnionType():
                return self._value(tree, self._member(tree, kind, trail), trail)
            case inspect.StructType():
                return self._struct(_expect(tree, dict), kind, trail)
            case inspect.DictType():
                _within(len(_expect(tree, dict)), None, kind.max_length, "The number of entries")
                return dict(self._each(tree.items(), kind.value_type, trail))
            case inspect.ListType():
                items = [tree] if isinstance(tree, str) else _expect(tree, list)
                _within(len(items), kind.min_length, kind.max_length, "The number of items")
                converted = [item for _, item in self._each(enumerate(items), kind.item_type, trail)]
                if len(converted) < len(items) and trail != ("steps",):
                    raise _UnfitError
                return converted
        return self._scalar(_expect(tree, str), kind, next(key for key in reversed(trail) if isinstance(key, str)))

    def _each(self, items: Any, kind: inspect.Type, trail: Trail) -> list[tuple[Any, Any]]:
        converted = []
        for key, item in items:
            with suppress(_UnfitError):
                converted.append((inert(key) if isinstance(key, str) else key, self.value(item, kind, (*trail, key))))
        return converted

    def _scalar(self, text: str, kind: inspect.Type, key: str) -> Any:
        match kind:
            case inspect.CustomType():
                return kind.cls(text)
            case inspect.BoolType():
                if text.lower() not in _TRUTH:
                    raise TutorError(f"'{text}' should be true or false.")
                return _TRUTH[text.lower()]
            case inspect.IntType() | inspect.FloatType():
                value, whole = _number(text), isinstance(kind, inspect.IntType)
                if whole and not value.is_integer():
                    raise TutorError(f"'{text}' should be a whole number.")
                _within(value, kind.ge, kind.le, f"'{key}'")
                return int(value) if whole else value
            case inspect.StrType(pattern=str(pattern)) if not re.fullmatch(pattern, text):
                raise TutorError(f"'{text}' should be one word of letters, digits, - or _.")
        if key in self._choices and text not in self._choices[key]:
            raise TutorError(f"'{text}' is not known under '{key}'.{near_match(text, self._choices[key])}")
        return inert(text.expandtabs(4))

    def _member(self, tree: Any, union: inspect.UnionType, trail: Trail) -> inspect.Type:
        members = [member for member in union.types if not isinstance(member, inspect.NoneType)]
        if tagged := {str(m.tag): m for m in members if isinstance(m, inspect.StructType) and m.tag}:
            if (tag := str(_expect(tree, dict).get("kind", ""))) not in tagged:
                cause = f"'{tag}' is not a kind of step." if tag else "This step needs a 'kind'."
                self._document.note((*trail, "kind"), cause + near_match(tag, tagged))
                raise _UnfitError
            return tagged[tag]
        return members[0]

    def _struct(self, tree: dict[str, Any], kind: inspect.StructType, trail: Trail) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        values = {}
        for key, item in tree.items():
            if key in fields and item is not None:
                with suppress(_UnfitError):
                    values[fields[key].name] = self.value(item, fields[key].type, (*trail, key))
            elif key not in fields and key != kind.tag_field:
                advice = " Inside { }, text with a comma needs quotes." if item is None else near_match(key, fields)
                self._document.note((*trail, key), f"'{key}' is not a key here.{advice}")
        lacking = [key for key, field in fields.items() if field.required and field.name not in values]
        if unwritten := [key for key in lacking if tree.get(key) is None]:
            raise TutorError(f"This needs {' and '.join(map(repr, unwritten))}.")
        if lacking:
            raise _UnfitError
        return kind.cls(**values)


def _expect(tree: Any, shape: type[T]) -> T:
    if not isinstance(tree, shape):
        names = {dict: "keys with values", list: "a list", str: "one value", type(None): "nothing"}
        advice = " Text that starts with { or [, or holds ': ', needs quotes." if shape is str and tree else ""
        raise TutorError(f"Expected {names[shape]} here, but found {names[type(tree)]}.{advice}")
    return tree


def _number(text: str) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) <= 1e100:
        raise TutorError(f"'{text}' should be a number between -1e100 and 1e100, with a point for decimals.")
    return value


def _within(value: float, least: float | None, most: float | None, what: str) -> None:
    if least is not None and value < least:
        raise TutorError(f"{what} must be at least {least:,}.")
    if most is not None and value > most:
        raise TutorError(f"{what} must be at most {most:,}.")
