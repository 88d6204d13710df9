// The link that opens a drill's question in the calculator, in the simplest mode that holds it.
import Fraction from "fraction.js";
import { among } from "../arithmetic/bayes";
import { exactNumber } from "../arithmetic/print";
import { type Clue, hasRatios, priors, type Question } from "../problem/problem";
import { given, type Mode } from "./form";
import { typedProbability } from "./numbers";
import { formQuery } from "./query";

/** The query, with no "?". Each clue had one look, and one of which only the ratio is known has 1. */
export function queryFor({ problem, asks, people }: Question): string {
  const { hypotheses, clues } = problem;
  const query = (mode: Mode, first: string[], texts: (clue: Clue) => string[]) =>
    formQuery({
      mode,
      names: hypotheses.map(({ name }) => name),
      priors: first.map((text) => given(text)),
      clues: clues.map((clue) => ({
        name: clue.name,
        cells: texts(clue).map((text) => given(text)),
        seen: clue.seen === "no" ? "no" : "yes",
      })),
    });
  const before = priors(problem) ?? [];
  const prior = [typedProbability(before[0])];
  const rates = ({ likelihoods }: Clue) => likelihoods.map(typedProbability);
  const table = ({ likelihoods }: Clue) => among(new Fraction(people), before[0], likelihoods);
  if (hasRatios(problem)) return query("ratio", prior, (c) => [exactNumber(c.likelihoods[0]), ""]);
  if (people) return query("table", [""], (clue) => table(clue).map(exactNumber));
  if (before.length === 2 && asks === 0 && clues.length === 1) return query("fpr", prior, rates);
  return query("any", before.map(typedProbability), rates);
}
