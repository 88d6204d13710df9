"""What a reader will see is checked, and what they will not see needs no mark."""

import pytest

from bayesdocs.page import parse
from tests.support import rendering
from tests.support.project import build, tiny_project

UNSEEN = [
    ":octicons-arrow-right-24: and :material-numeric-1-box:{ .lg }",
    '![a](a.png){ align=left width="300" style="margin: 10px 50%" }',
    "Press ++ctrl+f12++, or ++1++.",
    "Water is H~2~O.",
    "So. (1)\n{ .annotate }\n\n1.  Note.",
    "*[NNT]: Treated for 5 years",
    "```mermaid\ngraph LR\n  A1 --> B2\n  style B2 opacity:0.5\n  %% 50%\n```",
    "![a](a.png)\n/// figure-caption\nA caption\n///",
]
SEEN = [
    ':material-check:{ title="NUMBER are ill" }',
    "NNT and NNT\n\n*[NNT]: Treated NUMBER times",
    '[a][tip] [b][tip]\n\n[tip]: a.md "NUMBER are ill"',
    '=== "NUMBER are ill"\n\n    Text',
    '=== "Tab"\n\n    NUMBER are ill',
    "==NUMBER== are ill",
    "~~NUMBER~~ are ill",
    "{++NUMBER++} are ill",
    "Term\n:   NUMBER are ill",
    "So. (1)\n{ .annotate }\n\n1.  NUMBER are ill",
    "```mermaid\ngraph LR\n  A -->|NUMBER| B\n```",
    "![a](a.png)\n/// caption\nNUMBER are ill\n///",
]


@pytest.mark.parametrize("written", UNSEEN)
def test_digits_that_no_reader_meets_need_no_mark(written):
    assert rendering.faults(parse(written)) == []


@pytest.mark.parametrize("written", SEEN)
def test_a_number_that_a_reader_meets_is_checked(written):
    def faults(number):
        snippet = "```python\nshare = 0.25\n```\n\n"
        return rendering.faults(parse(snippet + written.replace("NUMBER", number)))

    assert faults("25%<!--=share-->") == []
    assert "the page says 35%" in faults("35%<!--=share-->")[0]
    assert "25% is not bound" in faults("25%")[0]


@pytest.mark.parametrize(
    "written", ["1:100<!--given-->:3<!--given-->", "a~b，c~d", "a^b，c^d", "x==y，y==z"]
)
def test_signs_of_ordinary_text_are_not_taken_for_syntax(written):
    assert rendering.html(parse(written)).text == written.replace("<!--given-->", "")


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        (":material-no-such-24:", "Material has no icon :material-no-such-24:"),
        ("<!-- material/tags -->", "needs the plugin tags"),
        ("So. (1)\n{ .annotate }\n\n1.  Note.\n\nOf (7) men", "a reader would meet 7"),
        ("- a `\n- <!-- private -->\n- b `", "this comment would be published"),
    ],
)
def test_what_would_not_show_as_meant_is_named(written, fault):
    assert fault in "\n".join(rendering.faults(parse(written)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ("  - bayesdocs\n", "  - blog\n  - bayesdocs\n", "remove the plugin blog"),
        ("execute: true\n", "execute: true\n      no_input: true\n", "option no_input"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_and_leaves_nothing(tmp_path, old, new, refusal):
    settings = tiny_project(tmp_path, {}) / "base.yml"
    settings.write_text(settings.read_text("utf-8").replace(old, new), "utf-8")
    before = set(tmp_path.glob("docs/**/*"))
    done = build(tmp_path)
    assert done.returncode and refusal in done.stderr and "Traceback" not in done.stderr
    assert set(tmp_path.glob("docs/**/*")) == before
