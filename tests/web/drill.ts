// Prints each distinct problem of the first thousand seeds, for test_drill.py.
import type Fraction from "fraction.js";
import { percent, significant } from "../../bayesdocs/web/arithmetic/print";
import { type Item, sheet } from "../../bayesdocs/web/drill/sheet";
import { allKinds, pose, solution } from "../../bayesdocs/web/drill/story";
import { speak } from "../../bayesdocs/web/language";
import { judge, type Verdict } from "../../bayesdocs/web/practice/judge";
import { mistakesIn } from "../../bayesdocs/web/practice/mistakes";
import { answerTo } from "../../bayesdocs/web/problem/problem";
import { STORIES } from "./stories";

speak("en");

/** Rounded as far as a reader may round, with a percent sign and as a bare number. */
const spellings = (value: Fraction) => [
  percent(value),
  significant(value.mul(100), 2),
  significant(value, 2),
];

/** By JavaScript's own rounding, to each number of figures and of places. */
const roundings = (value: number) =>
  [1, 2, 3]
    .flatMap((digits) => [value.toPrecision(digits), value.toFixed(digits + 1)])
    .flatMap((share) => [share, `${+(+share * 100).toFixed(6)}`, `${+(+share * 100).toFixed(6)}%`]);

function report(item: Item) {
  const { story, numbers } = item;
  const question = pose(story, numbers);
  const answer = answerTo(question) as Fraction;
  const mistakes = mistakesIn(question);
  const scheme = { right: { value: answer, html: "" }, replies: [], mistakes };
  const verdictOn = (text: string) => (judge(text, scheme) as Verdict).is;
  const isRight = (text: string) => verdictOn(text) === "right";
  const lines = solution(story, question).map(({ line }) => line);
  // As the key has it, and as the solution's last line has it, with and without its result.
  const last = lines[lines.length - 1];
  const printed = [`${percent(answer)} (${answer.toFraction()})`, last, last.split(/[=≈]/)[0]];
  return {
    kind: story.kind,
    story: story.name,
    numbers,
    answer: answer.toFraction(),
    lines,
    refused: [...spellings(answer), ...printed].filter((text) => !isRight(text)),
    blamed: roundings(+answer).filter((text) => verdictOn(text) === "wrong"),
    praised: [...new Set(mistakes.flatMap(({ value }) => spellings(value)))].filter(isRight),
  };
}

const items = new Map<string, Item>();
for (let seed = 0; seed < 1000; seed++) {
  for (const item of sheet(STORIES.en, { seed, kinds: allKinds(), count: allKinds().length }))
    items.set(item.id, item);
}
console.log(JSON.stringify([...items.values()].map(report)));
