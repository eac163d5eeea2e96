import type { Kind } from "./generated/records.js";

const interned = new Map<string, WeakRef<Id>>();
const collected = new FinalizationRegistry<string>((name) => {
  if (interned.get(name)?.deref() === undefined) {
    interned.delete(name);
  }
});

/**
 * Names one thing. It is stale once the thing is removed, and valid across a save. There is one object for each id, so
 * ids compare with `===` and serve as keys of a `Map`.
 */
export class Id<K extends Kind = Kind> {
  private constructor(
    readonly kind: K,
    readonly index: number,
    readonly generation: number,
  ) {
    Object.freeze(this);
  }

  /** For an id that your own save has kept as its three parts. */
  static of<K extends Kind>(kind: K, index: number, generation: number): Id<K> {
    const fresh = new Id(kind, index, generation);
    const name = fresh.toString();
    const known = interned.get(name)?.deref();
    if (known !== undefined) {
      return known as Id<K>;
    }
    interned.set(name, new WeakRef(fresh));
    collected.register(fresh, name);
    return fresh;
  }

  toString(): string {
    return `${this.kind} ${this.index}.${this.generation}`;
  }

  toJSON(): Partial<Record<Kind, [number, number]>> {
    return { [this.kind]: [this.index, this.generation] };
  }
}

export type FactionId = Id<"faction">;
export type RegionId = Id<"region">;
export type HoldingId = Id<"holding">;
export type UnitId = Id<"unit">;
export type KnowledgeId = Id<"knowledge">;
export type EntityId = Id<"entity">;
