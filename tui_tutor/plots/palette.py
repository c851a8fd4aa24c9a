"""The colour of each ink. Mid tones read on dark and light backgrounds, which stay the terminal's own."""

from collections.abc import Mapping
from typing import NamedTuple

from tui_tutor.plots.cells import Ink


class Tone(NamedTuple):
    rich: int | None = None  # of 256 colours
    basic: int | None = None  # of the first 8
    style: str = ""


TONES = {
    Ink.TEXT: Tone(),
    Ink.FAINT: Tone(244),
    Ink.STRONG: Tone(style="bold"),
    Ink.KEY: Tone(32, 6, "bold"),
    Ink.BAR: Tone(style="reverse"),
    Ink.GOOD: Tone(35, 2, "bold"),
    Ink.BAD: Tone(166, 1, "bold"),
    Ink.DATA: Tone(),
    Ink.LINE: Tone(33, 6),
    Ink.MISS: Tone(166, 1),
    Ink.DESCENT: Tone(135, 5),
    Ink.BEST: Tone(35, 2),
    Ink.OTHER: Tone(136, 3),
}


def colour_count(environment: Mapping[str, str]) -> int:
    """0, 16 or 256. More is never used, so GNU screen needs no special case."""
    terminal = environment.get("TERM", "")
    if environment.get("NO_COLOR") or terminal.startswith(("vt", "dumb")) or terminal.endswith(("-mono", "-m")):
        return 0
    return 256 if "256" in terminal or environment.get("COLORTERM") or terminal in _ALWAYS_256 else 16


_ALWAYS_256 = ("alacritty", "foot", "wezterm", "xterm-kitty", "xterm-ghostty", "xterm-direct")


def colour(ink: Ink, colours: int) -> int | None:
    return {256: TONES[ink].rich, 16: TONES[ink].basic}.get(colours)


def escape_parts(ink: Ink, colours: int) -> tuple[str, str]:
    """The SGR parameters for the ink's style, and for its colour."""
    number = colour(ink, colours)
    tint = "" if number is None else f"38;5;{number}" if number > 7 else f"3{number}"
    return {"bold": "1", "reverse": "7"}.get(TONES[ink].style, ""), tint
