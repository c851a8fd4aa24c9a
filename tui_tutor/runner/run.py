"""The tutor's side of a run."""

import json
import os
import subprocess
import sys
import tempfile
import weakref
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from tui_tutor.runner import limits
from tui_tutor.runner.report import Job, Report

# The working folder comes off the import path, so that a stray numpy.py shadows nothing. Python's -I would do that
# too, but would also hide packages installed with `pip install --user`. Our own root goes first for one import
# only, so that the warden comes from this copy of the program even when another is installed.
_START_WARDEN = (
    "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; import tui_tutor; del sys.path[0];"
    "from tui_tutor.runner.warden import main; main(int(sys.argv[2]), int(sys.argv[3]))"
)
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_ENVIRONMENT = dict.fromkeys(_ONE_THREAD, "1") | {
    "MPLBACKEND": "Agg",
    "PYTHONBREAKPOINT": "0",
    "PYTHONINSPECT": "",
    "PYTHONIOENCODING": "utf-8:replace",
}


class Run:
    """Starts at once: executes `code` as a module, then calls `function` with each list of arguments in `calls`.

    Arguments that are lists arrive as numpy arrays of floats. `seconds` is the time limit for all of it together.
    """

    def __init__(
        self, code: str, function: str, calls: list[list[float | int | list[Any]]], *, seconds: float = limits.SECONDS
    ) -> None:
        self._report: Report | None = None
        resources = ExitStack()
        self._release = weakref.finalize(self, resources.close)  # a run that is dropped is stopped too
        try:
            self._start(Job(code, function, calls, seconds), resources)
        except OSError as error:
            self._end(Report(error=f"Python could not be started ({error.strerror}). Try again in a moment."))

    def poll(self) -> Report | None:
        """The report if the run is over. Never blocks."""
        if self._report is None and self._warden.poll() is None:
            return None
        return self.wait()

    def wait(self) -> Report:
        if self._report is not None:
            return self._report
        self._warden.wait()
        try:
            self._answer.seek(0)
            return self._end(Report(**json.load(self._answer)))
        except ValueError:
            return self._end(Report(error="Python stopped without an answer. The machine may be short of resources."))

    def cancel(self) -> None:
        """Stop the code and whatever it started. A run that is already over keeps its report."""
        if self.poll() is None:
            self._end(Report(error="The run was cancelled."))

    def _start(self, job: Job, resources: ExitStack) -> None:
        # Nameless files rather than pipes: neither side ever waits for the other, and nothing is left behind.
        self._answer = resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        with tempfile.TemporaryFile() as request:
            request.write(json.dumps(vars(job)).encode())
            request.seek(0)
            root = Path(__file__).parents[2]
            self._warden = subprocess.Popen(
                [sys.executable, "-c", _START_WARDEN, root, str(request.fileno()), str(os.getpid())],
                stdin=subprocess.PIPE,  # closes when we cancel or die, which is the warden's cue
                stdout=self._answer,
                stderr=subprocess.DEVNULL,
                pass_fds=[request.fileno()],
                cwd="/",
                env=os.environ | _ENVIRONMENT,
                start_new_session=True,
            )
        resources.callback(_dismiss, self._warden)

    def _end(self, report: Report) -> Report:
        self._report = self._report or report  # a thread that was waiting must not overwrite a cancellation
        self._release()
        return self._report


def _dismiss(warden: subprocess.Popen[bytes]) -> None:
    with suppress(subprocess.TimeoutExpired):  # a slow warden still cleans up, without us
        warden.communicate(timeout=0.5)
