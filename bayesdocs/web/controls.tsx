// The plain controls of every widget. Each has `autocomplete="off"`, or after Back a browser would
// refill it behind its widget's back. A gesture made before the script came finds one by its id.
import type { ComponentProps } from "preact";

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

/** `id` is the name of its group, a hyphen, and a word of its own. */
type ChoiceProps = Attributes & { id: string; label: string; type?: "radio" | "checkbox" };

export const Choice = ({ label, children, type = "radio", ...box }: ChoiceProps) => (
  <label class="choice">
    <span>
      <input {...box} type={type} name={box.id.split("-")[0]} class="controls" autocomplete="off" />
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
