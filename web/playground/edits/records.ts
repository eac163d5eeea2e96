// An XML file as its treaties or personalities. It is only cut up here: the engine judges whether it is sound.
import { type Format, isNamed, type Part, type Piece, pieceOf, type Source, type Statement, unnamed } from "./parts";

const COMMENT = /<!--[\s\S]*?-->/g;
const WRAPPING = /<\?xml[^>]*\?>|<\/?(?:Treaties|Personalities)\b[^>]*>/g;
const RECORD_OR_REST =
  /<(Treaty|factionAI)\b(?:[^>]*\/>|(?:(?!<\1\b)[\s\S])*?<\/\1\s*>)|\S(?:(?!<(?:Treaty|factionAI)\b)[\s\S])*/g;
const TAG = /<(\/?)([\w.-]+)([^>]*?)(\/?)>/g;
const ATTRIBUTE = /([\w.-]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;

/** A treaty keeps these from the one that it replaces, unless it has its own. */
const CLEARED = { Grants: "<Grants/>", Excludes: "<Excludes/>", Unilateral: "<Unilateral>false</Unilateral>" };

/** Leaves all else in its place. */
function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => found.replace(/[^\n]/g, " "));
}

function attributeIn(code: string, name: string): string | undefined {
  return code.match(new RegExp(String.raw`\s${name}\s*=\s*(["'])(.*?)\1`))?.[2];
}

function meaningOf(tag: string | undefined, code: string): Pick<Part, "action" | "names" | "code"> {
  const name = tag === "Treaty" ? attributeIn(code.split(">")[0] ?? "", "InternalName") : attributeIn(code, "name");
  if (!tag || !name) {
    return unnamed(code);
  }
  const isRemoval = /^(true|1)$/i.test(attributeIn(code, "Remove") ?? "");
  return {
    action: isRemoval ? "remove" : attributeIn(code, "inherits") === name ? "change" : "declare",
    names: [`${tag === "Treaty" ? "treaty" : "personality"} ${name}`],
    code,
  };
}

function split(source: Source): Part[] {
  const bare = blank(blank(source.text, COMMENT), WRAPPING);
  return Array.from(bare.matchAll(RECORD_OR_REST), ({ 0: found, 1: tag, index: start }) => {
    const span = { lead: start, start, end: start + found.trimEnd().length };
    return { source, ...span, ...meaningOf(tag, found.trim().replace(/\s*\n\s*/g, "\n")) };
  });
}

/** Each `key="value"` of a `<var>`, named as the engine does: by its section, unless it is of the whole personality. */
function traitsOf({ source, start, end }: Part): { name: string; section: string; piece: Piece }[] {
  const sections: string[] = [];
  const text = blank(source.text.slice(start, end), COMMENT);
  return [...text.matchAll(TAG)].flatMap(({ 1: closes, 2: tag = "", 3: rest = "", 4: isEmpty, index }) => {
    if (closes) {
      sections.pop();
    } else if (!isEmpty) {
      sections.push(tag === "factionAI" ? "" : tag);
    }
    return Array.from(rest.matchAll(ATTRIBUTE), ({ 0: found, 1: key, index: within }) => {
      const section = key === "name" || key === "inherits" ? "" : (sections.at(-1) ?? "");
      const from = start + index + 1 + tag.length + within;
      return { name: `${section}/${key}`, section, piece: pieceOf(source, from, from + found.length) };
    });
  });
}

/** A mod can declare a personality only once, so those that build on it are folded in. */
function folded(parts: Part[]): Piece[] {
  const traits = parts.flatMap((part, i) => traitsOf(part).filter(({ name }) => i === 0 || name !== "/inherits"));
  const lines = Array.from(new Map(traits.map((trait) => [trait.name, trait])).values(), ({ section, piece }) => [
    { text: `    ${section && `<${section}>`}<var ` },
    piece,
    { text: `/>${section && `</${section}>`}\n` },
  ]);
  const from = parts[0] && { source: parts[0].source, offset: parts[0].start };
  return [{ text: "<factionAI>", from }, { text: "\n" }, ...lines.flat(), { text: "  </factionAI>" }];
}

function recordOf({ name, parts, was, cause }: Statement): Piece[] {
  const [part] = parts;
  if (!part) {
    const opening = name.startsWith("treaty") ? "Treaty InternalName" : "factionAI name";
    const removal = `<${opening}="${name.replace(/^\w+ /, "")}" Remove="true"/>`;
    return [{ text: "", from: { source: cause, offset: 0 } }, { text: removal }];
  }
  const { source, start, end, code } = part;
  if (parts.length > 1) {
    const isFoldable = name.startsWith("personality") && parts.slice(1).every(({ action }) => action === "change");
    return isFoldable ? folded(parts) : parts.map((each) => pieceOf(each.source, each.start, each.end));
  }
  const closing = source.text.lastIndexOf("</Treaty", end - 1);
  const deleted = Object.entries(CLEARED).filter(([tag]) => was?.code.includes(`<${tag}`) && !code.includes(`<${tag}`));
  return closing < start
    ? [pieceOf(source, start, end)]
    : [
        pieceOf(source, start, closing),
        ...deleted.map(([, empty]) => ({ text: `  ${empty}\n  ` })),
        pieceOf(source, closing, end),
      ];
}

function write(statements: Statement[]): Piece[] {
  const isOfTreaties = statements.some(({ name, cause }) => name.startsWith("treaty") || /<Treat/.test(cause.text));
  const root = isOfTreaties ? "Treaties" : "Personalities";
  const records = statements.flatMap((each) => [{ text: "  " }, ...recordOf(each), { text: "\n" }]);
  return [{ text: `<${root}>\n` }, ...records, { text: `</${root}>\n` }];
}

export const RECORDS: Format = { split, write, canRemove: isNamed, changesInPlace: false };
