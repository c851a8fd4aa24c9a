"""Regenerates the README's pictures from the real app: python -m tests.pictures"""

from pathlib import Path

from tests.player import Player
from tui_tutor.course.catalogue import find_lesson
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.logbook import Stop
from tui_tutor.course.sandbox import Sandbox, built_in
from tui_tutor.course.session import Session
from tui_tutor.plots.export import svg
from tui_tutor.progress import Progress

DOCS = Path(__file__).parents[1] / "docs"
FRAMES_A_PICTURE = 6  # of the app's 30 a second


def screenshot():
    lesson = load_lesson(find_lesson("lesson2"))
    stops = [Stop(lesson, index) for index in range(len(lesson.file.steps))]
    step = [step.id for step in lesson.file.steps].index("fit-by-hand")
    player = Player(Session("Lesson 2 · Measuring the miss", stops, Progress(None), "picture", step))
    return svg(player.press("right", "right", "down", "right", "down", "right", "h").cells)


def recording():
    player = Player(Sandbox.of_data(built_in()), (80, 24)).command("w = 0.4").command("b = 100").command("rate = 0.1")
    frames = [player.press(key).cells for key in ["right"] * 2]
    player.press("space", wait=False)
    while player.session.busy:
        for _ in range(FRAMES_A_PICTURE):
            player.session.tick()
        frames.append(player.press().cells)
    return svg(*frames, *frames[-1:] * 6, seconds=0.3)


if __name__ == "__main__":
    for picture in (screenshot, recording):
        (DOCS / f"{picture.__name__}.svg").write_text(picture(), "utf-8")
