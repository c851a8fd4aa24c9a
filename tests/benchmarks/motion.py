"""Screens that move by themselves, and screens that should not."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from tests.benchmarks.bench import Bench, Command
from tests.benchmarks.probes import SLOW_LINK, SWEEP, cost, cpu_ms, lag, megabytes, watch
from tests.benchmarks.relay import slow_relay
from tests.benchmarks.rows import Row
from tests.pseudo_terminal import CURSOR_QUERY, TUTOR, Terminal
from tests.terminal.ssh_server import HAS_OPENSSH, ssh_server

# Stochastic descent never settles, so it asks more of a slow link than it can carry for as long as the measure lasts.
LESSON = """\
format: 1
id: motion
title: Motion
data:
  points: {file: %s, x: x, y: y}
steps:
  - id: descent
    kind: explain
    say: Run it.
    scene:
      data: points
      views: [fit, landscape, descent, residuals]
      show: [squares]
      controls: [descent]
      optimiser: stochastic
      scaling: standardised
      rate: 0.35
      patience: 100000
  - id: surface
    kind: explain
    say: Turn it.
    scene: {data: points, views: [surface], controls: [turn, tilt]}
"""
WARM_UP = 3.0  # seconds in which a run speeds up to a step in every frame
HELD = ["right"] * 60
REMOTE = {"SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 22"}  # as sshd sets it; nothing connects there


def slow_link(bench: Bench) -> Iterator[Row]:
    for kind, answers in (("an answering", True), ("a silent", False)):
        with bench.open(_step(bench, "descent"), env=REMOTE, answers=answers) as terminal:
            stopping = _stopping(bench, terminal, SLOW_LINK)
        yield Row(f"Space stops a descent at 256 kbit/s, {kind} terminal", stopping, "ms", at_most=500)
        with bench.open(_step(bench, "surface"), env=REMOTE, answers=answers) as terminal:
            terminal.settle(0.6)
            turning = lag(terminal, HELD)
        yield Row(f"a turning 3D view stops at 256 kbit/s, {kind} terminal", turning, "ms", at_most=500)


def over_ssh(bench: Bench) -> Iterator[Row]:
    if not HAS_OPENSSH:
        print("Left out: OpenSSH's server and client are not both installed.", file=sys.stderr)
        return
    with ssh_server(bench.folder) as server, slow_relay(server.port, SLOW_LINK) as port:
        login = replace(server, port=port).login(_step(bench, "descent"), bench.new_home())
        with bench.open(login) as terminal:
            stopping = _stopping(bench, terminal, None)
            terminal.press("q")  # or it would still be saving while its folder is removed
            terminal.finish()
    yield Row("Space stops a descent through OpenSSH at 256 kbit/s", stopping, "ms", at_most=500)


def frame_rate(bench: Bench) -> Iterator[Row]:
    seconds = bench.amount(5, 1)
    with bench.open(_step(bench, "descent")) as terminal:
        terminal.press("space")
        watch(terminal, WARM_UP)
        before = len(terminal.output)
        size = watch(terminal, seconds)
        frames = terminal.output.count(CURSOR_QUERY, before)  # one ends each frame
    yield Row("a running descent on a fast link", round(frames / seconds), "frames/s", at_least=30)
    yield Row("what that descent sends on a fast link", size * 8 / 1000 / seconds, "kbit/s")
    with bench.open(_step(bench, "surface")) as terminal:
        terminal.settle(0.6)
        before = len(terminal.output)
        late = lag(terminal, HELD, None) / 1000
        frames = terminal.output.count(CURSOR_QUERY, before)
    yield Row("a turning 3D view on a fast link", round(frames / (len(HELD) / 30 + late)), "frames/s", at_least=30)


def long_run(bench: Bench) -> Iterator[Row]:
    steps, found = bench.amount(100_000, 10_000), []
    with bench.open(_step(bench, "descent")) as terminal:
        for count, total in ((1000, 1000), (steps - 1010, steps)):
            terminal.press("=", f"step {count}", "enter")
            terminal.expect(f"step {total:,} ")
            found.append((cost(terminal, ["s"] * 10).ms, megabytes(terminal)))
    (early_ms, early_memory), (ms, memory) = found
    yield Row(f"key to frame after {steps:,} descent steps", ms, "ms", {"after 1,000": early_ms}, within=1.5)
    yield Row(f"memory after {steps:,} descent steps", memory, "MB", {"after 1,000": early_memory}, within=1.2)


def idle(bench: Bench) -> Iterator[Row]:
    seconds = bench.amount(10, 2)
    with bench.open([TUTOR, "start", "lesson2"]) as terminal:
        terminal.press(*SWEEP[:2])
        terminal.settle(1.5)
        before = cpu_ms(terminal)
        yield Row("sent by an idle screen", watch(terminal, seconds), "B", at_most=0)
        yield Row("CPU of an idle screen", (cpu_ms(terminal) - before) / seconds / 10, "%", at_most=1)
        for column in range(120):
            terminal.mouse("hover", column, 12)
        yield Row("sent for a mouse with no button down", watch(terminal, 0.5), "B", at_most=0)


def _step(bench: Bench, name: str) -> Command:
    path = bench.folder / "motion.yaml"
    path.write_text(LESSON % bench.points(30).name)
    return [TUTOR, "start", path, "--step", name]


def _stopping(bench: Bench, terminal: Terminal, rate: float | None) -> float:
    """The worst of several times from Space to a still screen."""
    times = []
    terminal.settle(0.6)
    for _ in range(bench.amount(3, 1)):
        terminal.press("space")
        watch(terminal, WARM_UP, rate)
        if not watch(terminal, 1, rate):
            raise SystemExit(f"The descent was not running:\n{terminal.text}")
        times.append(lag(terminal, ["space"], rate))
    return max(times)
