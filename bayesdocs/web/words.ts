// Words that more than one widget uses. All others stand where they are said.
import { say } from "./language";

export const words = () => ({
  clear: say("Clear", "清空"),
  undo: say("Undo", "撤销"),
  reset: say("Reset", "重置"),
  prior: say("Prior", "先验"),
  sensitivity: say("Sensitivity", "灵敏度"),
  specificity: say("Specificity", "特异度"),
  fpr: say("False-positive rate", "假阳性率"),
  fnr: say("False-negative rate", "假阴性率"),
  impossible: say("With these numbers, this cannot happen.", "按这组数字，不可能出现这种情况。"),
});

export const listed = (items: string[]) => items.join(say(", ", "、"));
