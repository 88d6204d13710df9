// What an answer box says to an answer.
import { percent, significant } from "../arithmetic/print";
import { say } from "../language";
import type { Question } from "../problem/problem";
import { cure, explain, titlesOf } from "./advice";
import type { Verdict } from "./judge";
import type { Mistake } from "./mistakes";

type Props = { verdict: Verdict; question?: Question };

export function Feedback({ verdict, question }: Props) {
  const headlines = say(
    { right: "Right. ", close: "Close. ", either: "Hard to tell. ", wrong: "Not quite. " },
    { right: "答对了。", close: "很接近了。", either: "还不好判断。", wrong: "还不对。" },
  );
  return (
    <>
      <strong class={verdict.is}>{headlines[verdict.is]}</strong>
      {adviceOn(verdict, question)}
      {verdict.readAs.length > 0 && <span class="aside">{howRead(verdict)}</span>}
    </>
  );
}

const authors = (html: string) => <span dangerouslySetInnerHTML={{ __html: html }} />;

const lessonFor = ({ name }: Mistake) => (
  <a href={cure(name)}>{say("See the lesson", "回看课文")}</a>
);

function adviceOn(verdict: Verdict, question?: Question) {
  const { is, html, mistakes } = verdict;
  if (is === "close") {
    return say("Keep another digit, here and on the way. ", "结果和中间步骤都再多留一位数字试试。");
  }
  if (is === "either") return bothWays(verdict);
  if (html !== undefined) return authors(html);
  if (!question) return say("Try again, or open the solution.", "再试一次，或者展开解答。");
  if (!mistakes.length) return say("Take it step by step, below.", "展开下面的提示，一步一步来。");
  return [explain(mistakes, question), " ", lessonFor(mistakes[0])];
}

function bothWays({ html, mistakes }: Verdict) {
  const rounding = say(
    "This may be the right answer, rounded too far: if so, give another digit, or type your arithmetic. ",
    "这可能是正确答案舍入得太粗，那就再多写一位，或者直接填算式。",
  );
  if (html !== undefined) {
    return [
      rounding,
      say("If you meant it exactly: ", "如果你算出的正好是这个数："),
      authors(html),
    ];
  }
  const titles = titlesOf(mistakes).join(say(", or from ", "，或者"));
  const mistake = say(
    `But it also comes from ${titles}. `,
    `不过，如果${titles}，也会得到这个数。`,
  );
  return [rounding, mistake, lessonFor(mistakes[0])];
}

function howRead({ readAs }: Verdict): string {
  const read = readAs.map((value) => (value.gt(1) ? significant(value) : percent(value)));
  return say(`Read as ${read.join(", and then as ")}.`, `已按 ${read.join(" 和 ")} 来核对。`);
}
