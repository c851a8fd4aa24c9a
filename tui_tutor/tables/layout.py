"""Where in a file the table is: its header, its first and last rows, and its columns."""

import re
from dataclasses import dataclass, field
from itertools import islice, pairwise

from tui_tutor.errors import TutorError
from tui_tutor.tables import limits
from tui_tutor.tables.cells import GAPS, SPACES, filled, is_blank, is_comment, is_value, is_word, split, spread
from tui_tutor.tables.dialect import Dialect
from tui_tutor.tables.footer import find_footer
from tui_tutor.tables.header import Rows, Shape, find_header
from tui_tutor.tables.separators import choose_separator, usual_width


@dataclass
class Layout:
    separator: str
    width: int  # cells in a usual row
    body: range  # of lines
    columns: range = range(0)  # of cells, without row names or empty margins
    header: list[str] = field(default_factory=list)  # a name for each of `columns`, perhaps empty
    comments: bool = True  # whether a leading # marks a comment
    ends_in_words: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def spaced(self) -> bool:
        return self.separator in (SPACES, GAPS)

    def fit(self, row: list[str]) -> list[str] | None:
        """The row's cells under the columns, or None when there is no telling which cell belongs where."""
        first, stop = self.columns.start, self.columns.stop
        if len(row) == stop:
            return row[first:]
        if len(row) > max(stop, self.width) and self.ends_in_words and is_value(row[stop - 1]):
            return None  # as when an unquoted 1,200 has pushed its end into an empty column of remarks
        if not self.spaced:
            return (row + [""] * stop)[first:stop] if filled(row) <= stop else None
        if len(row) > stop and self.ends_in_words and is_word(row[stop - 1]):
            return [*row[first : stop - 1], " ".join(row[stop - 1 :])]
        return None


def find_layout(lines: list[str], dialect: Dialect) -> Layout:
    places, comments = _sample(lines)
    sample = [lines[at] for at in places]
    separator = choose_separator([sample[at] for at in spread(0, len(sample), 100)], dialect.separator)
    rows = dict(zip(places, split(sample, separator), strict=True))
    width = usual_width(list(rows.values()))
    if not width:
        raise TutorError(_why_no_table(rows))
    limits.check_limit(width, limits.MAX_COLUMNS, "columns")
    shape = Shape.of(rows, width, spaced=separator in (SPACES, GAPS))
    header, start, notes = find_header(lines, rows, shape, separator, dialect.header)
    stop, closing = find_footer(lines, start, rows, shape, separator)
    layout = Layout(separator, width, range(start, stop), comments=comments, notes=notes + closing)
    data = [row for at, row in rows.items() if at in layout.body and any(map(is_value, row))]
    if not data:
        raise TutorError("The file has a header but no rows of numbers below it.")
    _name_columns(layout, header, data, lines[start])
    layout.ends_in_words = layout.columns.stop - 1 not in shape.values
    return layout


def _sample(lines: list[str]) -> tuple[list[int], bool]:
    """The places of the opening lines and of some further on, and whether a leading # marks a comment."""
    opening = list(islice((at for at, line in enumerate(lines) if not is_blank(line)), 1000))
    if not opening:
        raise TutorError("The file is empty. It needs rows of numbers in two or more columns.")
    # When every row starts with #, that is data, such as ranks or colours.
    comments = not all(re.match(r"#\w", lines[at]) for at in opening[1:] or opening)

    def wanted(at: int) -> bool:
        return not is_blank(lines[at]) and not (comments and is_comment(lines[at]))

    count = max(20, min(200, 200_000 // max(len(lines[at]) for at in opening)))
    places = list(islice(filter(wanted, range(len(lines))), count))
    further = spread(places[-1] + 1, len(lines), count // 2) if places else []
    return [*places, *filter(wanted, further)], comments


def _why_no_table(rows: Rows) -> str:
    if any(len(row) > 1 for row in rows.values()) or not rows:
        return "The file has no rows of numbers. If its columns are divided in an unusual way, use --separator."
    return "Found only one column, and a fit needs two. If there are more, say what divides them with --separator."


def _name_columns(layout: Layout, header: list[str], data: list[list[str]], first_line: str) -> None:
    usual = [row for row in data if len(row) == layout.width] or data
    named, used, first = filled(header), max(map(filled, usual)), 0
    one_short = len(header) == layout.width - 1 and 0 < named < used
    wordy = layout.spaced and 0 < named < used and all(row[named - 1][:1].isalpha() for row in usual if row[named:])
    if one_short and not (wordy and len(usual) < len(data)) and _have_row_names(usual, layout, first_line):
        header, first, named = ["", *header], 1, named + 1
        layout.notes.append("The header is one name short, so the first cell of each row was taken as its label.")
    elif wordy:  # the last column is text with spaces in it
        used = named
    elif layout.spaced and named not in (0, used):
        layout.notes.append(f"The line above the table has {named} words for {used} columns, so they go by position.")
        header, named = [], 0
    elif named and len(header) < used:
        raise TutorError(
            f"The header has {named} names but the rows have {used} cells, so names cannot be matched to columns. "
            "Put quotes around numbers that contain the separator, or use --separator or --no-header."
        )
    stop = max(named, used)
    header = header + [""] * stop
    while not header[first].strip() and not any(filled(row[first : first + 1]) for row in data):
        first += 1
    layout.columns, layout.header = range(first, stop), header[first:stop]


def _have_row_names(rows: list[list[str]], layout: Layout, first_line: str) -> bool:
    """R writes a label before each row and no name above the labels."""
    labels = [row[0].strip() for row in rows]
    if len(set(labels)) < len(labels) or not all(label.isdigit() or not is_value(label) for label in labels):
        return False
    # In 1,2,500 the extra cell could as well come from a comma inside a number.
    cut_numbers = all(any(a.lstrip("-$£€").isdigit() and b[:1].isdigit() for a, b in pairwise(row)) for row in rows)
    return layout.separator != "," or first_line.startswith('"') or not cut_numbers
