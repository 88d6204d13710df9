"""The search index. tests/browser/test_search.py has what a reader finds in it."""

import json
import re
from operator import itemgetter

import pytest

from bayesdocs.site import search


def test_sections_hold_whole_sentences_and_no_solution():
    html = """<h1 id="t">Title<a class="headerlink">¶</a></h1><p>It is 15.4%. So &lt;b&gt; is low.</p>
      <p>The odds are</p><div class="arithmatex">2:11</div>
      <h2 id="a">加起来</h2><p>先验是 <span class="arithmatex"><mjx-container data-text="P(H)">𝑃</mjx-container></span>，
      对吗？相加：</p><div class="arithmatex">1 + 1 = 2</div><table><tr><td>9</td><td>50</td></tr></table>
      <live-part><p>Run</p></live-part><details class="solution"><p>It is two.</p></details>"""
    found = search.entries("page/", html, boost=1)
    assert [(each["location"], each["text"].replace("\u200b", "")) for each in found] == [
        ("page/", "<p>It is 15.4%.</p><p>So &lt;b&gt; is low.</p><p>The odds are 2:11</p>"),
        ("page/#a", "<p>先验是 P(H)， 对吗？</p><p>相加： 1 + 1 = 2</p><p>9 · 50</p>"),
    ]


def test_a_title_a_term_in_bold_and_the_glossary_lead_to_their_sections():
    html = """<h1 id="g">Annex: words</h1><h2 id="a">Odds · 赔率</h2><p>For and <strong>against</strong>.</p>
      <p>Also: chances, price. 中文别名：几率、优势。</p><p>Lesson: <a href="../one/#two">One</a></p>
      <h2 id="b">Prior</h2><p>See <a href="../other/">another page</a>.</p>"""
    leads = search.entries("en/glossary/", html, boost=1)[0]["leads"]
    odds = ["Odds", "赔率", "chances", "price", "几率", "优势"]
    assert [
        (lead["location"], lead["names"]) for lead in sorted(leads, key=itemgetter("rank"))
    ] == [
        ("en/glossary/", ["Annex: words", "words"]),
        ("en/one/#two", odds),
        ("en/glossary/#a", odds),
        ("en/glossary/#b", ["Prior"]),
        ("en/glossary/#a", ["against"]),
    ]


@pytest.mark.editorial
@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_index_holds_no_source_and_no_gap_where_a_formula_was(site, language):
    sections = json.loads((site / f"assets/search-{language}.json").read_text("utf-8"))["docs"]
    text = "\n".join(f"{each['title']}\n{each['text']}" for each in sections).replace("\u200b", "")
    assert len(sections) > 50
    assert not re.findall(r"\\[a-z]+|!--|𝑃|SVG|\{#|[，；] ?[，；。]| , | \.</p>", text)
