"""A page's own macros are judged as what they expand to."""

import pytest

from bayesdocs.checks import formulas
from bayesdocs.page.formulas import macros
from tests.checks.conftest import EVENTS


def expanded(*texs):
    *_, last = macros.expansions(texs)
    assert not last.refusal
    return last.tex.strip()


@pytest.mark.parametrize(
    ("definition", "use", "expansion"),
    [
        (r"\newcommand{\pr}{P}", r"\pr(H) + \prior", r"P(H) + \prior"),
        (r"\newcommand*\pr [2] {P(#1 \mid #2)}", r"\pr{H} {D_{1}}", r"P(H \mid D_{1})"),
        (r"\def\odds#1#2{#1 : #2}", r"\odds19", "1 : 9"),
        (r"\def\by{\times}\def\twice#1{#1\by#1}", r"\twice{p}", r"p\times p"),
        (r"\def\pr#1{P(#1)}", r"\pr{\pr{H}}", "P(P(H))"),
        (r"\def\set#1{\{#1\}}", r"\set{\}}", r"\{\}\}"),
        ("\\newcommand{\\pr}[1]{% a } note\nP(#1)}", r"\pr H", "P(H)"),
        (r"\DeclareMathOperator*{\best}{best}", r"\best_x", r"\operatorname*{best}_x"),
        (r"\def\a{1}\renewcommand{\a}{2}", r"\a \\a", r"2 \\a"),
    ],
)
def test_a_macro_expands_as_in_tex(definition, use, expansion):
    assert expanded(definition, use) == expansion
    assert expanded(definition) == ""


@pytest.mark.parametrize(
    ("definition", "use"),
    [
        (r"\newcommand{\pr}{\mathbb{P}}", r"\pr(@)"),
        (r"\newcommand{\pr}[1]{\mathrm{Pr}\!\left(#1\right)}", r"\pr{@}"),
        (r"\renewcommand{\P}[1]{\text{Pr}[#1]}", r"\P{@}"),
        (r"\DeclareMathOperator{\pr}{Pr}", r"\pr(@)"),
        (r"\def\pr#1{P(#1)}", r"\pr{@}"),
    ],
)
def test_a_formula_is_judged_through_its_macros(stated, definition, use):
    page = rf"${definition} \def\given{{\,\middle\vert\,}}$" + f"\n\n${use} = 90\\%$"
    assert stated(page.replace("@", r"D \given H")) == []
    (fault,) = stated(page.replace("@", r"H \given D"))
    assert fault.startswith("8: the page says P(H | D) = 90%, but")


def test_a_number_in_a_macro_needs_its_mark_where_it_shows(faults):
    definition = "$$\n\\newcommand{\\prior}{0.01}% the prior\n$$\n\n"
    assert faults(definition + r"$\prior$<!--=prior-->") == []
    assert "is not bound" in faults(definition + r"$\prior$")[0]
    assert "says 0.01, but lr is 18" in faults(definition + r"$\prior$<!--=lr-->")[0]


def test_a_definition_holds_from_its_place_to_the_end_of_its_page(stated):
    assert stated(r"$\def\x{H}$ $P(\x) = 1\%$, $\def\x{D}$ $P(\x) = 5.85\%$") == []
    assert r"\x has no stated meaning" in stated(r"$P(\x) = 1\%$, $\def\x{H}$")[0]


@pytest.mark.parametrize(
    ("tex", "message"),
    [
        (r"\let\pr\Pr", r"\let is not supported"),
        (r"\newenvironment{sums}{}{}", r"\newenvironment is not supported"),
        (r"\newcommand{\pr}[2][H]{P(#1)}", "an optional argument is not supported"),
        (r"\def\pr(#1){P(#1)}", r"\def\pr(#1) is not supported"),
        (r"\newcommand{\pr}{P(#1)}", r"the macro \pr uses #1, which is none of its arguments"),
        (r"\newcommand{pr}{P}", r"\newcommand needs a name"),
        (r"\newcommand{\pr}{90%}", r"after \pr is never closed; if a % hides"),
        (r"\def\pr#1{P(#1)} \frac{\pr}{2}", r"\pr lacks an argument"),
        (r"\def\a{\a} \a", r"the macro \a never ends"),
        (r"\def\a#1{\a{#1#1}} \a x", r"the macro \a never ends"),
        (r"\def\a#1{#1#1} \a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a{\a x}}}}}}}}}}}}}", "grows past 10,000"),
    ],
)  # fmt: skip
def test_what_is_not_supported_is_named_once_even_in_a_draft(read, tex, message):
    page = read(f"{EVENTS}\n${tex}$<!--given-->\n\n${tex}$, $\\pr(H) = 1\\%$")
    (fault,) = formulas.faults(page)
    assert message in fault.message
    assert (fault.line, fault.is_wrong) == (6, True)
    assert list(formulas.proven(page)) == []
