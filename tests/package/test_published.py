"""Problems whose answers others have published; published.json credits each one."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from bayesdocs import Counts, Evidence, posterior, update

CASES = json.loads(Path(__file__).with_name("published.json").read_text("utf-8"))


def solve(kind, inputs, name):
    if kind == "test":
        test = Evidence.from_test(
            sensitivity=inputs["sensitivity"], specificity=inputs["specificity"]
        )
        return update(inputs["prior"], test)
    if kind == "ratios":
        return update(inputs["prior"], *inputs["ratios"])
    if kind == "hypotheses":
        return posterior(inputs["priors"], *inputs["likelihoods"])[name]
    if inputs.get("method") == "wilson":
        misses = int(inputs["trials"]) - int(inputs["successes"])
        table = Counts(tp=inputs["successes"], fn=misses, fp=0, tn=0)
        return table.interval("sensitivity", inputs["confidence"])[name == "upper"]
    table = Counts(**{cell: inputs[cell] for cell in ("tp", "fp", "fn", "tn")})
    if kind == "interval":
        return table.interval(inputs["quantity"], inputs["confidence"])[name == "upper"]
    if name.startswith("lr_"):
        return (table.evidence if name == "lr_positive" else table.evidence.absent).likelihood_ratio
    return getattr(table, name)


@pytest.mark.parametrize(
    ("case", "name"),
    [pytest.param(c, name, id=f"{c['id']}-{name}") for c in CASES for name in c["expected"]],
)
def test_published_answer(case, name):
    expected = case["expected"][name]
    if expected == "NaN":
        with pytest.raises(ValueError, match="could not happen"):
            solve(case["kind"], case["inputs"], name)
        return
    answer = solve(case["kind"], case["inputs"], name)
    if "/" in expected:
        assert answer.exact == Fraction(expected)
    else:
        places = len(expected.rstrip("%").partition(".")[2])
        assert format(answer, f".{places}{'%' if '%' in expected else 'f'}") == expected
