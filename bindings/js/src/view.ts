import { EntenteError } from "./error.js";
import { argsCommands } from "./generated/names.js";
import { WorldQueries } from "./generated/queries.js";
import { asSent, revive } from "./json.js";
import type { Native } from "./native.js";
import { Ruleset } from "./ruleset.js";
import type * as T from "./types.js";

/** A mistake in a call is no answer to it. */
const mistakes = ["bad_argument", "bad_handle", "not_finite", "unknown_language"];

/** What worlds and replays can be asked. Where a query takes a `viewer`, the default is the host, who sees all. */
export abstract class WorldView extends WorldQueries {
  /** That of `describe`, and of each `text` in a result. Null saves the work of wording them. */
  language: string | null = "en";
  /** @internal */
  protected readonly native: Native;
  /** @internal */
  protected readonly handle: number;

  /** @internal */
  protected constructor(native: Native, handle: number) {
    super();
    this.native = native;
    this.handle = native.own(this, handle);
  }

  /** Frees it now, and not when it is collected. */
  dispose(): void {
    this.native.free(this.handle);
  }

  /** Any command or query of the JSON protocol, with the arguments that it names. */
  call<Result = unknown>(command: string, args: object = {}): Result {
    const { native, handle, language } = this;
    const result = native.request({ language, ...args, command }, (line) => native.c._entente_json(handle, line));
    return revive(result, argsCommands.includes(command)) as Result;
  }

  ruleset(): Ruleset {
    return Ruleset.owning(this.native, this.native.c._entente_world_ruleset(this.handle));
  }
  /** All of one kind. */
  things<K extends T.Kind>(kind: K): T.Id<K>[] {
    return this.call("things", { kind });
  }
  find<K extends T.Kind>(kind: K, nameOrKey: string | T.Wide): T.Id<K> | null {
    return this.call("find", typeof nameOrKey === "string" ? { kind, name: nameOrKey } : { kind, key: nameOrKey });
  }
  faction(faction: T.FactionId): T.FactionInfo {
    const info = this.call<T.FactionInfo>("faction", { faction });
    return { ...info, key: BigInt(info.key) };
  }

  /** Words an event, a reason, a value or a prompt; or, given both, one of a prompt's options. */
  describe(what: T.WorldEvent | T.Reason | T.Prompt | T.Value, option?: T.Option): string {
    if (typeof what === "object" && what !== null && "key" in what) {
      const sort = "options" in what ? "prompt" : "why" in what ? "event" : "reason";
      return this.call("describe", { [sort]: asSent(what), option });
    }
    return this.call("describe", { value: what, option });
  }

  protected obstacle(query: string, args: object): EntenteError | null {
    try {
      this.call(query, args);
      return null;
    } catch (failure) {
      if (failure instanceof EntenteError && !mistakes.includes(failure.code)) {
        return failure;
      }
      throw failure;
    }
  }
}
