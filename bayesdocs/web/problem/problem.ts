// One problem, of which every figure, working, link and exercise is a view.
import Fraction from "fraction.js";
import { not, ONE, ZERO } from "../arithmetic/bayes";
import { remembered } from "./remembered";

/** The prior is a weight: it need not be a share of one. */
export type Hypothesis = Readonly<{ name: string; prior: Fraction }>;
export type Seen = "yes" | "no" | "unknown";
export type Clue = Readonly<{
  name: string;
  /** The name for looking and not finding it, where the problem has one. */
  opposite?: string;
  /** How often it is found, under each hypothesis. */
  likelihoods: readonly Fraction[];
  /** True if only the likelihoods' proportions are known, so that it has no opposite. */
  ratio?: boolean;
  seen: Seen;
}>;
/** The clues are taken as independent, given each hypothesis. */
export type Problem = Readonly<{ hypotheses: readonly Hypothesis[]; clues: readonly Clue[] }>;

/** A problem as the build hands it to a widget: each number is a fraction such as "9/10". */
export type Stated = {
  hypotheses: { name: string; prior: string }[];
  clues: { name: string; opposite?: string; likelihoods: string[]; ratio?: boolean }[];
};

export const fromStated = ({ hypotheses, clues }: Stated): Problem => ({
  hypotheses: hypotheses.map(({ name, prior }) => ({ name, prior: new Fraction(prior) })),
  clues: clues.map((clue) => ({
    ...clue,
    likelihoods: clue.likelihoods.map((text) => new Fraction(text)),
    seen: "yes",
  })),
});

export const sum = (values: readonly Fraction[]) => values.reduce((a, b) => a.add(b), ZERO);

/** These shares, and then what they leave of one. */
export const andTheRest = (some: readonly Fraction[]) => [...some, not(sum(some))];

/** Each weight as a share of them all, unless they are all zero. */
export function shares(weights: readonly Fraction[]): Fraction[] | undefined {
  const all = sum(weights);
  return all.n ? weights.map((weight) => weight.div(all)) : undefined;
}

export const priors = ({ hypotheses }: Problem) => shares(hypotheses.map(({ prior }) => prior));

/** The same problem, with every hypothesis as likely as the next. */
export const evenly = (problem: Problem): Problem => ({
  ...problem,
  hypotheses: problem.hypotheses.map(({ name }) => ({ name, prior: ONE })),
});

/** The probability of what was seen of this clue, under each hypothesis. */
export function observed({ likelihoods, seen }: Clue): readonly Fraction[] {
  if (seen === "yes") return likelihoods;
  return likelihoods.map((rate) => (seen === "no" ? not(rate) : ONE));
}

/** Each hypothesis's product as a whole number over one scale, which needs no slow reducing. */
export type Stage = Readonly<{ weights: readonly bigint[]; total: bigint; scale: bigint }>;

function overOneScale(values: readonly Fraction[]): Stage {
  const scale = values.reduce((least, { d }) => least * new Fraction(least, d).d, 1n);
  const weights = values.map(({ n, d }) => n * (scale / d));
  return stage(weights, scale);
}

function stage(weights: readonly bigint[], scale: bigint): Stage {
  return { weights, total: weights.reduce((a, b) => a + b, 0n), scale };
}

/** The priors, and then the products after each clue in turn. */
export const stages = remembered((problem: Problem): readonly Stage[] => {
  let now = overOneScale(priors(problem) ?? []);
  const all = [now];
  for (const clue of problem.clues) {
    const rates = overOneScale(observed(clue));
    const weights = now.weights.map((weight, at) => weight * rates.weights[at]);
    now = stage(weights, now.scale * rates.scale);
    all.push(now);
  }
  return all;
});

export const lastStage = (problem: Problem) => stages(problem)[problem.clues.length];

/** Prior times likelihood for each hypothesis. Their sum is the total probability of the evidence. */
export function products(problem: Problem): Fraction[] {
  const { weights, scale } = lastStage(problem);
  return weights.map((weight) => new Fraction(weight, scale));
}

/** Undefined if what was seen could not happen. */
export function posterior(problem: Problem): Fraction[] | undefined {
  const { weights, total } = lastStage(problem);
  return total ? weights.map((weight) => new Fraction(weight, total)) : undefined;
}
