"""The bundled lessons, through the real app and through plain mode."""

import asyncio
import json
import random

import pytest
from textual import events

from tests.player import LESSONS, Player, as_typed, keys_for, typed
from tui_tutor.course.kinds import KINDS
from tui_tutor.course.kinds.code import CodeVisit
from tui_tutor.course.lesson import load_lesson
from tui_tutor.course.playback import wait_a_moment
from tui_tutor.course.sandbox import Sandbox, built_in
from tui_tutor.course.session import Session
from tui_tutor.display.session_page import SessionPage
from tui_tutor.lab.actions import ACTIONS
from tui_tutor.plain.dialogue import Dialogue
from tui_tutor.plots.glyphs import GLYPHS
from tui_tutor.progress import Progress
from tui_tutor.ui.app import TutorApp

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
MOST_PRESSES = 30
RANDOM_KEYS = [
    *(action.key for name, action in ACTIONS.items() if name != "race"),
    *["left", "right", "up", "down"] * 4,
    *("enter", "escape", "backspace", *"<>hbn!t123-.=?g"),
]
RANDOM_COMMANDS = ["w = 1e300", "b = -1e9", "rate = 1e6", "degree = 12", "point.y = 1e200", "zoom = 1e6", "step 40"]


def test_the_course_has_eleven_lessons_and_two_steps_in_three_are_active(command):
    listed = json.loads(command("list", "--json").out)
    assert [lesson["id"] for lesson in listed] == [f"lesson{number}" for number in range(1, 12)]
    assert sum(lesson["steps"] for lesson in listed) >= 150
    for path in LESSONS:
        steps = load_lesson(path).file.steps
        assert 3 * sum(KINDS[type(step)].active for step in steps) >= 2 * len(steps), path.name


@each_lesson
def test_the_checker_passes_it(command, path):
    ran = command("check", path, "--run-code")
    assert ran.status == 0, ran.err


@each_lesson
def test_its_first_plot_answers_to_a_key(path):
    def plot(player):
        return player.screen.splitlines()[1 : 1 + player.desk.page.layout.stage.height]

    first = plot(Player.of(path))
    assert any(plot(Player.of(path).press(key, key)) != first for key in ("right", "up", "s", "j"))


@each_lesson
def test_it_can_be_played_to_the_end_by_keys_in_the_real_app(path, private_home):
    player = Player.of(path, private_home)
    session, app = player.session, TutorApp(player.desk)

    async def press(*keys):
        for key in keys:
            event = events.Paste(key[1]) if isinstance(key, tuple) else events.Key(key, key if len(key) == 1 else None)
            handled = asyncio.Event()
            app.post_message(event)
            app.call_later(handled.set)
            await asyncio.wait_for(handled.wait(), 60)
        while session.busy:  # as the app's clock would, but without waiting for each frame
            session.tick()
            wait_a_moment(session.visit)

    async def play():
        async with app.run_test(size=(80, 24)):
            while not session.ended:
                visit, nudges = session.visit, 0
                for move in visit.script():
                    keys = keys_for(move, visit)
                    nudges += 1 if move.is_answer or keys[0] == "=" else len(keys)
                    await press(*keys)
                    if visit.solved:
                        break
                screen = str(app.desk.frame(80, 24))
                assert visit.solved or not visit.active, screen
                assert nudges <= MOST_PRESSES, screen
                assert "q quit" in screen
                await press("enter")

    asyncio.run(play())
    assert app.crash is None
    assert list(Progress(private_home).outcomes(path.stem).values()) == ["alone"] * len(session.stops)


@each_lesson
def test_it_can_be_finished_in_plain_mode(path, capsys):
    session = Session.of_lesson(load_lesson(path), Progress(None))

    def lines():
        while True:
            visit = session.visit
            for move in visit.script():
                yield from (
                    ["edit", *move.text.splitlines(), "."] if isinstance(visit, CodeVisit) else [as_typed(move, visit)]
                )
                if visit.solved:
                    break
            assert visit.solved or not visit.active, capsys.readouterr().out[-2000:]
            yield ""

    Dialogue(session, lines(), GLYPHS["braille"]).run()
    out = capsys.readouterr().out
    assert session.outcomes == ["alone"] * len(session.stops)
    assert out.count("Plot: ") >= len(session.stops)
    assert not any(letter < " " or "\u2800" <= letter <= "\u28ff" for letter in out.replace("\n", ""))


@pytest.mark.parametrize("name", [*(path.stem for path in LESSONS), "explore"])
def test_random_keys_clicks_and_resizes_find_no_crash(name):
    chance = random.Random(name)
    lesson = None if name == "explore" else load_lesson(LESSONS[0].with_stem(name))
    for step in range(len(lesson.file.steps) if lesson else 15):
        player = Player(Session.of_lesson(lesson, Progress(None), step) if lesson else Sandbox.of_data(built_in()))
        for _ in range(20):
            luck, page = chance.random(), player.desk.page
            if luck < 0.1:
                player.size = chance.choice(
                    [(80, 24), (120, 36), (1, 1), (chance.randint(30, 160), chance.randint(8, 50))]
                )
            elif luck < 0.2:
                page.point(chance.randrange(player.size[0]), chance.randrange(player.size[1]), chance.random() < 0.6)
            elif luck < 0.3 and isinstance(page, SessionPage):
                player.press("escape", "=", *typed(chance.choice(RANDOM_COMMANDS)), "enter", wait=False)
            else:
                player.press(chance.choice(RANDOM_KEYS), wait=False)
            for _ in range(5 if player.desk.page.wakes_in else 0):
                player.desk.page.tick()
            assert "has a fault" not in player.press().screen, player.screen
        player.desk.close()


@each_lesson
def test_every_step_has_a_plot_and_its_words_at_common_sizes(path):
    lesson = load_lesson(path)
    for step in range(len(lesson.file.steps)):
        for size, glyphs in [((80, 24), "ascii"), ((110, 24), "blocks"), ((120, 36), "braille")]:
            player = Player(Session.of_lesson(lesson, Progress(None), step), size, glyphs).press("h")
            assert player.desk.page.layout.tiles, player.screen
            assert player.screen.isascii() or glyphs != "ascii"
            assert "?" not in player.desk.glyphs.spell(player.session.visit.question().replace("?", ""))
