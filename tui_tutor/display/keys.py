"""What each key does in a session. The footer and the help page both come from here."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_tutor.course.session import NAVIGATION, Session
from tui_tutor.errors import TutorError
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.lab.commands import Command
from tui_tutor.lab.dials import ACROSS, UP, grip, grips, next_grip, open_dials
from tui_tutor.lab.race import Race
from tui_tutor.lab.runs import Runs
from tui_tutor.lab.state import Lab
from tui_tutor.text import number

ARROWS = {"left": (ACROSS, "down"), "right": (ACROSS, "up"), "down": (UP, "down"), "up": (UP, "up")}
PAGE_KEYS = {
    "enter": "answer, or go on",
    "=": "type an exact value or a command",
    "e": "edit the code, in a code step",
    "w": "write the data, fit or plot to a file, in explore",
    "g": "glossary",
    "m": "course map",
    "t": "switch glyphs: braille, blocks or ASCII",
    "?": "this help",
    "q": "quit, saving your place (Ctrl+C does too)",
}
_PAIRS = {ACROSS: "←→", UP: "↑↓"}
_COMMANDS = {action.key: name for name, action in ACTIONS.items()} | {"<": "rate down", ">": "rate up"}


class Offer(NamedTuple):
    key: str
    label: str
    needed: bool = True  # the step cannot be done without knowing it


def command_for(key: str, lab: Lab) -> str | None:
    if key not in ARROWS:
        return _COMMANDS.get(key)
    axis, direction = ARROWS[key]
    if not (dial := grip(lab).get(axis)):
        raise TutorError(f"The {_PAIRS[axis]} keys are off in this step.")
    return f"{dial.name} {direction}"


def works_the_lab(key: str, lab: Lab) -> bool:
    if key in ARROWS:
        return ARROWS[key][0] in grip(lab)
    return bool(lab.controls) and key in _COMMANDS and Command.parse(_COMMANDS[key]).allowed(lab)


def offers(session: Session, views_hidden: bool) -> Iterator[Offer]:
    """The keys that matter now, the most useful first."""
    lab, visit = session.lab, session.visit
    ask = visit.ask
    if ask and ask.kind == "code":
        yield from (Offer("e", "edit"), Offer("enter", "run"))
    elif ask and ask.kind == "choice":
        yield from (Offer(f"1-{len(ask.options)}", "tick" if ask.several else "pick"), Offer("enter", "answer"))
    elif ask:
        yield Offer("enter", "answer")
    elif session.scripted and session.may_go_on:
        yield Offer("enter", "go on")
    if not visit.locked:
        yield from _lab_offers(lab)
    if views_hidden:
        yield Offer("v", "next view")
    if visit.active and not visit.solved:
        yield Offer("h", "hint")
    if not session.scripted:
        yield Offer("w", "save", False)
    if open_dials(lab) and not visit.locked:
        sized = [dial for dial in grip(lab).values() if dial.size and not dial.whole]
        yield from [Offer("[ ]", f"nudge {number(sized[0].nudge_size(lab))}", False)] if sized else []
        yield Offer("=", "type", False)
    if lab.controls and not visit.locked:
        yield Offer("u", "rewind" if lab.runs else "undo", False)
        yield Offer("r", "reset", False)
    if session.scripted:
        yield from (Offer("b", "back", False), Offer("n", "skip", False), Offer("g", "glossary", False))


def all_keys() -> list[tuple[str, list[tuple[str, str]]]]:
    """Every key, under headings."""
    arrows = [("←→", "tilt the line, or move what the footer names"), ("↑↓", "slide the line, likewise")]
    actions = [(action.key, action.about, bool(action.control)) for action in ACTIONS.values()]
    return [
        ("Moving", [*arrows, *((key, about) for key, about, optional in actions if not optional)]),
        ("The lesson", [*((each.key, each.about) for each in NAVIGATION.values()), *PAGE_KEYS.items()]),
        (
            "The lab, where the step allows",
            [
                ("< >", "lower or raise the learning rate"),
                *((key, about) for key, about, optional in actions if optional),
            ],
        ),
    ]


def _lab_offers(lab: Lab) -> Iterator[Offer]:
    dials = grip(lab)
    if len(dials) == 2 and dials[ACROSS].label == dials[UP].label:
        yield Offer("←→↑↓", dials[UP].label)
    else:
        yield from (Offer(pair, dials[axis].label) for axis, pair in _PAIRS.items() if axis in dials)
    if len(grips(lab)) > 1:
        following = next_grip(lab)
        yield Offer("tab", "to " + next(dial.label for dial in following.values() if dial not in dials.values()))
    under_way: dict[str, Runs | Race | None] = {"run": lab.runs, "race": lab.race}
    for name, action in ACTIONS.items():
        if action.control in lab.controls:
            yield Offer(action.key, "stop" if (going := under_way.get(name)) and going.running else action.label)
        if name == "step" and Command("rate").allowed(lab):
            yield Offer("< >", "rate α")
