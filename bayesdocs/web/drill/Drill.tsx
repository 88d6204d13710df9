// The drill: its buttons, its settings, and the sheet that they give.
import { useRef, useState } from "preact/hooks";
import { useAddress } from "../address";
import { Button } from "../controls";
import { say } from "../language";
import { Choices } from "./Choices";
import { Paper } from "./Paper";
import { fresh, fromQuery, queryOf, read, type Settings } from "./settings";
import { sheet } from "./sheet";
import type { Story } from "./story";

export function Drill({ stories, query = "" }: { stories: Story[]; query?: string }) {
  const [linked] = useState(() => fromQuery(query));
  const [settings, setSettings] = useState(linked);
  // Not in the address, so that a teacher who shares the sheet never shares the key.
  const [showsKey, setShowsKey] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const follow = (earlier: string) => setSettings(fromQuery(earlier));
  useAddress(settings === linked ? undefined : queryOf(settings), follow);

  const { order, refusals } = read(settings);
  const items = order ? sheet(stories, order) : [];
  const change = (changes: Partial<Settings>) => setSettings((now) => ({ ...now, ...changes }));
  const nextSheet = () => {
    history.pushState(null, ""); // so that Back returns to this one
    setSettings(fresh(stories, settings, new Set(items.map(({ id }) => id))));
    top.current?.querySelector("button")?.focus();
  };
  const more = <Button text={say("New problems", "换一批题")} onClick={nextSheet} />;
  const toggleKey = () => setShowsKey((now) => !now);
  return (
    <div class="worksheet" ref={top}>
      <p class="without-script screen">
        {say(
          "This is one sheet of many. Making another needs JavaScript.",
          "这只是其中一份。换题需要启用 JavaScript。",
        )}
      </p>
      <div class="buttons controls screen">
        {more}
        <Button text={say("Answer key", "参考答案")} aria-pressed={showsKey} onClick={toggleKey} />
        <Button text={say("Print", "打印")} disabled={!order} onClick={() => print()} />
      </div>
      <Choices {...{ settings, refusals, change }} />
      <p class="problem screen" role="alert">
        {refusals.kinds}
      </p>
      {order && <Paper {...{ order, items, showsKey }} />}
      {order && !showsKey && <div class="controls screen">{more}</div>}
    </div>
  );
}
