// A mod cannot see or replace a private name, so it gets a copy, and says again all that must use the copy.
import type { Part } from "./parts";

const PRIVATE = /^private (\S+) (.*) (\w+)$/;

export function isPrivate(name: string): boolean {
  return PRIVATE.test(name);
}

export class PrivateNames {
  /** Such as `private standard/credit rule owed`. */
  private readonly names = new Set<string>();

  constructor(
    parts: Part[],
    private readonly ownerOf: (part: Part) => string,
  ) {
    for (const part of parts.filter(({ code }) => /^((uncertain|secret|temporary|host)\s+)*private\s/.test(code))) {
      for (const name of part.names) {
        this.names.add(`private ${ownerOf(part)} ${name}`);
      }
    }
  }

  /** With the names that are private where it stands set apart from all others. */
  resolved(part: Part): Part {
    const hidden = (name: string): string => `private ${this.ownerOf(part)} ${name}`;
    return { ...part, names: part.names.map((name) => (this.names.has(hidden(name)) ? hidden(name) : name)) };
  }

  usedBy(part: Part): string[] {
    const words = new Set(part.code.match(/\w+/g));
    return [...this.names].filter((name) => {
      const [, owner = "", , word = ""] = name.match(PRIVATE) ?? [];
      const owned = this.ownerOf(part);
      return words.has(word) && (owner === owned || (!owner.includes("/") && owned.startsWith(`${owner}/`)));
    });
  }

  /** Whether a copy and the original can be used side by side. */
  static isStateless(name: string): boolean {
    return /^(rule|scene)$/.test(name.match(PRIVATE)?.[2] ?? "");
  }
}
