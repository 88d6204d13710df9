// What a figure lets the reader change: every prior but the last, and then every likelihood.
import type Fraction from "fraction.js";
import { andTheRest, not, ONE, sum } from "../arithmetic/bayes";
import { readPrior, readProbability } from "../arithmetic/read";
import type { Problem } from "../problem/problem";
import type { Phrases } from "./phrases";
import { bands } from "./split";

export function dials(problem: Problem, phrases: Phrases) {
  const [all, [clue]] = [bands(problem), problem.clues];
  const priors = all.slice(0, -1).map(({ name, prior }, at) => ({
    name: `prior-${at}`,
    label: phrases.share(name),
    value: prior,
    read: readPrior,
  }));
  const rates = all.map(({ name, rate }, at) => ({
    name: `rate-${at}`,
    label: phrases.rate(name, clue.name),
    value: rate,
    read: readProbability,
  }));
  return [...priors, ...rates];
}

const priorsOf = (problem: Problem, values: Fraction[]) =>
  values.slice(0, problem.hypotheses.length - 1);

/** The most that a dial can be set to, as the others stand. */
export function ceiling(problem: Problem, values: Fraction[], at: number): Fraction {
  const priors = priorsOf(problem, values);
  return at < priors.length ? not(sum(priors).sub(priors[at])) : ONE;
}

/** The last hypothesis takes what the others leave. Undefined if they take more than all. */
export function dialled(problem: Problem, values: Fraction[]): Problem | undefined {
  const some = priorsOf(problem, values);
  if (sum(some).gt(1)) return undefined;
  const priors = andTheRest(some);
  return {
    hypotheses: problem.hypotheses.map(({ name }, at) => ({ name, prior: priors[at] })),
    clues: [{ ...problem.clues[0], likelihoods: values.slice(some.length) }],
  };
}
