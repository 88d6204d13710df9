import { useLayoutEffect, useState } from "preact/hooks";
import { useAddress } from "../address";
import { Button, Select } from "../controls";
import { say } from "../language";
import { words } from "../words";
import { Panel } from "./answer/Panel";
import { Sections } from "./answer/Sections";
import { Units } from "./answer/Units";
import * as drafts from "./draft";
import { example, exampleAt, exampleTitles } from "./examples";
import { Fields } from "./fields/Fields";
import { idOf } from "./fields/inputs";
import { blank, type Mode, tabOf } from "./form";
import { flaws, formQuery } from "./query";
import { type Outcome, solve } from "./solve";

const TABS = ["test", "table", "ratio", "any"] as const;
const tabNames = () =>
  say(
    ["A test", "A 2×2 table", "Ratios", "Any problem"],
    ["一项检查", "四格表", "似然比", "任意问题"],
  );

export function Calculator({ query: link = "" }: { query?: string }) {
  const [draft, setDraft] = useState(() => drafts.started(link));
  const { form, flaw, typed, past, touched } = draft;
  const isFlawed = flaw && flaw !== "mixed";
  const toSolve = drafts.formToSolve(draft);
  const query = formQuery(toSolve);
  useAddress(touched ? query : undefined);
  useLayoutEffect(() => {
    if (touched && !isFlawed) drafts.store(draft, query);
  }, [draft]);

  const change: drafts.Change = (edit, field) =>
    setDraft((now) => drafts.changed(now, edit, field));
  const clear = () => change(({ mode }) => blank(mode), "clear");
  const onMode = (mode: Mode) => setDraft((now) => drafts.inMode(now, mode));
  const outcome: Outcome = isFlawed ? { reason: flaws()[flaw] } : solve(toSolve);
  const test = typed.find(({ mode }) => tabOf(mode) === "test")?.mode;
  const testMode = test ?? (typed[0].mode === "any" ? "fpr" : "specificity");
  return (
    <div class={form.clues.length > 4 ? "calculator large" : "calculator"}>
      <p class="without-script">
        {say(
          "Without JavaScript, this page shows only one example.",
          "没有 JavaScript 时，本页只显示一个例子。",
        )}
      </p>
      <div class="desk">
        <div class="controls">
          <div class="buttons screen">
            <Select
              id={idOf("example")}
              aria-label={exampleTitles()[""]}
              value={exampleAt(query) ?? ""}
              options={exampleTitles()}
              onText={(name) => change(() => example(name))}
            />
            <Button text={words().clear} onClick={clear} />
            <Button
              text={words().undo}
              disabled={!past.length}
              onClick={() => setDraft(drafts.undone)}
            />
          </div>
          <fieldset class="modes screen">
            <legend>{say("What do you have?", "你手里有什么？")}</legend>
            {TABS.map((tab, at) => (
              <Button
                key={tab}
                text={tabNames()[at]}
                aria-pressed={tab === tabOf(form.mode)}
                onClick={() => onMode(tab === "test" ? testMode : tab)}
              />
            ))}
          </fieldset>
          <Fields {...{ form, change, onMode }} />
          {flaw === "mixed" && <p class="problem">{flaws().mixed}</p>}
        </div>
        <div class="panel result" aria-live="polite">
          {outcome.reason && <p class={isFlawed ? "problem" : undefined}>{outcome.reason}</p>}
          {outcome.solved && <Panel {...outcome.solved} setDraft={setDraft} />}
          {!isFlawed && <Units {...{ draft, setDraft }} />}
        </div>
      </div>
      <Sections {...outcome} eager={!link && !touched} />
    </div>
  );
}
