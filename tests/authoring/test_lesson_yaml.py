"""YAML as people write it."""

import random
import re
from pathlib import Path

import pytest

from tui_tutor.course.lesson import load_lesson

SKETCH = """
format: 1
id: lesson2
title: Measuring the miss
data:
  flats: {file: data/flats.csv, x: size, y: price}
steps:
  - id: fit-by-hand            # progress is saved under this id
    kind: task
    scene: {data: flats, views: [fit, history], show: [squares]}   # later steps inherit it
    say: Get the MSE within 5% of the best possible.
    goal: mse <= 1.05 * best.mse
    hints: [Get the tilt right first., Then slide the line through the middle of the cloud.]
    then: You reached {mse}. No line can beat {best.mse}.
  - id: one-residual
    kind: number
    given: {actual: 300..400, guess: 300..400}                     # drawn per learner
    say: A flat sold for {actual} and the line says {guess}. What is the residual?
    answer: actual - guess
    mistakes:
      - {if: guess - actual, say: Right size but wrong sign. A residual is actual minus predicted.}
"""

SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no-break spaces": lambda text: text.replace("\n  ", "\n\xa0 ").replace("id: ", "id:\xa0").encode(),
    "markers": lambda text: f"---{text}---\n".encode(),
}


@pytest.fixture
def load(check):
    def checked(text):
        assert check(text).err == ""
        return load_lesson(Path("l.yaml"))

    return checked


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_how_the_file_was_saved_changes_nothing(load, check, save):
    Path("data").mkdir()
    Path("data/flats.csv").write_text("Size,Price\n30,120\n45,170\n60,190\n80,280\n")
    text = SKETCH.replace("A flat", "A café’s flat")
    assert load(save(text)).file == load(text).file
    assert ":18:34: 'actal'" in check(save(text.replace("{actual} and", "{actal} and"))).err


def test_a_scalar_is_what_its_key_needs(load, lesson_of):
    options = "[{say: No, right: Yes}, {say: 1.50, why: on}, {say: 010, why: '12:30'}, {say: None, why: 2024-01-01}]"
    step = f"kind: choice, say: a, shuffle: No, then: ~, scene: {{data: d, rate: 1e-3}}, options: {options}"
    lesson = load(lesson_of(step, data="{points: [[1e-3, −2], [.5, 1_000]]}"))
    visit = lesson.visit(0, "")
    assert visit.ask.options == ["No", "1.50", "010", "None"]
    assert visit.lab.settings.rate == 0.001
    assert (visit.lab.data.x.tolist(), visit.lab.data.y.tolist()) == ([[0.001], [0.5]], [-2, 1000])
    visit.answer("1")
    assert (visit.solved, visit.reply.text) == (True, "No")


def test_anchors_and_merges(load, lesson_of):
    lesson = load(
        lesson_of(
            "kind: explain, say: a, scene: &one {data: d, w: 1, b: 2}",
            "kind: explain, say: b, scene: &two {w: 5, pick: 3}",
            "kind: explain, say: c, scene: {<<: [*one, *two], b: 7}",
        )
    )
    scene = lesson.file.steps[2].scene
    assert (scene.w, scene.b, scene.pick) == (["1"], "7", "3")


@pytest.mark.parametrize(
    ("line", "hints"),
    [
        ("hints: [Tilt it, Slide it]", ["Tilt it", "Slide it"]),
        ("hints: [tilt it, slide it]", ["tilt it", "slide it"]),
        ('hints: ["Tilt, then slide.", "See #2"]', ["Tilt, then slide.", "See #2"]),
        ("hints: Tilt, then slide. # a comment", ["Tilt, then slide."]),
        ("hints: Tilt it  #comment", ["Tilt it"]),
        ("hints: Use C# here", ["Use C# here"]),
    ],
)
def test_commas_and_comments_that_cut_nothing(load, starter, line, hints):
    assert load(re.sub("hints: .*", line, starter)).file.steps[1].hints == hints


def test_a_windows_path_to_data(load, lesson_of):
    Path("data").mkdir()
    Path("plants.csv").rename("data/plants.csv")
    text = lesson_of("kind: explain, say: a, scene: {data: d}", data=r"{file: data\plants.csv, x: 1, y: 2}")
    assert len(load(text).sets["d"]) == 6


ODD = [
    *("", "''", "[]", "{}", "[[]]", "[a, b]", "{a: b}", "0", "-1", "1e308", "1e-320", ".nan", "true", "1/0", "x", "w"),
    *("'\"a\"'", "predict", "data", "sqrt(-1)", "x[99]", "'{'", "'{x}'", "'{abs}'", "*a", "1..1", "run", "[0, 0]"),
]
FIELDS = [
    *("keep", "within", "solution", "given", "curve", "pick", "rate", "degree", "test", "x_range", "w_range", "do"),
    *("sets", "other", "follow", "zoom", "guide", "outlier", "readout", "intercept", "patience", "grid", "ratio"),
]


def mutated(text: str, chance: random.Random) -> str:
    lines = text.split("\n")
    row = chance.randrange(len(lines))
    value = chance.choice([*re.finditer(r"(?<=: )[^\n,{}\[\]]+|\[[^\[\]]*\]|(?<=\{)\w+(?=\})", text)])
    at = chance.randrange(len(text))
    return chance.choice(
        [
            "\n".join(lines[:row] + lines[row + 1 :]),
            "\n".join([*lines[:row], chance.choice(lines), *lines[row:]]),
            text[:at] + chance.choice(["", *":-#{}[],&*!|>'\"\t\n é"]) + text[at + 1 :],
            text[:at],
            *[text[: value.start()] + chance.choice(ODD) + text[value.end() :]] * 4,
            *[text.replace("scene: {", f"scene: {{{chance.choice(FIELDS)}: {chance.choice(ODD)}, ", 1)] * 2,
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_lesson_passes_or_gets_placed_faults(check, starter, seed):
    chance, statuses = random.Random(seed), set()
    for _ in range(50):
        text = mutated(starter, chance)
        ran = check(text)
        statuses.add(ran.status)
        assert re.fullmatch(r"l\.yaml: ok\n|(l\.yaml:\d+:\d+: .+\n)+Found \d+ faults?\.", ran.out + ran.err), text
    assert statuses == {0, 1}
