// The panel that stays in sight of the fields: the answer, the prior that it used, and a sentence.
import { percent } from "../../arithmetic/print";
import { Choice } from "../../controls";
import { tone } from "../../figures/parts";
import { say } from "../../language";
import { beliefsIn, lastStage, nextLooks, type Problem, priors } from "../../problem/problem";
import { words } from "../../words";
import type { Change } from "../draft";
import { borrowed, editClue, ONE_LOOK } from "../form";
import { hasStudyPrior } from "../numbers";
import { bothResults, type Solved } from "../solve";
import { answerIntervals } from "./study";
import { evidencePhrase, heading, nextLookPhrase, ranking, sentence } from "./summary";

/** More rows than this would hide the fields on a phone. The sections below have them all. */
const MOST_ROWS = 4;

type Props = Solved & { change: Change };

export function Panel(props: Props) {
  const { form, problem } = props;
  const next = nextLooks(problem).slice(0, MOST_ROWS);
  const all = say(
    "An example: type your own numbers over it.",
    "这是个例子，可以直接改成你的数字。",
  );
  const some = say("The numbers in italics are still the example’s.", "斜体的数字仍是例子里的。");
  return (
    <>
      {form.mode === "any" ? <Leaders problem={problem} /> : <TwoWay {...props} />}
      <p class="sentence">{sentence(props)}</p>
      {next.map(({ clue, chance }, at) => (
        <p key={at}>
          {nextLookPhrase(clue)} <b class="number">{percent(chance)}</b>
        </p>
      ))}
      {borrowed(form) === "all" && <p class="aside controls screen">{all}</p>}
      {borrowed(form) === "some" && <p class="aside">{some}</p>}
    </>
  );
}

/** Of two results, the one that is chosen is the subject of the sentence and the pictures. */
function TwoWay({ change, ...solved }: Props) {
  const { form, problem } = solved;
  const [results, intervals] = [bothResults(solved), answerIntervals(solved)];
  const prior = say("Prior: ", "先验：") + percent(problem.hypotheses[0].prior);
  return (
    <>
      <p class="caption">
        <b>{heading(solved)}</b>{" "}
        {hasStudyPrior(form) ? prior + say(", from the table", "，取自表格") : prior}
      </p>
      <div class="answers">
        {!results.length && (
          <p>
            {evidencePhrase(problem.clues)} <Chance problem={problem} />
          </p>
        )}
        {results.map((result, at) => (
          <Choice
            key={at}
            id={`result-${ONE_LOOK[at]}`}
            label={evidencePhrase(result.clues)}
            checked={problem.clues[0].seen === ONE_LOOK[at]}
            onChange={() => change(editClue(0, { seen: ONE_LOOK[at] }))}
          >
            <Chance problem={result} />
            {beliefsIn(result) && intervals[at] && (
              <small>
                {say("95% CI", "95% 区间")} <span class="number">{intervals[at]}</span>
              </small>
            )}
          </Choice>
        ))}
      </div>
    </>
  );
}

function Chance({ problem }: { problem: Problem }) {
  const after = beliefsIn(problem);
  return after ? (
    <strong class="number">{percent(after[0])}</strong>
  ) : (
    <em>{words().impossible}</em>
  );
}

function Leaders({ problem }: { problem: Problem }) {
  const [before = [], after] = [priors(problem), beliefsIn(problem)];
  if (!after) return <Chance problem={problem} />;
  const [all, total] = [after.length, percent(lastStage(problem).total)];
  const shown = all > MOST_ROWS ? ranking(after).slice(0, MOST_ROWS) : [...after.keys()];
  const some = say(
    `The likeliest ${MOST_ROWS} of ${all}`,
    `${all} 个假设中最可能的 ${MOST_ROWS} 个`,
  );
  const marginal = say(`Total probability of the evidence: ${total}`, `证据的全概率：${total}`);
  return (
    <>
      <p class="caption">
        <b>{say("Prior → posterior", "先验 → 后验")}</b> {all > MOST_ROWS && some}
      </p>
      <div class="answers leaders">
        {shown.map((at) => (
          <div key={at} class={tone(at)}>
            <span class="swatch">{problem.hypotheses[at].name}</span>
            <span class="number">{`${percent(before[at])} →`}</span>
            <strong class="number">{percent(after[at])}</strong>
          </div>
        ))}
      </div>
      {problem.clues.length > 0 && <p class="aside">{marginal}</p>}
    </>
  );
}
