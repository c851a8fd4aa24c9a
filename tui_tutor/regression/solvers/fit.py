"""What an exact solver hands back."""

from dataclasses import dataclass

from ..arrays import Array


@dataclass(frozen=True, eq=False)
class Fit:
    theta: Array
    caveat: str = ""  # why theta is not the one and only answer
    ties: Array | None = None  # the corners of the set of equally good answers, where known
    attained: bool = True  # False when the loss falls for ever and has no lowest point
