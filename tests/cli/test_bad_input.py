import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["start", "leson2"], 1, "Did you mean lesson2"),
        (["start", "gone.yaml"], 1, "gone.yaml cannot be read"),
        (["start", "2", "--step", "99"], 1, "Its steps run from 1 to"),
        (["explore", "gone.csv"], 1, "gone.csv"),
        (["explore", "flat"], 1, "Did you mean flats?"),
        (["explore", "--view", "landscap"], 2, "Did you mean landscape?"),
        (["fit", "gone.csv", "--loss", "square"], 2, "Did you mean squared?"),
        (["fit", "."], 1, "is a directory"),
        (["report", "gone.json"], 1, "gone.json"),
        (["strat"], 2, "No such command"),
    ],
)
def test_bad_input_gets_its_cause_and_the_right_status(command, arguments, status, said):
    ran = command(*arguments)
    assert (ran.status, ran.out) == (status, "")
    assert said in ran.err
