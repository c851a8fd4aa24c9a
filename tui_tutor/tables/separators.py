"""Which character divides a file's columns."""

import re
from collections import Counter
from collections.abc import Sequence

from tui_tutor.errors import TutorError
from tui_tutor.tables.cells import GAPS, SPACES, is_value, is_word, split
from tui_tutor.tables.naming import quoted

# On a tie the earlier wins: the later ones also occur inside numbers.
_USUAL = ("\t", ";", "|", ",", SPACES, GAPS)
_WORDS = {"tab": "\t", "\\t": "\t", "space": SPACES, "comma": ",", "semicolon": ";"}
_UNCUT = re.compile(r'[;\t|]|[\d"%€],|,\d')


def choose_separator(lines: Sequence[str], given: str | None) -> str:
    if given is None:
        return max(_USUAL, key=lambda separator: _score(split(lines, separator)))
    separator = _WORDS.get(given.lower(), given)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise TutorError(f"{quoted(given)} cannot separate columns. Give --separator one character, tab or space.")
    return separator


def usual_width(rows: Sequence[list[str]]) -> int:
    """The commonest number of cells among rows that could be data, or 0 if none could."""
    widths = Counter(len(row) for row in rows if len(row) > 1 and any(map(is_value, row)))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _score(rows: list[list[str]]) -> float:
    """Counts the rows that come out alike and hold values, with less for cells that still want cutting."""
    width = usual_width(rows)
    data = [at for at, row in enumerate(rows) if len(row) == width and any(map(is_value, row))]
    if not data:
        return 0.1 * all(len(row) > 1 for row in rows)
    uncut = sum(any(map(_is_uncut, rows[at])) for at in data)
    above = rows[data[0] - 1] if data[0] else []
    has_header = max(2, width - 1) <= len(above) <= width and any(map(is_word, above))
    return (len(data) - uncut / 2) * (1.25 if has_header else 1)


def _is_uncut(cell: str) -> bool:
    words = cell.split()
    return not is_value(cell) and bool(_UNCUT.search(cell) or (len(words) > 1 and all(map(is_value, words))))
