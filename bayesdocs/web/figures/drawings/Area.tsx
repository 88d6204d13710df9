import type Fraction from "fraction.js";
import { ONE, sum } from "../../arithmetic/bayes";
import { heads, percentage, printed, sign, type Term } from "../../arithmetic/line";
import { percent, significant } from "../../arithmetic/print";
import { say } from "../../language";
import { float, link, part, spans } from "../geometry";
import { Heading } from "../Heading";
import { Fitted, type Scene, Stack, Stretched, tone } from "../parts";
import { bands, findings } from "../split";

/** The whole as a square, in a band for each hypothesis. What was seen is enlarged into a bar. */
export function Area({ phrases, problem, people }: Scene) {
  const all = bands(problem);
  const [finding, other] = findings(problem);
  const before = all.map(({ prior }) => prior);
  const after = all.flatMap((band) => band.after ?? []);
  const joint = all.map(({ prior, rate }) => prior.mul(rate));
  const sized = (share: Fraction) => (people ? counted(share.mul(people)) : percentage(share));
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
  return (
    <>
      <Heading {...{ phrases, problem }} working={`${products[0].text} ÷ ${total.text}`} />
      <div class="chart">
        <small class="before from-2">{say("before", "之前")}</small>
        <div class="findings from-3">
          <span class="soft">{other}</span> <b>{finding}</b>
        </div>
        <small class="after from-4">{say("after", "之后")}</small>
        <Stack name="priors from-2" shares={before} inside={names} />
        <Stack name="square" shares={before} inside={strips} />
        <b class="whole">{phrases.crowd(sized(ONE).text)}</b>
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

/** Three figures, so that the division under the answer comes to the answer. */
const counted = (n: Fraction) => (n.lt(100) ? printed(significant(n), n) : heads(n));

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
