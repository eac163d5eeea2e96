// Small pieces that several views use.
import type { ComponentChildren, JSX } from "preact";
import { spaced } from "./format";
import type { Faction } from "./story";

interface CardProps {
  name: string;
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ name, title, tools, children }: CardProps): JSX.Element {
  return (
    <section class={`card ${name}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

export function Swatch({ faction }: { faction: Faction | undefined }): JSX.Element {
  return <i class="swatch" style={{ background: faction?.colour ?? "transparent" }} />;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: string[];
  onChoose: (value: string) => void;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {spaced(option)}
        </option>
      ))}
    </select>
  );
}
