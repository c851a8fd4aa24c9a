"""Whatever a learner's function returns, as floats and lists of them."""

import math
from decimal import Decimal
from numbers import Real
from typing import Any

from tui_tutor.runner import limits

DEEPEST = 16


class UnusableError(Exception):
    """The message finishes the sentence "f() returned ..."."""


class Converter:
    """Converts the results of one run, which share one limit on their size."""

    def __init__(self) -> None:
        self._room = limits.RETURNED_VALUES

    def entries(self, returned: object) -> list[Any]:
        """One entry for each item of a tuple or list. Anything else, an array too, is a single entry."""
        if returned is None:
            raise UnusableError("None. Does it end with a return statement?")
        entries: list[Any] = self._plain(returned if isinstance(returned, tuple | list) else [returned], DEEPEST)
        return entries

    def _plain(self, value: Any, depth_left: int) -> Any:
        if hasattr(value, "__array__"):
            array = value.__array__()
            self._check_room(math.prod(length or 1 for length in array.shape))  # before it becomes a far larger list
            value = array.tolist()
        if isinstance(value, tuple | list):
            if depth_left == 0:
                raise UnusableError(f"lists nested more than {DEEPEST} deep.")
            self._check_room(len(value))
            self._room -= len(value)
            return [self._plain(item, depth_left - 1) for item in value]
        if not isinstance(value, Real | Decimal):
            kind = "None" if value is None else f"a value of type {type(value).__name__}"
            raise UnusableError(f"{kind} where a number or an array of numbers should be.")
        try:
            return float(value)
        except OverflowError:
            return -math.inf if value < 0 else math.inf

    def _check_room(self, count: int) -> None:
        if count > self._room:
            raise UnusableError(f"too many values (the limit is {limits.RETURNED_VALUES:,}).")
