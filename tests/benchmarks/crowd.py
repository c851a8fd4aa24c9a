"""A whole class on two cores."""

import os
import random
import select
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle

import numpy as np

from tests.benchmarks.bench import Bench, Command
from tests.benchmarks.probes import FINISHED, SWEEP
from tests.benchmarks.rows import Row
from tests.pseudo_terminal import DEADLINE, Terminal

PACE = 0.5  # seconds between one learner's keys


class Learner:
    """Presses a key when one is due and the last has been drawn. That eases the load on a program that is behind."""

    def __init__(self, terminal: Terminal, due: float) -> None:
        self.terminal, self.due = terminal, due
        self.pressed: float | None = None
        self.latencies: list[float] = []
        self._keys = cycle(SWEEP)

    def act(self, now: float, end: float) -> None:
        heard = self.terminal.heard_at
        if self.pressed and heard > self.pressed and now - heard > FINISHED:
            self.latencies.append(heard - self.pressed)
            self.pressed = None
        if not self.pressed and self.due <= now < end:
            self.pressed = time.perf_counter()
            self.due = max(self.due + PACE, now)
            self.terminal.press(next(self._keys))


def crowd(bench: Bench) -> Iterator[Row]:
    count = bench.amount(40, 3)
    rivals = {name: _slow_key(bench, peer, count) for name, peer in bench.widgets(30).items()}
    for name, flags in (("fit view", ["--view", "fit"]), ("all linked views", [])):
        own = _slow_key(bench, bench.explore(30, *flags), count)
        yield Row(f"95th-percentile key, {count} learners on two cores, {name}", own, "ms", rivals, at_most=100)


def _slow_key(bench: Bench, command: Command, count: int) -> float:
    cores = os.sched_getaffinity(0)
    with ExitStack() as stack:
        os.sched_setaffinity(0, sorted(cores)[:2])  # the programs inherit it
        stack.callback(os.sched_setaffinity, 0, cores)
        terminals = [stack.enter_context(bench.open(command)) for _ in range(count)]
        while _listen(terminals, 0.6):
            pass
        began, chance = time.perf_counter(), random.Random(0)
        end = began + bench.amount(20, 2)
        learners = [Learner(terminal, began + chance.uniform(0, PACE)) for terminal in terminals]
        while time.perf_counter() < end or any(learner.pressed for learner in learners):
            if time.perf_counter() > end + DEADLINE:
                raise SystemExit(f"{command} left a key unanswered.")
            _listen(terminals, 0.005)
            now = time.perf_counter()
            for learner in learners:
                learner.act(now, end)
    return 1000 * np.percentile([seconds for learner in learners for seconds in learner.latencies], 95)


def _listen(terminals: list[Terminal], timeout: float) -> int:
    return sum(terminal.read(0) for terminal in select.select(terminals, [], [], timeout)[0])
