"""A stranger's lesson is safe to open and to check."""

import os
import re
from pathlib import Path

import pytest

from tui_tutor.authoring import checker

START = "start", "l.yaml", "--plain"
LOOK = "kind: explain, say: a, scene: {data: d}"
MADE = "{make: {rows: %s, x: [0, 1], y: x}}"
WORK = "The limit equals 500,000 steps of descent"


@pytest.fixture
def refusal(check):
    """What `check` says of a lesson that it fails."""

    def refused(text):
        ran = check(text)
        assert ran.status == 1
        return ran.err

    return refused


def test_code_runs_only_when_asked(check, run, every_kind, tmp_path):
    mark = tmp_path / "ran"
    pieces = "".join(f"        {piece!r}\n" for piece in re.findall(".{1,30}", str(mark)))  # code lines must be short
    text = every_kind.replace("      def predict", f"      open(\n{pieces}        , 'w')\n      def predict")
    text += "  - {id: after, kind: explain, keep: true, say: a}\n"
    assert check(text).out == "l.yaml: ok (1 code step not run; add --run-code if you trust it)\n"
    assert "Write the prediction." in run(*START, typed="skip\n" * 9).out
    assert not mark.exists()
    assert check(text, "--run-code").out == "l.yaml: ok\n"
    assert mark.exists()


@pytest.mark.parametrize(
    "value",
    [
        "\"__import__('os').mkdir('made')\"",
        "\"open('made', 'w')\"",
        "!!python/object/apply:os.mkdir [made]",
        "x.__class__",
        '"(lambda: 1)()"',
        '"[1 for k in x]"',
    ],
)
def test_python_in_a_value_is_refused(refusal, lesson_of, value):
    assert refusal(lesson_of(f"kind: number, say: a, scene: {{data: d}}, answer: {value}")).startswith("l.yaml:6:")
    assert not Path("made").exists()


@pytest.mark.parametrize("name", ["../private.csv", "{outside}/private.csv", "link.csv", "door/private.csv"])
def test_data_stays_inside_the_folder(refusal, lesson_of, tmp_path, name):
    (tmp_path / "private.csv").write_text("x,y\n1,2\n3,4\n")
    Path("link.csv").symlink_to(tmp_path / "private.csv")
    Path("door").symlink_to(tmp_path)
    assert "outside the lesson's folder" in refusal(
        lesson_of(LOOK, data=f"{{file: '{name.format(outside=tmp_path)}'}}")
    )


@pytest.mark.parametrize("name", ["pipe", "loop", ".", "", "x" * 5000, r"a\0b"], ids=lambda name: name[:5])
def test_data_that_is_no_file(refusal, lesson_of, name):
    os.mkfifo("pipe")
    Path("loop").symlink_to("loop")
    assert "is missing" in refusal(lesson_of(LOOK, data=f'{{file: "{name}"}}'))


def test_escapes_and_markup_are_only_text(check, run, starter, monkeypatch):
    odd = r"\e]0;t\a\x9b2J\u202e\x01[bold red]"
    text = starter.replace("Plants and water", f'"{odd}"').replace("x: water (cups a week)", f'x: "{odd}"')
    text = text.replace("say: Each dot is", f'say: "{odd}"\n    idea: Each dot is')
    assert check(text).status == 0
    monkeypatch.setenv("TUTOR_LESSONS", ".")
    for shown in (run(*START).out, run("list").out, check(f'{text}"{odd}": 1\n').err):
        assert "?]0;t??2J??[bold red]" in shown
        assert not set(shown) & set("\x1b\a\x9b\u202e\x01")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{k + 1}: &a{k + 1} [{f'*a{k}, ' * 9}]\n" for k in range(12))
HUGE_FILES = {
    "at most 50,000 parts": BOMB,
    "50,000 parts, counting": "a: " + "w{w}" * 60_000,
    "at most 20 levels": "a: " + "[" * 100_000,
    "at most 1,000,000 bytes": "#" * 1_000_001,
    "limit of 100 faults": "".join(f"key{k}: 1\n" for k in range(5000)),
}


@pytest.mark.parametrize("limit", HUGE_FILES)
def test_a_huge_file_is_refused(refusal, limit):
    assert limit in refusal(HUGE_FILES[limit])


DOUBLING = ", ".join(f"g{k + 1}: g{k} + g{k} + g{k}" for k in range(25))
TASK = "kind: task, say: a, goal: mse < 0"
HUGE_STEPS = [
    ("limit of 1e308", ["kind: number, say: a, scene: {data: d}, answer: 9**9**9"]),
    ("at most 500 characters", [f"kind: number, say: a, scene: {{data: d}}, answer: {'(' * 300}1{')' * 300}"]),
    ("from 1 to 100,000", ["kind: explain, say: a, scene: {data: d, do: step 1000000000}"]),
    ("from 1 to 1,000", [f"{TASK}, scene: {{data: d}}, solution: w up 1000000"]),
    ("at most 5,000 steps", ["kind: number, say: a, scene: {data: d}, answer: w_after(1e9)"]),
    ("At most 20 steps in a row", [LOOK, *["kind: explain, say: a, keep: true"] * 150]),
    (WORK, [f"kind: explain, say: a, scene: {{data: d, do: [{'run 100000, ' * 20}]}}"]),
    (WORK, [f"{TASK}, scene: {{data: d, patience: 100000}}, solution: [{'run, ' * 50}]"]),
    (WORK, [f"kind: explain, say: 'a{'{w_after(5000)}' * 200}', scene: {{data: d}}"]),
    (WORK, [f"kind: explain, given: {{f: w_after}}, say: 'a{'{f(5000)}' * 200}', scene: {{data: d}}"]),
    (WORK, [f"kind: explain, given: {{g0: w, {DOUBLING}}}, say: 'a{{g25}}', scene: {{data: d}}"]),
    (WORK, [f"{TASK}, given: {{k: 1..9}}, scene: {{curve: sin(w), do: step 90000}}"]),
    (WORK, [LOOK, *["kind: explain, say: a, keep: true, scene: {do: step 100000}"] * 6]),
    (WORK, ["kind: explain, say: a, scene: {data: d, do: step 100000}"] * 40),
]


@pytest.mark.parametrize(("limit", "steps"), HUGE_STEPS, ids=range(len(HUGE_STEPS)))
def test_huge_work_is_refused(refusal, lesson_of, limit, steps):
    assert limit in refusal(lesson_of(*steps))


def test_opening_refuses_huge_work_too(run, lesson_of):
    Path("l.yaml").write_text(lesson_of(*HUGE_STEPS[6][1]))
    opened = run(*START)
    assert opened.status == 1
    assert WORK in opened.err


def test_huge_data_is_refused(refusal, lesson_of):
    assert "at most 100,000" in refusal(lesson_of(LOOK, data=MADE % "1e9"))
    many = MADE % 100_000 + "".join(f", d{k}: {MADE % 100_000}" for k in range(20))
    assert "at most 200,000 points" in refusal(lesson_of(LOOK, data=many))
    os.truncate("plants.csv", 6_000_000)
    assert "at most 200,000 points" in refusal(lesson_of(LOOK))


def test_work_grows_with_the_data(check, lesson_of):
    step = "kind: explain, say: a, scene: {data: d, do: run 50000}"
    assert check(lesson_of(step, data=MADE % 10)).status == 0
    assert WORK in check(lesson_of(step, data=MADE % 100_000)).err


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_checking_stops_at_its_time_limit(check, lesson_of, monkeypatch):
    monkeypatch.setattr(checker, "MAX_SECONDS", 0.05)
    endless = "kind: explain, say: a, scene: {curve: sin(w) - w * 2, rate: 1e-9, do: step 90000}"
    assert "at the limit of 0.05 seconds" in check(lesson_of(endless)).err
