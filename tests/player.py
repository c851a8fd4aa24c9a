"""Drives the app's pages by keys, as the terminal would, and reads the screen."""

from textwrap import dedent

from tui_tutor.course.catalogue import BUNDLED, lesson_files
from tui_tutor.course.kinds.code import CodeVisit
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.playback import wait_a_moment
from tui_tutor.course.session import Session
from tui_tutor.display.desk import Desk
from tui_tutor.display.session_page import SessionPage
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.lab.commands import Command
from tui_tutor.lab.dials import ACROSS, grip, grips
from tui_tutor.plots.glyphs import GLYPHS
from tui_tutor.progress import Progress

LESSONS = lesson_files(BUNDLED)
STUDY = "{points: [[1, 50], [2, 55], [3, 65], [4, 70]], x: hours, y: score}"


def write_lesson(folder, steps, data=STUDY):
    path = folder / "trial.yaml"
    path.write_text(f"format: 1\nid: trial\ntitle: Trial\ndata:\n  d: {data}\nsteps:\n{dedent(steps)}", "utf-8")
    return path


def typed(text):
    return ["space" if letter == " " else letter for letter in text]


class Player:
    def __init__(self, session, size=(80, 24), glyphs="braille"):
        session.progress.set_setting("offered glyphs", "yes")
        self.session, self.size = session, size
        self.desk = Desk(session.progress, GLYPHS[glyphs])
        self.desk.open(SessionPage(self.desk, session))
        self.cells = self.desk.frame(*size)

    @classmethod
    def of(cls, path, home=None, step=None, **options):
        return cls(Session.of_lesson(load_lesson(path), Progress(home), step), **options)

    @property
    def screen(self):
        return str(self.cells)

    @property
    def words(self):
        """The screen on one line, so that a sentence can be found wherever it wraps."""
        return " ".join(self.screen.split())

    def reading(self, name):
        return self.session.visit.names[name]

    def press(self, *keys, wait=True):
        for key in keys:
            self.desk.press(key)
            while wait and self.desk.pages and self.desk.page.wakes_in:
                self.desk.page.tick()
                wait_a_moment(self.session.visit)
        if self.desk.pages:
            self.cells = self.desk.frame(*self.size)
        return self

    def answer(self, text):
        return self.press(*typed(text), "enter")

    def command(self, text):
        return self.press("=").answer(text)

    def drag(self, *places):
        """Press at the first place, in the front plot's units, and move through the rest."""
        frame = self.desk.page.layout.tiles[0].frame
        for index, (x, y) in enumerate(places):
            column, row = frame.cells([x], [y])[0].astype(int).tolist()
            self.desk.page.point(frame.box.left + column, frame.box.top + row, index == 0)
        return self.press()


def as_typed(move, visit):
    """A solution may say `w = best.w`; a learner has to give the number."""
    value = None if move.is_answer else Command.parse(move.text).value
    return f"{Command.parse(move.text).word} = {value.number(visit.names)!r}" if value else move.text


def keys_for(move, visit):
    """The keys with which a learner would make one move of a solution."""
    if move.is_answer and isinstance(visit, CodeVisit):
        return ["e", "f7", ("paste", move.text), "ctrl+r"]
    if move.is_answer:
        return [*typed(move.text.replace(" ", "")), "enter"]
    command, lab = Command.parse(move.text), visit.lab
    if command.word in ACTIONS:
        return [ACTIONS[command.word].key] if not command.rest else ["=", *typed(move.text), "enter"]
    if command.value:
        return ["=", *typed(as_typed(move, visit)), "enter"]
    dial, times = command.dial(lab), abs(command.nudges)
    if dial.axis is None:
        return [">" if command.nudges > 0 else "<"] * times
    holds = [dial in dials.values() for dials in grips(lab)]
    now = grips(lab).index(grip(lab))
    tabs = (holds[now:] + holds[:now]).index(True)
    arrows = ("left", "right") if dial.axis == ACROSS else ("down", "up")
    return ["tab"] * tabs + [arrows[command.nudges > 0]] * times
