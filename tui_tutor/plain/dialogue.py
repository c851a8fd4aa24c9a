"""Reading typed lines and answering them."""

from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent

from tui_tutor.course.glossary import glossary
from tui_tutor.course.playback import wait_a_moment
from tui_tutor.course.python_help import filled
from tui_tutor.course.session import NAVIGATION, Session
from tui_tutor.display.saving import save_command
from tui_tutor.errors import TutorError
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.lab.commands import Command
from tui_tutor.plain import narration
from tui_tutor.plots.glyphs import Glyphs
from tui_tutor.text import inert, unstyled

_SHORT = {each.key: word for word, each in NAVIGATION.items()} | {"q": "quit", "exit": "quit", "?": "help", "next": ""}
_SHORT |= {"g": "glossary", "e": "edit", "s": "step", "a": "fit", "u": "undo", "r": "reset"}


class Dialogue:
    def __init__(self, session: Session, lines: Iterator[str], glyphs: Glyphs) -> None:
        self._session, self._lines, self._glyphs = session, lines, glyphs

    def run(self) -> None:
        """Until the session or the input ends. Whatever happens, progress is saved."""
        session = self._session
        try:
            session.save()
            self._say(session.title, "Type help for the commands, or quit to leave.", session.notice)
            self._say(*narration.opening(session))
            while not session.ended and (line := self._read(f"{narration.prompt(session)}> ")) is not None:
                if (text := _SHORT.get(line.strip().lower(), line.strip())).lower() == "quit":
                    break
                try:
                    self._respond(text)
                except TutorError as error:
                    self._say(str(error))
        finally:
            session.close()
        self._say(session.ending() if session.ended else "", session.progress.take_warning() or "")

    def _respond(self, text: str) -> None:
        session, word = self._session, text.lower()
        if word == "help":
            self._say(*narration.help_lines(session))
        elif word == "look":
            self._say(*narration.opening(session))
        elif word == "glossary":
            self._say(*(f"{term}: {meaning}" for _, terms in glossary(session) for term, meaning in terms))
        elif not session.scripted and (saved := save_command(text, session.lab, self._glyphs)):
            self._say(saved)
        else:
            self._act_and_report(text)

    def _act_and_report(self, text: str) -> None:
        session = self._session
        visit, locked, said = session.visit, session.visit.locked, session.visit.reply
        plots, numbers = narration.plots(session.lab, session.lab.views[:1]), narration.readout(session)
        code = visit.code
        self._act(text)
        while session.busy:
            session.tick()
            wait_a_moment(visit)
        if session.ended:
            return
        if session.visit is not visit:
            self._say(session.notice, *narration.opening(session))
        else:
            if (now := narration.plots(session.lab, session.lab.views[:1])) != plots:
                self._say(*now)
            if (now_numbers := narration.readout(session)) != numbers:
                self._say(now_numbers)
            if visit.code and visit.code != code and text.lower() != "edit":
                self._say(visit.code.rstrip())
            if session.notice or visit.reply is not said:
                self._say(narration.reply(session.reply))
            if locked and not visit.locked and not visit.solved:
                self._say(*narration.question(session))
        session.save()

    def _act(self, text: str) -> None:
        session, visit = self._session, self._session.visit
        if text.lower() in NAVIGATION:
            NAVIGATION[text.lower()].apply(session)
        elif visit.code is not None and text.lower().startswith("fill "):
            visit.code = filled(visit.code, text[5:].strip())
        elif visit.code is not None and text.lower() == "edit":
            self._retype(visit.code)
        elif visit.code is not None and (text.lower() == "run" or (visit.ask and not text)):
            session.enter(visit.code)
        elif not text or (visit.ask and not self._is_command(text)):
            session.enter(text)
        else:
            session.do(text)

    def _retype(self, old: str) -> None:
        self._say("Type the whole code, then a line with only a full stop.")
        visit, typed = self._session.visit, ""
        while (line := self._read("")) is not None and line.strip() != ".":
            typed += f"{line}\n"
            visit.code = f"{old.rstrip()}\n{indent(typed, '# ')}"  # so that a dropped line loses neither
        if line is not None and typed:
            visit.code = typed
            self._session.enter(typed)

    def _is_command(self, text: str) -> bool:
        """`w = 3` is an answer, unless w can be changed here."""
        with suppress(TutorError):
            command = Command.parse(text)
            return command.word in ACTIONS or bool(command.nudges) or command.allowed(self._session.lab)
        return False

    def _read(self, prompt: str) -> str | None:
        print(self._glyphs.spell(unstyled(prompt)), end="", flush=True)
        line = next(self._lines, None)
        return None if line is None else inert(line.rstrip("\r\n").expandtabs(4))

    def _say(self, *lines: str) -> None:
        print(self._glyphs.spell(unstyled("\n".join(filter(None, lines)))), flush=True)
