// The steps to an answer: what a worked solution writes out, and what a reader who is stuck fills in.
import Fraction from "fraction.js";
import { crowdFor, likelihoodRatio, not, sum } from "../arithmetic/bayes";
import { fraction, heads, joined, line, number, rate, type Term, term } from "../arithmetic/line";
import { superscript } from "../arithmetic/print";
import { over, toFraction } from "../arithmetic/quotient";
import { say, spaced } from "../language";
import {
  finding,
  type Looks,
  observed,
  type Problem,
  priors,
  type Question,
  stages,
} from "./problem";

/** `sum` is the arithmetic, "15 × 80%", unless the problem states the value. */
export type Step = { label: string; value: Fraction; sum?: Term; line: string };

function step(label: string, value: Fraction, print: (value: Fraction) => Term, sum?: Term): Step {
  return { label, value, sum, line: sum ? line(sum, print(value)) : print(value).text };
}

/** The chance of so many finds in so many looks: C(5, 3) × 0.6³ × 0.4², or 0.6² for two in two. */
export function binomial(p: Fraction, { found, of }: Looks, print: (p: Fraction) => Term): Term {
  function raised(value: Fraction, by: number): Term {
    const { text, exact } = print(value);
    const base = /^[\d.]+$/.test(text) ? text : `(${text})`;
    return { text: base + superscript(by), exact };
  }
  if (found === of) return raised(p, of);
  if (found === 0) return raised(not(p), of);
  const orders = { text: `C(${of}, ${found})`, exact: true };
  return joined([orders, raised(p, found), raised(not(p), of - found)], "×");
}

/** The step that adds up these counts. */
export const adding = (label: string, counts: Fraction[]) =>
  step(label, sum(counts), heads, joined(counts.map(heads), "+"));

/** A frequency tree, less the twigs that the evidence rules out. `unit` is what is counted. */
export function counting({ problem, asks, people }: Question, unit = say("cases", "例")) {
  const rates = [priors(problem) ?? [], ...problem.clues.map(observed)];
  const shares = stages(problem).map(({ products }) => products.map(toFraction));
  const splits = (size: Fraction) => shares.flat().every((share) => share.mul(size).d === 1n);
  const isCounted = people > 0 && splits(new Fraction(people));
  const crowd = isCounted ? new Fraction(people) : crowdFor(shares.flat());
  const opening = isCounted ? say("In all", "一共有") : say("Picture", "设想有");
  const root: Step = { label: opening, value: crowd, line: `${heads(crowd).text} ${unit}` };
  // For each hypothesis, its people, and then those who are left after each clue.
  const branches = problem.hypotheses.map(({ name }, at) => {
    const sizes = [crowd, ...shares.map((stage) => stage[at].mul(crowd))];
    return [name, ...problem.clues.map(finding)].map((label, n) => {
      const product = isCounted ? undefined : term`${heads(sizes[n])} × ${rate(rates[n][at])}`;
      return { ...step(label, sizes[n + 1], heads, product), above: sizes[n], depth: n + 1 };
    });
  });
  const left = branches.map((branch) => branch[branch.length - 1].value);
  const total = adding(say("Together", "合计"), left);
  // The answer is the part out of all.
  const part = heads(asks === "total" ? total.value : left[asks]);
  const all = heads(asks === "total" ? crowd : total.value);
  return { root, branches, total, part, all, isWhole: splits(crowd) };
}

/** The odds of one of two hypotheses, at first and after each clue, for as long as they are finite. */
export function oddsChain(problem: Problem, asked: number): Step[] {
  const inOrder = <T>(pair: readonly T[]) => [pair[asked], pair[1 - asked]];
  const chain: Step[] = [];
  for (const [at, { products }] of stages(problem).entries()) {
    const [inFavour, against] = inOrder(products);
    if (!against.n) break;
    const odds = over(inFavour, against);
    const clue = problem.clues[at - 1];
    const add = (label: string, sum?: Term) =>
      chain.push(step(label, toFraction(odds), () => fraction(odds), sum));
    if (clue) {
      const ratio = number(likelihoodRatio(inOrder(observed(clue))) ?? "∞");
      const label = say(`Odds, given ${finding(clue)}`, spaced(`${finding(clue)}，赔率变为`));
      add(label, term`${fraction(chain[at - 1].value)} × ${ratio}`);
    } else {
      const areStated = problem.hypotheses.every(({ prior }) => prior.d === 1n);
      const division = term`${rate(inFavour)} ÷ ${rate(against)}`;
      add(say("Prior odds", "先验赔率"), areStated ? undefined : division);
    }
  }
  return chain;
}
