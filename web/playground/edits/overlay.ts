// Turns edits of shipped files into what a mod must say to play as if they had been made in place.
import { placingsOf } from "./features";
import { type Format, isNamed, type Part, type Piece, type Source, type Statement } from "./parts";
import { isPrivate, PrivateNames } from "./private_names";
import { RECORDS } from "./records";
import { RULES } from "./rules";
import { WORDING } from "./wording";

export interface Edit {
  /** The shipped file as it was then, since a later release may ship another. */
  base: string;
  text: string;
}

export interface Layer {
  shipped: Source[];
  edits: [document: string, Edit][];
}

/** A file that the edits give to the mod. */
export interface Extract {
  pieces: Piece[];
  /** The edited documents that it speaks for. */
  causes: string[];
}

/** A part that is not played because of a higher one or because its feature is off, or a deletion that no mod can make. */
export interface Idle {
  part: Part;
  name: string;
  replacedBy?: Part;
  isEdited: boolean;
  isOff?: boolean;
}

export interface Overlay {
  /** By path within the mod. */
  extracts: Map<string, Extract>;
  idle: Idle[];
}

type Histories = Map<string, Part[]>;

const ACTIONS: Part["action"][] = ["remove", "declare", "change"];

function formatOf(document: string): Format {
  return /\.xml$/i.test(document) ? RECORDS : /\.json$/i.test(document) ? WORDING : RULES;
}

function partsOf(source: Source): Part[] {
  return formatOf(source.document).split(source);
}

/** For each name, the parts that count: from the highest layer that declares or removes it, upward. */
function historiesOf(layers: Part[][]): Histories {
  const histories: Histories = new Map();
  for (const parts of layers) {
    for (const name of parts.flatMap(({ action, names }) => (action === "change" ? [] : names))) {
      histories.set(name, []);
    }
    for (const part of parts.toSorted((one, other) => ACTIONS.indexOf(one.action) - ACTIONS.indexOf(other.action))) {
      for (const name of part.names) {
        histories.set(name, [...(histories.get(name) ?? []), part]);
      }
    }
  }
  return histories;
}

interface Difference {
  cause: Source;
  dropped: Part[];
  added: Part[];
}

function differenceOf([document, { base, text }]: [string, Edit]): Difference {
  const cause = { document, text };
  const dropped = partsOf({ document, text: base });
  const added = partsOf(cause).filter(({ code }) => {
    const same = dropped.findIndex((old) => old.code === code);
    return same < 0 || dropped.splice(same, 1).length === 0;
  });
  return { cause, dropped, added };
}

function withDifferences(shipped: Part[], differences: Difference[]): Part[] {
  const dropped = differences.flatMap((each) => each.dropped);
  const isDropped = (part: Part, name: string): boolean =>
    dropped.some(
      ({ action, names, code }) =>
        action === part.action && names.includes(name) && (action !== "change" || code === part.code),
    );
  const kept = shipped.map((part) => ({ ...part, names: part.names.filter((name) => !isDropped(part, name)) }));
  return [...kept, ...differences.flatMap(({ added }) => added)];
}

/** What turns one history into the other: null if nothing need, and no parts if the name must go. */
function partsToSay(old: Part[], now: Part[]): Part[] | null {
  const rest = now.slice(old.length);
  if (old.every(({ code }, i) => code === now[i]?.code) && rest.every(({ action }) => action === "change")) {
    return rest.length > 0 ? rest : null;
  }
  if (old[0]?.action === "remove" && now.every(({ action }) => action === "remove")) {
    return null;
  }
  return old[0]?.action === "declare" && now[0]?.action !== "declare" ? [] : now;
}

/** The parts to say for each name. One that is said only for a private name's sake joins `touched`. */
function whatToSay(
  touched: Map<string, Difference>,
  before: Histories,
  after: Histories,
  privates: PrivateNames,
): Histories {
  const saying: Histories = new Map();
  for (const name of touched.keys()) {
    const parts = partsToSay(before.get(name) ?? [], after.get(name) ?? []);
    if (parts) {
      saying.set(name, isPrivate(name) ? (after.get(name) ?? []) : parts);
    }
  }
  const users = new Map<string, string[]>();
  for (const [name, parts] of saying.size > 0 ? after : []) {
    for (const used of isNamed(name) ? parts.flatMap((part) => privates.usedBy(part)) : []) {
      users.set(used, [...(users.get(used) ?? []), name]);
    }
  }
  const whole = new Set<string>();
  const superseded = new Set<string>();
  const sayWhole = (name: string, why: Difference): void => {
    if (!whole.has(name)) {
      whole.add(name);
      saying.set(name, after.get(name) ?? []);
      touched.set(name, touched.get(name) ?? { ...why, dropped: [] });
      copyFor(name, why);
    }
  };
  const supersede = (name: string, why: Difference): void => {
    if (isPrivate(name) && !superseded.has(name)) {
      superseded.add(name);
      for (const user of users.get(name) ?? []) {
        sayWhole(user, why);
        supersede(user, why);
      }
    }
  };
  const copyFor = (name: string, why: Difference): void => {
    for (const used of (saying.get(name) ?? []).flatMap((part) => privates.usedBy(part))) {
      sayWhole(used, why);
      if (!PrivateNames.isStateless(used)) {
        supersede(used, why);
      }
    }
  };
  for (const [name, why] of [...touched].filter(([each]) => saying.has(each))) {
    copyFor(name, why);
    supersede(name, why);
  }
  return saying;
}

function pathFor(document: string, own: ReadonlyMap<string, Source | null>): string {
  if (formatOf(document) === WORDING) {
    const usual = document.replace(/^.*\//, "text/");
    return [...own.keys()].find((path) => path.toLowerCase() === usual.toLowerCase()) ?? usual;
  }
  let path = `_edits/${document}`;
  while (own.has(path)) {
    path = path.replace(/\.\w+$/, "+$&");
  }
  return path;
}

/** `layers` are lowest first. `own` has what the engine reads of the mod, with null for a file that is not text. */
export function overlayOf(layers: Layer[], own: ReadonlyMap<string, Source | null>): Overlay {
  const placingOf = placingsOf([
    ...layers.map(({ shipped, edits }) => [...shipped, ...edits.map(([document, { text }]) => ({ document, text }))]),
    [...own.values()].flatMap((source) => source ?? []),
  ]);
  const placings = new Map(layers.flatMap((layer) => layer.shipped.map((each) => [each.document, placingOf(each)])));
  // A file that is no longer shipped has no feature.
  const isOn = ({ document }: Source): boolean => !placings.has(document) || placings.get(document) !== undefined;
  const rankOf = ({ source }: Part): number => placings.get(source.document)?.rank ?? 0;
  const inOrder = (parts: Part[]): Part[] => parts.toSorted((one, other) => rankOf(one) - rankOf(other));

  const allDifferences = layers.map((layer) => layer.edits.map(differenceOf));
  const written = layers.map((layer) => inOrder(layer.shipped.filter(isOn).flatMap(partsOf)));
  const privates = new PrivateNames(
    [...written.flat(), ...allDifferences.flat().flatMap(({ added }) => added)],
    ({ source: { document } }) => placings.get(document)?.owner ?? document.replace(/\/.*/, ""),
  );
  const resolved = (parts: Part[]): Part[] => parts.map((part) => privates.resolved(part));
  const shipped = written.map(resolved);
  const differences = allDifferences.map((all) =>
    all
      .filter(({ cause }) => isOn(cause))
      .map(({ cause, dropped, added }) => ({ cause, dropped: resolved(dropped), added: resolved(added) })),
  );
  const edited = shipped.map((parts, depth) => inOrder(withDifferences(parts, differences[depth] ?? [])));
  const ownParts = [...own].flatMap(([path, source]) =>
    (source ? partsOf(source) : []).map((part) => ({ path, part })),
  );
  const [before, after] = [historiesOf(shipped), historiesOf(edited)];
  const played = historiesOf([...edited, ownParts.map(({ part }) => part)]);

  const idle: Idle[] = allDifferences
    .flat()
    .flatMap(({ cause, added, dropped }) => (isOn(cause) ? [] : [...added, ...dropped].slice(0, 1)))
    .map((part) => ({ part, name: part.names[0] ?? "", isEdited: true, isOff: true }));
  const added = new Set(differences.flat().flatMap((each) => each.added));
  for (const part of edited.flat()) {
    const name = part.names.find((each) => !played.get(each)?.includes(part));
    if (name) {
      idle.push({ part, name, replacedBy: played.get(name)?.[0], isEdited: added.has(part) });
    }
  }

  // The highest edit that touches a name speaks for it.
  const touched = new Map<string, Difference>();
  for (const difference of differences.flat()) {
    for (const name of [...difference.added, ...difference.dropped].flatMap(({ names }) => names)) {
      touched.set(name, difference);
    }
  }
  const saying = whatToSay(touched, before, after, privates);
  const files = new Map<string, { format: Format; statements: Statement[] }>();
  for (const [name, { cause, dropped }] of touched) {
    const [format, path] = [formatOf(cause.document), pathFor(cause.document, own)];
    const parts = saying.get(name);
    const ours = isNamed(name) ? ownParts.filter(({ part }) => part.names.includes(name)) : [];
    if (!parts || (parts.length === 0 && isPrivate(name)) || ours.some(({ part }) => part.action !== "change")) {
      continue;
    }
    const was = dropped.find(({ names }) => names.includes(name));
    if (parts.length === 0 && !format.canRemove(name)) {
      idle.push(...(was ? [{ part: was, name, isEdited: true }] : []));
      continue;
    }
    // The engine reads a mod's files in the order of their paths, so a change in an earlier one is made again.
    const isDeclared = format.changesInPlace && parts[0]?.action === "declare";
    const again = ours.flatMap((each) => (isDeclared && each.path < path ? each.part : []));
    const statements = [...(files.get(path)?.statements ?? []), { name, parts: [...parts, ...again], was, cause }];
    files.set(path, { format, statements });
  }

  const extracts = new Map<string, Extract>();
  for (const [path, { format, statements }] of files) {
    if (own.get(path) !== null) {
      const causes = [...new Set(statements.map(({ cause }) => cause.document))];
      extracts.set(path, { pieces: format.write(statements, own.get(path) ?? undefined), causes });
    }
  }
  return { extracts, idle };
}
