// The usual items of a deal. An item of a ruleset's own kind is a plain object of the same shape.
import type { FactionId, HoldingId, KnowledgeId, UnitId } from "./id.js";
import type { Item } from "./types.js";

export function payment(from: FactionId, to: FactionId, good: string, amount: number): Item {
  return { kind: "payment", from, to, args: { good, amount } };
}

/** `amount` at each of the next `times` ticks. */
export function instalments(from: FactionId, to: FactionId, good: string, amount: number, times: number): Item {
  return { kind: "instalments", from, to, args: { good, amount, times } };
}

export function teaching(from: FactionId, to: FactionId, knowledge: KnowledgeId): Item {
  return { kind: "teaching", from, to, args: { knowledge } };
}

export function cession(from: FactionId, to: FactionId, holding: HoldingId): Item {
  return { kind: "cession", from, to, args: { holding } };
}

export function handover(from: FactionId, to: FactionId, unit: UnitId): Item {
  return { kind: "handover", from, to, args: { unit } };
}

/** `from` is the treaty's `Player_1`. */
export function pact(from: FactionId, to: FactionId, treaty: string): Item {
  return { kind: "pact", from, to, args: { treaty } };
}

export function armistice(from: FactionId, to: FactionId): Item {
  return { kind: "armistice", from, to, args: {} };
}

export function warOn(from: FactionId, to: FactionId, third: FactionId): Item {
  return { kind: "war_on", from, to, args: { third } };
}

export function breakWith(from: FactionId, to: FactionId, third: FactionId, treaty: string): Item {
  return { kind: "break_with", from, to, args: { third, treaty } };
}

export function jointAttack(from: FactionId, to: FactionId, holding: HoldingId): Item {
  return { kind: "joint_attack", from, to, args: { holding } };
}
