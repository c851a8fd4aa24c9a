"""When the link has room for a frame. The clock is an argument, so none of this waits."""

import pytest

from tui_tutor.ui.link import PATIENCE, SLOW, WARY_FOR, WINDOW, Link


def test_an_answering_terminal_holds_frames_back_until_it_catches_up():
    link = Link(remote=True)
    link.answered()
    link.sent(WINDOW // 2, now=0)
    assert link.delay(0) == 0
    link.sent(WINDOW // 2, now=0)
    assert link.delay(0) == PATIENCE
    link.answered()
    assert link.delay(0) == 0


def test_a_lost_answer_does_not_freeze_the_screen():
    link = Link(remote=False)
    link.answered()
    link.sent(WINDOW, now=0)
    assert link.delay(PATIENCE / 2) > 0
    assert link.delay(PATIENCE) == 0


def test_a_silent_remote_terminal_is_paced_as_a_slow_link():
    link = Link(remote=True)
    link.sent(WINDOW + SLOW, now=0)
    assert link.delay(0) == pytest.approx(1)


def test_a_silent_local_terminal_is_paced_only_after_it_backs_up():
    link = Link(remote=False)
    link.sent(10 * SLOW, now=1)
    assert link.delay(1) == 0
    link.backed_up(now=1)
    assert link.delay(1) > 0
    link.sent(10 * SLOW, now=2 + WARY_FOR)
    assert link.delay(2 + WARY_FOR) == 0


@pytest.mark.parametrize("remote", [True, False])
def test_answers_are_awaited_on_the_way_out_unless_the_terminal_has_proved_silent(remote):
    for now, due in [(0.01, 3), (2 * PATIENCE, 0)]:
        link = Link(remote)
        for _ in range(3):
            link.sent(100, now=0)
        assert link.forget(now) == due
