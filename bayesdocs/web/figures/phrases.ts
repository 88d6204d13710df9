// A figure speaks of people, of the things that its fence names, or of anything.
import { say, spaced } from "../language";

/** Chinese puts a space between itself and a Latin name. */
const spoken = (english: string, chinese: string) => say(english, spaced(chinese));

/** For names that complete "these people are …", or "这些人……". `h` is a hypothesis, `e` a finding. */
export const OF_PEOPLE = {
  everyone: () => say("Start with everyone", "先看所有人"),
  crowd: (count: string) => say(count === "1" ? "1 person" : `${count} people`, `${count} 人`),
  counted: (count: string, name: string) => spoken(`${count} ${name}`, `${count} 人${name}`),
  outOf: (part: string, all: string) => say(`${part} of ${all}`, `${all} 人中有 ${part} 人`),
  rounded: () => say(", rounded to whole people", "（已凑整）"),
  ask: (h: string, e: string) =>
    spoken(`Of those who are ${e}, how many are ${h}?`, `${e}的人里，有多少人${h}？`),
  keep: (e: string) => spoken(`Keep only those who are ${e}`, `只留下${e}的人`),
  cannot: (e: string) => spoken(`Nobody can be ${e}.`, `不可能有人${e}。`),
  being: (h: string) => say(`being ${h}`, `“${h}”`),
  share: (h: string) => spoken(`Share who are ${h}`, `${h}的比例`),
  rate: (h: string, e: string) => spoken(`If ${h}, chance of being ${e}`, `${h}的人里，${e}的比例`),
  given: (h: string, e: string) => spoken(`${h}, if ${e}`, `${e}的人里，${h}的比例`),
};

export type Phrases = typeof OF_PEOPLE;

/** What a figure counts. 架飞机 is the measure word 架 and the noun 飞机; English uses the noun alone. */
export type Things = { measure: string; noun: string };

/** For names that complete "these planes are …", or "这些飞机……". */
export const ofThings = ({ measure, noun }: Things): Phrases => ({
  ...OF_PEOPLE,
  everyone: () => spoken(`Start with all the ${noun}`, `先看所有${noun}`),
  // The author gives only the plural.
  crowd: (count) =>
    spoken(`${count} ${count === "1" ? "in all" : noun}`, `${count} ${measure}${noun}`),
  counted: (count, name) => spoken(`${count} ${name}`, `${count} ${measure}${name}`),
  outOf: (part, all) =>
    spoken(`${part} of ${all} ${noun}`, `${all} ${measure}${noun}中有 ${part} ${measure}`),
  rounded: () => say(", rounded to whole numbers", "（已凑整）"),
  ask: (h, e) =>
    spoken(
      `Of the ${noun} that are ${e}, how many are ${h}?`,
      `${e}的${noun}里，有多少${measure}${h}？`,
    ),
  keep: (e) => spoken(`Keep only the ${noun} that are ${e}`, `只留下${e}的${noun}`),
  cannot: (e) => spoken(`No ${noun} can be ${e}.`, `不可能有${noun}${e}。`),
  share: (h) => spoken(`Share of ${noun} that are ${h}`, `${h}的${noun}所占的比例`),
  rate: (h, e) => spoken(`If ${h}, chance of being ${e}`, `${h}的${noun}里，${e}的比例`),
  given: (h, e) => spoken(`${h}, if ${e}`, `${e}的${noun}里，${h}的比例`),
});

/** For names that are any noun phrase. */
export const OF_ANYTHING: Phrases = {
  everyone: () => say("Start with the whole", "先看全体"),
  crowd: (count) => say(`${count} in all`, `总共 ${count}`),
  counted: (count, name) => say(`${name}: ${count}`, `${name}：${count}`),
  outOf: (part, all) => say(`${part} of ${all}`, `${all} 个里有 ${part} 个`),
  rounded: () => say(", rounded to whole numbers", "（已凑整）"),
  ask: (h, e) => say(`Given “${e}”, how likely is “${h}”?`, `已知“${e}”，“${h}”的概率有多大？`),
  keep: (e) => say(`Keep only “${e}”`, `只留下“${e}”`),
  cannot: (e) => say(`“${e}” cannot happen.`, `“${e}”不可能出现。`),
  being: (h) => `“${h}”`,
  share: (h) => say(`Share of “${h}”`, `“${h}”的比例`),
  rate: (h, e) => say(`“${e}”, given “${h}”`, `“${h}”中“${e}”的比例`),
  given: (h, e) => say(`“${h}”, given “${e}”`, `“${e}”中“${h}”的比例`),
};

/** The same, where the whole is made of these things. */
export const ofAnyOf = (things: Things): Phrases => ({
  ...OF_ANYTHING,
  everyone: ofThings(things).everyone,
  crowd: ofThings(things).crowd,
  share: (h) =>
    spoken(`“${h}”, as a share of all ${things.noun}`, `“${h}”在所有${things.noun}中的比例`),
});

export const impossible = () => say("cannot happen", "不可能出现");
export const termed = (label: string, term: string) =>
  say(`${label} (${term})`, `${label}（${term}）`);
