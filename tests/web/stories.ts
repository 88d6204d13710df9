// The drill's stories in each language, as the build hands them to the page. They come on stdin.
import { readFileSync } from "node:fs";
import type { Story } from "../../bayesdocs/web/drill/story";
import type { Language } from "../../bayesdocs/web/language";

export const STORIES: Record<Language, Story[]> = JSON.parse(readFileSync(0, "utf-8"));
