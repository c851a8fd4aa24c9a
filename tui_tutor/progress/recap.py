"""A learner's progress written out for them: the summary, and the notes to keep."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from tui_tutor.progress.columns import one_line, table
from tui_tutor.progress.learner import Progress
from tui_tutor.progress.records import OUTCOMES, Outline
from tui_tutor.progress.schedule import DAY, due_ideas, mastery
from tui_tutor.text import counted

# What Markdown acts on anywhere in a line, and what it takes for a list or a rule at the start of one.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def summary(progress: Progress, outlines: Sequence[Outline], now: float) -> str:
    """What is done, how well each idea is known, and what is due."""
    heading = ["Lesson", "", "Alone", "With help", "Skipped", "Left"]
    parts = [table([heading, *(_lesson_row(progress, outline) for outline in outlines)], "<<>>>>")]
    if ideas := mastery(progress.results, now):
        rows = [[idea.idea, idea.level, _when(idea.due - now)] for idea in ideas]
        parts.append(table([["Idea", "Mastery", "Review"], *rows], "<<<"))
    if due := due_ideas(progress.results, now):
        parts.append(f"{counted(len(due), 'idea')} due. Practise with: tutor review")
    else:
        parts.append("Nothing is due for review." if progress.results else "Nothing done yet. Begin with: tutor start")
    return "\n\n".join(parts)


def notes(progress: Progress, outlines: Sequence[Outline]) -> str:
    """Markdown with the latest note from each step, in the order of the course."""
    latest = {(r.lesson, r.step): r.note for r in progress.results if r.note and not r.review}
    sections = []
    for outline in outlines:
        if found := [note for step in outline.steps if (note := latest.get((outline.id, step)))]:
            sections += [f"## {_escaped(outline.title)}", "\n".join(f"- {_escaped(note)}" for note in found)]
    return "\n\n".join(["# My notes", *(sections or ["Your results appear here as you finish steps."])]) + "\n"


def _lesson_row(progress: Progress, outline: Outline) -> list[object]:
    counts = Counter(map(progress.outcomes(outline.id).get, outline.steps))
    return [outline.id, outline.title, *(counts[outcome] for outcome in OUTCOMES), counts[None]]


def _when(wait: float) -> str:
    if wait <= 0:
        return "due now"
    hours = math.ceil(wait / 3600)
    return f"in {counted(hours, 'hour')}" if hours < 24 else f"in {counted(round(wait / DAY), 'day')}"


def _escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))
