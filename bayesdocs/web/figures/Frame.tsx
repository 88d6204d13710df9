import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls";
import { say } from "../language";
import { words } from "../words";
import { saveSvg } from "./save";

export const LAST_STEP = 4;

export const changedNotice = () => say("Your numbers, not the text’s", "已改动，不再是正文的数字");
export const unreadNotice = () =>
  say("Correct the marked box to see the figure.", "改好标出的那一格，图就会回来。");

type Props = {
  kind: string;
  picture: ComponentChildren;
  step?: number;
  /** A word above the picture. */
  notice?: string | false;
  /** Hides the picture, and keeps its room, while an input is wrong. */
  blank?: boolean;
  /** Given for a figure that the reader can change. */
  onReset?: () => void;
  children?: ComponentChildren;
};

/** A picture with its controls and its buttons. */
export function Frame(props: Props) {
  const { kind, picture, step = LAST_STEP, notice, blank, onReset, children } = props;
  const { plate, isFull, toggle, onFullscreenChange } = useFullScreen();
  const drawn = useRef<HTMLDivElement>(null);
  const save = () => drawn.current && saveSvg(drawn.current, `${kind}.svg`);
  const sizing = isFull ? say("Leave full screen", "退出全屏") : say("Full screen", "全屏");
  return (
    <div class={`plate ${kind} ${onReset ? "live" : ""}`} ref={plate} {...{ onFullscreenChange }}>
      <div class="view">
        <div class="bubble" role={onReset && "status"}>
          {notice}
        </div>
        <div class={`picture result ${blank ? "withheld" : ""}`} data-step={step} ref={drawn}>
          {picture}
        </div>
      </div>
      <div class="controls screen">
        {children}
        <div class="buttons tools">
          {onReset && <Button text={words().reset} class="quiet" onClick={onReset} />}
          <Button text={sizing} class={isFull ? "quiet" : "quiet enlarge"} onClick={toggle} />
          <Button
            text={say("Save SVG", "保存 SVG")}
            class="quiet"
            disabled={blank}
            onClick={save}
          />
        </div>
      </div>
    </div>
  );
}

/** The page closes up behind a figure that fills the screen, so we keep the reader's place. */
function useFullScreen() {
  const plate = useRef<HTMLDivElement>(null);
  const topBefore = useRef(0);
  const [isFull, setFull] = useState(false);
  const top = () => plate.current?.getBoundingClientRect().top ?? 0;
  function toggle() {
    if (isFull) return document.exitFullscreen();
    topBefore.current = top();
    return plate.current?.requestFullscreen();
  }
  function onFullscreenChange() {
    setFull(!!document.fullscreenElement);
    if (!document.fullscreenElement) scrollBy(0, top() - topBefore.current);
  }
  return { plate, isFull, toggle, onFullscreenChange };
}
