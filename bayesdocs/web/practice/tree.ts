// The steps to an answer, as cells for a reader to fill in.
import Fraction from "fraction.js";
import { crowdFor, enlarged, not } from "../arithmetic/bayes";
import { exactNumber, exactProbability, headcount, significant } from "../arithmetic/print";
import { readNumber } from "../arithmetic/read";
import { observed, type Problem, posterior, priors, sum } from "../problem/problem";
import { gap, matches } from "./judge";
import { finding, type Question } from "./question";

/** `working` is the arithmetic that gives the value, and is absent where the problem states it. */
export type Cell = { name: string; value: Fraction; working?: string };

/** A frequency tree, less the twigs that the evidence rules out. */
export type Tree = {
  crowd: Fraction;
  /** True if the crowd is the problem's own, and not one that is only pictured. */
  counted: boolean;
  /** False if some cells hold part of a person. */
  whole: boolean;
  /** For each hypothesis, its people, and then those who are left after each clue. */
  branches: Cell[][];
  total: Cell;
  /** The answer is the one out of the other. */
  part: Fraction;
  all: Fraction;
};

export const count = (people: Fraction) =>
  people.d === 1n ? headcount(people) : significant(people, `${people.floor()}`.length + 1);

/** The rates along each branch: the prior, and then each clue's likelihood. */
export const ratesAlong = (problem: Problem): Fraction[][] =>
  (priors(problem) ?? []).map((prior, at) => [
    prior,
    ...problem.clues.map((clue) => observed(clue)[at]),
  ]);

const runningProducts = (rates: Fraction[]) =>
  rates.map((_, at) => rates.slice(0, at + 1).reduce((a, b) => a.mul(b)));

/** If no crowd splits into whole people, the smallest in which rounding does little harm. */
function picturedCrowd(shares: Fraction[]): Fraction {
  const { people, whole } = crowdFor(shares);
  return whole ? people : enlarged(new Fraction(100), shares);
}

/** A study's 670/744 would come out as 335/372, which the reader has never seen, so it is rounded. */
function times(people: Fraction, rate: Fraction, mayRound: boolean): string {
  const digits = `${people.floor()}`.length + 1;
  const isAwkward = mayRound && rate.d > 20n && exactProbability(rate).includes("/");
  const factor = isAwkward ? `${significant(rate.mul(100), digits)}%` : exactProbability(rate);
  return `${count(people)} × ${factor}`;
}

export function treeOf({ problem, asks, people }: Question): Tree {
  const rates = ratesAlong(problem);
  const shares = rates.map(runningProducts);
  const splits = (size: Fraction) => shares.flat().every((share) => share.mul(size).d === 1n);
  const counted = people > 0 && splits(new Fraction(people));
  const crowd = counted ? new Fraction(people) : picturedCrowd(shares.flat());
  const whole = splits(crowd);
  const branches = problem.hypotheses.map((hypothesis, at) => {
    const sizes = [crowd, ...shares[at].map((share) => share.mul(crowd))];
    return [hypothesis.name, ...problem.clues.map(finding)].map((name, step) => ({
      name,
      value: sizes[step + 1],
      working: counted ? undefined : times(sizes[step], rates[at][step], !whole),
    }));
  });
  const left = branches.map((branch) => branch[branch.length - 1].value);
  const total = { name: "", value: sum(left), working: left.map(count).join(" + ") };
  const [part, all] = asks === "total" ? [total.value, crowd] : [left[asks], total.value];
  return { crowd, counted, whole, branches, total, part, all };
}

export const asOdds = ({ n, d }: Fraction) => `${n}:${d}`;

/** Likelihood ratios give no heads to count. Their steps are the odds before and after each. */
export function oddsChain(problem: Problem, asked: number): Cell[] {
  const shareAfter = (clues: number) =>
    posterior({ ...problem, clues: problem.clues.slice(0, clues) })?.[asked];
  const prior = shareAfter(0);
  if (!prior?.lt(1)) return [];
  const statesOdds = problem.hypotheses.every((hypothesis) => hypothesis.prior.d === 1n);
  const chain: Cell[] = [
    {
      name: problem.hypotheses[asked].name,
      value: prior.div(not(prior)),
      working: statesOdds ? undefined : [prior, not(prior)].map(exactProbability).join(" : "),
    },
  ];
  for (const [at, clue] of problem.clues.entries()) {
    const [before, share] = [chain[at].value, shareAfter(at + 1)];
    if (!before.n || !share?.lt(1)) break;
    const value = share.div(not(share));
    const working = `${before.toFraction()} × ${exactNumber(value.div(before))}`;
    chain.push({ name: finding(clue), value, working });
  }
  return chain;
}

/** A count must be exact, unless the tree has parts of people, which may be rounded either way. */
export function isCount(text: string, cell: Cell, { whole }: Tree): boolean {
  const { value } = readNumber(text);
  if (!value) return false;
  return whole ? value.equals(cell.value) : gap(value, cell.value).lt(1);
}

export function isOdds(text: string, cell: Cell): boolean {
  const { value } = readNumber(text);
  return !!value && matches(value, cell.value);
}
