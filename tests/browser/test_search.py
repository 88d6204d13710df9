"""The search box, under a reader's own gestures, and what it finds."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.built import html

# One of the first three results must start with one of these addresses.
WANTED = {
    "zh": {
        "似然比": ["glossary/#likelihood-ratio"],
        "什么是似然比？": ["glossary/#likelihood-ratio"],
        "基础率谬误": ["base-rate/#fallacy"],
        "阳性预测值": ["glossary/#ppv"],
        "验前概率": ["glossary/#prior"],
        "likelihood ratio": ["glossary/#likelihood-ratio"],
        "贝叶斯公式": ["theorem/", "derivation/"],
        "貝葉斯": ["theorem/"],
        "貝氏定理": ["theorem/"],
        "靈敏度": ["sensitivity-specificity/"],
        "真阳性率": ["glossary/#sensitivity"],
        "事前機率": ["glossary/#prior"],
        "叶斯": ["theorem/"],
        "四格表": ["sensitivity-specificity/", "screening/#count", "glossary/#two-by-two-table"],
        "敏感性": ["glossary/#sensitivity"],
        "蒙提霍尔": ["exercises/#doors"],
        "三门问题": ["exercises/#doors"],
        "摸球": ["exercises/#urns", "exercises/#replacement", "exercises/#next-draw", "exercises/#unknown-prior"],
        "放回": ["exercises/#replacement", "exercises/#next-draw"],
        "伯努利": ["rate/#likelihood"],
        "全概率公式": ["derivation/"],
        "条件独立": ["more-evidence/"],
        "安全带有用吗": ["seat-belts/"],
        "ＬＲ＋": ["glossary/", "seat-belts/#ratios", "screening/#bayes-factor"],
    },
    "en": {
        "似然比": ["glossary/#likelihood-ratio"],
        "敏感度": ["glossary/#sensitivity"],
        "post-test probability": ["glossary/#posterior"],
        "posttest probabilities": ["glossary/#posterior"],
        "What is a Bayes factor?": ["theorem/#bayes-factor"],
        "Bayes’s theorem": ["theorem/"],
        "Monty Hall": ["exercises/#doors"],
        "2x2 table": ["sensitivity-specificity/", "screening/#count", "glossary/#two-by-two-table"],
        "2x2": ["glossary/#two-by-two-table"],
        "conditional independence": ["more-evidence/"],
        "true-positive rate": ["glossary/#sensitivity"],
        "normalizing": ["glossary/#marginal"],
        "posterior probability": ["glossary/#posterior"],
        "false-": ["glossary/#false-positive-rate"],
        "1:4": ["theorem/"],
        "seatbelt": ["seat-belts/"],
        "mammograms": ["screening/"],
        "false positives": ["screening/#given"],
        "LR+": ["glossary/", "seat-belts/#ratios", "screening/#bayes-factor"],
        "LR-": ["glossary/", "seat-belts/#ratios", "screening/#negative"],
        "from_test": ["reference/"],
    },
}  # fmt: skip
FIRST = {
    "zh": {
        "基础率": "base-rate/", "base rate": "base-rate/", "从先验到似然": "article/",
        "基数效应": "base-rate/#change", "先驗概率": "theorem/#formula", "贝叶斯定理": "theorem/",
        "全概率": "derivation/#total", "患病率": "screening/#given", "假阳性": "screening/#given",
        "不放回": "exercises/#no-replacement", "递推": "exercises/#turns",
    },
    "en": {
        "base rate": "base-rate/", "Base rates": "base-rate/", "基础率": "base-rate/",
        "from prior to likelihood": "article/", "Priors": "theorem/#formula",
        "total probability": "derivation/#total", "false positive": "screening/#given",
        "不放回": "exercises/#no-replacement", "递推": "exercises/#turns",
    },
}  # fmt: skip
LANGUAGES = pytest.mark.parametrize(("language", "folder"), [("zh", ""), ("en", "en/")])


@pytest.fixture
def server(request):
    """What search finds in the real pages is editorial. The rest is tried on the specimen."""
    is_real = request.node.get_closest_marker("editorial")
    return request.getfixturevalue("site_server" if is_real else "specimen")


@pytest.fixture
def find(visit, server):
    def addresses(folder, *queries):
        page = visit(f"{folder}about/")
        page.click("[data-shell=search]")
        box, status = page.locator(".search input"), page.locator(".search [role=status]")
        for query in queries:
            box.clear()
            expect(status).to_be_empty()
            box.fill(query)
            expect(status).not_to_be_empty()
            links = page.locator(".search a").evaluate_all("links => links.map(a => a.href)")
            yield [link.removeprefix(server.url + folder) for link in links]

    return addresses


@pytest.mark.editorial
@LANGUAGES
def test_the_words_that_people_use_find_the_place_that_teaches_them(find, language, folder):
    wanted, missed = WANTED[language], {}
    for query, hits in zip(wanted, find(folder, *wanted), strict=True):
        if not any(hit.startswith(tuple(wanted[query])) for hit in hits[:3]):
            missed[query] = hits[:3]
    assert missed == {}


@pytest.mark.editorial
@LANGUAGES
def test_the_section_that_teaches_a_term_comes_first(find, language, folder):
    wanted = FIRST[language]
    firsts = [hits[0] if hits else None for hits in find(folder, *wanted)]
    assert dict(zip(wanted, firsts, strict=True)) == wanted


@pytest.mark.editorial
@LANGUAGES
def test_each_term_of_the_glossary_finds_its_lesson_and_its_entry(find, site, language, folder):
    glossary = html(site / folder / "glossary/index.html")
    expected = {}
    for heading in glossary.select("article h2"):
        link = heading.find_next(string=re.compile("^(Lesson:|课文：)")).find_next("a")
        for name in heading.get_text().removesuffix("¶").split(" · "):
            expected[name] = link["href"].removeprefix("../"), f"glossary/#{heading['id']}"
    for name, hits in zip(expected, find(folder, *expected), strict=True):
        lesson, entry = expected[name]
        assert hits[0] in {lesson, lesson.partition("#")[0]}, name
        assert entry in hits[:3], name


def test_a_term_leads_to_its_lesson_then_its_definition_then_its_uses(find):
    [hits] = find("en/", "What are quoll rates?")
    assert hits == ["exercises/#cab", "glossary/#quoll-rate", "exercises/#rare"]


def test_its_other_names_lead_there_too(find):
    for hits in find("", "袋鼬率", "目击率", "spotting frequency"):
        assert hits == ["exercises/#cab", "glossary/#quoll-rate"]


def test_a_term_in_bold_comes_before_more_uses_of_it(find):
    assert list(find("en/", "wombat ratio")) == [["exercises/#rare", "exercises/#whistle"]]


def test_a_term_shows_its_definition_and_other_hits_their_matching_sentences(visit):
    page = visit("en/about/")
    page.click("[data-shell=search]")
    page.keyboard.type("spotting frequency")
    expect(page.locator(".search a").nth(1)).to_contain_text("How often a quoll is met.")
    page.locator(".search input").fill("numbat")
    expect(page.locator(".search a").first.locator("p mark").first).to_have_text("numbat")


def test_reopening_selects_the_old_words(visit):
    page = visit("en/about/", touch=True)
    for word in ("odds", "prior"):
        page.get_by_role("button", name="Search").tap()
        page.keyboard.type(word)
        expect(page.locator(".search input")).to_have_value(word)
        page.get_by_role("button", name="Close", exact=True).tap()


def test_odd_queries_find_nothing_and_break_nothing(find):
    queries = ["(", "[*\\", "qqq+", "qqq odds", "-qqq", "qqq:~^", "😀", "q" * 5000]
    assert list(find("en/", *queries)) == [[]] * len(queries)


def test_the_index_waits_until_search_is_opened_and_a_tapped_word_finds_results(visit, server):
    server.log.clear()
    page = visit("theorem/", touch=True)
    assert not [path for path, _ in server.log if "search" in path]
    page.get_by_role("button", name="搜索").tap()
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Input.imeSetComposition", {"text": "mujilv", "selectionStart": 6, "selectionEnd": 6}
    )
    devtools.send("Input.insertText", {"text": "目击率"})
    page.locator('.search [href$="glossary/#quoll-rate"]').tap()
    expect(page).to_have_url(f"{server.url}glossary/#quoll-rate")


def test_a_paste_finds_results_and_enter_follows_the_first(visit, server):
    page = visit("en/exercises/", 1366, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText(' Wombat ratio\\r\\n')")
    page.keyboard.press("/")
    page.keyboard.press("ControlOrMeta+V")
    marks = page.locator(".search a").first.locator("mark")
    expect(marks).to_contain_text(["wombat", "ratio"], ignore_case=True)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}en/exercises/#rare")
    expect(page.locator("dialog.search")).to_be_hidden()
    expect(page.locator("#rare")).to_be_in_viewport()


def test_enter_waits_for_the_hits(visit, server):
    page = visit("en/about/", 1366)
    page.keyboard.press("/")
    page.keyboard.insert_text("numbat")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}en/exercises/#whistle")


def test_a_hit_stays_in_place_while_the_words_are_the_same(visit):
    page = visit("en/about/")
    page.click("[data-shell=search]")
    page.locator(".search input").fill("numbat")
    hit = page.locator(".search a").first.element_handle()
    page.keyboard.type(" ")
    page.wait_for_timeout(300)  # for a redraw that must not come
    assert hit.evaluate("link => link.isConnected")


def test_a_search_typed_before_the_script_is_answered(visit, server):
    page = visit("en/about/", scripts="held")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("numbat")
    server.scripts_flow.set()
    expect(page.locator(".search a").first).to_have_attribute("href", re.compile("#whistle$"))


@pytest.mark.parametrize("file", ["search-*.json", "search.*.js"])
def test_a_lost_file_is_reported_and_fetched_again(visit, server, file):
    page = visit("en/about/")
    server.unavailable.add(file)
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".search [role=status]")).to_contain_text("could not be loaded")
    server.unavailable.clear()
    page.keyboard.type("<qq>qqq(")
    expect(page.locator(".search [role=status]")).to_contain_text("Nothing found")
