import Fraction from "fraction.js";
import { useState } from "preact/hooks";
import { type Fault, faults } from "../arithmetic/faults";
import { percent, significant } from "../arithmetic/print";
import { Field } from "../controls";
import { useKept } from "../kept";
import { say } from "../language";
import { fromStated, type Question, type Stated } from "../problem/problem";
import { cure, explain } from "./advice";
import { Help } from "./Help";
import { blame, judge, type Verdict } from "./judge";
import { mistakesIn } from "./mistakes";
import { record, useProgress } from "./record";

/** `replies` are what the author says to each of these fractions. The first is the right answer. */
type Props = { id: string; replies: { value: string; html: string }[]; question?: Question };

/** `asks` is null if the page's events don't lead to the answer, which then has no help. */
type AsStated = { problem: Stated | null; asks: Question["asks"] | null; people: number };

/** An answer box as the build states it. */
export function Exercise({ problem, asks, people, ...rest }: Props & AsStated) {
  if (!problem || asks === null) return <AnswerBox {...rest} />;
  return <AnswerBox {...rest} question={{ problem: fromStated(problem), asks, people }} />;
}

export function AnswerBox({ id, replies: listed, question }: Props) {
  const [value, setText] = useKept(`${id}-answer`);
  const [sent, setSent] = useState<Verdict | Fault>();
  const isSolved = useProgress().attempts[id]?.solved;
  const onText = (typed: string) => {
    setText(typed);
    setSent(undefined);
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const [right, ...replies] = listed.map((one) => ({ ...one, value: new Fraction(one.value) }));
    const mistakes = question ? mistakesIn(question) : [];
    const verdict = judge(value, { right, replies, mistakes });
    setSent(verdict);
    if (typeof verdict === "string") return;
    record({ [id]: { solved: verdict.is === "right", mistakes: blame(verdict) } });
  };
  const label = say("Your answer (%)", "你的答案（%）");
  const wrong = typeof sent === "string" && faults()[sent];
  const solved = say("✓ You have solved this one.", "✓ 这道题你做对过。");
  return (
    <>
      <form class="answer controls screen" onSubmit={onSubmit}>
        <Field id={`${id}-answer`} {...{ label, value, wrong, onText }} />
        <button type="submit">{say("Check", "核对")}</button>
        <p role="status">
          {typeof sent === "object" && <Feedback {...sent} question={question} />}
          {!sent && isSolved && <span class="aside">{solved}</span>}
        </p>
      </form>
      {question && <Help {...{ id, question }} />}
    </>
  );
}

function Feedback({ question, is, html, mistakes, readAs }: Verdict & { question?: Question }) {
  const verdicts = say(
    { right: "Right. ", close: "Close. ", wrong: "Not quite. " },
    { right: "答对了。", close: "很接近了。", wrong: "还不对。" },
  );
  const digits = say(
    "Keep another digit, here and on the way. ",
    "结果和中间步骤都再多留一位数字试试。",
  );
  const read = readAs.map((value) => (value.gt(1) ? significant : percent)(value));
  const as = say(`Read as ${read.join(", and then as ")}.`, `已按 ${read.join(" 和 ")} 来核对。`);
  const advice = () => {
    if (!question) return say("Try again, or open the solution.", "再试一次，或者展开解答。");
    if (!mistakes.length)
      return say("Take it step by step, below.", "展开下面的提示，一步一步来。");
    const lesson = <a href={cure(mistakes[0].name)}>{say("See the lesson", "回看课文")}</a>;
    return [explain(mistakes, question), " ", lesson];
  };
  return (
    <>
      <strong class={is}>{verdicts[is]}</strong>
      {is === "close" && digits}
      {html && <span dangerouslySetInnerHTML={{ __html: html }} />}
      {is === "wrong" && html === undefined && advice()}
      {read.length > 0 && <span class="aside">{as}</span>}
    </>
  );
}
