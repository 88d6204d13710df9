// What a reader means by what they type, and how much of that a text has.

const LONGEST = 60;
/** Taiwan's terms, as they read once their characters are simplified, and English variants. */
const SPELLINGS = {
  贝氏: "贝叶斯",
  机率: "概率",
  概似: "似然",
  盛行率: "患病率",
  伪阳: "假阳",
  "2x2": "2×2",
  "lr-": "lr−",
  normaliz: "normalis",
  seatbelt: "seat belt",
  pretest: "pre test",
  posttest: "post test",
};
/** The rest of a question, such as "what is the" or 是什么. */
const FILLER =
  /什么是|是什么|什么意思|怎么[算用办]?|如何|\b(what|how|is|are|the|an?|of|to)\b(?=.)/g;
/** 似然比, 1:4, 2×2, 15.4% or lr+. Other signs are left out, since Material would take them for operators. */
const WORD = /\p{sc=Han}+|\d+[:/]\d+|[a-z\d×._%]*[a-z\d%][+−]?/gu;
/** A word is sought by its start, so "probabilit" finds the singular and the plural. */
const ENDING = /([a-z]{3})(ies|y|[ei]s|s)$/;

export function wordsOf(typed: string, simplified: Record<string, string>): string[] {
  const characters = [...typed.slice(0, LONGEST).normalize("NFKC").toLowerCase()];
  let text = characters.map((character) => simplified[character] ?? character).join("");
  for (const [theirs, ours] of Object.entries(SPELLINGS)) text = text.replaceAll(theirs, ours);
  text = text.replace(/['’]s\b/g, "");
  const words = (text.replace(FILLER, " ").trim() || text).match(WORD) ?? [];
  return words.map((word) => word.replace(ENDING, "$1"));
}

/** One form for a term's spellings: "priors" and "prior probability", or 先验 and 先验概率. */
export function termOf(words: string[]): string {
  const stems = words.map((word) => word.replace(/e$/, "")); // "rates" has lost its e already
  return stems.join("").replace(/(概率|probabilit)$/, "");
}

/** In Material's syntax. The star finds 癌 inside 患癌, and a colon would name a field. */
export function query(words: string[]): string {
  const parts = new Set([...words, ...words.flatMap(pairs)]);
  return [...parts]
    .join(" ")
    .replace(/\p{sc=Han}+/gu, "*$&")
    .replace(/[:/]/g, " ");
}

/** 2 if the text has the words in a row, but for endings and an "of"; or else the share it has. */
export function fit(text: string, words: string[]): number {
  const phrase = words.join("[^<]{0,8}").replace(/[.+]/g, "\\$&");
  if (new RegExp(phrase).test(text)) return 2;
  const parts = words.flatMap(pairs);
  return parts.filter((part) => text.includes(part)).length / parts.length;
}

/** Chinese has no spaces, so a run of it counts two characters at a time. */
function pairs(word: string): string[] {
  if (!/\p{sc=Han}{2}/u.test(word)) return [word];
  return [...word.slice(1)].map((second, at) => word[at] + second);
}
