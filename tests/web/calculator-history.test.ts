// A seeded reader types, changes mode, reloads and shares links. After each step, the answer is held
// to Bayes' rule, worked out here from nothing but the HTML of the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Desk } from "../../bayesdocs/web/calculator/Calculator";
import * as drafts from "../../bayesdocs/web/calculator/draft";
import { example, exampleTitles } from "../../bayesdocs/web/calculator/examples";
import * as forms from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { UNITS } from "../../bayesdocs/web/calculator/unit";
import { speak } from "../../bayesdocs/web/language";
import { seeded, typed } from "./random-forms";

type Draft = drafts.Draft;

const RATES = [
  ["0.01", "0.3", "0.9", "0.95", "1"],
  ["2", "30", "87", "97"],
  ["0.3", "87", "1", "5%", "0.5%", "2/3"],
];
const STEPS = 1200;
const { below, pick } = seeded();
speak("en");

/** Each browser tab has a storage of its own. */
function newStorage() {
  const items = new Map<string, string>();
  return { getItem: items.get.bind(items), setItem: items.set.bind(items) };
}
const enterTab = (sessionStorage: object) => Object.assign(globalThis, { sessionStorage });

const address = (draft: Draft) => `?${formQuery(drafts.formOnShow(draft))}`;
const screenOf = (draft: Draft) => renderToString(h(Desk, { draft, setDraft: () => {} }));

/** All the numbers of a new problem, or only one. */
function retyped(draft: Draft): Draft {
  const { mode, priors, clues } = drafts.formOnShow(draft);
  const rates = pick(RATES);
  const textFor = ({ clue, at }: forms.Place) => {
    if (mode === "any" && clue === undefined) return pick(["0.5", "1", "20"]);
    if (forms.takesRates(mode) || clue === undefined) return pick(rates);
    if (mode === "table") return pick(["9", "50", "940"]);
    return at ? pick(["0.4", "2/19"]) : pick(["10", "18"]);
  };
  const places: forms.Place[] = [
    ...priors.map((_, at) => ({ at })),
    ...clues.flatMap(({ cells }, clue) => cells.map((_, at) => ({ clue, at }))),
  ];
  const chosen = below(2) ? places : [pick(places)];
  return chosen.reduce((now, place) => typed(now, place, textFor(place)), draft);
}

function reloaded(draft: Draft): Draft {
  drafts.store(draft, address(draft));
  const again = drafts.started(address(draft), !below(2));
  assert.equal(address(again), address(draft));
  for (const tab of forms.TABS)
    assert.equal(formQuery(again.forms[tab]), formQuery(draft.forms[tab]));
  return again;
}

/** What the page offers for this draft. */
function gestures(draft: Draft, screen: string): (() => Draft)[] {
  const { mode, clues } = drafts.formOnShow(draft);
  const change = (edit: forms.Edit) => () => drafts.changed(draft, edit);
  const seen = pick(forms.ONE_LOOK.slice(0, forms.takesManyClues(mode) ? 3 : 2));
  const offered = [
    ...forms.listOf(4, () => () => retyped(draft)),
    () => drafts.inTab(draft, pick(forms.TABS)),
    () => drafts.withForm(draft, example(pick(Object.keys(exampleTitles()).slice(1)))),
    () => drafts.undone(draft),
    () => reloaded(draft),
    change(forms.editClue(below(clues.length), { seen })),
  ];
  const choose = () => drafts.inUnit(draft, pick(UNITS));
  if (screen.includes('id="unit-decimal"')) offered.push(choose, choose, choose);
  if (draft.tab === "test") offered.push(() => drafts.inOtherSpelling(draft));
  if (forms.takesManyClues(mode) && clues.length < 3) offered.push(change(forms.addClue));
  return offered;
}

// What follows reads the screen, and uses none of the calculator's code.

const matches = (html: string, pattern: RegExp) => [...html.matchAll(pattern)];
const answersOn = (screen: string) =>
  matches(screen, /<strong class="number">(.*?)<\/strong>/g).map(([, text]) => text);
const isChecked = (screen: string, id: string) =>
  new RegExp(`<input id="${id}"[^>]* checked`).test(screen);

/** The texts of the boxes whose names match, such as `l-1-\d`. */
const boxes = (screen: string, name: string) =>
  matches(screen, new RegExp(`<input[^>]* name="${name}"[^>]*? value(?:="(.*?)")?`, "g")).map(
    ([, text = ""]) => text,
  );

function plain(text: string): number {
  const [top, bottom = 1] = text.split("/").map(Number.parseFloat);
  return top / bottom;
}

function probability(screen: string, text: string): number {
  if (text.includes("/")) return plain(text);
  const isDecimal = isChecked(screen, "unit-decimal") && Number(text) <= 1;
  return isDecimal ? plain(text) : plain(text) / 100;
}

/** Prior times likelihood, for each hypothesis. Of a test's two results, the positive comes first. */
function productsOn(screen: string): number[] {
  const rates = (name: string) => boxes(screen, name).map((text) => probability(screen, text));
  const [prior] = rates("prior");
  const [tp, fp, fn, tn] = boxes(screen, "[tf][pn]").map(plain);
  if (tp) return prior ? [(prior * tp) / (tp + fn), ((1 - prior) * fp) / (fp + tn)] : [tp, fp];
  const [sensitivity] = rates("sensitivity");
  const [fpr = 1 - rates("specificity")[0]] = rates("fpr");
  if (sensitivity) return [prior * sensitivity, (1 - prior) * fpr];

  const hasBothResults = screen.includes('id="result-yes"');
  const results = matches(screen, /<option selected value="(yes|no|unknown)"/g);
  const weights = boxes(screen, "p-\\d").map(plain);
  let products = weights.length ? weights : [prior, 1 - prior];
  for (const [clue, [, seen]] of results.entries()) {
    if (seen === "unknown") continue;
    const isFound = seen === "yes" || hasBothResults;
    const ratio = boxes(screen, `${isFound ? "lr" : "lrneg"}-${clue + 1}`).map(plain);
    const chances = rates(`l-${clue + 1}-\\d`).map((rate) => (isFound ? rate : 1 - rate));
    const factors = ratio.length ? [...ratio, 1] : chances;
    products = products.map((product, at) => product * factors[at]);
  }
  return products;
}

test("the answer depends only on what is on the screen, for a reader and for whoever gets their link", () => {
  const [ours, theirs] = [newStorage(), newStorage()];
  const counts = { answered: 0, asked: 0, lapsed: 0 };
  enterTab(ours);
  let draft = drafts.started("");
  let screen = screenOf(draft);
  for (let step = 0; step < STEPS; step++) {
    const before = draft;
    draft = pick(gestures(draft, screen))();
    screen = screenOf(draft);
    const where = `step ${step}: ${address(draft)}`;

    // The receiver has a past of their own: all the links before this one.
    enterTab(theirs);
    const received = drafts.started(address(draft));
    drafts.store(received, address(received));
    assert.deepEqual(answersOn(screenOf(received)), answersOn(screen), where);
    enterTab(ours);

    if (before.forms[draft.tab].unit && !draft.forms[draft.tab].unit) counts.lapsed++;
    const isAsking = screen.includes("Choose one.");
    if (isAsking) counts.asked++;
    const products = productsOn(screen);
    const expected = (100 * products[0]) / products.reduce((all, each) => all + each);
    const [answer] = answersOn(screen);
    if (isAsking || !answer || screen.includes("<em>")) continue;
    const error = Math.abs(Number.parseFloat(answer.replace(/^[^\d]+/, "")) - expected);
    assert.ok(error <= expected * 0.005 + 1e-12, `${where} shows ${answer}, not ${expected}%`);
    counts.answered++;
  }
  const { answered, asked, lapsed } = counts;
  assert.ok(answered > STEPS / 2 && asked > 50 && lapsed > 25, JSON.stringify(counts));
});

test("a test that is typed over any other is read in its own unit, or is asked about", () => {
  enterTab(newStorage());
  let draft = drafts.started("");
  const typedOver = (texts: string[]) => {
    const places = [{ at: 0 }, { clue: 0, at: 0 }, { clue: 0, at: 1 }];
    const write = (now: Draft, place: forms.Place, at: number) => typed(now, place, texts[at]);
    const positive = drafts.changed(
      drafts.inTab(draft, "test"),
      forms.editClue(0, { seen: "yes" }),
    );
    return screenOf(places.reduce(write, positive));
  };
  for (let step = 0; step < 300; step++) {
    draft = pick(gestures(draft, screenOf(draft)))();
    const hasFpr = draft.forms.test.mode === "fpr";
    const percentages = typedOver(["0.3", "87", hasFpr ? "3" : "97"]);
    assert.equal(answersOn(percentages)[0], "8.03%", `step ${step}`);
    const decimals = typedOver(["0.01", "0.9", hasFpr ? "0.05" : "0.95"]);
    assert.equal(answersOn(decimals)[0], "15.4%", `step ${step}`);
    assert.ok(decimals.includes("Choose one.") || isChecked(decimals, "unit-decimal"));
  }
});

test("an address that lags behind quick typing is made good by a reload, and by nothing else", () => {
  enterTab(newStorage());
  const lagging = "?prior=1&lr=2";
  drafts.store(drafts.changed(drafts.started(lagging), forms.write({ at: 0 }, "15")), lagging);
  assert.equal(address(drafts.started(lagging, true)), "?prior=15&lr=2");
  assert.equal(address(drafts.started(lagging)), lagging);
});
