import assert from "node:assert/strict";
import { test } from "node:test";
import { example, exampleAt, exampleTitles, open } from "../../bayesdocs/web/calculator/examples";
import { allCells, borrowed, listOf } from "../../bayesdocs/web/calculator/form";
import { formQuery } from "../../bayesdocs/web/calculator/query";
import { speak } from "../../bayesdocs/web/language";
import published from "../package/published.json";
import { answers, assertShows, chances, drawn, panel, shown, solved } from "./reader";

// Readers keep these links. Add to the list, and never change what is on it.
const KEPT: Record<string, string[]> = {
  "prior=1&sensitivity=90&specificity=95": ["15.4%", "0.106%"],
  "prior=10&sensitivity=2/3&specificity=19/27": ["20%", "5%"],
  "prior=10&sensitivity=50&specificity=86": ["28.4%", "6.07%"],
  "prior=1/1000&sensitivity=90%25&specificity=0.95%25": ["0.0909%", "1.04%"],
  "prior=100&sensitivity=90&specificity=95": ["100%", "100%"],
  "tp=9&fp=50&fn=1&tn=940": ["15.3%", "0.106%"],
  "tp=9&fp=50&fn=1&tn=940&prior=10": ["66.4%", "1.16%"],
  "tp=9&fp=0&fn=1&tn=20": ["100%", "4.76%"],
  "tp=0&fp=0&fn=3&tn=5": ["37.5%"],
  "prior=10&lr=2.25": ["20%"],
  "prior=0&lr=inf": [],
  "prior=20&sensitivity=90&fpr=15&h=flu&h=no+flu&e=fever&seen=no": ["60%", "2.86%"],
  "prior=10&lr=18&lr=0.2": ["28.6%"],
  "h=A&h=B&h=C&p=25&p=35&p=40&e=faulty&l=5&l=4&l=2": ["36.2%", "40.6%", "23.2%"],
  "p=20&p=80&e=free&l=40&l=5&e=link&l=60&l=30&seen=yes&seen=no": ["53.3%", "46.7%"],
  "p=20&p=80&e=free&l=40&l=5&e=link&l=&l=&seen=yes&seen=unknown": ["66.7%", "33.3%"],
  "prior=1&lr=18": ["15.4%"],
  "prior=0.3&sensitivity=87&specificity=97": ["8.03%", "0.0403%"],
  "prior=0.01&sensitivity=0.9&specificity=0.95&unit=decimal": ["15.4%", "0.106%"],
  "prior=0.3&lr=29&unit=percent": ["8.03%"],
  "prior=10&lr=29&lrneg=0.13": ["76.3%", "1.42%"],
  "prior=1&lr=18&lrneg=&lr=10&lrneg=0.5&seen=yes&seen=no": ["8.33%"],
  "prior=1&sensitivity=90&fpr=5&seen=2of2": ["76.6%"],
  "p=1&p=1&e=yellow&l=10&l=20&seen=4of20": ["29.2%", "70.8%"],
  "prior=0.3&sensitivity=87&specificity=97&unit=decimal": ["92.6%", "5.43%"],
  "prior=1&sensitivity=0.9&specificity=0.95&unit=decimal": ["100%", "100%"],
  "p=1&p=1&e=a&l=40&l=5&e=b&l=0.9&l=0.2&seen=yes&seen=no&unit=percent": ["88.8%", "11.2%"],
  "prior=2&lr=&lrneg=0.4&seen=no": ["0.81%"],
};

test("a link opens with its answer, and is written back as it came", () => {
  for (const [query, expected] of Object.entries(KEPT)) {
    assert.deepEqual(answers(query), expected, query);
    const pairs = (text: string) => [...new URLSearchParams(text)].sort().join("&");
    assert.equal(pairs(formQuery(open(query))), pairs(query));
  }
});

test("a form that can be read in two ways has both answers, until a unit is chosen", () => {
  const readings = {
    "p=0.2&p=0.8&l=0.9&l=0.2&l=0.8&l=0.3&seen=yes&seen=no": ["24.3%", "52.8%"],
    "p=0.8&p=0.1&p=0.1&l=1&l=4/5&l=12/19": ["84.8%", "5.29%"],
    "p=1&p=1&p=1&l=1/2&l=1&l=0": ["33.3%", "98%"],
    "prior=0.3&lr=2": ["46.2%", "0.598%"],
    "prior=0.01&sensitivity=0.9&specificity=0.95": ["15.4%", "0.0000909%"],
    "prior=10&sensitivity=0.9&specificity=95": ["66.7%", "1.96%"],
    "tp=9&fp=50&fn=1&tn=940&prior=0.1": ["66.4%", "1.75%"],
    // These once had only the second answer, on the strength of a number elsewhere in the form.
    "p=0.5&p=0.5&l=40&l=5&l=0.9&l=0.2&seen=unknown&seen=no": ["11.1%", "49.8%"],
    "p=1&p=1&l=40&l=5&l=0.9&l=0.2&seen=yes&seen=no": ["50%", "88.8%"],
    "prior=10&sensitivity=9/10&fpr=0.1": ["50%", "99%"],
  };
  for (const [query, both] of Object.entries(readings)) {
    assert.deepEqual(answers(query), both, query);
    assert.equal(solved(query), undefined);
    const chosen = ["decimal", "percent"].map((unit) => answers(`${query}&unit=${unit}`)[0]);
    assert.deepEqual(chosen, both, query);
  }
  assertShows(shown("prior=0.3&lr=2&unit=decimal"), "Prior (0–1)", "Decimal: 0.3 = 30%");
  assertShows(shown("prior=0.3&lr=2&unit=percent"), "Prior (%)", "Percent: 0.3 = 0.3%");
});

test("repeated looks have their published answers, and the chance of the next", () => {
  // Clyde et al., An Introduction to Bayesian Thinking: 4 pregnancies of 20, in a trial of RU-486.
  const rates = listOf(9, (at) => `p=${at === 4 ? 52 : 6}&l=${at + 1}0`).join("&");
  const after = chances(`${rates}&seen=4of20`) ?? [];
  assert.deepEqual([after[1].toFixed(4), after[4].toFixed(3)], ["0.4248", "0.078"]);
  // The same book's sweets: 0.29 × 10% + 0.71 × 20%.
  assertShows(panel("p=1&p=1&e=yellow&l=10&l=20&seen=4of20"), "“yellow” at the next look: 17.1%");
  // MacKay's Euro problem: 140 heads in 250 spins.
  const coins = listOf(12, (at) => `h=${50 + at}&p=1&l=${50 + at}`).join("&");
  assertShows(panel(`${coins}&seen=140of250`), "the chance of “56” is");
});

test("a thousand looks make nothing certain, and a later clue can undo them", () => {
  const once = "p=1&p=1&e=a&l=90&l=10";
  // 9^-1000 is 5.72 × 10^-955.
  assert.deepEqual(answers(`${once}&seen=1000of1000`), [">99.99999999%", "5.72e-953%"]);
  assertShows(panel(`${once}&seen=1000of1000`), "more than 999,999 in a million");
  assert.deepEqual(answers(`${once}&e=b&l=10&l=90&seen=1000of1000&seen=1000of1000`), [
    "50%",
    "50%",
  ]);
  assert.deepEqual(answers("p=1&p=31&l=30&l=70&seen=500of1000"), ["3.13%", "96.9%"]);
  assert.deepEqual(answers("p=1&p=1&l=30&l=0&seen=500of1000"), ["100%", "0%"]);
});

test("a table has its intervals, and one for each answer", () => {
  const table = "tp=9&fp=50&fn=1&tn=940";
  assertShows(shown(table), "59.6% to 98.2%", "11.1 to 24.2");
  assertShows(panel(`${table}&prior=10`), "Prior: 10%", "55.3%–72.9%");
  assertShows(shown("tp=9&fp=0&fn=1&tn=990"), "233 to ∞", "not a rate of zero");
  assertShows(shown("tp=10&fp=10&fn=0&tn=0"), "0.722 to 1.38", "none to count");
  const scan = "tp=231&fp=32&fn=27&tn=54";
  assertShows(panel(scan), "75%, from the table", "83.3%–91.2%", "condition is about 88 in 100");
  assertShows(shown(scan), "87.8% 83.3% to 91.2%");
});

test("any problem has its table, with exact fractions, and says what it assumes", () => {
  const factories = "h=A&h=B&h=C&p=25&p=35&p=40&e=faulty&l=5&l=4&l=2";
  assertShows(shown(factories), "A 25% 1/4 5% 1/20 1.25% 1/80 36.2% 25/69", "Sum: 100");
  assertShows(
    panel(factories),
    "evidence: 3.45%",
    "With “faulty”, the chance of “B” is about 41 in 100.",
  );
  assert.doesNotMatch(shown(factories), /independent/);
  assertShows(shown(`${factories}&e=late&l=1&l=2&l=3`), "conditionally independent");
});

test("published problems have their published answers", () => {
  type Case = { id: string; kind: string; inputs: Inputs; expected: Record<string, string> };
  type Inputs = Record<string, string> & {
    ratios: string[];
    priors: Record<string, string>;
    likelihoods: Record<string, string>[];
  };
  const share = (text: string) => encodeURIComponent(text);
  const repeated = (key: string, texts: string[]) => texts.map((t) => `${key}=${t}`).join("&");
  const queries: Record<string, (inputs: Inputs) => string> = {
    test: (i) =>
      Object.entries(i)
        .map(([key, text]) => `${key}=${share(`${text}`)}`)
        .join("&"),
    table: (i) => `${new URLSearchParams(i)}`,
    ratios: (i) => `prior=${share(i.prior)}&${repeated("lr", i.ratios)}`,
    hypotheses: ({ priors, likelihoods }) =>
      `${repeated("p", Object.values(priors))}&${repeated("l", likelihoods.flatMap(Object.values).map(share))}`,
  };
  let compared = 0;
  for (const { id, kind, inputs, expected } of published as unknown as Case[]) {
    const names =
      kind === "hypotheses"
        ? Object.keys(inputs.priors)
        : [kind === "ratios" ? "posterior" : "ppv"];
    for (const [at, name] of names.entries()) {
      if (!expected[name]) continue;
      const chance = chances(`${queries[kind](inputs)}&unit=decimal`)?.[at] ?? Number.NaN;
      const [, digits, places = "", sign, over] =
        expected[name].match(/^(\w+(?:\.(\d+))?)(%?)(?:\/(\d+))?$/) ?? [];
      const scaled = chance * (sign ? 100 : Number(over ?? 1));
      assert.equal(Number(scaled.toFixed(places.length || 9)), Number(digits), id);
      compared++;
    }
  }
  assert.ok(compared >= 20);
});

test("densities give the same answer at any scale", () => {
  for (const rates of ["l=13.3&l=1.8", "l=66.5&l=9", "l=133/1000&l=18/1000"]) {
    assert.deepEqual(answers(`p=1&p=1&${rates}`), ["88.1%", "11.9%"]);
  }
});

test("past a limit there is a message, and no answer", () => {
  const sized = (hypotheses: number, clues: number) =>
    [...listOf(hypotheses, () => "p=1"), ...listOf(hypotheses * clues, () => "l=50")].join("&");
  assert.equal(chances(sized(12, 20))?.length, 12);
  assertShows(shown(sized(12, 20)), "The limit is 12 hypotheses", "The limit is 20 clues");
  const flawed = {
    [sized(13, 1)]: "more than 12 hypotheses",
    [sized(2, 21)]: "or 20 clues",
    [`prior=1${"&lr=2".repeat(5000)}`]: "or 20 clues",
    [`${sized(2, 2)}&seen=no`]: "doesn’t say what was found",
    [`${sized(2, 1)}&seen=maybe`]: "doesn’t say what was found",
  };
  for (const [query, message] of Object.entries(flawed)) {
    assertShows(panel(query), message);
    assert.deepEqual(answers(query), []);
  }
});

test("what a link leaves out stays empty, and what it mixes in is pointed out", () => {
  const texts = (query: string) => allCells(open(query)).map(({ text }) => text);
  assert.deepEqual(texts("sensitivity=80"), ["", "80", ""]);
  assert.deepEqual(texts("p=1&p=2&e=a&l=5&e=b&l=6&l=7"), ["1", "2", "5", "", "6", "7"]);
  assertShows(shown("prior=1&sensitivity=90&specificity=95&lr=3"), "mixes", "15.4%");
  assert.equal(borrowed(open("utm_source=chat")), "all");
});

test("names come from the link alone, and stay text", () => {
  assert.doesNotMatch(panel("prior=10&sensitivity=50&specificity=86"), /killed|belt|ill/);
  const cookies = "p=1&p=1&l=75&l=50&h=bowl+1&h=bowl+2&e=vanilla";
  assertShows(panel(cookies), "With “vanilla”, the chance of “bowl 1” is 60 in 100.");
  assert.doesNotMatch(panel(cookies), /positive|negative|ill\b/);
  assertShows(panel(cookies, "zh"), "“bowl 1”", "“vanilla”");
  assertShows(panel("prior=1&sensitivity=90&fpr=5&e=阳性"), "After a negative");
  assert.doesNotMatch(drawn(`p=1&p=1&l=5&l=9&h=${encodeURIComponent('"><i>')}`), /<i>/);
});

test("a test's results are positive and negative, whatever it is called", () => {
  const tests = ["sensitivity=90&fpr=5", "tp=9&fp=5&fn=1&tn=95", "lr=18&lrneg=2/19"];
  for (const numbers of tests) {
    for (const name of ["rapid test", "rapid test positive", "Positive rapid test"]) {
      const query = `prior=1&${numbers}&e=${name}&seen=no`;
      assertShows(panel(query), "After a positive “rapid test” 15.4%");
      assertShows(
        panel(query),
        "After a negative “rapid test”, the chance of having the condition",
      );
      assertShows(panel(query, "zh"), "“rapid test”结果为阴性 0.106%");
    }
  }
  const two = "prior=1&lr=18&lrneg=0.1&lr=&lrneg=0.5&e=scan&e=&seen=yes&seen=no";
  assertShows(shown(two), "After a positive “scan”", "After a negative “clue 2”");
  assertShows(panel("prior=1&sensitivity=90&fpr=5&e=scan&seen=1of2"), "“scan” positive in 1 of 2");
  // These are no tests' names, so nothing is known of their opposites.
  assertShows(panel("prior=1&lr=18&e=fever"), "With “fever”");
  assertShows(panel("prior=1&sensitivity=10&fpr=95&e=negative"), "With “negative” 0.106%");
});

test("a negative result needs only its LR−", () => {
  assertShows(panel("prior=2&lrneg=0.4&seen=no&e=scan"), "After a negative “scan” 0.81%");
  // Odds of 1:49 become 2:245, and then 20:245.
  assert.deepEqual(answers("prior=2&lr=&lrneg=0.4&lr=10&lrneg=&seen=no&seen=yes"), ["7.55%"]);
  const extremes = ["0", "inf"].flatMap((ratio) => answers(`prior=2&lrneg=${ratio}&seen=no`));
  assert.deepEqual(extremes, ["0%", "100%"]);
});

test("an example is known by its link, in either language", () => {
  for (const lang of ["en", "zh"] as const) {
    for (const name of Object.keys(exampleTitles()).filter(Boolean)) {
      speak(lang);
      const query = formQuery(example(name));
      assert.equal(exampleAt(formQuery(open(query))), name);
      assertShows(panel(query), "%", "An example");
    }
  }
});
