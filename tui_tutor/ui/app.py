"""The Textual app: it hands input to the desk, and shows the newest frame when the link has room for it."""

import asyncio
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, ComposeResult

from tui_tutor.display.desk import SMALLEST, Desk
from tui_tutor.plots.cells import Cells
from tui_tutor.ui.canvas import Canvas
from tui_tutor.ui.driver import LineDriver

if TYPE_CHECKING:
    from tui_tutor.ui.editor import Editor

SAVE_AFTER = 1.0  # seconds without input
_LEAVE_EDITOR = ("escape", "ctrl+r", "f5", "ctrl+c")


class TutorApp(App[None], inherit_bindings=False):
    CSS = "Screen { overflow: hidden hidden; }"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None

    def __init__(self, desk: Desk, colours: int = 256) -> None:
        super().__init__(driver_class=LineDriver, ansi_color=True)
        self.theme = "ansi-dark"  # the terminal's own background and text colour
        self.desk = desk
        self.canvas = Canvas(Cells(0, 0, desk.glyphs), colours)
        self.crash: Exception | None = None
        self._editor: Editor | None = None
        self._cursors: dict[str, tuple[int, int]] = {}  # where editing left off, by the code that it left
        self._room = (0, 0)
        self._planned: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._last_tick = 0.0

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        if isinstance(self._driver, LineDriver):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, self._guarded, self._suspend)

    def on_unmount(self) -> None:
        self.desk.close()  # while signals are still handled: a dropped line can send a second SIGHUP

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize) and self.desk.pages:
            self._room = event.size.width, event.size.height
            self._paint()
            self._repaint()  # even at the same size, since the terminal may have been another in between
            self._keep_ticking()
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif self.desk.pages and await self._take(event):
            await self._after_input()

    async def _take(self, event: events.Event) -> bool:
        """Whether the input meant anything."""
        await self._match_editor()  # a run may have shut it since the last frame
        desk, editor = self.desk, self._editor
        match event:
            case events.Key(key="ctrl+l"):
                self._repaint()
            case events.Key() if editor and event.key not in _LEAVE_EDITOR:
                await editor.take(event)
                desk.page.edited(editor.text)
            case events.Paste() if editor:
                editor.type(event.text)
                desk.page.edited(editor.text)
            case events.Paste():
                desk.page.paste(event.text)
            case events.Key(key="ctrl+z"):
                self._suspend()
            case events.Key():
                key = event.character if event.is_printable and event.character and event.key != "space" else event.key
                desk.press(key)
            case events.MouseDown(button=1) | events.MouseMove(button=1):
                desk.page.point(event.screen_x, event.screen_y, isinstance(event, events.MouseDown))
            case _:
                return False
        return True

    async def _after_input(self) -> None:
        if not self.desk.pages:
            self.exit()
            return
        await self._match_editor()
        self._after(SAVE_AFTER, self._save)
        self._keep_ticking()
        self._after(0, self._request_paint)  # keys that are already waiting go first

    async def _match_editor(self) -> None:
        editing = self.desk.page.editing
        if editing and not self._editor:
            from tui_tutor.ui.editor import Editor

            self._editor = Editor(editing.code, self.desk.glyphs, self._cursors.get(editing.code))
            self._paint()
            await self.mount(self._editor)
            self.screen.set_focus(self._editor)
        elif not editing:
            self._close_editor()

    def _close_editor(self) -> None:
        if self._editor:
            self._cursors = {self._editor.text: self._editor.cursor_location}
            self._editor.remove()
            self._editor = None

    def _suspend(self) -> None:
        if isinstance(self._driver, LineDriver):
            self.desk.page.save()
            self._driver.suspend()

    def _keep_ticking(self) -> None:
        if (wait := self.desk.page.wakes_in) is not None and self._tick not in self._planned:
            self._after(max(self._last_tick + wait - asyncio.get_running_loop().time(), 0.001), self._tick)

    def _tick(self) -> None:
        now, wait = asyncio.get_running_loop().time(), self.desk.page.wakes_in or 0
        on_time = now - self._last_tick < 2 * wait
        self._last_tick = self._last_tick + wait if on_time else now  # so that lateness does not add up
        self.desk.page.tick()
        self._keep_ticking()
        self._request_paint()

    def _save(self) -> None:
        self.desk.page.save()
        self._request_paint()  # there may be a warning to show

    def _request_paint(self) -> None:
        if isinstance(self._driver, LineDriver):
            self._driver.when_clear(lambda: self._guarded(self._paint))
        else:
            self._paint()

    def _paint(self) -> None:
        changes = self.canvas.show(self.desk.frame(*self._room))
        if not (editing := self.desk.page.editing):
            self._close_editor()  # a reloaded lesson ends editing without a key
        elif self._editor:
            self._editor.cover(editing.box)
            self._editor.visible = self._room[0] >= SMALLEST[0] and self._room[1] >= SMALLEST[1]
        if isinstance(self._driver, LineDriver):
            self._driver.write_raw(changes)
            self._driver.flush()

    def _repaint(self) -> None:
        if self.screen_stack:
            self.screen.refresh()

    def _after(self, seconds: float, callback: Callable[[], None]) -> None:
        """Call it later, in place of any such call already planned."""

        def fire() -> None:
            del self._planned[callback]
            self._guarded(callback)

        if callback in self._planned:
            self._planned[callback].cancel()
        self._planned[callback] = asyncio.get_running_loop().call_later(seconds, fire)

    def _guarded(self, callback: Callable[[], None]) -> None:
        try:
            if self.desk.pages:
                callback()
        except Exception as error:
            self._handle_exception(error)

    def _set_pointer_shape(self, shape: str) -> None:
        """Send nothing: terminals that do not know the code print it."""

    def _handle_exception(self, error: Exception) -> None:
        """End quietly and let the command report it, in place of Textual's screenful of local variables."""
        self.crash = self.crash or error
        self.panic()
