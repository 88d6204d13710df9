// What a study's table shows, with its intervals.
import type Fraction from "fraction.js";
import { bothRatios, type Counts, share, update } from "../../arithmetic/bayes";
import { koopman, wilson } from "../../arithmetic/intervals";
import { percent, significant } from "../../arithmetic/print";
import { say } from "../../language";
import { words } from "../../words";
import { hasStudyPrior, tableRates } from "../numbers";
import type { Solved } from "../solve";

export const RATIOS = ["LR+", "LR−"];

export const prevalenceName = () => say("Study prevalence", "研究中的基础率");

/** The interval of the likelihood ratio, for a positive result and then a negative one. */
const ratioIntervals = ([tp, fp, fn, tn]: Counts) => [
  koopman([tp, fn], [fp, tn]),
  koopman([fn, tp], [tn, fp]),
];

/** With the table's own prior an answer is a plain proportion, which has its own interval. */
export function answerIntervals({ form, problem, counts }: Solved): (string | undefined)[] {
  if (!counts) return [];
  const [tp, fp, fn, tn] = counts;
  const own = (hits: Fraction, misses: Fraction) => share(hits, misses) && wilson(hits, misses);
  const { prior } = problem.hypotheses[0];
  const bounds = hasStudyPrior(form)
    ? [own(tp, fp) ?? [], own(fn, tn) ?? []]
    : ratioIntervals(counts).map((ratios) => ratios.map((ratio) => update(prior, ratio)));
  return bounds.map(([low, high]) => low && high && `${percent(low)}–${percent(high)}`);
}

/** Each row is a measure, its value and its interval. */
export function measures(counts: Counts): string[][] {
  const [tp, fp, fn, tn] = counts;
  const [none, to] = [say("none to count", "没有样本"), say(" to ", " 至 ")];
  const proportion = (name: string, hits: Fraction, misses: Fraction) => {
    const value = share(hits, misses);
    return value
      ? [name, percent(value), wilson(hits, misses).map(percent).join(to)]
      : [name, none, ""];
  };
  const rates = tableRates(counts);
  const ratios = (rates ? bothRatios(rates) : []).map((ratio, at) => {
    if (!ratio) return [RATIOS[at], none, ""];
    const bounds = ratioIntervals(counts)[at].map((bound) => significant(bound));
    return [RATIOS[at], significant(ratio), bounds.join(to)];
  });
  return [
    proportion(words().sensitivity, tp, fn),
    proportion(words().specificity, tn, fp),
    proportion(say("Study PPV", "研究中的 PPV"), tp, fp),
    proportion(say("Study NPV", "研究中的 NPV"), tn, fn),
    proportion(prevalenceName(), tp.add(fn), fp.add(tn)),
    ...ratios,
  ];
}
