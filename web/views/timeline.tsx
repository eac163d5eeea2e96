// Wars, alliances and crises: a lane for each faction, or for each of one faction's relations.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Span } from "./annals";
import { Card, Swatch } from "./parts";
import { type Faction, joins, type Story } from "./story";

interface Props {
  story: Story;
  tick: number;
  focus: number | null;
  onPick: (span: Span) => void;
}

const KINDS: Span["kind"][] = ["war", "alliance", "crisis", "treaty"];
const ROWS_PER_KIND = 3;

/** Rows in which no two spans overlap, while there is room. */
function stack(spans: Span[]): Span[][] {
  return KINDS.flatMap((kind) => {
    const rows: Span[][] = [];
    const endOf = (row: Span[]): number => Math.max(...row.map((span) => span.until ?? Infinity));
    for (const span of spans.filter((each) => each.kind === kind)) {
      const free = rows.find((row) => endOf(row) <= span.from);
      if (free || rows.length === ROWS_PER_KIND) {
        (free ?? rows.reduce((best, row) => (endOf(row) < endOf(best) ? row : best))).push(span);
      } else {
        rows.push([span]);
      }
    }
    return rows;
  });
}

function describe(story: Story, span: Span): string {
  const [one, other] = [story.name(span.one), story.name(span.other)];
  const what = span.kind === "war" ? `War: ${one} against ${other}` : `${span.name}: ${one}${other && ` and ${other}`}`;
  return `${what}, from tick ${span.from}${span.until === null ? "" : ` to ${span.until}`}`;
}

function roundTicks(first: number, last: number): number[] {
  const rough = Math.max((last - first) / 6, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((each) => each >= rough) ?? rough;
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, i) => start + i * step);
}

export function Timeline({ story, tick, focus, onPick }: Props): JSX.Element {
  const { first, last } = story.annals;
  const percent = (ticks: number): string => `${(100 * ticks) / Math.max(last - first, 1)}%`;

  // Kept while only the tick moves: a galaxy has thousands of spans.
  const lanes = useMemo(() => {
    const belongs = (span: Span, { number }: Faction): boolean =>
      focus === null
        ? span.kind !== "treaty" && (span.one === number || span.other === number)
        : number === focus
          ? span.kind === "crisis" && span.one === focus
          : joins(span, focus, number);
    return story.factions.map((faction) => {
      const rows = stack(story.spans.filter((span) => belongs(span, faction)));
      return (
        <div key={faction.number} class="timeline-lane">
          <span class="name">
            <Swatch faction={faction} />
            {faction.name}
          </span>
          <div class="rows">
            {rows.map((row) => (
              <div key={row[0]} class="row">
                {row.map((span) => (
                  <button
                    key={span}
                    type="button"
                    class={`span ${span.kind}`}
                    style={{ left: percent(span.from - first), width: percent((span.until ?? last) - span.from) }}
                    title={describe(story, span)}
                    onClick={() => onPick(span)}
                  />
                ))}
              </div>
            ))}
          </div>
        </div>
      );
    });
  }, [story, focus, onPick]);

  const key = KINDS.filter((kind) => kind !== "treaty" || focus !== null).map((kind) => (
    <span key={kind} class="key">
      <i class={`swatch ${kind}`} />
      {kind}
    </span>
  ));
  return (
    <Card name="timeline" title={focus === null ? "Timeline" : `Timeline of ${story.name(focus)}`} tools={key}>
      <div class="lanes">
        <div>
          {lanes}
          <div class="plot-area">
            <i class="now" style={{ left: percent(tick - first) }} />
          </div>
        </div>
      </div>
      <div class="axis">
        {roundTicks(first, last).map((mark) => (
          <span key={mark} style={{ left: percent(mark - first) }}>
            {mark}
          </span>
        ))}
      </div>
    </Card>
  );
}
