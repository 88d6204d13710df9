// The steps of the help, as blanks for a reader to fill in, and what to say of each.
import type Fraction from "fraction.js";
import { heads, rate } from "../arithmetic/line";
import { readNumber } from "../arithmetic/read";
import { say } from "../language";
import { hasRatios, type Question } from "../problem/problem";
import { counting, oddsChain, type Step } from "../problem/steps";
import { gap, matches } from "./judge";

/** `above` is the crowd of which it is a part. */
export type Blank = Step & { above?: Fraction };

/** Blanks in branches, which for counts hang from a root and meet in a total. */
export type Plan = {
  root?: Step;
  branches: Blank[][];
  total?: Blank;
  fits: (typed: Fraction, value: Fraction) => boolean;
  start: string;
  finish: string;
};

export function planFor(question: Question): Plan {
  const { problem, asks } = question;
  const chain = hasRatios(problem) && asks !== "total" ? oddsChain(problem, asks) : [];
  if (chain.length) {
    const { n, d } = chain[chain.length - 1].value;
    const start = say(
      "Fill in the odds at each step, in the form a:b.",
      "填出每一步的赔率，写成 a:b。",
    );
    const finish = say(
      `All correct. Now turn ${n}:${d} into a probability: a/(a + b).`,
      `都对了。最后把 ${n}:${d} 换成概率：a/(a + b)。`,
    );
    return { branches: [chain], fits: matches, start, finish };
  }
  const { part, all, isWhole, ...tree } = counting(question);
  const ending = isWhole ? say("", "。") : say(" You may round.", "，可以取整。");
  return {
    ...tree,
    // Parts of people may be rounded either way.
    fits: (typed, value) => (isWhole ? typed.equals(value) : gap(typed, value).lt(1)),
    start: say("Fill in how many reach each box.", "顺着分支往下，填出每一格有多少") + ending,
    finish: say(
      `All correct. You want ${part.text} out of ${all.text}: enter that above.`,
      `都对了。所求就是 ${all.text} 里的 ${part.text}，把答案填到上面吧。`,
    ),
  };
}

export function isRight(text: string, { value }: Blank, { fits }: Plan): boolean {
  const typed = readNumber(text).value;
  return !!typed && fits(typed, value);
}

/** What to say to a wrong entry. */
export function hint(text: string, { value, sum, above }: Blank): string {
  const typed = readNumber(text).value;
  const share = above?.n ? value.div(above) : undefined;
  if (typed && above && share && [typed, typed.div(100)].some((each) => matches(each, share))) {
    const product = `${heads(above).text} × ${rate(share).text}`;
    return say(
      `That is the rate. Multiply, to get a count: ${product}.`,
      `这是比率，这一格要填数目。乘一下：${product}。`,
    );
  }
  if (sum) return say(`Work out ${sum.text}.`, `算一算 ${sum.text}。`);
  return say(
    "The problem gives this number, or a rate to multiply by. Read it again.",
    "题目给了这个数，或者给了用来相乘的比率，再读一遍。",
  );
}
