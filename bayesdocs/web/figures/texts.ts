import { useKept } from "../kept";

/** No text box can hold one. */
const BETWEEN = "\n";

/**
 * What stands in a figure's boxes, which lasts through Back, a reload and the other language.
 * The text's own numbers are part of the key, so a figure that its author changes starts afresh.
 */
export function useTexts(id: string, given: string[]) {
  const [kept, keep] = useKept(`figure:${id}:${given.join(" ")}`);
  const setTexts = (texts: string[]) => keep(texts.join(BETWEEN));
  return [kept ? kept.split(BETWEEN) : given, setTexts] as const;
}
