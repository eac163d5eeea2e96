// The plain data that passes between a host and a world. Each record is a copy, which stays as it is.
import type { FactionId, Id, RegionId } from "./id.js";

/** None, a boolean, a number, a name (an enum member, a good, a treaty), a thing, a list or a deal. */
export type Value = null | boolean | number | string | Id | Value[] | Deal;
export type Args = Record<string, Value>;
/** What a field belongs to: the world, one thing, or two. */
export type Subject = null | Id | readonly [Id, Id];
/** A 64-bit number. From 2^53 up it must be a bigint. */
export type Wide = number | bigint;
/** Who runs a faction: the ruleset, a human, or the host's own AI. */
export type Controller = "engine" | "human" | "host";

/** One thing that `from` gives to, or does for, `to`. `items` builds the usual kinds. */
export interface Item {
  kind: string;
  from: FactionId;
  to: FactionId;
  args: Args;
}

/** Items that settle together or not at all. */
export type Deal = Item[];

/** A shipped name; under Node.js, a path on disk; or files in memory, by paths such as `text/en.json`. */
export type Layer = string | { name: string; files: Record<string, string | Uint8Array> };

export interface WorldDef {
  seed?: Wide;
  /** Orders count as confirmed as soon as they are given. */
  autoConfirm?: boolean;
}

export interface RegionDef {
  name?: string;
  /** The host's own number for the thing: unique within its kind, or 0. */
  key?: Wide;
}

export interface FactionDef extends RegionDef {
  personality?: string;
  controller?: Controller;
  /** It exists, but takes no part until it is woken. */
  dormant?: boolean;
}

/** A holding or a unit. */
export interface AssetDef extends RegionDef {
  owner?: FactionId | null;
  region?: RegionId | null;
  x?: number;
  y?: number;
}

export interface StepOptions {
  /** Run this faction's turn alone. */
  faction?: FactionId;
  /** Stop once this much work is done. Work is counted, not timed. */
  budget?: Wide;
}

/** Changes that a query sees as if they had happened. */
export interface Overlay {
  deal?: Deal;
  changes?: { subject: Subject; field: string; value: Value }[];
}

interface Worded {
  /** In the world's `language`. Empty if it is not worth telling, and absent if the language is null. */
  text: string;
}

/** One step of a rule that took effect. */
export interface Reason extends Worded {
  key: string;
  /** Its change to the score. The values of a decision's reasons add up to the score. */
  value: number;
  /** It vetoed, or returned the result. */
  decisive: boolean;
  args: Args;
  file: string;
  line: number;
  because: Reason[];
}

/** What a rule gave, and why. The value is null after a veto. */
export interface Verdict {
  value: Value;
  why: Reason[];
}

export interface Appraisal {
  accepted: boolean;
  verdict: Verdict;
}

export interface WorldEvent extends Worded {
  number: number;
  tick: number;
  type: string;
  /** For speech, prompts, answers and orders: which line or order. */
  key: string;
  /** The prompt, order or war concerned. */
  id: number;
  from: FactionId | null;
  to: FactionId | null;
  args: Args;
  why: Reason[];
  /** Only `from` and `to` know of it. */
  secret: boolean;
}

export interface Option extends Worded {
  key: string;
  /** What a computed option stands for; null for a fixed one. */
  value: Value;
  /** What `World.answer` takes to pick it. */
  choice: Value;
  /** The key of the reason why it cannot be chosen; empty if it can. */
  dimmed: string;
}

/** A question that waits for a human or for the host's own AI. An offer is a prompt with a `deal` argument. */
export interface Prompt extends Worded {
  id: number;
  key: string;
  from: FactionId | null;
  to: FactionId;
  args: Args;
  options: Option[];
  /** The index of the option that the first step at or after the deadline takes. */
  defaultOption: number;
  deadline: number;
}

/** Something for the host to confirm and carry out, or reject. */
export interface Order {
  id: number;
  key: string;
  from: FactionId | null;
  to: FactionId | null;
  args: Args;
}

export interface Treaty {
  name: string;
  from: FactionId;
  to: FactionId;
  signedAt: number;
  /** The first tick without it; -1 while it is open-ended. */
  endsAt: number;
  noticeBy: FactionId | null;
}

export interface War {
  id: number;
  began: number;
  attackers: FactionId[];
  defenders: FactionId[];
  fronts: { attacker: FactionId; defender: FactionId }[];
}

/** One candidate that a watched faction weighed, whether or not it acted. */
export interface Deliberation {
  tick: number;
  decider: FactionId;
  scene: string;
  rule: string;
  candidate: Value;
  arguments: Value[];
  verdict: Verdict;
  threshold: Value;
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

/** A change that a replay has made. */
export interface Command {
  name: string;
  args: Args;
}

/** A mistake in a file. Lines and columns count from 1; 0 means unknown. */
export interface Diagnostic {
  severity: "warning" | "error";
  file: string;
  line: number;
  column: number;
  message: string;
  sourceLine: string;
  /** All of that, laid out for a console. */
  text: string;
}

export type Scope = Id["kind"] | "world" | "pair" | "faction_in_region" | "faction_with_knowledge";

/** Something that a ruleset names: a fact, a rule, a scene, a report and so on. */
export interface Declaration {
  kind: string;
  name: string;
  /** The name of the layer that declared it last. */
  source: string;
  file: string;
  line: number;
  scope: Scope;
  type: string;
  /** Nothing declares it: a treaty reads it, so the host should supply it. */
  implied: boolean;
  /** Each parameter's name, and the name of its type; or an enum's members. */
  parameters: { name: string; value: Value }[];
}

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
}
