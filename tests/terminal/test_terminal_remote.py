"""Inside tmux, and through a real OpenSSH server."""

import os
import shutil
import subprocess
import tempfile

import pytest

from tests.pseudo_terminal import TUTOR, is_running
from tests.terminal.ssh_server import HAS_OPENSSH, ssh_server


@pytest.fixture
def tmux():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        command = ["tmux", "-u", "-S", f"{folder}/socket", "-f", os.devnull]
        yield command
        subprocess.run([*command, "kill-server"], capture_output=True)


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_a_lesson_in_tmux_outlives_its_terminal(launch, start, lesson, tmux):
    as_pyte = {"TERM": "linux"}  # so that tmux sends only codes that pyte knows
    first = launch(*tmux, "new-session", TUTOR, "start", lesson, size=(80, 25), env=as_pyte)
    first.expect("q quit")
    first.press("enter", "right", "right")
    first.expect(r"w = 1\.2 ")
    first.hang_up()
    first.finish()
    second = launch(*tmux, "attach", size=(120, 37), env=as_pyte)
    second.expect(r"Make the slope 3\. +│")  # the wide layout
    second.press("right")
    second.expect(r"w = 1\.3 ")
    second.press("q")
    assert second.finish() == 0
    assert "w = 1.3 " in start().text


@pytest.mark.skipif(not HAS_OPENSSH, reason="OpenSSH's server and client are not both installed")
def test_the_next_login_resumes_after_the_ssh_client_is_killed(launch, lesson, home, tmp_path):
    pid = tmp_path / "pid"
    with ssh_server(tmp_path) as server:
        command = ["sh", "-c", 'echo $$ > "$0"; exec "$@"', pid, TUTOR, "start", lesson]
        login = server.login(command, {"TUTOR_HOME": home})
        first = launch(*login)
        first.expect("q quit")
        first.press("enter", "right", "right", "up")
        first.expect(r"w = 1\.2   b = 2\.5 ")
        first.process.kill()
        first.until(lambda: not is_running(int(pid.read_text())), "the tutor to end")
        second = launch(*login)
        second.expect(r"(?s)2/4.*w = 1\.2   b = 2\.5 .*q quit")
        second.press("q")
        assert second.finish() == 0
