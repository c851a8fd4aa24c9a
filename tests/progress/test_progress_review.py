"""The review schedule, and the summary and notes that a learner reads."""

import pytest

from tui_tutor.progress import Outline, Progress, Result, due_ideas, mastery
from tui_tutor.progress.recap import notes, summary

DAY = 24 * 3600
COURSE = [Outline("lesson1", "Lines", ("a", "b", "c", "d")), Outline("lesson2", "Loss", ("a",))]


def answer(day=0, idea="slope", step="a", outcome="alone", **rest):
    return Result(lesson="lesson1", step=step, outcome=outcome, idea=idea, at=day * DAY, **rest)


def standing(answers, today):
    """The level, and the days until the next review."""
    [idea] = mastery(answers, today * DAY)
    return idea.level, round(idea.due / DAY - today)


def progress_with(*results):
    progress = Progress(None)
    for result in results:
        progress.record(result)
    return progress


def test_each_clean_sitting_lengthens_the_wait():
    answers, today, seen = [], 0, []
    for _ in range(6):
        answers.append(answer(today))
        seen.append(standing(answers, today))
        today += seen[-1][1]
    assert seen == [("learning", 1), ("learning", 3), ("solid", 7), ("solid", 21), ("solid", 60), ("solid", 60)]


@pytest.mark.parametrize("miss", [{"wrong": 1}, {"hints": 1}, {"outcome": "helped"}, {"outcome": "skipped"}])
def test_any_miss_makes_an_idea_due_at_once(miss):
    assert standing([answer(0), answer(1), answer(4), answer(11, **miss)], 11) == ("shaky", 0)


def test_answers_in_one_sitting_count_once():
    assert standing([answer(0), answer(0.01), answer(0.02, review=True)], 0.02) == ("learning", 1)


def test_within_a_sitting_only_a_review_clears_a_miss():
    assert standing([answer(0, wrong=1), answer(0.01)], 0.01) == ("shaky", 0)
    assert standing([answer(0, wrong=1), answer(0.01, review=True)], 0.01) == ("learning", 1)


def test_a_clock_that_ran_ahead_does_not_hide_a_miss():
    assert standing([answer(400, wrong=1)], 0) == ("shaky", 0)


def test_missed_ideas_come_first_then_the_longest_overdue():
    answers = [answer(0, "recent"), answer(1, "old"), answer(2, "recent"), answer(9, "missed", wrong=1)]
    answers += [answer(9, "fresh"), answer(9, "", wrong=1)]
    assert [idea.idea for idea in due_ideas(answers, 9.5 * DAY)] == ["missed", "old", "recent"]


def test_review_goes_back_to_the_step_that_was_missed():
    [idea] = mastery([answer(step="a"), answer(step="b", wrong=1), answer(step="c")], DAY)
    assert (idea.lesson, idea.step) == ("lesson1", "b")


def test_the_summary_counts_outcomes_apart_and_says_what_is_due():
    progress = progress_with(answer(), answer(0, "mse", "b", "helped"), answer(0, "", "removed", "skipped"))
    lines = [" ".join(line.split()) for line in summary(progress, COURSE, DAY / 2).splitlines()]
    assert {"lesson1 Lines 1 1 0 2", "lesson2 Loss 0 0 0 1"} <= set(lines)
    assert {"slope learning in 12 hours", "mse shaky due now"} <= set(lines)
    assert lines[-1] == "1 idea due. Practise with: tutor review"


def test_a_newcomer_is_told_how_to_begin():
    assert summary(Progress(None), COURSE, 0).endswith("tutor start")


def test_notes_hold_the_latest_result_of_each_step_in_course_order():
    progress = progress_with(
        answer(step="b", note="Your MSE was 9."),
        answer(step="b", note="Your MSE was 4."),
        answer(step="b", note="From a review.", review=True),
        answer(step="a", note="1. w*x <b>\x1b"),
    )
    assert notes(progress, COURSE) == "# My notes\n\n## Lines\n\n- 1\\. w\\*x \\<b\\>?\n- Your MSE was 4.\n"
