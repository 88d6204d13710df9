// What stands under a group of fields: what is wrong with one, or how it was read.
import { shares, sum } from "../../arithmetic/bayes";
import { faults } from "../../arithmetic/faults";
import { number, percentage } from "../../arithmetic/line";
import { exactProbability, percent, withCommas } from "../../arithmetic/print";
import { tidy } from "../../arithmetic/spelling";
import { say, spaced } from "../../language";
import { MAX_LOOKS } from "../../problem/problem";
import { listed } from "../../words";
import type { ClueForm, Form } from "../form";
import {
  isEmpty,
  likelihoodsOf,
  loneResult,
  priorsAreWeights,
  readPriors,
  seenOf,
  valuesOf,
} from "../numbers";
import { isAmbiguous, unitOf } from "../unit";
import type { Slot } from "./slots";

export type Remark = { text: string; isWrong?: boolean } | undefined;

const wrong = (english: string, chinese: string) => ({
  text: say(english, chinese),
  isWrong: true,
});

/** 12, 0.5% and 2/3 need no spelling out. */
const PLAIN = /^([\d.]+(e-?\d+)? ?%?|\d+\/\d+|∞)$/;

export function remarkOn({ label, cell, unit, reading: { value, notation, fault } }: Slot): Remark {
  const labelled = (text: string) => label + say(": ", "：") + text;
  if (fault)
    return fault === "empty" ? undefined : { text: labelled(faults()[fault]), isWrong: true };
  const awaitsUnit = unit === "" && notation === "bare";
  if (value === "∞" || awaitsUnit || PLAIN.test(tidy(cell.text))) return undefined;
  const { text, exact } = unit === undefined ? number(value) : percentage(value);
  const read = exact ? text : say(`about ${text}`, `约 ${text}`);
  const asOdds = say(
    `read as odds, for and against, which make ${read}. For a share, write / in place of the colon.`,
    spaced(`按赔率理解，折合概率${read}。若是指比例，请把冒号改成 /。`),
  );
  const plainly = say(`read as ${read}.`, spaced(`按${read}计算。`));
  return { text: labelled(unit !== undefined && notation === "odds" ? asOdds : plainly) };
}

/** The sum of the priors, and the share of each. */
export function remarkOnWeights(form: Form): Remark {
  const values = valuesOf(readPriors(form, unitOf(form)));
  if (!values || (isAmbiguous(form) && !priorsAreWeights(form))) return undefined;
  const [all, parts] = [sum(values), listed(shares(values)?.map(percent) ?? [])];
  if (!parts) return wrong("At least one prior must be above zero.", "至少要有一个先验大于零。");
  const total = priorsAreWeights(form) ? number(all).text : exactProbability(all);
  if (priorsAreWeights(form) || all.equals(1)) {
    return { text: say(`Sum: ${total}. Shares: ${parts}.`, `合计 ${total}，各占 ${parts}。`) };
  }
  const typed = values.map(percent).join(" + ");
  return wrong(
    `${typed} makes ${total}, not 100%. Correct them, or write plain numbers, which are scaled for you.`,
    `${typed} 合计 ${total}，不是 100%。请改正，或者只填数字，按比例折算。`,
  );
}

const areRead = (slots: Slot[]) => slots.every(({ reading }) => !reading.fault);

/** Ratios that can each be read may still not describe what was seen. */
export function remarkOnRatios(clue: ClueForm, slots: Slot[]): Remark {
  const lone = loneResult("ratio", clue);
  const isUnfit = lone !== clue.seen && clue.seen !== "unknown" && !clue.cells.every(isEmpty);
  if (lone === "yes" && isUnfit) {
    return wrong(
      "One ratio describes one result. For a negative one, or a clue not found, enter LR−.",
      "一个似然比只对应一种结果。要算阴性或未出现的情况，请填 LR−。",
    );
  }
  if (lone === "no" && isUnfit) {
    return wrong(
      "One ratio describes one result. Choose “negative” above, or enter LR+.",
      "一个似然比只对应一种结果。请在上面选“阴性”，或者把 LR+ 填上。",
    );
  }
  if (!areRead(slots) || likelihoodsOf("ratio", clue, "percent")) return undefined;
  return wrong(
    "Of a test’s LR+ and LR−, one is above 1 and the other below. To use one ratio alone, leave the other box empty.",
    "同一项检查的 LR+ 和 LR−，总是一个大于 1，一个小于 1。只用一个似然比时，另一格留空。",
  );
}

export function remarkOnLooks({ seen }: ClueForm, slots: Slot[]): Remark {
  if (!areRead(slots) || seenOf(seen)) {
    const text = say(
      "Each look has the same chance. If you draw from a bag, put each draw back.",
      "每次的概率都相同。如果是摸球，每次摸完都要放回。",
    );
    return { text };
  }
  return wrong(
    `Enter 1 to ${withCommas(MAX_LOOKS)} looks, and no more finds than looks.`,
    `总共要在 1 到 ${withCommas(MAX_LOOKS)} 次之间，出现的次数不能更多。`,
  );
}
