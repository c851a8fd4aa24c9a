"""The one pass over every row, which reads the chosen columns and accounts for the rows that it skips."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tui_tutor.errors import TutorError
from tui_tutor.tables.cells import GAPS, SPACES, is_blank, is_comment, is_missing, split
from tui_tutor.tables.layout import Layout
from tui_tutor.tables.naming import quoted
from tui_tutor.tables.readers import AmbiguousCellError, NumberReader, Reader
from tui_tutor.text import counted

Floats = NDArray[np.float64]
Progress = Callable[[float], None]

BLOCK = 2000  # lines; one untidy cell sends only its own block the slow way
_SHOWN = 5


@dataclass(frozen=True)
class Chosen:
    at: int
    name: str
    reader: Reader


@dataclass
class Skips:
    count: int = 0
    reasons: dict[str, list[int]] = field(default_factory=dict)  # line numbers
    examples: dict[str, str] = field(default_factory=dict)

    def add(self, at: int, reason: str, example: str = "") -> None:
        self.count += 1
        self.reasons.setdefault(reason, []).append(at + 1)
        self.examples.setdefault(reason, example)

    def notes(self) -> list[str]:
        notes = []
        for reason, lines in self.reasons.items():
            where = ", ".join(map(str, lines[:_SHOWN])) + ", …" * (len(lines) > _SHOWN)
            example = f", such as {quoted(self.examples[reason])}" if self.examples[reason] else ""
            plural = "s" * (len(lines) > 1)
            notes.append(f"Skipped {counted(len(lines), 'row')} (line{plural} {where}): {reason}{example}.")
        return notes


def scan(lines: list[str], layout: Layout, chosen: Sequence[Chosen], progress: Progress | None) -> tuple[Floats, Skips]:
    """A row for each line of the body, and a column for each one chosen. An unusable cell is not finite."""
    skips = Skips()
    blocks: list[Floats] = [np.empty((0, len(chosen)))]
    for start in layout.body[::BLOCK]:
        stop = min(start + BLOCK, layout.body.stop)
        block = lines[start:stop]
        values = _read_tidy(block, layout, chosen)
        blocks.append(_read_by_cell(block, start, layout, chosen, skips) if values is None else values)
        if progress:
            progress((stop - layout.body.start) / len(layout.body))
    # numpy sums and searches a tall table many times faster when it is stored column by column.
    return np.concatenate(blocks, out=np.empty((len(layout.body), len(chosen)), order="F")), skips


def _read_tidy(block: list[str], layout: Layout, chosen: Sequence[Chosen]) -> Floats | None:
    """The block by numpy's fast parser, or None unless that gives just what reading cell by cell would."""
    readers = [column.reader for column in chosen if isinstance(column.reader, NumberReader)]
    if len(readers) < len(chosen) or not all(reader.takes_bare for reader in readers) or layout.separator == GAPS:
        return None
    text = "\n".join(block)
    marks = {reader.mark for reader in readers}
    if "#" in text or not text.strip() or (marks != {"point"} and "." in text):
        return None
    if (' "' in text and layout.separator != SPACES) or (layout.separator == SPACES and not text.isascii()):
        return None  # numpy has its own ideas about padded quotes and no-break spaces
    if marks == {"comma"} and layout.separator != ",":
        block = text.replace(",", ".").split("\n")
    places = [layout.columns[column.at] for column in chosen]
    # Naming every cell makes numpy refuse a row with too few or too many.
    cells = [(str(at), "f8" if at in places else "U1") for at in range(max(layout.width, *(at + 1 for at in places)))]
    delimiter = None if layout.separator == SPACES else layout.separator
    try:
        rows = np.loadtxt(block, dtype=cells, delimiter=delimiter, quotechar='"', comments=None, ndmin=1)
    except ValueError:
        return None
    values: Floats = np.column_stack([rows[str(at)] for at in places])
    overflows = any((rows[str(at)] != "").any() for at in range(layout.columns.stop, layout.width))
    return values if len(values) == len(block) and np.isfinite(values).all() and not overflows else None


def _read_by_cell(block: list[str], start: int, layout: Layout, chosen: Sequence[Chosen], skips: Skips) -> Floats:
    rows = [
        None if layout.comments and "#" in line and is_comment(line) else layout.fit(cells)
        for line, cells in zip(block, split(block, layout.separator), strict=True)
    ]
    values = np.column_stack([_read_column(rows, start, column) for column in chosen])
    finite = np.isfinite(values)
    for at in np.flatnonzero(~finite.all(axis=1)).tolist():
        row = rows[at]
        if is_blank(block[at]):
            continue
        if row is not None:
            column = chosen[int(finite[at].argmin())]
            cell = row[column.at].strip()
            fault = "missing" if is_missing(cell) else f"not {column.reader.expects}"
            skips.add(start + at, f"{column.name} is {fault}", cell)
        elif layout.comments and is_comment(block[at]):
            if any(map(str.isdigit, block[at])):  # without a digit it was never a row
                skips.add(start + at, "marked as a comment by #")
        else:
            skips.add(start + at, f"not {len(layout.columns)} cells like the other rows", block[at])
    return values


def _read_column(rows: list[list[str] | None], start: int, column: Chosen) -> list[float]:
    values: list[float] = []
    read, at = column.reader.read, column.at
    for row in rows:
        try:
            values.append(read(row[at]) if row else np.nan)
        except AmbiguousCellError as doubt:
            cell = quoted(row[at] if row else "")
            line = start + len(values) + 1
            raise TutorError(f"{cell} in {column.name} (line {line}) {doubt}. Add the flag that is right.") from None
    return values
