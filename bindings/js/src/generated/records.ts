// Written by `./dev generate` from src/api/operations.txt. Do not edit.
import type * as T from "../types.js";

/** What sort of thing an id names. An `entity` is any of those that a ruleset declares. */
export type Kind =
  | "faction"
  | "region"
  | "holding"
  | "unit"
  | "knowledge"
  | "entity";

/** Who runs a faction: the ruleset, a human, or the host's own AI. */
export type Controller =
  | "engine"
  | "human"
  | "host";

/** What a fact or a piece of state belongs to. `other` is an entity, an enum, or any other two keys. */
export type Scope =
  | "world"
  | "faction"
  | "region"
  | "holding"
  | "unit"
  | "knowledge"
  | "pair"
  | "faction_in_region"
  | "faction_with_knowledge"
  | "other";

/** Whether a mistake stops a file from loading. */
export type Severity =
  | "warning"
  | "error";

/** A new faction. */
export interface FactionDef {
  name?: string;
  personality?: string;
  controller?: T.Controller;
  /** It exists, but takes no part until it is woken. */
  dormant?: boolean;
  /** The host's own number for it: unique within its kind, or 0. */
  key?: T.Wide;
}

/** A new region. */
export interface RegionDef {
  name?: string;
  /** The host's own number for it: unique within its kind, or 0. */
  key?: T.Wide;
}

/** A new holding or unit. */
export interface AssetDef {
  name?: string;
  owner?: T.FactionId | null;
  region?: T.RegionId | null;
  x?: number;
  y?: number;
  /** The host's own number for it: unique within its kind, or 0. */
  key?: T.Wide;
}

/** How much of a step to run. */
export interface StepOptions {
  /** Run this faction's turn alone. */
  faction?: T.FactionId | null;
  /** Stop once this much work is done. Work is counted, not timed. */
  budget?: T.Wide;
}

/** One thing that `from` gives to, or does for, `to`. */
export interface Item {
  kind: string;
  from: T.FactionId;
  to: T.FactionId;
  args: T.Args;
}

/** One step of a rule that took effect. */
export interface Reason {
  key: string;
  /** Its change to the score. A decision's reasons add up to the score. */
  value: number;
  /** It vetoed, or returned the result. */
  decisive: boolean;
  args: T.Args;
  file: string;
  line: number;
  /** The reasons of the rules that the step called. */
  because: T.Reason[];
  text: string;
}

/** What a rule gave, and why. */
export interface Verdict {
  /** None after a veto. */
  value: T.Value;
  why: T.Reason[];
}

/** Whether a faction would take a deal, and why. */
export interface Appraisal {
  accepted: boolean;
  verdict: T.Verdict;
}

/** Something that has happened. */
export interface WorldEvent {
  number: number;
  tick: number;
  type: string;
  /** For speech, prompts, answers and orders: which line or order. */
  key: string;
  /** The prompt, order or war concerned. */
  id: number;
  from: T.FactionId | null;
  to: T.FactionId | null;
  args: T.Args;
  /** Why `from` did this, if the engine runs it. */
  why: T.Reason[];
  /** Only `from`, `to` and the `audience` know of it. */
  secret: boolean;
  audience: T.FactionId[];
  /** For an AI's answer: its reasons as far as `to` may know them. */
  whyTold: T.Reason[];
  /** Empty if it is not worth telling. */
  text: string;
}

/** One answer to a prompt. */
export interface Option {
  key: string;
  /** What a computed option stands for; none for a fixed one. */
  value: T.Value;
  /** The key of the reason why it cannot be chosen; empty if it can. */
  dimmed: string;
  /** What `answer` takes to pick it. */
  choice: T.Value;
  text: string;
}

/** A question that waits for a human or for the host's own AI. An offer is a prompt with a `deal` argument. */
export interface Prompt {
  id: number;
  key: string;
  from: T.FactionId | null;
  to: T.FactionId;
  args: T.Args;
  options: T.Option[];
  /** Which option the first step at or after the deadline takes. */
  defaultOption: number;
  deadline: number;
  text: string;
}

/** Something that a faction could do, with one choice of its arguments. */
export interface Action {
  name: string;
  /** None if it is aimed at nobody. */
  other: T.FactionId | null;
  args: T.Args;
  /** The arguments that are left to the player, each with the name of its type. */
  needs: T.Args;
  /** Why it cannot be done now; none if it can. */
  dimmed: T.Reason | null;
  text: string;
}

/** Something that could go into a deal. */
export interface Ware {
  item: T.Item;
  /** For each number that the player chooses, the most that it can be, if any. */
  most: T.Args;
  /** Why it cannot go in now; none if it can. */
  dimmed: T.Reason | null;
  text: string;
}

/** One of the things that a ruleset declares with `entity`. */
export interface Entity {
  id: T.Id;
  kind: string;
  fields: T.Args;
  text: string;
}

/** Something for the host to confirm and carry out, or reject. */
export interface Order {
  id: number;
  key: string;
  from: T.FactionId | null;
  to: T.FactionId | null;
  args: T.Args;
}

/** A treaty in force. */
export interface Treaty {
  name: string;
  from: T.FactionId;
  to: T.FactionId;
  signedAt: number;
  /** The first tick without it; -1 while it is open-ended. */
  endsAt: number;
  noticeBy: T.FactionId | null;
}

/** Two factions that fight each other in a war. */
export interface Front {
  attacker: T.FactionId;
  defender: T.FactionId;
}

/** A war, with all who take part. */
export interface War {
  id: number;
  began: number;
  attackers: T.FactionId[];
  defenders: T.FactionId[];
  fronts: T.Front[];
}

/** One candidate that a watched faction weighed, whether or not it acted. */
export interface Deliberation {
  tick: number;
  decider: T.FactionId;
  scene: string;
  rule: string;
  candidate: T.Value;
  arguments: T.Value[];
  verdict: T.Verdict;
  /** The score that it had to exceed; none if any would do. */
  threshold: T.Value;
  chosen: boolean;
}

/** How often one step of a rule took effect. */
export interface StepCount {
  rule: string;
  step: string;
  file: string;
  line: number;
  times: number;
}

/** A faction as it stands. */
export interface FactionInfo {
  name: string;
  personality: string;
  controller: T.Controller;
  dormant: boolean;
  key: bigint;
}

/** A change that a replay has made. */
export interface Command {
  name: string;
  args: T.Args;
}

/** A mistake in a file. Lines and columns count from 1; 0 means unknown. */
export interface Diagnostic {
  severity: T.Severity;
  file: string;
  line: number;
  column: number;
  message: string;
  sourceLine: string;
  /** All of that, laid out for a console. */
  text: string;
}

/** A parameter and the name of its type, or a member of an enum. */
export interface Parameter {
  name: string;
  value: T.Value;
}

/** Something that a ruleset names: a fact, a rule, a scene, a report and so on. */
export interface Declaration {
  kind: string;
  name: string;
  /** The name of the layer that declared it last. */
  source: string;
  file: string;
  line: number;
  scope: T.Scope;
  type: string;
  /** Nothing declares it: a treaty reads it, so the host should supply it. */
  implied: boolean;
  /** The feature that it belongs to, if any. */
  feature: string;
  parameters: T.Parameter[];
}

/** A treaty that can be signed. */
export interface TreatyType {
  name: string;
  type: string;
  displayName: string;
  description: string;
  /** What the other side holds. */
  matching: string;
  /** -1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice. */
  duration: number;
  prerequisites: string[];
  bonuses: string[];
  grants: string[];
  /** Only its two sides know of it, until a scene reveals it. */
  secret: boolean;
}

/** Why a call was refused. It has changed nothing. */
export interface Refusal {
  /** A stable key, such as `truce` or the name of the step that vetoed. */
  code: string;
  /** The cause, in English. */
  message: string;
  /** Every mistake found, when files were read. */
  diagnostics: T.Diagnostic[];
  /** For a refusal of diplomacy, what its wording names. */
  args: T.Args;
  /** The cause, for a player. */
  text: string;
}
