"""A draft hears only of what is wrong, and a page may wait for its translation."""

import pytest

from bayesdocs.checks import judge

DRAFT, PENDING = "---\ndraft: true\n---\n", "---\ntranslation: pending\n---\n"
PASTED = r"""#Notes on the 3 smoke alarms, 2019

Half of 1,200 flats have one; it costs $5, or $7 with a battery. See [the list](gone.md).
- it rings for 95% of fires
| a | b |
|---|---|
| 1 | 2 | 3 |

By \(P(F|R)\), or $p(\theta \mid k) \propto \theta^k$ and $\int_0^1 f = \zeta$, at 00:00.
$$P(\text{ring}) = 0.95 \times 0.02 + 0.1 \times 0.98 = 0.117$$ <!--=nothing-->

>>> not run

```
a plain fence, 12%
```
"""


@pytest.fixture
def faults(tmp_path):
    def check(text, twin=None, **settings):
        for name, content in {"en/a.md": text, "zh/a.md": twin, "zh/other.md": ""}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            if content is not None:
                (tmp_path / name).write_text(content, "utf-8")
        found = judge.Site(tmp_path, **settings).faults(tmp_path / "en/a.md")
        return [f"{fault.line}: {fault.message}" for fault in found]

    return check


def test_a_pasted_text_that_is_true_is_quiet_only_as_a_draft(faults):
    assert faults(DRAFT + PASTED) == []
    assert faults(PASTED, is_held_back=lambda path: True) == []
    assert len(faults(PASTED)) > 8


def test_a_draft_hears_of_a_wrong_binding(faults):
    (fault,) = faults(DRAFT + "It is 5<!--=n-->, of 9.\n\n```python\nn = 4\n```")
    assert fault.startswith("4: the page says 5, but n is 4")


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("So 9/59 = 16%.", "9 ÷ 59 = 16%"),
        ("所以 ９／５９ ＝ **16%**。", "9 ÷ 59 = 16%"),
        ("| a |\n|---|\n| 990 × 5% = 45 |", "49.5"),
        ("P(ill | +): 0.2 * 0.5 + 0.3 = 0.5, at last", "0.4"),
        ("P(A) = (1 + 2)/4 ≈ 0.57", "0.75"),
    ],
)
def test_a_draft_hears_of_wrong_arithmetic_in_its_text(faults, text, truth):
    (fault,) = faults(DRAFT + text)
    assert truth in fault


@pytest.mark.parametrize(
    "text",
    [
        "9/59 ≈ 15.3%, 2*3*4 = 24, 2*3 + 1 = 7 and (so 1 + 1 = 2)",
        "x + 2 - 1 = 5, 2x + 3 = 7, $y$ - 1/2 = 4, 1 + 1 = 2y, 2^3 + 1 = 9, 3! / 2 = 3, 2 + 2 = 2²",
        "log 8/2 = 2, 10% of 50 + 5 = 10, 3 1/2 + 1 = 4.5, 1/4 = 25 percent, 7 ÷ 2 = 3 余 1",
        "1 = male, `1 + 1 = 3`, 1/3 = 0.33..., 2/8 = 1:4, 1/10 = 1 in 10, f(1/2) = 3, C(4, 2)/2 = 3",
        "1e999999999 and 10^999999999, 0/0 = 1",
    ],
)
def test_true_or_partial_arithmetic_raises_no_alarm(faults, text):
    assert faults(DRAFT + text) == []


@pytest.mark.parametrize(
    ("text", "twin", "fault"),
    [
        ("Text", None, "does not exist; write it, or put `translation: pending`"),
        ("Text", DRAFT, "is a draft"),
        (PENDING + "It is 5.", None, "5 is not bound"),
        (PENDING + "Text", "文字", "exists; remove `translation: pending`"),
    ],
)
def test_a_published_page_needs_its_twin_or_says_that_it_waits(faults, text, twin, fault):
    (found,) = faults(text, twin)
    assert fault in found


@pytest.mark.parametrize("twin", [None, DRAFT + "有 5 个"])
def test_a_pending_page_passes_alone(faults, twin):
    assert faults(PENDING + "Text", twin) == []


@pytest.mark.parametrize(
    "line", ["darft: true", "drafts: true", "draft: ture", "draft:", "草稿: 是"]
)
def test_a_mistyped_draft_key_keeps_the_page_from_being_published(faults, line):
    (fault,) = faults(f"---\n{line}\ntranslation: pending\n---\nText")
    assert line.partition(":")[0] in fault
    assert "draft: true" in fault


@pytest.mark.parametrize("line", ["draft: false", "date: 2027-01-02"])
def test_other_keys_are_the_authors_own(faults, line):
    assert faults(f"---\n{line}\ntranslation: pending\n---\nText") == []
