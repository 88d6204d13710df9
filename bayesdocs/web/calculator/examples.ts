// The problems that a reader can start from, and the form that a link opens.
import { say } from "../language";
import { type Form, mapCells, type Tab } from "./form";
import { formQuery, fromQuery } from "./query";

const SCREENING = "prior=1&sensitivity=90&specificity=95";

export const exampleTitles = (): Record<string, string> => ({
  "": say("Examples", "例子"),
  screening: say("Screening", "筛查"),
  belts: say("Seat belts", "安全带"),
  twoTests: say("Two tests", "两项检查"),
  factories: say("Three factories", "三家工厂"),
  spam: say("Spam filter", "垃圾邮件"),
});

const marked = (form: Form) => mapCells(form, ({ text }) => ({ text, isExample: true }));
const formOf = (query: string) => marked(fromQuery(query) as Form);

/** One problem, as each tab shows it at first. It has no names, which would outlive its numbers. */
export const openingForms = (): Record<Tab, Form> => ({
  test: formOf(SCREENING),
  table: formOf("tp=9&fp=50&fn=1&tn=940"),
  ratio: formOf("prior=1&lr=18&lrneg=2/19"),
  any: formOf("p=1&p=99&l=90&l=5"),
});

/** A link's numbers, with its names in English and in Chinese. */
const told = (numbers: string, ...names: string[]) =>
  names.map((own) => formOf(`${numbers}&${own}`));

const EXAMPLES: Record<string, Form[]> = {
  screening: told(SCREENING, "h=cancer&h=no cancer&e=positive", "h=患癌&h=未患癌&e=阳性"),
  belts: told(
    "p=10&p=90&l=50&l=14",
    "h=killed&h=survived&e=no seat belt",
    "h=死亡&h=幸存&e=没系安全带",
  ),
  twoTests: told(
    "prior=1&lr=18&lr=10",
    "h=ill&h=healthy&e=positive scan&e=positive biopsy",
    "h=患病&h=健康&e=影像阳性&e=活检阳性",
  ),
  factories: told(
    "p=25&p=35&p=40&l=5&l=4&l=2",
    "h=Factory A&h=Factory B&h=Factory C&e=faulty",
    "h=甲厂&h=乙厂&h=丙厂&e=次品",
  ),
  spam: told(
    "p=20&p=80&l=40&l=5&l=60&l=30&seen=yes&seen=no",
    "h=spam&h=genuine&e=says free&e=has a link",
    "h=垃圾邮件&h=正常邮件&e=提到免费&e=带链接",
  ),
};

const NAMES_BY_QUERY = new Map(
  Object.entries(EXAMPLES).flatMap(([name, forms]) => forms.map((form) => [formQuery(form), name])),
);

export const example = (name: string) => say(EXAMPLES[name][0], EXAMPLES[name][1]);

/** The example that this query is, in the words of either language. */
export const exampleAt = (query: string) => NAMES_BY_QUERY.get(query);

export function open(query: string): Form {
  const form = fromQuery(query);
  if (!form) return formOf(SCREENING);
  return exampleAt(formQuery(form)) ? marked(form) : form;
}
