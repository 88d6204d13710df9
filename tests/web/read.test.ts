import assert from "node:assert/strict";
import { test } from "node:test";
import Fraction from "fraction.js";
import type { Ratio } from "../../bayesdocs/web/arithmetic/bayes";
import { exactNumber, exactProbability } from "../../bayesdocs/web/arithmetic/print";
import {
  type Reading,
  readCount,
  readNumber,
  readProbability,
  readRatio,
} from "../../bayesdocs/web/arithmetic/read";

/** Each key is a fault, or a value and a notation, and has the spellings that give it. */
function check(read: (text: string) => Reading<Ratio>, cases: Record<string, string[]>) {
  for (const [expected, texts] of Object.entries(cases)) {
    for (const text of texts) {
      const { value, notation, fault } = read(text);
      assert.equal(
        fault ?? `${value === "∞" ? value : value.toFraction()} ${notation}`,
        expected,
        text,
      );
    }
  }
}

test("probabilities as people write them", () =>
  check(readProbability, {
    "9/10 bare": ["90", "９０", " 90\r\n", "\ufeff90", "90。0", "+90", "9e1", "九十", "90."],
    "9/10 percent": ["90%", "９０％", " 90 % ", "900‰", "百分之九十", "百分之90", "90 per cent"],
    "207/500 percent": ["≈41.4%", "41.4%左右", "约为 41.4%。", "12/29 ≈ 41.4%", "百分之四十一点四"],
    "41/100 percent": ["约41%", "about 41%", "~41%"],
    "12/29 fraction": ["P=12/29", "P(H1|D) = 12/29", "12/(12+17)", "15%×80%÷(0.15*0.8+.85x.2)"],
    "2/3 fraction": [
      "三分之二",
      "2÷3",
      "3分之2",
      "2 out of 3",
      "two in three",
      "two thirds",
      "Two-thirds",
      "⅔",
      "1−1/3",
    ],
    "3/10000 fraction": ["30/10万", "30人/10万人", "十万分之三十", "万分之三", "30 per 100,000"],
    "1/1000 fraction": ["千分之一", "1 in 1000", "1 in 1 000", "one in a thousand", "1/1,000"],
    "1/1000000 fraction": ["百万分之一", "1 per million", "1/1百万"],
    "1/2 fraction": ["一半", "half", "五成", "one half", "½", "C(4,2)/12", "2^-1", "2^(-1)"],
    "3/5 percent": ["sixty percent", "答：60%", "答案是 60%。", "Answer: 60%"],
    "1/50 fraction": ["one in fifty", "twenty per thousand"],
    "41/100 fraction": ["四成一", "4成1", "forty-one out of a hundred"],
    "1/40 percent": ["2·5%", "2∙5 %", "two point five percent"],
    "1/6 fraction": ["1/2·1/3", "0.5·(1/3)", "(1/2)-(1/3)"],
    "1/20 fraction": ["1-0.95", "100%-95%", "1 – 19/20"],
    "361/400 fraction": ["0.95^2", "(1-5%)²", "95%**2", "(19/20)^(1+1)"],
    "3/8 fraction": ["C(3, 1)×0.5^3", "c（3，2）*(1/2)³", "C(200,100)/C(200,100)*3/8"],
    "1/5 odds": ["1:4", "1：4", "1 比 4", "一比四", "0.25:1"],
    "1 odds": ["1:0"],
    "11/50000 percent": ["2.2×10^-2%"],
    "2/3 percent": ["66 2/3%", "66⅔%", "66 ⅔ %", "６６　２／３％", "66又2/3%", "66.66…%"],
    "2/3 bare": ["66 2/3", "66⅔", "六十六又三分之二", "66.666..."],
    "1/3 fraction": ["100% - 66⅔%", "1 - 0.666..."],
    "1/200 fraction": ["100%-99.5%", "(100-99.5)/100"],
    "3/20 fraction": ["3×10^-4/2×10^-3"],
    "1/2000 fraction": ["1/(2×10^3)", "1 in 2×10^3", "1/2e3", "5×10^-4/1"],
  }));

test("what is no probability is refused, by its cause", () =>
  check(readProbability, {
    empty: ["", " \u3000"],
    comma: ["0,5", "2*(0,25)", "0，5%", "0,500", "12,345", "1/1,00", "1/10,00,000"],
    point: ["1/1.000", "1 in 2.500", "1:10.000", "1/1.000.000"],
    negative: ["-1", "−1%", "0.5*0.5-0.3"],
    range: [
      ...["1-5%", "1–2%", "10-20%", "5%-10%", "1~5%", "1 to 5%", "百分之1-5", "1到5%", "(1-5%)"],
      ...["0.87 (0.81-0.92)", "87% (95% CI 81, 92)", "5% ± 1%", "1-2‰", "1-2/10万", "1-2 in 50"],
      ...["1/500-1/1000", "1/5–1/20", "1/1000–2/1000", "1 in 500-1000"],
    ],
    percentSigns: ["100-99.5", "100 − 95", "(100-99.5)", "2+3", "100-0.5-99"],
    lostPower: ["5×10-4", "5 x 10−4", "10-4", "2.2*10-2%", "1-5×10-4"],
    brackets: ["1/2×10^3", "1÷2x10³", "1/2.5×10^-3"],
    raisedPoint: ["0·87/0·13", "90·1/100"],
    power: ["0.5^1001", "0.5^0.5", "0.123456^1000", "0.999^1000*0.997^1000"],
    choice: ["C(3,4)", "C(1001,2)"],
    extreme: ["0.5^1000", "1-0.5^1000"],
    byZero: ["1/0", "0:0", "1/(2-2)", "0^-1"],
    aboveOne: ["101", "3/2", "1 000", "10²"],
    notProbability: ["54人", "18倍"],
    tooLong: ["1e999999", "1".repeat(121)],
    notNumber: [
      "fifty-fifty",
      "1 3/2",
      "1/2 1/3",
      "1.5 1/2",
      "5...",
      "1:2:3",
      "(1",
      "1/",
      "%",
      "5%%",
      "约",
      "三四",
      "3五",
      "<5%",
      "1..2",
    ],
  }));

test("counts", () =>
  check(readCount, {
    "1000 bare": ["1 000", "1\u202f000", "1,000", "１，０００", "一千", "0.1万", "1e3", "1千"],
    "6 bare": ["six"],
    "54 bare": ["54人", "54 people", "五十四个人", "54 例"],
    "105 bare": ["一百零五", "one hundred and five"],
    "200000 bare": ["two hundred thousand", "2 hundred thousand", "二十万"],
    "150 bare": ["一百五", "一百五十"],
    "15000 bare": ["一万五", "1.5万"],
    "120030000 bare": ["一亿二千零三万"],
    point: ["1.000", "1.820"],
    notWhole: ["1.5", "50%", "4/2", "1,82", "3倍"],
    notNumber: ["1万5", "1万5千", "十十"],
    tooMany: ["1000000001", "一万亿"],
  }));

test("ratios", () =>
  check(readRatio, {
    "18 bare": ["18倍", "18x", "×18", "18 times", "LR+ = 18", "十八倍"],
    "12/5 bare": ["2·4"],
    "87/100 bare": ["0·87"],
    range: ["2-3", "2-3倍", "29 (18-47)"],
    "18 fraction": ["90%/5%"],
    "3/2 odds": ["3:2"],
    "∞ bare": ["inf", "∞", "无穷大"],
    "3/2 bare": ["1½", "1 1/2"],
    "1/2 fraction": ["100-99.5"],
    "500 fraction": ["1/2×1000", "(1/2)×10^3"],
    lostPower: ["5×10-4"],
    brackets: ["1/2×10^3"],
    notPlain: ["50%", "54人"],
  }));

test("dots repeat the digits that already repeat, and otherwise add nothing", () =>
  check(readNumber, {
    "2/3 bare": ["0.666...", "0.66…", ".666……", "0。666。。。", "0.666 ..."],
    "1/6 bare": ["0.1666..."],
    "2/11 bare": ["0.1818..."],
    "1/7 bare": ["0.142857142857..."],
    "769/5000 bare": ["0.1538..."],
    "769/5000 percent": ["15.38...%", "15.38%…"],
    "999/1000 bare": ["0.999..."],
  }));

test("a long power keeps forty places", () => {
  const read = (text: string) => readNumber(text).value ?? assert.fail(text);
  assert.equal(read("1 - 0.999^1000").toString(10).slice(0, 10), "0.63230457");
  assert.ok(read("0.99^100").add(read("1-0.99^100")).equals(1));
});

test("a number is printed as one would type it", () => {
  const probabilities = ["1/100", "3/2000", "2/3", "1/1024", "0", "1", "99999/100000"];
  assert.deepEqual(
    probabilities.map((p) => exactProbability(new Fraction(p))),
    ["1%", "0.15%", "2/3", "1/1024", "0%", "100%", "99.999%"],
  );
  assert.deepEqual(
    ["18", "9/4", "2/19", "1234567"].map((n) => exactNumber(new Fraction(n))),
    ["18", "2.25", "2/19", "1234567"],
  );
});

test("what is printed exactly reads back as the same number", () => {
  for (const bottom of [1, 7, 8, 27, 625, 1000, 4096, 1e9, 1e15]) {
    for (let top = 0; top <= Math.min(bottom, 200); top++) {
      const p = new Fraction(top, bottom);
      assert.deepEqual(readProbability(exactProbability(p)).value, p);
      assert.deepEqual(readNumber(exactNumber(p.mul(1000))).value, p.mul(1000));
    }
  }
});
