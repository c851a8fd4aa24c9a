"""Text and numbers made fit for a person to read."""

import math
import re

# Control codes and direction overrides act on a terminal instead of showing in it.
_ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# Styling travels inside text as codes that `inert` removes, so that users' text can never forge it.
STRONG, CODE, END = "\x01", "\x02", "\x03"
_UNSTYLED = dict.fromkeys(map(ord, STRONG + CODE + END))


def unstyled(text: str) -> str:
    return text.translate(_UNSTYLED)


def inert(text: str) -> str:
    """The text with nothing left in it that a terminal would obey, apart from line breaks."""
    return _ACTIVE.sub("?", text.replace("\t", " "))


def spreadsheet_text(text: str) -> str:
    """A CSV cell that a spreadsheet shows as text instead of running as a formula."""
    cell = inert(text)
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def number(value: float, digits: int = 4) -> str:
    """A number to `digits` significant figures, with whole numbers kept whole: 0.1198, 42.5, 277,500, 1.2e15."""
    if math.isnan(value):
        return "undefined"
    if math.isinf(value):
        return "too large" if value > 0 else "too far below zero"
    if value == 0:
        return "0"
    if not 1e-4 <= abs(value) < 1e10:
        mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
        return f"{_trimmed(mantissa)}e{int(exponent)}"
    return _trimmed(f"{value:,.{max(digits - 1 - math.floor(math.log10(abs(value))), 0)}f}")


def amount(value: float, unit: str) -> str:
    """'12 cm', '£58k', '40%'."""
    sign = "−" * (value < 0)
    if unit.startswith(("£", "$", "€", "¥")):
        return f"{sign}{unit[0]}{number(abs(value))}{unit[1:]}"
    return f"{sign}{number(abs(value))}{' ' * (unit not in ('', '%'))}{unit}"


def counted(count: int, noun: str) -> str:
    """'1 step', '2 steps'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _trimmed(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".") if "." in decimal else decimal
