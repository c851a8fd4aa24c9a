"""The editor for code steps."""

from textual import events
from textual.binding import Binding
from textual.widgets import TextArea

from tui_tutor.plots.cells import Box
from tui_tutor.text import inert

INDENT = "    "
MAX_CODE = 20_000  # characters

_ACTIONS = {binding.key: binding.action for binding in Binding.make_bindings(TextArea.BINDINGS)}


class Editor(TextArea):
    DEFAULT_CSS = """
    Editor, Editor:focus { position: absolute; border: none; padding: 0; scrollbar-size: 0 0; }
    Editor .text-area--cursor { color: ansi_default; background: ansi_default; text-style: reverse; }
    """

    def __init__(self, code: str) -> None:
        super().__init__(code, show_line_numbers=True, highlight_cursor_line=False)
        self.cursor_blink = False
        self.match_cursor_bracket = False

    def on_mount(self) -> None:
        """Start on the gap to fill in, with it selected so that typing replaces it."""
        if (gap := self.text.find("...")) >= 0:
            row, column = self.text.count("\n", 0, gap), gap - self.text.rfind("\n", 0, gap) - 1
            self.move_cursor((row, column))
            self.move_cursor((row, column + 3), select=True)

    def cover(self, box: Box) -> None:
        self.styles.offset = box.left, box.top
        self.styles.width, self.styles.height = box.width, box.height

    async def take(self, event: events.Key) -> None:
        """Apply a key at once. Textual's own route lets letters overtake editing keys when they arrive together."""
        row, column = self.selection.start
        before = self.document[row][:column]
        if event.key == "enter":
            self.type("\n" + " " * (len(before) - len(before.lstrip())) + INDENT * before.rstrip().endswith(":"))
        elif event.key == "tab":
            self.type(INDENT)
        elif event.key == "backspace" and before.isspace() and self.selection.is_empty:
            self.delete((row, (column - 1) // len(INDENT) * len(INDENT)), (row, column))
        elif event.is_printable and event.character:
            self.type(event.character)
        elif event.key in _ACTIONS:
            await self.run_action(_ACTIONS[event.key])

    def type(self, text: str) -> None:
        text = inert(text.replace("\r\n", "\n").replace("\r", "\n").expandtabs(len(INDENT)))
        self.replace(text[: max(MAX_CODE - len(self.text), 0)], *self.selection, maintain_selection_offset=False)
