// Turns an edit of a shipped file into what a mod would say: the declarations or lines that differ, and no more.

interface Declaration {
  /** With the comments above it. */
  lines: string[];
  /** Without comments or blank lines. */
  code: string;
}

const IS_CODE = /^\s*[^\s#]/;
const BEGINS_DECLARATION = /^(?!end\b)[^\s#]/;
const SCOPED = /^(?:uncertain |secret )?((?:fact|state) (?:faction in region|faction with knowledge|\w+)) ([^:=(\n]+)/;
const NAMED = /^(?:secret )?(?!(?:extends|change|remove|every|on)\b)(\w+) ([^:=(\n-]+)/;

function split(text: string): Declaration[] {
  const groups: string[][] = [[]];
  let pending: string[] = [];
  for (const line of text.split("\n")) {
    pending.push(line);
    if (BEGINS_DECLARATION.test(line)) {
      groups.push([]);
    }
    if (IS_CODE.test(line)) {
      groups.at(-1)?.push(...pending);
      pending = [];
    }
  }
  const codeOf = (lines: string[]): string[] => lines.map((line) => line.replace(/\s*(#.*)?$/, "")).filter(Boolean);
  return groups.map((lines) => ({ lines, code: codeOf(lines).join("\n") }));
}

/** What it declares, each as `remove` would name it. */
function namesOf({ code }: Declaration): string[] {
  const label = code.match(/^(\w+):/);
  const [, kind, names] = code.replace(/ +/g, " ").match(SCOPED) ?? code.replace(/ +/g, " ").match(NAMED) ?? [];
  return label ? [`trigger ${label[1]}`] : (names?.split(",").map((name) => `${kind} ${name.trim()}`) ?? []);
}

/**
 * Lines keep their numbers, so that mistakes and reasons point into the edited file. `later` holds the files of the
 * layers above this one: their changes to a rule that is declared again have to be made again.
 */
export function changedRules(shipped: string, edited: string, later: string[] = []): string {
  const [before, after] = [split(shipped), split(edited)];
  const unchanged = new Set(before.map(({ code }) => code));
  const kept = new Set(after.flatMap(namesOf));
  const changed = after.filter(({ code }) => !unchanged.has(code));
  const replaced = new Set(changed.flatMap(namesOf));
  return [
    ...after.flatMap((each) => (changed.includes(each) ? each.lines : each.lines.map(() => ""))),
    ...before.flatMap(namesOf).flatMap((name) => (kept.has(name) ? [] : `remove ${name}`)),
    ...later
      .flatMap(split)
      .filter(({ code }) => replaced.has(code.match(/^change (rule \w+)/)?.[1] ?? ""))
      .flatMap(({ lines }) => lines),
    "",
  ].join("\n");
}

/** Null if it is not a JSON object, which the engine will explain. */
export function wordingIn(text: string): Record<string, unknown> | null {
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === "object" && parsed !== null && !Array.isArray(parsed) ? { ...parsed } : null;
  } catch {
    return null;
  }
}

export function changedWording(
  shipped: Record<string, unknown>,
  edited: Record<string, unknown>,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(edited).filter(([key, line]) => JSON.stringify(line) !== JSON.stringify(shipped[key])),
  );
}
