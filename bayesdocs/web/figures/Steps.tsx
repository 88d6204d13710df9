import { Button } from "../controls";
import { say, spaced } from "../language";
import type { Scene } from "./parts";
import { findings } from "./split";

type Props = Scene & { step: number; onStep: (step: number) => void };

const either = (names: string[]) =>
  say(`Split: ${names.join(" or ")}?`, spaced(`分组：${names.join("，还是")}？`));

/** Builds a picture up: everyone, by hypothesis, by evidence, and only those who match. */
export function Steps({ phrases, problem, step, onStep }: Props) {
  const [names, found] = [problem.hypotheses.map(({ name }) => name), findings(problem)];
  const labels = [phrases.everyone(), either(names), either(found), phrases.keep(found[0])];
  return (
    <fieldset class="stepper buttons" aria-label={say("Steps", "分步看")}>
      {labels.map((label, at) => (
        <Button
          key={at}
          text={`${at + 1}`}
          aria-label={`${at + 1}. ${label}`}
          aria-pressed={step === at + 1}
          onClick={() => onStep(at + 1)}
        />
      ))}
      <div>{labels[step - 1]}</div>
    </fieldset>
  );
}
