// The calculator. What is typed takes one way through this folder:
//
//   draft.ts     holds a form for each tab. examples.ts has those that it starts with.
//   form.ts      is the text in the boxes, and query.ts is the same as a link.
//   numbers.ts   reads the boxes, in the unit that unit.ts settles or asks for.
//   solve.ts     makes a Problem of them, with the names of names.ts.
//   fields/      draws the boxes, and answer/ draws what follows from them.
//
// respell.ts turns a specificity into a false-positive rate, and posed.ts writes the drill's links.
import { useLayoutEffect, useState } from "preact/hooks";
import { isReload, useAddress } from "../address";
import { Button, Select } from "../controls";
import { say } from "../language";
import { remembered } from "../problem/remembered";
import { words } from "../words";
import { Panel } from "./answer/Panel";
import { Sections } from "./answer/Sections";
import { Units } from "./answer/Units";
import * as drafts from "./draft";
import { example, exampleAt, exampleTitles } from "./examples";
import { Fields } from "./fields/Fields";
import { idOf } from "./fields/inputs";
import { OnPaper } from "./fields/OnPaper";
import { blank, type Form, TABS } from "./form";
import { flaws, formQuery } from "./query";
import { type Outcome, solve } from "./solve";

const tabNames = () =>
  say(
    { test: "A test", table: "A 2×2 table", ratio: "Ratios", any: "Any problem" },
    { test: "一项检查", table: "四格表", ratio: "似然比", any: "任意问题" },
  );

const isRefused = ({ flawed }: Form) => !!flawed && flawed.flaw !== "mixed";

const solvedOnce = remembered(solve);

function outcomeOf(form: Form): Outcome {
  return form.flawed && isRefused(form) ? { reason: flaws()[form.flawed.flaw] } : solvedOnce(form);
}

export function Calculator({ query: link = "" }: { query?: string }) {
  const [draft, setDraft] = useState(() => drafts.started(link, isReload()));
  const form = drafts.formOnShow(draft);
  useAddress(draft.touched ? formQuery(form) : undefined);
  useLayoutEffect(() => {
    if (draft.touched) drafts.store(draft, location.search);
  }, [draft]);
  return (
    <div class={form.clues.length > 4 ? "calculator large" : "calculator"}>
      <p class="without-script">
        {say(
          "Without JavaScript, this page shows only one example.",
          "没有 JavaScript 时，本页只显示一个例子。",
        )}
      </p>
      <Desk {...{ draft, setDraft }} />
      <Sections {...outcomeOf(form)} eager={!link && !draft.touched} />
    </div>
  );
}

/** The fields, and the answer that stays in sight of them. */
export function Desk({ draft, setDraft }: { draft: drafts.Draft; setDraft: drafts.SetDraft }) {
  const form = drafts.formOnShow(draft);
  const outcome = outcomeOf(form);
  const change: drafts.Change = (edit, field) =>
    setDraft((now) => drafts.changed(now, edit, field));
  const clear = () => change(({ mode }) => blank(mode), "clear");
  return (
    <div class="desk">
      <div class="controls screen">
        <div class="buttons">
          <Select
            id={idOf("example")}
            aria-label={exampleTitles()[""]}
            value={exampleAt(formQuery(form)) ?? ""}
            options={exampleTitles()}
            onText={(name) => setDraft((now) => drafts.withForm(now, example(name)))}
          />
          <Button text={words().clear} onClick={clear} />
          <Button
            text={words().undo}
            disabled={!draft.past.length}
            onClick={() => setDraft(drafts.undone)}
          />
        </div>
        <fieldset class="modes">
          <legend>{say("What do you have?", "你手里有什么？")}</legend>
          {TABS.map((tab) => (
            <Button
              key={tab}
              text={tabNames()[tab]}
              aria-pressed={tab === draft.tab}
              onClick={() => setDraft((now) => drafts.inTab(now, tab))}
            />
          ))}
        </fieldset>
        <Fields {...{ form, change }} onRespell={() => setDraft(drafts.inOtherSpelling)} />
        {form.flawed?.flaw === "mixed" && <p class="problem">{flaws().mixed}</p>}
      </div>
      <OnPaper form={form} />
      <div class="panel result" aria-live="polite">
        {outcome.reason && <p class={isRefused(form) ? "problem" : undefined}>{outcome.reason}</p>}
        {outcome.solved && <Panel {...outcome.solved} change={change} />}
        {!isRefused(form) && <Units {...{ form, setDraft }} />}
      </div>
    </div>
  );
}
