"""What the learner did to the lab, as plain values that can be saved and restored."""

from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab.settings import Settings
from tui_tutor.lab.state import Fitting, Lab, State

MOST_REPLAYED = 10_000  # steps of descent


class _Draft(msgspec.Struct, omit_defaults=True):
    line: list[float]
    placed: list[float]  # where the line was last put by hand, and so where any descent began
    steps: int
    settings: Settings
    moves: int
    data: str = ""
    points: list[list[float]] | None = None
    outlier: bool = False
    before_fit: list[float] | None = None
    tried: list[list[float]] | None = None


def draft(lab: Lab) -> dict[str, Any]:
    steps = lab.runs.steps if lab.runs else 0
    saved = _Draft(lab.theta.tolist(), lab.state.theta.tolist(), steps, lab.settings, lab.moves)
    if lab.before_fit is not None:
        saved.before_fit = lab.before_fit.tolist()
    if lab.tried is not None:
        saved.tried = lab.tried.tolist()
    if not lab.on_curve:
        saved.data, saved.outlier = lab.data.name, lab.data.outlier
        if lab.data is not lab.sets.get(lab.data.name):
            saved.points = np.column_stack([lab.data.x, lab.data.y]).tolist()
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(saved, order="sorted"))
    return plain


def restore(lab: Lab, plain: object) -> None:
    """Go back to a draft. One that does not suit this lab changes nothing."""
    if plain == draft(lab):
        return
    subject = lab.state.subject
    try:
        saved = msgspec.convert(plain, _Draft)
        if isinstance(subject, Fitting):
            data = lab.sets[saved.data]
            if saved.points:
                points = np.array(saved.points)
                data = replace(data, x=points[:, :-1], y=points[:, -1], outlier=saved.outlier)
            subject = Fitting.pose(data, saved.settings)
    except (msgspec.ValidationError, TutorError, KeyError, ValueError):
        return
    if not len(saved.line) == len(saved.placed) == (subject.problem.size if isinstance(subject, Fitting) else 1):
        return
    lab.state, lab.runs, lab.moves = State(subject, saved.settings, np.array(saved.placed)), None, saved.moves
    lab.before_fit, lab.tried = (np.array(lines) if lines else None for lines in (saved.before_fit, saved.tried))
    if 0 < saved.steps <= MOST_REPLAYED:
        lab.descent().step(saved.steps)
    if lab.theta.tolist() != saved.line:  # the rate changed on the way, so only the line can be put back
        lab.state, lab.runs = replace(lab.state, theta=np.array(saved.line)), None
    lab.history.clear()
    lab.history.append(lab.loss)
