// What a measure says of each pair at one tick.
import type { Measure, PackedReason } from "./annals";
import { signed, spaced } from "./format";
import { latest, type Story } from "./story";

export interface Reading {
  us: number;
  them: number;
  /** When it was asked or weighed. */
  tick: number;
  /** Null after a veto. */
  value: number | null;
  summary: string;
  why: PackedReason[];
  /** In which it was weighed, if it was. */
  scene?: string;
}

/** The newest come first. A weighed measure has a pair's last in each scene. */
export function readingsAt(story: Story, measure: Measure | undefined, now: number): Reading[] {
  const { texts } = story.annals;
  const name = spaced(measure?.rule ?? "");
  if (!measure?.weighings) {
    const [tick, verdicts] = latest(measure?.frames ?? [], now) ?? [now, []];
    return verdicts.map(([us, them, value, relation, why]) => {
      const summary = `${name} ${value === null ? "vetoed" : signed(value)} · ${texts[relation]}`;
      return { us, them, tick, value, summary, why };
    });
  }
  const readings = measure.weighings.flatMap(({ us, scene, rounds }) => {
    const byRival = new Map<number, Reading>();
    for (const [tick, rows] of rounds.filter(([tick]) => tick <= now)) {
      for (const [them, value, outcome, why] of rows) {
        byRival.set(them, { us, them, tick, value, summary: `${name} ${texts[outcome]}`, why, scene });
      }
    }
    return [...byRival.values()];
  });
  return readings
    .filter(({ us, them }) => !story.hasFallen(us, now) && !story.hasFallen(them, now))
    .sort((one, other) => other.tick - one.tick);
}

/** Each pair's values over the whole game, as `[us, value]`. */
export function allValues(measure: Measure | undefined): [us: number, value: number][] {
  return [
    ...(measure?.frames ?? []).flatMap(([, rows]) => rows.map(([us, , value]): [number, number] => [us, value ?? 0])),
    ...(measure?.weighings ?? []).flatMap(({ us, rounds }) =>
      rounds.flatMap(([, rows]) => rows.map(([, value]): [number, number] => [us, value ?? 0])),
    ),
  ];
}
