"""What one login saves, the next one finds."""

import math
import shutil
import time
from pathlib import Path

import pytest

from tui_tutor.progress import Progress, Result

FIXTURES = Path(__file__).parent / "fixtures"


def done(step, outcome="alone", lesson="lesson1", **rest):
    return Result(lesson=lesson, step=step, outcome=outcome, **rest)


def test_a_finished_step_is_saved_at_once(tmp_path):
    result = done("slope", "helped", idea="slope", wrong=2, hints=1, mistakes=("wrong sign",), note="α = 0.1")
    Progress(tmp_path).record(result)
    assert Progress(tmp_path).results == [result]


def test_place_draft_and_settings_come_back(tmp_path):
    draft = {"line": [math.inf, -2.5], "points": [[1, 2]], "code": "# é \udcff\n"}
    progress = Progress(tmp_path)
    progress.set_place("lesson1", "fit")
    progress.set_place("lesson2", "mse")
    progress.set_place("lesson1", "fit")
    progress.set_draft("lesson1", "fit", draft)
    progress.set_setting("glyphs", "ascii")
    progress.save()
    later = Progress(tmp_path)
    assert (later.last_lesson, later.place("lesson1"), later.place("lesson2")) == ("lesson1", "fit", "mse")
    assert (later.draft("lesson1", "fit"), later.draft("lesson1", "mse")) == (draft, {})
    assert later.setting("glyphs") == "ascii"


def test_the_best_outcome_counts_and_a_review_does_not():
    progress = Progress(None)
    for result in (done("a", "skipped"), done("a", "helped"), done("a", "skipped"), done("b", review=True)):
        progress.record(result)
    assert progress.outcomes("lesson1") == {"a": "helped"}


def test_restart_clears_one_lesson_and_keeps_its_history(tmp_path):
    progress = Progress(tmp_path)
    progress.record(done("a"))
    progress.record(done("a", lesson="lesson2"))
    progress.set_place("lesson1", "b")
    progress.set_draft("lesson1", "b", {"code": "old"})
    progress.restart("lesson1")
    progress.record(done("c", "helped"))
    for view in (progress, Progress(tmp_path)):
        assert (view.outcomes("lesson1"), view.outcomes("lesson2")) == ({"c": "helped"}, {"a": "alone"})
        assert (view.place("lesson1"), view.draft("lesson1", "b")) == (None, {})
        assert (len(view.results), view.restarts("lesson1")) == (3, 1)


def test_two_logins_in_one_lesson_both_keep_their_work(tmp_path):
    logins = {"a": Progress(tmp_path), "b": Progress(tmp_path)}
    for step, login in logins.items():
        login.set_draft("lesson1", step, {"code": step})
        login.record(done(step))
    later = Progress(tmp_path)
    assert later.outcomes("lesson1") == {"a": "alone", "b": "alone"}
    assert [later.draft("lesson1", step) for step in logins] == [{"code": "a"}, {"code": "b"}]


def test_a_slow_clock_does_not_put_new_work_behind_old(tmp_path, monkeypatch):
    first, second = Progress(tmp_path), Progress(tmp_path)
    first.set_place("lesson1", "old")
    first.save()
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    second.set_place("lesson1", "new")
    second.save()
    assert Progress(tmp_path).place("lesson1") == "new"


def test_only_looking_writes_nothing(tmp_path):
    Progress(tmp_path).save()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("value", ["work", "~/work"])
def test_tutor_home_picks_the_folder(tmp_path, monkeypatch, value):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUTOR_HOME", value)
    Progress.open().record(done("a"))
    assert Progress(tmp_path / "work").outcomes("lesson1") == {"a": "alone"}


def test_a_saved_folder_of_format_1_opens(tmp_path):
    """The fixture stands for learners' real folders: never regenerate it."""
    home = shutil.copytree(FIXTURES / "home-format-1", tmp_path / "home")
    progress = Progress(home)
    assert progress.take_warning() is None
    assert progress.results[0] == done(
        "slope",
        "helped",
        idea="slope",
        wrong=2,
        hints=1,
        mistakes=("wrong sign", "wrong sign"),
        note="Your slope was −0.5.",
        at=1_790_000_000,
    )
    assert [result.review for result in progress.results] == [False, False, False, True]
    assert progress.outcomes("lesson1") == {"slope": "helped", "intercept": "skipped"}
    assert (progress.outcomes("lesson2"), progress.restarts("lesson2")) == ({}, 1)
    assert (progress.last_lesson, progress.place("lesson1"), progress.setting("glyphs")) == ("lesson1", "fit", "ascii")
    assert progress.draft("lesson1", "fit") == {"line": [1.5, math.inf], "code": "def f(x):\n    return x\n"}
    progress.record(done("fit"))
    assert Progress(home).results == progress.results
