import type Fraction from "fraction.js";
import { ONE, sum } from "../../arithmetic/bayes";
import { percentage, printed, sign, type Term } from "../../arithmetic/line";
import { decimal, percent, percentTo, significant, withCommas } from "../../arithmetic/print";
import { say } from "../../language";
import { float, link, part, spans } from "../geometry";
import { Heading } from "../Heading";
import { Fitted, type Scene, Stack, Stretched, tone } from "../parts";
import { OF_ANYTHING } from "../phrases";
import { bands, findings } from "../split";

const [USUAL_DIGITS, MAX_DIGITS] = [3, 10];

/** The whole as a square, in a band for each hypothesis. What was seen is enlarged into a bar. */
export function Area({ phrases, problem, people }: Scene) {
  const all = bands(problem);
  const [finding, other] = findings(problem);
  const before = all.map(({ prior }) => prior);
  const after = all.flatMap((band) => band.after ?? []);
  const joint = all.map(({ prior, rate }) => prior.mul(rate));
  const digits = all.length === 2 ? digitsToDivide(joint[0], sum(joint), people) : USUAL_DIGITS;
  const sized = (share: Fraction) => shown(share, digits ?? USUAL_DIGITS, people);
  const [priors, products, total] = [before.map(sized), joint.map(sized), sized(sum(joint))];
  const names = all.map(({ name }, at) => (
    <span key={at}>
      {name} <b>{priors[at].text}</b>
    </span>
  ));
  const strips = all.map(({ rate }) => (
    <>
      <i class="wash" />
      {rate.n > 0n && <i class="strip from-3" style={{ width: part(float(rate)) }} />}
    </>
  ));
  const workings = all.map(({ rate }, at) => working(priors[at], rate, products[at]));
  const answers = after.map((share, at) => <Fitted key={at} text={percent(share)} />);
  const division = digits ? `${products[0].text} ÷ ${total.text}` : "";
  return (
    <>
      <Heading {...{ phrases, problem }} working={division} />
      <div class="chart">
        <small class="before from-2">{say("before", "之前")}</small>
        <div class="findings from-3">
          <span class="soft">{other}</span> <b>{finding}</b>
        </div>
        <small class="after from-4">{say("after", "之后")}</small>
        <Stack name="priors from-2" shares={before} inside={names} />
        <Stack name="square" shares={before} inside={strips} />
        <b class="whole">{(people ? phrases : OF_ANYTHING).crowd(sized(ONE).text)}</b>
        <Stack name="products from-3" shares={before} inside={workings} />
        <Stretched class="links lines from-4" height="0">
          {spans(after).map((span, at) => (
            <path key={at} class={tone(at)} d={link(spans(before)[at], span)} />
          ))}
        </Stretched>
        <Stack name="shares from-4" shares={after} />
        <Stack name="posteriors from-4" shares={after} inside={answers} />
      </div>
      <div class="sum from-3">
        {say(`In all, “${finding}”: `, `“${finding}”合计： `)}
        {products.map(({ text }, at) => (
          <span key={at}>
            {at > 0 && " + "}
            <b class={tone(at)}>{text}</b>
          </span>
        ))}{" "}
        <b>{`${sign(...products, total)} ${total.text}`}</b>
      </div>
    </>
  );
}

/** A share of the whole, as a count if there is a crowd, and otherwise as a percentage. */
function shown(share: Fraction, digits: number, people?: Fraction): Term {
  if (!people) return printed(percentTo(digits, share), share);
  const count = share.mul(people);
  const withPart = count.gte(100) ? Math.max(digits, 4) : digits; // 105.5 is not shown as 106
  return printed(
    significant(count, withPart).replace(/^\d+/, (whole) => withCommas(BigInt(whole))),
    count,
  );
}

/**
 * The fewest figures with which the division beside the answer comes to that answer.
 * With three, 10.5 ÷ 13.75 would be shown as 10.5 ÷ 13.8, which is 76.1% and not 76.4%.
 */
function digitsToDivide(part: Fraction, whole: Fraction, people?: Fraction): number | undefined {
  if (!whole.n) return undefined;
  for (let digits = USUAL_DIGITS; digits <= MAX_DIGITS; digits++) {
    const [top, bottom] = [part, whole].map((share) => asRead(shown(share, digits, people)));
    if (percent(top.div(bottom)) === percent(part.div(whole))) return digits;
  }
  return undefined;
}

const asRead = ({ text }: Term) => decimal(text.replace(/[>%,]/g, ""));

/** Sits on a wide strip, and beside a thin one, so that it never hides it. */
const working = (prior: Term, rate: Fraction, product: Term) => (
  <>
    <span>
      <span class="number">{`× ${percent(rate)}`}</span>{" "}
      <b>{`${sign(prior, percentage(rate), product)} ${product.text}`}</b>
    </span>
    <div style={{ flexBasis: part(rate.lt(0.5) ? float(rate) : 0) }} />
  </>
);
