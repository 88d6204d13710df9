// A guess made before the working, and met again beside the answer.
import Fraction from "fraction.js";
import { faults } from "../arithmetic/faults";
import { exactProbability, percent } from "../arithmetic/print";
import { readProbability } from "../arithmetic/read";
import { Field } from "../controls";
import { useKept } from "../kept";
import { say } from "../language";
import { fromStated, posterior, type Stated } from "../problem/problem";
import { Slider } from "./Slider";

const STOPS = Array.from({ length: 21 }, (_, step) => new Fraction(step, 20));
const MIDDLE = STOPS[10];
const CLOSE = new Fraction(1, 20);

/** One guess for each topic, shared by both widgets and both languages. */
const useGuess = (topic: string) => useKept(`guess:${topic}`);
const yourGuess = () => say("Your guess", "你的猜测");

export function Guess({ topic }: { topic: string }) {
  const [text, onText] = useGuess(topic);
  const [{ value, fault }, label] = [readProbability(text), yourGuess()];
  const wrong = fault && fault !== "empty" && faults()[fault];
  const guess = value && percent(value);
  const remark = guess
    ? say(`${guess}, then. Read on to see how close it is.`, `你猜 ${guess}。往下读，看看差多少。`)
    : say("Slide or type. Only you will see it.", "拖动或填写都行，只有你自己看得到。");
  return (
    <div class="card dials controls screen">
      <Field id={`${topic}-guess`} value={text} {...{ label, wrong, onText }}>
        <Slider
          label={label}
          stops={STOPS}
          value={value ?? MIDDLE}
          onValue={(p) => onText(exactProbability(p))}
        />
      </Field>
      <span class="aside">{remark}</span>
    </div>
  );
}

export function verdict(guess: Fraction, answer: Fraction): string {
  if (percent(guess) === percent(answer)) return say("Spot on.", "猜中了。");
  if (guess.sub(answer).abs().lte(CLOSE)) return say("Close.", "很接近。");
  if (guess.gt(answer)) return say("You guessed too high.", "猜高了。");
  return say("You guessed too low.", "猜低了。");
}

export function Guessed({ topic, problem }: { topic: string; problem: Stated }) {
  const guess = readProbability(useGuess(topic)[0]).value;
  const answer = posterior(fromStated(problem))?.[0];
  if (!guess || !answer) return null;
  return (
    <div class="card guessed">
      {gauge(yourGuess(), guess, "var(--faint)")}
      {gauge(say("The answer", "答案"), answer, "var(--yes)")}
      {verdict(guess, answer)}
    </div>
  );
}

const gauge = (label: string, value: Fraction, accentColor: string) => (
  <label style={{ accentColor }}>
    {label} <b class="number">{percent(value)}</b> <progress value={+value} />
  </label>
);
