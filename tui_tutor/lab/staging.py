"""Setting the lab up from a scene."""

from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab import extents
from tui_tutor.lab.commands import Command
from tui_tutor.lab.data import Data
from tui_tutor.lab.readings import Readings
from tui_tutor.lab.scene import Scene
from tui_tutor.lab.settings import Settings
from tui_tutor.lab.state import Fitting, Lab, State
from tui_tutor.regression import Array, Curve, safe_rate

_SWITCHES = ("loss", "intercept", "test", "optimiser", "scaling", "momentum")
_BEFORE_THE_LINE = ("degree", "ratio", "batch")
_AFTER_THE_LINE = ("rate", "guide", "threshold", "miss", "turn", "tilt", "zoom", "grid")


def stage(scene: Scene, sets: dict[str, Data], givens: Mapping[str, Any] | None = None, kept: Lab | None = None) -> Lab:
    """The lab at the start of a step. From `kept` it takes the line, the points and any descent."""
    switches = {name: value for name in _SWITCHES if (value := getattr(scene, name)) is not None}
    settings = Settings(show=frozenset(scene.show or ()), **switches)
    lab = Lab(scene, sets, _subject(scene, sets, settings), settings)
    names = Readings(lab, givens)

    def turn(dials: tuple[str, ...]) -> None:
        for name in dials:
            if (value := getattr(scene, name)) is not None:
                Command(name, value).apply(lab, names)

    turn(_BEFORE_THE_LINE)
    lab.move(_first_line(lab, names))
    if not lab.on_curve:
        lab.adjust(guide=float(np.mean(extents.x_span(lab))))
        Command("guide", "up").apply(lab, names)  # to a round number
    if scene.rate is None and "descent" in lab.controls:
        lab.adjust(rate=safe_rate(lab.objective, lab.settings.method))
    if scene.pick:
        lab.adjust(pick=max(round(scene.pick.number(names)), 1))
    turn(_AFTER_THE_LINE)
    if scene.other:
        if len(lab.theta) != 2:
            raise TutorError("A second line needs a scene with one feature and an intercept.")
        lab.other = np.array([scene.other.w.number(names), scene.other.b.number(names)])
    for rival in scene.rivals or ():
        changes = {
            "rate": rival.rate and rival.rate.number(names),
            "optimiser": rival.optimiser,
            "scaling": rival.scaling,
        }
        lab.rivals[rival.label] = {name: value for name, value in changes.items() if value}
    if kept:
        _carry_over(kept, lab)
    for text in scene.do or ():
        Command.parse(text).apply(lab, names)
        while lab.runs and lab.runs.running:
            lab.tick(lambda: False)
    lab.begin()
    return lab


def _subject(scene: Scene, sets: dict[str, Data], settings: Settings) -> Fitting | Curve:
    if curve := scene.curve:

        def height(w: Array) -> Array:
            try:
                return np.broadcast_to(np.asarray(curve.value({"w": w}), dtype=float), np.shape(w))
            except (TypeError, ValueError):
                raise TutorError(f"The curve '{curve}' does not give a number for each w.") from None

        return Curve(height)
    if scene.data is None:
        raise TutorError("The first scene must name its data or a curve.")
    return Fitting.pose(sets[scene.data], settings)


def _first_line(lab: Lab, names: Readings) -> Array:
    scene = lab.scene
    if scene.follow:
        return lab.problem.best.theta
    theta = np.zeros(1) if lab.on_curve else lab.problem.flat.copy()
    if scene.w is not None:
        if len(scene.w) != lab.weight_count:
            raise TutorError(f"This model has {lab.weight_count} weights, so w must list {lab.weight_count} values.")
        theta[: lab.weight_count] = [weight.number(names) for weight in scene.w]
    if scene.b is not None and lab.has_intercept:
        theta[-1] = scene.b.number(names)
    return theta


def _carry_over(kept: Lab, lab: Lab) -> None:
    """Take the kept lab's state, except for what this scene changes."""
    old, new = kept.scene, lab.scene
    if (old.data, old.curve) != (new.data, new.curve):
        raise TutorError("A step that keeps the last one's state cannot change the data or the curve.")
    stated = (*_SWITCHES, *_BEFORE_THE_LINE, *_AFTER_THE_LINE, "pick")
    changed = [name for name in stated if getattr(old, name) != getattr(new, name)]
    if "descent" not in kept.controls:
        changed.append("rate")
    fresh = {name: getattr(lab.settings, name) for name in (*changed, "show", "view", "grip", "coarseness")}
    settings = msgspec.structs.replace(kept.settings, **fresh)
    same_model = settings.model == kept.settings.model
    subject = kept.state.subject if same_model or kept.on_curve else Fitting.pose(kept.data, settings)
    if (old.w, old.b) != (new.w, new.b) or len(kept.theta) != len(lab.theta):
        lab.state = State(subject, settings, lab.theta)
    elif same_model and settings.method == kept.settings.method and old.rivals == new.rivals:
        lab.state, lab.runs = State(subject, settings, kept.state.theta), kept.runs and kept.runs.copy()
        lab.race, lab.tried, lab.before_fit = kept.race, kept.tried, kept.before_fit
    else:
        lab.state = State(subject, settings, kept.theta)
    if new.follow:
        lab.move(lab.problem.best.theta)
