// From a form to the problem that it states, or to the reason why it states none.
import { type Counts, sum } from "../arithmetic/bayes";
import type { Unit } from "../arithmetic/read";
import { say } from "../language";
import { type Clue, hasRepeats, type Problem } from "../problem/problem";
import { remembered } from "../problem/remembered";
import { type ClueForm, type Form, isLeftOut, type Mode } from "./form";
import { clueNames, hypothesisNames } from "./names";
import { countsOf, hasStudyPrior, likelihoodsOf, loneResult, seenOf, weightsOf } from "./numbers";
import { isAmbiguous, unitOf } from "./unit";

/** A clue that is a test has the test's name too. */
export type NamedClue = Clue & { test?: string };

/** What every view of the answer is drawn from. */
export type Solved = { form: Form; problem: Problem; counts?: Counts };

/** It is empty while the unit is open. A table may have counts to show, and yet no answer. */
export type Outcome = { solved?: Solved; reason?: string; counts?: Counts };

const unfinished = () =>
  say(
    "Fill in the empty fields, and correct any that are marked, to see the answer.",
    "填好空格，改正标出的格子，就能看到结果。",
  );
const emptyColumn = () =>
  say(
    "The table needs at least one case where the hypothesis is true, and one where it is false.",
    "表里至少得有一例假设成立、一例假设不成立。",
  );

/** A clue that is not edited stays the same object, and so is not worked out again. */
const clueOf = remembered(
  (typed: ClueForm, mode: Mode, unit: Unit, name: string, opposite?: string, test?: string) => {
    const likelihoods = likelihoodsOf(mode, typed, unit);
    const seen = seenOf(typed.seen);
    const lone = loneResult(mode, typed);
    if (!likelihoods || !seen || (lone && lone !== seen)) return undefined;
    return { name, opposite, test, likelihoods, ratio: !!lone, seen } satisfies NamedClue;
  },
);

export function solve(form: Form): Outcome {
  if (isAmbiguous(form)) return {};
  const counts = countsOf(form.mode, form.clues[0]);
  const weights = weightsOf(form, unitOf(form));
  const clues: NamedClue[] = [];
  for (const [at, typed] of form.clues.entries()) {
    if (isLeftOut(form.mode, typed)) continue;
    const { name, opposite, test } = clueNames(form, at);
    const clue = clueOf(typed, form.mode, unitOf(form), name, opposite, test);
    if (!clue && counts && seenOf(typed.seen)) return { reason: emptyColumn(), counts };
    if (!clue) return { reason: unfinished() };
    clues.push(clue);
  }
  if (!weights) return { reason: unfinished() };
  const hypotheses = hypothesisNames(form).map((name, at) => ({ name, prior: weights[at] }));
  return { solved: { form, problem: { hypotheses, clues }, counts }, counts };
}

/** The people of a table that has no prior but its own. */
export const ownCrowd = ({ form, counts }: Solved) =>
  counts && hasStudyPrior(form) ? sum(counts) : undefined;

/** True of several clues, or several looks at one. */
export const isChain = (problem: Problem) => problem.clues.length > 1 || hasRepeats(problem);

/** One look at one test has an answer for each of its two results. Anything else has none here. */
export function bothResults({ form, problem }: Solved): Problem[] {
  const [clue] = problem.clues;
  if (form.mode === "any" || form.clues.length > 1 || !clue) return [];
  if (clue.ratio || hasRepeats(problem)) return [];
  return (["yes", "no"] as const).map((seen) => ({ ...problem, clues: [{ ...clue, seen }] }));
}
