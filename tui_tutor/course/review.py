"""Practice on the ideas that were missed or are due, with fresh numbers."""

import time
from contextlib import suppress
from random import Random

from tui_tutor.course.catalogue import read_catalogue
from tui_tutor.course.givens import vary
from tui_tutor.course.kinds import KINDS
from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.course.logbook import Logbook, Stop
from tui_tutor.course.session import Session
from tui_tutor.errors import TutorError
from tui_tutor.progress import Mastery, Progress, due_ideas

MOST_QUESTIONS = 10


class Review(Session):
    logbook_type = Logbook


def open_review(progress: Progress) -> Review | None:
    """None when nothing is due."""
    paths = {entry.outline.id: entry.path for entry in read_catalogue()[0]}
    due, chance = due_ideas(progress.results, time.time()), Random()
    lessons = {}
    for name in {idea.lesson for idea in due} & paths.keys():
        with suppress(TutorError):  # one broken lesson should not stop practice on the rest
            lessons[name] = load_lesson(paths[name])
    stops = [
        stop
        for idea in due
        if idea.lesson in lessons and (stop := _question(idea, lessons[idea.lesson], progress, chance))
    ]
    turns = [sum(earlier.lesson is stop.lesson for earlier in stops[:index]) for index, stop in enumerate(stops)]
    mixed = [stops[index] for index in sorted(range(len(stops)), key=turns.__getitem__)]  # each lesson in turn
    return Review("Review", mixed[:MOST_QUESTIONS], progress, str(chance.random())) if stops else None


def _question(idea: Mastery, lesson: Lesson, progress: Progress, chance: Random) -> Stop | None:
    """A step on the idea that the learner has met: one with drawn numbers if possible, or else the one they missed."""
    met = {result.step for result in progress.results if result.lesson == idea.lesson}
    ranked = [
        (vary(step.given), bool(step.review), step.id == idea.step, chance.random(), index)
        for index, step in enumerate(lesson.file.steps)
        if step.idea == idea.idea and step.id in met and KINDS[type(step)].active
    ]
    return Stop(lesson, max(ranked)[-1]) if ranked else None
