// Makes a sheet of problems from a seed. Any change to what is drawn, or when, breaks stored links.
import type Fraction from "fraction.js";
import { gap, tolerance } from "../practice/closeness";
import { mistakesIn } from "../practice/mistakes";
import { DRILL } from "../practice/record";
import { answerTo } from "../problem/problem";
import { type Numbers, pose, type Story } from "./story";

export type Order = { seed: number; count: number; kinds: string[] };
/** The same problem has the same id on every sheet, and in both languages. */
export type Item = { id: string; story: Story; numbers: Numbers };

const MODULUS = 2 ** 31 - 1;

/** Park and Miller's "minimal standard" generator. Its products are exact in a double. */
export function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % MODULUS;
    return state;
  };
}

function picker(seed: number) {
  const next = generator(seed + 1);
  next(); // the first number from a small seed is small too
  return <T>(choices: T[]) => choices[Math.floor((next() / MODULUS) * choices.length)];
}

const overlap = (a: Fraction, b: Fraction) => gap(a, b).lte(tolerance(a).add(tolerance(b)));

/** True if no mistake could pass for the answer, even rounded or typed with no percent sign. */
export function isFair(story: Story, numbers: Numbers): boolean {
  const question = pose(story, numbers);
  const answer = answerTo(question);
  if (!answer) return false;
  return mistakesIn(question)
    .flatMap(({ value }) => [value, value.mul(100), value.div(100)])
    .every((value) => !overlap(value, answer));
}

/** By id, as the search for a sheet with no repeats meets each problem many times. */
const fairness: Record<string, boolean> = {};

/** Takes the kinds in turn. A longer sheet from the same seed begins with the shorter one. */
export function sheet(all: Story[], { seed, count, kinds }: Order): Item[] {
  const pick = picker(seed);
  const items: Item[] = [];

  function leastTold(kind: string): Story[] {
    const stories = all.filter((story) => story.kind === kind);
    const times = stories.map((story) => items.filter((item) => item.story === story).length);
    return stories.filter((_, at) => times[at] === Math.min(...times));
  }

  function draw(story: Story): Item {
    for (;;) {
      const drawn = Object.entries(story.choices).map(([key, some]) => [key, pick(some)]);
      const numbers: Numbers = Object.fromEntries(drawn);
      const id = DRILL + [story.name, ...Object.values(numbers)].join("-");
      fairness[id] ??= isFair(story, numbers);
      if (fairness[id] && items.every((item) => item.id !== id)) return { id, story, numbers };
    }
  }

  while (items.length < count)
    items.push(draw(pick(leastTold(kinds[items.length % kinds.length]))));
  return items;
}
