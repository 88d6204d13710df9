// Material's search worker, and the index that bayesdocs/site/search.py writes for it.
import { query } from "./query";

/** The title and the text are HTML. */
type Section = { location: string; title: string; text: string };
/** Its text is the sentences that match, unless the title does: a term then shows its definition. */
export type Hit = Section & { score: number; parent?: Section };
export type Search = (typed: string) => Promise<Hit[]>;
type Index = { docs: Section[]; worker: string; simplified: Record<string, string> };

/** Material's `SearchMessageType`. */
const [SETUP, QUERY] = [0, 2];

export async function loadSearch(address: URL): Promise<Search> {
  const index: Index = await (await fetch(address)).json();
  const worker = new Worker(new URL(index.worker, address));
  const waiting: ((answer: { items: Hit[][] }) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data.data);
  const ask = (type: number, data: unknown) =>
    new Promise<{ items: Hit[][] }>((resolve, reject) => {
      waiting.push(resolve);
      worker.onerror = reject;
      worker.postMessage({ type, data });
    });
  await ask(SETUP, { ...index, options: {} });

  const sections = new Map(index.docs.map((section) => [section.location, section]));
  const whole = (hit: Hit) => sections.get(hit.location) ?? hit;

  return async (typed) => {
    const words = query(typed, index.simplified);
    const { items } = await ask(QUERY, words);
    // Material groups hits by page, and adds each page's top with no score.
    const hits = items.flat().filter(({ score }) => score);
    // It also takes any one word for a match, so prefer the sections that have them all in a row.
    const inARow = hits.filter((hit) => hasPhrase(whole(hit), words));
    return (inARow.length ? inARow : hits)
      .sort((a, b) => b.score - a.score)
      .map((hit) => (hit.title.includes("<mark>") ? { ...hit, text: whole(hit).text } : hit));
  };
}

/** Between two words there is room for an ending and for a word such as "of". */
function hasPhrase({ title, text }: Section, words: string): boolean {
  const phrase = words.replace(/[.+]/g, "\\$&").replaceAll(" ", ".{0,8}");
  return new RegExp(phrase, "i").test(joined(title + text));
}

/** The index has a zero-width space between Chinese words. */
export const joined = (text: string) => text.replaceAll("\u200b", "");
