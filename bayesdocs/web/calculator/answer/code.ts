// The problem as a program for the bayesdocs package, which prints the same answers.
import type Fraction from "fraction.js";
import { likelihoodRatio, not, type Ratio, sum } from "../../arithmetic/bayes";
import { exactNumber, exactProbability } from "../../arithmetic/print";
import { beliefsIn, type Clue, hasRepeats, isRepeated, observed } from "../../problem/problem";
import { KEYS } from "../form";
import { hasStudyPrior } from "../numbers";
import { bothResults, type Solved } from "../solve";
import { evidencePhrase, nextLookPhrase } from "./summary";

const IMPORTS = ["Counts", "Evidence", "Probability", "likelihood", "posterior", "update"];

/** A name has no control characters left, and JSON's other escapes are Python's too. */
const quoted = (text: string) => JSON.stringify(text);
const probability = (p: Fraction) => quoted(exactProbability(p));

function number(value: Ratio = "∞"): string {
  const text = exactNumber(value).replace("∞", "inf");
  return /^\d+$/.test(text) ? text : quoted(text);
}

/** Undefined if what was seen could not happen, so that there is nothing to print. */
export function code(solved: Solved): string | undefined {
  const { form, problem } = solved;
  if (!beliefsIn(problem) && !bothResults(solved).length) return undefined;
  const lines = form.mode === "any" || hasRepeats(problem) ? forAny(solved) : forTwo(solved);
  const calls = lines.join("\n").replace(/"(\\.|[^"\\\n])*"|#.*/g, "");
  const used = IMPORTS.filter((name) => new RegExp(`${name}[(.]`).test(calls));
  return [`from bayesdocs import ${used.join(", ")}`, "", ...lines].join("\n");
}

function forTwo(solved: Solved): string[] {
  const { form, problem } = solved;
  const piece = (clue: Clue) => {
    if (form.mode === "ratio") return number(likelihoodRatio(observed(clue)));
    return clue.seen === "no" ? "found.absent" : "found";
  };
  const print = ({ clues }: typeof problem) =>
    `print(${quoted(evidencePhrase(clues))}, update(${["prior", ...clues.map(piece)].join(", ")}))`;
  const results = bothResults(solved);
  return [
    ...(form.mode === "ratio" ? [] : evidence(solved)),
    `prior = ${hasStudyPrior(form) ? "table.prevalence" : probability(problem.hypotheses[0].prior)}`,
    ...(results.length ? results : [problem]).filter(beliefsIn).map(print),
  ];
}

function evidence({ form, problem, counts }: Solved): string[] {
  if (counts) {
    const cells = KEYS.table.map((cell, at) => `${cell}=${counts[at].n}`);
    return [`table = Counts(${cells.join(", ")})`, "found = table.evidence"];
  }
  const [ifTrue, ifFalse] = problem.clues[0].likelihoods;
  if (form.mode === "fpr") {
    return [`found = Evidence(if_true=${probability(ifTrue)}, if_false=${probability(ifFalse)})`];
  }
  const rates = `sensitivity=${probability(ifTrue)}, specificity=${probability(not(ifFalse))}`;
  return [`found = Evidence.from_test(${rates})`];
}

function forAny({ problem: { hypotheses, clues } }: Solved): string[] {
  const dict = (values: string[]) =>
    `{${hypotheses.map(({ name }, at) => `${quoted(name)}: ${values[at]}`).join(", ")}}`;
  const weights = hypotheses.map(({ prior }) => prior);
  const rate = ({ seen, ratio, likelihoods }: Clue, p: Fraction) => {
    if (isRepeated(seen)) return `likelihood(${probability(p)}, seen=${seen.found}, of=${seen.of})`;
    if (seen === "no") return `Probability(${probability(p)}).complement`;
    return probability(ratio ? p.div(sum(likelihoods)) : p);
  };
  const nextLook = (clue: Clue) => [
    `rates = ${dict(clue.likelihoods.map((p) => `Probability(${probability(p)})`))}`,
    "next_look = sum(after[name] * rates[name] for name in rates)",
    `print(${quoted(nextLookPhrase(clue))}, Probability(next_look))`,
  ];
  return [
    `priors = ${dict(weights.map(sum(weights).equals(1) ? probability : (w) => number(w)))}`,
    "clues = [",
    ...clues.flatMap((clue) => [
      `    # ${evidencePhrase([clue])}`,
      `    ${dict(clue.likelihoods.map((p) => rate(clue, p)))},`,
    ]),
    "]",
    "after = posterior(priors, *clues)",
    "for name, chance in after.items():",
    "    print(name, chance)",
    ...clues.filter(({ seen }) => isRepeated(seen)).flatMap(nextLook),
  ];
}
