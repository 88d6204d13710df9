// The calculator's state: a form for each tab, which of them is on show, and what Undo returns to.
// No form is ever filled in from another, so an answer comes from the form on show alone.
import type { Unit } from "../arithmetic/read";
import { keep, recall } from "../kept";
import { open, openingForms } from "./examples";
import { type Edit, type Form, type Tab, tabOf } from "./form";
import { formQuery } from "./query";
import { respelt } from "./respell";
import { withUnit, withUnitIfAgreed } from "./unit";

const MAX_UNDO = 100;
const STORED = "calculator-forms";

type Forms = Readonly<{ forms: Readonly<Record<Tab, Form>>; tab: Tab }>;

export type Draft = Forms &
  Readonly<{
    past: readonly Forms[];
    /** The field last typed in. Its keystrokes are undone together. */
    field?: string;
    /** Until it is, the address is left alone. */
    touched: boolean;
  }>;

/** What the fields are given, to make an edit with. */
export type Change = (edit: Edit, field?: string) => void;

export type SetDraft = (change: (now: Draft) => Draft) => void;

export const formOnShow = ({ forms, tab }: Forms) => forms[tab];

/** Puts a form on show, in the place of the one that its tab had. Undo brings that one back. */
export function withForm(draft: Draft, form: Form, field?: string): Draft {
  const { forms, tab } = draft;
  const isSameField = field !== undefined && field === draft.field;
  const past = isSameField ? draft.past : [...draft.past, { forms, tab }].slice(-MAX_UNDO);
  const own = tabOf(form.mode);
  return { forms: { ...forms, [own]: form }, tab: own, past, field, touched: true };
}

/** An edit makes the form the reader's own, whatever was wrong with the link that it came from. */
function edited(draft: Draft, edit: Edit): Form {
  return edit({ ...formOnShow(draft), flawed: undefined });
}

export function changed(draft: Draft, edit: Edit, field?: string): Draft {
  return withForm(draft, withUnitIfAgreed(formOnShow(draft), edited(draft, edit)), field);
}

export function inUnit(draft: Draft, unit: Unit): Draft {
  const choose: Edit = (form) => withUnit(form, unit);
  return withForm(draft, edited(draft, choose));
}

export const inOtherSpelling = (draft: Draft) => withForm(draft, edited(draft, respelt));

export function inTab(draft: Draft, tab: Tab): Draft {
  return { ...draft, tab, field: undefined, touched: true };
}

export function undone(draft: Draft): Draft {
  const forms = draft.past.at(-1);
  return forms ? { ...forms, past: draft.past.slice(0, -1), touched: true } : draft;
}

/** An address holds one form. The browser's tab keeps them all, and which numbers are examples. */
type Stored = Forms & { address: string };

export function store({ forms, tab }: Draft, address: string) {
  keep(STORED, JSON.stringify({ forms, tab, address } satisfies Stored));
}

/** The address says what is on show. Only after a reload may it lag behind the last keystrokes. */
export function started(address: string, isReload = false): Draft {
  const stored: Stored | null = JSON.parse(recall(STORED) || "null");
  const forms = stored?.forms ?? openingForms();
  if (isReload && address && stored?.address === address) {
    return { forms, tab: stored.tab, past: [], touched: true };
  }
  const form = open(address);
  const tab = tabOf(form.mode);
  const isKnown = !!address && formQuery(forms[tab]) === formQuery(form);
  return { forms: isKnown ? forms : { ...forms, [tab]: form }, tab, past: [], touched: false };
}
