"""MSE as a bowl about its lowest point, which takes no longer to read for a million rows than for ten."""

import math

import numpy as np

from .arrays import Array, floats
from .design import Design
from .solvers.squared import least_rmse, least_squares


class Bowl:
    """MSE(θ) = MSE(θ*) + |R·(θ − θ*)|², where θ* is the least-squares fit and RᵀR = XᵀX / n.

    Both terms are squares, so nothing cancels and no line can seem to beat the best one.
    """

    def __init__(self, design: Design) -> None:
        self.fit = least_squares(design)
        self._root, self._floor = design.root, least_rmse(design)

    def mse(self, theta: Array) -> float:
        rise = self._root.dot(theta - self.fit.theta)
        return self._floor * self._floor + float(rise.dot(rise))

    def mses(self, thetas: Array) -> Array:
        rises = (thetas - self.fit.theta) @ self._root.T
        return floats(self._floor * self._floor + np.einsum("ij,ij->i", rises, rises))

    def rmse(self, theta: Array) -> float:
        """Finite even where the MSE itself is out of range."""
        return math.hypot(self._floor, *self._root.dot(theta - self.fit.theta))

    def gradient(self, theta: Array) -> Array:
        """2·RᵀR·(θ − θ*)."""
        gradient: Array = self._root.dot(theta - self.fit.theta).dot(self._root)
        return gradient + gradient
