"""What each column holds, and the rule that turns its cells into numbers."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from tui_tutor.errors import TutorError
from tui_tutor.tables.cells import is_missing
from tui_tutor.tables.dates import may_lack_years, parse_date
from tui_tutor.tables.dialect import DateOrder, DecimalMark, Dialect
from tui_tutor.tables.naming import quoted
from tui_tutor.tables.numbers import Number, is_money, parse_number


class AmbiguousCellError(TutorError):
    """A cell with two readings, and nothing in the file to choose between them."""


class NumberReader:
    def __init__(self, mark: DecimalMark | None, unit: str, notes: list[str]) -> None:
        self.mark, self.unit, self.notes = mark, unit, notes
        # A bare 5 among $ amounts is $5, but among 5% or 5k it is anyone's guess.
        self.takes_bare = not unit or is_money(unit)
        self.expects = f"a number in {unit}" if unit else "a number"
        if mark == "comma":
            self.expects += " with a decimal comma"

    def read(self, cell: str) -> float:
        if self.takes_bare and "_" not in cell and (self.mark == "point" or "." not in cell):
            try:
                return float(cell.replace(",", ".") if self.mark == "comma" else cell)
            except ValueError:
                pass
        number = parse_number(cell)
        if number is None or not self._takes(number):
            return math.nan
        if self.mark is None and number.ambiguous:
            point, comma = number.readings["point"], number.readings["comma"]
            raise AmbiguousCellError(f"could be {point:g} (--decimal point) or {comma:g} (--decimal comma)")
        return number.readings.get(self.mark or next(iter(number.readings)), math.nan)

    def _takes(self, number: Number) -> bool:
        if not number.unit:
            return self.takes_bare or not any(number.readings.values())
        return number.unit == self.unit or (not self.unit and is_money(number.unit))


class SeasonReader(NumberReader):
    """School and tax years, of which 2008/09 would otherwise pass for a month."""

    def __init__(self, name: str) -> None:
        super().__init__(None, "", [f"{quoted(name)} holds spans of two years: 2008/09 was read as 2008."])
        self.takes_bare, self.expects = False, "a span of two years"

    def read(self, cell: str) -> float:
        return _season(cell) or math.nan


def _season(cell: str) -> int | None:
    years = re.fullmatch(r"(\d{4})[-–/](?:\d\d)?(\d\d)", cell.strip())
    return int(years[1]) if years and (int(years[1]) + 1) % 100 == int(years[2]) else None


class DateReader:
    expects = "a date"

    def __init__(self, order: DateOrder | None) -> None:
        self.order = order

    def read(self, cell: str) -> float:
        readings = parse_date(cell)
        if self.order is None and len(set(readings.values())) > 1:
            raise AmbiguousCellError("could have the day first (--dates dmy) or the month first (--dates mdy)")
        return readings.get(self.order or next(iter(readings), "dmy"), math.nan)


class LabelReader:
    """Numbers a column's different words in the order in which they are met."""

    expects = "a label"

    def __init__(self) -> None:
        self.labels: list[str] = []
        self._codes: dict[str, int] = {}

    def read(self, cell: str) -> float:
        key = cell.strip().casefold()
        if key not in self._codes:
            if is_missing(cell):
                return math.nan
            self._codes[key] = len(self.labels)
            self.labels.append(cell.strip())
        return self._codes[key]


Reader = NumberReader | DateReader | LabelReader


def choose_readers(
    names: Sequence[str], samples: Sequence[Sequence[str]], dialect: Dialect, separator: str
) -> list[Reader | None]:
    """A reader for each column, judged from a sample of its cells. None stands for free text."""
    present = [[cell.strip() for cell in cells if not is_missing(cell)] for cells in samples]
    numbers = [list(filter(None, map(parse_number, cells))) for cells in present]
    marks = [_shown_mark(column) for column in numbers]
    shown = {mark for mark, column, cells in zip(marks, numbers, present, strict=True) if 2 * len(column) > len(cells)}
    shown.discard(None)
    file_mark = shown.pop() if len(shown) == 1 else None
    readers: list[Reader | None] = []
    for name, cells, column, mark in zip(names, present, numbers, marks, strict=True):
        unit, count = Counter(number.unit for number in column).most_common(1)[0] if column else ("", 0)
        compact = re.search(r"date|day|datum|month|monat|period", name, re.IGNORECASE) and all(map(parse_date, cells))
        if 2 * count >= len(cells) and not (cells and compact):
            readers.append(_number_reader(name, column, unit, dialect.decimal or mark, file_mark, separator))
        elif 2 * len(set(map(_season, cells)) - {None}) > len(set(cells)) > 1:
            readers.append(SeasonReader(name))
        elif 2 * len(dates := list(filter(None, map(parse_date, cells)))) >= len(cells) and not may_lack_years(cells):
            orders = {order for readings in dates if len(readings) == 1 for order in readings}
            if not orders and all(re.match(r"\d\d?\.", cell) for cell in cells):
                orders = {"dmy"}  # wherever dates are written with dots, the day comes first
            readers.append(DateReader(dialect.dates or (orders.pop() if len(orders) == 1 else None)))
        else:
            # A rare second label may lie outside the sample.
            readers.append(LabelReader() if len({cell.casefold() for cell in cells}) <= 2 else None)
    return readers


def _shown_mark(numbers: list[Number]) -> DecimalMark | None:
    """The decimal mark that most of the telling cells use: 1.5 and 1,234,567 tell, but 1,234 does not."""
    votes = Counter(mark for number in numbers if len(number.readings) == 1 for mark in number.readings)
    return max(votes, key=lambda mark: (votes[mark], mark), default=None)


def _number_reader(
    name: str, numbers: list[Number], unit: str, mark: DecimalMark | None, file_mark: DecimalMark | None, separator: str
) -> NumberReader:
    notes = [f"{quoted(name)} is in {unit}: 12 {unit} was read as 12."] if unit and not is_money(unit) else []
    if mark is None:
        doubtful = [number.readings for number in numbers if number.ambiguous]
        has_commas = any(abs(readings["point"]) > abs(readings["comma"]) for readings in doubtful)
        # Files with decimal commas mostly use semicolons, so elsewhere a point is a point.
        usual = separator == "," or unit in ("$", "£") or (separator != ";" and doubtful and not has_commas)
        mark = ("point" if separator == "," and not doubtful else file_mark) or ("point" if usual else None)
        if mark and doubtful and (has_commas or mark == "comma" or (separator != "," and not file_mark)):
            other: DecimalMark = "comma" if mark == "point" else "point"
            notes.append(
                f"{quoted(name)} was read with a decimal {mark}, giving {doubtful[0][mark]:g}. "
                f"If that should be {doubtful[0][other]:g}, use --decimal {other}."
            )
    return NumberReader(mark, unit, notes)
