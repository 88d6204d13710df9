// The link that opens a drill's question in the calculator, in the simplest mode that holds it.
import { exactNumber } from "../arithmetic/print";
import { type Clue, hasRatios, priors, type Question } from "../problem/problem";
import { given, type Mode } from "./form";
import { isPositive } from "./names";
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
  if (hasRatios(problem)) return query("ratio", prior, (c) => [exactNumber(c.likelihoods[0]), ""]);
  const isOneTest = clues.length === 1 && isPositive(clues[0].name);
  if (isOneTest && before.length === 2 && asks === 0) return query("fpr", prior, rates);
  const weights = before.map((p) => (people ? exactNumber(p.mul(people)) : typedProbability(p)));
  return query("any", weights, rates);
}
