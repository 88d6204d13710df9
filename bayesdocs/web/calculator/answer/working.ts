// Which parts of a worked solution each kind of form gets.
import { sum } from "../../arithmetic/bayes";
import { heads, number, rate, term } from "../../arithmetic/line";
import { say } from "../../language";
import { type Problem, priors } from "../../problem/problem";
import {
  byFormula,
  byHeads,
  byNextLook,
  byOdds,
  likelihoods,
  type Row,
  row,
} from "../../problem/solution";
import { words } from "../../words";
import { hasStudyPrior } from "../numbers";
import { bothResults, ownCrowd, type Solved } from "../solve";
import { prevalenceName } from "./study";
import { evidencePhrase } from "./summary";

const title = (line: string, heading: "h2" | "h3" = "h3"): Row => ({ line, heading });

export function working(solved: Solved): Row[] {
  const { form, problem, counts } = solved;
  const [results, people] = [bothResults(solved), Number(ownCrowd(solved) ?? 0)];
  const methods = (problem: Problem): Row[] => {
    // The reader gave ratios, and has never seen the rates that a pair of them comes to.
    const clues = problem.clues.map((clue) => ({ ...clue, ratio: true }));
    if (form.mode === "ratio") return byOdds({ ...problem, clues }, 0);
    const rates = likelihoods(problem, form.mode === "specificity");
    const formula = byFormula(problem, form.mode === "any" ? [...form.names.keys()] : [0]);
    if (!results.length) return [...rates, ...formula, ...byNextLook(problem)];
    return rates.concat(
      [title(say("Count heads", "数人头")), ...byHeads({ problem, asks: 0, people })],
      [title(say("The formula", "贝叶斯公式")), ...formula],
      [title(say("The Bayes factor", "贝叶斯因子")), ...byOdds(problem, 0)],
    );
  };
  const titled = (each: Problem) => [title(evidencePhrase(each.clues), "h2"), ...methods(each)];
  const rates = counts ? fromTable(solved) : fromWeights(problem);
  const first = rates.length ? [title(say("First, the rates", "先算出比率"), "h2"), ...rates] : [];
  return [...first, ...(results.length ? results : [problem]).flatMap(titled)];
}

function fromTable({ form, problem, counts = [] }: Solved): Row[] {
  const [tp, fp, fn, tn] = counts.map(heads);
  const [ifTrue, ifFalse] = problem.clues[0].likelihoods.map(rate);
  const prevalence = term`(${tp} + ${fn}) ÷ (${tp} + ${fp} + ${fn} + ${tn})`;
  return [
    row(words().sensitivity, term`${tp} ÷ (${tp} + ${fn})`, ifTrue),
    row(words().fpr, term`${fp} ÷ (${fp} + ${tn})`, ifFalse),
    row(prevalenceName(), prevalence, rate(problem.hypotheses[0].prior)),
  ].slice(0, hasStudyPrior(form) ? 3 : 2);
}

function fromWeights(problem: Problem): Row[] {
  const all = sum(problem.hypotheses.map(({ prior }) => prior));
  return (all.equals(1) ? [] : (priors(problem) ?? [])).map((share, at) => {
    const { name, prior } = problem.hypotheses[at];
    return row(`P(${name})`, term`${number(prior)} ÷ ${number(all)}`, rate(share));
  });
}
