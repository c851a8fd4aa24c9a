"""Descents that step together, and the pace at which a run plays."""

from collections.abc import Callable
from copy import deepcopy

from tui_tutor.regression import Array, Descent, Method, Objective

FRAME_RATE = 30
FIRST_PACE = 5  # steps a second, slow enough to follow; it doubles every second
MOST_STEPS = 200  # in one frame
MOST_ROWS = 200_000  # that the steps of one frame may read


class Runs:
    def __init__(self, objective: Objective, start: Array, method: Method, rivals: dict[str, Method]) -> None:
        self.own = Descent(objective, start, method)
        self.rivals = {label: Descent(objective, start, rival) for label, rival in rivals.items()}
        self.running = False
        self._objective = objective
        self._all = [self.own, *self.rivals.values()]
        self._pace = self._owed = 0.0
        self._pause_at = self._most = 0

    @property
    def steps(self) -> int:
        return max(descent.now.step for descent in self._all)

    @property
    def finished(self) -> bool:
        return all(descent.finished for descent in self._all)

    @property
    def stalled(self) -> bool:
        """Whether it has stopped somewhere that more steps will not soon mend."""
        return not self.running and self.own.state in ("diverged", "slow", "jittering")

    def copy(self) -> "Runs":
        paused = deepcopy(self, {id(self._objective): self._objective})
        paused.running = False
        return paused

    def step(self, count: int) -> None:
        for descent in self._all:
            descent.step(count)

    def rewind(self, count: int) -> None:
        self.running = False
        target = max(self.steps - count, 0)
        for descent in self._all:
            if descent.now.step > target:
                descent.rewind(descent.now.step - target)

    def run(self, steps: int, rows_a_step: int) -> None:
        """Play at most so many more steps."""
        self.running, self._pause_at = True, self.steps + steps
        self._pace, self._owed = FIRST_PACE / FRAME_RATE, 1.0
        self._most = max(min(MOST_STEPS, MOST_ROWS // rows_a_step) // len(self._all), 1)

    def tick(self, stop: Callable[[], bool]) -> None:
        due, self._owed = divmod(self._owed + self._pace, 1)
        self._pace = min(self._pace * 2 ** (1 / FRAME_RATE), self._most)
        self.step(min(int(due), self._pause_at - self.steps))
        if stop() or self.finished or self.steps >= self._pause_at:
            self.running = False
