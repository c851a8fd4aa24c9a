"""The scatter plot in words."""

import numpy as np

from tui_tutor.lab.readings import predictions_at
from tui_tutor.lab.state import Lab
from tui_tutor.plots.views.base import in_view, shape, shows_best
from tui_tutor.regression import Array
from tui_tutor.text import counted, number

LISTED = 8  # points, up to which each is read out


def describe(lab: Lab) -> str:
    data = lab.fitting.train.sample(2000)
    x, y, name = data.x[:, lab.feature], data.y, data.x_names[lab.feature]
    (left, right), (low, high) = lab.data.x_spans[lab.feature], lab.data.y_span
    words = [
        f"{counted(lab.problem.n, 'point')}: {name} from {number(left)} to {number(right)},",
        f"{data.y_name} from {number(low)} to {number(high)}. {trend(x, y)}",
    ]
    if len(x) <= LISTED:
        words.append("They are " + ", ".join(f"({number(a)}, {number(b)})" for a, b in zip(x, y, strict=True)) + ".")
    if not lab.shows("no-line"):
        first, last = predictions_at(lab, lab.theta, [left, right])
        words.append(f"The {shape(lab)} runs from {number(first)} on the left to {number(last)} on the right.")
        words.append(where_it_misses(x, y - lab.problem.predict(lab.theta, data.x), not lab.shows("point")))
    return " ".join([*words, *_extras(lab)])


def trend(x: Array, y: Array) -> str:
    with np.errstate(all="ignore"):
        strength = float(np.corrcoef(x, y)[0, 1]) if len(x) > 1 else 0.0
    if len(x) > 5:
        left, middle, right = (part.mean() for part in np.array_split(y[np.argsort(x)], 3))
        if abs(strength) < 0.9 and abs(bend := middle - (left + right) / 2) > 0.7 * y.std() > 0:
            return f"They bend in {'an arch' if bend > 0 else 'a U'}."
    if not abs(strength) > 0.25:
        return "They show no straight trend."
    how = "along one line" if abs(strength) > 0.995 else "closely" if abs(strength) > 0.85 else "loosely"
    return f"They {'rise' if strength > 0 else 'fall'} to the right, {how}."


def where_it_misses(x: Array, residuals: Array, worst_too: bool = True) -> str:
    parts = np.array_split(residuals[np.argsort(x)], 3 if len(x) > 5 else 1)
    places = ("on the left", "in the middle", "on the right") if len(parts) == 3 else ("in all",)
    counts = (f"{np.sum(part > 0)} of {len(part)} {place}" for part, place in zip(parts, places, strict=True))
    worst = int(np.argmax(np.abs(residuals)))
    biggest = f" The biggest miss is {number(residuals[worst])}, at {number(x[worst])}."
    return f"Above it lie {', '.join(counts)}." + biggest * worst_too


def _extras(lab: Lab) -> list[str]:
    words = []
    if in_view(lab, "guide"):
        height = predictions_at(lab, lab.theta, lab.settings.guide)[0]
        words.append(f"At the guide, {number(lab.settings.guide)}, the {shape(lab)} reads {number(height)}.")
    if in_view(lab, "point") or lab.data.outlier:
        x, y = lab.data.x[lab.picked], lab.data.y[lab.picked]
        height = lab.problem.predict(lab.theta, x[None])[0]
        words.append(f"The picked point is ({number(x[lab.feature])}, {number(y)}).")
        words += [f"The {shape(lab)} reads {number(height)} there."] * (not lab.shows("no-line"))
    if lab.shows("centre") or lab.shows("flat"):
        x, y = lab.problem.x[:, lab.feature].mean(), lab.problem.y.mean()
        words.append(f"The centre of the points, at mean x and mean y, is ({number(x)}, {number(y)}).")
    if lab.other is not None and lab.scene.other:
        words.append(f"The {lab.scene.other.label} line has w {number(lab.other[0])} and b {number(lab.other[1])}.")
    if lab.shows("ties") and len(ties := lab.problem.best.ties) > 1:
        corners = "; ".join(" and ".join(map(number, theta)) for theta in ties)
        words.append(f"A whole band of lines is best. At its corners, w and b are {corners}.")
    elif shows_best(lab):
        weights = ", ".join(map(number, lab.problem.best.theta[: lab.weight_count]))
        intercept = f" and b = {number(lab.problem.best.theta[-1])}" * lab.has_intercept
        words.append(f"The best {shape(lab)} has w = {weights}{intercept}.")
    if lab.runs and (rows := lab.runs.own.now.rows) is not None:
        words.append(f"The last step used rows {', '.join(str(row + 1) for row in rows[:LISTED])}.")
    return words
