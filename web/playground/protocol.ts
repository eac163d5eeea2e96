// What web/engine/ takes and gives. Values are spelt as in a recorded command.
import type { Annals } from "../views/annals";
import type { Reason } from "../views/story";

export type Value =
  | null
  | boolean
  | number
  | string
  | Value[]
  | { deal: Item[] }
  | { [kind: string]: [index: number, generation: number] };

export type Args = [name: string, value: Value][];

export interface Item {
  kind: string;
  from: Value;
  to: Value;
  args: Args;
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

/** An argument that is left to the player. */
export interface Need {
  name: string;
  text: string;
  /** `number`, `deal`, or such as `list of unit`. */
  type: string;
  choices: { value: Value; text: string }[];
}

export interface Action {
  name: string;
  /** Its name in words, whatever its arguments. */
  title: string;
  other: Value;
  args: Args;
  needs: Need[];
  text: string;
  /** Why it cannot be done now, if so. */
  dimmed: string;
}

export interface Rival {
  id: Value;
  name: string;
  relation: string;
  actions: Action[];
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
  /** What the seat has heard since the last reply. */
  news: News[];
  seat: { fallen: boolean; standing: string; prompts: Prompt[]; actions: Action[]; rivals: Rival[] } | null;
}

export interface Ware {
  item: Item;
  /** Each number that the player chooses, with its bound if it has one. */
  most: [name: string, most: number | null][];
  heading: string;
  text: string;
  ours: boolean;
  /** It may still be legal beside other items. */
  dimmed: string;
}

export interface Forecast {
  outcome: "barred" | "imposed" | "unknown" | "accepted" | "refused";
  bar: string;
  value: number | null;
  why: Reason[];
  /** Each item in words. */
  texts: string[];
}

interface Bargain {
  other: Value;
  deal: { deal: Item[] };
}

/** With no files, it is the shipped one of that name. */
export type Layer = [name: string, files: [path: string, text: string][]];

/** Places and replies are as in the Language Server Protocol, with documents for URIs. */
export interface Question {
  question: "completion" | "name";
  layers: Layer[];
  document: string;
  text: string;
  line: number;
  character: number;
}

type Range = Record<"start" | "end", { line: number; character: number }>;

export interface Advice {
  items?: {
    label: string;
    kind: number;
    detail?: string;
    documentation?: string;
    textEdit: { range: Range; newText: string };
  }[];
  hover?: { contents: { value: string }; range: Range } | null;
  definition?: { uri: string; range: Range } | null;
}

/** Each command's arguments and its reply. */
export interface Commands {
  check: [Setup, { diagnostics: Diagnostic[]; outline: Outline | null }];
  advise: [Question, Advice];
  test: [Setup, { passed: boolean; text: string }];
  new_game: [Setup & { seed: string; seat: string; language: string; ticks?: number }, Progress];
  play: [{ turns: number }, Progress];
  annals: [object, Annals];
  digests: [object, [tick: number, digest: string][]];
  wares: [{ other: Value }, Ware[]];
  forecast: [Bargain, Forecast];
  what_would_work: [Bargain, { bar: string; deal: Item[] }];
  answer: [{ prompt: number; choice: Value }, Progress];
  act: [{ action: string; other: Value; arguments: Args }, Progress];
}
