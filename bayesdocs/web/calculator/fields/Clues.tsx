// The fields of several clues, each with its ratios or with a rate for every hypothesis.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../../controls";
import { say } from "../../language";
import { addClue, editClue, MAX_CLUES, ONE_LOOK, removeClue } from "../form";
import { clueNames } from "../names";
import { isLoneRatio } from "../numbers";
import { Add, ColumnHeads, type Editing, idOf, NameBox, Numbers, Remove } from "./inputs";
import { remarkOnLooks, remarkOnRatios } from "./remarks";
import { clueSlots, lookSlots, unitSign } from "./slots";

export const NO_LOOKS = { found: "", of: "" };

export function Clues({ form, change }: Editing) {
  const count = form.clues.length;
  const columns = say(
    ["Evidence", "LR+, if it is found", "LR−, if not (optional)"],
    ["证据", "出现时的似然比 LR+", "未出现时 LR−（选填）"],
  );
  return (
    <div class={form.mode}>
      {form.mode === "ratio" && <ColumnHeads columns={columns} />}
      {form.clues.map((_, at) => (
        <ClueFields key={at} {...{ form, change, at }} />
      ))}
      <Add
        text={say("Add a clue", "添加线索")}
        onAdd={() => change(addClue)}
        firstField={`e-${count + 1}`}
        limit={count === MAX_CLUES && say(`The limit is ${count} clues.`, `最多 ${count} 条线索。`)}
      />
    </div>
  );
}

type Props = Editing & { at: number };

/** Preact skips an element that it has drawn before, so a keystroke redraws one clue, not all. */
function ClueFields(props: Props) {
  const { mode, names, clues } = props.form;
  const [View, unit] = [mode === "ratio" ? WithRatios : WithRates, unitSign(props.form)];
  return useMemo(() => <View {...props} />, [mode, unit, names, clues[props.at], clues.length]);
}

function WithRates(props: Props) {
  const [number, unit] = [props.at + 1, unitSign(props.form)];
  return (
    <fieldset class="clue">
      <legend>{say(`Clue ${number}`, `线索 ${number}`)}</legend>
      {clueRow(props, <SeenChoice {...props} />)}
      <LookCounts {...props} />
      <p class="aside">
        {say(`How often one look finds it${unit}, given:`, `在各假设下，它每次出现的概率${unit}：`)}
      </p>
      <Numbers {...props} slots={clueSlots(props.form, props.at)} layout="rates" />
    </fieldset>
  );
}

/** A lone ratio is that of a clue that was found. Only a link can say otherwise. */
function WithRatios(props: Props) {
  const [clue, slots] = [props.form.clues[props.at], clueSlots(props.form, props.at)];
  const remark = remarkOnRatios(clue, slots);
  return (
    <>
      <Numbers {...props} {...{ slots, remark }} layout={(boxes) => clueRow(props, boxes)} />
      {(clue.seen !== "yes" || !isLoneRatio("ratio", clue)) && <SeenChoice {...props} />}
      <LookCounts {...props} />
    </>
  );
}

function clueRow(props: Props, fields: ComponentChildren) {
  const { form, change, at } = props;
  const label = say(`Name of clue ${at + 1}`, `线索 ${at + 1} 的名称`);
  const onRemove = () => change(removeClue(at));
  return (
    <div class="row">
      <NameBox {...props} of="e" hint={say("what you saw", "看到了什么")} label={label} />
      {fields}
      <Remove name={clueNames(form, at).name} isLast={!form.clues[1]} onRemove={onRemove} />
    </div>
  );
}

function SeenChoice({ form, change, at }: Props) {
  const { seen } = form.clues[at];
  const options = say(
    { yes: "found", no: "not found", unknown: "not checked", looks: "k times in n" },
    { yes: "出现", no: "未出现", unknown: "没查", looks: "n 次中 k 次" },
  );
  const onText = (text: string) =>
    change(editClue(at, { seen: ONE_LOOK.find((word) => word === text) ?? NO_LOOKS }));
  const [id, value] = [idOf(`seen-${at + 1}`), typeof seen === "string" ? seen : "looks"];
  const label = say(`Was clue ${at + 1} found?`, `线索 ${at + 1} 出现了吗？`);
  return <Select {...{ id, value, options, onText }} aria-label={label} />;
}

export function LookCounts(props: Props) {
  const slots = lookSlots(props.form, props.at);
  const remark = remarkOnLooks(props.form.clues[props.at], slots);
  return slots.length ? <Numbers {...props} {...{ slots, remark }} layout="square" /> : null;
}
