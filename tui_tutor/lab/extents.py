"""The ranges that plots show and that nudges are sized by. They hold still while the line moves."""

from functools import lru_cache

import numpy as np

from tui_tutor.lab.data import Data, Span
from tui_tutor.lab.state import Fitting, Lab
from tui_tutor.regression import Array

LOG_ODDS = 8.0  # the range of w·x + b over which a sigmoid visibly moves
FAR = 8  # x lies far from zero when its centre is this many half-widths away


def padded(*values: float, margin: float = 0.08) -> Span:
    low, high = max(min(values), -1e306), min(max(values), 1e306)
    room = (high - low) * margin if high - low > abs(high) * 1e-13 else abs(high) / 2 or 1.0
    return low - room, high + room


def x_span(lab: Lab, feature: int | None = None) -> Span:
    feature = lab.feature if feature is None else feature
    own = [end for data in _in_view(lab) for end in data.x_spans[feature]]
    return _span(own + (lab.scene.outlier or [])[:1], lab.scene.x_range if feature == 0 else None, lab)


def y_span(lab: Lab) -> Span:
    own = [end for data in _in_view(lab) for end in data.y_span]
    return _span(own + (lab.scene.outlier or [])[1:], lab.scene.y_range, lab)


def rise(lab: Lab) -> float:
    """How far w·x + b has to move to cross the plot."""
    low, high = y_span(lab)
    return LOG_ODDS if lab.settings.classifies else high - low


def pivot(lab: Lab, weight: int) -> float:
    """The x about which a weight tilts the line: zero, unless a tilt about zero would throw the line off the plot."""
    centre, half_width = _columns(lab.data, lab.settings.degree)[weight]
    return float(centre) if lab.has_intercept and abs(centre) / FAR > half_width else 0.0


def reach(lab: Lab, weight: int) -> float:
    """How far from its pivot a weight's column extends."""
    centre, half_width = _columns(lab.data, lab.settings.degree)[weight]
    return float(abs(centre - pivot(lab, weight)) + half_width) or 1.0


def anchor(lab: Lab) -> Array:
    """The line that the step began with, in today's model."""
    same_model = len(lab.start.theta) == len(lab.theta) and lab.start.settings.degree == lab.settings.degree
    return lab.start.theta if same_model else lab.problem.flat


def w_span(lab: Lab) -> Span:
    """The range of the weight in view, around its best value."""
    if lab.scene.w_range or lab.on_curve:
        return padded(*(lab.scene.w_range or (-5, 5)), margin=0)
    best, start = float(lab.problem.best.theta[lab.shown_weight]), float(anchor(lab)[lab.shown_weight])
    half_width = float(_columns(lab.data, lab.settings.degree)[lab.shown_weight][1])
    usual = rise(lab) / (2 * half_width if lab.has_intercept and half_width else reach(lab, lab.shown_weight))
    room = max(1.25 * abs(start - best), 0.8 * usual)
    return around(best, room)


def around(best: float, room: float) -> Span:
    """A little off centre, or a grid search with an odd size would hit the best exactly, as if by magic."""
    return padded(best - 0.97 * room, best + 1.06 * room, margin=0)


def _span(values: list[float], stated: list[float] | None, lab: Lab) -> Span:
    if stated:
        low, high = padded(*stated, margin=0)
        if low <= min(values) and max(values) <= high:
            return low, high
    through_origin = [] if lab.settings.intercept else [0.0]
    return padded(*values, *through_origin, *(stated or []))


def _in_view(lab: Lab) -> list[Data]:
    first = lab.start.subject
    related = [lab.sets[name] for name in lab.scene.sets or []]
    if lab.scene.other and lab.scene.other.data:
        related.append(lab.sets[lab.scene.other.data])
    if isinstance(first, Fitting):
        related.append(first.data)
    return [lab.data, *(data for data in related if len(data.x_names) == len(lab.data.x_names))]


@lru_cache(maxsize=4)
def _columns(data: Data, degree: int) -> Array:
    """The middle and half-width of the column that each weight multiplies."""
    spans = np.array(data.x_spans)
    if degree > 1:
        with np.errstate(over="ignore"):
            powers = np.clip(
                np.linspace(spans[0, 0], spans[0, 1], 33)[:, None] ** np.arange(1, degree + 1), -1e300, 1e300
            )
        spans = np.column_stack([powers.min(axis=0), powers.max(axis=0)])
    low, high = spans.T / 2
    return np.column_stack([high + low, high - low])
