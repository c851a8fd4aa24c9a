"""Few bytes that turn one frame into the next. A line feed must move straight down, as on a raw terminal."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_tutor.plots.cells import BLANK, TAIL, Cells, Ink
from tui_tutor.plots.palette import escape_parts

# What a cell needs: to be drawn in an ink, given by the ink's number, or one of these.
_ERASE, _STAY_BLANK, _STAY = b"e.#"
_RUN = re.compile(
    rb"(%c)+" % Ink.BAR  # the only ink that shows in a blank
    + rb"|(?:e\.{0,3})*([^e.#%c])(?:\.{0,3}(?:e|\2))*" % Ink.BAR  # one ink, across gaps too short to jump
    + rb"|e(?:\.{0,3}e)*"  # blanks alone
)

Place = tuple[int, int]  # row and column


class _Run(NamedTuple):
    """Cells in a row that can be written in one go."""

    start: Place
    text: str
    end: Place | None  # None where terminals disagree on where the cursor is left


def patch(old: Cells, new: Cells, colours: int) -> str:
    """Escape codes for the changed cells, grouped by ink, since a change of colour costs more than a jump."""
    parts, last = [], Ink.TEXT
    for ink, runs in sorted(_changed_runs(old, new).items()):
        parts += [_switch(last, ink, colours), *_tour(runs)]
        last = ink
    return "".join(parts) + _switch(last, Ink.TEXT, colours)


def _changed_runs(old: Cells, new: Cells) -> dict[Ink, list[_Run]]:
    by_ink: dict[Ink, list[_Run]] = defaultdict(list)
    needs = _needs(old, new)
    for row in np.flatnonzero(((needs != _STAY) & (needs != _STAY_BLANK)).any(axis=1)).tolist():
        line = new.characters[row].tobytes().decode("utf-32-le")
        for found in _RUN.finditer(needs[row].tobytes()):
            text, ink = line[found.start() : found.end()], found[1] or found[2]
            end = None if found.end() == new.width or chr(TAIL) in text else (row, found.end())
            run = _Run((row, found.start()), text.replace(chr(TAIL), ""), end)
            by_ink[Ink(ink[0] if ink else Ink.TEXT)].append(run)
    return by_ink


def _needs(old: Cells, new: Cells) -> NDArray[np.uint8]:
    was, now = (
        np.where((cells.characters == BLANK) & (cells.inks != Ink.BAR), np.uint8(_ERASE), cells.inks)
        for cells in (old, new)
    )
    same = (old.characters == new.characters) & (was == now)
    needs = np.where(same, np.where(now == _ERASE, _STAY_BLANK, _STAY), now).astype(np.uint8)
    np.copyto(needs[:, 1:], needs[:, :-1], where=new.characters[:, 1:] == TAIL)
    return needs


def _tour(runs: list[_Run]) -> Iterator[str]:
    """Write each run, going next to the one that is cheapest to reach. That follows a stroke down the screen."""
    rows: dict[int, list[_Run]] = {}
    for run in runs:
        rows.setdefault(run.start[0], []).append(run)
    at: Place | None = None
    while rows:
        candidates = next(iter(rows.values()))[:1]  # the topmost, for when a stroke has ended
        candidates += _nearby(rows, at) if at else []
        move, run = min(((_move(at, run.start), run) for run in candidates), key=lambda way: len(way[0]))
        yield move + run.text
        at, row = run.end, run.start[0]
        rows[row].remove(run)
        if not rows[row]:
            del rows[row]


def _nearby(rows: dict[int, list[_Run]], at: Place) -> Iterator[_Run]:
    """The runs on either side of the cursor's column, in its row and the two below."""
    for row in range(at[0], at[0] + 3):
        if runs := rows.get(row):
            after = bisect(runs, ((row, at[1]),))
            yield from runs[max(after - 1, 0) : after + 1]


def _move(at: Place | None, to: Place) -> str:
    if at and len(step := _step(to[0] - at[0], to[1] - at[1])) < len("\x1b[10;10H"):
        return step
    return f"\x1b[{to[0] + 1};{to[1] + 1}H"


@lru_cache(maxsize=4096)
def _step(down: int, right: int) -> str:
    return _along(down, "\n", "B", "A") + _along(-right, "\b", "D", "C")


def _along(distance: int, control: str, forward: str, back: str) -> str:
    """A move along one axis. The control character goes one cell forward."""
    if 0 <= distance <= 3:
        return control * distance
    return f"\x1b[{'' if distance == -1 else abs(distance)}{forward if distance > 0 else back}"


@cache
def _switch(old: Ink, new: Ink, colours: int) -> str:
    (old_style, old_tint), (style, tint) = escape_parts(old, colours), escape_parts(new, colours)
    if (old_style, old_tint) == (style, tint):
        return ""
    reset = (old_style and old_style != style) or (old_tint and not tint)
    parameters = ";".join(filter(None, ["0" if reset else "", style, tint]))
    return f"\x1b[{'' if parameters == '0' else parameters}m"
