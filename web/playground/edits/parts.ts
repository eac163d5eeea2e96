// What rules, XML and wording share: a file is a row of parts, each of which a higher layer can replace by name.

export interface Source {
  document: string;
  text: string;
}

/** A declaration, a treaty, a personality or a line of wording. */
export interface Part {
  source: Source;
  /** Offsets: of the comments above it, of itself, and of its end. */
  lead: number;
  start: number;
  end: number;
  action: "remove" | "declare" | "change";
  /** Such as `rule opinion`. A part that names nothing, as a mistake may, goes by its code. */
  names: string[];
  /** Without comments or layout. */
  code: string;
}

export interface Spot {
  source: Source;
  offset: number;
}

/** Some text of a file that the mod is given, and where it was written. */
export interface Piece {
  text: string;
  from?: Spot;
}

/** What the mod must say of one name. */
export interface Statement {
  name: string;
  /** Lowest first. With none, the name is removed. */
  parts: Part[];
  /** As it was shipped. */
  was?: Part;
  /** The edited file that calls for this. */
  cause: Source;
}

export interface Format {
  split: (source: Source) => Part[];
  canRemove: (name: string) => boolean;
  /** Whether a mod can hold a `change` beside the declaration that it changes. */
  changesInPlace: boolean;
  /** A whole file. `own` is the mod's own file at that path. */
  write: (statements: Statement[], own?: Source) => Piece[];
}

export function pieceOf(source: Source, start: number, end: number): Piece {
  return { text: source.text.slice(start, end), from: { source, offset: start } };
}

export function unnamed(code: string): Pick<Part, "action" | "names" | "code"> {
  return { action: "change", names: [`? ${code}`], code };
}

export function isNamed(name: string): boolean {
  return !name.startsWith("? ");
}

export function textOf(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

export interface Position {
  line: number;
  /** 0 if it is unknown. */
  column: number;
}

export function positionOf({ source, offset }: Spot): Position {
  const lines = source.text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Where a position in the text of `pieces` was written. What joins two pieces counts as the end of the first. */
export function spotIn(pieces: Piece[], { line, column }: Position): Spot | undefined {
  const lines = textOf(pieces).split("\n").slice(0, Math.max(line, 1));
  const last = lines.pop() ?? "";
  let left = lines.join("").length + lines.length + Math.max(Math.min(column, last.length) - 1, 0);
  let found = pieces.find(({ from }) => from)?.from;
  for (const { text, from } of pieces) {
    if (from && left >= 0) {
      found = { source: from.source, offset: from.offset + Math.min(left, text.length) };
    }
    left -= text.length;
  }
  return found;
}

/** Where a line of `before` stands in `after`, going by its text. */
export function followLine(before: string, after: string, line: number): number {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const numbersIn = (lines: string[]): number[] => lines.flatMap((text, i) => (text === old[line - 1] ? i + 1 : []));
  const alike = numbersIn(now);
  return alike[numbersIn(old).indexOf(line)] ?? alike.at(-1) ?? line;
}
