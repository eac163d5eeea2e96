// Which shipped files are in play, in the order in which the engine reads them, and the feature that each belongs to.
import type { Source } from "./parts";

interface Feature {
  name: string;
  /** Its folder, or its one file. */
  home: string;
  needs: string[];
  isOptional: boolean;
}

export interface Placing {
  /** Whose private names it sees: its feature, or else its ruleset. */
  owner: string;
  /** Within a ruleset, the engine reads the lower first. */
  rank: number;
}

const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

function namesAfter(keyword: string, { document, text }: Source): string[] {
  const lines = /\.rules$/i.test(document) ? text.matchAll(new RegExp(`^${keyword} +([\\w, ]+)`, "gm")) : [];
  return Array.from(lines).flatMap(([, names]) => names?.match(/\w+/g) ?? []);
}

function featuresIn(source: Source): Feature[] {
  const [name, , ...needs] = namesAfter("(?:optional +)?feature", source);
  const folder = folderOf(source.document);
  const home = folder.endsWith(`/${name}`) ? folder : source.document;
  return name ? [{ name, home, needs, isOptional: /^optional +feature/m.test(source.text) }] : [];
}

/** `layers` are lowest first, with the mod last. Gives nothing for a document that is turned off. */
export function placingsOf(layers: Source[][]): (source: Source) => Placing | undefined {
  const features = layers.flat().flatMap(featuresIn);
  const ownerOf = (path: string): Feature | undefined =>
    path ? (features.find(({ home }) => home === path) ?? ownerOf(folderOf(path))) : undefined;
  const usedBy = (names: string[]): Set<string> => {
    const used = new Set(names);
    for (const name of used) {
      const { needs = [], home = "" } = features.find((each) => each.name === name) ?? {};
      for (const needed of [...needs, ownerOf(folderOf(home))?.name ?? name]) {
        used.add(needed);
      }
    }
    return used;
  };
  const wanted = new Set(features.flatMap(({ name, isOptional }) => (isOptional ? [] : name)));
  for (const sources of layers) {
    for (const name of usedBy(sources.flatMap((source) => namesAfter("with", source)))) {
      wanted.add(name);
    }
    for (const name of sources.flatMap((source) => namesAfter("without", source))) {
      wanted.delete(name);
    }
  }
  return (source) => {
    const feature = ownerOf(source.document);
    const used = usedBy([...(feature ? [feature.name] : []), ...namesAfter("needs", source)]);
    const owner = feature?.home ?? source.document.replace(/\/.*/, "");
    return [...used].every((name) => wanted.has(name)) ? { owner, rank: used.size } : undefined;
  };
}
