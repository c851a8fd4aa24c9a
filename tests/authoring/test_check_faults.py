"""Each kind of fault is found, explained and placed. In an edit, § marks where the report must point."""

from pathlib import Path

import pytest

LONG = "Many words make a long line. " * 45

EDITS = [
    ("hints: [Tilt", "§hint: [Tilt", "'hint' is not a key here. Did you mean hints"),
    ("goal: mse", "§gaol: mse", "Did you mean goal?"),
    ("    unit: cm", "    unit: cm\n    §unit: m", "'unit' is repeated from line 36"),
    ("id: pick", "id: §fit", "The id 'fit' is used by step 2"),
    ("id: pick", "id: §two words", "should be one word"),
    ("kind: choice", "kind: §choise", "Did you mean choice"),
    ("kind: choice", "kind: §CHOICE", "Did you mean choice"),
    ("- id: look\n    kind: explain", "- §id: look", "needs a 'kind'"),
    ("1.2 * best.mse", "1.2 * §best.mes", "Did you mean best.mse"),
    ("1.2 * best.mse", "1.2 * best.mse if true else §rmes", "Did you mean rmse"),
    ("w > 0}", "w > 0 or §slpoe}", "'slpoe' is not a known name"),
    ("then: You reached {mse}.", "then: >-\n      Your mes\n      is {§mes}.", "Did you mean"),
    ("cups + extra", "cups + §exrta", "Did you mean extra"),
    ("b = best.b", "b = §bset.b", "Did you mean best.b"),
    ("[w up 3,", "[§rnu,", "Did you mean run?"),
    ("goal: mse <=", "goal: §mse =", "To compare two values, write =="),
    ("(w - 3)^2", "(§x - 3)^2", "whose variable is w"),
    ("y: 2 * x + 1", "y: 2 * §z + 1", "'z' is not a known name"),
    ("[fit, history]", "[fit, §histroy]", "Did you mean history?"),
    ("w: 1, b: 2", "w: 1, b: §bb", "'bb' is not a known name"),
    ("{w: 0.5}", "{§ww: 0.5}", "'ww' is not a dial. Did you mean w?"),
    ("{data: plants", "{data: §plant", "Did you mean plants?"),
    ("file: plants.csv", "file: §plant.csv", "is missing. Its path starts from the lesson's folder. Did you mean pl"),
    ("x: water,", "x: §watr,", "Did you mean water?"),
    ("three: {points: [[1, 2]", "§three: {points: [[1, 2, 3]", "Point 1 needs 2 numbers"),
    ("minutes: 5", "minutes: §five", "should be a number"),
    ("cups: 2..6", "cups: §2-6", "For a range, write 2..6"),
    ("cups: 2..6", "cups: [1,§000, 5]", "1000, not 1,000"),
    ("mse <= 1.2 * best.mse", "§mse <= 1.2 best.mse", "To multiply, write *"),
    ("cups: 2..6", "cups: §6..2", "must run upwards"),
    ("cups: 2..6", "cups: §1e1..1e2", "must be made of plain numbers"),
    ("cups: 2..6", "cups: 2..6\n  §mse: 1", "'mse' is taken"),
    ("format: 1", "format: §2", "Upgrade tui-tutor"),
    ("goal: mse <= 1.2 * best.mse", "goal: §mse <= 1000", "already met"),
    ("goal: mse <= 1.2 * best.mse", "goal: §mse < best.mse / 2", "not reached by the solution"),
    ("goal: converged or diverged", "goal: §converged", "not reached with the controls [descent]"),
    ("[w up 3, b = best.b]", "[w up 3, §fit]", "controls do not allow 'fit'"),
    ("if: w * amount", "if: §predict(amount)", "gives the right answer"),
    ("if: w * amount", "if: §w * amount + b + 0.05", "gives the right answer"),
    ("if: w * x,", "if: §w * x + b,", "gives the right answer"),
    ("if: -residuals", "if: §y - predictions", "gives the right answer"),
    ("  - id: pick", "      - {if: §amount * w, say: Again.}\n  - id: pick", "never diagnosed"),
    ("multiple: true\n    shuffle: false\n    options", "§options", "2 options are right"),
    ('{say: The fit is perfect., why: "The MSE is {mse}.",', "{say: §The fit is perfect.,", "needs a 'why'"),
    ("answer: predict(amount)", "answer: §y * amount", "is a whole column"),
    ("say: Which are true?", f"say: §{LONG}", "The text does not fit 80×24"),
    ("Then slide.]", f"§{LONG}]", "With this reply, the text does not fit"),
    ("then: You reached", f"then: §{LONG}", "does not fit 80×24"),
    ("return xs", "§return xs + xs + xs + xs + xs + xs + xs + xs + xs", "only 47 fit"),
    ("say: Which are true?", "say: Which of §#1 and #2?", "YAML drops the text from this #"),
    ("say: Which are true?", "say: Find the §# of plants.", "YAML drops the text from this #"),
    ("then: You reached {mse}.", "then: §#1 is done.", "YAML drops the text from this #"),
    ("[Tilt first., Then slide.]", "[Tilt first§, then slide.]", "YAML splits the text in two"),
    ("[Tilt first., Then slide.]", "[Aim below 1§,000]", "YAML splits the text in two"),
    ("The plants grow with water.}", "Wrong way, §try again.}", "text with a comma needs quotes"),
    ("say: Which are true?", "say: §!important Which?", "Text that starts with ! needs quotes"),
    ("say: Which are true?", "say: §*Which* are true?", "needs quotes"),
    ("say: Which are true?", "§say: {mse}", "needs quotes"),
    ("say: Which are true?", "say: Tell me§: which?", "needs quotes"),
    ("    unit: cm", "§\tunit: cm", "not tabs"),
    ("say: Which are true?", "say: Whé§\x1b[2J", "control character"),
]


def place_of_mark(text: str) -> str:
    lines = text[: text.index("§") + 1].split("\n")
    return f"l.yaml:{len(lines)}:{len(lines[-1])}: "


@pytest.mark.parametrize(("old", "new", "cause"), EDITS, ids=[new[:40] for _, new, _ in EDITS])
def test_one_fault_gives_one_report_at_its_place(check, every_kind, old, new, cause):
    assert old in every_kind
    marked = every_kind.replace(old, new, 1)
    ran = check(marked.replace("§", ""))
    assert ran.status == 1
    *reports, _ = ran.err.splitlines()
    assert cause in reports[0]
    assert all(report.startswith(place_of_mark(marked)) for report in reports), ran.err


def test_faults_of_reading_come_together_in_order(check, every_kind):
    for old, new in [("plants.csv", "no.csv"), ("hints:", "hnits:"), ("kind: number", "kind: n"), ("w > 0", "v > 0")]:
        every_kind = every_kind.replace(old, new)
    ran = check(every_kind)
    assert [line.split(":")[1] for line in ran.err.splitlines()[:-1]] == ["7", "25", "31", "46"]
    assert ran.err.endswith("Found 4 faults.")


def test_faults_of_playing_come_together(check, every_kind):
    ran = check(every_kind.replace("steps >= 1", "steps >= 0").replace("-residuals", "residuals + 0"))
    assert "In step 'work'" in ran.err
    assert "In step 'roll'" in ran.err


def test_a_goal_that_needs_a_control_which_is_off(check, lesson_of):
    step = "kind: task, say: Fit., goal: mse < 1.1 * best.mse, scene: {data: d, controls: [%s]}"
    assert check(lesson_of(step % "w, b")).status == 0
    assert "not reached with the controls [b]" in check(lesson_of(step % "b")).err


def test_a_fault_that_only_some_learners_meet(check, lesson_of):
    step = "kind: number, scene: {data: d}, say: How much?, given: {k: %s}, answer: 1 / k"
    assert check(lesson_of(step % "1..2")).status == 0
    assert "'1 / k' is undefined" in check(lesson_of(step % "0..1")).err


def test_a_right_answer_whose_rounding_is_a_listed_mistake(check, lesson_of):
    step = "kind: number, scene: {data: d}, say: How much?, answer: 37 / 3, mistakes: [{if: 12.3, say: Oops.}]"
    assert "The answer 12.3333, rounded to 12.3, is refused" in check(lesson_of(step)).err


def test_mistakes_that_agree_on_some_draws_only_are_fine(check, lesson_of):
    mistakes = "mistakes: [{if: k + k, say: Added.}, {if: k * k, say: Squared.}]"
    assert not check(
        lesson_of(f"kind: number, scene: {{data: d}}, say: a, given: {{k: 2..3}}, answer: 1, {mistakes}")
    ).err


def test_the_reason_for_a_wrong_prediction_must_fit_too(check, every_kind):
    assert "does not fit" in check(every_kind.replace("The rate is past the limit.", LONG)).err


def test_a_scene_inherits_a_given_that_is_gone(check, lesson_of):
    ran = check(lesson_of("kind: explain, say: a, given: {k: 1..3}, scene: {data: d, w: k}", "kind: explain, say: b"))
    assert ran.err.startswith("l.yaml:7:5: The inherited 'w' uses 'k', a given of an earlier step.")


def test_code_that_is_wrong_or_already_done(check, every_kind):
    assert "Add the intercept" in check(every_kind.replace("w * x + b for", "w * x for"), "--run-code").err
    done = every_kind.replace("return xs", "return [b + w * x for x in xs]")
    assert "starter code already passes" in check(done, "--run-code").err


def test_a_folder_is_checked_to_its_end(run, starter):
    for name, text in {"a.yaml": starter, "b.yml": "", "c.yaml": starter}.items():
        Path(name).write_text(text, "utf-8")
    ran = run("check", ".")
    assert ran.out == "a.yaml: ok\n"
    assert "b.yml:1:1: " in ran.err
    assert "c.yaml:4:5: The id 'my-lesson' is taken by a.yaml." in ran.err


@pytest.mark.parametrize("path", [".", "absent.yaml", "x" * 300, "plants.csv"])
def test_a_path_with_no_lesson(run, path):
    ran = run("check", path)
    assert ran.status == 1
    assert ran.err.startswith(path)
