// The parts that the calculator's fields are made of.
import type { ComponentChildren } from "preact";
import { Button, TextBox } from "../../controls";
import { say } from "../../language";
import type { Change } from "../draft";
import { editClue, type Form, rename } from "../form";
import { type Remark, remarkOn } from "./remarks";
import type { Slot } from "./slots";

export type Editing = { form: Form; change: Change };

export const idOf = (name: string) => `calculator-${name}`;

/** Takes the reader to a new field, which might otherwise appear behind the answer. */
export const focusWhenDrawn = (name: string) =>
  queueMicrotask(() => document.getElementById(idOf(name))?.focus());

/** A longer name would be cut short on a phone, so it gets a row to itself. */
const SHORT_NAME = 18;
const width = (name: string) => name.replace(/[一-鿿]/g, "xx").length;

/** The name of a hypothesis or of a clue. `label` is for a box with none in sight. */
type NameProps = Editing & { of: "h" | "e"; at: number; hint: string; label?: string };

export function NameBox({ form, change, of, at, hint, label }: NameProps) {
  const [id, value] = [idOf(`${of}-${at + 1}`), of === "h" ? form.names[at] : form.clues[at].name];
  const onText = (name: string) =>
    change(of === "h" ? rename(at, name) : editClue(at, { name }), id);
  const size = width(value) > SHORT_NAME ? "long" : undefined;
  return <TextBox {...{ id, value, onText }} class={size} placeholder={hint} aria-label={label} />;
}

type NumbersProps = Editing & {
  slots: Slot[];
  /** On all of them together. */
  remark?: Remark;
  /** `list` puts each box beside its label, and the other two put the boxes side by side. */
  layout: "list" | "square" | "rates" | ((boxes: ComponentChildren[]) => ComponentChildren);
};

/** Boxes for numbers. Remarks stand under them all, so that nothing comes between two. */
export function Numbers({ change, slots, remark, layout }: NumbersProps) {
  const [own, remarksId] = [slots.map(remarkOn), idOf(`${slots[0].id}-remarks`)];
  const boxes = slots.map(({ id, label, cell, inputMode, edit }, at) => (
    <TextBox
      {...{ id: idOf(id), name: id, inputMode, value: cell.text }}
      key={id}
      class={cell.isExample ? "borrowed" : undefined}
      aria-label={typeof layout === "string" ? undefined : label}
      aria-invalid={!!(own[at]?.isWrong || remark?.isWrong)}
      aria-describedby={own[at] || remark ? remarksId : undefined}
      onText={(text) => change(edit(text), id)}
    />
  ));
  const labelled = ({ id, label, unit, gloss }: Slot, at: number) => (
    <div key={id}>
      <label for={idOf(id)}>
        {layout === "list" ? label + unit : label}
        {gloss && <small> {gloss}</small>}
      </label>
      {boxes[at]}
    </div>
  );
  const said = (each: Remark) =>
    each && <p class={each.isWrong ? "problem" : "aside"}>{each.text}</p>;
  return (
    <>
      {typeof layout === "string" ? (
        <div class={`boxes ${layout}`}>{slots.map(labelled)}</div>
      ) : (
        layout(boxes)
      )}
      <div id={remarksId} aria-live="polite">
        {[...own, remark].map(said)}
      </div>
    </>
  );
}

type AddProps = { text: string; onAdd: () => void; firstField: string; limit: string | false };

export function Add({ text, onAdd, firstField, limit }: AddProps) {
  const add = () => {
    onAdd();
    focusWhenDrawn(firstField);
  };
  return (
    <p class="buttons">
      <Button text={text} disabled={!!limit} onClick={add} />
      {limit}
    </p>
  );
}

type RemoveProps = { name: string; isLast: boolean; onRemove: () => void };

/** The next row's button moves under the finger, so the second half of a double tap is ignored. */
export function Remove({ name, isLast, onRemove }: RemoveProps) {
  const label = say(`Remove “${name}”`, `删除“${name}”`);
  const onClick = ({ detail: taps }: MouseEvent) => taps < 2 && onRemove();
  return <Button text="×" class="quiet" aria-label={label} disabled={isLast} onClick={onClick} />;
}
