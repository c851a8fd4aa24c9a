"""The formula against descent, timed on this machine in the background."""

from threading import Event, Thread

from tui_tutor.regression import Timing, time_methods

MORE_ROWS = [(100, 5), (1_000, 5), (10_000, 5), (100_000, 5)]  # rows, features
MORE_FEATURES = [(4_000, 3), (4_000, 20), (4_000, 100), (4_000, 500)]
SIZES = MORE_ROWS + MORE_FEATURES


class Race:
    def __init__(self) -> None:
        self.timings: list[Timing] = []
        self._cancelled = Event()
        self._thread = Thread(target=self._measure, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and not self._cancelled.is_set()

    @property
    def done(self) -> bool:
        return len(self.timings) == len(SIZES)

    def wait(self) -> None:
        self._thread.join()

    def cancel(self) -> None:
        self._cancelled.set()

    def _measure(self) -> None:
        for rows, features in SIZES:
            if (timing := time_methods(rows, features, self._cancelled.is_set)) is None:
                return
            self.timings.append(timing)
