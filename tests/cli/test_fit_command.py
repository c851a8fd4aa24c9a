import json

import numpy as np
import pytest

STUDY = "hours,score\n1,50\n2,55\n3,65\n4,70\n"


@pytest.fixture
def fit(command):
    return lambda table, *flags: command("fit", "-", *flags, typed=table)


def strict_json(text):
    return json.loads(text, parse_constant=lambda name: pytest.fail(f"{name} is not JSON"))


def test_json_has_the_fixed_keys_and_the_known_answer(fit):
    ran = fit(STUDY + "5,NA\n", "--json")
    assert strict_json(ran.out) == {
        **{"rows": 4, "skipped": 1, "features": ["hours"], "weights": [pytest.approx(7)]},
        **{
            name: pytest.approx(value) for name, value in {"intercept": 42.5, "mse": 1.25, "mae": 1, "r2": 0.98}.items()
        },
    }
    assert "line 6" in ran.err


def test_the_report_is_plain_when_piped_and_speaks_in_the_columns_names(fit):
    out = fit(STUDY).out
    assert "score = 7 × hours + 42.5" in out
    assert "MSE 1.25   RMSE 1.118   MAE 1   R² 0.98" in out
    assert "One more unit of hours goes with 7 more score." in out
    assert (out.count("●"), "\x1b" in out) == (4, False)


def test_the_printed_equation_has_enough_digits_to_be_used(fit):
    table = "t,level\n" + "".join(f"{1_700_000_000 + 60 * i},{i / 7 + i % 2 * 0.01}\n" for i in range(20))
    equation = next(line for line in fit(table).out.splitlines() if line.startswith("level ="))
    slope, _, _, _, intercept = equation.replace(",", "").split()[2:]
    assert float(slope) * 1_700_000_000 - float(intercept) == pytest.approx(0.005, abs=0.005)


@pytest.mark.parametrize("flags", [[], ["--degree", "2"], ["--no-intercept"], ["--loss", "deming"]])
def test_descent_reaches_the_exact_answer(fit, flags):
    exact, descent = (strict_json(fit(STUDY, "--json", "--method", how, *flags).out) for how in ("exact", "descent"))
    assert [*descent["weights"], descent["intercept"]] == pytest.approx(
        [*exact["weights"], exact["intercept"]], abs=1e-5
    )


def test_weights_follow_the_order_of_x(fit):
    x = np.random.default_rng(0).normal(size=(9, 2)).tolist()
    table = "a,b,c\n" + "".join(f"{a},{b},{2 * a - 3 * b}\n" for a, b in x)
    assert strict_json(fit(table, "-x", " B", "-x", "1", "-y", "c", "--json").out)["weights"] == pytest.approx([-3, 2])


def test_a_two_valued_text_column_works_for_log_loss(fit):
    ran = fit("h,passed\n1,no\n2,yes\n3,no\n4,yes\n5,yes\n", "--loss", "log")
    assert "chance that passed is 1 = sigmoid(" in ran.out


@pytest.mark.parametrize("table", ["x,y\n1,5\n2,5\n3,5\n", "x,y\n1e300,1e300\n2e300,3e300\n3e300,2e300\n"])
def test_a_score_that_has_no_value_is_null(fit, table):
    assert None in strict_json(fit(table, "--json").out).values()
    assert fit(table).status == 0


@pytest.mark.parametrize(
    ("table", "flags", "cause"),
    [
        ("x,y\n2,1\n2,5\n2,6\n", [], "same"),
        ("a,b,y\n1,2,1\n2,4,5\n3,6,2\n4,8,8\n", ["-x", "a", "-x", "b", "-y", "y"], "collinear"),
        ("x,y\n1,2\n", [], "row"),
        (STUDY + "1e20,1e20\n", ["--loss", "absolute"], "The value 1e+20 is so far from the rest"),
        (STUDY + "9.96921e36,5\n", [], "The value 9.96921e+36 is so far from the rest"),
        ("x,y\n1,0\n2,0\n3,1\n4,1\n", ["--loss", "log"], "separat"),
        ("a,b,c\n1,2,3\n4,5,9\n", [], "Choose the columns with -x and -y"),
        (STUDY, ["-x", "hour"], "Did you mean hours?"),
        ("name,town\nab,cd\nef,gh\nij,kl\n", [], "numbers"),
    ],
)
def test_a_fit_that_cannot_be_made_names_the_cause(fit, table, flags, cause):
    ran = fit(table, "--json", *flags)
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err


def test_headers_stay_text(fit):
    out = fit(STUDY.replace("hours", "\x1b]0;owned\x07[b]{w}")).out
    assert "\x1b" not in out
    assert "[b]{w}" in out


def test_an_ascii_locale_gets_ascii(fit, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    out = fit(STUDY.replace("score", "scöre")).out
    assert out.isascii()
    assert "score = 7 x hours + 42.5" in out
