"""JSON documents that state their format, so that an older program can tell a newer file from a damaged one."""

import json
from typing import TypeVar

import msgspec

FORMAT = 1


class DamagedError(Exception):
    """The data is not the document that was expected."""


class NewerFormatError(Exception):
    """The data was written by a later version."""


class Document(msgspec.Struct, frozen=True):
    format: int


D = TypeVar("D", bound=Document)


def dump(document: Document, indent: int | None = None) -> bytes:
    text = json.dumps(msgspec.to_builtins(document), ensure_ascii=False, indent=indent)
    # A stray byte in a name or a path reaches Python as a lone surrogate, which must not stop a save.
    return f"{text}\n".encode(errors="replace")


def load(data: bytes | str, kind: type[D]) -> D:
    try:
        if msgspec.json.decode(data, type=Document).format > FORMAT:
            raise NewerFormatError
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedError(str(error)) from error
