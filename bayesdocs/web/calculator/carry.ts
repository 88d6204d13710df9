// Changing mode carries over what can be derived, and leaves the rest empty.
import type Fraction from "fraction.js";
import { bothRatios, not, shares, sum } from "../arithmetic/bayes";
import { exactNumber, exactProbability } from "../arithmetic/print";
import { MAX_LENGTH } from "../arithmetic/read";
import {
  borrowed,
  type Cell,
  type ClueForm,
  type Form,
  given,
  KEYS,
  type Mode,
  mapCells,
  tabOf,
  takesManyClues,
} from "./form";
import {
  hasStudyPrior,
  isLoneRatio,
  likelihoodsOf,
  pairRates,
  readRate,
  typedProbability,
  weightsOf,
} from "./numbers";
import { isAmbiguous, smallCells, unitOf, withPercentSigns, withUnit } from "./unit";

export function carried(typed: Form, mode: Mode): Form {
  if (mode === typed.mode) return typed;
  const whole = withUnit(typed, unitOf(typed));
  // Between a test's two spellings the example's numbers stay in their places, still marked.
  const keepsExample = borrowed(typed) === "all" || tabOf(mode) === tabOf(typed.mode);
  const form = keepsExample
    ? whole
    : mapCells(whole, (c) => (c.source === "example" ? given() : c));
  const result: Form = {
    mode,
    unit: typed.unit,
    names: form.names.length > 2 ? [form.names[0], ""] : form.names,
    priors: carriedPriors(form, mode),
    clues: form.clues.slice(0, takesManyClues(mode) ? undefined : 1).map((clue) => ({
      name: clue.name,
      cells: carriedCells(form, clue, mode),
      seen: clue.seen === "unknown" && !takesManyClues(mode) ? "yes" : clue.seen,
    })),
  };
  // The reader's numbers that settled the unit may have been left behind. The example's settle nothing.
  const wasSettled = !isAmbiguous({ ...form, unit: typed.unit });
  // They have chosen no unit, so what they type next must not inherit one.
  return isAmbiguous(result) && wasSettled ? withPercentSigns(result, smallCells(result)) : result;
}

/** What comes from the example is still the example's, and what the reader typed still theirs. */
function derived(text: string | undefined, cells: readonly Cell[]): Cell {
  if (!text || text.length > MAX_LENGTH) return given();
  const source = (["example", "typed"] as const).find((s) => cells.some((c) => c.source === s));
  return { text, source: source ?? "given" };
}

const derivedRate = (form: Form, rate: Fraction | undefined, sources: readonly Cell[]) =>
  derived(rate && (form.unit === "decimal" ? exactNumber : typedProbability)(rate), sources);

function carriedPriors(form: Form, mode: Mode): Cell[] {
  // A table has a prior of its own, which one that came with a lesson's link must not displace.
  if (mode === "table" && form.priors.every(({ source }) => source !== "typed")) return [given()];
  if (mode !== "any" && form.mode !== "any" && !hasStudyPrior(form)) return [...form.priors];
  const sources = hasStudyPrior(form) ? form.clues[0].cells : form.priors;
  const [p] = shares(weightsOf(form, unitOf(form)) ?? []) ?? [];
  if (mode !== "any") return [derivedRate(form, p, sources)];
  return [p, p && not(p)].map((part) => derived(part && exactProbability(part), sources));
}

function carriedCells(form: Form, clue: ClueForm, mode: Mode): Cell[] {
  if (mode === "table") return KEYS.table.map(() => given());
  if (tabOf(mode) === tabOf(form.mode)) {
    const rate = readRate(clue.cells[1], unitOf(form)).value;
    return [clue.cells[0], derivedRate(form, rate && not(rate), [clue.cells[1]])];
  }
  const rates = twoRates(form, clue, mode);
  if (!rates) return [given(), given()];
  if (mode === "ratio") {
    const [found, lacking] = bothRatios(rates);
    const ratios = [found, found && lacking && pairRates(found, lacking) && lacking];
    const [plus, minus] = ratios.map((ratio) => derived(ratio && exactNumber(ratio), clue.cells));
    return [plus, minus.source === "example" ? minus : { ...minus, source: "derived" }];
  }
  const second = mode === "specificity" ? not(rates[1]) : rates[1];
  return [rates[0], second].map((rate) => derivedRate(form, rate, clue.cells));
}

/** How often the clue is found if the first hypothesis is true, and under all the others. */
function twoRates(form: Form, clue: ClueForm, mode: Mode): Fraction[] | undefined {
  const rates = likelihoodsOf(form.mode, clue, unitOf(form));
  if (!rates || isLoneRatio(form.mode, clue)) return undefined;
  if (rates.length === 2) return rates;
  // Looks that are independent given each of the others need not be so once those are merged.
  if (typeof clue.seen !== "string" || (mode === "ratio" && form.clues.length > 1))
    return undefined;
  const parts = shares(weightsOf(form, unitOf(form))?.slice(1) ?? []);
  return parts && [rates[0], sum(parts.map((part, at) => part.mul(rates[at + 1])))];
}
