// The link, the sentence and the code. Only drawn in a browser, once its section is opened.
import { Button } from "../../controls";
import { say } from "../../language";
import { formQuery } from "../query";
import type { Solved } from "../solve";
import { code } from "./code";
import { sentence } from "./summary";

/** Material's script copies the text of any button that has data-clipboard-text. */
const copy = (label: string, text?: string) =>
  text && <Button text={label} data-clipboard-text={text} />;

export function TakeAway(solved: Solved) {
  const link = `${location.origin}${location.pathname}?${formQuery(solved.form)}`;
  const program = code(solved);
  const reference = <a href="../reference/">{say("the bayesdocs package", "bayesdocs 包")}</a>;
  const needs = say(["The code needs ", reference, "."], ["运行代码需要先安装 ", reference, "。"]);
  return (
    <>
      <p class="buttons screen">
        {copy(say("Copy the link", "复制链接"), link)}
        {copy(say("Copy the sentence", "复制这句话"), sentence(solved))}
        {copy(say("Copy the code", "复制代码"), program)}
      </p>
      <p>{link}</p>
      {program && <pre translate={false}>{program}</pre>}
      {program && <p class="aside">{needs}</p>}
    </>
  );
}
