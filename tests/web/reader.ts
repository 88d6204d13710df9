// The calculator as a reader meets it, with no browser: a link goes in, and text comes out.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { toFraction } from "../../bayesdocs/web/arithmetic/quotient";
import { Calculator } from "../../bayesdocs/web/calculator/Calculator";
import { open } from "../../bayesdocs/web/calculator/examples";
import { type Solved, solve } from "../../bayesdocs/web/calculator/solve";
import { type Language, speak } from "../../bayesdocs/web/language";
import { beliefsIn } from "../../bayesdocs/web/problem/problem";

speak("en");

export function drawn(query: string, lang: Language = "en") {
  speak(lang);
  return renderToString(h(Calculator, { query }));
}

const textOf = (html: string) =>
  html
    .replace(/<wbr\/>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/ +/g, " ");

export const shown = (query: string, lang: Language = "en") => textOf(drawn(query, lang));

/** The answer that stays in sight of the fields. */
export const panel = (query: string, lang: Language = "en") =>
  textOf(drawn(query, lang).split(/<div class="(?:panel )?result"[^>]*>/)[1]);

/** The large numbers of that answer. */
export const answers = (query: string) =>
  [...drawn(query).matchAll(/<strong class="number">(.*?)<\/strong>/g)].map(([, text]) => text);

export function solved(query: string, lang: Language = "en"): Solved | undefined {
  speak(lang);
  return solve(open(query)).solved;
}

/** Each hypothesis's posterior, if the link has an answer. */
export function chances(query: string): number[] | undefined {
  const problem = solved(query)?.problem;
  return (
    problem &&
    beliefsIn(problem)
      ?.map(toFraction)
      .map(({ n, d }) => Number((n * 10n ** 15n) / d) / 1e15)
  );
}

export function assertShows(text: string, ...parts: string[]) {
  for (const part of parts) if (!text.includes(part)) throw new Error(`no "${part}" in: ${text}`);
}
