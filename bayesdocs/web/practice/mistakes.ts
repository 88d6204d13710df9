// The standard mistakes, each as the values to which it leads.
import type Fraction from "fraction.js";
import { not, sum } from "../arithmetic/bayes";
import { toFraction } from "../arithmetic/quotient";
import {
  type Clue,
  evenly,
  hasRatios,
  isRepeated,
  type Problem,
  posterior,
  priors,
  products,
  type Question,
  type Seen,
  together,
  totalOf,
  updated,
  withoutLastClue,
} from "../problem/problem";

/** Progress stores these names, so they never change. */
export type MistakeName =
  | "prior"
  | "likelihood"
  | "priorIgnored"
  | "odds"
  | "noDivision"
  | "wrongResult"
  | "clueLeftOut"
  | "probabilityScaled"
  | "ratio"
  | "denominator"
  | "otherHypothesis"
  | "unweighted"
  | "oneRate"
  | "oneBranch"
  | "posterior"
  | "notUpdated"
  | "stoppedEarly";
export type Mistake = { name: MistakeName; value: Fraction };

/** Each mistake with its values. Where two lead to the same value, the earlier is the likelier. */
type Table = [MistakeName, (Fraction | undefined)[]][];

function opposite(seen: Seen): Seen {
  if (isRepeated(seen)) return { found: seen.of - seen.found, of: seen.of };
  return seen === "no" ? "yes" : "no";
}

function withSeen(problem: Problem, changed: Clue, seen: Seen): Problem {
  const clues = problem.clues.map((clue) => (clue === changed ? { ...clue, seen } : clue));
  return { ...problem, clues };
}

const withRates = ({ clues }: Problem) => clues.filter((clue) => !clue.ratio);

/** The problem with each clue in turn found the other way. */
const reversed = (problem: Problem) =>
  withRates(problem).map((clue) => withSeen(problem, clue, opposite(clue.seen)));

/** The problem with one clue alone, or with all but one. */
function withFewerClues(problem: Problem): Problem[] {
  const { clues } = problem;
  if (clues.length < 2) return [];
  return clues
    .flatMap((clue, at) => [[clue], clues.filter((_, other) => other !== at)])
    .map((kept) => ({ ...problem, clues: kept }));
}

/** The problem with one look at a repeated clue, or with only the looks that found it. */
const withFewerLooks = (problem: Problem): Problem[] =>
  problem.clues.flatMap((clue) => {
    if (!isRepeated(clue.seen)) return [];
    const { found, of } = clue.seen;
    const counts = [1, found].filter((count) => count > 0 && count <= found && count < of);
    return counts.map((count) => withSeen(problem, clue, { found: count, of: count }));
  });

const shortened = (problem: Problem) => [...withFewerClues(problem), ...withFewerLooks(problem)];

function ofPosterior(problem: Problem, asked: number): Table {
  const answer = (each: Problem) => posterior(each)?.[asked];
  const prior = priors(problem)?.[asked];
  const right = answer(problem);
  const all = together(problem).map(toFraction);
  const ratio = all.length === 2 && all[1 - asked].n ? all[asked].div(all[1 - asked]) : undefined;
  const ifRates = (values: Fraction[]) => (hasRatios(problem) ? [] : values);
  const rates = withRates(problem).flatMap((clue) => clue.likelihoods);
  const repeats = withRates(problem).filter(({ seen }) => isRepeated(seen));
  return [
    ["prior", [prior]],
    ["likelihood", [...rates, ...ifRates(repeats.length ? all : [all[asked]])]],
    ["priorIgnored", [answer(evenly(problem))]],
    ["odds", right?.lt(1) ? [right.div(not(right))] : []],
    ["noDivision", ifRates([products(problem)[asked]])],
    ["wrongResult", reversed(problem).map(answer)],
    ["clueLeftOut", shortened(problem).map(answer)],
    ["probabilityScaled", [prior && ratio?.mul(prior)]],
    ["ratio", [ratio]],
    ["denominator", ifRates([totalOf(problem)])],
    ["otherHypothesis", posterior(problem)?.filter((_, at) => at !== asked) ?? []],
    // Last, since a solution seldom passes through the chance of what was not seen.
    ["likelihood", rates.map(not)],
  ];
}

function ofTotal(problem: Problem): Table {
  const rates = together(problem).map(toFraction);
  return [
    ["unweighted", [totalOf(evenly(problem)), sum(rates)]],
    ["oneRate", rates],
    ["oneBranch", products(problem)],
    ["wrongResult", reversed(problem).map(totalOf)],
    ["posterior", posterior(problem) ?? []],
  ];
}

/** A prediction is an update and then a total, so either half can go wrong. */
function ofPrediction(problem: Problem): Table {
  const earlier = withoutLastClue(problem);
  const next = updated(problem);
  return [
    ["notUpdated", [totalOf({ ...next, hypotheses: problem.hypotheses })]],
    ["noDivision", [totalOf(problem)]],
    ["denominator", [totalOf(earlier)]],
    ["stoppedEarly", posterior(earlier) ?? []],
    ...ofTotal(next),
  ];
}

function tableFor({ problem, asks, predicts }: Question): Table {
  if (asks !== "total") return ofPosterior(problem, asks);
  return predicts ? ofPrediction(problem) : ofTotal(problem);
}

/** Some may happen to lead to the right answer, as ignoring an even prior does. */
export const mistakesIn = (question: Question): Mistake[] =>
  tableFor(question).flatMap(([name, values]) =>
    values.flatMap((value) => (value ? { name, value } : [])),
  );
