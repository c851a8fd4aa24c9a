"""Lines cut into cells, and what each cell looks like."""

import csv
import re
from collections.abc import Sequence
from functools import lru_cache

from tui_tutor.tables.dates import parse_date
from tui_tutor.tables.numbers import parse_number

SPACES = " "
GAPS = "  "  # aligned columns, in which a single space belongs to the cell

_MISSING = re.compile(
    r"[-–—?*._#:…]*|n[/.]?[ad]\.?|-?nan|nat|null|none|nil|missing|<na>|\\n|[-+]?inf(inity)?|#[a-z/0]+[!?]|#n/a|#nv"
    r"|\.[a-z]|k\. ?a\.",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=+|: ]*(---|===|:-|-:)[-=+|: ]*|```\w*")
_SPACED_CELL = {
    SPACES: re.compile(r'"((?:[^"]|"")*)"(?![^ \t])|([^ \t]+)'),
    GAPS: re.compile(r'"((?:[^"]|"")*)"(?![^ \t])|([^ \t]+(?: [^ \t]+)*)'),
}


def split(lines: Sequence[str], separator: str) -> list[list[str]]:
    """Exactly one row of cells for each line."""
    if pattern := _SPACED_CELL.get(separator):
        return [[bare or quoted.replace('""', '"') for quoted, bare in pattern.findall(line)] for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        rows = []
    if len(rows) == len(lines):
        return rows
    # A stray quote has swallowed the lines after it, or a cell is too long for the csv module.
    return [split([line], separator)[0] for line in lines] if len(lines) > 1 else [lines[0].split(separator)]


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell.strip()) is not None


@lru_cache(maxsize=8192)
def is_value(cell: str) -> bool:
    """Whether the cell is a number or a date."""
    return bool(parse_number(cell) or parse_date(cell))


def is_word(cell: str) -> bool:
    return not is_value(cell) and not is_missing(cell)


def is_blank(line: str) -> bool:
    """Whether the line is empty apart from separators, or is a rule or code fence drawn around a table."""
    return not line.strip(' \t,;|"\x0c\x1a\xa0') or _RULE.fullmatch(line) is not None


def is_comment(line: str) -> bool:
    """Whether the line starts with a # that is not a spreadsheet's error mark."""
    return re.match(r'\s*"?#(?![A-Z/0]+[!?]|N/A|NV\b|#+[,;\t])', line) is not None


def filled(row: Sequence[str]) -> int:
    """The row's length without the empty cells at its end."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)


def spread(start: int, stop: int, count: int) -> list[int]:
    """Up to about `count` places in a range: its opening ones, then even steps through the rest."""
    middle = min(start + count // 2, stop)
    return [*range(start, middle), *range(middle, stop, 1 + 2 * (stop - middle) // count)]
