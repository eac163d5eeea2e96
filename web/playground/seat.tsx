// Playing one faction's diplomacy. The sandbox moves its armies.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameViews } from "../views/game";
import { Card, Swatch } from "../views/parts";
import { Story } from "../views/story";
import { Actions, needsDeal } from "./actions";
import { Audience } from "./audience";
import { DealBuilder } from "./deal_builder";
import { messageOf } from "./engine";
import type { Action, Args, News, Progress, Prompt } from "./protocol";
import { SeatEngine, type Sitting } from "./storage/kept_game";
import { useQuestionOnLeaving } from "./storage/tab";

interface Props {
  sitting: Sitting;
  onLeave: () => void;
}

const MOST_TURNS_AT_ONCE = 50;
const LINES_KEPT = 200;
const UNLOGGED = new Set(["order", "discovery", "region_settled", "directive_issued", "battle_joined"]);

export function Seat({ sitting, onLeave }: Props): JSX.Element {
  const { game, past } = sitting;
  // A copy of its own, so that a run of edited rules leaves this game alone.
  const engine = useMemo(() => new SeatEngine(sitting), []);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [story, setStory] = useState<Story | null>(null);
  const [log, setLog] = useState<News[]>(past?.log ?? []);
  const [chosen, choose] = useState("");
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [isPeeking, setPeeking] = useState(false);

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
      // Meeting someone must not turn the buttons on them.
      choose((old) => old || (next.seat?.rivals[0]?.name ?? ""));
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
  const { standing, prompts, actions, rivals, fallen } = progress.seat;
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
      const next = await engine.ask("answer", { prompt: prompt.id, choice });
      note([
        { ...said, type: "speech", text: prompt.text },
        { ...said, type: "reply", text },
      ]);
      return next;
    });
  };
  const take = ({ name, other, args }: Action, given: Args): Promise<boolean> =>
    act(() => engine.ask("act", { action: name, other, arguments: [...args, ...given] }));
  const buttons = (list: Action[], key: string): JSX.Element => (
    <div class="toolbar" key={key}>
      <Actions actions={list.filter((each) => !needsDeal(each))} onAct={take} />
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
        <p class="note">{standing}</p>
        {actions.length > 0 && buttons(actions, "ours")}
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
          {rival ? buttons(rival.actions, rival.name) : <p class="note">You have met nobody.</p>}
        </Card>
        <div class="pairs">
          <Audience log={log} prompts={prompts} onAnswer={answer} />
          {rival && (
            <DealBuilder
              key={rival.name}
              engine={engine}
              rival={rival}
              progress={progress}
              actions={[...rival.actions, ...actions].filter(needsDeal)}
              onAct={take}
            />
          )}
        </div>
      </fieldset>
      <details onToggle={(event) => setPeeking(event.currentTarget.open)}>
        <summary>The whole game, with what {game.seat} cannot know</summary>
        {story && isPeeking && <GameViews key={story} story={story} />}
      </details>
    </div>
  );
}
