"""However a run ends, its processes end too."""

import os
import select
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tui_tutor.runner import Run

PATIENCE = 30  # seconds: generous, since only processes that stay for good should fail a test


class Lifeline:
    """A named pipe that a stubborn worker and its child hold open. It reads as ended once both are gone."""

    def __init__(self, path):
        os.mkfifo(path)
        self.path = str(path)
        self.outlet = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

    def code(self, ending="time.sleep(60)"):
        # Only Linux offers a hold on a child that has left for a session of its own.
        return (
            "import signal, subprocess, sys, time\n"
            "def f():\n"
            "    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())\n"
            f"    line = open({self.path!r}, 'wb', 0)\n"
            "    subprocess.Popen(['sleep', '60'], stdout=line, start_new_session=sys.platform == 'linux')\n"
            "    line.write(b'!')\n"
            f"    {ending}\n"
        )

    def started(self):
        return self._next() == b"!"

    def ended(self):
        return self._next() == b""

    def _next(self):
        return os.read(self.outlet, 1) if select.select([self.outlet], [], [], PATIENCE)[0] else None


@pytest.fixture
def lifeline(tmp_path):
    line = Lifeline(tmp_path / "lifeline")
    yield line
    os.close(line.outlet)


def test_a_finished_run_leaves_nothing_running_and_keeps_its_report(lifeline):
    run = Run(lifeline.code("return 1"), "f", [[]])
    assert run.wait().results == [[1]]
    assert lifeline.started()
    assert lifeline.ended()
    run.cancel()
    assert run.poll().results == [[1]]


def test_the_time_limit_holds_while_nobody_polls(lifeline):
    run = Run(lifeline.code(), "f", [[]], seconds=1)
    assert lifeline.started()
    assert lifeline.ended()
    assert "time limit" in run.wait().error


def test_cancelling_stops_the_code_and_tells_a_waiting_thread(lifeline):
    run = Run(lifeline.code(), "f", [[]], seconds=60)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(run.wait)
        assert lifeline.started()
        assert run.poll() is None
        run.cancel()
    assert waiting.result().error == run.poll().error == "The run was cancelled."
    assert lifeline.ended()


def test_a_dropped_run_is_stopped(lifeline):
    run = Run(lifeline.code(), "f", [[]], seconds=60)
    assert lifeline.started()
    del run
    assert lifeline.ended()


def test_everything_ends_when_the_tutor_is_killed(lifeline):
    script = "import sys; from tui_tutor.runner import Run; Run(sys.argv[1], 'f', [[]], seconds=60).wait()"
    with subprocess.Popen([sys.executable, "-c", script, lifeline.code()], cwd=Path(__file__).parents[2]) as tutor:
        started = lifeline.started()
        tutor.kill()
    assert started
    assert lifeline.ended()
