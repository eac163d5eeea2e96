// All the views of one game, sharing a tick, a faction in focus and a subject to explain.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Span } from "./annals";
import { Chronicle } from "./chronicle";
import { WorldMap } from "./map";
import { Matrix } from "./matrix";
import { Card } from "./parts";
import { Power } from "./power";
import type { Story, StoryEvent } from "./story";
import { TimeBar } from "./time_bar";
import { Timeline } from "./timeline";
import { type Subject, Why } from "./why";
import "./theme.css";
import "./views.css";

/** The figures that sum a game up. */
export function tally(story: Story): [label: string, value: number][] {
  return [
    ["wars declared", story.count("war_declared")],
    ["peaces made", story.count("peace_made")],
    ["treaties signed", story.count("treaty_signed")],
    ["alliances", story.spans.filter((span) => span.kind === "alliance").length],
    ["breaches", story.count("breach")],
    ["factions fallen", story.count("faction_fell")],
  ];
}

function firstDecision({ events }: Story): Subject | null {
  const decisions = events.filter((event) => event.why.length > 0);
  const event = decisions.find(({ type }) => type === "war_declared") ?? decisions[0];
  return event ? { event } : null;
}

/** Give it a new `key` with each new story. */
export function GameViews({ story, before }: { story: Story; before?: Story }): JSX.Element {
  const [tick, setTick] = useState(story.annals.last);
  const [focus, setFocus] = useState<number | null>(null);
  const [rule, setRule] = useState(story.annals.measures[0]?.rule ?? "");
  const [subject, setSubject] = useState(() => firstDecision(story));

  const pickEvent = (event: StoryEvent): void => {
    setSubject({ event });
    setTick(Math.max(event.tick, story.annals.first));
  };
  const pickSpan = useCallback(
    (span: Span): void => {
      const event = story.origin(span);
      setSubject(event ? { event } : { pair: [span.one, span.other] });
      setTick(span.from);
    },
    [story],
  );

  const shared = { story, tick, focus };
  return (
    <div class="game">
      <TimeBar {...shared} onTick={setTick} onFocus={setFocus} />
      <div class={`cards ${story.factions.length > 12 ? "crowded" : ""}`}>
        <Card name="map" title="Map">
          <WorldMap {...shared} height={story.annals.regions.length > 300 ? 560 : 372} onFocus={setFocus} />
        </Card>
        <Matrix
          story={story}
          tick={tick}
          rule={rule}
          picked={subject && "pair" in subject ? subject.pair : null}
          onRule={setRule}
          onPick={(us, them) => setSubject({ pair: [us, them] })}
        />
        <Timeline {...shared} onPick={pickSpan} />
        <Power {...shared} before={before} onTick={setTick} />
        <aside>
          <Why story={story} subject={subject} tick={tick} rule={rule} />
          <Chronicle {...shared} picked={subject && "event" in subject ? subject.event : null} onPick={pickEvent} />
        </aside>
      </div>
    </div>
  );
}
