"""Regenerates the README's pictures from the real app: python -m tests.pictures"""

from pathlib import Path

from tests.player import Player
from tui_tutor.course.catalogue import find_lesson
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.sandbox import Sandbox, built_in
from tui_tutor.plots.export import svg

DOCS = Path(__file__).parents[1] / "docs"
FRAMES_A_PICTURE = 4  # of the app's 30 a second


def screenshot():
    path = find_lesson("lesson2")
    step = [step.id for step in load_lesson(path).file.steps].index("fit-by-hand")
    return svg(Player.of(path, step=step).press(*["right"] * 4, "h").cells)


def recording():
    player = Player(Sandbox.of_data(built_in()), (80, 24)).command("w = -1").command("b = 200").command("rate = 0.1")
    frames = [player.press(key).cells for key in ["right"] * 5]
    player.press("space", wait=False)
    while player.session.busy:
        for _ in range(FRAMES_A_PICTURE):
            player.session.tick()
        frames.append(player.press().cells)
    return svg(*frames, *frames[-1:] * 10, seconds=0.2)


if __name__ == "__main__":
    for picture in (screenshot, recording):
        (DOCS / f"{picture.__name__}.svg").write_text(picture(), "utf-8")
