"""Starting up, and commands that print and exit."""

import json
import subprocess
import time
from collections.abc import Iterator
from functools import cache

import numpy as np

from tests.benchmarks.bench import Bench, Command
from tests.benchmarks.probes import SWEEP, megabytes, tap
from tests.benchmarks.rows import Row
from tests.pseudo_terminal import TUTOR

LESSON = (TUTOR, "start", "lesson2")


def start_up(bench: Bench) -> Iterator[Row]:
    peers = bench.widgets(30)
    rivals = {name: _start(bench, tuple(peer)) for name, peer in peers.items()}
    yield Row("start to a usable lesson2", _start(bench, LESSON), "ms", rivals, within=1.5)
    rivals = {name: _memory(bench, peer) for name, peer in peers.items()}
    yield Row("memory in lesson2", _memory(bench, LESSON), "MB", rivals, within=1.4)


def fit(bench: Bench) -> Iterator[Row]:
    for rows, better in ((1000, 5), (bench.amount(1_000_000, 100_000), 2)):
        own, answer = _run(bench, [TUTOR, "fit", bench.points(rows), "--json"])
        rival, expected = _run(bench, bench.peer("table_fitter.py", bench.points(rows)))
        np.testing.assert_allclose(json.loads(answer)["weights"], json.loads(expected)["weights"])
        yield Row(f"`tutor fit --json`, {rows:,} rows", own, "ms", {"pandas with scikit-learn": rival}, better=better)


def light(bench: Bench) -> Iterator[Row]:
    rivals = {"starting lesson2": _start(bench, LESSON)}
    for word in ("--help", "list", "progress"):
        yield Row(f"`tutor {word}`", _run(bench, [TUTOR, word])[0], "ms", rivals, within=0.5)


@cache
def _start(bench: Bench, command: Command) -> float:
    times = []
    for _ in range(bench.amount(3, 1)):
        with bench.open(command) as terminal:
            times.append(terminal.heard_at - terminal.started_at)
    return 1000 * min(times)


def _memory(bench: Bench, command: Command) -> float:
    with bench.open(command) as terminal:
        terminal.settle(0.6)
        for key in bench.amount(SWEEP, SWEEP[:4]):
            tap(terminal, key, 0.2)
        return megabytes(terminal)


def _run(bench: Bench, command: Command) -> tuple[float, bytes]:
    """The best time for the whole process, and what it printed."""
    times = []
    for _ in range(bench.amount(3, 1)):
        home, began = bench.new_home(), time.perf_counter()
        printed = subprocess.run(command, env=home, capture_output=True, check=True).stdout
        times.append(time.perf_counter() - began)
    return 1000 * min(times), printed
