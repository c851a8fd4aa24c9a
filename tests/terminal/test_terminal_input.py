"""Keys, the mouse, and bytes that are neither."""

import re

import pytest


def line_cells(terminal):
    """Where the learner's line is, from left to right: the braille in the colour of its legend."""
    rows = terminal.screen.buffer
    ink = rows[1][terminal.screen.display[1].index("── your line")].fg
    return [
        (column, row)
        for column in range(80)
        for row in range(2, 20)
        if rows[row][column].fg == ink and rows[row][column].data > "\u2800"
    ]


def drag(terminal, column, row, rise):
    terminal.mouse("press", column, row)
    terminal.mouse("drag", column, row - rise)
    terminal.mouse("release", column, row - rise)


@pytest.mark.parametrize("answers", [True, False])
def test_arrows_move_the_line_and_every_key_of_a_burst_counts(start, answers):
    terminal = start(answers=answers)
    before = line_cells(terminal)
    terminal.press(*["right"] * 60, *["left"] * 55, "up", "up", "down")
    terminal.expect(r"w = 1\.5   b = 2\.5 ")
    terminal.send(b"\x1bOC")  # an arrow in application mode
    terminal.expect(r"w = 1\.6 ")
    assert line_cells(terminal)[-1][1] < before[-1][1]


def test_dragging_the_body_slides_the_line_and_an_end_tilts_it(start):
    terminal = start()
    cells = line_cells(terminal)
    drag(terminal, *cells[len(cells) // 2], rise=3)
    assert float(terminal.expect(r"w = 1   b = (?!2 )(\S+) .*[▲▼]")[1]) > 2
    terminal.settle()
    drag(terminal, *line_cells(terminal)[-2], rise=4)
    assert float(terminal.expect(r"w = (?!1 )(\S+) ")[1]) > 1


def test_no_mouse_leaves_the_mouse_to_the_terminal(start):
    tracking = re.compile(rb"\x1b\[\?100[0-6]h")
    assert tracking.search(start().output)
    assert not tracking.search(start("--no-mouse").output)


def test_an_idle_screen_and_a_buttonless_mouse_send_nothing(start):
    terminal = start()
    assert b"?1003h" not in terminal.output  # which would have every movement cross the link
    terminal.press("right")
    terminal.expect(r"w = 1\.1 ")
    terminal.settle(0.5)
    for column in range(10, 70):
        terminal.mouse("hover", column, 10)
    assert terminal.read(1.5) == 0  # long enough for the save that follows a pause


def test_stray_bytes_and_legacy_mouse_reports_are_ignored(start):
    terminal = start()
    strays = [
        b"\xe9",  # Latin-1
        b"\xff\xfe",
        b"\xe2\x82",  # a character cut short
        b"\x1b[M qq",  # a click whose position reads as "quit"
        b"\x1b[M \xc8\xff",
        b"\x1b[?1;2c",  # an answer meant for another program
        b"\x1b[>0;276;0c",
        b"\x1b[99;9~",  # an unknown function key
    ]
    for count, stray in enumerate(strays, 1):
        terminal.send(stray)
        terminal.press("right")
        terminal.expect(rf"w = 1\.{count}   b = 2 ")
    assert b"does nothing" not in terminal.output


def test_a_legacy_mouse_report_that_arrives_in_pieces_is_ignored(start):
    terminal = start(answers=False)  # or an answer would land between the pieces
    terminal.send(b"\x1b[C\x1b[M ")
    terminal.expect(r"w = 1\.1 ")
    terminal.send(b"qq\x1b[C")
    terminal.expect(r"w = 1\.2 ")


def test_a_sequence_that_a_slow_link_splits_is_still_one_key(start):
    terminal = start(answers=False)
    terminal.send(b"\x1b[C\x1b[")
    terminal.expect(r"w = 1\.1 ")
    terminal.settle(0.3)  # longer than Esc waits
    terminal.send(b"C")
    terminal.expect(r"w = 1\.2 ")


def test_escape_and_the_next_key_both_count_when_a_slow_link_joins_them(start):
    terminal = start()
    terminal.press("=", "7", "escape", "=", "2.5", "enter")
    terminal.expect(r"w = 2\.5 ")


def test_pasted_text_is_not_taken_as_keys(start):
    terminal = start()
    terminal.paste("quit\rnow")
    terminal.press("right")
    terminal.expect(r"w = 1\.1 ")
    assert "Meet the plants" in terminal.text
