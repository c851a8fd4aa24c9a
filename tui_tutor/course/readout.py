"""The numbers under the plot, and the few things that the lab says for itself."""

from typing import Any

import numpy as np

from tui_tutor.course.visit import Visit
from tui_tutor.lab.dials import open_dials
from tui_tutor.lab.race import SIZES
from tui_tutor.lab.state import Lab
from tui_tutor.plots.views.base import at_best, loss_label, shows_best
from tui_tutor.regression import OPTIMISERS, Descent
from tui_tutor.text import END, STRONG, counted, number

BAR = 10  # cells
MOST_WEIGHTS = 4

_UNDRAWN = ("zoom", "degree", "ratio", "grid", "miss", "threshold", "batch")  # dials whose value no plot states
_STATES = {
    "converged": "converged: at the bottom",
    "diverging": "diverging: each jump is bigger",
    "diverged": "diverged: the steps ran away",
    "overshooting": "overshooting: jumping past the bottom",
    "jittering": "jittering: hopping without settling",
    "slow": "slow: creeping along",
}


def line_readout(visit: Visit[Any]) -> list[str]:
    """The line, its score and the goal, as short pieces."""
    lab = visit.lab
    pieces = [] if lab.shows("no-line") else _parameters(lab)
    if lab.scene.readout is not None:
        pieces += map(visit.fill, lab.scene.readout)
    elif pieces and not visit.asks_for_the_loss:
        pieces.append(f"{loss_label(lab)} {STRONG}{number(lab.loss)}{END}{_change(lab)}")
        if not lab.on_curve and lab.fitting.test:
            pieces.append(f"test {loss_label(lab)} {number(visit.names['test_loss'])}")
    for dial in open_dials(lab):
        if dial.name in _UNDRAWN:
            pieces.append(f"{dial.label} {number(dial.read(lab))}")
    if goal := visit.goal_bar():
        pieces.append(f"{goal[0]} {bar(goal[1])}")
    return pieces


def search_readout(lab: Lab) -> list[str]:
    """How the descent, the grid search or the race is going."""
    if lab.race and lab.race.running:
        return [f"timing {bar(len(lab.race.timings) / len(SIZES))} {len(lab.race.timings)}/{len(SIZES)}"]
    pieces = [] if lab.tried is None else [f"tried {counted(len(lab.tried), 'line')}"]
    if "descent" not in lab.controls and not lab.runs:
        return pieces
    pieces += [] if lab.shows("no-rate") else _method(lab)
    if not lab.runs:
        return [*pieces, "step 0"] + [f"against {', '.join(lab.rivals)}"] * bool(lab.rivals)
    own, crowded = lab.runs.own, len(pieces) > 1 or bool(lab.rivals)
    state = _state(own, brief=crowded)
    pieces += [f"step {own.now.step:,}", f"{STRONG}{state if lab.busy or state != 'descending' else 'paused'}{END}"]
    pieces += [f"{label}: {_state(rival, True)}, {rival.now.step:,}" for label, rival in lab.runs.rivals.items()]
    if shows_best(lab) and not lab.rivals:
        gap = lab.loss - lab.problem.best.value
        pieces.append(f"gap to best {'≈ 0' if own.state == 'converged' or gap <= 0 else number(gap, 2)}")
    return pieces


def bar(done: float, full: str = "▓", empty: str = "░") -> str:
    filled = int(done * BAR)
    return full * filled + empty * (BAR - filled)


def caveat(lab: Lab) -> str:
    """Why the best line on show is not the only one."""
    in_question = not lab.on_curve and (lab.shows("best") or (lab.runs and not lab.busy) or at_best(lab))
    return lab.problem.best.caveat if in_question else ""


def comparison(lab: Lab) -> str:
    """The line that auto-fit replaced, against the best."""
    best, label = lab.problem.best, loss_label(lab)
    if lab.before_fit is None or np.array_equal(lab.before_fit, best.theta):
        return f"This is already the best line. {best.caveat}".strip()
    own = lab.problem.value(lab.before_fit)
    excess = ""
    if best.value > own * 1e-6:
        times = own / best.value
        excess = f", {number(100 * (times - 1), 2)}% more" if times < 2 else f", {number(times, 2)} times as much"
    return f"The best {label} is {number(best.value)}. Yours was {number(own)}{excess}. {best.caveat}".strip()


def _parameters(lab: Lab) -> list[str]:
    digits = 4 + max(-lab.settings.coarseness, 0) + int(np.log10(lab.settings.zoom))
    values = [f"{STRONG}{number(value, digits)}{END}" for value in lab.theta.tolist()]
    if lab.weight_count == 1:
        weights = [f"w = {values[0]}"]
    else:
        shown = range(lab.weight_count) if lab.weight_count <= MOST_WEIGHTS else [lab.shown_weight]
        weights = [
            f"w{index + 1} = {values[index]}" + f" (of {lab.weight_count})" * (len(shown) == 1) for index in shown
        ]
    if not lab.has_intercept:
        return weights
    centred = lab.problem.scaling(lab.settings.scaling).to_scaled(lab.theta)[-1]
    mapped = lab.shows("scaled") and lab.settings.scaling != "raw"  # the landscape's b is then not the line's
    return [*weights, f"b = {values[-1]}" + f" ({number(centred)} for centred x)" * mapped]


def _method(lab: Lab) -> list[str]:
    settings = lab.settings
    pieces = [f"α = {number(settings.rate)}"]
    if "optimiser" in lab.controls or settings.optimiser != "batch":
        pieces.append(OPTIMISERS[settings.optimiser].label)
    if "scaling" in lab.controls or settings.scaling != "raw":
        pieces.append(f"{settings.scaling} x")
    return pieces


def _change(lab: Lab) -> str:
    if lab.runs or len(lab.history) < 2 or not (change := lab.history[-1] - lab.history[-2]):
        return ""
    return f" {'▲' if change > 0 else '▼'} {number(abs(change), 2)}"


def _state(descent: Descent, brief: bool) -> str:
    state: str = descent.state
    losses = [position.value for position in descent.trail[-3:]]
    if state == "overshooting" and descent.method.optimiser == "batch" and losses == sorted({*losses}):
        state = "diverging"  # on its way, though not yet far enough to stop
    if state == "slow" and not brief and (left := descent.steps_left):
        return f"slow: about {number(float(f'{left:.2g}'))} steps to go"
    return state if brief else _STATES.get(state, state)
