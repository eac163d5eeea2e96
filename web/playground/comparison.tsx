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
import { commonEnd, type Pair, parting } from "./parting";

interface Figure {
  label: JSX.Element | string;
  before: number;
  now: number;
  /** Figures of unlike stretches of time have no difference worth showing. */
  isAlike: boolean;
}

function Moved({ label, before, now, isAlike }: Figure): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{short(before)}</td>
      <td>{short(now)}</td>
      <td class="change">{now === before || !isAlike ? "" : signed(now - before)}</td>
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

export function Comparison(pair: Pair): JSX.Element {
  const [story, before] = [pair.now.story, pair.before.story];
  const end = commonEnd(pair);
  const [tick, setTick] = useState(end ?? story.annals.last);
  const [focus, setFocus] = useState<number | null>(null);
  const events = useMemo(() => parting(pair), [story, before]);
  const totalsBefore = new Map(tally(before));
  const [heldBefore, held] = [before.holdingsAt(tick), story.holdingsAt(tick)];
  const totals = tally(story).map(([label, now]) => (
    <Moved key={label} label={label} before={totalsBefore.get(label) ?? 0} now={now} isAlike={end === undefined} />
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
      isAlike={tick <= (end ?? tick)}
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
            {end !== undefined && `These runs are of ${before.annals.last} and ${story.annals.last} turns. `}
            One game is one sample: <code>entente sweep --against</code> measures a change over many.
          </p>
        </Card>
        <Card name="holdings" title={`Holdings at tick ${tick}`}>
          <Figures rows={holdings} />
        </Card>
        {events && <NextEvent title="Where they part: before" run={before} event={events.before} />}
        {events && <NextEvent title="Where they part: now" run={story} event={events.now} />}
        <Power story={story} before={before} tick={tick} focus={focus} onTick={setTick} />
      </div>
    </div>
  );
}
