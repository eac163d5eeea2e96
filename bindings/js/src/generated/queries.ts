// Written by `./dev generate` from src/api/operations.txt. Do not edit.
import type { EntenteError } from "../error.js";
import { asSent } from "../json.js";
import type * as T from "../types.js";

export abstract class WorldQueries {
  abstract call<Result = unknown>(command: string, args?: object): Result;
  protected abstract obstacle(query: string, args: object): EntenteError | null;

  /** False once it has been removed. */
  exists(thing: T.Id | null): boolean {
    return this.call("exists", { thing });
  }
  /** A removed thing keeps its name until the step after its events were drained. */
  name(thing: T.Id): string {
    return this.call("name", { thing });
  }
  /** The host's own number for the thing, or 0. */
  key(thing: T.Id): bigint {
    return BigInt(this.call<string>("key", { thing }));
  }
  /** As `viewer` believes it to be. */
  get(subject: T.Subject, field: string, viewer?: T.FactionId | null): T.Value {
    return this.call("get", { subject, field, viewer });
  }
  /** The ruleset's own things of one kind, or of all, with their fields. */
  entities(kind?: string, viewer?: T.FactionId | null): T.Entity[] {
    return this.call("entities", { kind, viewer });
  }
  /** Runs any rule or built-in, as its first faction argument sees the world; or on what `viewer` knows alone. */
  evaluate(rule: string, args?: readonly T.Value[], overlay?: T.Overlay, viewer?: T.FactionId | null): T.Verdict {
    return this.call("evaluate", { rule, arguments: args, overlay, viewer });
  }
  /** Scores each subject as the rule's last argument, without reasons. A veto gives no number. */
  score(rule: string, args: readonly T.Value[] | null, subjects: readonly T.Id[] | null,
    overlay?: T.Overlay): (number | null)[] {
    return this.call("score", { rule, arguments: args, subjects, overlay });
  }
  /** The tick of the latest step. */
  now(): number {
    return this.call("now");
  }
  /** Hands over the events so far, and forgets them. */
  events(): T.WorldEvent[] {
    return this.call("events");
  }
  /** The event without what `viewer` may not know, or none if it would not hear of it. */
  asSeenBy(event: T.WorldEvent, viewer: T.FactionId | null): T.WorldEvent | null {
    return this.call("as_seen_by", { event: asSent(event), viewer });
  }
  /** The questions that wait for an answer. */
  prompts(viewer?: T.FactionId | null): T.Prompt[] {
    return this.call("prompts", { viewer });
  }
  /** What waits for the host to confirm or reject it. */
  orders(viewer?: T.FactionId | null): T.Order[] {
    return this.call("orders", { viewer });
  }
  /** What `issuer` could do toward `other`; or, with no `other`, all that it could do. */
  actions(issuer: T.FactionId, other?: T.FactionId | null): T.Action[] {
    return this.call("actions", { issuer, other });
  }
  /** What `giver` could put in a deal with `taker`. */
  offerable(giver: T.FactionId, taker: T.FactionId, viewer?: T.FactionId | null): T.Ware[] {
    return this.call("offerable", { giver, taker, viewer });
  }
  /** Whether the two have had contact. */
  hasMet(one: T.FactionId, other: T.FactionId): boolean {
    return this.call("has_met", { one, other });
  }
  /** Whether the two fight each other. */
  atWar(one: T.FactionId, other: T.FactionId): boolean {
    return this.call("at_war", { one, other });
  }
  /** What `holder` thinks of `other`, and why. */
  opinion(holder: T.FactionId, other: T.FactionId, viewer?: T.FactionId | null): T.Verdict {
    return this.call("opinion", { holder, other, viewer });
  }
  /** The step of the ladder on which `holder` stands toward `other`. */
  relation(holder: T.FactionId, other: T.FactionId): string {
    return this.call("relation", { holder, other });
  }
  /** Whether a treaty has `granter` give a permission, such as `passage`, to `grantee`. */
  permits(granter: T.FactionId, grantee: T.FactionId, permission: string): boolean {
    return this.call("permits", { granter, grantee, permission });
  }
  /** A bonus over all of a faction's treaties. */
  bonus(faction: T.FactionId, name: string): number {
    return this.call("bonus", { faction, name });
  }
  /** Every `Calculate` step of a treaty, with `from` as `Player_1`, whether or not it is signed. */
  treatyValues(from: T.FactionId, to: T.FactionId, treaty: string): T.Args {
    return this.call("treaty_values", { from, to, treaty });
  }
  /** The treaties in force. */
  treaties(viewer?: T.FactionId | null): T.Treaty[] {
    return this.call("treaties", { viewer });
  }
  /** The wars that are being fought. */
  wars(viewer?: T.FactionId | null): T.War[] {
    return this.call("wars", { viewer });
  }
  /** Whether a unit of `mover` may enter the territory of `owner` now. */
  mayEnter(mover: T.FactionId, owner: T.FactionId): boolean {
    return this.whyNotEnter(mover, owner) === null;
  }
  /** What blocks that, or null if nothing does. */
  whyNotEnter(mover: T.FactionId, owner: T.FactionId): EntenteError | null {
    return this.obstacle("may_enter", { mover, owner });
  }
  /** Whether `attacker` may strike `target` now. */
  mayAttack(attacker: T.FactionId, target: T.FactionId): boolean {
    return this.whyNotAttack(attacker, target) === null;
  }
  /** What blocks that, or null if nothing does. */
  whyNotAttack(attacker: T.FactionId, target: T.FactionId): EntenteError | null {
    return this.obstacle("may_attack", { attacker, target });
  }
  /** Whether the deal could be signed now. */
  maySign(deal: T.Deal): boolean {
    return this.whyNotSign(deal) === null;
  }
  /** What blocks that, or null if nothing does. */
  whyNotSign(deal: T.Deal): EntenteError | null {
    return this.obstacle("may_sign", { deal });
  }
  /** The war that a declaration would start, with all who would join it automatically. */
  previewWar(attacker: T.FactionId, target: T.FactionId, viewer?: T.FactionId | null): T.War {
    return this.call("preview_war", { attacker, target, viewer });
  }
  /** Whether `judge` would take the deal, and why. A viewer gets the true answer, with reasons that it may know. */
  wouldAccept(judge: T.FactionId, proposer: T.FactionId, deal: T.Deal, viewer?: T.FactionId | null): T.Appraisal {
    return this.call("would_accept", { judge, proposer, deal, viewer });
  }
  /** The deal, changed so that `judge` accepts it. */
  whatWouldWork(judge: T.FactionId, proposer: T.FactionId, deal: T.Deal): T.Deal {
    return this.call("what_would_work", { judge, proposer, deal });
  }
  /** The whole world, as versioned JSON. */
  save(): string {
    return this.call("save");
  }
  /** Keeps every candidate that `faction` weighs from now on. With no `faction`, stops. */
  watch(faction: T.FactionId | null): void {
    this.call("watch", { faction });
  }
  /** The same for every faction, but only for the candidates that these rules score. An empty list stops. */
  watchRules(rules: readonly string[]): void {
    this.call("watch_rules", { rules });
  }
  /** Hands over what watching has kept, and forgets it. */
  deliberations(): T.Deliberation[] {
    return this.call("deliberations");
  }
  /** Counts how often each step of each rule takes effect, until the next load. Rules then run slower. */
  countSteps(): void {
    this.call("count_steps");
  }
  /** Every named step of every rule; empty before `count_steps`. */
  stepCounts(): T.StepCount[] {
    return this.call("step_counts");
  }
  /** Describes each of the engine's invariants that fails. Empty in a sound world. */
  audit(): string[] {
    return this.call("audit");
  }
  /** Equal on every platform for the same ruleset, seed and commands. */
  hash(): string {
    return this.call("hash");
  }
}
