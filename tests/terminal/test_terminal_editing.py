"""The code editor, and lessons that reload as they are edited."""

import pytest


@pytest.fixture
def editor(start):
    terminal = start("--step", "write")
    terminal.press("e")
    terminal.expect("stop editing")
    return terminal


def rewrite(lesson, old, new):
    draft = lesson.with_suffix(".new")
    draft.write_text(lesson.read_text().replace(old, new))
    draft.replace(lesson)


def test_typing_replaces_the_gap_and_ctrl_r_runs(editor):
    editor.until(lambda: editor.screen.buffer[2][editor.screen.display[2].find("...")].reverse, "the gap to stand out")
    editor.press("w * q", "backspace", "x", "ctrl+r")
    editor.expect("✗")
    editor.press(" + b", "ctrl+r")  # the editor is still open, with the cursor where it was
    editor.expect("Your model works")


def test_enter_indents_a_paste_does_not_and_ctrl_z_undoes(editor):
    editor.press("0", "enter", "if w:", "enter", "pass")
    editor.paste("\r\nfirst = 1\r\tsecond = 2")
    editor.expect(r"2      return 0.*\n 3      if w:.*\n 4          pass.*\n 5  first = 1.*\n 6      second = 2")
    editor.press("ctrl+z")
    editor.until(lambda: "first" not in editor.text, "the paste to go")
    assert "if w:" in editor.text


def test_escape_gives_the_keys_back_and_the_draft_survives_a_quit(editor, start):
    editor.press("quite + wrong", "escape")
    editor.expect("e edit")
    editor.expect(r"return quite \+ wrong")
    editor.press("q")
    assert editor.finish() == 0
    assert "return quite + wrong" in start().text


def test_the_editor_makes_way_in_a_tiny_window_and_comes_back(editor):
    editor.press("before")
    editor.expect("return before")
    editor.resize(30, 8)
    editor.expect(r"(?s)Please make.*Nothing.*plain")
    editor.resize(1, 1)
    editor.expect("^P$")
    editor.resize(120, 36)
    editor.expect("stop editing")
    editor.press("_after")
    editor.expect("return before_after")


def test_code_is_shown_in_ascii_where_the_terminal_needs_it(start, lesson):
    rewrite(lesson, "return ...", "return ...  # \u0177, in m\u00b2")
    terminal = start("--step", "write", env={"LC_ALL": "C"})
    terminal.press("e", "typed")
    terminal.expect("(?s)return typed.*stop editing")
    terminal.settle()
    assert terminal.output.isascii()


def test_watch_reloads_and_shows_errors_in_place(start, lesson):
    terminal = start("--watch", "--step", "tilt")
    rewrite(lesson, "Make the slope 3.", "Tilt it to 3.")
    terminal.expect("Tilt it to 3")
    rewrite(lesson, "goal:", "gaol:")
    terminal.expect("(?s)gaol.*Save the file")
    rewrite(lesson, "gaol:", "goal:")
    terminal.expect("(?s)2/4.*Tilt it to 3")
    terminal.press("right")
    terminal.expect(r"w = 1\.1 ")


def test_a_reload_closes_the_editor(start, lesson):
    terminal = start("--watch", "--step", "write")
    terminal.press("e")
    terminal.expect("stop editing")
    rewrite(lesson, "return ...", "return None")
    terminal.expect("(?s)return None.*e edit")
    terminal.press("q")
    assert terminal.finish() == 0
