"""Dates as people write them, turned into seconds since 1970."""

import re
from datetime import datetime, timedelta

from tui_tutor.tables.dialect import DateOrder

EPOCH = datetime(1970, 1, 1)

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:cut]: at for at, name in enumerate(_MONTHS.split(), 1) for cut in (3, 4, None)}
_TIME = (
    r"(?:(?:t|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>[0-5]\d(?:\.\d+)?))? ?(?P<half>[ap]m)?"
    r" ?(?:z|utc|gmt)?(?:(?P<zone>[-+]\d\d):?(?P<zone_minutes>\d\d)?)?)?"
)
_YEAR = r"(?P<year>\d{4}|\d\d)"
_FORMS = [
    re.compile(form + _TIME)
    for form in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<year>\d{4})[-/m](?P<month>\d\d?)",
        r"(?P<year>(19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<year>\d{4})[- ]?q(?P<quarter>[1-4])",
        rf"(?P<either>\d\d?)([-/.])(?P<other>\d\d?)\2{_YEAR}",
        rf"(?P<day>\d\d?)(st|nd|rd|th)?[-/ ](?P<month>[a-z]{{3,9}})[.,]?[-/ ]{_YEAR}",
        r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(st|nd|rd|th)?,? (?P<year>\d{4})",
        r"(?P<month>[a-z]{3,9}|\d\d?)[-/ ](?P<year>\d{4})",
    )
]


def parse_date(cell: str) -> dict[DateOrder, float]:
    """The moment that a cell names under each order of day and month that makes sense of it."""
    text = cell.strip().lower()
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None:
        return {}
    parts = {name: part for name, part in match.groupdict().items() if part}
    if "either" in parts:
        either, other = parts["either"], parts["other"]
        dmy, mdy = _seconds(either, other, parts), _seconds(other, either, parts)
    else:
        month = parts.get("month") or str(3 * int(parts["quarter"]) - 2)
        dmy = mdy = _seconds(parts.get("day", "1"), month, parts)
    readings: dict[DateOrder, float | None] = {"dmy": dmy, "mdy": mdy}
    return {order: seconds for order, seconds in readings.items() if seconds is not None}


def _seconds(day: str, month: str, parts: dict[str, str]) -> float | None:
    year, hour = int(parts["year"]), int(parts.get("hour", 0))
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900  # the POSIX rule
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"] == "pm")
    try:
        moment = datetime(year, _MONTH_NUMBERS.get(month) or int(month), int(day), hour, int(parts.get("minute", 0)))
    except ValueError:
        return None
    seconds = (moment - EPOCH).total_seconds() + float(parts.get("second", 0))
    if zone := parts.get("zone"):
        seconds -= 3600 * int(zone) + 60 * int(zone[0] + parts.get("zone_minutes", "0"))
    return seconds


def date_text(seconds: float) -> str:
    seconds = min(max(seconds, (datetime.min - EPOCH).total_seconds()), (datetime.max - EPOCH).days * 86400)
    return str(EPOCH + timedelta(seconds=seconds)).removesuffix(" 00:00:00")
