// The fold below an answer box, in which a reader who is stuck fills in one step at a time.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TextBox } from "../controls";
import { useKept } from "../kept";
import { say, spaced } from "../language";
import type { Question } from "../problem/problem";
import { type Blank, blanksOf, hint, isRight, planFor } from "./plan";

const SIGNS = { right: "\u00a0✓", wrong: "\u00a0✗", open: "" };

type Props = { id: string; question?: Question; opening?: ComponentChildren };

export function Help({ id, question, opening }: Props) {
  const [kept, setKept] = useKept(`${id}-cells`);
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (kept) fold.current?.setAttribute("open", "");
  }, [kept]);
  return (
    <details class="insight help controls screen" ref={fold}>
      <summary>{say("Stuck? Take it step by step", "卡住了？一步一步来")}</summary>
      {opening && <div class="help-opening">{opening}</div>}
      {question && <Steps {...{ id, question, kept, setKept }} />}
    </details>
  );
}

/** `kept` is what the reader has typed, a line for each blank. */
type StepsProps = { id: string; question: Question; kept: string; setKept: (all: string) => void };

function Steps({ id, question, kept, setKept }: StepsProps) {
  const [plan] = useState(() => planFor(question));
  // A blank shows that it is right at once, but that it is wrong only once the reader has left it.
  const [typing, setTyping] = useState<Blank>();
  const blanks = blanksOf(plan);
  const texts = blanks.map((_, at) => kept.split("\n")[at] ?? "");
  const marks = blanks.map((blank, at) => {
    if (isRight(texts[at], blank, plan)) return "right";
    return texts[at].trim() && blank !== typing ? "wrong" : "open";
  });
  const wrongAt = marks.indexOf("wrong");
  const advice = wrongAt < 0 ? undefined : hint(texts[wrongAt], blanks[wrongAt]);
  const isDone = marks.every((mark) => mark === "right");

  function box(blank: Blank) {
    const at = blanks.indexOf(blank);
    const enter = (typed: string) => {
      setTyping(blank);
      setKept(texts.map((text, other) => (other === at ? typed : text)).join("\n"));
    };
    const onEnter = () => {
      setTyping(undefined);
      if (marks[at] === "right") document.getElementById(`${id}-cell-${at + 1}`)?.focus();
    };
    return (
      <label key={at} class={marks[at]} for={`${id}-cell-${at}`}>
        {spaced(blank.label) + SIGNS[marks[at]]}
        <TextBox
          inputMode={plan.root ? "decimal" : "text"}
          id={`${id}-cell-${at}`}
          value={texts[at]}
          aria-invalid={marks[at] === "wrong"}
          aria-describedby={`${id}-hint`}
          onText={enter}
          onChange={() => setTyping(undefined)}
          onKeyDown={(event) => event.key === "Enter" && onEnter()}
        />
      </label>
    );
  }

  return (
    <>
      <div class="help-tree">
        {plan.root && <strong>{`${plan.root.label} ${plan.root.line}`}</strong>}
        <div class="branches" style={{ "--branches": plan.branches.length }}>
          {plan.branches.map((branch) => (
            <fieldset key={branch[0].label} aria-label={branch[0].label}>
              {branch.map(box)}
            </fieldset>
          ))}
        </div>
        {plan.totals.map(box)}
      </div>
      <p id={`${id}-hint`} aria-live="polite" class={advice && "wrong"}>
        {isDone ? plan.finish : (advice ?? plan.start)}
      </p>
    </>
  );
}
