"""The terminal device: its modes, and reading and writing it without ever blocking."""

import os
import select
import termios
import time
import tty
from contextlib import suppress

# No capability queries, which some terminals print. Mouse mode 1002 reports motion only while a button is down.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_LEAVE = "\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"  # it clears, for terminals with one screen
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"
FAREWELL = 0.7  # seconds to wait for a slow terminal on the way out


class Tty:
    def __init__(self, mouse: bool) -> None:
        # A descriptor of our own, since making the shared one non-blocking would upset the shell.
        name = os.ttyname(1)
        self.out = os.open(name if os.access(name, os.W_OK) else "/dev/tty", os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)
        self.unsent = b""
        self._mouse = mouse
        self._modes = termios.tcgetattr(0)

    @property
    def size(self) -> tuple[int, int]:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(self.out)
            return min(columns, 1000) or 80, min(rows, 500) or 24
        return 80, 24

    def enter(self) -> None:
        tty.setraw(0, termios.TCSANOW)
        self.write(_ENTER + _MOUSE_ON * self._mouse)

    def leave(self, answers_due: int) -> None:
        """Put everything back, and swallow the answers still on their way so that the shell does not get them."""
        deadline = time.monotonic() + FAREWELL
        with suppress(OSError, termios.error):
            self.write(_MOUSE_OFF * self._mouse + _LEAVE)
            while (self.unsent or answers_due > 0) and (left := deadline - time.monotonic()) > 0:
                readable, _, _ = select.select([0], [self.out] * bool(self.unsent), [], left)
                answers_due -= self.read().count(b"R") if readable else 0
                self.write("")
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSANOW, self._modes)

    def write(self, text: str) -> None:
        """Send what the terminal will take now, and keep the rest. Raises OSError once the line has dropped."""
        self.unsent += text.encode(errors="replace")
        with suppress(BlockingIOError):
            while self.unsent:
                self.unsent = self.unsent[os.write(self.out, self.unsent) :]

    def read(self) -> bytes:
        """What has been typed. Raises OSError once the line has dropped."""
        if not (data := os.read(0, 4096)):
            raise BrokenPipeError
        return data
