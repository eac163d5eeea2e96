// Put terms on the table, and see at once what the other side makes of them.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { signed } from "../views/format";
import { Card } from "../views/parts";
import { ReasonBars } from "../views/reasons";
import { Actions } from "./actions";
import { type Engine, messageOf } from "./engine";
import type { Action, Args, Forecast, Item, Progress, Rival, Ware } from "./protocol";

interface Props {
  engine: Engine;
  rival: Rival;
  /** The table and the verdict are worked out again whenever this changes. */
  progress: Progress;
  /** Those that put a deal to them. */
  actions: Action[];
  onAct: (action: Action, chosen: Args) => Promise<boolean>;
}

const FIRST_AMOUNT = 10;

function withArg(item: Item, name: string, value: number): Item {
  return { ...item, args: item.args.map((arg) => (arg[0] === name ? [name, value] : arg)) };
}

function labelOf({ text, most, dimmed }: Ware): string {
  const [[, bound] = ["", null], ...more] = most;
  const limit = bound === null || more.length > 0 ? "" : ` (up to ${Math.floor(bound)})`;
  return `${text}${limit}${dimmed && ` — ${dimmed}`}`;
}

function firstOffer({ item, most }: Ware): Item {
  return most.reduce(
    (offer, [name, bound]) =>
      withArg(offer, name, Math.max(Math.min(Math.floor(bound ?? FIRST_AMOUNT), FIRST_AMOUNT), 1)),
    item,
  );
}

function WarePicker({
  label,
  wares,
  onPick,
}: {
  label: string;
  wares: Ware[];
  onPick: (item: Item) => void;
}): JSX.Element {
  const pick = (select: HTMLSelectElement): void => {
    const ware = wares[Number(select.value)];
    select.value = "";
    if (ware) {
      onPick(firstOffer(ware));
    }
  };
  return (
    <select aria-label={label} value="" onChange={(event) => pick(event.currentTarget)}>
      <option value="" disabled>
        {label}…
      </option>
      {[...new Set(wares.map(({ heading }) => heading))].map((heading) => (
        <optgroup key={heading} label={heading}>
          {wares.map(
            (ware, i) =>
              ware.heading === heading && (
                <option key={ware} value={i} class={ware.dimmed && "dimmed"}>
                  {labelOf(ware)}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </select>
  );
}

function Verdict({ rival, forecast }: { rival: Rival; forecast: Forecast }): JSX.Element {
  const { outcome, bar, value, why } = forecast;
  const worth = value === null ? "" : ` It is worth ${signed(value)} to them.`;
  const text = {
    barred: `This cannot be signed: ${bar}.`,
    imposed: "It needs no consent: proposing it imposes it.",
    unknown: `Only the player of ${rival.name} knows what they would take.`,
    accepted: `${rival.name} would accept.${worth}`,
    refused: `${rival.name} would refuse.${worth}`,
  }[outcome];
  return (
    <div>
      <p class={`verdict ${outcome === "barred" || outcome === "refused" ? "refuses" : "accepts"}`} role="status">
        {text}
      </p>
      <ReasonBars reasons={why} />
    </div>
  );
}

export function DealBuilder({ engine, rival, progress, actions, onAct }: Props): JSX.Element {
  const [wares, setWares] = useState<Ware[]>([]);
  const [deal, setDeal] = useState<Item[]>([]);
  const [forecast, setForecast] = useState<Forecast | null>(null);
  const [remark, setRemark] = useState("");
  const bargain = { other: rival.id, deal: { deal } };
  const complain = (failure: unknown): void => setRemark(messageOf(failure));

  // The engine answers in order, so the last reply is always for the present deal.
  useEffect(() => {
    engine.ask("wares", { other: rival.id }).then(setWares, complain);
  }, [progress]);
  useEffect(() => {
    engine.ask("forecast", bargain).then(setForecast, complain);
  }, [deal, progress]);

  const change = (next: Item[], note = ""): void => {
    setDeal(next);
    setRemark(note);
  };
  const mend = async (): Promise<void> => {
    const { bar, deal: working } = await engine.ask("what_would_work", bargain);
    const outline = ({ kind, from, args }: Item): string =>
      JSON.stringify([kind, from, args.filter(([, value]) => typeof value !== "number")]);
    const dropped = deal.flatMap((item, i) =>
      working.some((kept) => outline(kept) === outline(item)) ? [] : (forecast?.texts[i] ?? []),
    );
    if (bar) {
      setRemark(`No terms would do: ${bar}.`);
    } else {
      change(working, dropped.length > 0 ? `Left out: ${dropped.join("; ")}.` : "");
    }
  };
  const submit = async (action: Action, chosen: Args): Promise<void> => {
    if (await onAct(action, chosen)) {
      change([]);
    }
  };
  const add = (item: Item): void => change([...deal, item]);

  return (
    <Card name="deal" title={`A deal with ${rival.name}`}>
      <div class="pickers">
        <WarePicker label="Offer" wares={wares.filter(({ ours }) => ours)} onPick={add} />
        <WarePicker label="Ask for" wares={wares.filter(({ ours }) => !ours)} onPick={add} />
      </div>
      <ul class="terms">
        {deal.map((item, i) => (
          <li key={i}>
            <span>{forecast?.texts[i]}</span>
            {item.args.map(
              ([name, value]) =>
                typeof value === "number" && (
                  <input
                    key={name}
                    type="number"
                    min={1}
                    aria-label={name}
                    value={value || ""}
                    onInput={(event) =>
                      change(deal.with(i, withArg(item, name, event.currentTarget.valueAsNumber || 0)))
                    }
                  />
                ),
            )}
            <button type="button" aria-label="Take it off the table" onClick={() => change(deal.toSpliced(i, 1))}>
              ✕
            </button>
          </li>
        ))}
      </ul>
      <div class="scroll">
        {deal.length > 0 && forecast ? (
          <Verdict rival={rival} forecast={forecast} />
        ) : (
          <p class="note">Put terms on the table, and {rival.name}'s verdict appears here as you go.</p>
        )}
      </div>
      {remark && <p class="note">{remark}</p>}
      <div class="toolbar">
        <button
          type="button"
          disabled={deal.length === 0 || forecast?.outcome !== "refused"}
          onClick={() => mend().catch(complain)}
        >
          What would work?
        </button>
        <Actions
          actions={actions}
          deal={deal}
          disabled={deal.length === 0 || forecast?.outcome === "barred"}
          onAct={submit}
        />
      </div>
    </Card>
  );
}
