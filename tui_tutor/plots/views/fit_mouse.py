"""The mouse on the scatter plot: drag a point, the line's body or one of its ends, or click to add a point."""

import numpy as np

from tui_tutor.lab import extents
from tui_tutor.lab.commands import Command
from tui_tutor.lab.readings import predictions_at
from tui_tutor.lab.state import Lab
from tui_tutor.plots.views.base import Drag, Pointer, rounded, set_to

END = 0.25  # the share of the line at each side that counts as an end


def grab(lab: Lab, press: Pointer) -> Drag | None:
    def may(word: str) -> bool:
        return Command(word).allowed(lab)

    with np.errstate(all="ignore"):
        cells_away = np.hypot(
            (lab.data.x[:, lab.feature] - press.x) / press.cell[0] / 2, (lab.data.y - press.y) / press.cell[1]
        )
    if may("pick") and cells_away.min() < 0.8:
        return _drag_point(lab, press, f"pick {np.argmin(cells_away) + 1}")
    height = float(predictions_at(lab, lab.theta, press.x)[0])
    near_line = abs(height - press.y) < 2 * press.cell[1]
    straight = lab.weight_count == 1 and not lab.settings.classifies
    if straight and (may("w") or may("b")) and (near_line or not (may("add") or may("guide"))):
        return _drag_line(lab, press, height, may("w"), may("b"))
    if may("add"):
        return _drag_point(lab, press, f"add {rounded(lab, 'point.x', press.x)} {rounded(lab, 'point.y', press.y)}")
    return (lambda now: [set_to(lab, "guide", now.x)]) if may("guide") else None


def _drag_point(lab: Lab, press: Pointer, first: str) -> Drag:
    pending = [first]

    def drag(now: Pointer) -> list[str]:
        if pending:
            return [pending.pop()]
        return [set_to(lab, "point.x", now.x), set_to(lab, "point.y", now.y)] if now != press else []

    return drag


def _drag_line(lab: Lab, press: Pointer, height: float, tilts: bool, slides: bool) -> Drag:
    left, right = extents.x_span(lab)
    along, slope = (press.x - left) / (right - left), float(lab.theta[0])
    hinge = (right if along < END else left) if slides else 0.0
    hinge_height = height + slope * (hinge - press.x)
    by_body = slides and (not tilts or END <= along <= 1 - END)

    def drag(now: Pointer) -> list[str]:
        if by_body:
            return [set_to(lab, "b", now.y - slope * now.x)]
        if abs(now.x - hinge) < press.cell[0]:
            return []
        w = rounded(lab, "w", (now.y - hinge_height) / (now.x - hinge))
        return [f"w = {w}", set_to(lab, "b", hinge_height - w * hinge)] if slides else [f"w = {w}"]

    return drag
