"""Many hand-ins as one report for the instructor, or as a gradebook."""

import csv
import io
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from tui_tutor.errors import TutorError, near_match
from tui_tutor.progress.columns import WIDTH, clipped, one_line, table
from tui_tutor.progress.handins import HandIn, LessonWork, StepWork
from tui_tutor.progress.records import OUTCOMES
from tui_tutor.text import counted, spreadsheet_text

LESSONS_ACROSS = 12
LIST_LENGTH = 10


def class_report(hand_ins: Sequence[HandIn]) -> str:
    """A table by learner and lesson, the steps where the class got stuck, and its commonest mistakes."""
    if not hand_ins:
        return "No hand-ins to report."
    learners, course = _labelled(hand_ins), _course(hand_ins)
    parts = [
        f"{counted(len(learners), 'learner')}. Hand-ins are self-reported.",
        "Percent of steps solved, alone or with help, by lesson (- is not started)",
        *_grids(learners, course),
        table(([number, lesson.id, lesson.title] for number, lesson in enumerate(course, 1)), "><<"),
        _stuck_steps(hand_ins),
        _common_mistakes(hand_ins),
        *(textwrap.fill(doubt, WIDTH) for doubt in _doubts(learners)),
    ]
    return "\n\n".join(filter(None, parts))


def gradebook(hand_ins: Sequence[HandIn]) -> str:
    """CSV with a row for each learner: their totals, then the same counts for each lesson."""
    course = _course(hand_ins)
    kinds = (*OUTCOMES, "steps")
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    by_lesson = [spreadsheet_text(one_line(f"{lesson.id} {kind}")) for lesson in course for kind in kinds]
    writer.writerow(["name", "id", "percent solved", *kinds, *by_lesson])
    for work in _by_name(hand_ins):
        lessons = _across(work, course)
        counts = [[*map(lesson.count, OUTCOMES), len(lesson.steps)] for lesson in lessons]
        totals = [sum(row[column] for row in counts) for column in range(len(kinds))]
        who = [spreadsheet_text(one_line(text)) for text in (work.name, _short_id(work))]
        writer.writerow([*who, _percent(lessons), *totals, *(count for row in counts for count in row)])
    return sheet.getvalue()


def on_set_lessons(hand_ins: Sequence[HandIn], chosen: Sequence[str]) -> list[HandIn]:
    """The hand-ins cut down to the chosen lessons, or else to those that anyone began. The rest were not set."""
    lessons = [lesson for work in hand_ins for lesson in work.lessons]
    known = dict.fromkeys(lesson.id for lesson in lessons)
    for name in chosen:
        if name not in known:
            raise TutorError(f"No hand-in has a lesson '{name}'.{near_match(name, known)}")
    counted_ids = {*chosen} or {lesson.id for lesson in lessons if lesson.count(*OUTCOMES)} or {*known}
    return [
        structs.replace(work, lessons=tuple(lesson for lesson in work.lessons if lesson.id in counted_ids))
        for work in hand_ins
    ]


def _by_name(hand_ins: Sequence[HandIn]) -> list[HandIn]:
    return sorted(hand_ins, key=lambda work: (work.plain_name, work.learner))


def _short_id(work: HandIn) -> str:
    return f"#{work.learner[:6]}"


def _labelled(hand_ins: Sequence[HandIn]) -> list[tuple[str, HandIn]]:
    """Each hand-in under its name. Namesakes get their id too, in front, where a narrow column keeps it."""
    uses = Counter(work.plain_name for work in hand_ins)
    return [
        (work.name if work.plain_name and uses[work.plain_name] == 1 else f"{_short_id(work)} {work.name}", work)
        for work in _by_name(hand_ins)
    ]


def _course(hand_ins: Sequence[HandIn]) -> list[LessonWork]:
    """Every lesson that anyone has, with no work done on it."""
    fullest_first = sorted(hand_ins, key=lambda work: -len(work.lessons))
    lessons = {lesson.id: lesson for work in fullest_first for lesson in work.lessons}.values()
    return [
        LessonWork(lesson.id, lesson.title, tuple(StepWork(step.id) for step in lesson.steps)) for lesson in lessons
    ]


def _across(work: HandIn, course: list[LessonWork]) -> list[LessonWork]:
    own = {lesson.id: lesson for lesson in work.lessons}
    return [own.get(lesson.id, lesson) for lesson in course]


def _percent(lessons: Sequence[LessonWork]) -> int:
    """Rounded down, so that 100 means every step."""
    solved = sum(lesson.count("alone", "helped") for lesson in lessons)
    return 100 * solved // max(sum(len(lesson.steps) for lesson in lessons), 1)


def _grids(learners: list[tuple[str, HandIn]], course: list[LessonWork]) -> Iterator[str]:
    rows: list[tuple[str, Sequence[object], object]] = [("Learner", range(1, len(course) + 1), "All")]
    for label, work in learners:
        lessons = _across(work, course)
        cells = [_percent([lesson]) if lesson.count(*OUTCOMES) else "-" for lesson in lessons]
        rows.append((label, cells, _percent(lessons)))
    for start in range(0, max(len(course), 1), LESSONS_ACROSS):
        block = [[name, *cells[start : start + LESSONS_ACROSS], total] for name, cells, total in rows]
        yield table(block, "<" + ">" * (len(block[0]) - 1), gap=1, narrowest=3)


def _visited(work: HandIn) -> Iterator[tuple[str, StepWork]]:
    return ((f"{lesson.id}/{step.id}", step) for lesson in work.lessons for step in lesson.steps if step.outcome)


def _stuck_steps(hand_ins: Sequence[HandIn]) -> str:
    tries: dict[str, list[StepWork]] = {}
    for work in hand_ins:
        for place, step in _visited(work):
            tries.setdefault(place, []).append(step)
    stuck = Counter(place for place, steps in tries.items() for step in steps if step.missed)
    rows = [
        [
            place,
            f"{count} of {len(tries[place])}",
            sum(step.wrong for step in tries[place]),
            sum(step.hints for step in tries[place]),
            sum(step.outcome == "skipped" for step in tries[place]),
        ]
        for place, count in stuck.most_common(LIST_LENGTH)
    ]
    heading = ["Where the class got stuck", "Learners", "Wrong", "Hints", "Skipped"]
    return table([heading, *rows], "<>>>>") if rows else "Nobody got stuck."


def _common_mistakes(hand_ins: Sequence[HandIn]) -> str:
    made = [Counter(mistake for _, step in _visited(work) for mistake in step.mistakes) for work in hand_ins]
    learners = Counter(mistake for own in made for mistake in own)
    rows = [[name, count, sum(own[name] for own in made)] for name, count in learners.most_common(LIST_LENGTH)]
    return table([["Commonest mistakes", "Learners", "Times"], *rows], "<>>") if rows else "No mistakes were diagnosed."


def _doubts(learners: list[tuple[str, HandIn]]) -> Iterator[str]:
    """Where rows and people may not match one to one."""
    names = Counter(work.plain_name for _, work in learners)
    for name, count in names.items():
        if count > 1:
            yield f'{count} rows are named "{clipped(name)}": different people, or one person on several accounts.'
    sharing: dict[str, list[str]] = {}
    for label, work in learners:
        sharing.setdefault(work.learner, []).append(clipped(label))
    for labels in sharing.values():
        if len(labels) > 1:
            yield f"These come from the same saved progress: {', '.join(labels)}."
