"""The editor for code steps."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.widgets import TextArea
from textual.widgets.text_area import Selection, TextAreaTheme

from tui_tutor.course.python_help import GAP
from tui_tutor.plots.cells import Box
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.text import inert

INDENT = "    "
MAX_CODE = 20_000  # characters

_ACTIONS = {binding.key: binding.action for binding in Binding.make_bindings(TextArea.BINDINGS)}
# The terminal's own colours only, so that it reads on any background and with none.
_PLAIN = Style(color="default", bgcolor="default")
_THEME = TextAreaTheme(
    "plain",
    base_style=_PLAIN,
    gutter_style=_PLAIN + Style(dim=True),
    cursor_style=Style(reverse=True),
    selection_style=Style(reverse=True, underline=True),
)


class Editor(TextArea):
    DEFAULT_CSS = """
    Editor, Editor:focus { position: absolute; border: none; padding: 0; scrollbar-size: 0 0; }
    """

    def __init__(self, code: str, glyphs: Glyphs, cursor: tuple[int, int] | None) -> None:
        super().__init__(code, show_line_numbers=True, highlight_cursor_line=False)
        self._glyphs, self._first_cursor = glyphs, cursor
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self.cursor_blink = False
        self.match_cursor_bracket = False

    def on_mount(self) -> None:
        if not self._select_gap():
            self.move_cursor(self._first_cursor or self.document.end)

    def get_line(self, line_index: int) -> Text:
        """The line in glyphs that the terminal has, one for one so that the cursor stays true."""
        line = super().get_line(line_index)
        line.plain = "".join(self._glyphs.spell(letter)[:1] or "?" for letter in line.plain)
        return line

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
            if not (before.strip() and self._select_gap()):
                self.type(INDENT)
        elif event.key == "backspace" and before.isspace() and self.selection.is_empty:
            self.delete((row, (column - 1) // len(INDENT) * len(INDENT)), (row, column))
        elif event.is_printable and event.character:
            if self.selection.is_empty and before.endswith(f" {GAP}"):  # typing just after a gap fills it
                self._select_gap(row)
            self.type(event.character)
        elif event.key in _ACTIONS:
            await self.run_action(_ACTIONS[event.key])

    def _select_gap(self, first_row: int = 0) -> bool:
        """Select the next gap to fill in, if there is one, so that typing replaces it."""
        for row in range(first_row, self.document.line_count):
            if (column := self.document[row].partition("#")[0].find(GAP)) >= 0:
                self.selection = Selection((row, column), (row, column + len(GAP)))
                return True
        return False

    def type(self, text: str) -> None:
        text = inert(text.replace("\r\n", "\n").replace("\r", "\n").expandtabs(len(INDENT)))
        self.replace(text[: max(MAX_CODE - len(self.text), 0)], *self.selection, maintain_selection_offset=False)
