"""The page for a lesson, a review or free play: keys and the mouse in, a session driven."""

from tui_tutor.course.python_help import unfilled_gap
from tui_tutor.course.session import NAVIGATION, Session
from tui_tutor.display import reading
from tui_tutor.display.desk import Desk, Editing, Page
from tui_tutor.display.entry import Entry
from tui_tutor.display.keys import Offer, command_for, works_the_lab
from tui_tutor.display.layout import Layout
from tui_tutor.display.saving import save_command
from tui_tutor.display.stage import Tile
from tui_tutor.errors import TutorError
from tui_tutor.lab.commands import Command
from tui_tutor.lab.dials import grip, open_dials
from tui_tutor.lab.runs import FRAME_RATE
from tui_tutor.plots.cells import Cells
from tui_tutor.plots.views import VIEWS
from tui_tutor.plots.views.base import Drag, Pointer

_NAVIGATION = {each.key: each.apply for each in NAVIGATION.values()}


class SessionPage(Page):
    _solved_at_editing: bool | None  # whether the step was solved when the editor opened; None while it is shut
    _drag: tuple[Tile, Drag] | None

    def __init__(self, desk: Desk, session: Session) -> None:
        super().__init__(desk)
        self.session = session
        self._begin_step()
        self._shape: object = None
        session.save()
        if not session.notice and desk.glyphs.name == "braille" and not desk.progress.setting("offered glyphs"):
            desk.progress.set_setting("offered glyphs", "yes")
            session.notice = "If the line shows as empty boxes, press t."

    @property
    def typing(self) -> bool:
        return self._in_editor or self.entry.is_open

    @property
    def wakes_in(self) -> float | None:
        return 1 / FRAME_RATE if self.session.busy else None

    @property
    def editing(self) -> Editing | None:
        visit = self.session.visit
        return Editing(self.layout.code, visit.code) if self._in_editor and visit.code is not None else None

    @property
    def _in_editor(self) -> bool:
        """The editor stays open through failed runs, and shuts when one solves the step."""
        return self._solved_at_editing == self.session.visit.solved

    def draw(self, cells: Cells) -> None:
        if self._visit is not self.session.visit:
            self._begin_step()
        if self._shape != (shape := (cells.width, cells.height, cells.glyphs, self.session.visit.locked)):
            self._shape, self.layout = shape, Layout()
        try:
            self.layout.draw(self.session, self.entry, cells, self._typing_keys(), self._in_editor)
        except TutorError as error:  # the step's text asks for a value that this state lacks
            reading.draw_trouble(cells, f"{error} Reset with r, or skip with n.")

    def press(self, key: str) -> None:
        session = self.session
        try:
            if self._in_editor:
                if key == "escape":
                    self._solved_at_editing = None
                else:
                    session.enter(session.visit.code or " ")
            elif key == "enter":
                self._enter()
            elif self.entry.is_open:
                self.entry.edit(key, self._targets())
            elif not self._starts_an_answer(key):
                self._act(key)
        except TutorError as error:
            session.notice = str(error)
        if session.ended:
            self._show_map()
        elif self._visit is not session.visit:
            self._begin_step()

    def point(self, column: int, row: int, pressed: bool) -> None:
        if pressed and not self.typing:
            self._drag = None
            for tile in self.layout.tiles:
                if tile.frame.box.holds(column, row) and tile.view in self.session.lab.views:
                    drag = VIEWS[tile.view].grab(self.session.lab, _pointer(tile, column, row))
                    self._drag = drag and (tile, drag)
        if self._drag:
            tile, drag = self._drag
            for command in drag(_pointer(tile, column, row)):
                if Command.parse(command).allowed(self.session.lab):
                    self.session.do(command)

    def paste(self, text: str) -> None:
        if self.typing or ((ask := self.session.visit.ask) and ask.kind == "number"):
            self.entry.type(" ".join(text.split()))

    def edited(self, code: str) -> None:
        self.session.visit.code = code

    def tick(self) -> None:
        self.session.tick()

    def save(self) -> None:
        self.session.save()

    def close(self) -> None:
        self.session.close()

    def _begin_step(self) -> None:
        self._visit = self.session.visit
        self.entry, self.layout, self._solved_at_editing = Entry(), Layout(), None
        self._drag = None

    def _act(self, key: str) -> None:
        session = self.session
        self._drag = None
        if key in _NAVIGATION:
            _NAVIGATION[key](session)
        elif key in ("?", "g"):
            session.visit.stop()
            self.desk.open(reading.help_page(self.desk) if key == "?" else reading.glossary_page(self.desk, session))
        elif key == "m" and session.scripted:
            self._show_map()
        elif key == "=":
            self.entry.target = next(iter(self._targets()), "")
        elif key == "w" and not session.scripted:
            self.entry = Entry("save ", target="")
            session.notice = "Name a file: .csv for the data, .json for the fit, .svg or .txt for the plot."
        elif session.visit.code is not None and len(key) == 1 and (key == "e" or not session.lab.controls):
            if key != "e":
                raise TutorError("Press e first, to edit the code.")
            session.visit.stop()
            self._solved_at_editing = session.visit.solved
        elif command := command_for(key, session.lab):
            session.do(command)
        elif len(key) == 1:
            advice = "To type a value, press = first." if key.isdigit() else "Press ? to see the keys."
            raise TutorError(f"'{key}' does nothing here. {advice}")

    def _starts_an_answer(self, key: str) -> bool:
        """A key that does something in this step's lab keeps that meaning."""
        visit = self.session.visit
        taken = not visit.locked and works_the_lab(key, visit.lab)
        return bool(visit.ask and not taken and self.entry.begin(key, visit.ask))

    def _enter(self) -> None:
        session, entry, ask = self.session, self.entry, self.session.visit.ask
        self.entry = Entry()
        if entry.target is None:
            session.enter((session.visit.code or entry.answer) if ask else "")
            if session.notice or (ask and ask.several and not session.visit.solved):
                self.entry = entry  # so that it can be corrected, not typed again
        elif not session.scripted and (saved := save_command(entry.text, session.lab, self.desk.glyphs)):
            session.notice = saved
        elif entry.text.strip():
            session.do(entry.command)

    def _targets(self) -> list[str]:
        lab = self.session.lab
        return list(dict.fromkeys(dial.name for dial in [*grip(lab).values(), *open_dials(lab)]))

    def _typing_keys(self) -> list[Offer] | None:
        if self._in_editor:
            return [
                *[Offer("tab", "next gap")] * bool((editing := self.editing) and unfilled_gap(editing.code)),
                Offer("escape", "stop editing"),
                Offer("Ctrl+R", "run"),
                Offer("Ctrl+Z", "undo"),
                Offer("Ctrl+C", "quit"),
            ]
        if not self.typing:
            return None
        others = [Offer("tab", "another value")] * (bool(self.entry.target) and len(self._targets()) > 1)
        return [Offer("enter", "answer" if self.entry.target is None else "set"), *others, Offer("escape", "clear")]

    def _show_map(self) -> None:
        from tui_tutor.display.map_page import MapPage

        self.desk.close()
        self.desk.open(MapPage(self.desk, self.session))


def _pointer(tile: Tile, column: int, row: int) -> Pointer:
    return Pointer(*tile.frame.units(column, row), tile.frame.cell)
