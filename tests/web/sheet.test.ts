import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { queryFor } from "../../bayesdocs/web/calculator/posed";
import * as calculator from "../../bayesdocs/web/calculator/query";
import { solve } from "../../bayesdocs/web/calculator/solve";
import { fresh, fromQuery, MAX_COUNT, queryOf, read } from "../../bayesdocs/web/drill/settings";
import { generator, isFair, sheet } from "../../bayesdocs/web/drill/sheet";
import { allKinds, type Numbers, pose, type Story, tell } from "../../bayesdocs/web/drill/story";
import { spaced, speak } from "../../bayesdocs/web/language";
import { answerTo, hasRatios, type Problem } from "../../bayesdocs/web/problem/problem";
import { counting } from "../../bayesdocs/web/problem/steps";
import { STORIES } from "./stories";

speak("en");

function opened(query: string): string[] {
  const { order } = read(fromQuery(query));
  assert(order, query);
  return sheet(STORIES.en, order).map(({ id }) => id.replace("drill:", ""));
}

const digest = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

const inChinese = (story: Story) => STORIES.zh[STORIES.en.indexOf(story)];

const namesIn = ({ hypotheses, clues }: Problem) => [...hypotheses, ...clues].map((n) => n.name);

/** Teachers hold these links and the keys printed from them. Never change what they give. */
const RELEASED: Record<string, string> = {
  "seed=1&n=4": "late-pupils-40-15-200-8 late-bus-30-50-10 check-up-1-75-95 flu-20-75-98",
  "seed=48213&n=3&kind=total&kind=three":
    "seeds-60-10-85-75-30 tea-25-50-70-40-12 basketball-60-30-45",
  "seed=999999999&n=3&kind=negative&kind=odds&kind=clues":
    "flu-30-55-98 half-time-3-0.15 scam-5-90-20-40-10",
};

test("a released link gives the same sheet", () => {
  for (const [query, ids] of Object.entries(RELEASED)) assert.equal(opened(query).join(" "), ids);
  const longest = Array.from({ length: 10 }, (_, seed) => opened(`seed=${seed}&n=50`));
  assert.equal(digest(longest), "24abef293eca7b89");
});

test("the generator gives the value that the C++ standard requires of minstd_rand", () => {
  assert.equal(Array.from({ length: 10_000 }, generator(1)).at(-1), 399268537);
});

test("a sheet tells every story before it repeats one, and never repeats a problem", () => {
  const stories = opened("seed=5&n=28").map((id) => id.replace(/-\d.*/, ""));
  assert.equal(new Set(stories).size, 28);
  assert.equal(new Set(opened("seed=5&n=50&kind=odds")).size, 50);
  assert.deepEqual(opened("seed=5&n=12").slice(0, 10), opened("seed=5&n=10"));
});

test("a link is read as typed, or refused with its cause", () => {
  assert.deepEqual(
    opened("seed=+４２+&n=2&kind=three&kind=odds"),
    opened("seed=42&n=2&kind=odds&kind=three"),
  );
  const causes = {
    "seed=abc&n=0": /0 to 999,999,999.*1 to 50/,
    "seed=1e10&n=51": /0 to 999,999,999.*1 to 50/,
    "seed=1.5&n=": /0 to 999,999,999.*1 to 50/,
    "kind=": /^Tick at least one/,
    "kind=odds&kind=four": /^This link asks for problems/,
  };
  for (const [query, message] of Object.entries(causes)) {
    const { order, refusals } = read(fromQuery(query));
    assert.equal(order, undefined, query);
    assert.match(Object.values(refusals).filter(Boolean).join(" "), message);
    assert.deepEqual(fromQuery(queryOf(fromQuery(query))), fromQuery(query));
  }
  assert(read(fresh(STORIES.en, fromQuery("kind=four&seed=x"), new Set())).order);
});

test("new problems are new, where most seeds would repeat one", () => {
  for (const query of ["seed=3&n=10", "seed=3&n=50", "seed=3&n=12&kind=odds"]) {
    const seen = new Set(opened(query).map((id) => `drill:${id}`));
    for (let press = 0; press < 50; press++) {
      const next = opened(queryOf(fresh(STORIES.en, fromQuery(query), seen)));
      assert.equal(next.length, seen.size);
      assert(!next.some((id) => seen.has(`drill:${id}`)), query);
    }
  }
});

const everyDraw = ({ choices }: Story) =>
  Object.entries(choices).reduce<Numbers[]>(
    (draws, [key, all]) => draws.flatMap((draw) => all.map((one) => ({ ...draw, [key]: one }))),
    [{}],
  );

const fairDraws = new Map(
  STORIES.en.map((story) => [story, everyDraw(story).filter((numbers) => isFair(story, numbers))]),
);

/** A new mistake or tolerance can shut out a rare draw, and so change sheets that no link above has. */
test("the same draws are fair as when the links were released", () => {
  assert.equal(digest([...fairDraws.values()]), "1046cff3b007854c");
});

test("each story can fill its share of the longest sheet, in whole heads", () => {
  assert(
    allKinds().every((kind) => STORIES.en.filter((story) => story.kind === kind).length === 4),
  );
  for (const [story, fair] of fairDraws) {
    assert(fair.length >= MAX_COUNT / 2, story.name);
    for (const question of fair.map((numbers) => pose(story, numbers))) {
      if (hasRatios(question.problem)) continue;
      const { root, isWhole, branches } = counting(question);
      assert(isWhole && root.value.lte(10_000) && story.unit && inChinese(story).unit, story.name);
      assert(branches.every(([all, some]) => some.value.gt(0) && some.value.lt(all.value)));
    }
  }
});

test("a problem's link opens in the calculator in its own words, with the same answer", () => {
  for (const [story, fair] of fairDraws) {
    for (const [at, numbers] of fair.slice(0, 20).entries()) {
      const lang = at % 2 ? "zh" : "en";
      speak(lang);
      const question = pose(lang === "zh" ? inChinese(story) : story, numbers);
      const form = calculator.fromQuery(queryFor(question));
      assert(form && !form.flawed, story.name);
      const outcome = solve(form).solved;
      assert(outcome, story.name);
      assert.deepEqual(answerTo({ ...question, problem: outcome.problem }), answerTo(question));
      assert.deepEqual(namesIn(outcome.problem), namesIn(question.problem));
      // Only the general form shows a total, or the second hypothesis.
      assert(question.asks === 0 || form.mode === "any", story.name);
    }
  }
});

test("both languages tell all of a story's numbers, and pose the same problem", () => {
  const withoutNames = (key: string, value: unknown) =>
    ["name", "opposite"].includes(key) ? !!value : typeof value === "bigint" ? `${value}` : value;
  for (const story of STORIES.en) {
    const [numbers] = everyDraw(story);
    for (const { text } of [story, inChinese(story)]) {
      const keys = [...text.matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
      assert.deepEqual(keys.sort(), Object.keys(numbers).sort(), story.name);
    }
    const [en, zh] = [pose(story, numbers), pose(inChinese(story), numbers)];
    assert.equal(JSON.stringify(zh, withoutNames), JSON.stringify(en, withoutNames));
    assert.equal(tell(inChinese(story), numbers), spaced(tell(inChinese(story), numbers)));
  }
});
