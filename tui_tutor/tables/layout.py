"""Where in a file the table is: its header, its first and last rows, and its columns."""

import re
from dataclasses import dataclass, field
from itertools import islice

from tui_tutor.errors import TutorError
from tui_tutor.tables import limits
from tui_tutor.tables.cells import GAPS, SPACES, filled, is_blank, is_comment, is_value, is_word, split, spread
from tui_tutor.tables.dialect import Dialect
from tui_tutor.tables.header import Rows, Shape, find_header
from tui_tutor.tables.naming import quoted
from tui_tutor.tables.separators import choose_separator, usual_width

_SUMMARY = re.compile(
    r"\W*((grand |sub-?)?totals?|sum|mean|average|avg|median|std\.? ?dev|summe|gesamt|mittelwert|moyenne|totale|totaal)"
    r"\b(\W*$| ?[(:]| (of|for|all)\b)",
    re.IGNORECASE,
)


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

    def fit(self, row: list[str]) -> list[str] | None:
        """The row's cells under the columns, or None when there is no telling which cell belongs where."""
        first, stop = self.columns.start, self.columns.stop
        if len(row) == stop:
            return row[first:]
        if self.separator not in (SPACES, GAPS):
            return (row + [""] * stop)[first:stop] if filled(row) <= stop else None
        if len(row) > stop and self.ends_in_words and is_word(row[stop - 1]):
            return [*row[first : stop - 1], " ".join(row[stop - 1 :])]
        return None


def find_layout(lines: list[str], dialect: Dialect) -> Layout:
    opening = list(islice((at for at, line in enumerate(lines) if not is_blank(line)), 2000))
    if not opening:
        raise TutorError("The file is empty. It needs rows of numbers in two or more columns.")
    # When even the last lines all start with #, that is data, such as ranks or colours.
    comments = not all(re.match(r"#\w", lines[at]) for at in opening[1:] or opening)
    places = [at for at in opening if not (comments and is_comment(lines[at]))]
    places = places[: max(20, min(300, 60_000 // max((len(lines[at]) for at in places), default=1)))]
    sample = [lines[at] for at in places]
    separator = choose_separator([sample[at] for at in spread(0, len(sample), 100)], dialect.separator)
    rows = dict(zip(places, split(sample, separator), strict=True))
    width = usual_width(list(rows.values()))
    if not width:
        raise TutorError(_why_no_table(rows))
    limits.check_limit(width, limits.MAX_COLUMNS, "columns")
    shape = Shape.of(rows, width, spaced=separator in (SPACES, GAPS))
    header, start, notes = find_header(lines, rows, shape, separator, dialect.header)
    layout = Layout(separator, width, range(start, len(lines)), comments=comments, notes=notes)
    data = [row for at, row in rows.items() if at >= start and any(map(is_value, row))]
    if not data:
        raise TutorError("The file has a header but no rows of numbers below it.")
    _name_columns(layout, header, data)
    layout.ends_in_words = layout.columns.stop - 1 not in shape.values
    _cut_footer(layout, lines, shape, data)
    return layout


def _why_no_table(rows: Rows) -> str:
    if any(len(row) > 1 for row in rows.values()) or not rows:
        return "The file has no rows of numbers. If its columns are divided in an unusual way, use --separator."
    return "Found only one column, and a fit needs two. If there are more, say what divides them with --separator."


def _name_columns(layout: Layout, header: list[str], data: list[list[str]]) -> None:
    usual = [row for row in data if len(row) == layout.width] or data
    used = max(map(filled, usual))
    named = filled(header)
    first = 0
    if named and len(header) == layout.width - 1 and named < used and _are_row_names([row[0] for row in usual]):
        header, first, named = ["", *header], 1, named + 1
        layout.notes.append("The header is one name short, so the first cell of each row was taken as its label.")
    elif named and (len(header) < used or (layout.separator in (SPACES, GAPS) and named != used)):
        raise TutorError(
            f"The header has {named} names but the rows have {used} cells, so names cannot be matched to columns. "
            "Put quotes around names or numbers that contain the separator, or use --separator or --no-header."
        )
    stop = max(named, used)
    header = header + [""] * stop
    while not header[first].strip() and not any(filled(row[first : first + 1]) for row in data):
        first += 1
    layout.columns, layout.header = range(first, stop), header[first:stop]


def _are_row_names(cells: list[str]) -> bool:
    """R writes a label before each row and no name above the labels."""
    return len(set(cells)) == len(cells) and all(cell.strip().isdigit() or not is_value(cell) for cell in cells)


def _cut_footer(layout: Layout, lines: list[str], shape: Shape, data: list[list[str]]) -> None:
    """Ends the body above any closing remarks and totals."""
    stop = layout.body.stop
    cut = None
    for at in reversed(layout.body[-50:]):
        if not is_blank(lines[at]):
            [row] = split([lines[at]], layout.separator)
            # A label that fills many rows is a category, not a summary.
            summary = any(_SUMMARY.match(cell) and sum(cell in other for other in data) < 2 for cell in row)
            remark = len(row) != layout.width or (filled(row) == 1 and 0 in shape.values)
            if not (summary or (remark and is_word(row[0]) and not shape.holds_values(row))):
                break
            cut = at
        stop = at
    layout.body = range(layout.body.start, stop)
    if cut is not None:
        layout.notes.append(f"Left out the footer from line {cut + 1}: {quoted(lines[cut])}.")
