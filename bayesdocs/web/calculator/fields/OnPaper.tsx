// What a printed page has in place of the fields: the numbers that the answer rests on, as text.
import { useMemo } from "preact/hooks";
import { say } from "../../language";
import { type Form, isLeftOut, takesManyClues } from "../form";
import { clueTitle } from "../names";
import { isAmbiguous, isLarge, isSmall, unitOf } from "../unit";
import { resultNames } from "./Clues";
import { clueSlots, lookSlots, priorSlots, type Slot, unitSign } from "./slots";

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

/** As in Clues.tsx, a keystroke redraws one clue, not all. */
function KeptClue(props: Props) {
  const { mode, names, clues } = props.form;
  const drawnFrom = [mode, unitSign(props.form), names, clues[props.at], clues.length];
  return useMemo(() => <Clue {...props} />, drawnFrom);
}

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
