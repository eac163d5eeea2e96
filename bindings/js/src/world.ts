import { EntenteError } from "./error.js";
import { WorldCommands } from "./generated/commands.js";
import { kinds } from "./generated/names.js";
import { Id } from "./id.js";
import type { Ruleset } from "./ruleset.js";
import type * as T from "./types.js";

function newWorld(ruleset: Ruleset, { seed = 0, autoConfirm = false, ...rest }: T.WorldDef): number {
  if (ruleset instanceof Promise) {
    throw new EntenteError("bad_argument", "a world takes a ruleset, not the promise of one: await loadRuleset");
  }
  for (const name of Object.keys(rest)) {
    throw new EntenteError("bad_argument", `a world takes no '${name}'; it takes: seed, autoConfirm`);
  }
  if (typeof seed === "bigint" ? seed !== BigInt.asUintN(64, seed) : !Number.isSafeInteger(seed) || seed < 0) {
    throw new EntenteError("bad_argument", "'seed' must be a whole number from 0 to 2^64 - 1, and from 2^53 up a bigint");
  }
  return ruleset.native.c._entente_new_world(ruleset.handle, BigInt(seed), Number(autoConfirm));
}

/** Lays the subjects out as an array of `entente_subject`: a count and two ids, of three words each. */
function packed(subjects: readonly T.Subject[]): Uint32Array {
  const words = new Uint32Array(7 * subjects.length);
  subjects.forEach((subject, i) => {
    const things: readonly unknown[] = subject === null ? [] : Array.isArray(subject) ? subject : [subject];
    words[7 * i] = things.length;
    things.forEach((thing, j) => {
      if (!(thing instanceof Id) || j > 1) {
        throw new EntenteError("wrong_type", `subject ${i} must be an id, or two`);
      }
      words.set([kinds.indexOf((thing as Id).kind), thing.index, thing.generation], 7 * i + 1 + 3 * j);
    });
  });
  return words;
}

/**
 * One game's diplomacy. Say what is true, step it, and read its events.
 * A refused call throws an `EntenteError`, and changes nothing.
 */
export class World extends WorldCommands {
  constructor(ruleset: Ruleset, def: T.WorldDef = {}) {
    super(ruleset.native, newWorld(ruleset, def));
  }

  /** The quick way to set many numbers or booleans: all of them or, if one is refused, none. */
  setColumn(field: string, subjects: readonly T.Subject[], values: ArrayLike<number | boolean>): void {
    if (subjects.length !== values.length) {
      throw new EntenteError("bad_argument", `there are ${subjects.length} subjects but ${values.length} values`);
    }
    const { native, handle } = this;
    const numbers = Float64Array.from(values, (value, i) => {
      if (typeof value !== "number" && typeof value !== "boolean") {
        throw new EntenteError("wrong_type", `value ${i} must be a number or a boolean`);
      }
      return Number(value);
    });
    native.lend(field, (name) =>
      native.lend(packed(subjects), (whose) =>
        native.lend(numbers, (what) => native.check(native.c._entente_set_column(handle, name, whose, what, numbers.length))),
      ),
    );
  }

  /** Goes on under other rules, as loading a save under them would. */
  reload(ruleset: Ruleset): T.Diagnostic[] {
    return this.native.value(this.native.c._entente_reload(this.handle, ruleset.handle)) as T.Diagnostic[];
  }
}
