// The ruleset's actions as buttons, each with a field for what it leaves to the player.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action, Args, Item, Need, Value } from "./protocol";

interface Props {
  actions: Action[];
  /** For those that need one. */
  deal?: Item[];
  disabled?: boolean;
  onAct: (action: Action, chosen: Args) => void;
}

/** With more choices than this, an action gets a list in place of a button for each. */
const MOST_BUTTONS = 3;

export function needsDeal({ needs }: Action): boolean {
  return needs.some(({ type }) => type === "deal");
}

function Field({ need, onChange }: { need: Need; onChange: (value: Value) => void }): JSX.Element {
  const { text, type, choices } = need;
  const numbersIn = (typed: string): number[] => (typed.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  if (type.endsWith("number")) {
    return (
      <input
        {...(type === "number" ? { type: "number" as const } : { type: "text" as const })}
        step="any"
        aria-label={text}
        placeholder={text}
        onInput={({ currentTarget: input }) =>
          onChange(type === "number" ? (input.value ? input.valueAsNumber : null) : numbersIn(input.value))
        }
      />
    );
  }
  return (
    <select
      multiple
      aria-label={text}
      onChange={({ currentTarget }) =>
        onChange(Array.from(currentTarget.selectedOptions, ({ index }) => choices[index]?.value ?? null))
      }
    >
      {choices.map((choice, i) => (
        <option key={i}>{choice.text}</option>
      ))}
    </select>
  );
}

/** `actions` are choices of one action. */
function Control({ actions, deal = [], disabled, onAct }: Props): JSX.Element | null {
  const [picked, pick] = useState("");
  const [given, setGiven] = useState<Record<string, Value>>({});
  const keyOf = ({ args }: Action): string => JSON.stringify(args);
  const action = actions.find((each) => keyOf(each) === picked) ?? actions[0];
  if (!action) {
    return null;
  }
  const chosen: Args = action.needs.map(({ name, type }) => [
    name,
    type === "deal" ? { deal } : (given[name] ?? (type === "number" ? null : [])),
  ]);
  return (
    <span class="action">
      {actions.length > 1 && (
        <select aria-label={action.title} value={keyOf(action)} onChange={(event) => pick(event.currentTarget.value)}>
          {actions.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {each.text}
            </option>
          ))}
        </select>
      )}
      {action.needs.map(
        (need) =>
          need.type !== "deal" && (
            <Field key={need.name} need={need} onChange={(value) => setGiven({ ...given, [need.name]: value })} />
          ),
      )}
      <button
        type="button"
        disabled={disabled || action.dimmed !== "" || chosen.some(([, value]) => value === null)}
        onClick={() => onAct(action, chosen)}
      >
        {actions.length > 1 ? action.title : action.text}
      </button>
      {action.dimmed && <small>{action.dimmed}</small>}
    </span>
  );
}

export function Actions({ actions, ...rest }: Props): JSX.Element {
  const controls = [...new Set(actions.map(({ name }) => name))].flatMap((name) => {
    const all = actions.filter((each) => each.name === name);
    return all.length > MOST_BUTTONS || all.some(({ needs }) => needs.length > 0)
      ? [{ key: name, choices: all }]
      : all.map((each) => ({ key: name + JSON.stringify(each.args), choices: [each] }));
  });
  return (
    <>
      {controls.map(({ key, choices }) => (
        <Control key={key} actions={choices} {...rest} />
      ))}
    </>
  );
}
