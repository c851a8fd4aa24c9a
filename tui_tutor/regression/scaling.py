"""Centring and standardising, as a change of coordinates that leaves the model itself alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..errors import TutorError, near_match
from .arrays import Array, floats, mean, quiet, root_mean_square

SCALINGS = ("raw", "centred", "standardised")


@dataclass(frozen=True, eq=False)
class Scaling:
    """Two names for one line: theta in the data's units, and phi for the rescaled features.

    With z = (x − m) / s, the line w·x + b is (w·s)·z + (b + w·m), so phi = [w·s, b + w·m].
    """

    forward: Array  # phi = forward @ theta
    back: Array  # theta = back @ phi

    @quiet
    def to_scaled(self, theta: ArrayLike) -> Array:
        return floats(floats(theta) @ self.forward.T)

    @quiet
    def from_scaled(self, phi: ArrayLike) -> Array:
        return floats(floats(phi) @ self.back.T)


def check_scaling(name: str) -> None:
    if name not in SCALINGS:
        raise TutorError(f"There is no scaling called '{name}'.{near_match(name, SCALINGS)}")


@quiet
def scaling_of(name: str, features: Array, intercept: bool) -> Scaling:
    """Centring takes off each feature's mean; standardising then divides by its root mean square.

    Without an intercept nothing can absorb a shift, so the features are not centred.
    """
    check_scaling(name)
    forward, back = np.eye(features.shape[1]), np.eye(features.shape[1])
    if name != "raw":
        for j in range(features.shape[1] - intercept):
            centre = mean(features[:, j]) if intercept else 0.0
            spread = (root_mean_square(features[:, j] - centre) or 1.0) if name == "standardised" else 1.0
            forward[j, j], back[j, j] = spread, 1 / spread
            if intercept:
                forward[-1, j], back[-1, j] = centre, -centre / spread
    return Scaling(forward, back)
