"""Every claim knows where it stands in the file, however the file was saved."""

import pytest

from bayesdocs.page import parse
from bayesdocs.page.claims import Formula, Link, Quantity
from bayesdocs.page.regions import Fence
from bayesdocs.site import markup

PAGE = r"""---
description: A page
---

<!--events
hypothesis: a / b

evidence: c / d
-->

## 7<!--=n--> and 7<!--=n--> ##

1. 1<!--=n // 7-->, `7` &amp; **7**<!--=n | 7--> [to 7 men](7.md?x=7 "7 men") ![7 men](图.png)

| 7 | 7 |
|---|---|
| a \| 7 | 7<!--=n--> |

> $$
> a
> - b
> $$

!!! note "7"

    $x$ and 700<!--=n-->%

    ```pycon
    >>> n = 7

    >>> n
    7
    ```
"""


@pytest.fixture(params=[("", "\n"), ("\ufeff", "\r\n"), ("", " \n")])
def page(request):
    start, ending = request.param
    return parse(start + PAGE.replace("\n", ending))


def at(page, place):
    return page.source[place.start : place.stop]


def test_numbers_have_their_places_and_lines(page):
    numbers = page.of(Quantity)
    assert [at(page, n.place) for n in numbers] == [*"771777777777", "700<!--=n-->%"]
    assert [n.line for n in numbers] == [11, 11, *[13] * 5, 15, 15, 17, 17, 24, 26]
    assert len({n.place for n in numbers}) == len(numbers)
    assert all(n.place.stop + 2 >= n.mark.place.start for n in numbers if n.mark)


def test_formulas_links_and_code_have_theirs(page):
    formulas, (fence,) = page.of(Formula), page.of(Fence)
    assert [f.tex.split() for f in formulas] == [["a", "-", "b"], ["x"]]
    assert all(at(page, f.place).replace(">", " ") == f.tex for f in formulas)
    assert [at(page, link.place) for link in page.of(Link)] == ["7.md?x=7", "图.png"]
    assert [at(page, line) for line in fence.lines] == [">>> n = 7", "", ">>> n", "7"]


def test_the_bound_number_is_the_one_that_is_wrapped(page):
    text = markup.markdown(page)
    assert "`7` &amp; **<data" in text
    assert ">700%</data>" in text


@pytest.mark.parametrize("front", ["---\ndescription: A\n...", "---\n---", "---\t\na: b\n---\t"])
def test_only_the_front_matter_is_left_out(front):
    body = "[a]: a.md\n\n# Tea\n\n---\n\nMilk\n"
    assert markup.markdown(parse(f"{front}\n{body}")) == body


def test_a_value_of_thousands_of_digits_is_published_as_a_decimal(read):
    assert '<data value="0.777' in markup.markdown(
        read("77.7%<!--=1 - (1 - prior / 10) ** 1500-->")
    )


def test_text_between_two_rules_at_the_top_is_not_dropped_in_silence():
    (fault,) = parse("---\n\nAn opening thought.\n\n---\n\n# Title\n").faults
    assert "write ***" in fault.message
