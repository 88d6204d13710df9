export type Language = "zh" | "en";

let language: string | undefined = globalThis.document?.documentElement.lang;

/** Under Node there is no page, so the build says which language it is drawing. */
export function speak(chosen: Language) {
  language = chosen;
}

/** The wording in the page's language. Call it as the words are needed, not as a module loads. */
export function say(english: string, chinese: string): string;
export function say<T>(english: T, chinese: NoInfer<T>): T;
export function say<T>(english: T, chinese: T): T {
  if (language === undefined) throw new Error("say() was called with no page and no language");
  return language === "zh" ? chinese : english;
}

/** Puts a space wherever Chinese meets a Latin letter or a digit. */
export const spaced = (text: string) =>
  text.replace(/([一-鿿])([\w>])/g, "$1 $2").replace(/([\w%])([一-鿿])/g, "$1 $2");
