"""What partial repaints and resizes leave on the screen, and what they cost."""

import random
import signal

from tests.pseudo_terminal import CURSOR_QUERY, TUTOR


def picture(terminal):
    """Every cell as it looks. A blank shows no colour or weight."""
    screen = terminal.screen
    cells = (screen.buffer[row][column] for row in range(screen.lines) for column in range(screen.columns))
    return [(cell.bg, cell.reverse) if cell.data == " " else cell for cell in cells]


def frame(terminal, *keys):
    """Press keys, and return the size of the frame that they cause."""
    before = len(terminal.output)
    terminal.press(*keys)
    terminal.until(lambda: terminal.output.endswith(CURSOR_QUERY, before), "a frame")
    return len(terminal.output) - before


def write_points(path, header="x,y"):
    chance = random.Random(0)
    xs = [chance.uniform(0, 10) for _ in range(30)]
    path.write_text(header + "".join(f"\n{x:.3f},{3 * x + 4 + chance.gauss(0, 2):.3f}" for x in xs), encoding="utf-8")
    return path


def test_many_partial_repaints_equal_a_full_one(launch, tmp_path):
    terminal = launch(TUTOR, "explore", write_points(tmp_path / "points.csv", "面積,価格"), size=(120, 36))
    terminal.expect("q quit")
    chance = random.Random(1)
    for key in chance.choices(["left", "right", "up", "down", *"svxtlou"], k=120):
        frame(terminal, key, "=")  # opening and closing the entry line always changes something
        frame(terminal, "backspace")
    terminal.press("=", "the last")
    terminal.expect("the last_")
    terminal.settle()
    patched = picture(terminal)
    terminal.screen.reset()
    terminal.press("ctrl+l")
    terminal.until(lambda: picture(terminal) == patched, "a full repaint that matches")


def test_a_nudge_sends_a_small_part_of_the_screen(launch, tmp_path):
    terminal = launch(TUTOR, "explore", write_points(tmp_path / "points.csv"), "--view", "fit", size=(120, 36))
    terminal.expect("q quit")
    frame(terminal, "up")
    terminal.settle(0.5)
    sizes = [frame(terminal, key) for key in ["right"] * 5 + ["left"] * 10 + ["right"] * 5]
    assert sum(sizes) / len(sizes) < 1690  # a tenth of what the ready-made plot widgets send


def test_resizing_to_one_cell_and_back_loses_nothing(start):
    terminal = start()
    terminal.press("right", "=", "12")
    terminal.expect("w = 12_")
    terminal.settle()
    before = picture(terminal)
    for size, shown in [((1, 1), "^P$"), ((30, 8), "larger"), ((150, 50), "Meet the plants. +│")]:
        terminal.resize(*size)
        terminal.expect(shown)
    terminal.resize(80, 24)
    terminal.until(lambda: picture(terminal) == before, "the first picture")


def test_a_resize_that_is_undone_before_the_app_looks_still_repaints(start):
    terminal = start()
    terminal.press("right")
    terminal.expect(r"w = 1\.1 ")
    terminal.settle()
    before = picture(terminal)
    terminal.process.send_signal(signal.SIGSTOP)
    terminal.resize(1, 1)
    terminal.resize(80, 24)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.until(lambda: picture(terminal) == before, "the first picture")
