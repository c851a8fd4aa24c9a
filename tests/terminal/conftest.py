from contextlib import ExitStack

import pytest

from tests.pseudo_terminal import TUTOR, Terminal

LESSON = """\
format: 1
id: plants
title: Plants
data:
  plants: {points: [[1, 4], [2, 7], [3, 8], [4, 12], [5, 13], [6, 17]], x: water, y: height}
steps:
  - id: look
    kind: explain
    scene:
      {data: plants, views: [fit], show: [residuals], controls: [w, b], w: 1, b: 2, nudge: {w: 0.1, b: 0.5}}
    say: Meet the plants.
  - id: tilt
    kind: task
    say: Make the slope 3.
    goal: w >= 3
    then: Steep enough.
  - id: write
    kind: code
    say: Write the model.
    function: predict
    starter: |
      def predict(x, w, b):
          return ...
    solution: |
      def predict(x, w, b):
          return w * x + b
    takes: [x, w, b]
    returns: [w * x + b]
    then: Your model works.
  - id: descend
    kind: explain
    scene:
      data: plants
      views: [fit, landscape, descent]
      show: [residuals]
      controls: [w, b, descent]
      w: 0
      b: 0
      rate: 0.0000001
      patience: 100000
    say: Run the descent.
"""


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "plants.yaml"
    path.write_text(LESSON)
    return path


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Run any command in a terminal that is cleared away after the test."""
    with ExitStack() as terminals:

        def run(*command, size=(80, 24), env=None, **options):
            return terminals.enter_context(Terminal(command, size, {"TUTOR_HOME": home, **(env or {})}, **options))

        yield run


@pytest.fixture
def start(launch, lesson):
    """Open the lesson, and wait until its first frame is whole."""

    def run(*flags, **options):
        terminal = launch(TUTOR, "start", lesson, *flags, **options)
        terminal.expect("q quit")
        return terminal

    return run
