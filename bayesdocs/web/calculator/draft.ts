// The calculator's state: the form on show, what was typed in each mode, and what Undo returns to.
import type { Unit } from "../arithmetic/read";
import { keep, recall } from "../kept";
import { carried } from "./carry";
import { open } from "./examples";
import { allCells, type Edit, editClue, type Form, type Mode, type SeenForm, tabOf } from "./form";
import type { Flaw } from "./query";
import { isAmbiguous, withUnit } from "./unit";

const MAX_UNDO = 100;
const VISITS = "calculator-visits";
const MAX_VISITS = 20;

type Forms = Readonly<{
  form: Form;
  /** The form of each mode that was typed in. Any other mode is derived from the first of them. */
  typed: readonly Form[];
}>;

export type Draft = Forms &
  Readonly<{
    past: readonly Forms[];
    /** The field last typed in. Its keystrokes are undone together. */
    field?: string;
    flaw?: Flaw;
    touched: boolean;
  }>;

/** What the fields are given, to make an edit with. */
export type Change = (edit: Edit, field?: string) => void;

export type SetDraft = (change: (now: Draft) => Draft) => void;

/** The form that the address and the answer are of. An open question is not settled by a look. */
export const formToSolve = ({ form, typed }: Forms) => (isAmbiguous(typed[0]) ? typed[0] : form);

const keyOf = (visit: number) => `calculator-${visit % MAX_VISITS}`;
let thisVisit = 0;

/**
 * A link holds one form, and may lag behind fast typing. The tab keeps the rest, for each visit to
 * the page, so that Back finds it too.
 */
export function store({ form, typed }: Draft, query: string) {
  if (!thisVisit) {
    thisVisit = Number(recall(VISITS)) + 1;
    keep(VISITS, `${thisVisit}`);
  }
  keep(keyOf(thisVisit), JSON.stringify({ queries: [location.search, `?${query}`], form, typed }));
}

export function started(query: string): Draft {
  const last = Number(recall(VISITS));
  for (let visit = last; query && visit > Math.max(last - MAX_VISITS, 0); visit--) {
    const { queries = [], ...kept } = JSON.parse(recall(keyOf(visit)) || "{}");
    if (queries.includes(query)) return { ...(kept as Forms), past: [], touched: true };
  }
  const { form, flaw } = open(query);
  return { form, typed: [form], flaw, past: [], touched: false };
}

/** This form first, and then those of other modes that hold any number of the reader's. */
function before(form: Form, typed: readonly Form[]): Form[] {
  const isOwn = (old: Form) => allCells(old).some((c) => c.text && c.source !== "example");
  return [form, ...typed.filter((old) => tabOf(old.mode) !== tabOf(form.mode) && isOwn(old))];
}

export function changed(draft: Draft, edit: Edit, field?: string): Draft {
  const [form, now] = [edit(draft.form), { form: draft.form, typed: draft.typed }];
  const past = field && field === draft.field ? draft.past : [...draft.past, now].slice(-MAX_UNDO);
  return { form, typed: before(form, draft.typed), past, field, touched: true };
}

export function inMode(draft: Draft, mode: Mode): Draft {
  const own = draft.typed.find((form) => tabOf(form.mode) === tabOf(mode));
  const typed = own ? [own, ...draft.typed.filter((form) => form !== own)] : draft.typed;
  return { ...draft, form: carried(typed[0], mode), typed, field: undefined, touched: true };
}

export function inUnit(draft: Draft, unit: Unit): Draft {
  const typed = draft.typed.map((form, at) =>
    !at || isAmbiguous(form) ? withUnit(form, unit) : form,
  );
  return inMode({ ...draft, typed }, draft.form.mode);
}

/** Choosing a result is no typing, so a mode that is only looked at goes on being derived. */
export function withResult(draft: Draft, seen: SeenForm): Draft {
  const edit = editClue(0, { seen });
  const isLook = tabOf(draft.form.mode) !== tabOf(draft.typed[0].mode);
  return isLook ? { ...draft, form: edit(draft.form) } : changed(draft, edit);
}

export function undone(draft: Draft): Draft {
  const forms = draft.past.at(-1);
  return forms ? { ...forms, past: draft.past.slice(0, -1), touched: true } : draft;
}
