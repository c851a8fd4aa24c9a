import random

import pytest

from tests.player import Player, write_lesson


def ask(folder, answer, unit=""):
    step = f"- {{id: q, kind: number, scene: {{data: d}}, say: How much, answer: '{answer}', unit: '{unit}'}}"
    return Player.of(write_lesson(folder, step))


@pytest.mark.parametrize(
    ("entry", "answer", "unit"),
    [
        *[("3/2", 1.5, ""), (".5", 0.5, ""), ("1,850", 1850, ""), ("$25,000", 25000, "$"), ("25k", 25000, "$")],
        *[("−3", -3, ""), ("1e-3", 0.001, ""), ("(50-49.5)^2", 0.25, ""), ("12 cm", 12, "cm"), ("7 points", 7, "")],
        *[("£25k", 25, "£k"), ("25,000", 25, "£k"), ("25 000", 25000, ""), ("-$40", -40, "$"), ("2 x 3", 6, "")],
        *[
            ("98%", 0.98, ""),
            ("98%", 98, "%"),
            ("1.5 million", 1.5e6, ""),
            ("3²", 9, ""),
            ("007", 7, ""),
            ("+4", 4, ""),
        ],
        *[
            ("0.333", 1 / 3, ""),
            ("0.12", 0.11976, ""),
            ("278,000", 277_512, ""),
            ("80 m²", 80, "m²"),
            ("2(3+1)", 8, ""),
        ],
        *[
            ("1,000.05", 1000.05, ""),
            ("0.05", 0.05, ""),
            ("1e05", 1e5, ""),
            ("sqrt(16)", 4, ""),
            ("√16", 4, ""),
            ("w = 3", 3, ""),
            ("25 thousands", 25000, ""),
            ("3 hundred", 300, ""),
            ("ln(1)", 0, ""),
            ("[40]", 40, ""),
            ("1 mark", 1, "marks"),
        ],
    ],
)
def test_a_number_is_accepted_as_people_type_it(tmp_path, entry, answer, unit):
    player = ask(tmp_path, answer, unit).answer(entry)
    assert player.session.outcomes == ["alone"], player.screen


@pytest.mark.parametrize(
    ("entry", "answer"), [("1.24", 1.25), ("277,000", 277_600), ("100", 60), ("0", 0.03), ("-3", 3)]
)
def test_a_wrong_number_is_an_attempt(tmp_path, entry, answer):
    visit = ask(tmp_path, answer).answer(entry).session.visit
    assert (visit.solved, visit.tally.wrong) == (False, 1)


@pytest.mark.parametrize(
    ("entry", "question"),
    [
        ("1,5", "Do you mean 1.5?"),
        ("0,125", "Do you mean 0.125?"),
        ("4 squared", "What does 'squared' stand for?"),
        ("5m", "What does 'm' stand for?"),
        ("1", "another digit"),
        ("3 +", "does not read as a number"),
        ("1/0", "does not read as a number"),
        ("9^9^9", "does not read as a number"),
        ("(mse)", "does not read as a number"),
        ("2 or 3", "does not read as a number"),
    ],
)
def test_an_unclear_entry_gets_a_question_and_is_not_an_attempt(tmp_path, entry, question):
    player = ask(tmp_path, 1.2).answer(entry)
    assert question in player.words
    assert f"{entry}_" in player.words, "it stays there to be corrected"
    assert player.session.visit.tally.wrong == 0


def test_any_value_rounded_to_three_figures_is_accepted_and_one_two_percent_off_is_not(tmp_path):
    chance = random.Random(1)
    for _ in range(25):
        value = chance.choice([-1, 1]) * 10 ** chance.uniform(-3, 7)
        player = ask(tmp_path, value)
        assert not player.answer(f"{value * 1.02:.5g}").session.visit.solved
        assert player.answer(f"{value:.3g}").session.visit.solved
