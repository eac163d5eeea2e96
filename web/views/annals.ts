// The JSON that lab/report/annals.cpp writes. Factions, regions, texts and steps are numbered by their place in a list.

export type PackedReason = [
  step: number,
  text: number,
  value: number | null,
  decisive?: 0 | 1,
  because?: PackedReason[],
];
/** Routine, plain news, or a turning point. */
export type Weight = -1 | 0 | 1;
export type PackedEvent = [
  order: number,
  tick: number,
  from: number,
  to: number,
  text: string,
  why: PackedReason[],
  weight: Weight,
];
/** The value is null after a veto. */
export type PackedVerdict = [us: number, them: number, value: number | null, relation: number, why: PackedReason[]];
/** `outcome` is a text such as "scored 28, and needed more than 30". */
export type PackedWeighing = [them: number, value: number | null, outcome: number, why: PackedReason[]];
export type Frame<Row> = [tick: number, rows: Row[]];

export const NO_FACTION = -1;
export const NOT_STANDING = -2;

export interface Span {
  kind: "war" | "alliance" | "treaty" | "crisis";
  name: string;
  /** In a war, the attacker. */
  one: number;
  other: number;
  from: number;
  /** The first tick without it; null if it lasts to the end. */
  until: number | null;
}

export interface Holding {
  name: string;
  region: number;
  x: number;
  y: number;
  owners: [tick: number, owner: number][];
}

export interface Measure {
  rule: string;
  /** More of it is a worse relation. */
  hostile: boolean;
  frames: Frame<PackedVerdict>[];
  /** In place of frames: what each faction really weighed by the rule. One round in `stride` is kept. */
  weighings: { us: number; scene: string; stride: number; rounds: Frame<PackedWeighing>[] }[] | null;
}

export interface Annals {
  title: string;
  description: string;
  seed: string;
  leader: string;
  hash: string;
  first: number;
  last: number;
  mostInMatrix: number;
  factions: { name: string; personality: string }[];
  regions: { name: string; at: [x: number, y: number] | null; links: number[] }[];
  holdings: Holding[];
  spans: Span[];
  events: { type: string; total: number; kept: PackedEvent[] }[];
  facts: string[];
  /** Each row is a faction, then its value of each fact. */
  power: Frame<[faction: number, ...values: (number | null)[]]>[];
  measures: Measure[];
  texts: string[];
  steps: [key: string, file: string, line: number][];
}
