"""Where a descent has been, in bounded memory."""

from bisect import bisect_right
from dataclasses import dataclass

from .arrays import Array, Rows

_RECENT, _EARLY, _OLDER = 1024, 100, 1000  # positions kept: the newest, the very first, and a spread between
_FULL = 3000


@dataclass(frozen=True, eq=False, slots=True)
class Position:
    step: int
    theta: Array  # in the data's own units
    value: float
    rows: Rows | None = None  # the batch that led here
    move: Array | None = None  # the change in theta that led here


def thin(trail: list[Position]) -> None:
    """Once the trail is full, keep only every second, fourth, eighth … of its older steps."""
    if len(trail) >= _FULL:
        stride = 1 << (trail[-_RECENT].step // _OLDER).bit_length()
        trail[_EARLY:-_RECENT] = [old for old in trail[_EARLY:-_RECENT] if old.step % stride == 0]


def cut_back(trail: list[Position], step: int) -> None:
    """Drop every position after `step`, but never the start."""
    del trail[max(bisect_right(trail, step, key=lambda position: position.step), 1) :]
