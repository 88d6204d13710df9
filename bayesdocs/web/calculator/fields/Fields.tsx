// The fields of each mode.
import type { ComponentChildren } from "preact";
import { Button } from "../../controls";
import { say } from "../../language";
import { addHypothesis, editClue, MAX_HYPOTHESES, removeHypothesis, tabOf } from "../form";
import { hypothesisNames } from "../names";
import { Clues, LookCounts, NO_LOOKS } from "./Clues";
import { Add, type Editing, focusWhenDrawn, NameBox, Numbers, Remove } from "./inputs";
import { remarkOnWeights } from "./remarks";
import { clueSlots, priorSlots } from "./slots";

type Props = Editing & { onRespell: () => void };

export function Fields(props: Props) {
  const { form } = props;
  if (form.mode === "any") return [<Hypotheses key="h" {...props} />, <Clues key="e" {...props} />];
  const [priors, slots] = [priorSlots(form), clueSlots(form, 0)];
  const isTest = tabOf(form.mode) === "test";
  return (
    <>
      <Names {...props} />
      {form.mode === "table" && <Numbers {...props} slots={slots} layout="square" />}
      <Numbers {...props} slots={isTest ? [...priors, ...slots] : priors} layout="list" />
      {form.mode === "ratio" ? <Clues {...props} /> : <Options {...props} />}
    </>
  );
}

/** The other ways to give one clue. */
function Options({ form, change, onRespell }: Props) {
  const isOnce = typeof form.clues[0].seen === "string";
  const toggleLooks = () => {
    change(editClue(0, { seen: isOnce ? NO_LOOKS : "yes" }));
    focusWhenDrawn("found-1");
  };
  const other =
    form.mode === "fpr"
      ? say("Use the specificity instead", "改填特异度")
      : say("Use the false-positive rate instead", "改填假阳性率");
  const looks = isOnce ? say("Tested again?", "查了不止一次？") : say("Tested once", "只查了一次");
  return (
    <>
      <div class="buttons swap">
        {form.mode !== "table" && <Button text={other} class="quiet" onClick={onRespell} />}
        <Button text={looks} class="quiet" onClick={toggleLooks} />
      </div>
      <LookCounts {...{ form, change }} at={0} />
    </>
  );
}

/** The names of a hypothesis and its opposite, and of the clue where there is only one. */
function Names(editing: Editing) {
  const named = (of: "h" | "e", at: number, label: string, hint: string) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: the box is inside
    <label>
      {label} <NameBox {...editing} {...{ of, at, hint }} />
    </label>
  );
  const hasOneClue = editing.form.mode !== "ratio";
  return (
    <div class="boxes">
      {named("h", 0, say("Hypothesis", "假设"), say("e.g. ill", "如：患病"))}
      {named("h", 1, say("Otherwise", "否则"), say("e.g. healthy", "如：健康"))}
      {hasOneClue && named("e", 0, say("Test", "检查"), say("e.g. X-ray", "如：胸片"))}
    </div>
  );
}

function Hypotheses(editing: Editing) {
  const { form, change } = editing;
  const [names, slots, count] = [hypothesisNames(form), priorSlots(form), form.names.length];
  const [{ unit }] = slots;
  const weight = say("Prior or count", "先验或数量");
  const prior = unit === undefined ? weight : say("Prior", "先验概率") + unit;
  const label = (number: number) => say(`Name of hypothesis ${number}`, `假设 ${number} 的名称`);
  const row = (box: ComponentChildren, at: number) => (
    <div key={at} class="row">
      <NameBox {...editing} of="h" at={at} hint={names[at]} label={label(at + 1)} />
      {box}
      <Remove name={names[at]} isLast={count === 2} onRemove={() => change(removeHypothesis(at))} />
    </div>
  );
  const remark = remarkOnWeights(form);
  const limit = say(`The limit is ${count} hypotheses.`, `最多 ${count} 个假设。`);
  return (
    <fieldset>
      <legend>
        {say("Hypotheses, of which exactly one is true", "各个假设，其中恰有一个成立")}
      </legend>
      <div class="row" aria-hidden="true">
        <small>{say("Name", "名称")}</small> <small>{prior}</small>
      </div>
      <Numbers {...editing} {...{ slots, remark }} layout={(boxes) => boxes.map(row)} />
      <Add
        text={say("Add a hypothesis", "添加假设")}
        onAdd={() => change(addHypothesis)}
        firstField={`h-${count + 1}`}
        limit={count === MAX_HYPOTHESES && limit}
      />
    </fieldset>
  );
}
