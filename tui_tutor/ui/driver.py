"""A Textual driver for SSH: it ends when the line drops, restores the terminal, and queues no stale frames."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from tui_tutor.ui.keyboard import Keyboard
from tui_tutor.ui.link import ASK, Link
from tui_tutor.ui.tty import Tty

_ENDINGS = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


class LineDriver(Driver):
    def __init__(
        self, app: App[Any], *, debug: bool = False, mouse: bool = True, size: tuple[int, int] | None = None
    ) -> None:
        super().__init__(app, debug=debug, mouse=mouse, size=size)
        self._tty = Tty(mouse)
        self._link = Link(remote="SSH_CONNECTION" in os.environ)
        self._keyboard = Keyboard()
        self._active = False
        self._written = 0  # since the last flush
        self._waiting: Callable[[], None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._silence: asyncio.TimerHandle | None = None

    def start_application_mode(self) -> None:
        for ending in _ENDINGS:
            self._loop.add_signal_handler(ending, self._app.exit)
        self._loop.add_signal_handler(signal.SIGWINCH, self._report_size)
        self._take_terminal()

    def disable_input(self) -> None:
        self._loop.remove_reader(0)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._loop.remove_writer(self._tty.out)
        if self._active:
            self._active = False
            self._tty.leave(self._link.forget(self._loop.time()))

    def suspend(self) -> None:
        """Hand the terminal back and stop, as Ctrl+Z does. Save first: a signal now ends us where we stand."""
        self.stop_application_mode()
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, *_ENDINGS)}
        os.killpg(0, signal.SIGTSTP)  # the whole job, or the shell would go on waiting for a launcher script
        self._take_terminal()
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def write(self, data: str) -> None:
        self.write_raw(data.replace("\n", "\r\n"))  # Textual ends rows with a bare line feed

    def write_raw(self, data: str) -> None:
        if self._active:
            self._tty.unsent += (encoded := data.encode(errors="replace"))
            self._written += len(encoded)

    def flush(self) -> None:
        if self._active and self._written:
            self._link.sent(self._written, self._loop.time())
            self._written = 0
            self._send(ASK)

    def when_clear(self, draw: Callable[[], None]) -> None:
        """Call `draw` once the link has room. Asking again before then still draws only once."""
        self._waiting = draw
        self._draw_if_clear()

    def _take_terminal(self) -> None:
        self._tty.enter()
        self._active = True
        self._loop.add_reader(0, self._read)
        self._report_size()

    def _draw_if_clear(self) -> None:
        if self._retry:
            self._retry.cancel()
        if self._waiting is None or self._tty.unsent:
            return
        if delay := self._link.delay(self._loop.time()):
            self._retry = self._loop.call_later(delay, self._draw_if_clear)
        else:
            draw, self._waiting = self._waiting, None
            draw()

    def _send(self, text: str = "") -> None:
        try:
            self._tty.write(text)
        except OSError:
            self._hang_up()
        if self._tty.unsent:
            self._link.backed_up(self._loop.time())
            self._loop.add_writer(self._tty.out, self._send)
        elif self._loop.remove_writer(self._tty.out):
            self._draw_if_clear()

    def _read(self) -> None:
        try:
            data = self._tty.read()
        except OSError:
            self._hang_up()
            return
        if self._silence:
            self._silence.cancel()
        self._pass_on(self._keyboard.feed(data))
        if patience := self._keyboard.patience:
            self._silence = self._loop.call_later(patience, lambda: self._pass_on(self._keyboard.give_up()))

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if isinstance(message, events.CursorPosition):
                self._link.answered()
                self._draw_if_clear()
            else:
                self._app.post_message(message)

    def _report_size(self) -> None:
        size = Size(*self._tty.size)
        self._app.post_message(events.Resize(size, size))

    def _hang_up(self) -> None:
        self._tty.unsent = b""
        self.stop_application_mode()
        self._app.exit()
