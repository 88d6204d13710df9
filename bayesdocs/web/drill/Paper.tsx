// A sheet's problems, or their key.
import type Fraction from "fraction.js";
import { percent } from "../arithmetic/print";
import { queryFor } from "../calculator/posed";
import { say } from "../language";
import { AnswerBox } from "../practice/AnswerBox";
import { Lines } from "../problem/Lines";
import { answerTo } from "../problem/problem";
import { queryOf } from "./settings";
import type { Item, Order } from "./sheet";
import { kindNames, pose, solution, tell, unstatedRates } from "./story";

type Props = { order: Order; items: Item[]; showsKey: boolean };

export function Paper({ order: { seed, count, kinds }, items, showsKey }: Props) {
  const title = showsKey
    ? say("Bayes’ theorem: answer key", "贝叶斯定理练习卷：参考答案")
    : say("Bayes’ theorem: worksheet", "贝叶斯定理练习卷");
  const blanks = showsKey ? [] : say(["Name", "Class", "Date"], ["姓名", "班级", "日期"]);
  // Not every browser can repeat a heading on each page, so each problem has the seed.
  const stamp = say(`Seed ${seed}`, `卷号 ${seed}`);
  const address = `drill/?${queryOf({ seed: `${seed}`, n: `${count}`, kinds })}`;
  const entries = (isKey: boolean) =>
    items.map((item) => <Entry key={item.id} {...item} {...{ stamp, isKey }} />);
  return (
    <div class="paper">
      <div class="letterhead on-paper">
        <strong>{title}</strong>
        {blanks.map(blank)}
      </div>
      <p class="aside">
        {stamp + say(". All the numbers are made up. ", "。题中数字均为虚构。")}
        {/* The address leads to the solutions, so the pupils' sheet doesn't have it. */}
        {showsKey && <span class="on-paper">{address}</span>}
      </p>
      {/* Hidden and not removed, so that a look at the key loses nothing typed. */}
      <ol class="exercises" hidden={showsKey}>
        {entries(false)}
      </ol>
      {showsKey && <ol class="key">{entries(true)}</ol>}
    </div>
  );
}

const blank = (name: string) => <span class="blank">{name}</span>;

function Entry({ id, story, numbers, stamp, isKey }: Item & { stamp: string; isKey: boolean }) {
  const question = pose(story, numbers);
  const answer = answerTo(question) as Fraction; // a sheet holds only fair problems
  const value = answer.toFraction();
  const working = <Lines rows={solution(story, question)} />;
  const rates = unstatedRates(story, question);
  const link = `../calculator/?${queryFor(question)}`;
  return isKey ? (
    <li>
      <strong>{percent(answer)}</strong> ({value})
      <span class="aside">{`${kindNames()[story.kind]} · ${stamp}`}</span>
      {working}
    </li>
  ) : (
    <li>
      <p>{tell(story, numbers)}</p>
      <AnswerBox
        {...{ id, question }}
        opening={rates.length > 0 && <Lines rows={rates} />}
        replies={[{ value, html: `${percent(answer)} (${value})` }]}
      />
      <details class="solution screen">
        <summary>{say("Solution", "解答")}</summary>
        {working}
        <p>
          <a href={link}>{say("Open it in the calculator", "在计算器里打开")}</a>
        </p>
      </details>
      <div class="room on-paper">
        <span class="aside">{stamp}</span>
        {blank(say("Answer", "答"))}
      </div>
    </li>
  );
}
