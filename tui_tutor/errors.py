"""The one error that users are meant to read."""

from collections.abc import Iterable


class TutorError(Exception):
    """Bad input. The message names the cause and the next step, and is shown without a traceback."""


def near_match(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error: the closest known words, or all of them when they are few."""
    from difflib import get_close_matches

    choices = list(known)
    if close := get_close_matches(word, choices, n=3, cutoff=0.6):
        return f" Did you mean {' or '.join(close)}?"
    return f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= 16 else ""
