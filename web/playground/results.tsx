// The right half of the page: the last run, its comparison with the one before, and a seat to play.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { short, signed } from "../views/format";
import { GameViews, tally } from "../views/game";
import { Comparison, outcome } from "./comparison";
import type { Commands, Outline } from "./protocol";
import type { Runs } from "./runs";
import { Seat } from "./seat";

interface Props {
  runs: Runs;
  outline: Outline | null;
  gameFor: (seat: string) => Commands["new_game"][0];
}

const TABS = ["Game", "Compare", "Take a seat"] as const;

function Summary({ story, before }: Runs): JSX.Element | null {
  const verdict = useMemo(() => story && before && outcome({ story, before }), [story, before]);
  if (!story) {
    return null;
  }
  const old = new Map(before ? tally(before) : tally(story));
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
  const [game, setGame] = useState<Commands["new_game"][0] | null>(null);
  const [hasVisits, setHasVisits] = useState(false);
  if (game) {
    return <Seat game={game} hasVisits={hasVisits} onLeave={() => setGame(null)} />;
  }
  const sit = (seat: string): void => {
    setHasVisits(outline?.scenes.includes("visit") ?? false);
    setGame(gameFor(seat));
  };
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

export function Results({ runs, outline, gameFor }: Props): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Game");
  const { story, before, progress } = runs;
  return (
    <section class="results" aria-label="Results" aria-busy={progress !== null}>
      <div class="tabs" role="tablist">
        {TABS.map((each) => (
          <button key={each} type="button" role="tab" aria-selected={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
        {progress !== null && <progress value={progress} aria-label="The game's progress" />}
      </div>
      <div class="panel" role="tabpanel">
        {tab !== "Take a seat" && <Summary {...runs} />}
        {tab === "Game" &&
          (story ? (
            <GameViews
              key={story}
              story={story}
              before={before?.annals.title === story.annals.title ? before : undefined}
            />
          ) : (
            <p class="empty">{progress === null ? "Press Run to play a game." : "Playing…"}</p>
          ))}
        {tab === "Compare" &&
          (story && before ? (
            <Comparison key={story} story={story} before={before} />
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
