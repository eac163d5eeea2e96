import { EntenteError } from "./error.js";
import type { FactionId, Id, Kind } from "./id.js";
import { revive } from "./json.js";
import type { Native } from "./native.js";
import { Ruleset } from "./ruleset.js";
import type * as T from "./types.js";

/** A prompt as the protocol spells it. */
function promptJson({ defaultOption, ...rest }: T.Prompt): object {
  return { ...rest, default_option: defaultOption };
}

/** What worlds and replays can be asked. Where a query takes a `viewer`, the default is the host, who sees all. */
export abstract class WorldView {
  /** That of `describe`, and of each `text` in events, prompts and reasons. Null saves the work of wording them. */
  language: string | null = "en";
  /** @internal */
  protected readonly native: Native;
  /** @internal */
  protected readonly handle: number;

  /** @internal */
  protected constructor(native: Native, handle: number) {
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
    return revive(result, command === "treaty_values" || command === "commands") as Result;
  }

  /** Hands over the events so far, and forgets them. */
  events(): T.WorldEvent[] {
    return this.call("events");
  }

  ruleset(): Ruleset {
    return Ruleset.owning(this.native, this.native.c._entente_world_ruleset(this.handle));
  }
  now(): number {
    return this.call("now");
  }
  exists(thing: Id | null): boolean {
    return this.call("exists", { thing });
  }
  things<K extends Kind>(kind: K): Id<K>[] {
    return this.call("things", { kind });
  }
  find<K extends Kind>(kind: K, nameOrKey: string | T.Wide): Id<K> | null {
    return this.call("find", typeof nameOrKey === "string" ? { kind, name: nameOrKey } : { kind, key: nameOrKey });
  }
  name(thing: Id): string {
    return this.call("name", { thing });
  }
  key(thing: Id): bigint {
    return BigInt(this.call<string>("key", { thing }));
  }
  faction(faction: FactionId): Required<T.FactionDef> & { key: bigint } {
    const def = this.call<Required<T.FactionDef>>("faction", { faction });
    return { ...def, key: BigInt(def.key) };
  }

  get(subject: T.Subject, field: string, viewer?: FactionId): T.Value {
    return this.call("get", { subject, field, viewer });
  }
  /** Runs any rule or built-in, as its first faction argument sees the world. */
  evaluate(rule: string, args: readonly T.Value[] = [], overlay?: T.Overlay): T.Verdict {
    return this.call("evaluate", { rule, arguments: args, overlay });
  }
  /** Each subject is the rule's last argument, after `args`. A veto gives null. */
  score(rule: string, args: readonly T.Value[], subjects: readonly Id[], overlay?: T.Overlay): (number | null)[] {
    return this.call("score", { rule, arguments: args, subjects, overlay });
  }

  hasMet(one: FactionId, other: FactionId): boolean {
    return this.call("has_met", { one, other });
  }
  atWar(one: FactionId, other: FactionId): boolean {
    return this.call("at_war", { one, other });
  }
  opinion(holder: FactionId, other: FactionId): T.Verdict {
    return this.call("opinion", { holder, other });
  }
  relation(holder: FactionId, other: FactionId): string {
    return this.call("relation", { holder, other });
  }
  permits(granter: FactionId, grantee: FactionId, permission: string): boolean {
    return this.call("permits", { granter, grantee, permission });
  }
  bonus(faction: FactionId, name: string): number {
    return this.call("bonus", { faction, name });
  }
  /** Every `Calculate` step of a treaty, with `from` as `Player_1`, whether or not it is signed. */
  treatyValues(from: FactionId, to: FactionId, treaty: string): T.Args {
    return this.call("treaty_values", { from, to, treaty });
  }

  mayEnter(mover: FactionId, owner: FactionId): boolean {
    return this.whyNotEnter(mover, owner) === null;
  }
  mayAttack(attacker: FactionId, target: FactionId): boolean {
    return this.whyNotAttack(attacker, target) === null;
  }
  maySign(deal: T.Deal): boolean {
    return this.whyNotSign(deal) === null;
  }
  /** Each `whyNot` gives what blocks the act, or null if it is legal now. */
  whyNotEnter(mover: FactionId, owner: FactionId): EntenteError | null {
    return this.obstacle("may_enter", { mover, owner });
  }
  whyNotAttack(attacker: FactionId, target: FactionId): EntenteError | null {
    return this.obstacle("may_attack", { attacker, target });
  }
  whyNotSign(deal: T.Deal): EntenteError | null {
    return this.obstacle("may_sign", { deal });
  }

  /** The war that a declaration would start, with all who would join it automatically. */
  previewWar(attacker: FactionId, target: FactionId): T.War {
    return this.call("preview_war", { attacker, target });
  }
  wouldAccept(judge: FactionId, proposer: FactionId, deal: T.Deal): T.Appraisal {
    return this.call("would_accept", { judge, proposer, deal });
  }
  /** `deal`, changed so that `judge` accepts it. */
  whatWouldWork(judge: FactionId, proposer: FactionId, deal: T.Deal): T.Deal {
    return this.call("what_would_work", { judge, proposer, deal });
  }

  prompts(viewer?: FactionId): T.Prompt[] {
    return this.call("prompts", { viewer });
  }
  orders(viewer?: FactionId): T.Order[] {
    return this.call("orders", { viewer });
  }
  treaties(viewer?: FactionId): T.Treaty[] {
    return this.call("treaties", { viewer });
  }
  wars(viewer?: FactionId): T.War[] {
    return this.call("wars", { viewer });
  }
  /** The event without what `viewer` may not know, or null if it would not hear of it. */
  asSeenBy(event: T.WorldEvent, viewer: FactionId): T.WorldEvent | null {
    return this.call("as_seen_by", { event, viewer });
  }

  /** Words an event, a reason, a value or a prompt; or, given both, one of a prompt's options. */
  describe(what: T.WorldEvent | T.Reason | T.Prompt | T.Value, option?: T.Option): string {
    if (typeof what === "object" && what !== null && "key" in what) {
      const named = "options" in what ? { prompt: promptJson(what) } : "why" in what ? { event: what } : { reason: what };
      return this.call("describe", { ...named, option });
    }
    return this.call("describe", { value: what, option });
  }

  /** Keeps every candidate that `faction` weighs from now on; null stops. It changes no outcome. */
  watch(faction: FactionId | null): void {
    this.call("watch", { faction });
  }
  /** Hands over what `watch` has kept, and forgets it. */
  deliberations(): T.Deliberation[] {
    return this.call("deliberations");
  }
  /** Counts how often each step of each rule takes effect, until the next load. Rules then run slower. */
  countSteps(): void {
    this.call("count_steps");
  }
  stepCounts(): T.StepCount[] {
    return this.call("step_counts");
  }
  /** Describes each of the engine's invariants that fails. Empty in a sound world. */
  audit(): string[] {
    return this.call("audit");
  }
  /** Sixteen hex digits, equal on every platform for the same ruleset, seed and commands. */
  hash(): string {
    return this.call("hash");
  }
  save(): string {
    return this.call("save");
  }

  private obstacle(query: string, args: object): EntenteError | null {
    try {
      this.call(query, args);
      return null;
    } catch (failure) {
      // A mistake in the call is no answer to it.
      if (failure instanceof EntenteError && !["bad_argument", "bad_handle", "not_finite"].includes(failure.code)) {
        return failure;
      }
      throw failure;
    }
  }
}
