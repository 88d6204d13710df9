// A worked solution, by each of the lessons' three methods, as labelled lines.
import { likelihoodRatio, not } from "../arithmetic/bayes";
import {
  fraction,
  joined,
  line,
  number,
  percentage,
  rate,
  type Term,
  term,
} from "../arithmetic/line";
import { say } from "../language";
import { words } from "../words";
import {
  beliefsIn,
  type Clue,
  chances,
  finding,
  isRepeated,
  lastStage,
  nextLooks,
  observed,
  type Problem,
  type Question,
  stages,
} from "./problem";
import { binomial, counting, oddsChain } from "./steps";

/** `depth` is how far down a tree it stands. A row with no label is a remark, or a heading. */
export type Row = { label?: string; line: string; depth?: number; heading?: "h2" | "h3" };

export const row = (label: string, sum: Term, result: Term) => ({ label, line: line(sum, result) });

function wanted({ hypotheses, clues }: Problem, asks: Question["asks"]): string {
  const findings = clues.length <= 2 && clues.map(finding).join(", ");
  const hypothesis = asks === "total" ? "" : `${hypotheses[asks].name} | `;
  return `P(${hypothesis}${findings || say("the evidence", "证据")})`;
}

/** The last row of any method: this sum comes to the answer. */
function answer(problem: Problem, asks: Question["asks"], sum?: Term): Row {
  const value = asks === "total" ? lastStage(problem).total : beliefsIn(problem)?.[asks];
  const label = wanted(problem, asks);
  if (!value) return { label, line: words().impossible };
  if (sum) return row(label, sum, percentage(value));
  const certain = "The odds are infinite, so the probability is 100%.";
  return { label, line: say(certain, "赔率是无穷大，所以概率是 100%。") };
}

/** Each likelihood that is not stated as it is used. A specificity is that of finding nothing. */
export function likelihoods(problem: Problem, hasSpecificity = false): Row[] {
  return problem.clues.flatMap((clue) =>
    problem.hypotheses.flatMap(({ name }, at) => {
      const { seen } = clue;
      const stated = hasSpecificity && at === 1 ? "no" : "yes";
      if (seen === stated || seen === "unknown") return [];
      const sum = isRepeated(seen)
        ? binomial(clue.likelihoods[at], seen, rate)
        : term`100% − ${rate(not(observed(clue)[at]))}`;
      return row(`P(${finding(clue)} | ${name})`, sum, rate(chances(clue)[at]));
    }),
  );
}

export function byHeads(question: Question, unit?: string): Row[] {
  const { root, branches, total, part, all, isWhole } = counting(question, unit);
  const last = answer(question.problem, question.asks, term`${part} ÷ ${all}`);
  const line = say(
    "These counts are rounded. The answer comes from the exact ones.",
    "这些数目经过了四舍五入，答案是用精确值算的。",
  );
  return [root, ...branches.flat(), total, last, ...(isWhole ? [] : [{ line }])];
}

/** More factors than this don't fit in a line, and each product then gets its own. */
const MOST_FACTORS = 6;

/** It ends with the posterior of each hypothesis in `asked`. */
export function byFormula(problem: Problem, asked: number[]): Row[] {
  const { hypotheses, clues } = problem;
  const { products, total } = lastStage(problem);
  const rows = [stages(problem)[0].products, ...clues.map((clue) => chances(clue))];
  const along = (at: number) => rows.map((rates) => rate(rates[at]));
  const factors = hypotheses.map((_, at) => joined(along(at), "×"));
  const isShort = hypotheses.length * rows.length <= MOST_FACTORS;
  const terms = isShort ? factors : products.map(rate);
  return [
    ...(isShort ? [] : hypotheses.map(({ name }, at) => row(name, factors[at], terms[at]))),
    row(wanted(problem, "total"), joined(terms, "+"), rate(total)),
    ...asked.map((asks) => answer(problem, asks, term`${terms[asks]} ÷ ${rate(total)}`)),
  ];
}

export function byNextLook(problem: Problem): Row[] {
  const after = beliefsIn(problem) ?? [];
  return nextLooks(problem).map(({ clue: { name, likelihoods }, chance }) => {
    const terms = after.map((p, at) => term`${rate(p)} × ${rate(likelihoods[at])}`);
    const label = say(`“${name}” at the next look`, `下一次出现“${name}”`);
    return row(label, joined(terms, "+"), percentage(chance));
  });
}

/** For two hypotheses. A ratio is worked out where the clue has rates. */
export function byOdds(problem: Problem, asks: number): Row[] {
  if (!lastStage(problem).total.n) return [answer(problem, asks)];
  const ratio = (clue: Clue): Row => {
    const rates = asks ? observed(clue).reverse() : observed(clue);
    const value = number(likelihoodRatio(rates) ?? "∞");
    return row(say("Likelihood ratio", "似然比"), joined(rates.map(rate), "÷"), value);
  };
  const chain = oddsChain(problem, asks);
  const odds = chain[problem.clues.length]?.value;
  const ratios = problem.clues.filter((clue) => !clue.ratio).map(ratio);
  return [...ratios, ...chain, answer(problem, asks, odds && asShare(fraction(odds)))];
}

/** From odds to a probability: 2/11 gives "2 ÷ (2 + 11)", and 4.9 gives "4.9 ÷ (4.9 + 1)". */
function asShare(odds: Term): Term {
  const [top, bottom] = odds.text.split("/");
  if (!bottom) return term`${odds} ÷ (${odds} + 1)`;
  return { text: `${top} ÷ (${top} + ${bottom})`, exact: true };
}
