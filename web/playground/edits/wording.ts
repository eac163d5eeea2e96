// A JSON object, which may hold comments, as its members. It is only cut up here: the engine judges whether it is sound.
import { type Format, type Part, type Piece, pieceOf, type Source, type Statement, unnamed } from "./parts";

const TOKEN = /"(?:\\.|[^"\\\n])*"?|\/\/.*|\/\*[\s\S]*?\*\/|[^\s"{}[\],:/]+|\S/g;

export interface Member {
  /** As it is spelt between its quotation marks. Null for what is no member. */
  key: string | null;
  code: string;
  start: number;
  end: number;
}

export function membersOf(text: string): Member[] {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const isObject = tokens[0]?.[0] === "{" && tokens.at(-1)?.[0] === "}";
  const groups: RegExpExecArray[][] = [[]];
  let depth = 0;
  for (const token of isObject ? tokens.slice(1, -1) : tokens) {
    depth += Number(/^[{[]/.test(token[0])) - Number(/^[}\]]/.test(token[0]));
    if (isObject && depth === 0 && token[0] === ",") {
      groups.push([]);
    } else {
      groups.at(-1)?.push(token);
    }
  }
  return groups.flatMap((group) => {
    const [first, last] = [group[0], group.at(-1)];
    const key = isObject ? (first?.[0].match(/^"(.*)"$/)?.[1] ?? null) : null;
    return first && last ? { key, code: group.join(""), start: first.index, end: last.index + last[0].length } : [];
  });
}

function split(source: Source): Part[] {
  const language = source.document.match(/([^/]*)\.\w+$/)?.[1]?.toLowerCase();
  return membersOf(source.text)
    .filter(({ key, code }) => !(key?.startsWith("//") && /^("(\\.|[^"\\])*":?){2}$/.test(code)))
    .map(({ key, code, start, end }) => ({
      source,
      lead: start,
      start,
      end,
      ...(key === null ? unnamed(code) : { action: "declare", names: [`line ${key} (${language})`], code }),
    }));
}

/** A mod has one file for a language, so the changed lines join its own, which stay as they were written. */
function write(statements: Statement[], own?: Source): Piece[] {
  const lines = statements
    .flatMap(({ parts }) => parts)
    .flatMap(({ source, start, end }, i) => [{ text: i > 0 ? ",\n  " : "\n  " }, pieceOf(source, start, end)]);
  if (!own) {
    return [{ text: "{" }, ...lines, { text: "\n}\n" }];
  }
  const opening = [...own.text.matchAll(TOKEN)].find(([token]) => token === "{");
  const inside = opening ? opening.index + 1 : own.text.length;
  const comma = { text: membersOf(own.text).length > 0 ? "," : "" };
  return [pieceOf(own, 0, inside), ...(opening ? [...lines, comma] : []), pieceOf(own, inside, own.text.length)];
}

export const WORDING: Format = { split, write, canRemove: () => false, changesInPlace: false };
