"""Playing a step's solution, frame by frame or all at once."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from tui_tutor.course.visit import Visit
from tui_tutor.lab.commands import Command

GLIDE = 14  # frames in which a dial travels to its value
PAUSE = 8  # frames between moves


def play(visit: Visit[Any]) -> Iterator[None]:
    """Make the solution's moves, with only the controls that the learner has. Yields once a frame."""
    for move in visit.script():
        if move.is_answer:
            visit.answer(move.text)
        else:
            command = Command.parse(move.text)
            command.permit(visit.lab)
            yield from _glide(command, visit)
            visit.observe()
        while visit.busy:
            yield
            visit.tick()
        visit.observe()
        if visit.solved:
            return
        yield from [None] * PAUSE


def solve(visit: Visit[Any]) -> None:
    for _ in play(visit):
        wait_a_moment(visit)


def wait_a_moment(visit: Visit[Any]) -> None:
    """Rest while the work is being done elsewhere, by a thread or a child process."""
    if visit.busy and not (visit.lab.runs and visit.lab.runs.running):
        time.sleep(0.01)


def _glide(command: Command, visit: Visit[Any]) -> Iterator[None]:
    lab = visit.lab
    if value := command.value:
        dial, target = command.dial(lab), value.number(visit.names)
        if dial.size and not dial.whole:
            moves = lab.moves
            for between in np.linspace(dial.read(lab), target, GLIDE)[1:-1].tolist():
                dial.write(lab, between)
                yield
            lab.moves = moves
        dial.write(lab, target)
    elif command.nudges:
        for _ in range(abs(command.nudges)):
            Command(command.word, "up" if command.nudges > 0 else "down").apply(lab, visit.names)
            yield from [None] * 2
    else:
        command.apply(lab, visit.names)
