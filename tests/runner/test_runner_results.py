"""What comes back from a learner's code, when it works and when it does not."""

import math
import sys
from pathlib import Path

import numpy as np
import pytest

from tui_tutor.runner import Report, Run, limits


def run(body, **options):
    """The body starts on line 2."""
    return Run("def f():\n" + "".join(f"    {line}\n" for line in body.splitlines()), "f", [[]], **options).wait()


def test_each_call_gets_arrays_and_gives_plain_numbers():
    code = "def f(x, n):\n    print('n is', n)\n    return x.sum(), x * len(range(n))"
    report = Run(code, "f", [[[1, 2], 3], [[[1], [math.inf]], 1]]).wait()
    assert report == Report([[3, [3, 6]], [math.inf, [[1], [math.inf]]]], output="n is 3\nn is 1\n")


def test_real_scikit_learn_works_within_the_limits():
    pytest.importorskip("sklearn")
    rng = np.random.default_rng(1)
    x, y = rng.normal(size=(50, 2)), rng.normal(size=50)
    code = (
        "from sklearn.linear_model import LinearRegression\n"
        "def fit(x, y):\n"
        "    model = LinearRegression().fit(x, y)\n"
        "    return model.coef_, model.intercept_"
    )
    report = Run(code, "fit", [[x.tolist(), y.tolist()]]).wait()
    assert report.error == ""
    [[weights, intercept]] = report.results
    assert [*weights, intercept] == pytest.approx(np.linalg.lstsq(np.c_[x, np.ones(50)], y)[0])


FAULTS = {
    "syntax": ("x = 1\nreturn x +", "SyntaxError", 3),
    "innermost line": ("def g():\n    return 1 / 0\nreturn g()", "ZeroDivisionError", 3),
    "inside a library": ("import numpy\nreturn numpy.linalg.inv([[0]])", "LinAlgError", 3),
    "recursion": ("return f()", "RecursionError", 2),
    "input": ("try:\n    input('x? ')\nexcept Exception:\n    return 1", "input() is not available", 3),
    "exit": ("import sys\nsys.exit()", "called exit()", 3),
    "hard exit": ("import os\nos._exit(0)", "called exit()", None),
    "crash": ("import os\nos.abort()", "Python crashed", 3),
    "endless printing": ("while True: print('x' * 1000)", "printed too much", 2),
    "huge file": ("file = open('big', 'wb', 0)\nfile.seek(10**8)\nfile.write(b'x')", "too large", 4),
    "no return": ("pass", "return statement", None),
    "text": ("return 1, '2'", "type str", None),
    "too many values": ("import numpy\nreturn numpy.zeros(10**6)", "too many values", None),
    "list inside itself": ("x = []\nx.append(x)\nreturn x", "nested", None),
}


@pytest.mark.parametrize(("body", "message", "line"), FAULTS.values(), ids=FAULTS)
def test_a_fault_costs_one_message_that_points_at_the_line(body, message, line):
    report = run(body)
    assert message in report.error
    assert (report.line, report.results) == (line, [])
    assert len(report.output) <= limits.SHOWN_CHARACTERS


@pytest.mark.parametrize("stall", ["while True: import math", "time.sleep(600)", "sum(range(10**15))"])
def test_code_that_never_ends_is_stopped_and_its_output_kept(stall):
    report = run(f"import time\nprint('started')\n{stall}", seconds=0.5)
    assert "time limit of 0.5 s" in report.error
    assert (report.line, report.output) == (4, "started\n")


def test_a_slow_import_does_not_use_up_the_time(tmp_path, monkeypatch):
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert run("import slow\nreturn 1", seconds=0.8) == Report([[1]])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only memory that is touched counts")
def test_memory_is_limited():
    report = run("import numpy\nreturn len(numpy.empty(3 * 2**30, 'byte'))")
    assert (report.error, report.line) == (limits.TOO_MUCH_MEMORY, 3)


def test_a_missing_function_is_named():
    assert "no function named gradient" in Run("def gradeint(): pass", "gradient", [[]]).wait().error


@pytest.mark.parametrize(("module", "missing"), [("not_installed.part", "not_installed"), ("numpy.misspelt", "")])
def test_only_an_absent_package_is_reported_as_missing(module, missing):
    report = run(f"import {module}")
    assert report.error.startswith("ModuleNotFoundError")
    assert report.missing == missing


def test_output_and_errors_cannot_act_on_the_terminal():
    report = run(r"print('\x1b[2J')" + "\n" + r"raise ValueError('\x1b[2J\n' * 1000)")
    assert report.output == "?[2J\n"
    assert report.error.startswith("ValueError: ?[2J ?[2J")
    assert len(report.error) <= limits.ERROR_CHARACTERS


def test_the_code_works_in_a_folder_of_its_own_that_is_removed(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise ImportError('a stray file was imported')")
    monkeypatch.chdir(tmp_path)
    report = run("import os\nopen('scratch', 'w').close()\nprint(os.getcwd())\nreturn 1")
    assert report.results == [[1]]
    assert not Path(report.output.strip()).exists()


def test_a_python_that_cannot_start_is_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    assert "could not be started" in run("return 1").error
