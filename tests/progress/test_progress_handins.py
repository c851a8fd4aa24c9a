"""From a learner's progress, through the hand-in file, to the class report and the gradebook."""

import csv
import io
from pathlib import Path

import pytest

from tui_tutor.progress import Outline, Progress, Result
from tui_tutor.progress.classroom import class_report, gradebook
from tui_tutor.progress.handins import StepWork, hand_in, read_hand_ins

COURSE = [Outline("lesson1", "Lines", ("a", "b", "c")), Outline("lesson2", "Loss", ("a",))]


def done(step, outcome="alone", **rest):
    return Result(lesson="lesson1", step=step, outcome=outcome, **rest)


@pytest.fixture
def export(tmp_path):
    def write(name, *results, progress=None, course=COURSE):
        progress = progress or Progress(None)
        for result in results:
            progress.record(result)
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_bytes(hand_in(progress, course, name))
        return path

    return write


def read(*paths):
    hand_ins, problems = read_hand_ins(paths)
    assert problems == []
    return hand_ins


def grades(*paths):
    return list(csv.DictReader(io.StringIO(gradebook(read(*paths)))))


def report_lines(*paths):
    return [" ".join(line.split()) for line in class_report(read(*paths)).splitlines()]


def test_a_hand_in_sums_visits_across_restarts_and_leaves_out_reviews_and_notes(export):
    progress = Progress(None)
    progress.record(done("a", "helped", wrong=2, hints=1, mistakes=("sign",), note="private"))
    progress.restart("lesson1")
    path = export("learner1", done("a", "skipped", wrong=1), done("b", review=True), progress=progress)
    assert read(path)[0].lessons[0].steps[:2] == (StepWork("a", "helped", 3, 1, ("sign",), True), StepWork("b"))
    assert "private" not in path.read_text()


def test_only_the_latest_hand_in_of_a_learner_counts(export, tmp_path):
    early = export("learner1", done("a"), progress=Progress(tmp_path / "home"))
    late = export(" Learner1", done("b"), progress=Progress(tmp_path / "home"))
    assert [row["alone"] for row in grades(late, early, early)] == ["2"]


def test_namesakes_and_shared_progress_keep_their_rows_and_are_pointed_out(export):
    shared = Progress(None)
    paths = [export("learner1"), export("learner1"), *(export(f"learner{n}", progress=shared) for n in (2, 3))]
    report = " ".join(report_lines(*paths))
    assert len(grades(*paths)) == 4
    assert '2 rows are named "learner1"' in report
    assert "same saved progress: learner2, learner3." in report


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:100], "damaged"),
        (lambda data: b"%PDF-1.7\xff\x00", "not a hand-in"),
        (lambda data: data.replace(b'"wrong": 1', b'"wrong": -1'), "damaged"),
        (lambda data: data.replace(b'"alone"', b'"perfect"'), "damaged"),
        (lambda data: b'{"deep": ' + b"[" * 100_000, "damaged"),
        (lambda data: b'{"format": 999}', "newer version"),
        (lambda data: data + b" " * 2_000_000, "limit is 2 MB"),
    ],
    ids=["empty", "cut short", "a PDF", "negative", "unknown outcome", "deep", "newer", "huge"],
)
def test_a_bad_hand_in_is_named_and_the_others_count(export, spoil, cause):
    paths = [export(f"learner{number}", done("a", wrong=1)) for number in (1, 2, 3)]
    paths[1].write_bytes(spoil(paths[1].read_bytes()))
    hand_ins, [problem] = read_hand_ins(paths)
    assert {work.name for work in hand_ins} == {"learner1", "learner3"}
    assert problem.startswith(f"{paths[1]}: ")
    assert cause in problem.removeprefix(str(paths[1]))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    paths = [tmp_path / "absent.json", tmp_path]
    hand_ins, problems = read_hand_ins(paths)
    assert [problem.partition(": cannot be read")[0] for problem in problems] == list(map(str, paths))
    assert class_report(hand_ins) == "No hand-ins to report."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_hand_in_survives_a_windows_editor(export, encoding):
    path = export("élève1")
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert read(path)[0].name == "élève1"


def test_the_report_shows_progress_stuck_steps_and_mistakes(export):
    lines = report_lines(
        export("learner2", done("a", wrong=1, mistakes=("no 1/n",)), done("b", "skipped", mistakes=("sign",))),
        export("learner1", done("a"), done("b", "helped", wrong=3, hints=2, mistakes=("sign", "sign")), done("c")),
    )

    def under(heading):
        return lines[lines.index(heading) + 1 :][:2]

    assert lines[0] == "2 learners. Hand-ins are self-reported."
    assert under("Learner 1 2 All") == ["learner1 100 - 75", "learner2 33 - 25"]
    assert under("Where the class got stuck Learners Wrong Hints Skipped") == [
        "lesson1/b 2 of 2 3 2 1",
        "lesson1/a 1 of 2 1 0 0",
    ]
    assert under("Commonest mistakes Learners Times") == ["sign 2 3", "no 1/n 1 1"]


def test_the_report_fits_80_columns_and_cannot_act_on_the_terminal(export):
    course = [Outline(f"lesson{number}", "title " * 40, ("a",)) for number in range(1, 31)]
    report = class_report(read(export("\x1b[2J\n" + "学" * 90, done("a", mistakes=("\x07" * 200,)), course=course)))
    assert "lesson30" in report
    assert all(line.isprintable() and len(line) + line.count("学") <= 80 for line in report.split("\n"))


def test_the_gradebook_counts_a_lesson_that_a_learner_lacks_as_not_done(export):
    rows = grades(export("learner1", done("a"), done("b", "helped"), course=COURSE[:1]), export("learner2"))
    columns = ("percent solved", "alone", "helped", "skipped", "steps", "lesson1 helped", "lesson2 steps")
    assert [rows[0][column] for column in columns] == ["50", "1", "1", "0", "4", "1", "1"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ('learner1, "lab 2"\r\n=1', 'learner1, "lab 2" =1'),
    ],
)
def test_names_stay_text_in_the_gradebook(export, name, cell):
    assert [row["name"] for row in grades(export(name))] == [cell]


def test_a_hand_in_of_format_1_opens():
    """The fixture stands for hand-ins that instructors already hold: never regenerate it."""
    [work] = read(Path(__file__).parent / "fixtures/hand-in-format-1.json")
    assert (work.name, [lesson.title for lesson in work.lessons]) == ("learner1", ["Lines", "Loss"])
    assert work.lessons[0].steps == (
        StepWork("slope", "helped", 2, 1, ("wrong sign", "wrong sign"), missed=True),
        StepWork("intercept", "skipped", missed=True),
        StepWork("fit"),
    )
