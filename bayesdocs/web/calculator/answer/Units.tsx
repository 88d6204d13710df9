// The form's unit. While it is open, both readings stand here with their answers.
import { ZERO } from "../../arithmetic/bayes";
import { exactProbability, percent } from "../../arithmetic/print";
import type { Unit } from "../../arithmetic/read";
import { Choice } from "../../controls";
import { say } from "../../language";
import { beliefsIn } from "../../problem/problem";
import { listed } from "../../words";
import { inUnit, type SetDraft } from "../draft";
import { type Form, given } from "../form";
import { isNamed } from "../names";
import { readRate } from "../numbers";
import { type Outcome, solve } from "../solve";
import { decidedCells, isAmbiguous, UNITS, unitOf, withUnit } from "../unit";
import { heading } from "./summary";

/** Of the doubtful numbers, and of the hypotheses. More would hide the fields on a phone. */
const MOST = 3;

/** Stands for the reader's numbers while they have chosen a unit, and have typed none in it. */
const SAMPLE = given("0.5");

export function Units({ form, setDraft }: { form: Form; setDraft: SetDraft }) {
  const isOpen = isAmbiguous(form);
  const own = decidedCells(form).slice(0, isOpen ? MOST : 1);
  if (!own.length && !form.unit) return null;
  const cells = own.length ? own : [SAMPLE];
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
          {isOpen && <Preview {...solve(withUnit(form, unit))} />}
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
