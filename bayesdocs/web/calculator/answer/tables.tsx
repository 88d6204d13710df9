// The table that a student would write, and the measures of a study.
import type { ComponentChildren } from "preact";
import { type Counts, ONE } from "../../arithmetic/bayes";
import { percent, shortFraction } from "../../arithmetic/print";
import type { Quotient } from "../../arithmetic/quotient";
import { say } from "../../language";
import { beliefsIn, lastStage, type Problem, stages, together } from "../../problem/problem";
import { measures } from "./study";

/** A longer denominator tells a reader nothing. The code that is taken away has it. */
const LONGEST_FRACTION = 10n ** 12n;

export function Products({ problem, label }: { problem: Problem; label: string }) {
  const [{ products, total }, after] = [lastStage(problem), beliefsIn(problem)];
  const values = [stages(problem)[0].products, together(problem), products, after];
  const rows = problem.hypotheses.map(({ name }, at) => [
    name,
    ...values.map((all) => exactly(all?.[at])),
  ]);
  const sums = [say("Total", "合计"), exactly(ONE), "", exactly(total), exactly(after && ONE)];
  const columns = say(
    ["Hypothesis", "Prior", "Likelihood", "Product", "Posterior"],
    ["假设", "先验", "似然", "乘积", "后验"],
  );
  const howToRead = say(
    "The products add up to the total probability of the evidence. Each posterior is its product’s share of that.",
    "各个乘积加起来，就是证据的全概率；每个乘积在其中所占的比例，就是它的后验。",
  );
  return [table(label, columns, [...rows, sums]), <p key="how">{howToRead}</p>];
}

function exactly(value?: Quotient) {
  if (!value) return "–";
  const [top, bottom] = shortFraction(value, LONGEST_FRACTION)?.split("/") ?? [];
  return (
    <>
      <span class="number">{percent(value)}</span>{" "}
      {bottom && <small>{[`${top}/`, <wbr key="bar" />, bottom]}</small>}
    </>
  );
}

export function Measures({ counts, label }: { counts: Counts; label: string }) {
  const columns = say(["Measure", "Value", "95% interval"], ["指标", "数值", "95% 区间"]);
  return table(label, columns, measures(counts));
}

/** Numbers never break, so a table with long ones scrolls. */
const table = (label: string, columns: string[], rows: ComponentChildren[][]) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  <section class="scrolls" aria-label={label} tabIndex={0}>
    <table class="plain">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
