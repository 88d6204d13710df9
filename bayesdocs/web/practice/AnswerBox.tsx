// A box that judges an answer and records the attempt, with its help below it.
import Fraction from "fraction.js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../controls";
import { useKept } from "../kept";
import { say } from "../language";
import { fromStated, type Question, type Stated } from "../problem/problem";
import { type Refusal, refusals } from "./answer";
import { Feedback } from "./Feedback";
import { Help } from "./Help";
import { blame, judge, type Verdict } from "./judge";
import { mistakesIn } from "./mistakes";
import { record, useProgress } from "./record";

/** What the author says to each of these fractions. The first is the right answer. */
type Replies = { value: string; html: string }[];

/** As bayesdocs/site/problems.py gives it. */
type AsStated = {
  id: string;
  replies: Replies;
  problem: Stated | null;
  /** Null if the page's events don't lead to the answer, which then has no computed help. */
  asks: Question["asks"] | "next" | null;
  people: number;
  /** The HTML with which the author opens the help. */
  hint?: string;
};

function questionOf({ problem: stated, asks, people }: AsStated): Question | undefined {
  if (!stated || asks === null) return undefined;
  const problem = fromStated(stated);
  if (asks === "next") return { problem, people, asks: "total", predicts: true };
  return { problem, people, asks };
}

export function Exercise(stated: AsStated) {
  const { id, replies, hint } = stated;
  const opening = hint && <div dangerouslySetInnerHTML={{ __html: hint }} />;
  return <AnswerBox {...{ id, replies, opening }} question={questionOf(stated)} />;
}

/** `opening` starts the help, with any number that its steps use and the problem doesn't state. */
type Props = { id: string; replies: Replies; question?: Question; opening?: ComponentChildren };

export function AnswerBox({ id, replies: listed, question, opening }: Props) {
  const [value, setText] = useKept(`${id}-answer`);
  const [sent, setSent] = useState<Verdict | Refusal>();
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
  const wrong = typeof sent === "string" && refusals()[sent];
  const solved = say("✓ You have solved this one.", "✓ 这道题你做对过。");
  return (
    <>
      <form class="answer controls screen" onSubmit={onSubmit}>
        <Field id={`${id}-answer`} {...{ label, value, wrong, onText }} />
        <button type="submit">{say("Check", "核对")}</button>
        <p role="status">
          {typeof sent === "object" && <Feedback verdict={sent} question={question} />}
          {!sent && isSolved && <span class="aside">{solved}</span>}
        </p>
      </form>
      {(question || opening) && <Help {...{ id, question, opening }} />}
    </>
  );
}
