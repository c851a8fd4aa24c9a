import json
import re
import time
from pathlib import Path

import pytest

from tests.player import Player, write_lesson
from tui_tutor.course.review import open_review
from tui_tutor.progress import Progress

STEPS = """
- {id: look, kind: explain, scene: {data: d, w: 1, b: 50, controls: [w, b, add, descent], rate: 0.01}, say: Look.}
- {id: tilt, kind: task, say: Tilt., goal: w >= 3, solution: [w = 4], note: "I reached {w}.", idea: slope}
- {id: kept, kind: explain, keep: true, say: "Still at {w}."}
- {id: sum, kind: number, given: {p: 1..9000}, say: "Add 1 to {p}.", answer: p + 1, idea: adding}
"""


@pytest.fixture
def path(tmp_path):
    return write_lesson(tmp_path, STEPS)


def test_a_finished_step_is_on_disk_before_the_next_is_shown(path, private_home):
    Player.of(path, private_home).press("enter").command("3")
    assert Progress(private_home).outcomes("trial") == {"look": "alone", "tilt": "alone"}


def test_resume_restores_the_step_the_line_and_the_points(path, private_home):
    before = Player.of(path, private_home).press("enter", "up", "up").command("add 2 90")
    screen = before.screen.splitlines()
    before.press("q")
    after = Player.of(path, private_home)
    assert (after.session.at, after.reading("n"), after.reading("b")) == (1, 5, before.reading("b"))
    assert after.screen.splitlines()[:10] == screen[:10]


def test_resume_restores_a_descent_part_way(path, private_home):
    before = Player.of(path, private_home).press("s", "s", "s", "q")
    after = Player.of(path, private_home)
    assert (after.reading("steps"), after.reading("w")) == (3, before.reading("w"))


def test_an_edited_scene_drops_its_stale_draft_but_not_the_progress(path, private_home):
    Player.of(path, private_home).press("enter", "up", "q")
    path.write_text(path.read_text().replace("b: 50", "b: 20"))
    after = Player.of(path, private_home)
    assert (after.session.at, after.reading("b"), after.session.outcomes[0]) == (1, 20, "alone")


def test_a_kept_step_has_the_learners_line_or_else_the_solutions(path, private_home):
    assert "Still at 4." in Player.of(path, step=2).words
    assert "Still at 4." in Player.of(path).press("n", "n").words
    assert "Still at 9." in Player.of(path, private_home).press("enter").command("9").press("enter").press("q").words
    assert "Still at 9." in Player.of(path, private_home).words


def test_alone_helped_and_skipped_are_recorded_apart(path, private_home):
    player = Player.of(path, private_home).press("enter", "h").command("3").press("enter", "enter", "n")
    assert player.session.outcomes == ["alone", "helped", "alone", "skipped"]
    assert "You have 1 step left to try" in player.words


def test_going_back_to_a_solved_step_does_not_count_it_again(path, private_home):
    player = Player.of(path, private_home).press("enter").command("3").press("enter", "b", "enter")
    assert player.session.at == 2
    assert [result.step for result in player.session.progress.results] == ["look", "tilt"]


def test_a_learner_keeps_their_numbers_until_they_restart(path, private_home, command):
    def asked(*flags):
        return re.search("Add 1 to .*", command("start", path, "--step", "sum", *flags).out)[0]

    assert asked() == asked() != asked("--restart")


def test_review_asks_a_missed_idea_again_with_fresh_numbers_then_waits(path, private_home, monkeypatch):
    monkeypatch.setenv("TUTOR_LESSONS", str(path.parent))
    first = Player.of(path, private_home, step=3).answer("-5")
    first.answer(str(first.reading("p") + 1))
    reviews = [Player(open_review(Progress(private_home))) for _ in range(3)]
    assert len({first.reading("p"), *(review.reading("p") for review in reviews)}) > 2
    assert "That is the end of Review" in reviews[0].answer(str(reviews[0].reading("p") + 1)).press("enter").words
    assert open_review(Progress(private_home)) is None
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert open_review(Progress(private_home)).visit.step.id == "sum"


def test_progress_reaches_the_list_the_notes_and_a_gradebook(path, private_home, monkeypatch, command, tmp_path):
    monkeypatch.setenv("TUTOR_LESSONS", str(path.parent))
    Player.of(path, private_home).press("enter").command("3.5")
    listed = json.loads(command("list", "--json").out)
    assert listed[-1] == {"id": "trial", "title": "Trial", "minutes": 10, "steps": 4, "done": 2}
    assert "I reached 3.5." in command("progress", "--notes").out
    assert "slope" in command("progress").out
    for _ in range(2):
        assert command("progress", "--export", tmp_path / "in.json", "--name", "=learner1").status == 0
    report = command("report", tmp_path / "in.json", path, "--csv")
    assert re.search("'=learner1,#\\w+,50,", report.out), "lessons that nobody began do not count"
    assert ",0,0,0,0," in command("report", tmp_path / "in.json", "--csv", "--lesson", "lesson2").out
    assert (report.status, "trial.yaml" in report.err) == (1, True)


def test_a_hand_in_never_replaces_another_file(path, command):
    ran = command("progress", "--export", path)
    assert (ran.status, "already exists" in ran.err, "steps:" in path.read_text()) == (1, True, True)


def test_a_home_that_cannot_be_written_warns_once_and_the_lesson_goes_on(path):
    player = Player.of(path, path / "not-a-folder")
    screens = [player.words, player.press("enter").words, player.command("3").words, player.press("enter").words]
    assert sum("saved" in screen or "save" in screen for screen in screens) == 1
    assert player.session.at == 2


def test_quitting_and_coming_back_does_not_wipe_the_help_that_was_taken(path, private_home):
    Player.of(path, private_home, step=1).press("h", "q")
    assert Player.of(path, private_home).command("3").session.outcomes[1] == "helped"


def test_a_draft_saved_in_format_1_still_opens(path, private_home):
    draft = Path(__file__).with_name("draft-format-1.json").read_text()
    progress = Progress(private_home)
    progress.set_draft("trial", "look", json.loads(draft))
    progress.save()
    player = Player.of(path, private_home)
    assert [player.reading(name) for name in ("w", "b", "n")] == [1.2, 50, 5]


def test_attempts_are_counted_once_however_often_a_step_is_left(path, private_home):
    player = Player.of(path, private_home, step=3).answer("-1").answer("-2").press("b", "n", "n")
    player = Player.of(path, private_home, step=3)
    player.answer(str(player.reading("p") + 1))
    assert sum(result.wrong for result in Progress(private_home).results) == 2


def test_solving_again_what_was_shown_does_not_count_as_alone(path, private_home):
    Player.of(path, private_home, step=3).press("!", "q")
    player = Player.of(path, private_home, step=3)
    assert player.answer(str(player.reading("p") + 1)).session.outcomes[3] == "helped"


def test_going_back_shows_the_result_as_it_was(tmp_path, private_home):
    steps = """
    - {id: a, kind: task, scene: {data: d, controls: [fit]}, say: Fit., goal: moves > 0, then: "Yours: {own.mse}."}
    - {id: z, kind: explain, say: Done.}
    """
    player = Player.of(write_lesson(tmp_path, steps), private_home).press("a")
    plot = player.screen.splitlines()[1:15]
    assert player.press("enter", "b").screen.splitlines()[1:15] == plot
    assert "Yours: 62.5." in player.words


def test_a_review_question_counts_once(path, private_home, monkeypatch):
    monkeypatch.setenv("TUTOR_LESSONS", str(path.parent))
    Player.of(path, private_home, step=1).press("n", "n", "n")
    review = Player(open_review(Progress(private_home))).press("!", "enter", "b").command("3")
    assert [result.outcome for result in review.session.progress.results if result.review] == ["helped"]


def test_a_step_that_was_put_off_and_then_solved_is_not_shaky(path, private_home, command):
    Player.of(path, private_home, step=1).press("n")
    assert "shaky" in command("progress").out
    Player.of(path, private_home, step=1).command("3")
    assert "shaky" not in command("progress").out


def test_review_uses_its_own_wording(path, private_home, monkeypatch):
    monkeypatch.setenv("TUTOR_LESSONS", str(path.parent))
    path.write_text(path.read_text().replace("say: Tilt.", "say: Tilt., review: Once more."))
    assert "Once more." not in Player.of(path, private_home, step=1).words
    Player.of(path, private_home, step=1).press("n")
    assert "Once more." in Player(open_review(Progress(private_home))).words
