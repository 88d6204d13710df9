import assert from "node:assert/strict";
import { test } from "node:test";
import { working } from "../../bayesdocs/web/calculator/answer/working";
import {
  changed,
  type Draft,
  formOnShow,
  inOtherSpelling,
  inTab,
  inUnit,
  started,
  undone,
  withForm,
} from "../../bayesdocs/web/calculator/draft";
import { example } from "../../bayesdocs/web/calculator/examples";
import { allCells, blank, borrowed, editClue, TABS } from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { typed } from "./random-forms";
import { answers, assertShows, panel, shown, solved } from "./reader";

const at = started;
const texts = (draft: Draft) => allCells(formOnShow(draft)).map(({ text }) => text);
const link = (draft: Draft) => formQuery(formOnShow(draft));
const answer = (draft: Draft) => answers(link(draft))[0];
const unit = (draft: Draft) => formOnShow(draft).unit;

const prior = (draft: Draft, text: string) => typed(draft, { at: 0 }, text);
const cells = (draft: Draft, ...all: string[]) =>
  all.reduce((now, text, at) => typed(now, { clue: 0, at }, text), draft);
const problem = (draft: Draft, first: string, ...rest: string[]) =>
  cells(prior(draft, first), ...rest);

test("a mode that has not been used shows its example, whatever was typed in another", () => {
  const own = problem(at(""), "0.3", "87", "97");
  const others = TABS.slice(1).map((tab) => inTab(own, tab));
  assert.deepEqual(others.map(answer), ["15.3%", "15.4%", "15.4%"]);
  for (const other of others) assert.equal(borrowed(formOnShow(other)), "all");
  const twoClues = inTab(at("p=20&p=80&l=40&l=5&l=60&l=30&seen=yes&seen=no"), "test");
  assert.deepEqual(texts(twoClues), ["1", "90", "95"]);
  assert.equal(answer(inTab(twoClues, "any")), "53.3%");
});

test("a table that is typed in has its own prior", () => {
  const table = inTab(prior(at(""), "0.3"), "table");
  assert.equal(answer(cells(table, "231", "32", "27", "54")), "87.8%");
});

test("the example's numbers are marked until they are typed over", () => {
  const drafts = [at(""), prior(at(""), "0.3"), problem(at(""), "0.3", "87", "97")];
  assert.deepEqual(drafts.map(formOnShow).map(borrowed), ["all", "some", "none"]);
});

test("a ratio of the reader's ends the example's other one, but not their own", () => {
  const ratios = inTab(at(""), "ratio");
  assert.deepEqual(texts(cells(ratios, "29")), ["1", "29", ""]);
  assert.deepEqual(texts(typed(ratios, { clue: 0, at: 1 }, "0.4")), ["1", "", "0.4"]);
  assert.deepEqual(texts(cells(at("prior=10&lr=28&lrneg=0.13"), "29")), ["10", "29", "0.13"]);
});

test("Undo brings back what typing, Clear or an example replaced", () => {
  const first = at("p=25&p=35&p=40&l=5&l=4&l=2");
  const away = inTab(first, "table");
  assert.deepEqual(undone(prior(away, "12")).forms, away.forms);
  assert.deepEqual(undone(changed(first, () => blank("any"))).forms, first.forms);
  assert.deepEqual(undone(withForm(away, example("spam"))).forms, first.forms);
});

test("Decimal ends at a number above 1", () => {
  const first = inUnit(problem(at(""), "0.01", "0.9", "0.95"), "decimal");
  assert.equal(answer(first), "15.4%");
  const second = problem(first, "0.3", "87", "97");
  assert.deepEqual([answer(second), unit(second)], ["8.03%", undefined]);
});

test("Percent ends at a rate that looks like a decimal", () => {
  const first = inUnit(at("prior=0.3&sensitivity=87&specificity=97"), "percent");
  assert.deepEqual(answers(link(problem(first, "0.01", "0.9", "0.95"))), ["15.4%", "0.0000909%"]);
});

test("a choice of unit lasts through edits that agree with it, and no longer than it is of use", () => {
  const decimals = inUnit(at("prior=0.01&sensitivity=0.9&specificity=0.95"), "decimal");
  assert.equal(answer(problem(decimals, "0.1", ".5", "0.86")), "28.4%");
  const percentages = inUnit(at("prior=0.3&lr=10"), "percent");
  assert.equal(answer(problem(percentages, "0.5", "20")), "9.13%");
  assert.equal(unit(prior(percentages, "30")), undefined);
  const mixed = inUnit(at("p=1&p=1&l=40&l=5&l=0.9&l=0.2"), "decimal");
  assert.equal(answer(changed(mixed, editClue(1, { seen: "no" }))), "50%");
});

test("a choice of unit stays in its own mode", () => {
  const ratios = inUnit(problem(inTab(at(""), "ratio"), "0.3", "10"), "percent");
  const second = problem(inTab(ratios, "test"), "0.01", "0.9", "0.95");
  assert.deepEqual(answers(link(second)), ["15.4%", "0.0000909%"]);
  assert.equal(answer(inTab(second, "ratio")), "2.92%");
});

test("Decimal leaves a prior of 1 at 1%, for the sender of a link and for its receiver", () => {
  const sent = cells(at(""), "0.9", "0.95");
  for (const draft of [sent, at(link(sent))]) {
    const chosen = inUnit(draft, "decimal");
    assert.deepEqual([texts(chosen)[0], answer(chosen)], ["1%", "15.4%"]);
  }
});

test("no number above 1 stands in a box that is marked 0–1", () => {
  const page = shown("prior=0.3&sensitivity=87&specificity=0.97&unit=decimal");
  assertShows(page, "Prior (0–1)", "Specificity (0–1)");
  assert.doesNotMatch(page, /Sensitivity \(0–1\)/);
});

test("a test's second rate is respelt in its own unit, and never guessed at", () => {
  const second = (rest: string) => texts(inOtherSpelling(at(`prior=2&sensitivity=90&${rest}`)))[2];
  assert.equal(second("specificity=95"), "5");
  assert.equal(second("specificity=99.5"), "0.5%");
  assert.equal(second("fpr=1/3"), "2/3");
  assert.equal(second("specificity=0.95&unit=decimal"), "0.05");
  assert.equal(second("specificity=0.95"), "");
});

test("a power of ten is never settled as a percentage by its neighbours", () => {
  for (const text of ["1×10^-3", "1×10⁻³", "1e-3"]) {
    const query = `prior=${encodeURIComponent(text)}&sensitivity=90&specificity=95`;
    assert.deepEqual(answers(query), ["1.77%", "0.018%"], text);
  }
});

test("a refused link stays refused, in the address too, until it is edited", () => {
  const refused = inTab(inTab(at("p=1&p=1&l=5&l=4&seen=maybe"), "test"), "any");
  assertShows(panel(link(refused)), "doesn’t say what was found");
  assert.equal(answer(prior(refused, "4")), "83.3%");
  assertShows(panel(link(undone(prior(refused, "4")))), "doesn’t say what was found");
});

test("a spelling that could surprise is spelt out", () => {
  assertShows(shown("prior=1:4&lr=2"), "Prior: read as odds, for and against, which make 20%.");
  assertShows(shown("prior=30/10万&lr=2"), "Prior: read as 0.03%.");
  for (const plain of ["20", "0.5%25", "1/3"])
    assert.doesNotMatch(shown(`prior=${plain}&lr=2`), /read as/);
});

test("a number counts the same however it is spelt", () => {
  for (const text of ["0.1%", "千分之一", "1 in 1000", "1/1 000", "1:999", "０。１％", " 1‰ "]) {
    assert.deepEqual(answers(`prior=${encodeURIComponent(text)}&lr=18倍`), ["1.77%"], text);
  }
  assert.equal(answers("tp=231&fp=32&fn=27&tn=54人")[0], "87.8%");
});

test("what can't be used is explained, and has no answer", () => {
  const messages = {
    "prior=0,5&lr=2": "Write decimals with a point",
    "prior=1/1.000&lr=2": "Write a thousand as 1000",
    "prior=101&lr=2": "above 100%",
    "prior=1&lr=50%25": "not a percentage",
    "prior=1&lr=2&seen=no": "describes one result",
    "prior=1&lrneg=0.4": "Choose “negative”",
    "prior=1&sensitivity=90&fpr=100-99.5": "give each its sign",
    "tp=0&fp=5&fn=0&tn=5": "at least one case",
    "p=25%25&p=35%25&l=5&l=4": "makes 60%, not 100%",
    "p=0&p=0&l=5&l=4": "above zero",
    "p=1&p=1&l=0&l=0": "cannot happen",
    "prior=1-5%25&lr=2": "This is a range",
    "prior=50/50&lr=2": "looks like odds",
    "p=50/50&p=1&l=5&l=4": "looks like odds",
    "prior=1&lr=29&lrneg=13": "one is above 1 and the other below",
    "prior=1&lr=2&seen=1of2": "describes one result",
    "p=1&p=1&l=5&l=4&seen=3of2": "no more finds than looks",
    "p=1&p=1&l=5&l=4&seen=3of1001": "1 to 1,000 looks",
  };
  for (const [query, message] of Object.entries(messages)) {
    assertShows(shown(query), message);
    assert.deepEqual(answers(query), [], query);
  }
  assertShows(panel("prior=1&lr=", "zh"), "填好空格");
});

test("both results have working, from the numbers typed", () => {
  const lines = (query: string) =>
    working(solved(query) ?? assert.fail(query))
      .map(({ line }) => line)
      .join("\n");
  assertShows(
    lines("prior=1&sensitivity=90&specificity=95"),
    "100% − 95% = 5%",
    "90 ÷ 585 ≈ 15.4%",
    "1% × 90% + 99% × 5% = 5.85%",
    "(1/99) × 18 = 2/11",
    "10 ÷ 9,415 ≈ 0.106%",
  );
  assertShows(lines("tp=231&fp=32&fn=27&tn=54"), "231 ÷ (231 + 27) = 77/86", "27 ÷ 81 ≈ 33.3%");
  assertShows(lines("p=1&p=4&l=60&l=30&seen=no"), "100% − 60% = 40%", "20% × 40% ÷ 64% = 12.5%");
  assertShows(lines("p=1&p=1&l=10&l=20&seen=4of20"), "C(20, 4) × (10%)⁴ × (90%)¹⁶ ≈ 8.97788%");
  const rare = lines("prior=1/30000&sensitivity=96.5&specificity=99.3");
  assertShows(rare, "counts are rounded");
  assert.deepEqual(rare.match(/≈ 0\.0001\d\d%/g), Array(3).fill("≈ 0.000117%"));
});
