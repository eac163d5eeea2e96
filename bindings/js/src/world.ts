import { EntenteError } from "./error.js";
import { type FactionId, type HoldingId, Id, kinds, type KnowledgeId, type RegionId, type UnitId } from "./id.js";
import { WorldView } from "./queries.js";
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
export class World extends WorldView {
  constructor(ruleset: Ruleset, def: T.WorldDef = {}) {
    super(ruleset.native, newWorld(ruleset, def));
  }

  addFaction(def: T.FactionDef = {}): FactionId {
    return this.call("add_faction", def);
  }
  addRegion(def: T.RegionDef = {}): RegionId {
    return this.call("add_region", def);
  }
  addHolding(def: T.AssetDef = {}): HoldingId {
    return this.call("add_holding", def);
  }
  addUnit(def: T.AssetDef = {}): UnitId {
    return this.call("add_unit", def);
  }
  /** Gives the existing id if the name is taken. */
  addKnowledge(name: string, key?: T.Wide): KnowledgeId {
    return this.call("add_knowledge", { name, key });
  }
  link(one: RegionId, other: RegionId): void {
    this.call("link", { one, other });
  }
  /** Also removes all that refers to the thing. */
  remove(thing: Id): void {
    this.call("remove", { thing });
  }
  setController(faction: FactionId, controller: T.Controller): void {
    this.call("set_controller", { faction, controller });
  }
  wake(faction: FactionId): void {
    this.call("wake", { faction });
  }

  set(subject: T.Subject, field: string, value: T.Value): void {
    this.call("set", { subject, field, value });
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
  /** Sets an `uncertain` fact as `observer` believes it. Null goes back to the truth. */
  believe(observer: FactionId, subject: T.Subject, field: string, value: T.Value): void {
    this.call("believe", { observer, subject, field, value });
  }

  /** `contact`, with two factions, is built in; the ruleset declares the others. */
  report(name: string, ...args: T.Value[]): void {
    this.call("report", { name, arguments: args });
  }
  start(scene: string, ...args: T.Value[]): void {
    this.call("start", { scene, arguments: args });
  }
  remember(holder: FactionId, other: FactionId, modifier: string, times = 1): void {
    this.call("remember", { holder, other, modifier, times });
  }
  /** Makes a die show `face` from now on. Null frees it. */
  pin(die: string, face: T.Value): void {
    this.call("pin", { die, face });
  }
  /** A unit of `mover` is about to enter the territory of `owner`. This may declare war. */
  enter(mover: FactionId, owner: FactionId): void {
    this.call("enter", { mover, owner });
  }

  /** Runs all that is due up to `now`. False if the budget ran out first: call it again to go on. */
  step(now: number, options: T.StepOptions = {}): boolean {
    return this.call("step", { ...options, tick: now });
  }
  confirm(order: number): void {
    this.call("confirm", { order });
  }
  reject(order: number): void {
    this.call("reject", { order });
  }

  // A faction's commands, for one that a human or the host runs.
  answer(issuer: FactionId, prompt: number, choice: T.Value): void {
    this.call("answer", { issuer, prompt, choice });
  }
  propose(issuer: FactionId, other: FactionId, deal: T.Deal): void {
    this.call("propose", { issuer, other, deal });
  }
  declareWar(issuer: FactionId, target: FactionId): void {
    this.call("declare_war", { issuer, target });
  }
  cancelTreaty(issuer: FactionId, other: FactionId, treaty: string): void {
    this.call("cancel_treaty", { issuer, other, treaty });
  }

  // The host's will, which is never refused for a reason of diplomacy.
  imposeWar(from: FactionId, to: FactionId): void {
    this.call("impose_war", { from, to });
  }
  imposePeace(from: FactionId, to: FactionId): void {
    this.call("impose_peace", { from, to });
  }
  imposeTreaty(from: FactionId, to: FactionId, treaty: string): void {
    this.call("impose_treaty", { from, to, treaty });
  }
  imposeTeam(from: FactionId, to: FactionId, together = true): void {
    this.call("impose_team", { from, to, together });
  }
  /** Holds the pair on one step of the ladder until the lock is set to null. */
  lockRelation(from: FactionId, to: FactionId, relation: string | null): void {
    this.call("lock_relation", { from, to, relation });
  }

  /** Replaces this world. Gives a warning for each thing that no longer fits the ruleset. */
  load(save: string): T.Diagnostic[] {
    return this.call("load", { save });
  }
  /** Goes on under other rules, as loading a save under them would. */
  reload(ruleset: Ruleset): T.Diagnostic[] {
    return this.native.value(this.native.c._entente_reload(this.handle, ruleset.handle)) as T.Diagnostic[];
  }

  startRecording(hashEvery = 1): void {
    this.call("start_recording", { hash_every: hashEvery });
  }
  /** Call `recording` once more afterwards. */
  stopRecording(): void {
    this.call("stop_recording");
  }
  /** Hands over the lines recorded so far, and forgets them. */
  recording(): string {
    return this.call("recording");
  }
}
