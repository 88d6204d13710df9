// A problem as the pictures that count see it: cut by hypothesis, then by what was seen.
import Fraction from "fraction.js";
import { among } from "../arithmetic/bayes";
import { toFraction } from "../arithmetic/quotient";
import { say } from "../language";
import { type Clue, type Problem, posterior, priors, together } from "../problem/problem";

/** The names of finding the clue and of not finding it. */
export const outcomes = ({ name, opposite }: Clue) => [
  name,
  opposite || say(`not ‘${name}’`, `非‘${name}’`),
];

/** The names of what was seen and of everything else. */
export function findings({ clues: [clue, ...others] }: Problem): string[] {
  if (others.length) return say(["all the evidence", "anything else"], ["全部证据", "其他情况"]);
  return clue.seen === "no" ? outcomes(clue).reverse() : outcomes(clue);
}

export type Band = { name: string; prior: Fraction; rate: Fraction; after?: Fraction };

export function bands(problem: Problem): Band[] {
  const [after, rates] = [posterior(problem), together(problem).map(toFraction)];
  return (priors(problem) ?? []).map((prior, at) => {
    return { name: problem.hypotheses[at].name, prior, rate: rates[at], after: after?.[at] };
  });
}

/** `kept` match what was seen, and `left` do not. */
export type Group = Band & { kept: Fraction; left: Fraction };

/** Whole people, for two hypotheses and one clue. */
export function groups(problem: Problem, people: Fraction): Group[] {
  const [both, [{ likelihoods, seen }]] = [bands(problem), problem.clues];
  const cells = among(people, both[0].prior, likelihoods);
  const [positives, negatives] = [cells.slice(0, 2), cells.slice(2)];
  const [kept, left] = seen === "no" ? [negatives, positives] : [positives, negatives];
  return both.map((band, at) => ({ ...band, kept: kept[at], left: left[at] }));
}

/** The most people that are drawn one by one, as in bayesdocs/checks/figures.py. */
export const MAX_CROWD = 10_000;

/** The crowd, made ten times larger until its count comes within a fiftieth of the answer. */
export function crowdThatShows(problem: Problem, people = new Fraction(1000)): Fraction {
  const [yes, no] = groups(problem, people);
  const kept = yes.kept.add(no.kept);
  const isNear = ({ kept: counted, after }: Group) =>
    !after || (kept.n > 0n && counted.div(kept).sub(after).abs().lte(after.div(50)));
  const larger = people.mul(10);
  return [yes, no].every(isNear) || larger.gt(MAX_CROWD) ? people : crowdThatShows(problem, larger);
}
