from tests.player import LESSONS, Player
from tui_tutor.progress import Progress


def test_the_map_offers_to_continue_and_shows_progress(private_home):
    player = Player.of(LESSONS[1], private_home).press("enter", "m")
    assert "▸ Continue: Measuring the miss" in player.words
    assert "Measuring the miss ·········· 1/" in player.words
    assert " 2/" in player.press("enter").screen.splitlines()[0]


def test_a_restart_from_the_map_must_be_confirmed_and_keeps_the_history(private_home):
    player = Player.of(LESSONS[0], private_home, step=0).press("n", "m", "down", "r")
    assert Progress(private_home).outcomes("lesson1")
    assert " 1/" in player.press("r").screen.splitlines()[0]
    saved = Progress(private_home)
    assert (saved.outcomes("lesson1"), len(saved.results)) == ({}, 1)


def test_help_and_the_glossary_are_one_key_away_and_lose_nothing():
    player = Player.of(LESSONS[1]).press("right")
    lesson = player.screen
    assert "make nudges ten times finer" in player.press("?").words
    assert player.press("escape").screen == lesson
    assert "residual: " in player.press("g").words.lower()
    assert player.press("g").screen == lesson


def test_a_key_that_is_off_says_so():
    assert "off in this step" in Player.of(LESSONS[1]).press("a").words
