// The steps of the help, as blanks for a reader to fill in, and what to say of each.
import type Fraction from "fraction.js";
import { heads, number, rate, term } from "../arithmetic/line";
import { readNumber } from "../arithmetic/read";
import { say } from "../language";
import { type Clue, finding, hasRatios, isRepeated, type Question } from "../problem/problem";
import { adding, binomial, counting, oddsChain, type Step } from "../problem/steps";
import { gap, matches } from "./closeness";

/** `above` is the crowd of which it is a part. */
export type Blank = Step & { above?: Fraction };

/** Blanks in branches, which for counts hang from a root and meet in the totals. */
export type Plan = {
  root?: Step;
  branches: Blank[][];
  totals: Blank[];
  fits: (typed: Fraction, value: Fraction) => boolean;
  start: string;
  finish: string;
};

export function planFor(question: Question): Plan {
  const { problem, asks } = question;
  const chain = hasRatios(problem) && asks !== "total" ? oddsChain(problem, asks) : [];
  return chain.length ? byOdds(chain) : byCounting(question);
}

/** In the order in which a reader fills them in. */
export const blanksOf = ({ branches, totals }: Plan) => [...branches.flat(), ...totals];

function byOdds(chain: Step[]): Plan {
  const { n, d } = chain[chain.length - 1].value;
  return {
    branches: [chain],
    totals: [],
    fits: matches,
    start: say("Fill in the odds at each step, in the form a:b.", "填出每一步的赔率，写成 a:b。"),
    finish: say(
      `All correct. Now turn ${n}:${d} into a probability: a/(a + b).`,
      `都对了。最后把 ${n}:${d} 换成概率：a/(a + b)。`,
    ),
  };
}

function byCounting(question: Question): Plan {
  const { root, isWhole, ...tree } = counting(question);
  const { clues } = question.problem;
  const branches = tree.branches.map(([first, ...rest], hypothesis) => [
    first,
    ...rest.map((blank, at) => spelledOut(blank, clues[at], hypothesis)),
  ]);
  const totals = question.predicts ? lastTwoTotals(branches, clues) : [tree.total];
  const all = question.predicts ? heads(totals[0].value) : tree.all;
  const ending = isWhole ? say("", "。") : say(" You may round.", "，可以取整。");
  return {
    root,
    branches,
    totals,
    // Parts of people may be rounded either way.
    fits: (typed, value) => (isWhole ? typed.equals(value) : gap(typed, value).lt(1)),
    start: say("Fill in how many reach each box.", "顺着分支往下，填出每一格有多少") + ending,
    finish: say(
      `All correct. You want ${tree.part.text} out of ${all.text}: enter that above.`,
      `都对了。所求就是 ${tree.part.text} ÷ ${all.text}，把答案填到上面吧。`,
    ),
  };
}

/** A problem states the rate of one look, so the hint works out that of several. */
function spelledOut(blank: Step & { above: Fraction }, clue: Clue, hypothesis: number) {
  if (!isRepeated(clue.seen)) return blank;
  const chance = binomial(clue.likelihoods[hypothesis], clue.seen, number);
  return { ...blank, sum: term`${heads(blank.above)} × ${chance}` };
}

/** A prediction is those who are left after the last clue, out of those who were left before it. */
const lastTwoTotals = (branches: Blank[][], clues: readonly Clue[]) =>
  [clues.length - 1, clues.length].map((row) => {
    const name = finding(clues[row - 1]);
    const counts = branches.map((branch) => branch[row].value);
    return adding(say(`Together: ${name}`, `合计：${name}`), counts);
  });

export function isRight(text: string, { value }: Blank, { fits }: Plan): boolean {
  const typed = readNumber(text).value;
  return !!typed && fits(typed, value);
}

/** What to say to a wrong entry. */
export function hint(text: string, { value, sum, above }: Blank): string {
  const typed = readNumber(text).value;
  const share = above?.n ? value.div(above) : undefined;
  if (typed && above && share && [typed, typed.div(100)].some((each) => matches(each, share))) {
    const product = (sum ?? term`${heads(above)} × ${rate(share)}`).text;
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
