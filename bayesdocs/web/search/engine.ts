// Material's search worker, and the index that bayesdocs/site/search.py writes for it.
import { fit, query, termOf, wordsOf } from "./query";

/** Names that, typed whole, put a section first. search.py says what the ranks mean. */
type Lead = { names: string[]; location: string; rank: number };
/** The title and the text are HTML. */
type Section = { location: string; title: string; text: string; leads?: Lead[] };
/** Its text is the sentences that match, or else the section's own. */
export type Hit = Section & { score?: number; parent?: Section };
export type Search = (typed: string) => Promise<Hit[]>;
type Index = { docs: Section[]; simplified: Record<string, string> };

/** Material's `SearchMessageType`. */
const SETUP = 0;
const QUERY = 2;
/** The ranks of the sections whose opening says more than a sentence that matches. */
const TITLE = 1;
const DEFINITION = 3;

/** Starts the worker, and returns a function that sends it a message and waits for the answer. */
function startWorker() {
  const material = JSON.parse(`${document.getElementById("__config")?.textContent}`);
  const worker = new Worker(material.search);
  const waiting: ((answer: { items: Hit[][] }) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data.data);
  return (type: number, data: unknown) =>
    new Promise<{ items: Hit[][] }>((resolve, reject) => {
      waiting.push(resolve);
      worker.onerror = reject;
      worker.postMessage({ type, data });
    });
}

export async function loadSearch(address: URL): Promise<Search> {
  const index: Index = await (await fetch(address)).json();
  const ask = startWorker();
  await ask(SETUP, { ...index, options: {} });

  const sections = new Map(index.docs.map((section) => [section.location, section]));
  const leads = index.docs
    .flatMap((section) => section.leads ?? [])
    .map((lead) => ({ ...lead, terms: lead.names.map((name) => termOf(wordsOf(name, {}))) }))
    .sort((a, b) => a.rank - b.rank);

  /** Material takes any one word for a match, and adds each page's top with no score. */
  async function matching(words: string[]): Promise<Hit[]> {
    const { items } = await ask(QUERY, query(words));
    const whole = (hit: Hit) => plain(sections.get(hit.location) ?? hit);
    return items
      .flat()
      .map((hit) => ({ ...hit, score: hit.score ?? 0, fit: fit(whole(hit), words) }))
      .filter((hit) => hit.score && hit.fit > 1 / 2)
      .sort((a, b) => b.fit - a.fit || b.score - a.score);
  }

  /** A section may teach a term under another name, and so be none of the hits. */
  function follow({ location, rank }: Lead, hits: Hit[]): Hit[] {
    const section = sections.get(location);
    if (!section) return [];
    const [page, anchor] = location.split("#");
    const hit = hits.find((each) => each.location === location);
    const hasExcerpt = hit?.text.includes("<mark>") && rank !== TITLE && rank !== DEFINITION;
    const text = hit && hasExcerpt ? hit.text : section.text;
    return [{ ...section, ...hit, text, parent: anchor ? sections.get(page) : undefined }];
  }

  return async (typed) => {
    const words = wordsOf(typed, index.simplified);
    const hits = await matching(words);
    const term = termOf(words);
    const named = leads.filter(({ terms }) => term && terms.includes(term));
    return withoutRepeats([...named.flatMap((lead) => follow(lead, hits)), ...hits]);
  };
}

const withoutRepeats = (hits: Hit[]) =>
  hits.filter((hit, at) => hits.findIndex(({ location }) => location === hit.location) === at);

const plain = ({ title, text }: Section) => joined(title + text).toLowerCase();

/** The index has a zero-width space between Chinese words. */
export const joined = (text: string) => text.replaceAll("\u200b", "");
