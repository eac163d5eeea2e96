// Checking the rules as they are typed, and playing games under them.
import { useEffect, useRef, useState } from "preact/hooks";
import { Story } from "../views/story";
import { type Engine, messageOf } from "./engine";
import type { Commands, Diagnostic, Outline } from "./protocol";
import type { Workspace } from "./workspace";

const PAUSE_BEFORE_CHECKING = 250;
const TURNS_BETWEEN_NEWS = 5;

export interface Check {
  /** Null until the first reply. */
  diagnostics: Diagnostic[] | null;
  /** Null while there are errors. */
  outline: Outline | null;
}

export function useCheck(engine: Engine, workspace: Workspace, onFailure: (message: string) => void): Check {
  const [check, setCheck] = useState<Check>({ diagnostics: null, outline: null });
  useEffect(() => {
    const timer = setTimeout(async () => {
      try {
        const { diagnostics, outline } = await engine.ask("check", workspace.setup());
        setCheck({
          outline,
          diagnostics: diagnostics.map((each) => ({ ...each, file: workspace.documentFor(each.file) })),
        });
      } catch (failure) {
        onFailure(messageOf(failure));
      }
    }, PAUSE_BEFORE_CHECKING);
    return () => clearTimeout(timer);
  }, [workspace]);
  return check;
}

export interface Runs {
  story?: Story;
  before?: Story;
  /** From 0 to 1 while a game is being played, and otherwise null. */
  progress: number | null;
  run: (game: Commands["new_game"][0], lastTick: number) => Promise<void>;
  /** Keeps the game as far as it has come. */
  stop: () => void;
}

export function useRuns(engine: Engine): Runs {
  const [[story, before], setStories] = useState<Story[]>([]);
  const [progress, setProgress] = useState<number | null>(null);
  const phase = useRef<"idle" | "playing" | "stopping">("idle");

  const run: Runs["run"] = async (game, lastTick) => {
    if (phase.current !== "idle") {
      return;
    }
    phase.current = "playing";
    setProgress(0);
    try {
      let now = await engine.ask("new_game", game);
      while (!now.over && now.tick < lastTick && phase.current === "playing") {
        now = await engine.ask("play", { turns: Math.min(TURNS_BETWEEN_NEWS, lastTick - now.tick) });
        setProgress(now.tick / Math.min(now.ticks, lastTick));
      }
      const played = new Story(await engine.ask("annals", {}));
      setStories((old) => [played, ...old.slice(0, 1)]);
    } finally {
      phase.current = "idle";
      setProgress(null);
    }
  };
  const stop = (): void => {
    phase.current = phase.current === "playing" ? "stopping" : phase.current;
  };
  return { story, before, progress, run, stop };
}
