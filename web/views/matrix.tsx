// What each faction, down the side, makes of each other one.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PackedVerdict } from "./annals";
import { short, spaced } from "./format";
import { useWidth } from "./hooks";
import { Card, Choice, Swatch } from "./parts";
import { type Faction, inForce, latest, type Story } from "./story";

interface Props {
  story: Story;
  tick: number;
  rule: string;
  picked: [us: number, them: number] | null;
  onRule: (rule: string) => void;
  onPick: (us: number, them: number) => void;
}

/** In a larger game, those who never meet anyone are left out. */
const FEW_FACTIONS = 9;
const NAMES_WIDTH = 84;
const NARROWEST_NUMBER = 31;
/** Rules for which more means a worse relation. */
const HOSTILE_MEASURES = ["fear", "war_desire"];

function shade(rule: string, value: number, full: number): string {
  const hue = value > 0 === HOSTILE_MEASURES.includes(rule) ? "--against" : "--for";
  return `color-mix(in srgb, var(${hue}) ${Math.round(8 + 62 * Math.min(Math.abs(value) / full, 1))}%, var(--card))`;
}

export function Matrix({ story, tick, rule, picked, onRule, onPick }: Props): JSX.Element {
  const [frame, width] = useWidth();
  const { measures, texts, mostInMatrix } = story.annals;
  const frames = measures.find((measure) => measure.rule === rule)?.frames ?? [];
  const [sampled, verdicts] = latest(frames, tick) ?? [tick, []];
  const { factions, full } = useMemo(() => {
    const all = frames.flatMap((frame) => frame[1]);
    const met = new Set(all.map((verdict) => verdict[0]));
    const sizes = all.map((verdict) => Math.abs(verdict[2] ?? 0)).sort((one, other) => one - other);
    return {
      factions: story.factions.filter(({ number }) => met.has(number) || story.factions.length <= FEW_FACTIONS),
      full: sizes[Math.floor(sizes.length * 0.97)] || 1,
    };
  }, [story, rule]);

  const byPair = new Map<string, PackedVerdict>(verdicts.map((verdict) => [`${verdict[0]} ${verdict[1]}`, verdict]));
  const bonds = new Map<string, string>();
  for (const span of story.spans.filter((each) => each.kind !== "treaty" && inForce(each, tick))) {
    bonds.set(`${span.one} ${span.other}`, span.kind).set(`${span.other} ${span.one}`, span.kind);
  }
  const isDense = (width - NAMES_WIDTH) / factions.length < NARROWEST_NUMBER;

  const cell = (us: Faction, them: Faction): JSX.Element => {
    const pair = `${us.number} ${them.number}`;
    const verdict = byPair.get(pair);
    if (!verdict) {
      return <td key={pair} class={us === them ? "self" : "unmet"} />;
    }
    const [, , value, relation] = verdict;
    const shown = value === null ? "veto" : short(value);
    return (
      <td key={pair}>
        <button
          type="button"
          class={bonds.get(pair)}
          aria-pressed={picked?.join(" ") === pair}
          style={value === null ? undefined : { background: shade(rule, value, full) }}
          title={`${us.name} toward ${them.name}: ${spaced(rule)} ${shown} (${texts[relation]})`}
          onClick={() => onPick(us.number, them.number)}
        >
          {isDense ? "" : value === null ? "✕" : shown}
        </button>
      </td>
    );
  };

  const choice = <Choice label="Measure" value={rule} options={measures.map((each) => each.rule)} onChoose={onRule} />;
  return (
    <Card name="matrix" title="Relations" tools={choice}>
      <div class="scroll" ref={frame}>
        <table class={isDense ? "dense" : undefined}>
          <thead>
            <tr>
              <td style={{ width: `${NAMES_WIDTH}px` }} />
              {factions.map((them) => (
                <th key={them.number} scope="col" title={them.name}>
                  <span>{them.name}</span>
                  <Swatch faction={them} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {factions.map((us) => (
              <tr key={us.number}>
                <th scope="row" title={us.name}>
                  <Swatch faction={us} />
                  {us.name}
                </th>
                {factions.map((them) => cell(us, them))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        Row toward column{sampled === tick ? "" : `, as of tick ${sampled}`}.
        <span class="key">
          <i class="swatch ring war" />
          war
        </span>
        <span class="key">
          <i class="swatch ring alliance" />
          allies
        </span>
        {story.factions.length > mostInMatrix && ` Only the first ${mostInMatrix} factions in play are kept.`}
      </p>
    </Card>
  );
}
