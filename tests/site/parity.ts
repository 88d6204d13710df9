// Prints what the browser's arithmetic makes of the cases on standard input.
import { readFileSync } from "node:fs";
import Fraction from "fraction.js";
import * as bayes from "../../bayesdocs/web/arithmetic/bayes";
import { koopman, wilson } from "../../bayesdocs/web/arithmetic/intervals";
import { percent, significant } from "../../bayesdocs/web/arithmetic/print";
import { readNumber, readProbability } from "../../bayesdocs/web/arithmetic/read";
import { open } from "../../bayesdocs/web/calculator/examples";
import { isAmbiguous } from "../../bayesdocs/web/calculator/unit";
import {
  lastStage,
  nextLooks,
  type Problem,
  posterior,
  type Seen,
} from "../../bayesdocs/web/problem/problem";

const probability = (text: string) => readProbability(text).value as Fraction;

function rates(texts: string[], people: number) {
  const [prior, ifTrue, ifFalse] = texts.map(probability);
  const seen = [ifTrue, ifFalse];
  const [positive, negative] = bayes.bothRatios(seen);
  const beliefs = [[], [positive], [negative], [positive, positive], [positive, negative]];
  const after = (ratios: (bayes.Ratio | undefined)[]) =>
    ratios.reduce<Fraction | undefined>((p, ratio) => p && bayes.update(p, ratio), prior);
  return [
    ...[positive, negative].map((ratio) => ratio && significant(ratio)),
    ...beliefs.map(after).map((p) => p && percent(p)),
    ...bayes.among(new Fraction(people), prior, seen).map((cell) => `${cell.n}`),
  ];
}

function table(...cells: number[]) {
  const [tp, fp, fn, tn] = cells.map((cell) => new Fraction(cell));
  const bounds = [...koopman([tp, fn], [fp, tn]), ...koopman([fn, tp], [tn, fp])];
  return [
    ...[...wilson(tp, fn), ...wilson(tn, fp)].map(percent),
    ...bounds.map((bound) => significant(bound)),
    ...bounds.map((bound) => percent(bayes.update(new Fraction(1, 100), bound) as Fraction)),
  ];
}

const problemOf = (weights: number[], clues: string[][], seen: Seen): Problem => ({
  hypotheses: weights.map((weight) => ({ name: "", prior: new Fraction(weight) })),
  clues: clues.map((texts) => ({ name: "", likelihoods: texts.map(probability), seen })),
});

/** Only a problem of ordinary size is kept exact. */
function hypotheses(weights: number[], clues: string[][]) {
  const after = posterior(problemOf(weights, clues, "yes"));
  return after?.map((p) => [percent(p), clues.length < 7 && p.toFraction()]);
}

function looks(weights: number[], rates: string[], found: number, of: number) {
  const problem = problemOf(weights, [rates], { found, of });
  const [stage, [next]] = [lastStage(problem), nextLooks(problem)];
  return next && [...(bayes.beliefs(stage) ?? []), stage.total, next.chance].map(percent);
}

const spelling = (text: string) => readNumber(text).value?.toFraction();

const ambiguous = (query: string) => isAmbiguous(open(query));

const calls = { ambiguous, rates, table, hypotheses, looks, spelling };
const [name, cases]: [keyof typeof calls, unknown[][]] = JSON.parse(readFileSync(0, "utf-8"));
console.log(JSON.stringify(cases.map((inputs) => Reflect.apply(calls[name], null, inputs))));
