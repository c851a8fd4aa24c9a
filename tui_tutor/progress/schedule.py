"""When each idea is next worth asking about: Leitner boxes, worked out afresh from the history."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from tui_tutor.progress.records import Result

DAY = 24 * 3600
WAITS = (0, 1, 3, 7, 21, 60)  # days, by the number of clean sittings since the last miss
SOLID_FROM = 3  # clean sittings
SITTING_GAP = 4 * 3600  # answers closer together than this belong to one sitting

Level = Literal["shaky", "learning", "solid"]


class Mastery(Struct, frozen=True):
    """How well an idea is known. `lesson` and `step` are where it was last missed, or else last asked."""

    idea: str
    level: Level
    due: float
    lesson: str
    step: str


def mastery(results: Iterable[Result], now: float) -> list[Mastery]:
    """Every idea in the results (which come oldest first), in the order first met."""
    by_idea: dict[str, list[Result]] = {}
    for result in results:
        if result.idea:
            earlier = by_idea.get(result.idea, [])
            by_idea[result.idea] = [*(each for each in earlier if not _only_put_off(each, result)), result]
    return [_mastery_of(answers, now) for answers in by_idea.values()]


def due_ideas(results: Iterable[Result], now: float) -> list[Mastery]:
    """The ideas to review now: the missed ones first, then the longest overdue."""
    due = [idea for idea in mastery(results, now) if idea.due <= now]
    return sorted(due, key=lambda idea: (idea.level != "shaky", idea.due))


def _only_put_off(skip: Result, later: Result) -> bool:
    """Passing over a step without trying it is no miss, once the learner has come back to it."""
    untried = skip.outcome == "skipped" and not (skip.wrong or skip.hints or skip.review)
    return untried and (skip.lesson, skip.step) == (later.lesson, later.step)


def _mastery_of(answers: list[Result], now: float) -> Mastery:
    box = _box(answers)
    source = next((answer for answer in reversed(answers) if answer.missed), answers[-1])
    last_asked = min(answers[-1].at, now)  # another machine's clock may run ahead of this one
    level: Level = "shaky" if box == 0 else "learning" if box < SOLID_FROM else "solid"
    return Mastery(source.idea, level, last_asked + WAITS[box] * DAY, source.lesson, source.step)


def _box(answers: list[Result]) -> int:
    box, previous = 0, float("-inf")
    for answer in answers:
        if answer.missed:
            box = 0
        elif answer.at - previous >= SITTING_GAP or (answer.review and box == 0):
            box = min(box + 1, len(WAITS) - 1)
        previous = answer.at
    return box
