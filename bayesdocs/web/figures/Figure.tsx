import Fraction from "fraction.js";
import { useMemo, useState } from "preact/hooks";
import { ZERO } from "../arithmetic/bayes";
import { faults } from "../arithmetic/faults";
import { exactProbability } from "../arithmetic/print";
import { Field } from "../controls";
import { say } from "../language";
import { fromStated, type Stated } from "../problem/problem";
import { words } from "../words";
import { ceiling, dialled, dials } from "./dials";
import { drawings, type Kind } from "./drawings";
import { changedNotice, Frame, LAST_STEP, unreadNotice } from "./Frame";
import { OF_ANYTHING, OF_PEOPLE, ofAnyOf, ofThings, type Things, termed } from "./phrases";
import { Slider, stopsWith } from "./Slider";
import { Steps } from "./Steps";
import { crowdThatShows } from "./split";
import { useTexts } from "./texts";

type Props = {
  id: string;
  kind: Kind;
  problem: Stated;
  people: number | null;
  things?: Things | null;
};

/** A lesson's figure: a drawing of the text's problem, whose numbers the reader can change. */
export function Figure({ id, kind, problem: stated, people, things }: Props) {
  const phrases = phrasesFor(kind, things);
  const [View, counts] = [drawings[kind], kind === "icons" || kind === "tree"];
  const original = useMemo(() => fromStated(stated), [stated]);
  const given = dials(original, phrases);
  const givenTexts = given.map(({ value }) => exactProbability(value));
  const [texts, setTexts] = useTexts(id, givenTexts);
  const [step, setStep] = useState(LAST_STEP);

  const readings = given.map(({ read }, at) => read(texts[at]));
  const values = readings.map(({ value }) => value ?? ZERO);
  const unread = readings.some(({ value }) => !value);
  const problem = unread ? undefined : dialled(original, values);
  const changed = given.some(({ value }, at) => !value.equals(values[at]));
  const complaint = unread
    ? unreadNotice()
    : say("The shares add up to more than 100%.", "各项比例加起来超过了 100%。");
  const ofText = people ? new Fraction(people) : undefined;
  const crowd = ofText && counts && changed && problem ? crowdThatShows(problem, ofText) : ofText;
  const scene = { phrases, original, problem: problem ?? original, people: crowd };
  // A bare number is a percentage, and a box that the reader has left says so.
  const showAsRead = () => problem && setTexts(values.map(exactProbability));
  const onReset = () => {
    setTexts(givenTexts);
    setStep(LAST_STEP);
  };

  const dial = ({ name, label: plain, value }: (typeof given)[0], at: number) => {
    // Only by the time of the curves has a lesson taught these terms.
    const terms = [words().prior, words().sensitivity, words().fpr];
    const label = kind === "curves" ? termed(plain, terms[at].toLowerCase()) : plain;
    const wrong = readings[at].fault && faults()[readings[at].fault];
    const onText = (text: string) => setTexts(texts.map((old, n) => (n === at ? text : old)));
    const onValue = (wanted: Fraction) => {
      const most = ceiling(original, values, at);
      onText(exactProbability(wanted.gt(most) && most.gte(0) ? most : wanted));
    };
    return (
      <Field key={name} id={`${id}-${name}`} value={texts[at]} {...{ name, label, wrong, onText }}>
        <Slider stops={stopsWith(value)} value={values[at]} {...{ label, onValue }} />
      </Field>
    );
  };
  const notice = problem ? changed && changedNotice() : complaint;
  return (
    <Frame {...{ kind, step, notice, onReset }} picture={<View {...scene} />} blank={!problem}>
      {(counts || kind === "area") && <Steps {...scene} step={step} onStep={setStep} />}
      <div class="dials" onFocusOut={showAsRead}>
        {given.map(dial)}
      </div>
    </Frame>
  );
}

/** An area's names may be any words, such as "bus", and so it quotes them. */
function phrasesFor(kind: Kind, things?: Things | null) {
  if (kind === "area") return things ? ofAnyOf(things) : OF_ANYTHING;
  return things ? ofThings(things) : OF_PEOPLE;
}
