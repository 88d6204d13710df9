import { useState } from "preact/hooks";
import { Choice, Field } from "../controls";
import { say } from "../language";
import type { Refusals, Settings } from "./settings";
import { allKinds, kindNames } from "./story";

type Props = { settings: Settings; refusals: Refusals; change: (some: Partial<Settings>) => void };

export function Choices({ settings, refusals, change }: Props) {
  const [linkIsRefused] = useState(Object.values(refusals).some(Boolean));
  const isTicked = (kind: string) => settings.kinds.includes(kind);
  const choice = (kind: string) => {
    const onChange = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) =>
      change({ kinds: allKinds().filter((k) => (k === kind ? box.checked : isTicked(k))) });
    const [id, label, checked] = [`kind-${kind}`, kindNames()[kind], isTicked(kind)];
    return <Choice key={kind} type="checkbox" {...{ id, label, checked, onChange }} />;
  };
  const field = (name: "n" | "seed", label: string) => {
    const [id, value, wrong] = [`sheet-${name}`, settings[name], refusals[name]];
    return <Field {...{ id, label, value, wrong }} onText={(text) => change({ [name]: text })} />;
  };
  const title = say("Choose the kinds and how many", "选择题型和题数");
  return (
    <details class="insight choices controls screen" open={linkIsRefused || undefined}>
      <summary>{title}</summary>
      <fieldset aria-label={title}>{allKinds().map(choice)}</fieldset>
      <fieldset>
        {field("n", say("How many", "题数"))}
        {field("seed", say("Seed", "卷号"))}
      </fieldset>
    </details>
  );
}
