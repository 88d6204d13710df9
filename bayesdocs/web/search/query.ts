// Turns what a reader types into words that Material's search can match.

const LONGEST = 60;
/** Taiwan's terms, as they read once their characters are simplified, and English variants. */
const SPELLINGS = {
  贝氏: "贝叶斯",
  机率: "概率",
  概似: "似然",
  盛行率: "患病率",
  伪阳: "假阳",
  normaliz: "normalis",
  seatbelt: "seat belt",
  pretest: "pre test",
  posttest: "post test",
};
const FILLER =
  /什么是|是什么|什么意思|怎么[算用办]?|如何|\b(what|how|is|are|the|an?|of|to)\b(?=.)/g;
/** All else is left out, since Material would take + - : ^ ~ and * for operators. */
const WORD = /\p{sc=Han}+|[a-z\d×._%]*[a-z\d%](\+|-(?![a-z\d]))?/gu;

export function query(typed: string, simplified: Record<string, string>): string {
  const characters = [...typed.slice(0, LONGEST).normalize("NFKC").toLowerCase()];
  let text = characters.map((character) => simplified[character] ?? character).join("");
  for (const [theirs, ours] of Object.entries(SPELLINGS)) text = text.replaceAll(theirs, ours);
  text = text.replace(/['’]s?\b|['’]/g, "").replace(/[−–]/g, "-");
  const words = (text.replace(FILLER, " ").trim() || text).match(WORD) ?? [];
  return words.map(asPrefix).join(" ");
}

/** Material matches the start of a word, so "probabilit" finds the singular and the plural. */
const asPrefix = (word: string) =>
  word.replace(/([a-z]{3})(ies|y|[ei]s|s)$/, "$1").replace(/-$/, "−");
