// Seeded runs of edits, such as a reader might make, with every kind of number and name.
import {
  changed,
  type Draft,
  formOnShow,
  inOtherSpelling,
  inTab,
  inUnit,
  started,
  undone,
} from "../../bayesdocs/web/calculator/draft";
import * as forms from "../../bayesdocs/web/calculator/form";
import { UNITS } from "../../bayesdocs/web/calculator/unit";

const RATES =
  "0 100 50 5 90 2/3 1/7 0.3% 99.99999999999 1e-30% 12.345 1:4 千分之一 1 0.2 0.5^3".split(" ");
const COUNTS = "0 0 1 9 50 1,820 1000000000".split(" ");
const RATIOS = ["", ..."0 ∞ 1 18 2/19 1e30 1e-30 2.25倍".split(" ")];
const LACKING = ["", "", "", "0.13", "0", "∞"];
const LOOKS = ["0of1", "2of2", "4of20", "17of40", "3of2"].map((text) => text.split("of"));
const WRONG = ["", " ", "-1", "0,5", "1/0", "0/0", "1e999", "101", "0.9", "(", "9".repeat(130)];
const NAMES = ["", "ill", "ill", "positive", "甲厂", '"a" \\ b', "a&h=b#c", "<b>", "x\ny", "😀"];

export function seeded() {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  return { below, pick };
}

/** Types over a box, one key at a time. */
export function typed(draft: Draft, place: forms.Place, text: string): Draft {
  const keystrokes = [...text].map((_, last) => forms.write(place, text.slice(0, last + 1)));
  return keystrokes.reduce((now, edit) => changed(now, edit, JSON.stringify(place)), draft);
}

export function* randomDrafts(count: number): Generator<Draft> {
  const { below, pick } = seeded();

  function filled(form: forms.Form): forms.Form {
    const cell = (texts: string[]) => () => forms.given(pick(below(40) ? texts : WRONG));
    const numbers = { table: COUNTS, ratio: RATIOS }[form.mode as string] ?? RATES;
    const priors = { any: COUNTS, table: ["", pick(RATES)] }[form.mode as string] ?? RATES;
    return {
      ...form,
      names: form.names.map(() => pick(NAMES)),
      priors: form.priors.map(cell(priors)),
      clues: form.clues.map((c) => ({
        ...c,
        name: pick(NAMES),
        cells: c.cells.map((_, at) => cell(at && form.mode === "ratio" ? LACKING : numbers)()),
      })),
    };
  }

  /** Those that the page offers for this form. */
  function edits({ mode, names, clues }: forms.Form): forms.Edit[] {
    const clue = below(clues.length);
    const [found, of] = pick(LOOKS);
    const findings = [
      ...forms.ONE_LOOK.slice(0, forms.takesManyClues(mode) ? 3 : 2),
      { found, of },
    ];
    const offered = [filled, filled, filled, forms.editClue(clue, { seen: pick(findings) })];
    if (forms.takesManyClues(mode)) offered.push(forms.addClue);
    if (clues.length > 1) offered.push(forms.removeClue(clue));
    if (mode === "any") offered.push(forms.addHypothesis, forms.addHypothesis);
    if (names.length > 2) offered.push(forms.removeHypothesis(below(names.length)));
    return offered;
  }

  let draft = started("");
  for (let step = 0; step < count; step++) {
    if (!below(8)) draft = inTab(draft, pick(forms.TABS));
    else if (draft.tab === "test" && !below(9)) draft = inOtherSpelling(draft);
    else if (!below(12)) draft = inUnit(draft, pick(UNITS));
    else draft = below(20) ? changed(draft, pick(edits(formOnShow(draft)))) : undone(draft);
    yield draft;
  }
}
