"""However the app ends, the work is saved and the terminal is as it was."""

import os
import re
import shlex
import signal
import sys

import pytest

from tests.pseudo_terminal import TUTOR, is_running

CRASH = """
import sys
from tui_tutor.cli import main
from tui_tutor.display.session_page import SessionPage

name = sys.argv.pop(1)
sound = getattr(SessionPage, name)

def faulty(page, *arguments):
    if name == "tick" or page.session.lab.theta[0] > 0.05:
        raise ZeroDivisionError("planted")
    return sound(page, *arguments)

setattr(SessionPage, name, faulty)
main()
"""


def switched(terminal):
    """The private modes that the output has left changed. Wrapping (7) and the cursor (25) begin on."""
    last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
    return {int(mode) for mode, state in last.items() if (state == b"h") != (mode in (b"7", b"25"))}


def assert_restored(terminal):
    assert terminal.modes == terminal.first_modes
    assert not switched(terminal)
    assert b"Traceback" not in terminal.output


def in_shell(launch, *command):
    """Type a command into a shell with job control."""
    shell = launch("sh", "-i", env={"PS1": "ready> "})
    shell.expect("ready>")
    shell.press(shlex.join(map(str, command)), "enter")
    return shell


@pytest.mark.parametrize("ending", ["q", "ctrl+c", signal.SIGTERM, signal.SIGINT], ids=str)
def test_an_ending_saves_and_restores(start, ending):
    terminal = start()
    assert terminal.modes != terminal.first_modes
    assert 1049 in switched(terminal)
    terminal.press("right")
    terminal.expect(r"w = 1\.1 ")
    if isinstance(ending, str):
        terminal.press(ending)
    else:
        terminal.process.send_signal(ending)
    assert terminal.finish() == 0
    assert_restored(terminal)
    assert "w = 1.1 " in start().text


def test_a_terminal_with_no_second_screen_is_left_clean(start):
    terminal = start()  # pyte has none, like a VT100 or GNU screen as shipped
    terminal.press("q")
    terminal.finish()
    assert not terminal.text.strip()


@pytest.mark.parametrize(("method", "keys"), [("press", ["right"] * 9), ("draw", ["right"] * 9), ("tick", ["space"])])
def test_a_crash_restores_and_says_so_in_one_line(launch, lesson, method, keys):
    terminal = launch(sys.executable, "-c", CRASH, method, "start", lesson, "--step", "descend")
    terminal.expect("q quit")
    terminal.press(*keys)
    assert terminal.finish() == 1
    assert_restored(terminal)
    assert terminal.text.startswith("tutor hit a fault of its own: ZeroDivisionError")


@pytest.mark.parametrize("sighup", [True, False])
def test_a_dropped_line_saves_and_ends_running_code(start, tmp_path, sighup):
    terminal = start("--step", "write", controlling=sighup)
    pids = tmp_path / "pids"
    terminal.press("e", "0", "enter")
    terminal.paste(
        "\nimport os, time\nchild = os.fork()\n"
        f"if child: print(os.getpid(), child, file=open({str(pids)!r}, 'w'), flush=True)\ntime.sleep(600)"
    )
    terminal.press("ctrl+r")
    terminal.until(lambda: pids.exists() and pids.read_text().endswith("\n"), "the code to run")
    terminal.hang_up()
    assert terminal.finish() == 0
    terminal.until(lambda: not any(is_running(int(pid)) for pid in pids.read_text().split()), "the children to end")
    assert "time.sleep(600)" in start().text


@pytest.mark.parametrize("sighup", [True, False])
def test_a_dropped_line_ends_a_running_descent(start, sighup):
    terminal = start("--step", "descend", controlling=sighup)
    terminal.press("up", "space")
    terminal.expect(r"step [1-9]")
    terminal.hang_up()
    assert terminal.finish() == 0
    assert "b = 0 " not in start().text


@pytest.mark.parametrize("sighup", [True, False])
def test_a_dropped_line_ends_plain_mode(launch, start, lesson, sighup):
    terminal = launch(TUTOR, "start", lesson, "--plain", controlling=sighup)
    terminal.press("w = 2.5", "enter")
    terminal.expect(r"w = 2\.5; .*\n(.*\n)*.*go on> ")
    terminal.hang_up()
    assert terminal.finish() == 0
    assert "w = 2.5 " in start().text


@pytest.mark.parametrize("launcher", [[], ["sh", "-c", '"$@"; true', "wrapper"]], ids=["direct", "wrapped"])
def test_ctrl_z_hands_the_terminal_back_and_fg_repaints(launch, lesson, launcher):
    shell = in_shell(launch, *launcher, TUTOR, "start", lesson)
    shell.expect("q quit")
    shell.press("right", "ctrl+z")
    shell.expect(r"Stopped(.*\n)*ready>")
    assert_restored(shell)
    shell.press("fg", "enter")
    shell.expect(r"w = 1\.1 (.*\n)*.*q quit")
    shell.press("right")
    shell.expect(r"w = 1\.2 ")
    shell.press("q")
    shell.expect("ready>")
    assert_restored(shell)


@pytest.mark.parametrize("ending", ["kill", "drop"])
def test_a_suspended_app_can_be_ended(launch, start, lesson, ending):
    shell = in_shell(launch, TUTOR, "start", lesson)
    shell.expect("q quit")
    pid = os.tcgetpgrp(shell.fileno())
    shell.press("right", "ctrl+z")
    shell.expect(r"Stopped(.*\n)*ready>")
    if ending == "kill":  # what a shell's `kill %1` sends
        os.kill(pid, signal.SIGTERM)
        os.kill(pid, signal.SIGCONT)
    else:
        shell.hang_up()
    shell.until(lambda: not is_running(pid), "the app to end")
    assert "w = 1.1 " in start().text
