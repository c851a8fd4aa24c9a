from tests.player import write_lesson
from tui_tutor.progress import Progress

STEPS = """
- {id: tilt, kind: task, scene: {data: d, w: 0}, say: "Tilt it, or press `h`.", goal: w >= 3, hints: [Go up.]}
- {id: sum, kind: number, say: What is w plus 3?, answer: w + 3}
"""


def test_a_pipe_gets_words_and_the_end_of_input_saves(command, tmp_path, private_home):
    path = write_lesson(tmp_path, STEPS)
    ran = command("start", path, typed="hint\nw up 2\n")
    assert ran.status == 0
    for said in ("They rise to the right", "press h (type: hint)", "Hint: Go up.", "w = 0.4; b = 60; MSE"):
        assert said in ran.out
    assert "from 60.4 on the left to 61.6 on the right" in command("start", path).out
    assert "That is the end of Trial" in command("start", path, typed="w = 3\n\nw = 3\n\n").out
    assert Progress(private_home).outcomes("trial") == {"tilt": "helped", "sum": "alone"}


def test_a_mistyped_or_forbidden_command_is_explained(command, tmp_path):
    out = command("start", write_lesson(tmp_path, STEPS), typed="stpe\nfit\nw\nw = mse\nhelp\n").out
    for said in ("Did you mean step?", "off in this step", "w = 2, w up", "does not read as a number", "skip: "):
        assert said in out


def test_explore_works_in_plain_mode(command):
    out = command("explore", typed="run\nview landscape\n").out
    assert "converged" in out
    assert "A map of MSE" in out


def test_a_gap_in_code_can_be_filled_without_retyping_the_rest(command, tmp_path):
    steps = """
    - id: k
      kind: code
      scene: {data: d}
      say: Predict.
      function: f
      takes: [x, w, b]
      returns: [predictions]
      starter: "def f(x, w, b):  # fill the ...\\n    return ...\\n"
      solution: "def f(x, w, b):\\n    return w * x + b\\n"
    """
    assert "Solved: " in command("start", write_lesson(tmp_path, steps), typed="fill w * x + b\nrun\n").out
