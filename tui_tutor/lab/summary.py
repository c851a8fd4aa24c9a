"""A fit as a record and as words, for `tutor fit` and for saving from `tutor explore`."""

import math
from collections.abc import Sequence
from typing import Any

from tui_tutor.regression import LOSSES, Array, Problem
from tui_tutor.text import number


def terms(problem: Problem, x_names: Sequence[str]) -> list[str]:
    """What each weight multiplies."""
    return [*x_names, *(f"{x_names[0]}^{power}" for power in range(2, problem.degree + 1))]


def record(problem: Problem, theta: Array, x_names: Sequence[str], skipped: int = 0) -> dict[str, Any]:
    """The fit for JSON, with null for a score that is undefined or too large for a float."""
    scores = {"mse": problem.mse(theta), "mae": problem.mae(theta), "r2": problem.r2(theta)}
    names = terms(problem, x_names)
    return {
        "rows": problem.n,
        "skipped": skipped,
        "features": names,
        "weights": theta[: len(names)].tolist(),
        "intercept": float(theta[-1]) if problem.intercept else 0.0,
        **{name: score if math.isfinite(score) else None for name, score in scores.items()},
    }


def equation(problem: Problem, theta: Array, x_names: Sequence[str], y_name: str) -> str:
    """With as many digits as it takes for the printed equation to fit as well as the real one."""
    exact = problem.value(theta) + 1e-9 * problem.value(problem.flat)

    def good_enough(digits: int) -> bool:
        rounded = theta.copy()
        rounded[:] = [float(f"{value:.{digits}g}") for value in theta]
        return problem.value(rounded) <= exact * 1.001

    digits = next(filter(good_enough, range(4, 17)), 17)
    names = [f" × {name}" for name in terms(problem, x_names)] + [""] * problem.intercept
    parts = [
        f"{'−' if value < 0 else '+'} {number(abs(value), digits)}{name}"
        for value, name in zip(theta, names, strict=True)
    ]
    total = " ".join(parts).removeprefix("+ ")
    total = "−" + total[2:] if total.startswith("−") else total
    return f"{y_name} = {total}" if LOSSES[problem.loss].in_y_units else f"chance that {y_name} is 1 = sigmoid({total})"


def scores(problem: Problem, theta: Array) -> str:
    named = {LOSSES[problem.loss].label: problem.value(theta), "MSE": problem.mse(theta), "RMSE": problem.rmse(theta)}
    named |= {"MAE": problem.mae(theta), "R²": problem.r2(theta)}
    return "   ".join(f"{name} {number(value)}" for name, value in named.items())


def slope_in_words(problem: Problem, theta: Array, x_names: Sequence[str], y_name: str) -> list[str]:
    if problem.degree > 1:
        return [f"The fit is a curve, so how {y_name} changes with {x_names[0]} depends on where you are on it."]
    held = ", with the other features held fixed" * (len(x_names) > 1)
    sentences = []
    for name, weight in zip(x_names, theta.tolist(), strict=False):
        if LOSSES[problem.loss].in_y_units:
            effect = f"{number(abs(weight))} {'less' if weight < 0 else 'more'} {y_name}"
        else:
            effect = f"{number(math.exp(min(weight, 709)))} times the odds that {y_name} is 1"
        sentences.append(f"One more unit of {name} goes with {effect}{held}.")
    return sentences
