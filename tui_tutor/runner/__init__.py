"""Runs a learner's Python in a child process, with limits on time, memory and output.

This is a guard against accidents, not a security sandbox: the code runs as the user, with their files and network.

    run.py      the tutor's handle on a run
    warden.py   a process that watches the clock, the output and the tutor, and cleans up
    worker.py   the warden's child, where the learner's code runs
"""

from tui_tutor.runner.report import Report
from tui_tutor.runner.run import Run

__all__ = ["Report", "Run"]
