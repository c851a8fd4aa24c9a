"""The fewest bytes that turn one frame into the next."""

from functools import cache

import numpy as np

from tui_tutor.plots.cells import BLANK, TAIL, Cells, Ink
from tui_tutor.plots.palette import escape_parts

_ANY_INK = 255  # a blank looks the same in every ink but the bar's


def patch(old: Cells, new: Cells, colours: int) -> str:
    """Escape codes for the changed cells, grouped by ink, since a change of colour costs more than a jump."""
    inks = _visible_inks(new)
    rows, columns = np.nonzero(
        ((old.characters != new.characters) | (_visible_inks(old) != inks)) & (new.characters != TAIL)
    )
    if not len(rows):
        return ""
    wanted = inks[rows, columns]
    blank = wanted == _ANY_INK
    # Blanks go with the commonest ink, where they join its runs.
    usage = np.bincount(wanted[~blank], minlength=len(Ink))
    usage[Ink.BAR] = -1
    wanted[blank] = usage.argmax()
    order = np.argsort(wanted, kind="stable")
    wide = np.zeros_like(new.characters, bool)
    wide[:, :-1] = new.characters[:, 1:] == TAIL

    empty = [row.tobytes() for row in inks == _ANY_INK]

    parts = []
    at_row = at_column = -1
    ink = Ink.TEXT.value
    changed = (
        values[order].tolist() for values in (rows, columns, wanted, new.characters[rows, columns], wide[rows, columns])
    )
    for row, column, next_ink, character, is_wide in zip(*changed, strict=True):
        if next_ink != ink:
            parts.append(_switch(ink, next_ink, colours))
            ink = next_ink
        if row != at_row or column < at_column:
            parts.append(f"\x1b[{row + 1};{column + 1}H")
        elif (
            0 < column - at_column <= 3
            and ink != Ink.BAR
            and empty[row].startswith(b"\1" * (column - at_column), at_column)
        ):
            parts.append(" " * (column - at_column))  # shorter than a jump
        elif column > at_column:
            parts.append(f"\x1b[{column - at_column}C" if column > at_column + 1 else "\x1b[C")
        parts.append(chr(character))
        at_row, at_column = row, column + 1 + is_wide
    return "".join(parts) + _switch(ink, Ink.TEXT, colours)


def _visible_inks(cells: Cells) -> np.ndarray[tuple[int, ...], np.dtype[np.uint8]]:
    return np.where((cells.characters == BLANK) & (cells.inks != Ink.BAR), np.uint8(_ANY_INK), cells.inks)


@cache
def _switch(old: int, new: int, colours: int) -> str:
    (old_style, old_tint), (style, tint) = escape_parts(Ink(old), colours), escape_parts(Ink(new), colours)
    if (old_style, old_tint) == (style, tint):
        return ""
    reset = (old_style and old_style != style) or (old_tint and not tint)
    parameters = ";".join(filter(None, ["0" if reset else "", style, tint]))
    return f"\x1b[{'' if parameters == '0' else parameters}m"
