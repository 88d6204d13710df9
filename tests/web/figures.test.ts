import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import Fraction from "fraction.js";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { exactProbability, percent } from "../../bayesdocs/web/arithmetic/print";
import { Picture } from "../../bayesdocs/web/calculator/answer/pictures";
import { ceiling, dialled } from "../../bayesdocs/web/figures/dials";
import { drawings, fits, KINDS, type Kind } from "../../bayesdocs/web/figures/drawings";
import { scaleFor } from "../../bayesdocs/web/figures/drawings/scale";
import { Figure } from "../../bayesdocs/web/figures/Figure";
import { verdict } from "../../bayesdocs/web/figures/Guess";
import { OF_PEOPLE } from "../../bayesdocs/web/figures/phrases";
import { nearest, stopsWith } from "../../bayesdocs/web/figures/Slider";
import { crowdThatShows } from "../../bayesdocs/web/figures/split";
import { type Language, speak } from "../../bayesdocs/web/language";
import { fromStated, type Problem, type Stated } from "../../bayesdocs/web/problem/problem";

beforeEach(() => speak("en"));

const exact = (text: string) => new Fraction(text);

function stated(prior: string, ifTrue: string, ifFalse: string): Stated {
  return {
    hypotheses: [
      { name: "ill", prior },
      { name: "healthy", prior: exact("1").sub(prior).toFraction() },
    ],
    clues: [{ name: "positive", opposite: "negative", likelihoods: [ifTrue, ifFalse] }],
  };
}
const screening = stated("0.01", "0.9", "0.05");
const factories: Stated = {
  hypotheses: [
    { name: "A", prior: "0.25" },
    { name: "B", prior: "0.35" },
    { name: "C", prior: "0.4" },
  ],
  clues: [{ name: "faulty", likelihoods: ["0.05", "0.04", "0.02"] }],
};

function figure(kind: Kind, problem: Stated, people = 0, lang: Language = "en") {
  speak(lang);
  return renderToString(h(Figure, { id: "f", kind, problem, people }));
}
const picture = (kind: Kind, problem: Problem) => renderToString(h(Picture, { kind, problem }));
const all = (markup: string, pattern: RegExp) => [...markup.matchAll(pattern)].map(([, x]) => x);

function says(markup: string, words: string) {
  const text = markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  assert.ok(text.includes(words), text);
}

test("each person has one mark, and those who match have a second, larger one", () => {
  const markup = figure("icons", screening, 1000);
  const paths = all(markup, /<path class="tone[^"]*" d="([^"]*)"/g);
  const marks = paths.map((path) => path.match(/h0|a2\.1/g)?.length);
  assert.deepEqual(marks, [9, 50, 1, 9, 50, 940]);
  const [few, crowd] = all(markup, /scale\(([\d.]+)\)/g).map(Number);
  assert.ok(few > 3 * crowd);
  assert.ok(all(markup, /<(\w)/g).length < 150);
});

test("the answer is exact, and the count says whether it is", () => {
  says(
    figure("icons", screening, 1000),
    "how many are ill? 15.4% 9 of 59, rounded to whole people",
  );
  says(figure("icons", screening, 2000), "15.4% 18 of 117 2,000 people");
  says(figure("tree", screening, 1000, "zh"), "15.4% 59 人中有 9 人（已凑整）");
});

test("a crowd too small to hold anyone who matches still says what the answer is of", () => {
  const markup = figure("tree", stated("0.01", "0.9", "0.01"), 30);
  says(markup, "Of those who are positive, how many are ill? 47.6% but too few to count");
  says(figure("tree", stated("0.01", "0", "0"), 30), "are ill? Nobody can be positive.");
});

test("a tree keeps those who match a result that was not found", () => {
  const { hypotheses, clues } = fromStated(screening);
  const markup = picture("tree", { hypotheses, clues: [{ ...clues[0], seen: "no" }] });
  says(markup, "Given “negative”, how likely is “ill”? 0.106% 1 of 941, rounded to whole numbers");
});

test("areas are probabilities", () => {
  const markup = figure("area", factories);
  const square = markup.slice(markup.indexOf("stack square"), markup.indexOf("stack products"));
  assert.deepEqual(all(square, /flex:([\d.]+)/g), ["25", "35", "40"]);
  assert.deepEqual(all(square, /width:([\d.]+)%/g), ["5", "4", "2"]);
  says(markup, "which is likeliest? 40.6% B");
  says(markup, "36.2% 40.6% 23.2% In all, “faulty”: 1.25% + 1.4% + 0.8% = 3.45%");
  assert.doesNotMatch(markup, /people|who /);
});

test("an area's working has an equals sign only where nothing was rounded", () => {
  says(figure("area", stated("0.2", "0.9", "0.15"), 100), "× 90% = 18 × 15% = 12");
  says(figure("area", stated("0.001", "0.3", "0.05"), 100), "0.597% 0.03 ÷ 5.025");
  says(figure("area", stated("0.1", "2/3", "0.5")), "× 66.7% ≈ 6.67% × 50% = 45%");
});

test("a ruler's ticks are round, and its steps are equal ratios of odds", () => {
  const ticks = (...shown: string[]) =>
    scaleFor(shown.map(exact)).ticks.map(({ odds, chance }) => `${odds} ${chance}`.trim());
  assert.deepEqual(ticks("0.0607", "0.284"), ["1:16 6%", "1:8 11%", "1:4 20%", "1:2 33%"]);
  assert.deepEqual(ticks("0.00106", "0.154"), ["1:1,000 0.1%", "1:100 1%", "1:10 9%", "1:1 50%"]);
  assert.deepEqual(ticks("0.00000001", "0.5").slice(0, 3), ["1:10⁸", "1:10⁶", "1:10,000 0.01%"]);
  const scale = scaleFor(["1/17", "1/3"].map(exact));
  ["1/17", "1/9", "1/5", "1/3"].forEach((p, index) => {
    assert.ok(Math.abs(scale.at(exact(p)) - scale.ticks[index].at) < 1e-9);
  });
  assert.deepEqual([scale.at(exact("0")), scale.at(exact("1"))], [0, 1]);
});

test("an arrow keeps its length, and stays on the ruler, wherever the prior is moved", () => {
  const stops = (odds: Fraction) =>
    [odds, odds.mul(18), odds.mul("2/19")].map((after) => after.div(after.add(1)));
  const lengths = ["1/99", "1/9999", "1/50", "1", "9999"].map((odds) => {
    const shown = stops(exact(odds));
    const scale = scaleFor(shown, stops(exact("1/99")));
    const [prior, up, down] = shown.map(scale.at);
    assert.ok(down > 0.05 && up < 0.95 && scale.ticks.length >= 3);
    return (up - prior).toFixed(6);
  });
  assert.equal(new Set(lengths).size, 1);
});

test("an arrow to certainty is long, even from the end of the ruler", () => {
  const scale = scaleFor(["1/2", "1", "0"].map(exact), ["0.001", "0.5"].map(exact));
  assert.ok(scale.at(exact("1/2")) < 0.7);
});

test("an arrow is long, and has the colour of the hypothesis that it favours", () => {
  const belts = figure("ruler", stated("0.1", "0.5", "0.86"));
  assert.deepEqual(all(belts, /class="lane (.*?)"/g), ["tone-1", "tone-0"]);
  const [tails, tips] = [/"arrow" d="M([\d.]+)/g, /"arrow" d=".*?L([\d.]+)/g].map((end) =>
    all(belts, end),
  );
  const [belted, unbelted] = tips.map((tip, at) => Math.abs(+tip - +tails[at]));
  assert.ok(belted > 20);
  assert.ok(Math.abs(unbelted / belted - Math.log(50 / 14) / Math.log(86 / 50)) < 0.01);
});

test("several clues make a chain of arrows, and a bare ratio has no opposite", () => {
  const ratio = (name: string, lr: string) => ({ name, likelihoods: [lr, "1"], ratio: true });
  const chain = fromStated({ ...screening, clues: [ratio("first", "18"), ratio("next", "5.5")] });
  says(picture("ruler", chain), "first odds × 18 15.4% next odds × 5.5 50%");
  const alone = { ...chain, clues: [chain.clues[0]] };
  assert.equal(all(picture("ruler", alone), /class="(lane)/g).length, 1);
  assert.deepEqual(
    KINDS.filter((kind) => fits(kind, alone)),
    ["ruler"],
  );
});

test("the curves are the predictive values", () => {
  const markup = figure("curves", screening);
  says(markup, "15.4% ill, if positive (PPV) 99.9% healthy, if negative (NPV)");
  const [ppv, npv] = all(markup, /class="curve .*?d="M(.*?)"/g).map((d) =>
    d.split(" ").map(Number),
  );
  for (let at = 0; at < ppv.length; at += 2) {
    const odds = 10 ** (0.06 * ppv[at] - 3);
    assert.ok(Math.abs(100 - ppv[at + 1] - (100 * odds * 0.9) / (odds * 0.9 + 0.05)) < 0.01);
    assert.ok(Math.abs(100 - npv[at + 1] - (100 * 0.95) / (0.95 + odds * 0.1)) < 0.01);
  }
});

test("no drawing breaks at the extremes", () => {
  const tiny = `1/1${"0".repeat(30)}`;
  const edges = ["0", tiny, "1/2", exact("1").sub(tiny).toFraction(), "1"];
  const problems = edges.flatMap((p) =>
    edges.flatMap((a) => edges.map((b) => fromStated(stated(p, a, b)))),
  );
  for (const problem of problems) {
    const many = { ...problem, clues: Array(12).fill(problem.clues[0]) };
    const drawn = [...KINDS.map((kind) => picture(kind, problem)), picture("ruler", many)];
    for (const markup of [...drawn, picture("area", many)]) {
      assert.match(markup, /class="question"/);
      assert.doesNotMatch(markup, /NaN|Infinity|undefined/);
    }
  }
});

test("a slider reaches rare priors, and the text's own number", () => {
  const stops = stopsWith(exact("8/27"));
  for (const text of ["0%", "0.01%", "0.1%", "8/27", "99.9%", "100%"]) {
    assert.ok(stops.map(exactProbability).includes(text), text);
  }
  assert.ok(stops.every((stop, at) => at === 0 || stop.gt(stops[at - 1])));
  assert.equal(exactProbability(stops[nearest(stops, exact("0.0011"))]), "0.1%");
});

test("the last hypothesis takes what the others leave", () => {
  const problem = fromStated(factories);
  const values = (...priors: string[]) => [...priors, "0.1", "0.1", "0.1"].map(exact);
  assert.equal(dialled(problem, values("0.5", "0.35"))?.hypotheses[2].prior.toString(), "0.15");
  assert.equal(dialled(problem, values("0.7", "0.35")), undefined);
  assert.equal(ceiling(problem, values("0.25", "0.35"), 0).toString(), "0.65");
});

test("a guess is judged against the answer", () => {
  const verdicts = ["0.2", "0.25", "0.6", "0.1"].map((guess) =>
    verdict(exact(guess), exact("0.2")),
  );
  assert.deepEqual(verdicts, [
    "Spot on.",
    "Close.",
    "You guessed too high.",
    "You guessed too low.",
  ]);
});

test("a crowd grows until its count can show the answer", () => {
  const drawn = (prior: string) => {
    const problem = fromStated(stated(prior, "2/3", "8/27"));
    const people = crowdThatShows(problem, exact("30"));
    return renderToString(h(Picture, { kind: "icons", problem, people }));
  };
  says(drawn("0.1"), "20% 2 of 10 30 in all");
  says(drawn("0.08"), "16.4% 16 of 98");
  says(drawn("0.06"), "12.6% 12 of 96");
  says(drawn("0.05"), "10.6% 10 of 94");
  says(drawn("0"), "0% 0 of 9 30 in all");
  says(drawn("0.000001"), "3,000 in all");
});

test("the division beside an area's answer comes to that answer", () => {
  says(figure("area", stated("0.35", "0.3", "0.05"), 100), "76.4% 10.5 ÷ 13.75");
  for (const people of [0, 100, 7777]) {
    for (const prior of stopsWith(exact("1/3")).slice(1)) {
      const markup = figure("area", stated(prior.toFraction(), "0.3", "2/27"), people);
      const text = markup.replace(/<[^>]*>|[,%]/g, "");
      const [, answer, top, bottom] = text.match(/([\d.]+) ([\d.]+) ÷ ([\d.]+)/) ?? [];
      assert.equal(percent(exact(top).div(bottom)), `${answer}%`);
    }
  }
});

test("an infinite arrow is plainly longer than any other", () => {
  const original = fromStated(stated("0.1", "2/3", "8/27"));
  const lengths = (prior: string, ifTrue: string, ifFalse: string) => {
    const problem = fromStated(stated(prior, ifTrue, ifFalse));
    const markup = renderToString(h(drawings.ruler, { phrases: OF_PEOPLE, original, problem }));
    const tips = all(markup, /"arrow" d=".*?L([\d.]+)/g);
    return all(markup, /"arrow" d="M([\d.]+)/g).map((tail, at) => Math.abs(+tips[at] - +tail));
  };
  for (const prior of ["0.0001", "0.1", "0.5", "0.99"]) {
    const [infinite, third] = lengths(prior, "2/3", "0");
    const [gain, zero] = lengths(prior, "1", "8/27");
    assert.ok(Math.min(infinite, zero) > 3 * Math.max(third, gain));
    // Nor does the arrow shrink at the slider's last step, to no false positives.
    for (const stop of stopsWith(exact("8/27")).slice(1, 20)) {
      assert.ok(infinite > lengths(prior, "2/3", stop.toFraction())[0], `${prior} ${stop}`);
    }
  }
});

test("a figure that counts things never speaks of people", () => {
  const named = { en: { measure: "个", noun: "planes" }, zh: { measure: "架", noun: "飞机" } };
  const draw = (lang: Language, kind: Kind, problem = screening) => {
    speak(lang);
    return renderToString(h(Figure, { id: "f", kind, problem, people: 100, things: named[lang] }));
  };
  for (const lang of ["en", "zh"] as const) {
    for (const kind of KINDS) {
      for (const problem of [screening, stated("0.01", "0", "0")]) {
        assert.doesNotMatch(draw(lang, kind, problem), /people|person|\bwho\b|everyone|Nobody|人/);
        assert.ok(draw(lang, kind, problem).includes(named[lang].noun));
      }
    }
  }
  says(
    draw("en", "tree"),
    "Of the planes that are positive, how many are ill? 15.4% 1 of 6 planes",
  );
  says(draw("zh", "icons"), "6 架飞机中有 1 架（已凑整） 100 架飞机");
});

test("a slider's marks stand at their own stops", () => {
  const stops = stopsWith(exact("0.01")).map(exactProbability);
  const [first] = all(figure("curves", screening), /class="marked"(.*?)<\/div>/g);
  const places = all(first, /left:([\d.]+)%/g).map((left) => (+left / 100) * (stops.length - 1));
  const labels = all(first, />([\d.]+%)</g);
  assert.deepEqual(labels, ["1%", "10%", "50%", "90%", "99%"]);
  assert.deepEqual(
    places.map((place) => stops[Math.round(place)]),
    labels,
  );
});
