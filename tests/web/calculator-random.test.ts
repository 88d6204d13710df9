import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { evaluate } from "../../bayesdocs/web/arithmetic/expression";
import { inDigits, tidy } from "../../bayesdocs/web/arithmetic/spelling";
import { Pictures } from "../../bayesdocs/web/calculator/answer/pictures";
import { working } from "../../bayesdocs/web/calculator/answer/working";
import { carried } from "../../bayesdocs/web/calculator/carry";
import { KEYS, type Mode, takesManyClues } from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { solve } from "../../bayesdocs/web/calculator/solve";
import { randomDrafts } from "./random-forms";
import { chances, drawn, solved } from "./reader";

const forms = [...randomDrafts(1000)].map(({ form }) => form);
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

test("a mode that can hold the whole problem gives the same answer, or none", () => {
  let compared = 0;
  for (const { form } of problems) {
    for (const mode of Object.keys(KEYS) as Mode[]) {
      const isWhole =
        form.clues.length === 1 ? form.clues[0].seen !== "unknown" : takesManyClues(mode);
      const [before, after] = [form, carried(form, mode)].map((f) => chances(formQuery(f)));
      if (!isWhole || !after) continue;
      assert.equal(after[0], before?.[0], `${formQuery(form)} as ${mode}`);
      compared++;
    }
  }
  assert.ok(compared > 600, `${compared}`);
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
