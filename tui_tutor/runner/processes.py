"""The warden's hold on the worker and on whatever the worker starts."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """On Linux, become the parent of any descendant that loses its own, even one that left the worker's session."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def kill_all(worker: int) -> None:
    with suppress(OSError):
        os.killpg(worker, signal.SIGKILL)
    with suppress(OSError):
        if not os.waitpid(worker, os.WNOHANG)[0]:  # it may be too young to have a group
            _kill(worker)
    with suppress(OSError):
        os.waitpid(-1, os.WNOHANG)  # raises when no child is left, which usually saves the search
        while orphans := list(_children()):
            for orphan in orphans:
                _kill(orphan)


def ends_within(child: int, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not os.waitpid(child, os.WNOHANG)[0]:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.005)
    return True


def resident_gb(pid: int) -> float:
    kilobytes = subprocess.run(["/bin/ps", "-o", "rss=", "-p", str(pid)], capture_output=True).stdout
    return int(kilobytes.strip() or 0) / 2**20


def _kill(child: int) -> None:
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)


def _children() -> Iterator[int]:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):  # it ended while we looked
            if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                yield int(stat.parent.name)
