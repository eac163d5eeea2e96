// Playing one faction's diplomacy. The sandbox moves its armies.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameViews } from "../views/game";
import { Card, Swatch } from "../views/parts";
import { Story } from "../views/story";
import { Audience } from "./audience";
import { DealBuilder } from "./deal_builder";
import { messageOf } from "./engine";
import type { News, Progress, Prompt, Rival } from "./protocol";
import { SeatEngine, type Sitting } from "./storage/kept_game";
import { useQuestionOnLeaving } from "./storage/tab";

interface Props {
  sitting: Sitting;
  onLeave: () => void;
}

const MOST_TURNS_AT_ONCE = 50;
const LINES_KEPT = 200;
/** A prompt is shown while it is open, and joins the log with its answer. */
const UNLOGGED = new Set(["prompt", "order", "discovery", "region_settled", "directive_issued", "battle_joined"]);

export function Seat({ sitting, onLeave }: Props): JSX.Element {
  const { game, hasVisits, past } = sitting;
  // A copy of its own, so that a run of edited rules leaves this game alone.
  const engine = useMemo(() => new SeatEngine(sitting), []);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [story, setStory] = useState<Story | null>(null);
  const [log, setLog] = useState<News[]>(past?.log ?? []);
  const [chosen, choose] = useState("");
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);

  const note = (lines: News[]): void =>
    setLog((old) => [...old, ...lines.filter(({ type }) => !UNLOGGED.has(type))].slice(-LINES_KEPT));
  /** False if the engine refused. */
  const act = async (deed: () => Promise<Progress>): Promise<boolean> => {
    setBusy(true);
    try {
      const next = await deed();
      const annals = await engine.ask("annals", {});
      note(next.news);
      setProgress(next);
      setStory(new Story(annals));
      setRefusal("");
      return true;
    } catch (failure) {
      setRefusal(messageOf(failure));
      return false;
    } finally {
      setBusy(false);
    }
  };
  useEffect(() => {
    act(() => engine.begin());
    return () => engine.leave();
  }, []);
  useLayoutEffect(() => {
    if (story) {
      engine.keep(log, story.annals.hash);
    }
  }, [story]);
  const isAtStake = progress ? !progress.over : past !== undefined;
  useQuestionOnLeaving(() => isAtStake);

  const askToLeave = (): void => {
    if (!isAtStake || confirm(`Leave the seat, and end your game as ${game.seat}?`)) {
      onLeave();
    }
  };
  const leave = (
    <button type="button" onClick={askToLeave}>
      Leave the seat
    </button>
  );
  if (!progress?.seat) {
    return (
      <p class="empty">
        {refusal || (past ? "Bringing your game back…" : "Setting up the game…")} {leave}
      </p>
    );
  }
  const { id: issuer, prompts, rivals, fallen } = progress.seat;
  const rival = rivals.find(({ name }) => name === chosen) ?? rivals[0];

  const playOn = async (): Promise<Progress> => {
    for (let turn = 1; ; ++turn) {
      const next = await engine.ask("play", { turns: 1 });
      const hasCaller = next.seat?.prompts.length !== 0 || next.seat.rivals.length !== rivals.length;
      if (hasCaller || next.over || turn === MOST_TURNS_AT_ONCE) {
        return next;
      }
      note(next.news);
    }
  };
  const answer = (prompt: Prompt, { choice, text }: Prompt["options"][number]): void => {
    const said = { tick: progress.tick, from: prompt.from, to: game.seat, why: [] };
    act(async () => {
      const next = await engine.ask("answer", { issuer, prompt: prompt.id, choice });
      note([
        { ...said, type: "speech", text: prompt.text },
        { ...said, type: "reply", text },
      ]);
      return next;
    });
  };
  const dealings = (them: Rival): JSX.Element => (
    <div class="toolbar">
      {hasVisits && (
        <button
          type="button"
          class="primary"
          disabled={prompts.length > 0}
          onClick={() => act(() => engine.ask("start", { scene: "visit", arguments: [issuer, them.id] }))}
        >
          Seek an audience
        </button>
      )}
      {!them.atWar && (
        <button
          type="button"
          disabled={them.warBarred !== null}
          title={them.warBarred ?? undefined}
          onClick={() => act(() => engine.ask("declare_war", { issuer, target: them.id }))}
        >
          Declare war
        </button>
      )}
      {them.treaties.map(({ name, text }) => (
        <button
          key={name}
          type="button"
          onClick={() => act(() => engine.ask("cancel_treaty", { issuer, other: them.id, treaty: name }))}
        >
          End {text}
        </button>
      ))}
    </div>
  );
  const swatchOf = (name: string): JSX.Element => (
    <Swatch faction={story?.factions.find((each) => each.name === name)} />
  );

  return (
    <div class="seat">
      <fieldset disabled={isBusy} aria-busy={isBusy}>
        <div class="toolbar">
          <h3>
            {swatchOf(game.seat)}
            {game.seat}, turn {progress.tick} of {progress.ticks}
            {fallen ? ": you have fallen" : progress.over && ": the game is over"}
          </h3>
          <button type="button" disabled={progress.over} onClick={() => act(() => engine.ask("play", { turns: 1 }))}>
            Next turn
          </button>
          <button type="button" disabled={progress.over} onClick={() => act(playOn)}>
            Play until someone calls
          </button>
          {leave}
        </div>
        {refusal && (
          <p class="failure" role="alert">
            Refused: {refusal}.
          </p>
        )}
        <Card name="rivals" title="Rivals">
          <div class="chips">
            {rivals.map(({ name, relation }) => (
              <button
                key={name}
                type="button"
                class="chip"
                aria-pressed={name === rival?.name}
                onClick={() => choose(name)}
              >
                {swatchOf(name)}
                <span>{name}</span>
                <small>{relation}</small>
              </button>
            ))}
          </div>
          {rival ? dealings(rival) : <p class="note">You have met nobody.</p>}
        </Card>
        <div class="pairs">
          <Audience log={log} prompts={prompts} onAnswer={answer} />
          {rival && (
            <DealBuilder
              key={rival.name}
              engine={engine}
              rival={rival}
              progress={progress}
              onPropose={(deal) => act(() => engine.ask("propose", { issuer, other: rival.id, deal: { deal } }))}
            />
          )}
        </div>
      </fieldset>
      {story && <GameViews key={story} story={story} />}
    </div>
  );
}
