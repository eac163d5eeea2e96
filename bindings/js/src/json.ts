// The protocol's JSON, to and from JavaScript values. What a ruleset names, in `args`, is left as it is.
import { EntenteError } from "./error.js";
import { argsMembers, kinds } from "./generated/names.js";
import { Id } from "./id.js";

const toCamelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
const toSnakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function checked(_: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new EntenteError("not_finite", `${value} is not a finite number`);
  }
  return typeof value === "bigint" ? value.toString() : value;
}

export function encode(value: unknown): string {
  return JSON.stringify(value, checked);
}

/** A record that `revive` gave, as the protocol spells it. */
export function asSent(record: object | null | undefined): object | null | undefined {
  return record && Object.fromEntries(Object.entries(record).map(([name, member]) => [toSnakeCase(name), member]));
}

/** Gives parsed JSON its ids, and its records' members their names in JavaScript. */
export function revive(json: unknown, isArgs = false): unknown {
  if (Array.isArray(json)) {
    return json.map((element) => revive(element));
  }
  if (json === null || typeof json !== "object") {
    return json;
  }
  const members = Object.entries(json);
  const kind = members.length === 1 && !isArgs ? kinds.find((each) => each === members[0][0]) : undefined;
  if (kind !== undefined) {
    const [index, generation] = members[0][1] as [number, number];
    return Id.of(kind, index, generation);
  }
  return Object.fromEntries(
    members.map(([name, member]) => [isArgs ? name : toCamelCase(name), revive(member, !isArgs && argsMembers.includes(name))]),
  );
}
