// A `.rules` file as its declarations.
import { type Format, isNamed, type Part, type Piece, pieceOf, type Source, type Statement, unnamed } from "./parts";

const IS_CODE = /^\s*[^\s#]/;
/** A step may stand in the first column too. */
const BEGINS_DECLARATION = /^(\w+\s*:\s*(on|every)\b|(?!(end|let|finally)\b|\w+\s*[:(])\w)/;
const NAME = String.raw`(?:\w+|"[^"]*")`;
const QUALIFIERS = "uncertain|secret|private|temporary|former|optional|host";
const UNNAMED = "extends|every|on|feature|needs|with|without";
const HEADING = new RegExp(
  String.raw`^(?<action>remove\s+|change\s+|extend\s+)?(?:(?:${QUALIFIERS})\s+)*(?!(?:${QUALIFIERS}|${UNNAMED})\b)` +
    String.raw`(?<kind>(?:fact|state)\s+\w+(?:\s+(?:in|with)\s+\w+)?|\w+)` +
    String.raw`[ \t]+(?<names>${NAME}(?:\s*,\s*${NAME})*)`,
  "d",
);

/** Facts and state of one scope share their names. */
function nameOf(kind: string, name: string): string {
  return `${kind.replace(/^state\b/, "fact").replace(/\s+/g, " ")} ${name.replace(/^"(\w+)"$/, "$1")}`;
}

function meaningOf(code: string): Pick<Part, "action" | "names" | "code"> {
  const label = code.match(/^(\w+)\s*:/)?.[1];
  if (label || /^ladder$/m.test(code)) {
    return { action: "declare", names: [label ? `trigger ${label}` : "ladder"], code };
  }
  const { action = "", kind, names } = code.match(HEADING)?.groups ?? {};
  if (!kind || !names) {
    return unnamed(code);
  }
  return {
    action: action.startsWith("remove") ? "remove" : action ? "change" : "declare",
    names: Array.from(names.matchAll(new RegExp(NAME, "g")), ([name]) => nameOf(kind, name)),
    code,
  };
}

function split(source: Source): Part[] {
  const found: { lead: number; start: number; end: number; lines: string[] }[] = [];
  let [start, lead] = [0, 0];
  for (const line of source.text.split("\n")) {
    const end = start + line.length;
    if (IS_CODE.test(line)) {
      const last = BEGINS_DECLARATION.test(line) ? undefined : found.pop();
      const lines = [...(last?.lines ?? []), line.replace(/("[^"]*")|#.*/g, "$1").trim()];
      found.push({ lead, start, ...last, end, lines });
    }
    lead = line.trimStart().startsWith("#") ? lead : end + 1;
    start = end + 1;
  }
  return found.map(({ lines, ...span }) => ({ source, ...span, ...meaningOf(lines.join("\n")) }));
}

/** One line may declare several names, of which a layer above has taken some over. */
function piecesOf({ source, lead, start, end }: Part, wanted: string[]): Piece[] {
  const heading = source.text.slice(start, end).match(HEADING);
  const { kind = "", names = "" } = heading?.groups ?? {};
  const [from, to] = heading?.indices?.groups?.names ?? [0, 0];
  const all = names.match(new RegExp(NAME, "g")) ?? [];
  const kept = all.filter((name) => wanted.includes(nameOf(kind, name)));
  return kept.length === all.length || kept.length === 0
    ? [pieceOf(source, lead, end)]
    : [pieceOf(source, lead, start + from), { text: kept.join(", ") }, pieceOf(source, start + to, end)];
}

function write(statements: Statement[]): Piece[] {
  const wanted = new Map<Part, string[]>();
  const removals: Piece[][] = [];
  for (const { name, parts, was, cause } of statements) {
    for (const part of parts) {
      wanted.set(part, [...(wanted.get(part) ?? []), name]);
    }
    if (parts.length === 0) {
      const isState = was?.code.match(HEADING)?.groups?.kind?.startsWith("state");
      const removal = `remove ${isState ? name.replace("fact", "state") : name}`;
      removals.push([{ text: "", from: { source: cause, offset: 0 } }, { text: removal }]);
    }
  }
  return [...Array.from(wanted, ([part, names]) => piecesOf(part, names)), ...removals].flatMap((pieces, i) => [
    { text: i > 0 ? "\n" : "" },
    ...pieces,
    { text: "\n" },
  ]);
}

export const RULES: Format = { split, write, canRemove: isNamed, changesInPlace: true };
