import { start } from "./native.js";
import type { Command, Diagnostic } from "./types.js";
import { WorldView } from "./view.js";

/** A recorded game, rebuilt one change at a time. */
export class Replay extends WorldView {
  /** The world then stands as it did when the recording began. */
  static async open(recording: string): Promise<Replay> {
    const native = await start();
    const handle = native.lend(recording, (text) => native.c._entente_open_replay(text));
    return new Replay(native, handle);
  }

  /** Makes the next change and gives it, or null when none is left. Throws `drifted` if the world has. */
  next(): Command | null {
    return this.call("replay_next");
  }

  /** What no longer fitted when a save was loaded, and whether the recording stops short. */
  warnings(): Diagnostic[] {
    return this.call("replay_warnings");
  }
}
