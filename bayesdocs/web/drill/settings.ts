// A sheet's settings as they were typed, in the form or in the address.
import { type Pair, toQuery } from "../address";
import { withCommas } from "../arithmetic/print";
import { readCount } from "../arithmetic/read";
import { say } from "../language";
import { type Order, sheet } from "./sheet";
import { allKinds, type Story } from "./story";

export const MAX_COUNT = 50;
const MAX_SEED = 999_999_999;
const MAX_DRAWS = 5000;

export type Settings = { seed: string; n: string; kinds: string[] };
/** What is wrong with each, if anything. */
export type Refusals = Record<keyof Settings, string | false | undefined>;

/** A link that names no kind has them all. */
export function fromQuery(query: string): Settings {
  const keys = new URLSearchParams(query);
  return {
    seed: keys.get("seed") ?? "1",
    n: keys.get("n") ?? "10",
    kinds: keys.has("kind") ? keys.getAll("kind").filter(Boolean) : allKinds(),
  };
}

export function queryOf({ seed, n, kinds }: Settings): string {
  const pairs: Pair[] = Object.entries({ seed, n });
  if (kinds.join() === allKinds().join()) return toQuery(pairs);
  const named = kinds.length ? kinds : [""];
  return toQuery([...pairs, ...named.map((kind): Pair => ["kind", kind])]);
}

function whole(text: string, least: number, most: number): { value?: number; refusal?: string } {
  const { value } = readCount(text);
  if (value?.gte(least) && value.lte(most)) return { value: +value };
  const [from, to] = [least, most].map(withCommas);
  return {
    refusal: say(`Enter a whole number from ${from} to ${to}.`, `请填 ${from} 到 ${to} 的整数。`),
  };
}

const knownKinds = ({ kinds }: Settings) => allKinds().filter((kind) => kinds.includes(kind));

/** A sheet that differs from the one that was meant is worse than none, so nothing is guessed. */
export function read(settings: Settings): { order?: Order; refusals: Refusals } {
  const kinds = knownKinds(settings);
  const seed = whole(settings.seed, 0, MAX_SEED);
  const count = whole(settings.n, 1, MAX_COUNT);
  const unknown = say(
    "This link asks for problems that this page doesn’t have. Check that it was copied whole, or choose “New problems”.",
    "这个链接要的题，本页没有。请检查链接是否复制完整，或者点“换一批题”。",
  );
  const none = !kinds.length && say("Tick at least one kind of problem.", "请至少勾选一种题型。");
  const ofKinds = new Set(settings.kinds).size > kinds.length ? unknown : none;
  const refusals = { seed: seed.refusal, n: count.refusal, kinds: ofKinds };
  if (seed.value === undefined || !count.value || ofKinds) return { refusals };
  return { order: { seed: seed.value, count: count.value, kinds }, refusals };
}

/**
 * Another sheet, with a seed that is short enough to read out, and none of the problems seen.
 * A long sheet of one kind can't avoid them all, and gets the seed that repeats the fewest.
 */
export function fresh(stories: Story[], settings: Settings, seen: Set<string>): Settings {
  const kinds = knownKinds(settings).length ? knownKinds(settings) : allKinds();
  const count = whole(settings.n, 1, MAX_COUNT).value ?? 0;
  let best = { seed: 0, repeats: Infinity };
  for (let tries = 0; best.repeats && tries * count < MAX_DRAWS; tries++) {
    const seed = 10_000 + Math.floor(Math.random() * 90_000);
    const repeats = sheet(stories, { seed, count, kinds }).filter(({ id }) => seen.has(id)).length;
    if (repeats < best.repeats) best = { seed, repeats };
  }
  return { ...settings, seed: `${best.seed}`, kinds };
}
