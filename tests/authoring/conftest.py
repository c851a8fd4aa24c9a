import shutil
from pathlib import Path

import pytest

import tui_tutor


@pytest.fixture
def run(command, tmp_path, monkeypatch):
    """Runs `tutor` in a folder of its own. A fault of its own is raised, so it fails the test."""
    folder = tmp_path / "course"
    folder.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures" / "plants.csv", folder)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("TUTOR_DEBUG", "1")
    return command


@pytest.fixture
def check(run):
    def check_text(lesson: str | bytes, *flags: str):
        Path("l.yaml").write_bytes(lesson.encode() if isinstance(lesson, str) else lesson)
        return run("check", "l.yaml", *flags)

    return check_text


@pytest.fixture
def starter() -> str:
    return (Path(tui_tutor.__file__).parent / "authoring" / "starter.yaml").read_text("utf-8")


@pytest.fixture
def every_kind() -> str:
    return (Path(__file__).parent / "fixtures" / "format-1.yaml").read_text("utf-8")


@pytest.fixture
def lesson_of():
    """A lesson with these steps, the first on line 6."""

    def lesson(*steps: str, data: str = "{file: plants.csv, x: water, y: height}") -> str:
        head = f"format: 1\nid: l\ntitle: L\ndata: {{d: {data}}}\nsteps:\n"
        return head + "".join(f"  - {{id: s{index}, {step}}}\n" for index, step in enumerate(steps))

    return lesson
