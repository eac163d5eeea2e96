// Put terms on the table, and see at once what the other side makes of them.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { signed } from "../views/format";
import { Card } from "../views/parts";
import { ReasonBars } from "../views/reasons";
import { type Engine, messageOf } from "./engine";
import type { Appraisal, Item, Progress, Rival, Term } from "./protocol";

interface Props {
  engine: Engine;
  rival: Rival;
  /** The table and the verdict are worked out again whenever this changes. */
  progress: Progress;
  onPropose: (deal: Item[]) => Promise<boolean>;
}

const HEADINGS: Record<string, string> = {
  payment: "Goods",
  instalments: "Goods",
  teaching: "Knowledge",
  cession: "Holdings",
  war_on: "Third parties",
  break_with: "Third parties",
};
const FIRST_PAYMENT = 10;

function argOf(item: Item, name: string): unknown {
  return item.args.find(([each]) => each === name)?.[1];
}

function withArg(item: Item, name: string, value: number): Item {
  return { ...item, args: item.args.map((arg) => (arg[0] === name ? [name, value] : arg)) };
}

function labelOf({ item, text, barredAlone }: Term): string {
  if (item.kind === "payment" || item.kind === "instalments") {
    const good = argOf(item, "good");
    return item.kind === "payment" ? `${good} now (up to ${argOf(item, "amount")})` : `${good} each turn`;
  }
  return barredAlone ? `${text} — ${barredAlone}` : text;
}

function firstOffer(item: Item): Item {
  const most = Number(argOf(item, "amount"));
  return item.kind === "payment" ? withArg(item, "amount", Math.max(Math.min(most, FIRST_PAYMENT), 1)) : item;
}

function TermPicker({
  label,
  terms,
  onPick,
}: {
  label: string;
  terms: Term[];
  onPick: (item: Item) => void;
}): JSX.Element {
  const pick = (select: HTMLSelectElement): void => {
    const term = terms[Number(select.value)];
    select.value = "";
    if (term) {
      onPick(firstOffer(term.item));
    }
  };
  const headingOf = (term: Term): string => HEADINGS[term.item.kind] ?? "Agreements";
  return (
    <select aria-label={label} value="" onChange={(event) => pick(event.currentTarget)}>
      <option value="" disabled>
        {label}…
      </option>
      {[...new Set(terms.map(headingOf))].map((heading) => (
        <optgroup key={heading} label={heading}>
          {terms.map(
            (term, i) =>
              headingOf(term) === heading && (
                <option key={term} value={i}>
                  {labelOf(term)}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </select>
  );
}

function Verdict({ rival, appraisal }: { rival: Rival; appraisal: Appraisal }): JSX.Element {
  const { barred, accepted, value, why } = appraisal;
  const worth = value === null ? "" : ` It is worth ${signed(value)} to them.`;
  return (
    <div>
      <p class={`verdict ${accepted ? "accepts" : "refuses"}`} role="status">
        {barred
          ? `This cannot be signed: ${barred}.`
          : `${rival.name} would ${accepted ? "accept" : "refuse"}.${worth}`}
      </p>
      <ReasonBars reasons={why} />
    </div>
  );
}

export function DealBuilder({ engine, rival, progress, onPropose }: Props): JSX.Element {
  const [table, setTable] = useState<Term[]>([]);
  const [deal, setDeal] = useState<Item[]>([]);
  const [appraisal, setAppraisal] = useState<Appraisal | null>(null);
  const [remark, setRemark] = useState("");
  const bargain = { other: rival.id, deal: { deal } };
  const complain = (failure: unknown): void => setRemark(messageOf(failure));

  // The engine answers in order, so the last reply is always for the present deal.
  useEffect(() => {
    engine.ask("table", { other: rival.id }).then(setTable, complain);
  }, [progress]);
  useEffect(() => {
    setRemark("");
    engine.ask("appraise", bargain).then(setAppraisal, complain);
  }, [deal, progress]);

  const mend = async (): Promise<void> => {
    const { barred, terms } = await engine.ask("what_would_work", bargain);
    if (barred === null) {
      setDeal(terms.map(({ item }) => item));
    } else {
      setRemark(`No terms would do: ${barred}.`);
    }
  };
  const propose = async (): Promise<void> => {
    if (await onPropose(deal)) {
      setDeal([]);
    }
  };
  const add = (item: Item): void => setDeal([...deal, item]);
  const isMutual = ({ item }: Term): boolean => !(item.kind in HEADINGS);

  return (
    <Card name="deal" title={`A deal with ${rival.name}`}>
      <div class="pickers">
        <TermPicker label="Offer" terms={table.filter((term) => term.ours && !isMutual(term))} onPick={add} />
        <TermPicker label="Ask for" terms={table.filter((term) => !term.ours && !isMutual(term))} onPick={add} />
        <TermPicker label="Agree on" terms={table.filter(isMutual)} onPick={add} />
      </div>
      <ul class="terms">
        {deal.map((item, i) => (
          <li key={i}>
            <span>{appraisal?.texts[i]}</span>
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
                      setDeal(deal.with(i, withArg(item, name, event.currentTarget.valueAsNumber || 0)))
                    }
                  />
                ),
            )}
            <button type="button" aria-label="Take it off the table" onClick={() => setDeal(deal.toSpliced(i, 1))}>
              ✕
            </button>
          </li>
        ))}
      </ul>
      <div class="scroll">
        {deal.length > 0 && appraisal ? (
          <Verdict rival={rival} appraisal={appraisal} />
        ) : (
          <p class="note">Put terms on the table, and {rival.name}'s verdict appears here as you go.</p>
        )}
      </div>
      {remark && <p class="note">{remark}</p>}
      <div class="toolbar">
        <button
          type="button"
          disabled={deal.length === 0 || appraisal?.accepted}
          onClick={() => mend().catch(complain)}
        >
          What would work?
        </button>
        <button
          type="button"
          class="primary"
          disabled={deal.length === 0 || appraisal?.barred !== null}
          onClick={propose}
        >
          Propose
        </button>
      </div>
    </Card>
  );
}
