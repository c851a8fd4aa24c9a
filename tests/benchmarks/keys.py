"""What one key costs: beside the peers, in each view, in each lesson step, and on large tables."""

import json
import statistics
import subprocess
from collections.abc import Iterator
from functools import cache

from tests.benchmarks.bench import Bench, Command
from tests.benchmarks.probes import ONWARD, SWEEP, Cost, cost, lag, tap
from tests.benchmarks.rows import Row
from tests.pseudo_terminal import TUTOR, Terminal
from tui_tutor.plots.views import VIEWS

SLOWEST = 5  # lesson steps to list


def one_view(bench: Bench) -> Iterator[Row]:
    command = bench.explore(30, "--view", "fit")
    own = _cost(bench, command)
    yield Row("key to finished frame, fit view, 30 points", own.ms, "ms", _peers(bench, "ms"), better=4)
    yield Row("CPU per key", own.cpu_ms, "ms", _peers(bench, "cpu_ms"), better=3)
    new = _cost(bench, command, ONWARD)
    yield Row("key to frame, never the same line twice", new.ms, "ms", _peers(bench, "ms"), better=4)
    yield Row("CPU per key, never the same line twice", new.cpu_ms, "ms", _peers(bench, "cpu_ms"), better=3)
    yield Row("bytes per key", own.size, "B", _peers(bench, "size"), better=10)
    rivals = {name: _lag(bench, peer) for name, peer in bench.widgets(30).items()}
    for kind, answers in (("an answering", True), ("a silent", False)):
        name = f"lag after a held key at 256 kbit/s, {kind} terminal"
        yield Row(name, _lag(bench, command, answers), "ms", rivals, better=30)


def views(bench: Bench) -> Iterator[Row]:
    commands = {"all linked views": bench.explore(30)}
    commands |= {f"{name} view": bench.explore(30, "--view", name) for name in VIEWS}
    commands["space view"] = [TUTOR, "explore", bench.points(30, 2), "-x", "x", "-x", "u", "-y", "y", "--view", "space"]
    commands |= {f"turning the {name}": commands[name] for name in ("surface view", "space view")}
    for name, command in commands.items():
        with bench.open(command, "quit") as terminal:
            if name.startswith("turning"):
                while "←→ turn" not in terminal.text:
                    tap(terminal, "tab")
            own = cost(terminal, ["right"] * 18 if name.startswith("turning") else ONWARD)
        yield Row(f"key to frame, {name}", own.ms, "ms", _peers(bench, "ms"), better=2)
        yield Row(f"bytes per key, {name}", own.size, "B", _peers(bench, "size"), better=10)


def lesson_steps(bench: Bench) -> Iterator[Row]:
    listing = subprocess.run([TUTOR, "list", "--json"], env=bench.new_home(), capture_output=True, check=True)
    keys, openings = {}, {}
    for lesson in json.loads(listing.stdout)[: bench.amount(None, 1)]:
        with bench.open([TUTOR, "start", lesson["id"]], ready="quit") as terminal:
            terminal.settle(0.6)
            for step in range(1, lesson["steps"] + 1):
                name = f"{lesson['id']} step {step}"
                if step > 1:
                    openings[name] = tap(terminal, "n").ms
                if f" {step}/{lesson['steps']}" not in terminal.screen.display[0]:
                    raise SystemExit(f"n did not lead to {name}:\n{terminal.text}")
                keys[name] = _slowest_key(terminal)
    rivals = _peers(bench, "ms")
    yield Row(f"key to frame, median of {len(keys)} steps", statistics.median(keys.values()), "ms", rivals, better=2)
    for name in sorted(keys, key=keys.get, reverse=True)[:SLOWEST]:
        yield Row(f"key to frame, {name}", keys[name], "ms", rivals, better=2)
    for name in sorted(openings, key=openings.get, reverse=True)[:SLOWEST]:
        yield Row(f"opening {name}", openings[name], "ms")


def large_tables(bench: Bench) -> Iterator[Row]:
    few = bench.amount(SWEEP[:10], SWEEP[:1])  # the peers take seconds over each
    rivals = {name: _cost(bench, peer, few).ms for name, peer in bench.widgets(10_000).items()}
    rows = bench.amount(1_000_000, 100_000)
    for name, flags in (("fit view", ["--view", "fit"]), ("all linked views", [])):
        small, large = (_cost(bench, bench.explore(count, *flags), ONWARD).ms for count in (10_000, rows))
        yield Row(f"key to frame, {name}, 10,000 points", small, "ms", rivals, better=30 if flags else None)
        yield Row(f"key to frame, {name}, {rows:,} points", large, "ms", {"10,000 points": small}, within=2)


def _slowest_key(terminal: Terminal) -> float:
    """The median time of the slowest kind of key that the step offers. A hint stands in where nothing moves."""
    footer = "".join(terminal.screen.display[-2:])
    if "e edit" in footer:
        tap(terminal, "e")
        typing = cost(terminal, ["x", "backspace"] * 2).ms
        tap(terminal, "escape")
        return typing
    kinds = {"←→": ["right"] * 4, "↑↓": ["up"] * 4, "s step": ["s"] * 4}
    offered = [keys for label, keys in kinds.items() if label in footer] or [["h"]]
    timings = [[found.ms for key in keys if (found := tap(terminal, key, 0.5))] for keys in offered]
    return max((statistics.median(times) for times in timings if times), default=0)


def _cost(bench: Bench, command: Command, keys: list[str] | None = None, ready: str = "w = ") -> Cost:
    with bench.open(command, ready) as terminal:
        return cost(terminal, keys or bench.amount(SWEEP, SWEEP[:6]))


def _lag(bench: Bench, command: Command, answers: bool = True) -> float:
    with bench.open(command, answers=answers) as terminal:
        terminal.settle(0.6)
        return lag(terminal, bench.amount(SWEEP, SWEEP[:6]))


def _peers(bench: Bench, field: str) -> dict[str, float]:
    return {name: getattr(each, field) for name, each in _peer_costs(bench).items()}


@cache
def _peer_costs(bench: Bench) -> dict[str, Cost]:
    return {name: _cost(bench, command) for name, command in bench.widgets(30).items()}
