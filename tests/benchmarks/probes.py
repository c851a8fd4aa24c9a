"""How each quantity is measured, from outside the program. Times are in milliseconds. CPU and memory need Linux."""

import os
import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tests.pseudo_terminal import DEADLINE, Terminal

SLOW_LINK = 256_000 / 8  # bytes a second
REPEAT = 1 / 30  # seconds between the repeats of a held key
FINISHED = 0.08  # seconds of silence that end a frame
STOPPED = 0.4  # seconds of silence that end a movement
SWEEP = 2 * [*["right"] * 5, *["left"] * 10, *["right"] * 5]
# The sweep returns to places already drawn, whose strokes the tutor remembers. These keys never do.
ONWARD = [*["right"] * 10, *["up"] * 10]


class Tap(NamedTuple):
    ms: float
    size: int


class Cost(NamedTuple):
    """Of one key: the median time to its last byte, and its mean CPU time and bytes."""

    ms: float
    cpu_ms: float
    size: float


def tap(terminal: Terminal, key: str, patience: float = DEADLINE) -> Tap | None:
    """None if the key changes nothing."""
    before, pressed = len(terminal.output), time.perf_counter()
    terminal.press(key)
    if not terminal.read(patience):
        return None
    terminal.settle(FINISHED)
    return Tap(1000 * (terminal.heard_at - pressed), len(terminal.output) - before)


def cost(terminal: Terminal, keys: Sequence[str]) -> Cost:
    terminal.settle(0.6)
    before = cpu_ms(terminal)
    taps = [tap(terminal, key) for key in keys]
    if None in taps:
        raise SystemExit(f"A key changed nothing:\n{terminal.text}")
    times, sizes = zip(*taps, strict=True)
    return Cost(statistics.median(times), (cpu_ms(terminal) - before) / len(keys), statistics.mean(sizes))


def watch(terminal: Terminal, seconds: float, rate: float | None = None) -> int:
    """Keep reading for so long, and return how many bytes came."""
    before, end = len(terminal.output), time.perf_counter() + seconds
    while (left := end - time.perf_counter()) > 0:
        terminal.read(left, rate)
    return len(terminal.output) - before


def lag(terminal: Terminal, held: Sequence[str], rate: float | None = SLOW_LINK) -> float:
    """How long the screen goes on changing after the last of a run of repeating keys."""
    began = time.perf_counter()
    for index, key in enumerate(held):
        watch(terminal, began + index * REPEAT - time.perf_counter(), rate)
        terminal.press(key)
    released = time.perf_counter()
    terminal.settle(STOPPED, rate)
    return 1000 * max(terminal.heard_at - released, 0)


def cpu_ms(terminal: Terminal) -> float:
    user, system = _status(terminal)[11:13]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(terminal: Terminal) -> float:
    return int(_status(terminal)[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _status(terminal: Terminal) -> list[str]:
    return Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
