// What each faction, down the side, makes of each other one.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { short, signed } from "./format";
import { useWidth } from "./hooks";
import { Card, Choice, Swatch } from "./parts";
import { allValues, readingsAt } from "./readings";
import { type Faction, inForce, type Story } from "./story";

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
/** In pixels: the least that a cell needs for its number, in the usual type and in small. */
const ROOMY_CELL = 31;
const NARROWEST_CELL = 22;
/** Beyond this many, cells are colours alone. */
const MOST_WITH_NUMBERS = 24;

function shade(isHostile: boolean, value: number, full: number): string {
  const hue = value > 0 === isHostile ? "--against" : "--for";
  return `color-mix(in srgb, var(${hue}) ${Math.round(8 + 62 * Math.min(Math.abs(value) / full, 1))}%, var(--card))`;
}

export function Matrix({ story, tick, rule, picked, onRule, onPick }: Props): JSX.Element {
  const [frame, width] = useWidth();
  const { measures, mostInMatrix } = story.annals;
  const measure = measures.find((each) => each.rule === rule);
  const readings = readingsAt(story, measure, tick);
  const { factions, full } = useMemo(() => {
    const met = new Set(measures.flatMap((each) => allValues(each).map(([us]) => us)));
    const sizes = allValues(measure)
      .map(([, value]) => Math.abs(value))
      .sort((one, other) => one - other);
    return {
      factions: story.factions.filter(({ number }) => met.has(number) || story.factions.length <= FEW_FACTIONS),
      full: sizes[Math.floor(sizes.length * 0.97)] || 1,
    };
  }, [story, rule]);

  const byPair = new Map([...readings].reverse().map((reading) => [`${reading.us} ${reading.them}`, reading]));
  const bonds = new Map<string, string>();
  for (const span of story.spans.filter((each) => each.kind !== "treaty" && inForce(each, tick))) {
    bonds.set(`${span.one} ${span.other}`, span.kind).set(`${span.other} ${span.one}`, span.kind);
  }
  const isDense = (width - NAMES_WIDTH) / factions.length < ROOMY_CELL;
  const hasNumbers = factions.length <= MOST_WITH_NUMBERS;
  const sampled = readings[0]?.tick ?? tick;
  const isThinned = measure?.weighings?.some(({ stride }) => stride > 1);
  const when = measure?.weighings
    ? `, as last weighed${isThinned ? " in the rounds that were kept" : ""}`
    : sampled !== tick && `, as of tick ${sampled}`;

  const cell = (us: Faction, them: Faction): JSX.Element => {
    const pair = `${us.number} ${them.number}`;
    const reading = byPair.get(pair);
    if (!reading) {
      return <td key={pair} class={us === them ? "self" : "unmet"} />;
    }
    const { value, summary } = reading;
    return (
      <td key={pair}>
        <button
          type="button"
          class={bonds.get(pair)}
          aria-pressed={picked?.join(" ") === pair}
          style={value === null ? undefined : { background: shade(measure?.hostile ?? false, value, full) }}
          title={`${us.name} toward ${them.name}: ${summary}`}
          onClick={() => onPick(us.number, them.number)}
        >
          {value === null ? "✕" : hasNumbers && short(isDense ? Math.round(value) : value)}
        </button>
      </td>
    );
  };

  const choice = <Choice label="Measure" value={rule} options={measures.map((each) => each.rule)} onChoose={onRule} />;
  return (
    <Card name="matrix" title="Relations" tools={choice}>
      <div class="scroll" ref={frame}>
        <table
          class={isDense ? "dense" : undefined}
          style={{ minWidth: `${hasNumbers ? NAMES_WIDTH + NARROWEST_CELL * factions.length : 0}px` }}
        >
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
        Row toward column{when}.
        {[full, -full].map((value) => (
          <span key={value} class="key">
            <i class="swatch" style={{ background: shade(measure?.hostile ?? false, value, full) }} />
            {signed(value)}
          </span>
        ))}
        <span class="key">✕ veto</span>
        <span class="key">
          <i class="swatch ring war" />
          war
        </span>
        <span class="key">
          <i class="swatch ring alliance" />
          allies
        </span>
        {story.factions.length > mostInMatrix &&
          !measure?.weighings &&
          ` Only the first ${mostInMatrix} factions in play are kept.`}
      </p>
    </Card>
  );
}
