// The plain data that passes between a host and a world. Each record is a copy, which stays as it is. Its `text` is
// in the world's `language`, and absent if that is null.
import type { Item } from "./generated/records.js";
import type { Id } from "./id.js";

export type * from "./generated/records.js";
export type * from "./id.js";

/** None, a boolean, a number, a name (an enum member, a good, a treaty), a thing, a list or a deal. */
export type Value = null | boolean | number | string | Id | Value[] | Deal;
export type Args = Record<string, Value>;
/** What a field belongs to: the world, one thing, or two. */
export type Subject = null | Id | readonly [Id, Id];
/** A 64-bit number. From 2^53 up it must be a bigint. */
export type Wide = number | bigint;
/** Items that settle together or not at all. */
export type Deal = Item[];

/** A shipped name; under Node.js, a path on disk; or files in memory, by paths such as `text/en.json`. */
export type Layer = string | { name: string; files: Record<string, string | Uint8Array> };

export interface WorldDef {
  seed?: Wide;
  /** Orders count as confirmed as soon as they are given. */
  autoConfirm?: boolean;
}

/** Changes that a query sees as if they had happened. */
export interface Overlay {
  deal?: Deal;
  changes?: { subject: Subject; field: string; value: Value }[];
}
