// Checking the rules as they are typed, and playing games under them.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Story } from "../views/story";
import { Engine, messageOf } from "./engine";
import { findingsIn } from "./places";
import type { Commands, Diagnostic, Outline } from "./protocol";
import { recall, remember } from "./storage/tab";
import type { Workspace } from "./workspace";

const PAUSE_BEFORE_CHECKING = 250;
const LONGEST_RUN_TO_REPEAT = 20_000;

export interface Check {
  /** Null until the first reply, and while there is a `failure`. */
  diagnostics: Diagnostic[] | null;
  /** Null while there are errors. */
  outline: Outline | null;
  /** Why the rules could not be checked. */
  failure?: string;
}

export function useCheck(workspace: Workspace): Check {
  const engine = useMemo(() => new Engine(), []);
  const [check, setCheck] = useState<Check>({ diagnostics: null, outline: null });
  useEffect(() => {
    const timer = setTimeout(async () => {
      try {
        const { diagnostics, outline } = await engine.ask("check", workspace.setup());
        setCheck({ outline, diagnostics: findingsIn(workspace, diagnostics) });
      } catch (failure) {
        setCheck({ diagnostics: null, outline: null, failure: messageOf(failure) });
      }
    }, PAUSE_BEFORE_CHECKING);
    return () => clearTimeout(timer);
  }, [workspace]);
  return check;
}

export interface Run {
  story: Story;
  language: string;
  /** By tick: a word for each of its events, which is the same in every language. */
  digests: Map<number, string>;
  /** It ended because its turns were up or it was stopped, and not by itself. */
  isCut: boolean;
}

export interface Playing {
  tick: number;
  ticks: number;
  isStopping: boolean;
}

export interface Runs {
  now?: Run;
  before?: Run;
  playing: Playing | null;
  run: (game: Commands["new_game"][0]) => Promise<void>;
  /** Keeps the game to the end of this turn. A second call waits for nothing, and keeps nothing. */
  stop: () => void;
}

/** Whether the tab's last run was slow, or did not reach its end. A reload then does not start it again. */
export function wasSlow(): boolean {
  return recall("slow") === true;
}

export function useRuns(): Runs {
  // A copy of its own, so that mistakes are found during a slow turn, and such a turn can be broken off.
  const engine = useMemo(() => new Engine(), []);
  const [[now, before], setRuns] = useState<Run[]>([]);
  const [playing, setPlaying] = useState<Playing | null>(null);
  const phase = useRef<"idle" | "playing" | "stopping" | "broken off">("idle");
  const isIn = (which: typeof phase.current): boolean => phase.current === which;

  const run: Runs["run"] = async (game) => {
    if (!isIn("idle")) {
      return;
    }
    phase.current = "playing";
    setPlaying({ tick: 0, ticks: 0, isStopping: false });
    remember("slow", true);
    const began = performance.now();
    try {
      let progress = await engine.ask("new_game", game);
      while (!progress.over && isIn("playing")) {
        setPlaying({ tick: progress.tick, ticks: progress.ticks, isStopping: false });
        progress = await engine.ask("play", { turns: 1 });
      }
      const played = {
        story: new Story(await engine.ask("annals", {})),
        language: game.language,
        digests: new Map(await engine.ask("digests", {})),
        isCut: !progress.over || progress.tick >= progress.ticks,
      };
      setRuns((old) => [played, ...old.slice(0, 1)]);
      remember("slow", !progress.over || performance.now() - began > LONGEST_RUN_TO_REPEAT);
    } catch (failure) {
      if (!isIn("broken off")) {
        throw failure;
      }
    } finally {
      phase.current = "idle";
      setPlaying(null);
    }
  };
  const stop = (): void => {
    if (isIn("playing")) {
      phase.current = "stopping";
      setPlaying((old) => old && { ...old, isStopping: true });
    } else if (isIn("stopping")) {
      phase.current = "broken off";
      engine.close();
    }
  };
  return { now, before, playing, run, stop };
}
