"""The process between the tutor and the learner's code.

It runs none of that code itself, so it can always act: when the worker is stuck deep inside C, when the tutor is
too busy to poll, and when the tutor has been killed.
"""

import json
import os
import re
import select
import signal
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace

from tui_tutor.runner import limits, processes, worker
from tui_tutor.runner.report import Job, Report
from tui_tutor.text import inert

TUTOR = 0  # standard input, which the tutor holds open for as long as it wants an answer
TICK = 0.05  # seconds


def main(request: int, tutor_pid: int) -> None:
    with os.fdopen(request) as file:
        job = Job(**json.load(file))
    processes.adopt_orphans()
    with tempfile.TemporaryDirectory(prefix="tutor-run-", ignore_cleanup_errors=True) as folder:
        watch = Watch(job, folder)
        try:
            report = watch.until_over(tutor_pid)
        finally:
            processes.kill_all(watch.pid)
    error = inert(" ".join(_shortened(report.error, limits.ERROR_CHARACTERS).split()))
    json.dump(vars(replace(report, error=error, output=watch.output())), sys.stdout)


class Pipe:
    """Collects what the worker writes to `inlet`."""

    def __init__(self) -> None:
        self.outlet, self.inlet = os.pipe()
        os.set_blocking(self.outlet, False)
        self.data = bytearray()

    def collect(self) -> None:
        with suppress(BlockingIOError):
            self.data += os.read(self.outlet, 1 << 20)


class Watch:
    """A worker, from its start until there is something to report."""

    def __init__(self, job: Job, folder: str) -> None:
        self._seconds = job.seconds
        self._printed, self._messages, self._stack = self._pipes = Pipe(), Pipe(), Pipe()
        self._importing = True
        self.pid = os.fork()
        if self.pid == 0:
            try:
                for pipe in self._pipes:
                    os.close(pipe.outlet)
                worker.work(job, folder, self._printed.inlet, self._messages.inlet, self._stack.inlet)
            finally:
                os._exit(0)  # without waiting for any thread that the learner started

    def until_over(self, tutor_pid: int) -> Report:
        running = importing = 0.0
        then = time.monotonic()
        while True:
            ready, _, _ = select.select([TUTOR, *(pipe.outlet for pipe in self._pipes)], [], [], TICK)
            if TUTOR in ready or os.getppid() != tutor_pid:
                sys.exit()
            now = time.monotonic()
            if self._importing:
                importing += now - then
            else:
                running += now - then
            then = now
            if report := self._ending() or self._past_limit(running, importing):
                return report

    def output(self) -> str:
        self._printed.collect()
        text = self._printed.data.decode(errors="replace").replace("\r\n", "\n")
        return inert(_shortened(text, limits.SHOWN_CHARACTERS))

    def _ending(self) -> Report | None:
        """The worker's own report, or else the way it died, if either has happened."""
        ended, status = os.waitpid(self.pid, os.WNOHANG)  # before reading, so that its last words are not missed
        for pipe in self._pipes:
            pipe.collect()
        *messages, self._messages.data = self._messages.data.split(b"\n")
        for message in messages:
            if message not in (worker.IMPORTING, worker.RUNNING):
                return Report(**json.loads(message))
            self._importing = message == worker.IMPORTING
        if not ended:
            return None
        if os.WIFSIGNALED(status):
            cause = signal.strsignal(os.WTERMSIG(status))
            return Report(error=f"Python crashed while running your code ({cause}).", line=self._line())
        return Report(error=worker.EXITED)

    def _past_limit(self, running: float, importing: float) -> Report | None:
        if len(self._printed.data) > limits.PRINTED_BYTES:
            limit = f"{limits.PRINTED_BYTES / 1e6:g} MB"
            return self._stop(f"Your code printed too much (the limit is {limit}). Look for a print() in a long loop.")
        if running > self._seconds:
            limit = f"{self._seconds:g} s"
            return self._stop(f"Your code ran past the time limit of {limit}. Look for a loop that never ends.")
        if importing > limits.IMPORT_SECONDS:
            limit = f"{limits.IMPORT_SECONDS:g} s"
            return self._stop(f"Imports ran past their time limit of {limit}. The machine may be busy: try again.")
        if sys.platform == "darwin" and processes.resident_gb(self.pid) > limits.MEMORY_GB:
            return self._stop(limits.TOO_MUCH_MEMORY)  # macOS does not enforce the limit that the worker sets
        return None

    def _stop(self, error: str) -> Report:
        """Ask the worker where it is, on its way out."""
        for stop in worker.STOP_SIGNALS:
            os.kill(self.pid, stop)
            if processes.ends_within(self.pid, 0.3):
                break
        return Report(error=error, line=self._line())

    def _line(self) -> int | None:
        self._stack.collect()
        innermost = re.search(rf'File "{worker.FILENAME}", line (\d+)', self._stack.data.decode(errors="replace"))
        return int(innermost[1]) if innermost else None


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."
