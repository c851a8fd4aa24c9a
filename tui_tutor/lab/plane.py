"""The flat map of lines that the landscape shows and that grid search covers."""

from dataclasses import dataclass

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.lab import extents
from tui_tutor.lab.data import Span
from tui_tutor.lab.state import Lab
from tui_tutor.regression import Array, Problem


@dataclass(frozen=True)
class Plane:
    """One weight across and the intercept up, with any other weights at their best."""

    problem: Problem
    weight: int
    scaling: str
    across: Span
    up: Span

    @classmethod
    def of(cls, lab: Lab) -> "Plane":
        if not lab.has_intercept:
            raise TutorError("A map of slopes and intercepts needs a line with an intercept.")
        far = any(extents.pivot(lab, weight) for weight in range(lab.weight_count))
        scaling = lab.settings.scaling if lab.shows("scaled") else "raw"
        if scaling == "raw" and (far or lab.weight_count > 1):
            scaling = "centred"
        sketch = cls(lab.problem, lab.shown_weight, scaling, (0, 1), (0, 1))
        best = lab.problem.best.theta
        edges = np.tile(best, (2, 1))
        edges[:, lab.shown_weight] = extents.w_span(lab)
        (left, _), (right, _), (_, start), (_, centre) = sketch.places(
            np.vstack([edges, extents.anchor(lab), best])
        ).tolist()
        room = max(1.25 * abs(start - centre), 0.6 * extents.rise(lab))
        if scaling == "raw":  # wide enough for the valley to run from corner to corner
            room = max(room, abs(float(lab.data.centre[0])) * (right - left) / 2)
        up = lab.scene.b_range if lab.scene.b_range and scaling == "raw" else extents.around(centre, room)
        return cls(
            lab.problem, lab.shown_weight, scaling, extents.padded(left, right, margin=0), extents.padded(*up, margin=0)
        )

    def places(self, thetas: Array) -> Array:
        """Where lines lie on the map."""
        return self.problem.scaling(self.scaling).to_scaled(np.atleast_2d(thetas))[:, [self.weight, -1]]

    def thetas(self, places: Array) -> Array:
        """The lines at places on the map."""
        scaling = self.problem.scaling(self.scaling)
        scaled = np.tile(scaling.to_scaled(self.problem.best.theta), (len(places), 1))
        scaled[:, [self.weight, -1]] = places
        return scaling.from_scaled(scaled)
