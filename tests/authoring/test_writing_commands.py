"""`tutor new`, `tutor schema`, and a course of one's own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from tui_tutor.course.catalogue import BUNDLED, lesson_files
from tui_tutor.course.lesson import load_lesson


@pytest.mark.parametrize(
    ("asked", "written", "name"),
    [
        ("tides.yml", "tides.yml", "tides"),
        ("new/week 1: marées", "new/week 1: marées.yaml", "week-1-marées"),
        ("lesson1.yaml", "lesson1.yaml", "my-lesson1"),
        ("null", "null.yaml", "my-null"),
    ],
)
def test_new_writes_a_lesson_that_passes(run, asked, written, name):
    assert run("new", asked).status == 0
    assert run("check", written) == (0, f"{written}: ok\n", "")
    assert load_lesson(Path(written)).file.id == name


@pytest.mark.parametrize(
    ("path", "cause"), [("mine", "already exists"), (".", "is a folder"), ("x" * 300, "cannot be written")]
)
def test_new_refuses(run, path, cause):
    Path("mine.yaml").write_text("my work")
    ran = run("new", path)
    assert (ran.status, cause in ran.err) == (1, True)
    assert Path("mine.yaml").read_text() == "my work"


def test_a_format_1_lesson_still_passes(run):
    path = Path(__file__).parent / "fixtures" / "format-1.yaml"
    assert run("check", path, "--run-code") == (0, f"{path}: ok\n", "")
    kinds = {type(step).__name__.lower() for step in load_lesson(path).file.steps}
    assert kinds == {"explain", "task", "number", "choice", "table", "predict", "code"}


@pytest.fixture
def validator(run):
    schema = json.loads(run("schema").out)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_the_schema_accepts_working_lessons(validator, starter, every_kind):
    lone = every_kind.replace("ask: [1, 3]", "ask: 1").replace("[residuals]", "residuals")
    for text in (starter, every_kind, lone, *(path.read_text("utf-8") for path in lesson_files(BUNDLED))):
        validator.validate(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@pytest.mark.parametrize(
    ("old", "new"),
    [("hints:", "hint:"), ("[fit]", "[fti]"), ("kind: task", "kind: job"), ("goal:", "note:"), ("5\n", "five\n")],
)
def test_the_schema_rejects_faults(validator, starter, old, new):
    assert not validator.is_valid(yaml.safe_load(starter.replace(old, new)))


def test_folders_of_lessons_join_the_course(run, monkeypatch):
    for path in ("a/week10", "a/week2", "b/extra", "b/week2"):
        run("new", path)
    Path("b/broken.yaml").write_text("steps: [")
    monkeypatch.setenv("HOME", str(Path.cwd()))
    monkeypatch.setenv("TUTOR_LESSONS", os.pathsep.join(["a", "", "~/b", "./b/../a", "gone"]))
    ran = run("list", "--json")
    listed = json.loads(ran.out)
    assert [entry["id"] for entry in listed[-3:]] == ["week2", "week10", "extra"]
    assert listed[-1] == {"id": "extra", "title": "Plants and water", "minutes": 5, "steps": 4, "done": 0}
    broken, taken, gone = ran.err.splitlines()
    assert "broken.yaml:" in broken
    assert "'week2' is taken" in taken
    assert "Check TUTOR_LESSONS" in gone
    assert "invented plants" in run("start", "WEEK2", "--plain").out


@pytest.mark.parametrize(
    ("name", "advice"),
    [("leson2", "Did you mean lesson2"), ("tides", "Did you mean tides.yaml?"), ("é" * 300, "See: tutor list")],
    ids=["misspelt", "a file here", "long"],
)
def test_an_unknown_lesson_gets_a_near_match(run, name, advice):
    run("new", "tides")
    ran = run("start", name, "--plain")
    assert (ran.status, advice in ran.err) == (1, True)


def test_listing_lessons_needs_no_maths(run):
    code = "import sys, tui_tutor.course.catalogue as c; print(len(c.read_catalogue()[0]) > 0, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True False\n"


@pytest.mark.parametrize(
    "sittings",
    [
        [(["--step", "use"], "")],
        [([], "skip\nskip\n")],
        [(["--step", "4"], "back\n")],
        [([], "skip\nskip\n"), ([], "")],
    ],
    ids=["--step", "skip", "back", "resume"],
)
def test_a_step_that_keeps_the_last_opens_from_its_solution(run, every_kind, sittings):
    Path("l.yaml").write_text(every_kind, "utf-8")
    for flags, typed in sittings:
        shown = run("start", "l.yaml", "--plain", *flags, typed=typed).out
    assert re.findall(r"w = (\S+);", shown)[-1] == "2.5"
    assert "What is ŷ at" in shown
