// A test's second rate has two spellings: a specificity of 95 is a false-positive rate of 5.
import { not } from "../arithmetic/bayes";
import { exactNumber, exactProbability } from "../arithmetic/print";
import { MAX_LENGTH } from "../arithmetic/read";
import { type Cell, editClue, type Form } from "./form";
import { readRate, typedProbability } from "./numbers";
import { isAmbiguous, isLarge, isSmall, unitOf } from "./unit";

/** The same test, in the other spelling. */
export function respelt(form: Form): Form {
  const [sensitivity, second] = form.clues[0].cells;
  const text = complement(form, second);
  const cells = [sensitivity, { ...second, text: text.length > MAX_LENGTH ? "" : text }];
  const mode = form.mode === "fpr" ? "specificity" : "fpr";
  return editClue(0, { cells })({ ...form, mode });
}

/** What a rate leaves of 100%, written as the rate is. It is empty if the rate is not known. */
function complement(form: Form, cell: Cell): string {
  const rate = readRate(cell, unitOf(form)).value;
  if (!rate || (isSmall(cell) && isAmbiguous(form))) return "";
  const rest = not(rate);
  if (isSmall(cell) && form.unit === "decimal") return exactNumber(rest);
  return isSmall(cell) || isLarge(cell) ? typedProbability(rest) : exactProbability(rest);
}
