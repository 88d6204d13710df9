// The form's unit. While it is open, both readings stand here with their answers.
import { ZERO } from "../../arithmetic/bayes";
import { exactProbability, percent } from "../../arithmetic/print";
import type { Unit } from "../../arithmetic/read";
import { Choice } from "../../controls";
import { say } from "../../language";
import { beliefsIn } from "../../problem/problem";
import { listed } from "../../words";
import { type Draft, inUnit, type SetDraft } from "../draft";
import { isNamed } from "../names";
import { readRate } from "../numbers";
import { type Outcome, solve } from "../solve";
import { isAmbiguous, smallCells, UNITS, unitOf } from "../unit";
import { heading } from "./summary";

/** Of the doubtful numbers, and of the hypotheses. More would hide the fields on a phone. */
const MOST = 3;

export function Units({ draft, setDraft }: { draft: Draft; setDraft: SetDraft }) {
  const [form] = draft.typed;
  const isOpen = isAmbiguous(form);
  const cells = smallCells(form).slice(0, isOpen ? MOST : 1);
  if (!cells.length) return null;
  const typed = listed(cells.map(({ text }) => text.trim()));
  const question = say(
    `What do you mean by ${typed}? Choose one.`,
    `${typed} 是小数还是百分数？请选一种。`,
  );
  const label = (unit: Unit) => {
    const name = unit === "decimal" ? say("Decimal: ", "小数：") : say("Percent: ", "百分数：");
    const values = listed(
      cells.map((cell) => exactProbability(readRate(cell, unit).value ?? ZERO)),
    );
    return cells.length === 1 ? `${name}${typed} = ${values}` : name + values;
  };
  return (
    <fieldset class={isOpen ? "answers" : "answers soft screen"}>
      {isOpen && <legend>{question}</legend>}
      {UNITS.map((unit) => (
        <Choice
          key={unit}
          id={`unit-${unit}`}
          label={label(unit)}
          checked={!isOpen && unit === unitOf(form)}
          onChange={() => setDraft((now) => inUnit(now, unit))}
        >
          {isOpen && <Preview {...solve(inUnit(draft, unit).form)} />}
        </Choice>
      ))}
    </fieldset>
  );
}

function Preview({ solved }: Outcome) {
  const after = solved && beliefsIn(solved.problem);
  if (!after) return null;
  const others = after.length > 2 ? solved.problem.hypotheses.slice(1, MOST) : [];
  return (
    <>
      <strong class="number">{percent(after[0])}</strong>
      {isNamed(solved.form) && <small>{heading(solved)}</small>}
      {others.map(({ name }, at) => (
        <small key={name}>{`“${name}” ${percent(after[at + 1])}`}</small>
      ))}
    </>
  );
}
