// A decision's reasons as bars, each with the file and line of the step that gave it.
import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { signed } from "./format";
import type { Reason } from "./story";

/** Where there is an editor, this opens a step in it. */
export const OpenSource = createContext<((file: string, line: number) => void) | null>(null);

function Source({ reason }: { reason: Reason }): JSX.Element {
  const open = useContext(OpenSource);
  const place = reason.file && `${reason.file}:${reason.line}`;
  return (
    <div class="source">
      <code>{reason.key}</code>
      {open && place ? (
        <button type="button" class="link" onClick={() => open(reason.file, reason.line)}>
          {place.replace(/^.*\/_edits\//, "")}
        </button>
      ) : (
        <span>{place}</span>
      )}
    </div>
  );
}

interface Scale {
  low: number;
  high: number;
}

function Bar({ value, scale: { low, high } }: { value: number; scale: Scale }): JSX.Element {
  const percent = (part: number): string => `${(100 * part) / (high - low || 1)}%`;
  return (
    <div class="track">
      <i class="zero" style={{ left: percent(-low) }} />
      <i
        class={`bar ${value < 0 ? "against" : "for"}`}
        style={{ left: percent(Math.min(value, 0) - low), width: percent(Math.abs(value)) }}
      />
    </div>
  );
}

function Row({ reason, scale }: { reason: Reason; scale: Scale }): JSX.Element {
  const [isOpen, setOpen] = useState(reason.decisive);
  return (
    <li>
      <div class="reason">
        <div class="wording">
          {reason.because.length === 0 ? (
            reason.text
          ) : (
            <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {reason.text}
            </button>
          )}
        </div>
        {reason.decisive && reason.value === 0 ? (
          <b class="decides">decides</b>
        ) : (
          <Bar value={reason.value} scale={scale} />
        )}
        <span class="value">{reason.value === 0 ? "" : signed(reason.value)}</span>
        <Source reason={reason} />
      </div>
      {isOpen && reason.because.length > 0 && <ReasonBars reasons={reason.because} />}
    </li>
  );
}

/** The one that decided comes first, then the rest from most in favour to most against. */
export function ReasonBars({ reasons }: { reasons: Reason[] }): JSX.Element {
  const values = reasons.map((reason) => reason.value);
  const scale = { low: Math.min(0, ...values), high: Math.max(0, ...values) };
  const ordered = reasons
    .map((reason, place) => ({ reason, key: `${place} ${reason.key}` }))
    .sort(
      ({ reason: one }, { reason: other }) => Number(other.decisive) - Number(one.decisive) || other.value - one.value,
    );
  return (
    <ul class="reasons">
      {ordered.map(({ reason, key }) => (
        <Row key={key} reason={reason} scale={scale} />
      ))}
    </ul>
  );
}
