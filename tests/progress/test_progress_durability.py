"""Kills, crowds and bad disks cost no finished step."""

import errno
import itertools
import os
import random
import resource
import signal
import sys
import traceback
from contextlib import contextmanager
from pathlib import Path

import pytest

from tui_tutor.progress import Progress, Result, store

# Forking is what makes 200 processes affordable, and these children use none of the test runner's threads.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")

DISK_CALLS = {"listdir", "scandir", "mkdir", "open", "write", "flush", "fsync", "rename", "unlink"}


def finish(progress, step):
    progress.record(Result(lesson="lesson1", step=step, outcome="alone"))


def steps(home):
    return [result.step for result in Progress(home).results]


def warnings(progress):
    return list(iter(progress.take_warning, None))


def files(home):
    return {path: path.read_bytes() for path in (home / "progress").iterdir()}


def fork(work, *arguments):
    if pid := os.fork():
        return pid
    try:
        work(*arguments)
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def exit_code(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def save_until_killed(home, login, fatal_call, receipts):
    """Finish step after step, and take a kill -9 just before the chosen call to the disk."""
    calls = itertools.count()

    def strike(frame, event, function):
        if event == "c_call" and function.__name__ in DISK_CALLS and next(calls) == fatal_call:
            os.kill(os.getpid(), signal.SIGKILL)

    progress = Progress(home)
    for number in range(100):
        sys.setprofile(strike)
        finish(progress, f"{login}-{number}")
        sys.setprofile(None)
        os.write(receipts, f"{login}-{number}\n".encode())


def test_200_kills_during_saving_lose_no_finished_step(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_FILES", 4)  # so that many kills land while files are being combined
    rng = random.Random(1)
    home, receipts = tmp_path / "home", tmp_path / "receipts"
    with receipts.open("ab") as file:
        for login in range(200):
            assert exit_code(fork(save_until_killed, home, login, rng.randrange(50), file.fileno())) == -signal.SIGKILL
            progress = Progress(home)
            assert set(receipts.read_text().split()) <= set(progress.outcomes("lesson1"))
            assert len(progress.results) == len(progress.outcomes("lesson1"))
            assert warnings(progress) == []
    assert len(receipts.read_text().split()) > 100
    assert list(home.glob("progress/*.partial")), "no kill landed inside a write"


def test_8_writers_at_once_lose_no_finished_step(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_FILES", 4)  # so that they also combine and delete each other's files
    gate, opener = os.pipe()

    def write(writer):
        os.read(gate, 1)
        rng = random.Random(writer)
        progress = Progress(tmp_path)
        for number in range(20):
            if rng.random() < 0.3:
                progress = Progress(tmp_path)
            finish(progress, f"{writer}-{number}")
            assert warnings(progress) == []

    writers = [fork(write, writer) for writer in range(8)]
    os.write(opener, bytes(8))
    codes = [exit_code(pid) for pid in writers]
    os.close(gate)
    os.close(opener)
    assert codes == [0] * 8
    assert sorted(steps(tmp_path)) == sorted(f"{writer}-{number}" for writer in range(8) for number in range(20))


def test_a_file_replaced_while_loading_is_followed(tmp_path, monkeypatch):
    other = Progress(tmp_path)
    finish(other, "a")

    def read_too_late(path):
        monkeypatch.undo()
        finish(other, "b")
        return path.read_bytes()

    monkeypatch.setattr(Path, "read_bytes", read_too_late)
    assert steps(tmp_path) == ["a", "b"]


def test_combining_spares_a_file_that_arrives_meanwhile(tmp_path, monkeypatch):
    finish(Progress(tmp_path), "a")

    def interrupt(_):
        monkeypatch.undo()
        finish(Progress(tmp_path), "c")
        monkeypatch.setattr(store, "MOST_FILES", 1)

    monkeypatch.setattr(os, "fsync", interrupt)
    finish(Progress(tmp_path), "b")
    assert steps(tmp_path) == ["a", "b", "c"]


def test_many_logins_are_combined_into_two_copies_and_old_leftovers_go(tmp_path):
    finish(Progress(tmp_path), "first")
    abandoned, in_use = tmp_path / "progress/old.partial", tmp_path / "progress/new.partial"
    abandoned.touch()
    in_use.touch()
    os.utime(abandoned, (0, 0))
    for login in range(store.MOST_FILES):
        finish(Progress(tmp_path), str(login))
    assert (abandoned.exists(), in_use.exists()) == (False, True)
    one_copy, _ = tmp_path.glob("progress/*.json")
    one_copy.write_bytes(b"")
    assert steps(tmp_path) == ["first", *map(str, range(store.MOST_FILES))]


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "chan', bytes(64), b"\xff\xfe", b"[]", b'{"format": 1, "changes": [7]}'],
    ids=["empty", "cut short", "zeros", "not text", "not an object", "wrong shape"],
)
def test_a_damaged_file_is_set_aside_and_the_rest_loads(tmp_path, damage):
    finish(Progress(tmp_path), "a")
    (tmp_path / "progress/bad.json").write_bytes(damage)
    progress = Progress(tmp_path)
    finish(progress, "b")
    [warning] = warnings(progress)
    assert "set aside" in warning
    assert [path.read_bytes() for path in tmp_path.glob("progress/*.damaged")] == [damage]
    assert (steps(tmp_path), warnings(Progress(tmp_path))) == (["a", "b"], [])


def test_a_newer_format_is_left_alone_even_when_files_are_combined(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_FILES", 1)
    finish(Progress(tmp_path), "a")
    newer, content = tmp_path / "progress/newer.json", b'{"format": 999, "changes": {"shape": "unknown"}}'
    newer.write_bytes(content)
    progress = Progress(tmp_path)
    finish(progress, "b")
    [warning] = warnings(progress)
    assert "newer version" in warning
    assert (newer.read_bytes(), steps(tmp_path)) == (content, ["a", "b"])


@contextmanager
def failing(function, code):
    """File modes do not stop root, so the error is raised where the system would raise it."""

    def fail(*_):
        raise OSError(code, os.strerror(code))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, function, fail)
        yield


@contextmanager
def room_for(size):
    """A real write that stops part of the way through."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize(
    "trouble",
    [lambda: room_for(20), lambda: failing("fsync", errno.EDQUOT), lambda: failing("open", errno.EROFS)],
    ids=["full", "over quota", "read-only"],
)
def test_a_home_that_takes_no_writes_warns_once_and_saves_when_it_can(tmp_path, trouble):
    progress = Progress(tmp_path)
    finish(progress, "a")
    before = files(tmp_path)
    with trouble():
        finish(progress, "b")
        [warning] = warnings(progress)
    with failing("fsync", errno.ENOSPC):
        finish(progress, "c")
    assert "cannot be saved" in warning
    assert (list(progress.outcomes("lesson1")), files(tmp_path)) == (["a", "b", "c"], before)
    progress.save()
    assert (steps(tmp_path), warnings(progress)) == (["a", "b", "c"], [])


def test_a_home_that_cannot_be_made_warns_once_and_saves_when_it_can(tmp_path):
    home = tmp_path / "home"
    home.touch()
    progress = Progress(home)
    finish(progress, "a")
    assert len(warnings(progress)) == 1
    home.unlink()
    progress.save()
    assert steps(home) == ["a"]


def test_progress_is_private_whatever_the_umask(tmp_path):
    usual = os.umask(0)
    try:
        finish(Progress(tmp_path / "home"), "a")
    finally:
        os.umask(usual)
    assert [path.stat().st_mode & 0o777 for path in sorted(tmp_path.rglob("*"))] == [0o700, 0o700, 0o600]
