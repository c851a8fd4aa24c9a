"""Dates as people write them, turned into seconds since 1970."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from tui_tutor.tables.dialect import DateOrder

EPOCH = datetime(1970, 1, 1)

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:cut]: at for at, name in enumerate(_MONTHS.split(), 1) for cut in (3, 4, None)}
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? )?"
_TIME = (
    r"(?:(?:[t:_]|,? )(?P<hour>\d\d?)[:.]?(?P<minute>\d\d)(?:[:.]?(?P<second>[0-5]\d(?:[.,]\d+)?))? ?(?P<half>[ap]m)?"
    r" ?(?:z|utc|gmt)?(?:(?P<zone>[-+]\d\d?):?(?P<zone_minutes>\d\d)?)?)?"
)
_YEAR, _FULL_YEAR = r"(?P<year>\d{4}|\d\d)", r"(?P<year>(?:1[6-9]|2[01])\d\d)"
_DAY, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?"
_DAYS = (
    r"(?P<year>\d{4})([-/]|\. ?)(?P<month>\d\d?|[a-z]{3})\2(?P<day>\d\d?)\.?",
    r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)[日일]",
    r"(?P<year>(19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    rf"(?P<either>\d\d?)([-/]|\. ?)(?P<other>\d\d?)\2{_YEAR}",
    rf"{_DAY}\.?[-/ ]?{_NAME},?[-/ ]?{_YEAR}",
    rf"{_NAME}[-/ ]{_DAY},?[-/ ](?P<year>\d{{4}})",
)
_PERIODS = (
    r"(?P<year>\d{4})[-/m](?P<month>\d\d?)",
    r"(?P<month>\d\d?)[-/ ](?P<year>\d{4})",
    rf"{_FULL_YEAR}(?P<month>\d\d)",
    rf"(?P<month>\d\d)\.{_FULL_YEAR}",
    rf"{_NAME},?[-/ ]?['’]?{_YEAR}",
    rf"{_YEAR}-{_NAME}",
    rf"{_FULL_YEAR} {_NAME}",
    r"(?P<year>\d{4})[- ]?q(?P<quarter>[1-4])",
    r"q(?P<quarter>[1-4])[-/ ](?P<year>\d{4})",
)
_FORMS = [re.compile(form) for form in (*(_WEEKDAY + day + _TIME for day in _DAYS), *_PERIODS)]
_MONTH_AND_NUMBER = re.compile(r"[a-z]+[-/., ]*\d\d|\d\d-[a-z]+", re.IGNORECASE)


def parse_date(cell: str) -> dict[DateOrder, float]:
    """The moment that a cell names under each order of day and month that makes sense of it."""
    text = " ".join(cell.lower().split())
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


def may_lack_years(cells: Sequence[str]) -> bool:
    """Whether the 24 of Jan-24 could be a day. A year stays the same while the months go by, or is no day at all."""
    numbers = [int(re.sub(r"\D", "", cell)) for cell in dict.fromkeys(cells) if _MONTH_AND_NUMBER.fullmatch(cell)]
    steady = 2 * sum(a == b for a, b in pairwise(numbers)) >= max(len(numbers) - 1, 1)
    return bool(numbers) and not steady and all(1 <= number <= 31 for number in numbers)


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
    seconds = (moment - EPOCH).total_seconds() + float(parts.get("second", "0").replace(",", "."))
    if zone := parts.get("zone"):
        seconds -= 3600 * int(zone) + 60 * int(zone[0] + parts.get("zone_minutes", "0"))
    return seconds


def date_text(seconds: float) -> str:
    seconds = min(max(seconds, (datetime.min - EPOCH).total_seconds()), (datetime.max - EPOCH).days * 86400)
    return str(EPOCH + timedelta(seconds=seconds)).removesuffix(" 00:00:00")
