"""A screenful of characters, each in one ink."""

import re
import unicodedata
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tui_tutor.plots.glyphs import Glyphs

BLANK = ord(" ")
TAIL = 0  # the second cell of a wide character
_UNCERTAIN_WIDTH = re.compile("[^\0-\u02ff\u0391-\u03c9\u2190-\u22ff\u2500-\u25fc]")  # not Latin, Greek or drawing


class Ink(IntEnum):
    """One meaning each, across all views."""

    TEXT = 0
    FAINT = 1
    STRONG = 2
    KEY = 3
    BAR = 4
    GOOD = 5
    BAD = 6
    DATA = 7
    LINE = 8
    MISS = 9
    DESCENT = 10
    BEST = 11
    OTHER = 12


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column - self.left < self.width and 0 <= row - self.top < self.height


def in_cells(text: str) -> str:
    """The text with one character for each cell that it covers."""
    if not _UNCERTAIN_WIDTH.search(text):
        return text
    return "".join(
        letter + chr(TAIL) * (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


class Cells:
    def __init__(self, width: int, height: int, glyphs: Glyphs) -> None:
        self.width, self.height, self.glyphs = width, height, glyphs
        self.characters = np.full((height, width), BLANK, np.uint32)
        self.inks = np.zeros((height, width), np.uint8)

    def clear(self) -> None:
        self.characters[:], self.inks[:] = BLANK, Ink.TEXT

    def measure(self, text: str) -> int:
        return len(in_cells(self.glyphs.spell(text)))

    def write(self, column: int, row: int, text: str, ink: Ink = Ink.TEXT, room: int = 9999) -> int:
        """Write one line, cut to `room` cells and to the screen. Returns the column after it."""
        whole = in_cells(self.glyphs.spell(text.replace("\n", " ")))
        shown = whole[: max(min(room, self.width - column), 0)]
        if whole[len(shown) : len(shown) + 1] == chr(TAIL):
            shown = shown[:-1]
        if shown and column >= 0 and 0 <= row < self.height:
            end = column + len(shown)
            self._split_wide(row, column)
            self._split_wide(row, end)
            self.characters[row, column:end] = np.frombuffer(shown.encode("utf-32-le"), np.uint32)
            self.inks[row, column:end] = ink
        return column + len(shown)

    def rule(self, column: int, top: int, height: int) -> None:
        self.characters[top : top + height, column] = ord(self.glyphs.spell("│"))
        self.inks[top : top + height, column] = Ink.FAINT

    def runs(self, row: int) -> list[tuple[str, Ink]]:
        """A row as stretches of one ink."""
        inks = self.inks[row]
        text = self.characters[row].tobytes().decode("utf-32-le")
        edges = [0, *(np.flatnonzero(inks[1:] != inks[:-1]) + 1).tolist(), self.width]
        return [(text[a:b].replace(chr(TAIL), ""), Ink(int(inks[a]))) for a, b in pairwise(edges)]

    def __str__(self) -> str:
        return "\n".join("".join(text for text, _ in self.runs(row)).rstrip() for row in range(self.height))

    def _split_wide(self, row: int, column: int) -> None:
        """Blank a wide character that an edge would cut in two."""
        if 0 < column < self.width and self.characters[row, column] == TAIL:
            self.characters[row, column - 1 : column + 1] = BLANK
