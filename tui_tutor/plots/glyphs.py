"""The three sets of characters. Everything is drawn for braille, and translated for a terminal that lacks it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

BRAILLE = 0x2800
_ROWS = (0x09, 0x12, 0x24, 0xC0)  # the dots of each row of a braille cell, from the top
_COLUMNS = (0x47, 0xB8)

# What the Linux console's font lacks.
_RARE = {"◉": "@", "✓": "+", "✗": "x", "◆": "♦", "✕": "x", "□": "[]", "ŷ": "y^", "∂": "d", "−": "-", "▸": ">"}
_RARE |= {"…": "...", "₀": "0", "₁": "1", "₂": "2", "₃": "3", "³": "^3", "⁴": "^4", "λ": "lambda", "╌": "-", "ᵀ": "'"}
_BEYOND_ASCII = {
    **dict(zip("│─┤┬└┌┐┘├┼●○•·◆▓░█▲▼↑↓×÷–—‘’“”■", "|-++++++++Oo*.*#.#^v^vx/--''\"\"#", strict=True)),
    **{"←": "<-", "→": "->", "α": "alpha", "β": "beta", "σ": "sigma", "Σ": "sum", "√": "sqrt", "²": "^2", "½": "1/2"},
    **{"≤": "<=", "≥": ">=", "≈": "~", "≠": "!=", "±": "+/-", "£": "GBP ", "€": "EUR ", "°": " deg", "∞": "inf"},
    **{"µ": "u", "▶": ">", "►": ">", "┴": "+", "╮": "+", "╯": "+", "╭": "+", "╰": "+"},
}


@dataclass(frozen=True, eq=False)
class Glyphs:
    name: str
    spellings: Mapping[str, str]
    strokes: str = ""  # for a vertical stroke, then one in the top, middle, bottom, or whole of a cell

    def spell(self, text: str) -> str:
        """The text in characters that this set has."""
        if text.isascii():
            return text
        text = unicodedata.normalize("NFC", text)
        if self.strokes:
            text = text.translate(self._table)
        if self.name == "ascii":
            letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
            return "".join(letters).encode("ascii", "replace").decode()
        return text

    @cached_property
    def dots(self) -> list[int]:
        """The character for each of the 256 patterns of a braille cell."""
        return [ord(self._stroke(mask)) if self.strokes else BRAILLE + mask for mask in range(256)]

    @cached_property
    def _table(self) -> dict[int, str]:
        dots = {BRAILLE + mask: chr(code) for mask, code in enumerate(self.dots)}
        return dots | {ord(glyph): spelling for glyph, spelling in self.spellings.items()}

    def _stroke(self, mask: int) -> str:
        rows = [row for row, bits in enumerate(_ROWS) if mask & bits]
        if not rows:
            return " "
        if len(rows) > 2:
            return self.strokes[4 if all(mask & bits for bits in _COLUMNS) else 0]
        height = sum(rows) / len(rows)
        return self.strokes[1 if height < 1 else 2 if height <= 2 else 3]


GLYPHS = {
    "braille": Glyphs("braille", {}),
    "blocks": Glyphs("blocks", _RARE, "│▀■▄█"),
    "ascii": Glyphs("ascii", _RARE | _BEYOND_ASCII, "|'-_:"),
}


def choose_glyphs(environment: Mapping[str, str], asked: str | None = None, remembered: str | None = None) -> Glyphs:
    """The set asked for, or else the one remembered or the richest, as far as the locale and the terminal allow."""
    if asked in GLYPHS:
        return GLYPHS[asked]
    # Under LANG=C, Python itself sets LC_CTYPE to C.UTF-8, which says nothing about the terminal.
    coerced = environment.get("LC_CTYPE") == "C.UTF-8" and environment.get("LANG") in ("C", "POSIX")
    locale = (
        environment.get("LC_ALL") or (not coerced and environment.get("LC_CTYPE")) or environment.get("LANG") or "utf8"
    )
    terminal = environment.get("TERM", "")
    if "utf8" not in locale.lower().replace("-", "") or terminal.startswith(("vt", "ansi", "dumb")):
        return GLYPHS["ascii"]
    return GLYPHS.get(remembered or "") or GLYPHS["blocks" if terminal.startswith("linux") else "braille"]
