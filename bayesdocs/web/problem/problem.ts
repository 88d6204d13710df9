// One problem, of which every figure, working, link and exercise is a view.
import Fraction from "fraction.js";
import { beliefs, not, ONE, type Rates, shares, sum, weigh, ZERO } from "../arithmetic/bayes";
import { binomial, over, overOneScale, times, toFraction } from "../arithmetic/quotient";
import { say } from "../language";
import { remembered } from "./remembered";

/** The prior is a weight: it need not be a share of one. */
export type Hypothesis = Readonly<{ name: string; prior: Fraction }>;
/** Found in so many of so many independent looks. */
export type Looks = Readonly<{ found: number; of: number }>;
/** As in bayesdocs/page/calculator.py. */
export const MAX_LOOKS = 1000;
export type Seen = "yes" | "no" | "unknown" | Looks;
export type Clue = Readonly<{
  name: string;
  /** The name for looking and not finding it, where the problem has one. */
  opposite?: string;
  likelihoods: Rates;
  /** True if only the likelihoods' proportions are known, so that it has no opposite. */
  ratio?: boolean;
  seen: Seen;
  /** The name for all of its repeated looks, where the problem has one: "exactly three reds". */
  outcome?: string;
}>;
/** The clues are taken as independent, given each hypothesis. */
export type Problem = Readonly<{ hypotheses: readonly Hypothesis[]; clues: readonly Clue[] }>;

/** A problem, and what is asked about it. */
export type Question = Readonly<{
  problem: Problem;
  /** The hypothesis whose posterior is wanted, or else the total probability of the evidence. */
  asks: number | "total";
  /** True if that total is the chance of the last clue, once the earlier ones have been seen. */
  predicts?: boolean;
  /** The size of the crowd if the problem gives counts, and otherwise 0. */
  people: number;
}>;

/** A problem as the build hands it to a widget: each number is a fraction such as "9/10". */
export type Stated = {
  hypotheses: { name: string; prior: string }[];
  clues: (Omit<Clue, "likelihoods" | "seen"> & { likelihoods: string[]; seen?: Looks })[];
};

export const fromStated = ({ hypotheses, clues }: Stated): Problem => ({
  hypotheses: hypotheses.map(({ name, prior }) => ({ name, prior: new Fraction(prior) })),
  clues: clues.map((clue) => ({
    ...clue,
    likelihoods: clue.likelihoods.map((text) => new Fraction(text)),
    seen: clue.seen ?? "yes",
  })),
});

export const priors = ({ hypotheses }: Problem) => shares(hypotheses.map(({ prior }) => prior));

/** The same problem, with every hypothesis as likely as the next. */
export const evenly = (problem: Problem): Problem => ({
  ...problem,
  hypotheses: problem.hypotheses.map(({ name }) => ({ name, prior: ONE })),
});

export const isRepeated = (seen: Seen) => typeof seen !== "string";
export const hasRepeats = ({ clues }: Problem) => clues.some(({ seen }) => isRepeated(seen));

/** Such a problem has no heads to count, and no total. */
export const hasRatios = ({ clues }: Problem) => clues.some(({ ratio }) => ratio);

/** The name of what was seen of a clue. */
export function finding({ name, opposite, seen, outcome }: Clue): string {
  if (seen === "no") return opposite ?? say(`no “${name}”`, `未出现“${name}”`);
  if (!isRepeated(seen)) return name;
  if (outcome) return outcome;
  const { found, of } = seen;
  return say(`“${name}” in ${found} of ${of} looks`, `${of} 次中有 ${found} 次“${name}”`);
}

/** The probability of what was seen of this clue, under each hypothesis. */
export const chances = remembered(({ likelihoods, seen }: Clue) => {
  const once = { found: Number(seen === "yes"), of: Number(seen !== "unknown") };
  const { found, of } = isRepeated(seen) ? seen : once;
  return binomial(likelihoods, likelihoods.map(not), found, of);
});

export const observed = (clue: Clue) => chances(clue).map(toFraction);

/** The probability of all that was seen, under each hypothesis. */
export const together = ({ hypotheses, clues }: Problem) =>
  hypotheses.map((_, at) => clues.map((clue) => chances(clue)[at]).reduce(times, ONE));

/** The priors, and then the products after each clue in turn. */
export const stages = remembered((problem: Problem) => {
  const rows = problem.clues.map((clue) => chances(clue));
  return weigh(overOneScale(priors(problem) ?? problem.hypotheses.map(() => ZERO)), rows);
});

export const lastStage = (problem: Problem) => stages(problem)[problem.clues.length];

/** Prior times likelihood for each hypothesis. Their sum is the total probability of the evidence. */
export const products = (problem: Problem) => lastStage(problem).products.map(toFraction);

/** Undefined if what was seen could not happen. They are quick to print, but not in lowest terms. */
export const beliefsIn = (problem: Problem) => beliefs(lastStage(problem));
export const posterior = (problem: Problem) => beliefsIn(problem)?.map(toFraction);

/** The total probability of all that was seen. */
export const totalOf = (problem: Problem) => sum(products(problem));

export const withoutLastClue = (problem: Problem): Problem => ({
  ...problem,
  clues: problem.clues.slice(0, -1),
});

/** The problem of the last clue alone, whose priors are the posteriors after the earlier clues. */
export function updated(problem: Problem): Problem {
  const weights = products(withoutLastClue(problem));
  const hypotheses = problem.hypotheses.map(({ name }, at) => ({ name, prior: weights[at] }));
  return { hypotheses, clues: problem.clues.slice(-1) };
}

export function answerTo({ problem, asks, predicts }: Question): Fraction | undefined {
  if (asks !== "total") return posterior(problem)?.[asks];
  return totalOf(predicts ? updated(problem) : problem);
}

/** For each clue with repeated looks, its total probability again, now with the posteriors. */
export function nextLooks(problem: Problem) {
  const { products, total } = lastStage(problem);
  const repeated = total.n ? problem.clues.filter(({ seen }) => isRepeated(seen)) : [];
  return repeated.map((clue) => {
    const isSure = products.every(({ n }, at) => !n || clue.likelihoods[at].equals(1));
    const [, next] = weigh(products, [overOneScale(clue.likelihoods)]);
    return { clue, chance: isSure ? ONE : over(next.total, total) };
  });
}
