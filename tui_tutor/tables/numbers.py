"""Numbers as people write them: 1,234.5 or 1.234,5, £12, 40%, (3.5), 12 kg."""

import re
import unicodedata
from typing import NamedTuple

from tui_tutor.tables.dialect import DecimalMark

_CURRENCY = r"(?:[A-Z]{0,2}\$|[£€¥₹₩₽₺₪₫₱₦฿¢]|USD|EUR|GBP|CHF|JPY|INR|CAD|AUD|SEK|NOK|DKK|kr\.?|Rs\.?|R(?= ))"
_NO_MONEY = re.compile(rf"{_CURRENCY} *-|- *{_CURRENCY}")  # how the accounting format writes zero
_MONEY = re.compile(_CURRENCY)
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>{_CURRENCY}?) ?(?P<inner>[-(]?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?P<exponent>[eEdD][-+]?\d+)?"
    rf"(?P<after>\)|-(?![^\W\d_])|) ?(?P<unit>{_CURRENCY}|[%‰]|°[CF]?|[^\W\d_]{{1,8}}(?:/[^\W\d_]{{1,4}})?[23]?|)"
)
_PLAIN = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,2}|\.[0-9]{4,30})?")  # the usual case, worth a short cut
_TYPOGRAPHY = str.maketrans("−–’", "--'")


def _grouped(group: str, mark: str) -> re.Pattern[str]:
    # The middle form is India's: 12,34,567.
    whole = rf"[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+{group}\d{{3}}|\d*"
    return re.compile(rf"({whole})(?:{mark}(\d*))?")


_STYLES: dict[DecimalMark, re.Pattern[str]] = {"point": _grouped(",", r"\."), "comma": _grouped(r"\.", ",")}


class Number(NamedTuple):
    """A cell's value under each decimal mark that makes sense of it, and the unit written beside it."""

    readings: dict[DecimalMark, float]
    unit: str

    @property
    def ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1


def parse_number(cell: str) -> Number | None:
    if _PLAIN.fullmatch(cell):
        value = float(cell)
        return Number({"point": value} if "." in cell else {"point": value, "comma": value}, "")
    text = unicodedata.normalize("NFKC", cell).translate(_TYPOGRAPHY).strip()
    if _NO_MONEY.fullmatch(text):
        return Number({"point": 0.0, "comma": 0.0}, text.strip("- "))
    bracketed = text.startswith("(") and text.endswith(")")
    if len(text) > 400 or not (parts := _NUMBER.fullmatch(text[1:-1] if bracketed else text)):
        return None
    signs = "()" * bracketed + parts["sign"] + parts["inner"] + parts["after"]
    if signs not in ("", "+", "-", "()"):
        return None
    sign = "-" if signs in ("-", "()") else ""
    exponent = (parts["exponent"] or "e0")[1:]
    readings = {}
    for mark, style in _STYLES.items():
        if digits := style.fullmatch(parts["digits"]):
            whole = "".join(filter(str.isdigit, digits[1]))
            readings[mark] = float(f"{sign}{whole}.{digits[2] or 0}e{exponent}")
    return Number(readings, parts["currency"] + parts["unit"]) if readings else None


def is_money(unit: str) -> bool:
    return _MONEY.fullmatch(unit) is not None
