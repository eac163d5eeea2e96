// A game's annals, unpacked for the views.
import {
  type Annals,
  type Holding,
  NO_FACTION,
  NOT_STANDING,
  type PackedReason,
  type Span,
  type Weight,
} from "./annals";
import { factionColour } from "./palette";

export interface Reason {
  key: string;
  text: string;
  value: number;
  decisive: boolean;
  file: string;
  line: number;
  because: Reason[];
}

export interface StoryEvent {
  order: number;
  tick: number;
  type: string;
  from: number;
  to: number;
  text: string;
  why: PackedReason[];
  weight: Weight;
}

export interface Faction {
  number: number;
  name: string;
  personality: string;
  colour: string;
  /** The tick on which it fell, if it did. */
  fell?: number;
}

/** The last of `entries`, which are in order of time, that is not after `tick`. */
export function latest<Entry extends [number, ...unknown[]]>(entries: Entry[], tick: number): Entry | undefined {
  return entries.findLast((entry) => entry[0] <= tick);
}

export function ownerAt(holding: Holding, tick: number): number {
  return latest(holding.owners, tick)?.[1] ?? NOT_STANDING;
}

export function inForce(span: Span, tick: number): boolean {
  return span.from <= tick && (span.until === null || tick < span.until);
}

export function joins(span: Span, one: number, other: number): boolean {
  return (span.one === one && span.other === other) || (span.one === other && span.other === one);
}

/** Teams and crises are known only by the events that begin and end them. */
function spansFromEvents(events: StoryEvent[]): Span[] {
  const spans: Span[] = [];
  const close = (tick: number, test: (span: Span) => boolean): void => {
    for (const span of spans.filter((each) => each.until === null && test(each))) {
      span.until = tick;
    }
  };
  for (const { type, tick, from, to } of events) {
    if (type === "team_formed") {
      spans.push({ kind: "alliance", name: "Team", one: from, other: to, from: tick, until: null });
    } else if (type === "crisis_began" || type === "last_stand_began") {
      const name = type === "crisis_began" ? "Crisis" : "Last stand";
      spans.push({ kind: "crisis", name, one: from, other: NO_FACTION, from: tick, until: null });
    } else if (type === "team_parted") {
      close(tick, (span) => joins(span, from, to));
    } else if (type === "crisis_ended" || type === "last_stand_ended") {
      const name = type === "crisis_ended" ? "Crisis" : "Last stand";
      close(tick, (span) => span.name === name && span.one === from);
    } else if (type === "faction_fell") {
      close(tick, (span) => span.one === from || span.other === from);
    }
  }
  return spans;
}

export class Story {
  readonly factions: Faction[];
  readonly events: StoryEvent[];
  readonly spans: Span[];

  constructor(readonly annals: Annals) {
    this.events = annals.events
      .flatMap(({ type, kept }) =>
        kept.map(([order, tick, from, to, text, why, weight]) => ({ order, tick, type, from, to, text, why, weight })),
      )
      .sort((one, other) => one.order - other.order);
    const falls = new Map(
      this.events.filter(({ type }) => type === "faction_fell").map(({ from, tick }) => [from, tick]),
    );
    this.factions = annals.factions.map((faction, number) => ({
      ...faction,
      number,
      colour: factionColour(number),
      fell: falls.get(number),
    }));
    this.spans = [...annals.spans, ...spansFromEvents(this.events)];
  }

  hasFallen(faction: number, tick: number): boolean {
    return tick >= (this.factions[faction]?.fell ?? Infinity);
  }

  name(faction: number): string {
    return this.factions[faction]?.name ?? "";
  }

  count(type: string): number {
    return this.annals.events.find((group) => group.type === type)?.total ?? 0;
  }

  holdingsAt(tick: number): number[] {
    const counts = this.factions.map(() => 0);
    for (const owner of this.annals.holdings.map((holding) => ownerAt(holding, tick))) {
      if (owner >= 0) {
        counts[owner] = (counts[owner] ?? 0) + 1;
      }
    }
    return counts;
  }

  reasons(packed: PackedReason[]): Reason[] {
    return packed.map(([step, text, value, decisive, because]) => {
      const [key, file, line] = this.annals.steps[step] ?? ["", "", 0];
      return {
        key,
        file,
        line,
        text: this.annals.texts[text] || key,
        value: value ?? 0,
        decisive: decisive === 1,
        because: this.reasons(because ?? []),
      };
    });
  }

  /** The event that began a span. */
  origin(span: Span): StoryEvent | undefined {
    const types = {
      war: ["war_declared"],
      alliance: ["treaty_signed", "team_formed"],
      treaty: ["treaty_signed"],
      crisis: ["crisis_began", "last_stand_began"],
    }[span.kind];
    const candidates = this.events.filter(
      (event) =>
        event.tick <= span.from &&
        types.includes(event.type) &&
        (span.kind === "crisis" ? event.from === span.one : joins(span, event.from, event.to)),
    );
    // Several treaties can be signed at once.
    const together = candidates.filter((event) => event.tick === candidates.at(-1)?.tick);
    return together.find((event) => event.text.includes(span.name)) ?? together.at(-1);
  }
}
