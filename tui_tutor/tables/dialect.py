"""What a user can say about how a file is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

DecimalMark = Literal["point", "comma"]
DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class Dialect:
    """Each field matches a command-line flag. None means: work it out from the file."""

    sheet: str | None = None
    separator: str | None = None
    decimal: DecimalMark | None = None
    header: bool | None = None
    dates: DateOrder | None = None
    missing: Sequence[str] = ()  # numbers that stand for a missing value; "none" says that no others do
