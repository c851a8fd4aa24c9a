"""The manual's examples work, and its references leave nothing out."""

import re
import shlex
from pathlib import Path

import pytest

from tui_tutor.course.datasets import DataSet, Recipe
from tui_tutor.course.format import CHOICES, LessonFile
from tui_tutor.course.kinds import KINDS
from tui_tutor.course.kinds.choice import Option
from tui_tutor.course.kinds.table import Column
from tui_tutor.course.step import Mistake, Step
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.lab.formula import BUILT_INS
from tui_tutor.lab.readings import LINES, OF_A_LINE, OF_A_RUN, OF_THE_LAB
from tui_tutor.lab.scene import Line, Rival, Scene

DOCS = Path(__file__).parents[2] / "docs"
LESSON, LAB, TUTORIAL = (
    (DOCS / f"{name}.md").read_text("utf-8") for name in ("lesson-reference", "lab-reference", "writing-lessons")
)


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def keys(*models: type) -> list[str]:
    return [key for model in models for key in model.__struct_encode_fields__]


@pytest.mark.parametrize("page", [LESSON, LAB], ids=["lesson", "lab"])
def test_a_reference_s_examples_make_a_lesson(check, page):
    assert check("".join(blocks(page, "yaml")), "--run-code") == (0, "l.yaml: ok\n", "")


def test_the_tutorial_from_nothing_to_a_gradebook(run, monkeypatch):
    Path("course").mkdir()
    Path("course/cafe.csv").write_text(*blocks(TUTORIAL, "csv"))
    lesson, parts = Path("course/cafe.yaml"), blocks(TUTORIAL, "yaml")
    lesson.write_text("".join(parts).replace("2 * best.mse", "2 * best.mes"), "utf-8")
    assert run("check", lesson).err.startswith(*blocks(TUTORIAL, "text"))
    for end in range(len(parts)):
        lesson.write_text("".join(parts[: end + 1]), "utf-8")
        assert run("check", lesson).err == ""

    monkeypatch.setenv("HOME", str(Path.cwd()))
    for command, printed in re.findall(r"\$ (.*)\n([^$]*)", "".join(blocks(TUTORIAL, "console"))):
        program, *words = shlex.split(command)
        if program == "export":
            monkeypatch.setenv(*words[0].split("="))
        else:
            ran = run(*words, *["--plain"] * (words[0] == "start"), typed="\nsolution\n")
            assert (ran.status, printed in ran.out) == (0, True), ran
    assert "cafe" in ran.out
    assert "Student 1" in ran.out


SECTIONS = [
    (LESSON, "## The file", keys(LessonFile)),
    (LESSON, "## Data", keys(DataSet, Recipe)),
    (LESSON, "## Steps", keys(Step, Mistake, Option, Column)),
    *((LESSON, f"### `{kind.__struct_config__.tag}`", {*keys(kind)} - {*keys(Step), "mistakes"}) for kind in KINDS),
    (LESSON, "### `code`", CHOICES["draw"]),
    (LAB, "## Scenes", [*keys(Scene, Line, Rival), *CHOICES["loss"], *CHOICES["optimiser"], *CHOICES["scaling"]]),
    (LAB, "## Views", CHOICES["views"]),
    (LAB, "## Extras", CHOICES["show"]),
    (LAB, "## Commands", [name for name in CHOICES["controls"] if not re.fullmatch("w[2-8]", name)]),
    (LAB, "### Actions", ACTIONS),
    (LAB, "## Expressions", BUILT_INS),
    (LAB, "### Of a line", [*OF_A_LINE, *filter(None, LINES)]),
    (LAB, "### Of a descent", OF_A_RUN),
    (LAB, "### Of the lab", OF_THE_LAB),
]


@pytest.mark.parametrize(("page", "heading", "names"), SECTIONS, ids=[heading for _, heading, _ in SECTIONS])
def test_the_reference_has_every_name(page, heading, names):
    section = re.split(rf"\n#{{1,{heading.count('#')}}} ", page.split(f"\n{heading}\n")[1])[0]
    assert [name for name in names if f"`{name}`" not in section] == []
