import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { drawings, type Kind } from "./drawings";
import type { Scene } from "./parts";
import { saveSvg } from "./save";

export const LAST_STEP = 4;

type Props = {
  kind: Kind;
  scene: Scene;
  step?: number;
  /** A word above the picture. */
  notice?: string;
  /** Hides the picture, and keeps its room, while an input is wrong. */
  blank?: boolean;
  onReset?: () => void;
  children?: ComponentChildren;
};

/** A drawing with its controls and its buttons. */
export function Frame({ kind, scene, step = LAST_STEP, notice, blank, onReset, children }: Props) {
  const { View } = drawings[kind];
  const { say } = scene;
  const plate = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const save = () => picture.current && saveSvg(picture.current, `${kind}.svg`);
  return (
    <div class={`plate ${kind}`} ref={plate}>
      <div class="view">
        {onReset && (
          <div class="notice" role="status">
            {notice && <span>{notice}</span>}
          </div>
        )}
        <div
          class={blank ? "picture result withheld" : "picture result"}
          data-step={step}
          ref={picture}
        >
          <View {...scene} />
        </div>
      </div>
      <div class="controls">
        {children}
        <div class="buttons">
          {onReset && (
            <button type="button" onClick={onReset}>
              {say.reset}
            </button>
          )}
          <button type="button" class="enlarge" onClick={() => plate.current?.requestFullscreen()}>
            {say.enlarge}
          </button>
          <button type="button" class="shrink" onClick={() => document.exitFullscreen()}>
            {say.shrink}
          </button>
          <button type="button" disabled={blank} onClick={save}>
            {say.save}
          </button>
        </div>
      </div>
    </div>
  );
}
