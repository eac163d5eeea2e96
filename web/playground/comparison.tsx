// One run beside the one before: where they part, how the totals moved, and both maps.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { short, signed } from "../views/format";
import { tally } from "../views/game";
import { WorldMap } from "../views/map";
import { Card, Swatch } from "../views/parts";
import { Power } from "../views/power";
import { ReasonBars } from "../views/reasons";
import type { Story, StoryEvent } from "../views/story";
import { TimeBar } from "../views/time_bar";

interface Runs {
  story: Story;
  before: Story;
}

/** The first event of each that the other lacks. Types that either has only sampled cannot be compared. */
export function parting({ story, before }: Runs): [before: StoryEvent | undefined, now: StoryEvent | undefined] | null {
  const sampled = [...story.annals.events, ...before.annals.events].filter(({ kept, total }) => kept.length < total);
  const whole = ({ events }: Story): StoryEvent[] =>
    events.filter((event) => !sampled.some(({ type }) => type === event.type));
  const [old, now] = [whole(before), whole(story)];
  for (let i = 0; i < Math.max(old.length, now.length); ++i) {
    if (old[i]?.tick !== now[i]?.tick || old[i]?.text !== now[i]?.text) {
      return [old[i], now[i]];
    }
  }
  return null;
}

function partingTick(events: (StoryEvent | undefined)[]): number {
  return Math.min(...events.map((event) => event?.tick ?? Infinity));
}

/** One line on what a change did. */
export function outcome(runs: Runs): string {
  const events = parting(runs);
  const [now, old] = [runs.story.annals, runs.before.annals];
  if (now.seed !== old.seed || now.title !== old.title) {
    return `The run before was another game: ${old.title}, seed ${old.seed}.`;
  }
  return events
    ? `The story first differs from the run before at tick ${partingTick(events)}.`
    : "The same events happened as in the run before.";
}

function Moved({ label, before, now }: { label: JSX.Element | string; before: number; now: number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{short(before)}</td>
      <td>{short(now)}</td>
      <td class="change">{now === before ? "" : signed(now - before)}</td>
    </tr>
  );
}

function Figures({ rows }: { rows: JSX.Element[] }): JSX.Element {
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          <th scope="col">Before</th>
          <th scope="col">Now</th>
          <th scope="col">Change</th>
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

function NextEvent({ title, run, event }: { title: string; run: Story; event: StoryEvent | undefined }): JSX.Element {
  return (
    <Card name="next-event" title={title}>
      <h3>{event ? `Tick ${event.tick}: ${event.text}` : "Nothing more happened."}</h3>
      <ReasonBars reasons={run.reasons(event?.why ?? [])} />
    </Card>
  );
}

export function Comparison({ story, before }: Runs): JSX.Element {
  const [tick, setTick] = useState(story.annals.last);
  const [focus, setFocus] = useState<number | null>(null);
  const events = useMemo(() => parting({ story, before }), [story, before]);
  const totalsBefore = new Map(tally(before));
  const [heldBefore, held] = [before.holdingsAt(tick), story.holdingsAt(tick)];
  const totals = tally(story).map(([label, now]) => (
    <Moved key={label} label={label} before={totalsBefore.get(label) ?? 0} now={now} />
  ));
  const holdings = story.factions.map((faction) => (
    <Moved
      key={faction.number}
      label={
        <>
          <Swatch faction={faction} />
          {faction.name}
        </>
      }
      before={heldBefore[before.factions.findIndex(({ name }) => name === faction.name)] ?? 0}
      now={held[faction.number] ?? 0}
    />
  ));
  return (
    <div class="game">
      <TimeBar story={story} tick={tick} focus={focus} onTick={setTick} onFocus={setFocus} />
      <div class="pairs">
        <Card name="map" title="Before">
          <WorldMap story={before} tick={tick} height={250} focus={focus} onFocus={setFocus} />
        </Card>
        <Card name="map" title="Now">
          <WorldMap story={story} tick={tick} height={250} focus={focus} onFocus={setFocus} />
        </Card>
        <Card name="totals" title="The whole game">
          <Figures rows={totals} />
          <p class="note">
            One game is one sample: <code>entente sweep --against</code> measures a change over many.
          </p>
        </Card>
        <Card name="holdings" title={`Holdings at tick ${tick}`}>
          <Figures rows={holdings} />
        </Card>
        {events && <NextEvent title="Where they part: before" run={before} event={events[0]} />}
        {events && <NextEvent title="Where they part: now" run={story} event={events[1]} />}
        <Power story={story} before={before} tick={tick} focus={focus} onTick={setTick} />
      </div>
    </div>
  );
}
