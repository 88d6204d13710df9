// The fields of several clues, each with its ratios or with a rate for every hypothesis.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../../controls";
import { say } from "../../language";
import { addClue, editClue, type Form, MAX_CLUES, ONE_LOOK, removeClue } from "../form";
import { clueTitle, isTest } from "../names";
import { Add, type Editing, idOf, NameBox, Numbers, Remove } from "./inputs";
import { remarkOnLooks, remarkOnRatios } from "./remarks";
import { clueSlots, lookSlots, unitSign } from "./slots";

export const NO_LOOKS = { found: "", of: "" };

export function Clues({ form, change }: Editing) {
  const count = form.clues.length;
  return (
    <div>
      {form.clues.map((_, at) => (
        <KeptClue key={at} {...{ form, change, at }} />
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
export function useKeptClue(form: Form, at: number, element: VNode): VNode {
  const { mode, names, clues } = form;
  return useMemo(() => element, [mode, unitSign(form), names, clues[at], clues.length]);
}

const KeptClue = (props: Props) => useKeptClue(props.form, props.at, <Clue {...props} />);

function Clue(props: Props) {
  const { form, change, at } = props;
  const number = at + 1;
  const unit = unitSign(form, form.clues[at].cells);
  const slots = clueSlots(form, at);
  const label = say(`Name of clue ${number}`, `线索 ${number} 的名称`);
  const howOften = say(
    `How often one look finds it${unit}, given:`,
    `在各假设下，它每次出现的概率${unit}：`,
  );
  const eitherRatio = say(
    "Give the ratio of your result, or both:",
    "填你的结果对应的那一个，或者两个都填：",
  );
  const remark = form.mode === "ratio" ? remarkOnRatios(form.clues[at], slots) : undefined;
  const onRemove = () => change(removeClue(at));
  return (
    <fieldset class="clue">
      <legend>{say(`Clue ${number}`, `线索 ${number}`)}</legend>
      <div class="row">
        <NameBox {...props} of="e" hint={say("what you saw", "看到了什么")} label={label} />
        <SeenChoice {...props} />
        <Remove name={clueTitle(form, at)} isLast={!form.clues[1]} onRemove={onRemove} />
      </div>
      <LookCounts {...props} />
      <p class="aside">{form.mode === "any" ? howOften : eitherRatio}</p>
      <Numbers {...props} {...{ slots, remark }} layout="rates" />
    </fieldset>
  );
}

/** What one look at a clue can come to. */
export function resultNames(form: Form, at: number) {
  const ofTest = say(["positive", "negative"], ["阳性", "阴性"]);
  const [yes, no] = isTest(form, at) ? ofTest : say(["found", "not found"], ["出现", "未出现"]);
  return { yes, no, unknown: say("not checked", "没查") };
}

function SeenChoice({ form, change, at }: Props) {
  const { seen } = form.clues[at];
  const options = { ...resultNames(form, at), looks: say("k times in n", "n 次中 k 次") };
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
