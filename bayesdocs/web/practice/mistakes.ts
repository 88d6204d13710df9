// The standard mistakes, each as the values to which it leads.
import type Fraction from "fraction.js";
import { not, sum } from "../arithmetic/bayes";
import { toFraction } from "../arithmetic/quotient";
import type { Problem, Question } from "../problem/problem";
import { evenly, hasRatios, posterior, priors, products, together } from "../problem/problem";

/** Progress stores these names, so they never change. */
export type MistakeName = keyof (ReturnType<typeof ofPosterior> & ReturnType<typeof ofTotal>);
export type Mistake = { name: MistakeName; value: Fraction };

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

/** Where two lead to the same value, the earlier is the likelier. */
function ofPosterior(problem: Problem, asked: number) {
  const answer = (each: Problem) => posterior(each)?.[asked];
  const [prior, right, all] = [
    priors(problem)?.[asked],
    answer(problem),
    together(problem).map(toFraction),
  ];
  const ratio = all.length === 2 && all[1 - asked].n ? all[asked].div(all[1 - asked]) : undefined;
  const rates = problem.clues.filter((clue) => !clue.ratio).map((clue) => clue.likelihoods);
  const ifRates = (value: Fraction) => (hasRatios(problem) ? [] : [value]);
  return {
    prior: [prior],
    likelihood: [
      ...rates.flatMap((found) => [...found, ...found.map(not)]),
      ...ifRates(all[asked]),
    ],
    priorIgnored: [answer(evenly(problem))],
    odds: right?.lt(1) ? [right.div(not(right))] : [],
    noDivision: ifRates(products(problem)[asked]),
    wrongResult: reversed(problem).map(answer),
    clueLeftOut: shortened(problem).map(answer),
    probabilityScaled: [prior && ratio?.mul(prior)],
    ratio: [ratio],
    denominator: ifRates(sum(products(problem))),
    otherHypothesis: posterior(problem)?.filter((_, at) => at !== asked) ?? [],
  };
}

function ofTotal(problem: Problem) {
  const [answer, rates] = [
    (each: Problem) => sum(products(each)),
    together(problem).map(toFraction),
  ];
  return {
    unweighted: [answer(evenly(problem)), sum(rates)],
    oneRate: rates,
    oneBranch: products(problem),
    wrongResult: reversed(problem).map(answer),
    posterior: posterior(problem) ?? [],
  };
}

/** Some may happen to lead to the right answer, as ignoring an even prior does. */
export function mistakesIn({ problem, asks }: Question): Mistake[] {
  const found = asks === "total" ? ofTotal(problem) : ofPosterior(problem, asks);
  return Object.entries(found).flatMap(([name, values]) =>
    values.flatMap((value) => (value ? { name: name as MistakeName, value } : [])),
  );
}
