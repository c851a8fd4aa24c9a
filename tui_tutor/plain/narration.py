"""What plain mode says about a step."""

import re

import numpy as np

from tui_tutor.course.kinds.table import ASKED, LATER, SUM
from tui_tutor.course.readout import line_readout, search_readout
from tui_tutor.course.session import NAVIGATION, Session
from tui_tutor.course.visit import Reply
from tui_tutor.errors import TutorError
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.lab.dials import open_dials
from tui_tutor.lab.state import Lab
from tui_tutor.plots.views import VIEWS
from tui_tutor.text import CODE, END

_OWN_WORDS = {
    "(empty line)": "go on, or get advice on a task",
    "look": "hear the step and its plots again",
    "glossary": "list the terms",
    "quit": "save and leave",
}
_CODE_WORDS = {"fill CODE": "put this in place of the next ...", "edit": "type the whole code afresh", "run": "run it"}
_EXPLORE_WORDS = {"save FILE": "write the data, fit or plot"}
_TONES = {"right": "Solved: ", "wrong": "Wrong: ", "hint": "Hint: ", "plain": ""}
_KEY_WORDS = {action.key: name for name, action in ACTIONS.items()} | {
    each.key: name for name, each in NAVIGATION.items()
}
_KEY_WORDS |= {
    "<": "rate down",
    ">": "rate up",
    "e": "fill, and the code",
    "ctrl+r": "run",
    "g": "glossary",
    "?": "help",
}


def with_commands(text: str) -> str:
    """The text with each key that it names followed by the word that does the same here."""

    def worded(found: re.Match[str]) -> str:
        word = _KEY_WORDS.get(found[1].lower())
        return f"{found[1]} (type: {word})" if word else found[1]

    return re.sub(f"(?:(?<=[Pp]ress )|(?<=with )|(?<=[Tt]ap )){CODE}(.+?){END}", worded, text)


def opening(session: Session) -> list[str]:
    lab = session.lab
    place = f"Step {session.at + 1} of {len(session.stops)}." if session.scripted else ""
    lines = ["", place, *plots(lab, lab.views if session.scripted else lab.views[:1]), readout(session)]
    if session.visit.code is not None:
        lines += ["The code so far:", session.visit.code.rstrip()]
    return lines + question(session)


def question(session: Session) -> list[str]:
    visit = session.visit
    lines = [*sheet(session), with_commands(visit.question())]
    if visit.ask:
        lines += [f"  {index}. {option}" for index, option in enumerate(visit.ask.options, 1)]
    if not visit.locked and (words := commands(session.lab)):
        lines.append(f"Commands: {words}.")
    return lines


def sheet(session: Session) -> list[str]:
    heads, *rows = session.visit.sheet() or [[]]
    spoken = {ASKED: "to find now", LATER: "to find later"}
    lines = []
    for index, row in enumerate(rows, 1):
        cells = (
            f"{head}: {spoken.get(cell, cell)}" for head, cell in zip(heads, row, strict=True) if cell not in ("", SUM)
        )
        lines.append(f"{'Sums' if row[0] == SUM else f'Row {index}'}: {'; '.join(cells)}")
    return lines


@np.errstate(all="ignore")
def plots(lab: Lab, views: list[str]) -> list[str]:
    lines = []
    for name in views:
        try:
            lines.append(f"Plot: {VIEWS[name].describe(lab)}")
        except TutorError as error:
            lines.append(str(error))
    return lines


def readout(session: Session) -> str:
    text = "; ".join([*line_readout(session.visit), *search_readout(session.lab)])
    return re.sub(" [▓░]+", "", text).replace(" ▲", ", up").replace(" ▼", ", down")


def reply(said: Reply) -> str:
    return said.text and _TONES[said.tone] + with_commands(said.text)


def prompt(session: Session) -> str:
    ask = session.visit.ask
    if ask is None:
        return "Press Enter to go on" if session.scripted and session.may_go_on else "Command"
    return {
        "number": f"{ask.prompt} ({ask.unit})" if ask.unit else ask.prompt,
        "choice": "Numbers of all that apply" if ask.several else "Number of your choice",
        "code": "Type fill and the missing code, edit to retype it all, or run",
    }[ask.kind]


def commands(lab: Lab) -> str:
    dials = [dial.name for dial in open_dials(lab)]
    turning = [f"{dials[0]} up, {dials[0]} down 3, {dials[0]} = NUMBER"] if dials else []
    turning += [f"the same for {', '.join(dials[1:])}"] * (len(dials) > 1)
    return "; ".join([*turning, *(name for name, action in ACTIONS.items() if action.control in lab.controls)])


def help_lines(session: Session) -> list[str]:
    lab = session.lab
    actions = {name: action.about for name, action in ACTIONS.items() if action.control in ("", *lab.controls)}
    del actions["grip"]
    words = {name: each.about for name, each in NAVIGATION.items()} | actions | _OWN_WORDS
    if session.visit.code is not None:
        words |= _CODE_WORDS
    if not session.scripted:
        words |= _EXPLORE_WORDS
    return [
        f"Commands: {commands(lab) or 'none for the plot in this step'}.",
        *(f"  {word}: {about}" for word, about in words.items()),
    ]
