"""The formula against descent, timed on this machine in the background."""

from threading import Thread

from tui_tutor.regression import Timing, time_methods

MORE_ROWS = [(100, 5), (1_000, 5), (10_000, 5), (100_000, 5)]  # rows, features
MORE_FEATURES = [(4_000, 3), (4_000, 20), (4_000, 100), (4_000, 500)]
SIZES = MORE_ROWS + MORE_FEATURES


class Race:
    """The thread's results are taken in only by `poll`, so nothing changes between one frame and the next."""

    def __init__(self) -> None:
        self.timings: list[Timing] = []
        self.running = True
        self._measured: list[Timing] = []
        self._thread = Thread(target=self._measure, daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return len(self.timings) == len(SIZES)

    def poll(self) -> None:
        self.running = self._thread.is_alive()
        self.timings = self._measured.copy()

    def _measure(self) -> None:
        for rows, features in SIZES:
            if (timing := time_methods(rows, features, cancelled=lambda: not self.running)) is None:
                return
            self._measured.append(timing)
