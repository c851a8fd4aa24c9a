"""How a lesson describes the lab. A field left out is inherited from the step before."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose

Pair = Annotated[list[float], Meta(min_length=2, max_length=2)]

EXTRAS = {
    "residuals": "a stalk from each point to the line",
    "squares": "each residual as a square",
    "best": "the best line, and its place in the other views",
    "flat": "the flat line at the mean of y",
    "centre": "cross-hairs at mean x and mean y",
    "ties": "the band of equally good lines under MAE",
    "guide": "a read-off guide, from the x axis to the line and across",
    "point": "a mark on the picked point, with its residual",
    "threshold": "the probability at which a prediction changes class",
    "tangent": "the tangent at the ball",
    "scaled": "the landscape in the coordinates that descent uses",
    "log": "a log scale for the loss curve",
    "no-rate": "descent's readout without its rate and scaling",
    "no-line": "the points alone",
}


class Line(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A second line, for comparison."""

    w: Formula
    b: Formula
    label: str = "other line"
    data: str | None = None


class Rival(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Another descent from the same start. What it leaves out is as in the learner's."""

    label: str
    rate: Formula | None = None
    optimiser: str | None = None
    scaling: str | None = None


class Scene(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The data, the views, where everything starts, and what the learner may change."""

    data: str | None = None
    curve: Formula | None = None
    sets: Annotated[list[str], Meta(max_length=4)] | None = None
    views: Annotated[list[str], Meta(min_length=1)] | None = None
    show: list[str] | None = None
    controls: list[str] | None = None
    readout: list[Prose] | None = None

    w: list[Formula] | None = None
    b: Formula | None = None
    follow: bool | None = None
    other: Line | None = None

    loss: str | None = None
    losses: Annotated[list[str], Meta(min_length=1)] | None = None
    intercept: bool | None = None
    degree: Formula | None = None
    ratio: Formula | None = None
    test: Annotated[float, Meta(ge=0, le=0.9)] | None = None
    outlier: Pair | None = None

    optimiser: str | None = None
    scaling: str | None = None
    batch: Formula | None = None
    momentum: Annotated[float, Meta(ge=0, le=0.999)] | None = None
    rate: Formula | None = None
    rivals: Annotated[list[Rival], Meta(max_length=3)] | None = None
    patience: Annotated[int, Meta(ge=1, le=100_000)] | None = None

    pick: Formula | None = None
    guide: Formula | None = None
    threshold: Formula | None = None
    miss: Formula | None = None
    turn: Formula | None = None
    tilt: Formula | None = None
    zoom: Formula | None = None
    grid: Formula | None = None

    x_range: Pair | None = None
    y_range: Pair | None = None
    w_range: Pair | None = None
    b_range: Pair | None = None
    nudge: dict[str, Annotated[float, Meta(ge=1e-100, le=1e100)]] | None = None

    do: Annotated[list[str], Meta(max_length=20)] | None = None

    def after(self, earlier: "Scene") -> "Scene":
        """This scene with its gaps filled from the earlier one. Naming data or a curve starts afresh."""
        if self.data or self.curve:
            return self
        own = {name: value for name, value in structs.asdict(self).items() if value is not None}
        return structs.replace(earlier, **{"do": None} | own)
