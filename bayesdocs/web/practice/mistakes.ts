// The standard mistakes, each as the values to which it leads.
import type Fraction from "fraction.js";
import { not, sum } from "../arithmetic/bayes";
import { toFraction } from "../arithmetic/quotient";
import {
  evenly,
  hasRatios,
  type Problem,
  posterior,
  priors,
  products,
  type Question,
  together,
} from "../problem/problem";

/** Progress stores these names, so they never change. */
export type MistakeName = keyof typeof OF_POSTERIOR | keyof typeof OF_TOTAL;
export type Mistake = { name: MistakeName; value: Fraction };
type Values = (Fraction | undefined)[];

const oddsOf = (p?: Fraction) => (p?.lt(1) ? p.div(not(p)) : undefined);

/** The problem with each clue in turn found the other way. */
const reversed = (problem: Problem): Problem[] =>
  problem.clues.flatMap((clue, at) => {
    const clues = [...problem.clues];
    clues[at] = { ...clue, seen: clue.seen === "no" ? "yes" : "no" };
    return clue.ratio ? [] : [{ ...problem, clues }];
  });

/** The problem with one clue alone, or with all but one. */
function shortened(problem: Problem): Problem[] {
  const { clues } = problem;
  if (clues.length < 2) return [];
  return clues
    .flatMap((clue, at) => [[clue], clues.filter((_, other) => other !== at)])
    .map((kept) => ({ ...problem, clues: kept }));
}

/** How often each clue is found, and is not, under each hypothesis. */
const rates = ({ clues }: Problem) =>
  clues.flatMap(({ ratio, likelihoods: found }) => (ratio ? [] : [...found, ...found.map(not)]));

const ofAll = (problem: Problem) => together(problem).map(toFraction);

function ratioFor(problem: Problem, asked: number): Fraction | undefined {
  const rates = ofAll(problem);
  return rates.length === 2 && rates[1 - asked].n ? rates[asked].div(rates[1 - asked]) : undefined;
}

/** Where two lead to the same value, the earlier is the likelier. */
const OF_POSTERIOR = {
  prior: (problem, asked) => [priors(problem)?.[asked]],
  likelihood: (problem, asked) =>
    hasRatios(problem) ? rates(problem) : [...rates(problem), ofAll(problem)[asked]],
  priorIgnored: (problem, asked) => [posterior(evenly(problem))?.[asked]],
  odds: (problem, asked) => [oddsOf(posterior(problem)?.[asked])],
  noDivision: (problem, asked) => (hasRatios(problem) ? [] : [products(problem)[asked]]),
  wrongResult: (problem, asked) => reversed(problem).map((each) => posterior(each)?.[asked]),
  clueLeftOut: (problem, asked) => shortened(problem).map((each) => posterior(each)?.[asked]),
  probabilityScaled: (problem, asked) => [
    ratioFor(problem, asked)?.mul(priors(problem)?.[asked] ?? 0),
  ],
  ratio: (problem, asked) => [ratioFor(problem, asked)],
  denominator: (problem) => (hasRatios(problem) ? [] : [sum(products(problem))]),
  otherHypothesis: (problem, asked) => posterior(problem)?.filter((_, at) => at !== asked) ?? [],
} satisfies Record<string, (problem: Problem, asked: number) => Values>;

const OF_TOTAL = {
  unweighted: (problem) => [sum(products(evenly(problem))), sum(ofAll(problem))],
  oneRate: ofAll,
  oneBranch: products,
  wrongResult: (problem) => reversed(problem).map((each) => sum(products(each))),
  posterior: (problem) => posterior(problem) ?? [],
} satisfies Record<string, (problem: Problem) => Values>;

/** Some may happen to lead to the right answer, as ignoring an even prior does. */
export function mistakesIn({ problem, asks }: Question): Mistake[] {
  const found: [string, Values][] =
    asks === "total"
      ? Object.entries(OF_TOTAL).map(([name, make]) => [name, make(problem)])
      : Object.entries(OF_POSTERIOR).map(([name, make]) => [name, make(problem, asks)]);
  return found.flatMap(([name, values]) =>
    values.flatMap((value) => (value ? { name: name as MistakeName, value } : [])),
  );
}
