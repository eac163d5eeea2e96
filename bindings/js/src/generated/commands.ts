// Written by `./dev generate` from src/api/operations.txt. Do not edit.
import { WorldView } from "../view.js";
import type * as T from "../types.js";

export abstract class WorldCommands extends WorldView {
  /** Adds a faction, which the engine runs unless `controller` says otherwise. */
  addFaction(options: T.FactionDef = {}): T.FactionId {
    return this.call("add_faction", { ...options });
  }
  /** Adds a part of the map. */
  addRegion(options: T.RegionDef = {}): T.RegionId {
    return this.call("add_region", { ...options });
  }
  /** Adds a town, a planet or the like. */
  addHolding(options: T.AssetDef = {}): T.HoldingId {
    return this.call("add_holding", { ...options });
  }
  /** Adds an army, a ship or the like. */
  addUnit(options: T.AssetDef = {}): T.UnitId {
    return this.call("add_unit", { ...options });
  }
  /** Gives the existing id if the name is taken. */
  addKnowledge(name: string, key?: T.Wide): T.KnowledgeId {
    return this.call("add_knowledge", { name, key });
  }
  /** Makes two regions neighbours. */
  link(one: T.RegionId, other: T.RegionId): void {
    this.call("link", { one, other });
  }
  /** Also removes all that refers to the thing. */
  remove(thing: T.Id): void {
    this.call("remove", { thing });
  }
  /** Hands a faction to the engine, a human or the host's own AI. */
  setController(faction: T.FactionId, controller: T.Controller): void {
    this.call("set_controller", { faction, controller });
  }
  /** Has a dormant faction take part. */
  wake(faction: T.FactionId): void {
    this.call("wake", { faction });
  }
  /** Every trait follows it, also one that the host had set. An empty name gives the default traits. */
  setPersonality(faction: T.FactionId, personality: string): void {
    this.call("set_personality", { faction, personality });
  }
  /** Its id and its key stay. */
  rename(thing: T.Id, name: string): void {
    this.call("rename", { thing, name });
  }
  /** Sets a fact, a setting or a piece of state. The `value` must be given, even if it is none. */
  set(subject: T.Subject, field: string, value: T.Value): void {
    this.call("set", { subject, field, value });
  }
  /** Sets an `uncertain` fact as `observer` believes it. With no `value`, goes back to the truth. */
  believe(observer: T.FactionId, subject: T.Subject, field: string, value: T.Value): void {
    this.call("believe", { observer, subject, field, value });
  }
  /** Tells of a deed. `contact`, with two factions, is built in; the ruleset declares the others. */
  report(name: string, ...args: T.Value[]): void {
    this.call("report", { name, arguments: args });
  }
  /** Starts one of the ruleset's scenes. */
  start(scene: string, ...args: T.Value[]): void {
    this.call("start", { scene, arguments: args });
  }
  /** Gives `holder` an opinion modifier about `other`, `times` as strong as declared. */
  remember(holder: T.FactionId, other: T.FactionId, modifier: string, times?: number): void {
    this.call("remember", { holder, other, modifier, times });
  }
  /** Takes that modifier out of the opinion that `holder` has of `other`. */
  forget(holder: T.FactionId, other: T.FactionId, modifier: string): void {
    this.call("forget", { holder, other, modifier });
  }
  /** Makes a die show `face` from now on. With no `face`, frees it. */
  pin(die: string, face: T.Value): void {
    this.call("pin", { die, face });
  }
  /** Runs all that is due up to that tick. False if the budget ran out first: call it again to go on. */
  step(now: number, options: T.StepOptions = {}): boolean {
    return this.call("step", { ...options, tick: now });
  }
  /** Picks the option that has this `choice`. */
  answer(issuer: T.FactionId, prompt: number, choice: T.Value): void {
    this.call("answer", { issuer, prompt, choice });
  }
  /** Moves the world's own copy. Carry the order out if this succeeds. */
  confirm(order: number): void {
    this.call("confirm", { order });
  }
  /** Drops the order, and frees what it had reserved. */
  reject(order: number): void {
    this.call("reject", { order });
  }
  /** Does one of `actions`: give its name, its `other`, and its `args` with what it `needs` added. */
  act(issuer: T.FactionId, name: string, other?: T.FactionId | null, args?: T.Args): void {
    this.call("act", { issuer, name, other, args });
  }
  /** Puts a deal to `other`. */
  propose(issuer: T.FactionId, other: T.FactionId, deal: T.Deal): void {
    this.call("propose", { issuer, other, deal });
  }
  /** Refused where a truce or a treaty's notice binds `issuer`. */
  declareWar(issuer: T.FactionId, target: T.FactionId): void {
    this.call("declare_war", { issuer, target });
  }
  /** Ends a treaty, or gives notice if it needs that. */
  cancelTreaty(issuer: T.FactionId, other: T.FactionId, treaty: string): void {
    this.call("cancel_treaty", { issuer, other, treaty });
  }
  /** A unit of `mover` is about to enter the territory of `owner`. This may declare war. */
  enter(mover: T.FactionId, owner: T.FactionId): void {
    this.call("enter", { mover, owner });
  }
  /** Starts a war by the host's will, which is never refused for a reason of diplomacy. */
  imposeWar(attacker: T.FactionId, target: T.FactionId): void {
    this.call("impose_war", { from: attacker, to: target });
  }
  /** Makes peace by the host's will. */
  imposePeace(one: T.FactionId, other: T.FactionId): void {
    this.call("impose_peace", { from: one, to: other });
  }
  /** Signs a treaty by the host's will. */
  imposeTreaty(from: T.FactionId, to: T.FactionId, treaty: string): void {
    this.call("impose_treaty", { from, to, treaty });
  }
  /** Ends a treaty at once, and it is nobody's doing. */
  dissolveTreaty(from: T.FactionId, to: T.FactionId, treaty: string): void {
    this.call("dissolve_treaty", { from, to, treaty });
  }
  /** Makes a team by the host's will, or parts one if `together` is false. */
  imposeTeam(one: T.FactionId, other: T.FactionId, together?: boolean): void {
    this.call("impose_team", { from: one, to: other, together });
  }
  /** Holds the pair on one step of the ladder. With no `relation`, unlocks it. */
  lockRelation(one: T.FactionId, other: T.FactionId, relation: string | null): void {
    this.call("lock_relation", { from: one, to: other, relation });
  }
  /** Replaces the world. Gives a warning for each thing that no longer fits the ruleset. */
  load(save: string): T.Diagnostic[] {
    return this.call("load", { save });
  }
  /** Records every change from now on, with a hash to check against every so many ticks. */
  startRecording(hashEvery?: number): void {
    this.call("start_recording", { hash_every: hashEvery });
  }
  /** Ends the recording with a last hash. Ask for `recording` once more afterwards. */
  stopRecording(): void {
    this.call("stop_recording");
  }
  /** Hands over the lines recorded so far, and forgets them. */
  recording(): string {
    return this.call("recording");
  }
}
