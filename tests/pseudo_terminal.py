"""A program in a real pseudo-terminal, with pyte as the screen. The tests and the benchmark share it."""

import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from struct import pack

import pyte

TUTOR = str(Path(sys.executable).with_name("tutor"))
DEADLINE = 60.0  # seconds: only a hang should reach it, however busy the machine
CURSOR_QUERY = b"\x1b[6n"
KEYS = {
    **{"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "end": "\x1b[F"},
    **{"enter": "\r", "tab": "\t", "space": " ", "escape": "\x1b", "backspace": "\x7f"},
    **{f"ctrl+{letter}": chr(ord(letter) & 31) for letter in "cdlrz"},
}
_INHERITED = ("PATH", "HOME", "USER", "LOGNAME", "TMPDIR")


class Terminal:
    """`answers` is whether cursor queries get a reply. Unless it is `controlling`, a dropped line sends no SIGHUP."""

    def __init__(
        self,
        command: Sequence[str | Path],
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str | Path] | None = None,
        *,
        answers: bool = True,
        controlling: bool = True,
    ) -> None:
        self.answers = answers
        self.output = bytearray()
        self.heard_at = 0.0  # when the last byte came
        self._screen = pyte.Screen(*size)
        self._stream, self._parsed = pyte.ByteStream(self._screen), 0
        self._master, slave = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes
        login = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.started_at = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
            env={**login, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})},
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )  # fmt: skip
        os.close(slave)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def fileno(self) -> int:
        return self._master

    @property
    def modes(self) -> list[object]:
        return termios.tcgetattr(self._master)

    @property
    def screen(self) -> pyte.Screen:
        """Brought up to date only when looked at, so that a benchmark does not time pyte."""
        self._stream.feed(bytes(self.output[self._parsed :]))
        self._parsed = len(self.output)
        return self._screen

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    def press(self, *keys: str) -> None:
        """Each is a name from KEYS, or text to type. They all arrive together."""
        self.send("".join(KEYS.get(key, key) for key in keys).encode())

    def paste(self, text: str) -> None:
        self.send(f"\x1b[200~{text}\x1b[201~".encode())

    def mouse(self, action: str, column: int, row: int) -> None:
        """Press, drag, release or hover, at a cell counted from 0."""
        code = {"press": 0, "release": 0, "drag": 32, "hover": 35}[action]
        self.send(f"\x1b[<{code};{column + 1};{row + 1}{'m' if action == 'release' else 'M'}".encode())

    def send(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._master, data) :]

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, pack("4H", rows, columns, 0, 0))

    def hang_up(self) -> None:
        if self._master >= 0:
            os.close(self._master)
            self._master = -1

    def read(self, timeout: float, rate: float | None = None) -> int:
        """Wait for output, and return how many bytes came. With a `rate` in bytes a second, act as a slow link."""
        data = b""
        if select.select([self], [], [], timeout)[0]:
            with suppress(OSError):  # nothing has the other end open any more
                data = os.read(self._master, 256 if rate else 1 << 16)
        if data:
            if rate:
                time.sleep(len(data) / rate)
            self.heard_at = time.perf_counter()
            unsearched = max(len(self.output) - len(CURSOR_QUERY) + 1, 0)
            self.output += data
            if self.answers:
                cursor = self._screen.cursor
                self.send(b"\x1b[%d;%dR" % (cursor.y + 1, cursor.x + 1) * self.output.count(CURSOR_QUERY, unsearched))
        return len(data)

    def settle(self, quiet: float = 0.2, rate: float | None = None) -> None:
        """Read until nothing has come for `quiet` seconds."""
        deadline = time.monotonic() + DEADLINE
        while self.read(quiet, rate):
            assert time.monotonic() < deadline, "The output never stopped."

    def until(self, condition: Callable[[], object], what: str = "the condition") -> None:
        deadline = time.monotonic() + DEADLINE
        while not condition():
            assert time.monotonic() < deadline, f"Gave up waiting for {what}:\n{self.text}"
            if self._master < 0 or not self.read(0.02):
                time.sleep(0.01)

    def expect(self, pattern: str) -> re.Match[str]:
        """Wait for the screen to match a regular expression."""
        deadline = time.monotonic() + DEADLINE
        while not (found := re.search(pattern, self.text)):
            while not self.read(0.05):
                alive = self.process.poll() is None
                if not alive and self.read(0):
                    break
                assert alive and time.monotonic() < deadline, f"{pattern!r} never showed:\n{self.text}"
            while self.read(0) and time.monotonic() < deadline:
                pass
            assert time.monotonic() < deadline, f"{pattern!r} never showed:\n{self.text}"
        return found

    def finish(self) -> int:
        """Wait for the program to end, and return its exit status."""
        self.until(lambda: self.process.poll() is not None, "the program to end")
        if self._master >= 0:
            self.settle(0)
        return self.process.returncode


def is_running(pid: int) -> bool:
    """A zombie has ended: in a container there may be nothing to reap it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")
