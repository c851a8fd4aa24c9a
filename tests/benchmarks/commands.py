"""Starting up, and commands that print and exit."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from tests.benchmarks.bench import Bench, Command
from tests.benchmarks.probes import SWEEP, megabytes, tap
from tests.benchmarks.rows import Row
from tests.pseudo_terminal import TUTOR

LESSON = (TUTOR, "start", "lesson2")


def start_up(bench: Bench) -> Iterator[Row]:
    peers = bench.widgets(30)
    own, *rivals = _best_times(bench, *(partial(_start, bench, command) for command in (LESSON, *peers.values())))
    yield Row("start to a usable lesson2", own, "ms", dict(zip(peers, rivals, strict=True)), within=1.5)
    memories = {name: _memory(bench, peer) for name, peer in peers.items()}
    yield Row("memory in lesson2", _memory(bench, LESSON), "MB", memories, within=1.4)


def fit(bench: Bench) -> Iterator[Row]:
    for rows, better in ((1000, 5), (bench.amount(1_000_000, 100_000), 2)):
        points = bench.points(rows)
        commands = [TUTOR, "fit", points, "--json"], bench.peer("table_fitter.py", points)
        np.testing.assert_allclose(*(json.loads(_output(bench, command))["weights"] for command in commands))
        own, rival = _best_times(bench, *(partial(_run, bench, command) for command in commands))
        yield Row(f"`tutor fit --json`, {rows:,} rows", own, "ms", {"pandas with scikit-learn": rival}, better=better)


def light(bench: Bench) -> Iterator[Row]:
    words = ("--help", "list", "progress")
    runs = [partial(_run, bench, [TUTOR, word]) for word in words]
    lesson, *times = _best_times(bench, partial(_start, bench, LESSON), *runs)
    for word, own in zip(words, times, strict=True):
        yield Row(f"`tutor {word}`", own, "ms", {"starting lesson2": lesson}, within=0.5)


def _best_times(bench: Bench, *timers: Callable[[], float]) -> list[float]:
    """In ms. They take turns, so that a busy spell on the machine slows them all alike."""
    rounds = [[timer() for timer in timers] for _ in range(bench.amount(9, 1))]
    return (1000 * np.min(rounds, axis=0)).tolist()


def _start(bench: Bench, command: Command) -> float:
    with bench.open(command) as terminal:
        return terminal.heard_at - terminal.started_at


def _run(bench: Bench, command: Command) -> float:
    began = time.perf_counter()
    _output(bench, command)
    return time.perf_counter() - began


def _output(bench: Bench, command: Command) -> bytes:
    return subprocess.run(command, env=bench.new_home(), capture_output=True, check=True).stdout


def _memory(bench: Bench, command: Command) -> float:
    with bench.open(command) as terminal:
        terminal.settle(0.6)
        for key in bench.amount(SWEEP, SWEEP[:4]):
            tap(terminal, key, 0.2)
        return megabytes(terminal)
