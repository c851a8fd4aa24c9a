"""Help for someone who has only just met Python: gaps to fill, and its errors in plainer words."""

import re

from tui_tutor.errors import TutorError
from tui_tutor.text import inert

GAP = "..."

# The first pattern to match "the error, a line break, then the faulty line" gives the advice.
_ADVICE = [
    (r"bitwise_xor|for \^", "In Python a power is written **, not ^."),
    (r"Expected 2D array", "scikit-learn wants a table with a row for each point: the capital X, or [[3]] for one."),
    (r"^SyntaxError.*\n\s*return [^=(]*[^=!<>]=[^=]", "After return, put only the arithmetic, with no = sign."),
    (r"^SyntaxError.*\n[^#]*[−×·÷²ŷ]", "Python needs plain symbols: - and * and / and **2."),
    (
        r"invalid decimal literal|'(int|float|numpy.ndarray)' object is not callable",
        "To multiply, write a *, as in 2 * x.",
    ),
    (r"^SyntaxError.*\n[^#]*\b[a-z] +[a-z]\b", "To multiply, write a *, as in w * x."),
    (r"name '(mean|sqrt|array|dot)' is not defined", r"That function belongs to numpy: write np.\1."),
    (r"name '([wbr])([xy])' is not defined", r"To multiply, write a *: \1 * \2."),
]


def unfilled_gap(code: str) -> str:
    """A reminder, if the code still has a gap."""
    lines = (number for number, line in enumerate(code.splitlines(), 1) if GAP in line.partition("#")[0])
    return next((f"Line {line} still has {GAP} to fill in." for line in lines), "")


def filled(code: str, piece: str) -> str:
    """The code with its first gap filled in."""
    if not (gap := re.search(rf"^[^#\n]*?({re.escape(GAP)})", code, re.MULTILINE)):
        raise TutorError("There is no gap left to fill. Type edit to write the code afresh.")
    return code[: gap.start(1)] + piece + code[gap.end(1) :]


def explained(error: str, line: int | None, code: str) -> str:
    evidence = "\n".join([error, *code.splitlines()[line - 1 : line]]) if line else error
    advice = (found.expand(words) for pattern, words in _ADVICE if (found := re.search(pattern, evidence)))
    return (f"Line {line}: " if line else "") + next(advice, inert(error))
