// The little of the Python package that the browser repeats. A parity test holds them together.
import Fraction from "fraction.js";
import { over, plus, type Quotient, times, toFraction } from "./quotient";

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);

export type Ratio = Fraction | "∞";
/** How often something is found under each hypothesis. Of two, the true one comes first. */
export type Rates = readonly Fraction[];
/** A table's true positives, false positives, false negatives and true negatives. */
export type Counts = readonly Fraction[];

export const not = (p: Fraction) => ONE.sub(p);
export const sum = (values: readonly Fraction[]) => values.reduce((a, b) => a.add(b), ZERO);

/** These shares, and then what they leave of one. */
export const andTheRest = (some: readonly Fraction[]) => [...some, not(sum(some))];

/** Undefined stands for 0/0 here and below: something that could not happen. */
export function shares(weights: readonly Fraction[]): Fraction[] | undefined {
  const all = sum(weights);
  return all.n ? weights.map((weight) => weight.div(all)) : undefined;
}

export const share = (part: Fraction, rest: Fraction) => shares([part, rest])?.[0];

export function likelihoodRatio([ifTrue, ifFalse]: Rates): Ratio | undefined {
  if (ifFalse.n) return ifTrue.div(ifFalse);
  return ifTrue.n ? "∞" : undefined;
}

/** For the evidence present, and then absent. */
export const bothRatios = (rates: Rates) => [rates, rates.map(not)].map(likelihoodRatio);

/** Prior times likelihood for each hypothesis, and their sum: the evidence's total probability. */
export type Stage = Readonly<{ products: readonly Quotient[]; total: Quotient }>;

/** The priors, and then the products after each row of likelihoods in turn. */
export function weigh(priors: readonly Quotient[], rows: (readonly Quotient[])[]): Stage[] {
  const all = [priors];
  for (const row of rows) all.push(all[all.length - 1].map((soFar, at) => times(soFar, row[at])));
  return all.map((products) => ({ products, total: products.reduce(plus, ZERO) }));
}

/** Bayes' rule: each posterior is its product's share of the total. */
export const beliefs = ({ products, total }: Stage) =>
  total.n ? products.map((product) => over(product, total)) : undefined;

/** Likelihoods for two hypotheses, in this proportion. */
export const inProportion = (ratio: Ratio) => (ratio === "∞" ? [ONE, ZERO] : [ratio, ONE]);

export function update(prior: Fraction, ratio?: Ratio): Fraction | undefined {
  const after = ratio && beliefs(weigh([prior, not(prior)], [inProportion(ratio)])[1]);
  return after && toFraction(after[0]);
}

/** Whole people: each column is rounded half up once, and its other cell is the rest. */
export function among(people: Fraction, prior: Fraction, [ifTrue, ifFalse]: Rates): Counts {
  const yes = people.mul(prior).round();
  const no = people.sub(yes);
  const [tp, fp] = [yes.mul(ifTrue).round(), no.mul(ifFalse).round()];
  return [tp, fp, yes.sub(tp), no.sub(fp)];
}

/**
 * A crowd that splits into whole people in these shares, if one of a sensible size does.
 * Otherwise the least power of ten in which each share that isn't zero has at least ten people.
 */
export function crowdFor(shares: Fraction[]): Fraction {
  const least = shares.reduce((n, s) => n.lcm(new Fraction(s.d)), ONE);
  const splits = new Fraction(1e6).divisible(least);
  if (!splits && least.lte(1e4)) return least;
  const isShort = (people: Fraction) => (splits ? people.d > 1n : people.n && people.lt(10));
  let crowd = new Fraction(100);
  while (shares.some((s) => isShort(s.mul(crowd)))) crowd = crowd.mul(10);
  return crowd;
}
