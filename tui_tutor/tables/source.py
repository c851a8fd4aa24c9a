"""A file or stream, turned into lines of text with one row on each."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

from tui_tutor.decoding import decode
from tui_tutor.errors import TutorError
from tui_tutor.tables import limits
from tui_tutor.tables.dialect import Dialect
from tui_tutor.text import inert

_ZIP = b"PK\x03\x04"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMAT = re.compile(r'%PDF|\{\\rtf|\s*(<[?!]|<html|<table|[\[\s]*\{\s*"|\[\s*\[)', re.IGNORECASE)
_OPENS_QUOTE = re.compile(r'(^|[,;\t|]) *"([^"]|"")*$')
_CLOSES_QUOTE = re.compile(r'([^"]|"")*" *([,;\t|]|$)')


def read_lines(
    source: Path | BinaryIO, dialect: Dialect, progress: Callable[[float], None]
) -> tuple[list[str], Dialect, list[str]]:
    """The lines, the dialect with whatever the file itself declares filled in, and notes for the user."""
    data = _read_bytes(source)
    if data.startswith(_ZIP):
        from tui_tutor.tables.workbook import sheet_lines

        lines, notes = sheet_lines(data, dialect, progress)
        return lines, replace(dialect, separator="\t"), notes
    if dialect.sheet is not None:
        raise TutorError("This is a text file, so it has no sheets. Leave out --sheet.")
    text = decode(data)
    del data
    progress(0.5)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.check_limit(text.count("\n"), limits.MAX_LINES, "lines")
    lines = text.replace("\0", "").split("\n")
    if '"' in text:
        _join_quoted(lines)
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0]):
        lines[0] = ""
        dialect = replace(dialect, separator=dialect.separator or declared[1])
    return lines, dialect, []


def _read_bytes(source: Path | BinaryIO) -> bytes:
    name = inert(str(source)) if isinstance(source, Path) else "the input"
    try:
        if not isinstance(source, Path):
            return _read_stream(source)
        with source.open("rb") as stream:
            limits.check_size(os.fstat(stream.fileno()).st_size)
            return _read_stream(stream)
    except FileNotFoundError:
        raise TutorError(f"There is no file {name}. Check the spelling and the folder.") from None
    except IsADirectoryError:
        raise TutorError(f"{name} is a directory. Name a file inside it.") from None
    except OSError as error:
        raise TutorError(f"Cannot read {name}: {error.strerror}.") from None


def _read_stream(stream: BinaryIO) -> bytes:
    """Reads piece by piece, so that an endless or binary stream is refused early."""
    pieces = [stream.read(4096)]
    if not pieces[0].startswith(_ZIP):
        _check_text(decode(pieces[0]))
    size = len(pieces[0])
    while piece := stream.read(2**22):
        size += len(piece)
        limits.check_size(size)
        pieces.append(piece)
    return b"".join(pieces)


def _check_text(opening: str) -> None:
    advice = "Save it as CSV (UTF-8) or xlsx."
    # Random bytes are one tenth control codes; a text export has a stray few at most.
    if len(_CONTROL.findall(opening)) > 1 + len(opening) / 20:
        raise TutorError(f"This is a binary file (such as an old .xls, an archive or a picture), not a table. {advice}")
    if _OTHER_FORMAT.match(opening):
        raise TutorError(f"This looks like JSON, a web page or a document, not rows and columns. {advice}")


def _join_quoted(lines: list[str]) -> None:
    """Moves a cell with line breaks onto its first line. The others are left empty, so line numbers hold."""
    unbalanced = [at for at, line in enumerate(lines) if line.count('"') % 2]
    joined = -1
    for first, last in pairwise(unbalanced):
        if first > joined and _OPENS_QUOTE.search(lines[first]) and _CLOSES_QUOTE.match(lines[last]):
            lines[first : last + 1] = [" ".join(lines[first : last + 1])] + [""] * (last - first)
            joined = last
