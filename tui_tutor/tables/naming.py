"""Names of columns and sheets: making them, and finding the one that a user means."""

import re
import unicodedata
from collections.abc import Sequence

from tui_tutor.errors import TutorError, near_match
from tui_tutor.text import inert


def column_names(header: Sequence[str]) -> list[str]:
    """Names that are safe to print, never empty, and all different."""
    names: list[str] = []
    for position, cell in enumerate(header, 1):
        name = inert(" ".join(cell.split())) or f"column {position}"
        while name in names:
            name += f" ({position})"
        names.append(name)
    return names


def find_name(wanted: str, names: Sequence[str], noun: str) -> int:
    """The place of a name, ignoring case and outer spaces, or else of a 1-based position."""
    if wanted in names:  # t and T can both be there
        return names.index(wanted)
    keys = [_key(name) for name in names]
    if _key(wanted) in keys:
        return keys.index(_key(wanted))
    if re.fullmatch(r"\s*\d{1,9}\s*", wanted) and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    hint = near_match(wanted, names) or f" Give a name, or a position from 1 to {len(names)}."
    raise TutorError(f"There is no {noun} {quoted(wanted)}.{hint}")


def quoted(text: str) -> str:
    """A cell or name as a message shows it."""
    text = inert(text.strip())
    return f"'{text}'" if len(text) <= 40 else f"'{text[:39]}…'"


def _key(name: str) -> str:
    return inert(unicodedata.normalize("NFKC", " ".join(name.split()))).casefold()
