// What a printed page has in place of the fields: the numbers that the answer rests on, as text.
import { say } from "../../language";
import { type Form, isLeftOut, takesManyClues } from "../form";
import { clueTitle } from "../names";
import { isAmbiguous, isLarge, isSmall, unitOf } from "../unit";
import { resultNames, useKeptClue } from "./Clues";
import { clueSlots, lookSlots, priorSlots, type Slot } from "./slots";

export function OnPaper({ form }: { form: Form }) {
  return (
    <div class="on-paper given">
      <Numbers form={form} slots={priorSlots(form)} />
      {form.clues.map((_, at) => (
        <KeptClue key={at} form={form} at={at} />
      ))}
    </div>
  );
}

type Props = { form: Form; at: number };

const KeptClue = (props: Props) => useKeptClue(props.form, props.at, <Clue {...props} />);

function Clue({ form, at }: Props) {
  const { seen } = form.clues[at];
  const result = typeof seen === "string" ? say(": ", "：") + resultNames(form, at)[seen] : "";
  const slots = [...lookSlots(form, at), ...clueSlots(form, at)];
  return (
    <>
      {takesManyClues(form.mode) && <b>{clueTitle(form, at) + result}</b>}
      {!isLeftOut(form.mode, form.clues[at]) && <Numbers form={form} slots={slots} />}
    </>
  );
}

function Numbers({ form, slots }: { form: Form; slots: Slot[] }) {
  const filled = slots.filter(({ reading }) => reading.fault !== "empty");
  return filled.map((slot) => (
    <div key={slot.id}>
      <span>{slot.onPaper ?? slot.label}</span>{" "}
      <span class={slot.cell.isExample ? "borrowed" : undefined}>{withSign(form, slot)}</span>
    </div>
  ));
}

/** A percentage has its sign on paper, where no label gives the unit. */
function withSign(form: Form, { cell, unit }: Slot): string {
  const smallIsPercent = unitOf(form) === "percent" && !isAmbiguous(form);
  const isPercentage = isLarge(cell) || (isSmall(cell) && smallIsPercent);
  return unit !== undefined && isPercentage ? `${cell.text.trim()}%` : cell.text;
}
