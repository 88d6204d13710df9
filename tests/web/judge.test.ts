import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Fraction from "fraction.js";
import { percent } from "../../bayesdocs/web/arithmetic/print";
import { speak } from "../../bayesdocs/web/language";
import { everyMistake, explain } from "../../bayesdocs/web/practice/advice";
import { matches } from "../../bayesdocs/web/practice/closeness";
import { blame, judge, type Reply } from "../../bayesdocs/web/practice/judge";
import { mistakesIn } from "../../bayesdocs/web/practice/mistakes";
import { blanksOf, hint, isRight, planFor } from "../../bayesdocs/web/practice/plan";
import { answerTo, fromStated, type Question } from "../../bayesdocs/web/problem/problem";

speak("en");

type Exercise = { answer: Fraction; question: Question };

function exercise(answer: string, priors: string, clues: string[], people = 0): Exercise {
  const problem = fromStated({
    hypotheses: priors.split(" ").map((prior, at) => ({ name: "ABC"[at], prior })),
    clues: clues.map((clue) => ({
      name: "E",
      likelihoods: clue.split(/[ :]/),
      ratio: clue.includes(":"),
    })),
  });
  const question = [0, 1, "total" as const]
    .map((asks) => ({ problem, asks, people }))
    .find((each) => answerTo(each)?.equals(answer));
  assert(question, `${answer} answers nothing`);
  return { answer: new Fraction(answer), question };
}

const scan = exercise("231/263", "258 86", ["231/258 32/86"], 344);
const drug = exercise("99/298", "0.005 0.995", ["0.99 0.01"]);
const rare = exercise("20/1019", "1 999", ["1 0.05"]);
const whistle = exercise("25/123", "2 98", ["1 0.08"]);
const cab = exercise("12/29", "15 85", ["0.8 0.2"]);
const doors = exercise("2/3", "1 1 1", ["1/2 1 0"]);
const helmet = exercise("3/22", "5 95", ["0.6 0.2"]);
const bowls = exercise("3/5", "1 1", ["3/4 1/2"]);
const friends = exercise("8/17", "0.1 0.9", ["2:1", "2:1", "2:1"]);
const twoTests = exercise("9800/11797", "15 9985", ["1 0.01", "0.98 0.03"]);
const lamps = exercise("1/30", "1000 2000 3000", ["0.02 0.03 0.04"], 6000);
const bags = exercise("128/177", "1 1", ["0.3456 0.1323"]);
const urns = exercise("5/11", "2 3", ["5/7 4/7"]);
const machines = exercise("2/5", "70 30", ["0.02 0.07"]);
const factories = exercise("0.0345", "25 35 40", ["0.05 0.04 0.02"]);

const verdictOn = ({ answer, question }: Exercise, text: string, replies: Reply[] = []) => {
  const right = { value: answer, html: "" };
  const verdict = judge(text, { right, replies, mistakes: mistakesIn(question) });
  return typeof verdict === "string" ? { is: verdict, mistakes: [], readAs: [] } : verdict;
};

function named(asked: Exercise, text: string): string {
  const { is, mistakes } = verdictOn(asked, text);
  if (!mistakes.length) return is;
  const rate = /for a test is the ([\w-]+)/.exec(explain(mistakes, asked.question));
  return rate?.[1] ?? mistakes[0].name;
}

const CASES: [Exercise, Record<string, string>][] = [
  [scan, { "0.895": "sensitivity", "89.5": "sensitivity", "75": "prior", "231/344": "noDivision" }],
  [drug, { "0.5": "prior", "1": "false-positive", "49.7": "odds", "33": "right" }],
  [rare, { "1/50": "right", "2": "right", "95": "specificity", "95.2": "priorIgnored" }],
  [rare, { "100": "sensitivity", "99.9": "wrong", "0": "wrongResult" }],
  [whistle, { "1/5": "right", "20": "right", "2": "prior", "92.6": "priorIgnored" }],
  [cab, { "≈41.4%": "right", "约41%": "right", "41.4%左右": "right", "P=12/29": "right" }],
  [cab, { "12/(12+17)": "right", "４１．３８％": "right", "0.414": "right", "42": "close" }],
  [
    cab,
    { "15": "prior", "12:17": "odds", "0.706": "odds", "12": "noDivision", "29": "denominator" },
  ],
  [cab, { "58.6": "otherHypothesis", "55": "wrong", soon: "notNumber", "140": "aboveOne" }],
  [doors, { 三分之二: "right", "2÷3": "right", "1/3": "prior", "100": "likelihood" }],
  [doors, { "two thirds": "right", "⅔": "right" }],
  [bowls, { "sixty percent": "right", "3/5": "right" }],
  [rare, { "one in fifty": "right" }],
  [cab, { 四成一: "right", "答：41.4%": "right" }],
  [bags, { "0.6^3*0.4^2/(0.6^3*0.4^2+0.3^3*0.7^2)": "right", "2^7/177": "right" }],
  [bags, { "C(5,3)×0.6³×0.4²/0.4779": "right", "C(5, 3) * 0.6^3 * 0.4^2": "sensitivity" }],
  [helmet, { "75": "priorIgnored", "15": "probabilityScaled", "2.56": "wrongResult" }],
  [helmet, { "15.8": "odds", "3": "noDivision", "300%": "ratio" }],
  [bowls, { "1.5": "odds", "3/2": "odds", "150%": "odds", "60": "right", "0.6": "right" }],
  [friends, { "80": "probabilityScaled", "18.2": "clueLeftOut", "4/13": "clueLeftOut" }],
  [friends, { "8:9": "odds", "88.9": "priorIgnored" }],
  [twoTests, { "13.1": "clueLeftOut", "4.68": "clueLeftOut", "98": "sensitivity", "83": "right" }],
  [factories, { "3.45": "right", "11": "unweighted", "3.67": "unweighted", "5": "oneRate" }],
  [factories, { "1.4": "oneBranch", "96.55": "wrongResult", "25/69": "posterior" }],
];

/** The same, with its first clue found in so many of so many looks. */
function repeated({ question }: Exercise, found: number, of: number): Exercise {
  const [first, ...rest] = question.problem.clues;
  const clues = [{ ...first, seen: { found, of }, outcome: "D" }, ...rest];
  return asked({ ...question, problem: { ...question.problem, clues } });
}

const asked = (question: Question) => ({ question, answer: answerTo(question) as Fraction });
const predicting = ({ question }: Exercise) =>
  asked({ ...question, asks: "total", predicts: true });

const threeOfFive = repeated(exercise("2/3", "1 1", ["0.6 0.3"]), 3, 5);
const nextDraw = predicting(
  repeated(exercise("1/14", "1 1 1", ["0.2 0.4 0.6", "0.2 0.4 0.6"]), 2, 2),
);
const secondBall = predicting(exercise("9/10", "1 1", ["4/5 1/3", "3/4 1/5"]));

CASES.push(
  [urns, { "2/7": "noDivision", "3/7": "specificity", "5/7": "sensitivity" }],
  [machines, { "2": "likelihood", "1.4": "noDivision", "3.5": "denominator" }],
  [threeOfFive, { "128/177": "right", "60": "likelihood", "34.56": "likelihood" }],
  [threeOfFive, { "13.23": "likelihood", "8/9": "clueLeftOut", "17.28": "noDivision" }],
  [nextDraw, { "18/35": "right", "9.6": "noDivision", "64.3": "stoppedEarly" }],
  [nextDraw, { "40": "notUpdated", "18.7": "denominator", "60": "oneRate", "38.6": "oneBranch" }],
  [secondBall, { "10/17": "right", "47.5": "notUpdated", "1/3": "noDivision" }],
);

test("each answer is judged by its value, and each mistake is named", () => {
  for (const [asked, expected] of CASES) {
    const got = Object.keys(expected).map((text) => [text, named(asked, text)]);
    assert.deepEqual(Object.fromEntries(got), expected);
  }
});

test("a match is within half a unit of the second figure, but certainty is exact", () => {
  const match = (typed: string, exact: string) => matches(new Fraction(typed), new Fraction(exact));
  assert(match("0.405", "0.41") && match("0.415", "0.41") && !match("0.41501", "0.41"));
  assert(match("0.0995", "0.099") && !match("0.0996", "0.099") && match("0.105", "0.1"));
  assert(match("0.00034", "1/3000") === false && match("0.00033", "1/3000"));
  assert(match("1", "1") && !match("1", "0.999") && !match("0.999", "1") && !match("0", "0.0001"));
});

test("the verdict says how a bare number was read, where that could surprise", () => {
  const readings = (asked: Exercise, text: string) => verdictOn(asked, text).readAs.map(percent);
  assert.deepEqual(readings(scan, "0.75"), ["75%"]);
  assert.deepEqual(readings(drug, "0.5"), ["0.5%"]);
  assert.deepEqual(readings(cab, "0.55"), ["0.55%", "55%"]);
  assert.deepEqual(readings(bowls, "1.5"), ["150%"]);
  assert.deepEqual([readings(cab, "41"), readings(drug, "0.5%")], [[], []]);
});

test("an author's reply wins over a computed one of the same value", () => {
  const own = [{ value: new Fraction(1, 2), html: "<b>two doors</b>" }];
  assert.equal(verdictOn(doors, "50", own).html, own[0].html);
  assert.equal(verdictOn(doors, "33.3", own).mistakes[0].name, "prior");
});

test("a rounded right answer is never blamed, though a mistake comes to the same", () => {
  const small = exercise("63/2000", "5 95", ["0.06 0.03"]); // 3.15% in all, and 3% in one group
  for (const text of ["3", "3%", "0.03", "three in a hundred"]) {
    const verdict = verdictOn(small, text);
    assert.deepEqual([verdict.is, verdict.mistakes[0].name], ["either", "oneRate"], text);
    assert.deepEqual(blame(verdict), []);
  }
  assert.equal(named(small, "3.2"), "right");
  assert.equal(named(small, "6"), "oneRate");
  // The sensitivity is 89.5%, so this fraction is no more that than it is the answer.
  for (const text of ["90", "9/10"]) assert.equal(verdictOn(scan, text).is, "either");
  assert.equal(named(doors, "66"), "close");
  const own = [{ value: new Fraction(1, 2), html: "Not half." }];
  const verdict = verdictOn(friends, "50", own);
  assert.deepEqual([verdict.is, verdict.html, blame(verdict)], ["either", "Not half.", []]);
});

test("arithmetic or another digit shows the method, so that the mistake is named", () => {
  const averages = ["(2%+3%+4%)/3", "(2+3+4)/3", "（2%＋3%＋4%）÷3＝3%", "9%/3", "3.0%", "0.030"];
  for (const text of averages)
    assert.deepEqual(blame(verdictOn(lamps, text)), ["unweighted"], text);
  const rain = exercise("0.36", "70 30", ["0.3 0.5"]);
  assert.deepEqual(blame(verdictOn(rain, "(30%+50%)/2")), ["unweighted"]);
  assert.equal(verdictOn(rain, "40%").is, "either");
  assert.equal(named(lamps, "(2+6+12)/6"), "right");
  assert.equal(named(lamps, "200/6000 ≈ 3%"), "right");
  assert.equal(named(cab, "2/5"), "close");
});

test("an answer may have its fraction beside it, if the two agree", () => {
  const forms = ["87.8% (231/263)", "87.8％（231/263）", "231/263 (≈ 88%)", "0.878 (231/263)."];
  for (const text of [...forms, "231/(231+32)", "(231/263)"])
    assert.equal(named(scan, text), "right");
  for (const text of ["66 2/3%", "66⅔%", "0.666..."]) assert.equal(named(doors, text), "right");
  assert.equal(named(scan, "75% (258/344)"), "prior");
  for (const text of ["87.8% (3/4)", "75% (231/263)"]) assert.equal(named(scan, text), "twoValues");
  assert.equal(named(scan, "231/263 = 75%"), "prior");
});

test("a mistake is counted under an author's reply too, unless it could be one of several", () => {
  const own = ["4/5", "1/2"].map((value) => ({ value: new Fraction(value), html: "" }));
  assert.deepEqual(blame(verdictOn(friends, "80", own)), ["probabilityScaled"]);
  assert.deepEqual(blame(verdictOn(doors, "50", own)), []);
  assert.deepEqual(blame(verdictOn(cab, "80")), ["likelihood"]);
  assert.deepEqual(blame(verdictOn(cab, "41")), []);
});

test("a reply names every mistake that leads to its value", () => {
  const verdict = verdictOn(cab, "80");
  const reply = explain(verdict.mistakes, cab.question);
  assert.match(
    reply,
    /P\(E \| A\), which for a test is the sensitivity.*P\(A \| E\).*ignoring the prior/,
  );
});

test("each mistake's cure is a section of a lesson", () => {
  for (const [name, cure] of Object.values(everyMistake())) {
    const [page, anchor] = cure.split("/");
    assert(readFileSync(`docs/en/${page}.md`, "utf8").includes(`{${anchor}}`), name);
  }
});

function help({ question }: Exercise) {
  const plan = planFor(question);
  const blanks = blanksOf(plan);
  const accepted = (at: number, texts: string[]) =>
    texts.filter((text) => isRight(text, blanks[at], plan));
  return { values: blanks.map(({ value }) => +value), blanks, accepted };
}

test("the help counts whole heads where it can, and allows rounding where it can't", () => {
  assert.deepEqual(help(cab).values, [15, 12, 85, 17, 29]);
  assert.deepEqual(help(scan).values, [258, 231, 86, 32, 263]);
  assert.deepEqual(help(twoTests).values, [150, 150, 147, 99850, 998.5, 29.955, 176.955]);
  assert.deepEqual(help(cab).accepted(4, ["29", "12+17", "29.2", "30", ""]), ["29", "12+17"]);
  assert.deepEqual(help(twoTests).accepted(6, ["176", "177", "178"]), ["176", "177"]);
  const [half] = help(bags).values;
  assert.equal(help(bags).accepted(1, [`${half}*C(5,3)*0.6^3*0.4^2`]).length, 1);
});

test("the help works out the chance of repeated looks, and quotes none", () => {
  for (const text of ["1", "34.56%"]) {
    assert.match(hint(text, help(threeOfFive).blanks[1]), /50,000 × C\(5, 3\) × 0.6³ × 0.4²\.$/);
  }
  assert.equal(hint("1", help(nextDraw).blanks[1]), "Work out 125 × 0.2².");
});

test("a prediction is counted out of those who were left before its clue", () => {
  assert.deepEqual(help(secondBall).values, [15, 12, 9, 15, 5, 1, 17, 10]);
  assert.match(planFor(secondBall.question).finish, /10 out of 17/);
  const { mistakes } = verdictOn(nextDraw, "9.6");
  assert.match(explain(mistakes, nextDraw.question), /Divide it by P\(D\)\./);
});

test("a rate typed for a count is told to multiply", () => {
  const faulty = help(lamps).blanks[1];
  for (const text of ["2%", "2", "0.02"]) {
    assert.match(hint(text, faulty), /Multiply.*1,000 × 2%/);
  }
  assert.match(hint("21", faulty), /Read it again/);
  assert.equal(hint("1", help(cab).blanks[1]), "Work out 15 × 80%.");
});

test("ratios are followed as odds, in any spelling", () => {
  assert.deepEqual(help(friends).values, [1 / 9, 2 / 9, 4 / 9, 8 / 9]);
  const texts = ["1:9", "10比90", "0.11", "0.1", "9:1"];
  assert.deepEqual(help(friends).accepted(0, texts), ["1:9", "10比90", "0.11"]);
});
