// The right half of the page: the last run, its comparison with the one before, and a seat to play.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { short, signed } from "../views/format";
import { GameViews, tally } from "../views/game";
import { Comparison } from "./comparison";
import { commonEnd, outcome } from "./parting";
import type { Commands, Outline } from "./protocol";
import type { Playing, Runs } from "./runs";
import { Seat } from "./seat";
import { keptSitting } from "./storage/kept_game";

interface Props {
  runs: Runs;
  outline: Outline | null;
  gameFor: (seat: string) => Commands["new_game"][0];
}

const TABS = ["Game", "Compare", "Take a seat"] as const;

function Summary({ now, before }: Runs): JSX.Element | null {
  const verdict = useMemo(() => now && before && outcome({ now, before }), [now, before]);
  if (!now) {
    return null;
  }
  const { story } = now;
  const old = new Map(tally(before && commonEnd({ now, before }) === undefined ? before.story : story));
  const { title, seed, leader, last, hash } = story.annals;
  return (
    <div class="summary">
      <div>
        <h3>{verdict ?? `${leader} leads after ${last} turns.`}</h3>
        <p class="note">
          {title} · seed {seed} · state hash <span class="hash">{hash}</span>
        </p>
      </div>
      <dl class="tally">
        {tally(story).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {short(value)}
              {value !== old.get(label) && <small class="change">{signed(value - (old.get(label) ?? 0))}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Seats({ outline, gameFor }: Omit<Props, "runs">): JSX.Element {
  const [sitting, setSitting] = useState(keptSitting);
  if (sitting) {
    return <Seat sitting={sitting} onLeave={() => setSitting(undefined)} />;
  }
  const sit = (seat: string): void => setSitting({ game: gameFor(seat) });
  return (
    <div class="empty">
      <p>
        {outline
          ? "Play one faction's diplomacy under your rules. The sandbox moves its armies."
          : "Mend the rules first."}
      </p>
      <div class="toolbar">
        {outline?.seats.map((seat) => (
          <button key={seat} type="button" onClick={() => sit(seat)}>
            {seat}
          </button>
        ))}
      </div>
    </div>
  );
}

function Pace({ tick, ticks, isStopping }: Playing): JSX.Element {
  return (
    <p class="note pace">
      {isStopping ? "Stopping at the end of this turn…" : ticks > 0 && `Turn ${tick} of ${ticks}`}
      <progress value={tick} max={ticks || 1} aria-label="The game's progress" />
    </p>
  );
}

export function Results({ runs, outline, gameFor }: Props): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>(() => (keptSitting() ? "Take a seat" : "Game"));
  const { now, before, playing } = runs;
  return (
    <section class="results" aria-label="Results" aria-busy={playing !== null}>
      <div class="tabs" role="tablist">
        {TABS.map((each) => (
          <button key={each} type="button" role="tab" aria-selected={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
        {playing && <Pace {...playing} />}
      </div>
      <div class="panel" role="tabpanel">
        {tab !== "Take a seat" && <Summary {...runs} />}
        {tab === "Game" &&
          (now ? (
            <GameViews
              key={now}
              story={now.story}
              before={before?.story.annals.title === now.story.annals.title ? before.story : undefined}
            />
          ) : (
            <p class="empty">{playing ? "Playing…" : "Press Run to play a game."}</p>
          ))}
        {tab === "Compare" &&
          (now && before ? (
            <Comparison key={now} now={now} before={before} />
          ) : (
            <p class="empty">Change a rule and run again, to see the two games side by side.</p>
          ))}
        {/* A game in progress outlives a look at the other tabs. */}
        <div hidden={tab !== "Take a seat"}>
          <Seats outline={outline} gameFor={gameFor} />
        </div>
      </div>
    </section>
  );
}
