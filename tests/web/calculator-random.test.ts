import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { evaluate } from "../../bayesdocs/web/arithmetic/expression";
import { inDigits, tidy } from "../../bayesdocs/web/arithmetic/spelling";
import { Pictures } from "../../bayesdocs/web/calculator/answer/pictures";
import { working } from "../../bayesdocs/web/calculator/answer/working";
import { formOnShow } from "../../bayesdocs/web/calculator/draft";
import { KEYS, tabOf } from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { respelt } from "../../bayesdocs/web/calculator/respell";
import { solve } from "../../bayesdocs/web/calculator/solve";
import { unitOf } from "../../bayesdocs/web/calculator/unit";
import { randomDrafts } from "./random-forms";
import { chances, drawn, solved } from "./reader";

const forms = [...randomDrafts(1000)].map(formOnShow);
const problems = forms.flatMap((form) => solved(formQuery(form)) ?? []);
const BROKEN = /NaN|undefined|Infinity|null|\[object/;

test("the edits reach an answer in every mode, and often none", () => {
  assert.equal(new Set(problems.map(({ form }) => form.mode)).size, Object.keys(KEYS).length);
  assert.ok(problems.length > 300 && problems.length < 700, `${problems.length}`);
});

test("after any edits, the address opens the problem that is on the screen", () => {
  for (const form of forms) {
    assert.deepEqual(
      solved(formQuery(form))?.problem,
      solve(form).solved?.problem,
      formQuery(form),
    );
  }
});

test("nothing that is drawn holds a broken value", () => {
  for (const [at, form] of forms.entries()) {
    assert.doesNotMatch(drawn(formQuery(form), at % 2 ? "zh" : "en"), BROKEN, formQuery(form));
  }
  for (const problem of problems) {
    const html = renderToString(h(Pictures, problem));
    assert.doesNotMatch(
      html + working(problem).map(({ label = "", line }) => label + line),
      BROKEN,
      formQuery(problem.form),
    );
  }
});

test("a test's other spelling gives the same answer", () => {
  const tests = problems.map(({ form }) => form).filter(({ mode }) => tabOf(mode) === "test");
  for (const form of tests) {
    const query = formQuery(form);
    // The rate that settled the unit may no longer do so. The answer is then one of the readings.
    const other = { ...respelt(form), unit: unitOf(form) };
    assert.deepEqual(chances(formQuery(other)), chances(query), query);
  }
  assert.ok(tests.length > 50, `${tests.length}`);
});

test("each line of working that says = is exactly true", () => {
  const value = (side: string) => evaluate(inDigits(tidy(side)));
  const lines = problems.flatMap(working).map(({ line }) => line);
  let compared = 0;
  for (const line of lines.filter((line) => line.includes(" = ") && !line.includes("∞"))) {
    const [left, right] = line.split(" = ").map(value);
    if (left === "tooLong" || right === "tooLong") continue;
    assert.ok(typeof left !== "string" && left.equals(right), line);
    compared++;
  }
  assert.ok(compared > 2000, `${compared}`);
});
