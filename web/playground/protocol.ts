// What web/engine/ takes and gives. Values are spelt as in a recorded command.
import type { Annals } from "../views/annals";
import type { Reason } from "../views/story";

export type Value =
  null | boolean | number | string | Value[] | { [kind: string]: [index: number, generation: number] };

export interface Item {
  kind: string;
  from: Value;
  to: Value;
  args: [name: string, value: Value][];
}

export interface Diagnostic {
  /** `info` is the page's own: it is marked in the editor, and not listed. */
  severity: "error" | "warning" | "info";
  file: string;
  line: number;
  column: number;
  message: string;
}

export type HexFile = [path: string, hex: string];

export interface Setup {
  scenario: HexFile;
  mod: string;
  files: HexFile[];
}

export interface Outline {
  layers: string[];
  languages: string[];
  scenes: string[];
  seats: string[];
  ticks: number;
}

export interface Prompt {
  id: number;
  from: string;
  text: string;
  deadline: number;
  options: { text: string; choice: Value; dimmed: string }[];
}

export interface Rival {
  id: Value;
  name: string;
  relation: string;
  atWar: boolean;
  warBarred: string | null;
  treaties: { name: string; text: string }[];
}

export interface News {
  tick: number;
  type: string;
  from: string;
  to: string;
  text: string;
  why: Reason[];
}

export interface Progress {
  tick: number;
  ticks: number;
  over: boolean;
  /** What has concerned the seat since the last reply. */
  news: News[];
  seat: { id: Value; fallen: boolean; prompts: Prompt[]; rivals: Rival[] } | null;
}

export interface Term {
  item: Item;
  text: string;
  ours: boolean;
  /** It may still be legal beside other terms. */
  barredAlone?: string | null;
}

export interface Appraisal {
  barred: string | null;
  accepted: boolean;
  value: number | null;
  why: Reason[];
  /** Each item in words. */
  texts: string[];
}

interface Bargain {
  other: Value;
  deal: { deal: Item[] };
}

/** Each command's arguments and its reply. Those after `what_would_work` are the engine's own. */
export interface Commands {
  check: [Setup, { diagnostics: Diagnostic[]; outline: Outline | null }];
  new_game: [Setup & { seed: string; seat: string; language: string; ticks?: number }, Progress];
  play: [{ turns: number }, Progress];
  annals: [object, Annals];
  digests: [object, [tick: number, digest: string][]];
  table: [{ other: Value }, Term[]];
  appraise: [Bargain, Appraisal];
  what_would_work: [Bargain, { barred: string | null; terms: Term[] }];
  start: [{ scene: string; arguments: Value[] }, Progress];
  answer: [{ issuer: Value; prompt: number; choice: Value }, Progress];
  propose: [Bargain & { issuer: Value }, Progress];
  declare_war: [{ issuer: Value; target: Value }, Progress];
  cancel_treaty: [{ issuer: Value; other: Value; treaty: string }, Progress];
}
