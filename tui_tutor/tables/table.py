"""A table as the rest of the program sees it: names, a preview, and the columns that a user chooses."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.tables.cells import is_blank, is_comment, is_missing, is_value, is_word, split, spread
from tui_tutor.tables.coding import code
from tui_tutor.tables.dialect import Dialect
from tui_tutor.tables.layout import find_layout
from tui_tutor.tables.naming import column_names, find_name, quoted
from tui_tutor.tables.readers import DateReader, LabelReader, choose_readers
from tui_tutor.tables.scan import Chosen, Floats, Progress, scan
from tui_tutor.tables.sifting import Sieve
from tui_tutor.tables.source import read_lines
from tui_tutor.tables.totals import named_as_totals
from tui_tutor.text import inert

_WORK_IT_OUT = Dialect()
_SAMPLE_CELLS = 4000
_INDEX_NAME = re.compile(r"|unnamed: 0|\.\.\.1|row[ ._]?(names?|number)?|(.+[ ._])?id", re.IGNORECASE)
_COUNTER_NAME = re.compile(r"#|index|idx|obs|case|(s|sl|sr|serial)?[ .]*n[or°º]\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """The rows in which every chosen cell is usable. All values are finite; dates are days since the earliest."""

    x: Floats  # (rows, features)
    y: Floats
    x_names: list[str]
    y_name: str
    skipped: int
    notes: list[str]
    x_is_date: list[bool]


class Table:
    """Column kinds are judged from a sample of rows; only `select` goes through them all."""

    def __init__(self, lines: list[str], dialect: Dialect, notes: list[str]) -> None:
        self._lines, self._missing = lines, dialect.missing
        self._layout = layout = find_layout(lines, dialect)
        self._notes = notes + layout.notes
        self.names = column_names(layout.header)
        sample = self._rows(spread(layout.body.start, layout.body.stop, max(100, _SAMPLE_CELLS // len(self.names))))
        self._samples = [[row[at] for row in sample] for at in range(len(self.names))]
        self._readers = choose_readers(self.names, self._samples, dialect, layout.separator)
        self.usable = [at for at in range(len(self.names)) if self._is_usable(at)]

    def preview(self, rows: int) -> list[list[str]]:
        return [[inert(cell.strip()) for cell in row] for row in self._rows(self._layout.body, rows)]

    def default_columns(self, x: Sequence[str], y: str | None) -> tuple[list[int], int] | None:
        """The columns named, with the obvious ones filled in. None when the user has to choose."""
        features = [find_name(name, self.names, "column") for name in x]
        target = None if y is None else find_name(y, self.names, "column")
        free = [at for at in self.usable if at not in (*features, target) and not self._is_index(at)]
        free = [at for at in free if not self._is_margin(at)]
        free.sort(key=lambda at: not isinstance(self._readers[at], DateReader))  # a date belongs on the x axis
        if features and target is not None:
            return features, target
        if len(free) != (not features) + (target is None):
            return None
        return features or free[:1], free[-1] if target is None else target

    def select(self, x: Sequence[int], y: int, classes: bool = False, progress: Progress | None = None) -> Columns:
        """Reads the columns at these 0-based places. With `classes`, a two-valued y becomes 0 and 1."""
        chosen = [self._choose(at) for at in (*x, y)]
        values, skips = scan(self._lines, self._layout, chosen, progress)
        sieve = Sieve(values, self._lines, self._layout.body.start, skips)
        sieve.drop_stand_ins(chosen, self._missing)
        sieve.drop_totals(self._possible_totals())
        if not len(values := sieve.rows):
            raise TutorError(" ".join(["No usable rows remain.", *skips.notes()[:3]]))
        notes = self._notes + skips.notes() + sieve.doubts
        for at, column in enumerate(chosen):
            values[:, at], said = code(values[:, at], column, classes and at == len(x))
            notes += said
        return Columns(
            x=np.ascontiguousarray(values[:, :-1]),
            y=values[:, -1].copy(),
            x_names=[self.names[at] for at in x],
            y_name=self.names[y],
            skipped=skips.count,
            notes=list(dict.fromkeys(notes)),
            x_is_date=[isinstance(self._readers[at], DateReader) for at in x],
        )

    def _rows(self, places: Iterable[int], most: int | None = None) -> list[list[str]]:
        layout = self._layout
        lines = (self._lines[at] for at in places)
        wanted = (line for line in lines if not is_blank(line) and not (layout.comments and is_comment(line)))
        return list(filter(None, map(layout.fit, split(list(islice(wanted, most)), layout.separator))))

    def _possible_totals(self) -> list[int]:
        """Rows that are labelled as totals, and the last if it alone has no label."""
        body, labels = self._layout.body, self._samples[0]
        if not any(is_word(cell) for cells in self._samples for cell in cells) and len(labels) < len(body):
            return []  # a large table of bare numbers is not worth a search
        rows = set(named_as_totals(self._lines, self._layout))
        if any(map(is_word, labels)) and all(labels[:-1]) and [row for row in self._rows(body[-1:]) if not row[0]]:
            rows.add(len(body) - 1)
        return sorted(rows)

    def _choose(self, at: int) -> Chosen:
        reader = self._readers[at]
        if reader is None:
            example = next(cell for cell in self._samples[at] if not is_missing(cell))
            others = ", ".join(self.names[other] for other in self.usable[:16])
            raise TutorError(
                f"{self.names[at]} holds text such as {quoted(example)}, not numbers, dates or just two labels."
                + " Write dates with the whole year, as in 2024-01-31." * is_value(example)
                + (f" Choose from: {others}." if others else "")
            )
        return Chosen(at, self.names[at], reader)

    def _is_usable(self, at: int) -> bool:
        reader = self._readers[at]
        seen = {cell.strip().casefold() for cell in self._samples[at] if not is_missing(cell)}
        return reader is not None and len(seen) >= (2 if isinstance(reader, LabelReader) else 1)

    def _is_margin(self, at: int) -> bool:
        """Whether the column holds only jottings beside the table, such as a slope worked out in the sheet."""
        header, cells = self._layout.header, self._samples[at]
        return any(header) and not header[at].strip() and 2 * sum(map(is_missing, cells)) > len(cells)

    def _is_index(self, at: int) -> bool:
        """Whether the column only numbers the rows. A named x of 1, 2, 3 is data."""
        name, cells = self._layout.header[at].strip(), [cell.strip() for cell in self._samples[at]]
        if isinstance(self._readers[at], DateReader | LabelReader) or not all(map(str.isdigit, cells)):
            return False
        counts = cells[:50] in ([str(first + step) for step in range(len(cells[:50]))] for first in (0, 1))
        if not any(self._layout.header):
            return at == 0 and counts and len(self.usable) > 2
        if _COUNTER_NAME.fullmatch(name):
            return counts or (at == 0 and len(set(cells)) == len(cells))
        return _INDEX_NAME.fullmatch(name) is not None and (bool(name) or at == 0)


def read_table(source: Path | BinaryIO, dialect: Dialect = _WORK_IT_OUT, progress: Progress | None = None) -> Table:
    """Opens a text file or an xlsx workbook and finds the table in it."""
    report = progress or (lambda fraction: None)
    report(0.0)
    lines, dialect, notes = read_lines(source, dialect, lambda fraction: report(0.9 * fraction))
    try:
        table = Table(lines, dialect, notes)
    except TutorError as error:  # the notes say which other sheets there are to try
        raise TutorError(" ".join([str(error), *notes])) from None
    report(1.0)
    return table
