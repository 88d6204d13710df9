// The plain controls of every widget. Each has `autocomplete="off"`, or after Back a browser would
// refill it behind its widget's back. A gesture made before the script came finds one by its id.
import type { ComponentChildren, ComponentProps } from "preact";

/** Stops a phone from correcting what is typed, or curling its quotes. */
export const verbatim = {
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
  // Preact would set the property, which takes any string for true.
  ref: (element: HTMLElement | null) => element?.setAttribute("autocorrect", "off"),
} as const;

export const Button = ({ text, ...rest }: ComponentProps<"button"> & { text: string }) => (
  <button type="button" {...rest}>
    {text}
  </button>
);

export type Typing = { id: string; value: string; onText: (text: string) => void };
type Attributes = Omit<ComponentProps<"input">, "type" | "list" | "role">;

export const TextBox = ({ onText, ...rest }: Attributes & Typing) => (
  <input {...verbatim} {...rest} type="text" onInput={(e) => onText(e.currentTarget.value)} />
);

/** Its children stand between the label and the box. */
type FieldProps = Attributes & Typing & { label: string; wrong?: string | false };

/** A labelled text box that keeps what was typed, and says beside it what is wrong. */
export const Field = ({ label, wrong, children, ...box }: FieldProps) => (
  <div class="field">
    <label for={box.id}>{label}</label>
    {children}
    <TextBox {...box} aria-invalid={!!wrong} aria-describedby={`${box.id}-problem`} />
    <span class={wrong ? "problem" : undefined} id={`${box.id}-problem`} aria-live="polite">
      {wrong}
    </span>
  </div>
);

/** With a name it is one of that name's radio buttons, and otherwise a tick box. */
type ChoiceProps = { id: string; name?: string; label: string; children?: ComponentChildren };
type Ticking = { checked: boolean; onChange: () => void };

export const Choice = ({ label, children, ...box }: ChoiceProps & Ticking) => (
  <label class="choice">
    <span>
      <input {...box} type={box.name ? "radio" : "checkbox"} class="controls" autocomplete="off" />
      {label}
    </span>
    {children}
  </label>
);

/** Each option is a value with its words. An empty value only prompts. */
type SelectProps = Typing & { "aria-label": string; options: Record<string, string> };

export const Select = ({ options, onText, ...rest }: SelectProps) => (
  <select {...rest} autocomplete="off" onChange={(event) => onText(event.currentTarget.value)}>
    {Object.entries(options).map(([value, words]) => (
      <option key={value} value={value} disabled={!value}>
        {words}
      </option>
    ))}
  </select>
);
