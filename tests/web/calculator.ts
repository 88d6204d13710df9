// Prints what the calculator makes of each [query, language] on standard input, or else of random forms.
import { readFileSync } from "node:fs";
import { sum } from "../../bayesdocs/web/arithmetic/bayes";
import { code } from "../../bayesdocs/web/calculator/answer/code";
import { formOnShow } from "../../bayesdocs/web/calculator/draft";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import type { Language } from "../../bayesdocs/web/language";
import { posterior, products } from "../../bayesdocs/web/problem/problem";
import { randomDrafts } from "./random-forms";
import { answers, drawn, panel, shown, solved } from "./reader";

function opened([query, lang]: [string, Language]) {
  const solution = solved(query, lang);
  if (!solution) return { query };
  const [{ problem }, program] = [solution, code(solution)];
  const exact = [...(posterior(problem) ?? []), sum(products(problem))].map((p) => p.toFraction());
  const texts = { panel: panel(query, lang), all: shown(query, lang) };
  const next = [...drawn(query).matchAll(/<b class="number">(.*?)<\/b>/g)].map(([, text]) => text);
  return { query, exact, ...texts, answers: answers(query), next, code: program };
}

type Link = [query: string, lang: Language];

const randomLinks = () =>
  [...randomDrafts(800)].map(
    (draft, at): Link => [formQuery(formOnShow(draft)), at % 2 ? "zh" : "en"],
  );

const links: Link[] = JSON.parse(readFileSync(0, "utf-8")) ?? randomLinks();
console.log(JSON.stringify(links.map(opened)));
