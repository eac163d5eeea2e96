// The designer's work: a mod's own files, and edits to the shipped ones. A document's name is the path that the engine
// shows for it, such as `standard/opinion.rules`, `scenarios/continents.json` or `my-mod/mod.rules`.
import { decode, encode, toHex } from "./bytes";
import { type Edit, type Overlay, overlayOf } from "./edits/overlay";
import { textOf } from "./edits/parts";
import { membersOf } from "./edits/wording";
import type { HexFile, Setup } from "./protocol";
import { STARTER } from "./templates";

export type Shipped = Record<string, string>;

export interface Work {
  mod: string;
  scenario: string;
  /** By path within the mod. */
  files: ReadonlyMap<string, Uint8Array>;
  /** By document. */
  edits: ReadonlyMap<string, Edit>;
}

export const FIRST_WORK: Work = {
  mod: "my-mod",
  scenario: "scenarios/continents.json",
  files: new Map([["mod.rules", encode(STARTER)]]),
  edits: new Map(),
};

/** What the engine reads from a mod's folder. */
export function isRuleFile(path: string): boolean {
  return !/^tests\/|(^|\/)\./i.test(path) && /\.(rules|xml)$|(^|\/)text\/[^/]+\.json$/i.test(path);
}

export function isScenario(path: string, bytes: Uint8Array): boolean {
  return /^(?!.*(^|\/)\.).*\.json$/i.test(path) && !isRuleFile(path) && /"(factions|rules)"/.test(decode(bytes).text);
}

/** Whether it can name a file or folder on every system, and the engine would not skip that as hidden. */
function isPlainName(name: string): boolean {
  return /^[^.\s]/.test(name) && !/[\\/:*?"<>|]|[.\s]$/.test(name);
}

export class Workspace {
  private knownOverlay?: Overlay;

  constructor(
    readonly shipped: Shipped,
    readonly work: Work = FIRST_WORK,
  ) {}

  with(changes: Partial<Work>): Workspace {
    return new Workspace(this.shipped, { ...this.work, ...changes });
  }

  /** With a scenario that exists: the first of `wishes` that does, or else the usual one. */
  choosing(...wishes: (string | undefined)[]): Workspace {
    const scenario = wishes.find((wish) => wish !== undefined && this.read(wish) !== undefined);
    return this.with({ scenario: scenario ?? FIRST_WORK.scenario });
  }

  /** Whether shipped documents go by that folder's name. */
  isTaken(name: string): boolean {
    return this.documentsOf(name).length > 0;
  }

  /** Throws, with the cause, if a mod cannot have that name. */
  rename(mod: string): Workspace {
    if (!isPlainName(mod) || this.isTaken(mod)) {
      throw new Error(`'${mod}' ${this.isTaken(mod) ? "names a shipped folder" : "cannot be a folder's name"}`);
    }
    const own = this.ownPath(this.work.scenario);
    return this.with({ mod, scenario: own === undefined ? this.work.scenario : `${mod}/${own}` });
  }

  ownDocuments(): string[] {
    return [...this.work.files.keys()].sort().map((path) => `${this.work.mod}/${path}`);
  }

  scenarios(): string[] {
    const own = [...this.work.files].flatMap(([path, bytes]) => (isScenario(path, bytes) ? path : []));
    const all = [...this.documentsOf("scenarios"), ...own.map((path) => `${this.work.mod}/${path}`)];
    return [...new Set([...all, this.work.scenario])];
  }

  ownPath(document: string): string | undefined {
    return document.startsWith(`${this.work.mod}/`) ? document.slice(this.work.mod.length + 1) : undefined;
  }

  private ownBytes(document: string): Uint8Array | undefined {
    return this.work.files.get(this.ownPath(document) ?? "");
  }

  read(document: string): string | undefined {
    const own = this.ownBytes(document);
    return own ? decode(own).text : (this.work.edits.get(document)?.text ?? this.shipped[document]);
  }

  /** Why it cannot be edited, if so. */
  barOf(document: string): string | undefined {
    const own = this.ownBytes(document);
    return document === "core/engine.rules" ? "this is built into the engine" : own && decode(own).fault;
  }

  write(document: string, text: string): Workspace {
    const path = this.ownPath(document);
    if (this.barOf(document)) {
      return this;
    }
    if (path !== undefined) {
      return this.with({ files: new Map(this.work.files).set(path, encode(text, this.ownBytes(document))) });
    }
    const base = this.work.edits.get(document)?.base ?? this.shipped[document] ?? "";
    return text === base && base === this.shipped[document]
      ? this.discard(document)
      : this.with({ edits: new Map(this.work.edits).set(document, { base, text }) });
  }

  /** Deletes one of the mod's files, or undoes the edits to a shipped one. */
  discard(document: string): Workspace {
    const [files, edits] = [new Map(this.work.files), new Map(this.work.edits)];
    files.delete(this.ownPath(document) ?? "");
    edits.delete(document);
    return this.with({ files, edits }).choosing(this.work.scenario);
  }

  /** Throws, with the cause, if there cannot be such a file. */
  create(path: string, text: string): Workspace {
    if (!path.split("/").every(isPlainName)) {
      throw new Error(`'${path}' is not a name for a file within the mod`);
    }
    // On many systems, names that differ only in case would unpack as one file.
    const within = (one: string, other: string): boolean =>
      `${one}/`.toLowerCase().startsWith(`${other}/`.toLowerCase());
    const rival = [...this.work.files.keys()].find((each) => within(each, path) || within(path, each));
    if (rival) {
      throw new Error(`the mod already has ${rival}`);
    }
    return this.write(`${this.work.mod}/${path}`, text);
  }

  /** The shipped rulesets under the scenario and the mod, lowest first. */
  layers(): string[] {
    const basesIn = (documents: string[]): string[] =>
      documents.flatMap((each) => (/\.rules$/i.test(each) && this.read(each)?.match(/^extends +(\w+)/m)?.[1]) || []);
    const layers = new Set<string>();
    const add = (layer: string, above: string[] = []): void => {
      if (this.isTaken(layer) && !above.includes(layer)) {
        for (const base of basesIn(this.documentsOf(layer))) {
          add(base, [...above, layer]);
        }
        layers.add(layer);
      }
    };
    const named = membersOf(this.read(this.work.scenario) ?? "").find(({ key }) => key === "rules");
    const ofScenario = named?.code.match(/\w+/g)?.slice(1) ?? [];
    const ofMod = basesIn(this.ownDocuments().filter((each) => isRuleFile(this.ownPath(each) ?? "")));
    for (const layer of ["core", ...(ofScenario.length > 0 ? ofScenario : ["standard"]), ...ofMod]) {
      add(layer);
    }
    return [...layers];
  }

  /** With any that was edited and is no longer shipped. */
  documentsOf(layer: string): string[] {
    const all = new Set([...Object.keys(this.shipped), ...this.work.edits.keys()]);
    return [...all].filter((path) => path.startsWith(`${layer}/`));
  }

  /** What the edits to the rulesets in use come to. */
  get overlay(): Overlay {
    const { mod, files, edits } = this.work;
    const sourceOf = (path: string, bytes: Uint8Array): { document: string; text: string } | null =>
      decode(bytes).fault ? null : { document: `${mod}/${path}`, text: decode(bytes).text };
    this.knownOverlay ??= overlayOf(
      this.layers().map((layer) => ({
        shipped: this.documentsOf(layer).map((document) => ({ document, text: this.shipped[document] ?? "" })),
        edits: [...edits].filter(([document]) => document.startsWith(`${layer}/`)),
      })),
      new Map([...files].flatMap(([path, bytes]) => (isRuleFile(path) ? [[path, sourceOf(path, bytes)]] : []))),
    );
    return this.knownOverlay;
  }

  /** The mod's own files, and what the edits add to them. */
  modFiles(): Map<string, Uint8Array> {
    const all = new Map(this.work.files);
    for (const [path, { pieces }] of this.overlay.extracts) {
      all.set(path, encode(textOf(pieces), all.get(path)));
    }
    return all;
  }

  setup(): Setup {
    const { mod, scenario } = this.work;
    // The engine also warns of a file that looks meant for it, and for that it needs only the path.
    const files = [...this.modFiles()].filter(([path]) => !/(^|\/)\./.test(path));
    const sent = ([path, bytes]: [string, Uint8Array]): HexFile => [
      path,
      /\.(rules|xml|json|test)$/i.test(path) ? toHex(bytes) : "",
    ];
    return {
      scenario: [scenario, toHex(this.ownBytes(scenario) ?? encode(this.read(scenario) ?? ""))],
      mod,
      files: files.some(([path]) => isRuleFile(path)) ? files.map(sent) : [],
    };
  }
}
