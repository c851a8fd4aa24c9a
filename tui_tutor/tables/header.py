"""Telling a header from the titles above it and the data below it."""

import re
from dataclasses import dataclass

from tui_tutor.errors import TutorError
from tui_tutor.tables.cells import GAPS, SPACES, filled, is_blank, is_comment, is_missing, is_value, is_word, split
from tui_tutor.tables.numbers import parse_number
from tui_tutor.text import counted

Rows = dict[int, list[str]]  # by place among the file's lines

_UNIT = re.compile(
    r"[(\[].*[)\]]|[%$£€°].{0,3}|.{1,4}/.{1,4}|[kcmµ]?[mgls][²³23]?|k?[JWN]|[hk]?Pa|Hz|ppm|min|sec|lbs?|ft|mph"
    r"|USD|EUR|GBP|units?|[mkµ]?[VAΩ]|K|h|rpm|[Dd]eg ?[CF]?|(second|minute|degree|(kilo|centi)?(met(re|er)|gram))s"
)


@dataclass(frozen=True)
class Shape:
    """What the rows of data have in common."""

    width: int
    values: list[int]  # the cells that hold numbers or dates
    spaced: bool

    @classmethod
    def of(cls, rows: Rows, width: int, spaced: bool) -> "Shape":
        usual = [row for row in rows.values() if len(row) == width and any(map(is_value, row))]
        columns = enumerate(zip(*usual, strict=True))
        values = [at for at, cells in columns if sum(map(is_value, cells)) >= max(1, sum(map(is_word, cells)))]
        return cls(width, values, spaced)

    def holds_values(self, row: list[str]) -> bool:
        return any(map(is_value, self._valued(row)))

    def is_data(self, row: list[str]) -> bool:
        wide_enough = len(row) >= self.width or (not self.spaced and sum(map(is_value, row)) > 1)
        return wide_enough and self.holds_values(row) and not any(map(is_word, self._valued(row)))

    def naming(self, row: list[str]) -> int:
        """How well the row would serve as a header: the number of different names in it, at best."""
        names = {cell.strip() for cell in row if is_word(cell)}
        if self.holds_values(row) and 2 * len(names) <= filled(row):
            return 0
        # One short is as good as complete: an index column often has no name.
        return min(len(names), max(self.width - 1, 2)) if self.width - 1 <= len(row) else min(len(names), 1)

    def _valued(self, row: list[str]) -> list[str]:
        return [row[at] for at in self.values if at < len(row)]


def find_header(
    lines: list[str], rows: Rows, shape: Shape, separator: str, wanted: bool | None
) -> tuple[list[str], int, list[str]]:
    """The header's cells (none if it has none), the place of the first line of data, and notes for the user."""
    first = _first_data(lines, rows, shape)
    above = [at for at in rows if at < first]
    # Rows with a bad cell can come before the first good one. They are data, to be skipped and counted.
    start = next((at for at in above if len(rows[at]) == shape.width and shape.holds_values(rows[at])), first)
    if wanted is False:
        return [], start, _ignored(above, start)
    # A line that is set apart and does not match the columns is a title.
    titles = [at for at in above if is_blank(lines[at + 1]) and not 0 <= shape.width - filled(rows[at]) <= 1]
    named = [at for at in above if _is_header(rows[at], shape) and (at not in titles or len(rows[at]) == shape.width)]
    if named:
        at = max(named, key=lambda at: (not _are_units(rows[at]), shape.naming(rows[at]), at))
        below = rows.get(at + 1, [])
        start = at + 1 + ((at + 1 in above and _are_units(below)) or _are_column_numbers(below))
        # Survey tools and loggers put descriptions under the names. A title rarely falls into so many cells.
        while at - 1 in named and not shape.spaced and len(set(filter(is_word, rows[at - 1]))) == shape.width > 3:
            at -= 1
        notes = [f"Line {line + 1} was taken as the columns' units or descriptions." for line in range(at + 1, start)]
        return _header_cells(lines[at], shape, separator), start, _ignored(above, at) + notes
    if start and is_comment(lines[start - 1]):
        # As numpy writes it, "# x y", or with # as the name of an index column.
        for line in (lines[start - 1].lstrip("# "), lines[start - 1]):
            cells = _header_cells(line, shape, separator)
            if len(cells) == shape.width and cells[0] and not shape.holds_values(cells):
                return cells, start, _ignored(above, start)
    if wanted or start < first or _names_are_numbers(rows, first, shape):
        note = f"Line {start + 1} was taken as the header. If it is data, use --no-header."
        return rows[start], start + 1, _ignored(above, start) + [note] * (not wanted)
    note = f"Found no header, so line {start + 1} was read as data. If it holds names, use --header."
    return [], start, [*_ignored(above, start), note]


def _is_header(row: list[str], shape: Shape) -> bool:
    if len(row) < shape.width - 1 and is_value(row[0]):  # counts of rows and columns, as scikit-learn writes them
        return False
    # A lone name can head a lone column of values beside an index, but otherwise it is a title.
    return shape.naming(row) > 1 or (shape.naming(row) == 1 and filled(row) > 1)


def _header_cells(line: str, shape: Shape, separator: str) -> list[str]:
    [cells] = split([line], separator)
    if separator != SPACES:
        return cells
    [aligned] = split([line], GAPS)
    if len(aligned) == shape.width:
        return aligned
    # A unit in brackets belongs to the name before it.
    joined = "\n".join(cells).replace("\n(", " (").replace("\n[", " [").split("\n")
    return joined if shape.width - 1 <= len(joined) else cells


def _first_data(lines: list[str], rows: Rows, shape: Shape) -> int:
    """The first sound row, passing over "Key, value" details that happen to look like one."""
    data = [at for at, row in rows.items() if shape.is_data(row)]
    if not data:
        return next(at for at, row in rows.items() if len(row) == shape.width and any(map(is_value, row)))
    for at, row in rows.items():
        if not data[0] < at < data[-2:][0] or shape.holds_values(row) or shape.naming(row) < max(shape.width - 1, 2):
            continue
        before, after = [place for place in data if place < at], [place for place in data if place > at]
        earlier = [other for place, other in rows.items() if place < before[0]]
        if row in earlier or after[0] > at + 2:  # the same header again, or a remark
            continue
        apart = is_blank(lines[at - 1])
        topmost = all(filled(other) < filled(row) for other in earlier)
        details = len(before) < 20 and all(is_word(rows[place][0]) and filled(rows[place]) == 2 for place in before)
        if (details and (apart or topmost)) or (topmost and len(before) == 1):
            return after[0]
        if apart and filled(row) <= shape.width:
            raise TutorError(f"Line {at + 1} seems to start a second table. Save each table in a file of its own.")
    return data[0]


def _are_units(row: list[str]) -> bool:
    cells = [cell.strip() for cell in row if not is_missing(cell)]
    return 2 * sum(_UNIT.fullmatch(cell) is not None for cell in cells) > len(cells)


def _are_column_numbers(row: list[str]) -> bool:
    """Official tables number their columns (1), (2), (3), which are not negative amounts."""
    cells = [cell.strip() for cell in row if cell.strip()]
    return len(cells) > 1 and cells == [f"({count + 1})" for count in range(len(cells))]


def _names_are_numbers(rows: Rows, first: int, shape: Shape) -> bool:
    """Whether a row that looks like data is names such as years, dates, 1st and 2nd, or the 0, 1, 2 of pandas."""
    cells = [cell.strip() for cell in rows[first]]
    below = [row[at].strip() for place, row in rows.items() if place > first for at in shape.values if at < len(row)]
    names = [cell for cell in cells if is_value(cell)]
    if len(names) < 2 or not below:
        return False
    year = re.compile(r"(19|20)\d\d").fullmatch
    counting = names == [str(count) for count in range(len(names))]
    years = all(map(year, names)) and not any(map(year, below))
    suffixed = all(name[-1].isalpha() for name in names) and not any(cell[-1:].isalpha() for cell in below)
    dated = not any(map(parse_number, names)) and all(parse_number(cell) for cell in below if is_value(cell))
    if suffixed or dated or (counting and not cells[0]) or (years and not is_value(cells[0])):
        return True
    if years or (counting and not any(cell.lstrip("-").isdigit() for cell in below)):
        raise TutorError(
            f"Line {first + 1} could be data or the columns' names. Say which with --header or --no-header."
        )
    return False


def _ignored(above: list[int], start: int) -> list[str]:
    count = sum(at < start for at in above)
    return [f"Left out {counted(count, 'line')} above the table, which starts on line {start + 1}."] if count else []
