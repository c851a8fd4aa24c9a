"""Glyphs and colours suit the terminal, unaided."""

import re

import pytest

from tests.pseudo_terminal import TUTOR

BRAILLE = re.compile("[\u2801-\u28ff]")


def tour(start, **env):
    """The output of the editor, several plots, a descent and the help page."""
    terminal = start("--step", "write", env=env)
    terminal.press("e")
    terminal.expect("stop editing")
    terminal.press("1234")
    terminal.expect("return 1234")
    terminal.press("escape")
    terminal.expect("e edit")
    terminal.press("n", "s")
    terminal.expect("step 1")
    terminal.press("?")
    terminal.expect("Moving")
    terminal.press("ctrl+c")
    assert terminal.finish() == 0
    return bytes(terminal.output)


def colours(output):
    """The kinds of colour code in the output."""
    kinds = set()
    for codes in re.findall(rb"\x1b\[([\d;]+)m", output):
        for code in re.findall(rb"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+", codes):
            if code.startswith((b"4", b"10")) and code not in (b"4", b"49"):
                kinds.add("background")
            elif b";" in code:
                kinds.add("256" if b"8;5;" in code else "true")
            elif re.fullmatch(rb"[39][0-7]", code):
                kinds.add("black or white" if code[1:] in b"07" else "16")
    return kinds


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({"TERM": "xterm-256color"}, {"256"}),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, {"256"}),
        ({"TERM": "xterm"}, {"16"}),
        ({"NO_COLOR": "1"}, set()),
    ],
    ids=["256", "screen", "16", "NO_COLOR"],
)
def test_colours_suit_the_terminal_and_leave_its_background_alone(start, env, expected):
    output = tour(start, **env)
    assert colours(output) == expected
    assert BRAILLE.search(output.decode())
    assert not re.search(rb"\x1b[P\]_]|\x1b\[[?>=<][\d;]*[^\d;hl]", output)  # queries that some terminals print


def test_the_c_locale_gets_pure_ascii(start):
    assert tour(start, LC_ALL="C").isascii()


def test_a_vt100_gets_ascii_and_no_colour(start):
    output = tour(start, TERM="vt100")
    assert output.isascii()
    assert not colours(output)


def test_the_linux_console_gets_only_what_its_font_has(start):
    output = tour(start, TERM="linux")
    assert colours(output) == {"16"}
    assert "▄" in output.decode()
    letters = set(output.decode()) - set("←→↑↓▲▼♦○●•")  # these stand in for control codes in its table
    assert {letter for letter in letters if not letter.encode("cp437", "ignore")} <= {"×"}


def test_a_dumb_terminal_gets_plain_mode(launch, lesson):
    terminal = launch(TUTOR, "start", lesson, env={"TERM": "dumb"})
    terminal.expect("go on> ")
    terminal.press("enter", "w = 3", "enter")
    terminal.expect("Steep enough")
    terminal.press("ctrl+d")
    assert terminal.finish() == 0
    assert terminal.output.isascii()
    assert b"\x1b" not in terminal.output


def test_t_switches_glyphs_and_is_remembered_but_the_flag_wins(start):
    terminal = start()
    assert "press t" in terminal.text
    assert BRAILLE.search(terminal.text)
    terminal.press("t")
    terminal.expect("▄")
    terminal.press("q")
    terminal.finish()
    assert start("--glyphs", "ascii").output.isascii()
    text = start().text
    assert "▄" in text
    assert not BRAILLE.search(text)
