"""Numbers as people type them, and whether one is a fair way to write another."""

import re
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from tui_tutor.errors import TutorError
from tui_tutor.lab.formula import Formula

EXACT = 5e-4  # relative; allows for working from numbers shown to four figures
ROUNDED = 0.01
ROUGH = 0.2

_SCALES = {
    "k": 1e3,
    "thousand": 1e3,
    "grand": 1e3,
    "hundred": 1e2,
    "million": 1e6,
    "mn": 1e6,
    "billion": 1e9,
    "bn": 1e9,
}
_MONEY = ("pound", "dollar", "euro")
_ARITHMETIC = re.compile("squared|cubed|root|hal[fv]|third|quarter|tenth|hundredth|thousandth|dozen|trillion|pi$")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[, \u00a0\u202f]\d{3})+(?![\d,])")
_UNIT = re.compile(r"(.*?[\d.)²³])\s*(%|[^\W\d²³][^\d+*()^]*)")
_LITERAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?")


class Typed(NamedTuple):
    value: float
    grain: float = 0.0  # the place value of its last significant digit; 0 for a calculation

    def equals(self, target: float, within: float = 0.0) -> bool:
        return abs(self.value - target) <= max(within * (1 + 1e-9), EXACT * abs(target), 1e-9)

    def rounds(self, target: float, share: float = ROUNDED) -> bool:
        """Whether it is the target, correctly rounded, and within that share of it."""
        return abs(self.value - target) <= min(self.grain / 2 * (1 + 1e-9), share * abs(target))


def read_number(entry: str, unit: str = "") -> Typed:
    """The number meant. What is unclear raises a question to put back to the learner."""
    text = re.sub(r"^\w+\s*=|[$£€¥≈~\[\]]", "", entry.strip().lower()[:200]).strip().replace("−", "-").replace("–", "-")
    text = _GROUPED.sub(lambda found: re.sub(r"\D", "", found[0]), text)
    text = re.sub(r"(?<=[\d)])\s*x\s*(?=[-\d(.])|(?<=[\d)])\s*(?=\()", "*", text)
    if comma := re.search(r"\d+,\d+", text):
        raise TutorError(f"Do you mean {comma[0].replace(',', '.')}? Use a point for decimals.")
    scale = 1.0
    if found := _UNIT.fullmatch(text):
        text, scale = found[1], _scale(found[2], unit.lower())
    value = _worked_out(re.sub(r"√\s*([\d.]+)", r"sqrt(\1)", text).replace("√", "sqrt"))
    if not _LITERAL.fullmatch(text):
        return Typed(value * scale)
    digits = Decimal(text) if "." in text else Decimal(text).normalize()
    return Typed(value * scale, float(f"1e{digits.as_tuple().exponent}") * scale)


def _worked_out(text: str) -> float:
    with suppress(TutorError):
        if not re.search(r"[<>=!]|\b(and|or|not|if|true|false)\b", text):
            return Formula(re.sub(r"(?<![\d.e])0+(?=\d)", "", text)).number({})
    raise TutorError("That does not read as a number. Try something like 12.5, 3/2 or (50 - 48)^2.")


def _scale(suffix: str, unit: str) -> float:
    word = suffix.split()[0].rstrip(".")
    if word in ("%", "percent"):
        return 1.0 if unit.startswith("%") else 0.01
    in_thousands = bool(re.match(r"\W?k\b|thousand", unit))
    if (scale := _SCALES.get(word.removesuffix("s"))) is not None:
        return scale / (1e3 if in_thousands else 1)
    if word.removesuffix("s") in re.findall(r"[^\W_]+?(?=s?\b)", unit) or word in unit.split():
        return 1.0
    if word.removesuffix("s") in _MONEY or not (unit or len(word) == 1 or _ARITHMETIC.match(word)):
        return 1.0
    raise TutorError(f"What does '{word}' stand for? Give just the number{f', in {unit}' if unit else ''}.")
