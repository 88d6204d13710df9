import { headcount, percent } from "../arithmetic/print";
import { say } from "../language";
import { listed } from "../words";
import { Fitted, type Scene, tone } from "./parts";
import type { Phrases } from "./phrases";
import { type Band, bands, findings, type Group } from "./split";

/** Of two hypotheses, the first is the question. Of more, the likeliest is the answer. */
export function Heading({ phrases, problem, working }: Scene & { working: string }) {
  const [all, [finding]] = [bands(problem), findings(problem)];
  const isPair = all.length === 2;
  const beats = (band: Band, best: Band) => !isPair && band.after && best.after?.lt(band.after);
  const best = all.reduce((best, band) => (beats(band, best) ? band : best));
  const tied = all.filter(({ after }) => after?.equals(best.after ?? 0)).map(({ name }) => name);
  const which = say(`Given “${finding}”, which is likeliest?`, `已知“${finding}”，哪个最有可能？`);
  const note = isPair ? working : listed(tied);
  return (
    <>
      <div class="question">{isPair ? phrases.ask(best.name, finding) : which}</div>
      <div class={`outcome from-4 ${tone(all.indexOf(best))}`} aria-live="polite" aria-atomic>
        {best.after && <Fitted isLarge text={percent(best.after)} />}{" "}
        <span class="soft">{best.after ? note : phrases.cannot(finding)}</span>
      </div>
    </>
  );
}

/** The answer is always the exact one. The count beside it says when rounding has blurred it. */
export function tally(phrases: Phrases, [yes, no]: Group[]): string {
  const kept = yes.kept.add(no.kept);
  const none = say("but too few to count in a crowd this size", "只是总数太少，凑整后一个也没有");
  const rounded = yes.after?.mul(kept).equals(yes.kept) ? "" : phrases.rounded();
  return kept.n ? phrases.outOf(headcount(yes.kept), headcount(kept)) + rounded : none;
}
