import assert from "node:assert/strict";
import { test } from "node:test";
import { working } from "../../bayesdocs/web/calculator/answer/working";
import {
  changed,
  type Draft,
  formToSolve,
  inMode,
  inUnit,
  started,
  undone,
  withResult,
} from "../../bayesdocs/web/calculator/draft";
import { example } from "../../bayesdocs/web/calculator/examples";
import { allCells, blank, borrowed, type Mode, write } from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { answers, assertShows, panel, shown, solved } from "./reader";

const at = started;
const texts = ({ form }: Draft) => allCells(form).map(({ text }) => text);
const carried = (query: string, mode: Mode) => texts(inMode(at(query), mode));
const answer = (draft: Draft) => answers(formQuery(formToSolve(draft)))[0];
const prior = (draft: Draft, text: string) => changed(draft, write({ at: 0 }, text), "prior");
const cells = (draft: Draft, ...typed: string[]) =>
  typed.reduce((now, text, at) => changed(now, write({ clue: 0, at }, text), `${at}`), draft);

test("a table that is typed in has its own prior, not the example's", () => {
  const table = inMode(at(""), "table");
  assert.deepEqual(texts(table), ["", "", "", "", ""]);
  assert.equal(answers(formQuery(cells(table, "231", "32", "27", "54").form))[0], "87.8%");
});

test("a typed prior is still the reader's after edits in another mode", () => {
  const any = cells(inMode(prior(at(""), "0.3"), "any"), "87", "3");
  assert.equal(texts(inMode(any, "table"))[0], "0.3%");
});

test("the example's numbers are marked, and left behind once the reader has typed", () => {
  const mixed = prior(at(""), "0.3");
  assert.deepEqual(
    [at(""), mixed].map(({ form }) => borrowed(form)),
    ["all", "some"],
  );
  assert.deepEqual(texts(cells(inMode(at(""), "ratio"), "0.2")), ["1", "0.2", ""]);
  assert.deepEqual(texts(inMode(mixed, "ratio")), ["0.3", "", ""]);
  assert.deepEqual(texts(inMode(cells(mixed, "87", "97"), "ratio")), ["0.3%", "29", "13/97"]);
  assert.equal(answer(inMode(cells(mixed, "87", "97"), "ratio")), "8.03%");
});

test("a change of mode carries what can be derived, and no more", () => {
  const screening = "prior=2&sensitivity=90&specificity=95";
  assert.deepEqual(carried(screening, "fpr"), ["2", "90", "5"]);
  assert.deepEqual(carried(screening, "any"), ["2%", "98%", "90", "5"]);
  assert.deepEqual(carried(`${screening}&seen=no`, "ratio"), ["2", "18", "2/19"]);
  assert.deepEqual(carried("tp=231&fp=32&fn=27&tn=54", "specificity"), ["75", "77/86", "27/43"]);
  assert.deepEqual(carried("prior=10&lr=18", "fpr"), ["10", "", ""]);
  assert.deepEqual(carried("p=1&p=4&l=40&l=5&l=60&l=30", "ratio"), [
    "20",
    "8",
    "12/19",
    "2",
    "4/7",
  ]);
  assert.deepEqual(carried("prior=2&lr=18&lrneg=2/19", "specificity"), ["2", "90", "95"]);
});

test("several hypotheses merge into one opposite, but not under a chain of ratios", () => {
  const factories = "p=25&p=35&p=40&l=5&l=4&l=2";
  assert.equal(answers(formQuery(inMode(at(factories), "fpr").form))[0], "36.2%");
  assert.deepEqual(carried(`${factories}&l=10&l=20&l=30`, "ratio"), ["25", "", "", "", ""]);
});

test("a look at another mode loses nothing, and an edit can be undone", () => {
  const first = at("p=25&p=35&p=40&l=5&l=4&l=2");
  const away = inMode(first, "table");
  assert.deepEqual(inMode(away, "any").form, first.form);
  assert.deepEqual(undone(prior(prior(away, "1"), "12")).form, away.form);
  assert.deepEqual(inMode(cells(away, "1", "2", "3", "4"), "any").form, first.form);
  assert.deepEqual(undone(changed(first, () => blank("any"))).form, first.form);
});

test("a result that is chosen in another mode leaves a table as it was, and in charge", () => {
  const table = at("tp=231&fp=32&fn=27&tn=54");
  const back = inMode(withResult(inMode(table, "specificity"), "no"), "table");
  assert.deepEqual(back.form, table.form);
  assert.equal(texts(inMode(cells(back, "27"), "specificity"))[1], "50");
});

test("an open question travels through the modes, and so does its answer", () => {
  const typed = cells(prior(at(""), "0.01"), "0.9", "0.95");
  assert.deepEqual(texts(inMode(typed, "ratio")), ["0.01", "18", "2/19"]);
  assert.deepEqual(texts(inMode(typed, "fpr")), ["0.01", "0.9", "0.05"]);
  for (const mode of ["fpr", "ratio", "any"] as const) {
    assert.equal(answer(inUnit(inMode(typed, mode), "decimal")), "15.4%");
    assert.equal(answer(inUnit(inMode(typed, mode), "percent")), "0.0000909%");
    assert.equal(answer(inMode(inUnit(typed, "percent"), mode)), "0.0000909%");
  }
  // The example's 90 and 95 settle nothing once they are left behind.
  const lone = cells(inMode(prior(at(""), "0.3"), "ratio"), "2");
  assert.deepEqual(answers(formQuery(lone.form)), ["46.2%", "0.598%"]);
  // The example's prior of 1 is no decimal.
  assert.equal(answer(inUnit(cells(at(""), "0.9", "0.95"), "decimal")), "15.4%");
});

test("a unit that other numbers settled is not taken for the reader's choice", () => {
  const ratios = inMode(cells(prior(at(""), "0.3"), "87", "97"), "ratio");
  const any = inMode(cells(prior(ratios, "10"), "29"), "any");
  assert.deepEqual(answers(formQuery(cells(any, "0.9", "0.2").form)), ["33.3%", "33.3%"]);
  assert.equal(any.form.unit, undefined);
});

test("a power of ten is never settled as a percentage by its neighbours", () => {
  for (const text of ["1×10^-3", "1×10⁻³", "1e-3"]) {
    const query = `prior=${encodeURIComponent(text)}&sensitivity=90&specificity=95`;
    assert.deepEqual(answers(query), ["1.77%", "0.018%"], text);
  }
});

test("a new LR+ ends the LR− of another test, but not the reader's own", () => {
  const derived = inMode(at("prior=10&sensitivity=80&specificity=90"), "ratio");
  assert.deepEqual(texts(cells(derived, "29")), ["10", "29", ""]);
  assert.deepEqual(texts(cells(at("prior=10&lr=28&lrneg=0.13"), "29")), ["10", "29", "0.13"]);
});

test("an example that was chosen outlasts a look at the reader's own mode", () => {
  const chosen = changed(at("prior=2&sensitivity=80&fpr=30"), () => example("factories"));
  assert.deepEqual(inMode(inMode(chosen, "fpr"), "any").form, chosen.form);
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
