import { drawings, type Kind } from "./drawings";
import { Frame } from "./Frame";
import type { Scene } from "./parts";
import { OF_ANYTHING } from "./phrases";

/** A drawing of any problem that it fits, in words that suit any names. */
export function Picture({ kind, ...scene }: Omit<Scene, "phrases"> & { kind: Kind }) {
  const View = drawings[kind];
  return <Frame kind={kind} picture={<View {...scene} phrases={OF_ANYTHING} />} />;
}
