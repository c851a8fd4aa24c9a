"""Every switch and dial of the lab except the line itself."""

from msgspec import Struct

from tui_tutor.regression import LOSSES, Method


class Settings(Struct, frozen=True, kw_only=True):
    loss: str = "squared"
    intercept: bool = True
    degree: int = 1
    ratio: float = 1.0
    test: float = 0.0

    rate: float = 0.1
    optimiser: str = "batch"
    scaling: str = "raw"
    batch: int = 4
    momentum: float = 0.9

    pick: int = 1  # the picked point, counted from 1
    guide: float = 0.0
    threshold: float = 0.5
    miss: float = 1.0
    turn: float = 30.0
    tilt: float = 20.0
    zoom: float = 1.0
    grid: int = 5

    show: frozenset[str] = frozenset()
    view: int = 0  # which of the scene's views comes first
    grip: str = ""  # a dial that the arrows move, with its partner
    weight: int = 0  # which weight the flat views show
    coarseness: int = 0  # nudges are the usual size times ten to this power

    @property
    def model(self) -> tuple[str, int, bool, float, float]:
        """All that decides the best line, besides the data."""
        return self.loss, self.degree, self.intercept, self.ratio, self.test

    @property
    def classifies(self) -> bool:
        """Whether y is 0 or 1, and the model a sigmoid."""
        return not LOSSES[self.loss].in_y_units

    @property
    def method(self) -> Method:
        return Method(self.rate, self.optimiser, self.scaling, self.batch, self.momentum)
