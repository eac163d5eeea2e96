// The designer's work: a mod's own files, and edits to the shipped ones. A document's name is the path that the engine
// shows for it, such as `standard/opinion.rules`, `scenarios/continents.json` or `my-mod/mod.rules`.
import { decode, encode, fromHex, toHex } from "./bytes";
import { changedRules, changedWording, wordingIn } from "./changes";
import type { Setup } from "./protocol";

export type Shipped = Record<string, string>;

interface Work {
  mod: string;
  scenario: string;
  /** By path within the mod. */
  files: ReadonlyMap<string, Uint8Array>;
  edits: ReadonlyMap<string, string>;
}

export interface ModFile {
  path: string;
  bytes: Uint8Array;
  /** Where it is edited. */
  document: string;
}

const STARTER = `# Your mod. It lies over the scenario's rules,
# and adds, replaces or removes things by name.
#
# To try one, select the three lines below,
# press Ctrl+/ and then Run.

# change rule war_allowed
#   too_early: veto if tick < 100
# end

# Or open a shipped file and edit it in place:
# what you change becomes part of this mod.
# Every reason on the right links to its line.
`;

const TEMPLATES: Record<string, string> = {
  rules: "",
  json: "{\n}\n",
  xml: '<?xml version="1.0" encoding="utf-8"?>\n<Treaties>\n</Treaties>\n',
  personality: '<factionAI name="newcomer">\n</factionAI>\n',
};

/** What the engine reads from a mod's folder. */
export function isRuleFile(path: string): boolean {
  return !/^tests\/|(^|\/)\./.test(path) && /\.(rules|xml)$|^text\/[^/]+\.json$/i.test(path);
}

export class Workspace {
  constructor(
    readonly shipped: Shipped,
    readonly work: Work = {
      mod: "my-mod",
      scenario: "scenarios/continents.json",
      files: new Map([["mod.rules", encode(STARTER)]]),
      edits: new Map(),
    },
  ) {}

  /** Throws if `saved` is not what `save` gave. */
  static restore(shipped: Shipped, saved: string): Workspace {
    const {
      mod,
      scenario,
      files,
      edits,
    }: { mod: string; scenario: string; files: [string, string][]; edits: [string, string][] } = JSON.parse(saved);
    return new Workspace(shipped, {
      mod,
      scenario,
      files: new Map(files.map(([path, hex]) => [path, fromHex(hex)])),
      edits: new Map(edits),
    });
  }

  save(): string {
    const files = [...this.work.files].map(([path, bytes]) => [path, toHex(bytes)]);
    return JSON.stringify({ ...this.work, files, edits: [...this.work.edits] });
  }

  with(changes: Partial<Work>): Workspace {
    return new Workspace(this.shipped, { ...this.work, ...changes });
  }

  /** In place of the present mod and all edits. */
  opening(name: string, files: Map<string, Uint8Array>): Workspace {
    const isTaken = Object.keys(this.shipped).some((path) => path.startsWith(`${name}/`));
    const opened = new Workspace(this.shipped).with({ mod: isTaken ? `my-${name}` : name, files });
    const stays = this.work.scenario in this.shipped ? this.work.scenario : opened.work.scenario;
    return opened.with({ scenario: opened.scenarios().find((path) => !(path in this.shipped)) ?? stays });
  }

  get hasWork(): boolean {
    return this.work.edits.size > 0 || [...this.work.files.values()].some((bytes) => decode(bytes) !== STARTER);
  }

  ownDocuments(): string[] {
    const paths = [...this.work.files.keys()].filter((path) => /\.(rules|xml|json|test|md|txt)$/i.test(path));
    return paths.sort().map((path) => `${this.work.mod}/${path}`);
  }

  scenarios(): string[] {
    const own = [...this.work.files].filter(
      ([path, bytes]) => path.endsWith(".json") && !isRuleFile(path) && decode(bytes).includes('"factions"'),
    );
    const shipped = Object.keys(this.shipped).filter((path) => path.startsWith("scenarios/"));
    return [...shipped, ...own.map(([path]) => `${this.work.mod}/${path}`)];
  }

  private ownPath(document: string): string | undefined {
    return document.startsWith(`${this.work.mod}/`) ? document.slice(this.work.mod.length + 1) : undefined;
  }

  read(document: string): string | undefined {
    const own = this.work.files.get(this.ownPath(document) ?? "");
    return own ? decode(own) : (this.work.edits.get(document) ?? this.shipped[document]);
  }

  write(document: string, text: string): Workspace {
    const path = this.ownPath(document);
    if (path !== undefined) {
      return this.with({ files: new Map(this.work.files).set(path, encode(text)) });
    }
    return text === this.shipped[document]
      ? this.discard(document)
      : this.with({ edits: new Map(this.work.edits).set(document, text) });
  }

  /** Deletes one of the mod's files, or undoes the edits to a shipped one. */
  discard(document: string): Workspace {
    const [files, edits] = [new Map(this.work.files), new Map(this.work.edits)];
    files.delete(this.ownPath(document) ?? "");
    edits.delete(document);
    const rest = this.with({ files, edits });
    return rest.read(this.work.scenario) === undefined ? rest.with({ scenario: rest.scenarios()[0] }) : rest;
  }

  /** Throws, with the cause, if there cannot be such a file. */
  create(path: string): Workspace {
    if (!isRuleFile(path) || /^\/|\/\/|\\/.test(path)) {
      throw new Error(
        `'${path}' is not a name such as war.rules, treaties.xml, personalities/pirate.xml or text/en.json`,
      );
    }
    if (this.work.files.has(path)) {
      throw new Error(`the mod already has ${path}`);
    }
    const kind = /personalit.*\.xml$/i.test(path) ? "personality" : (path.split(".").at(-1) ?? "");
    return this.write(`${this.work.mod}/${path}`, TEMPLATES[kind] ?? "");
  }

  /** The shipped rulesets under the scenario, lowest first. */
  layers(): string[] {
    const below = (layer: string): string[] => {
      const files = Object.keys(this.shipped).filter((path) => path.startsWith(`${layer}/`));
      const bases = files.flatMap((path) => this.shipped[path]?.match(/^extends (\w+)/m)?.[1] ?? []);
      return files.length === 0 ? [] : [...bases.flatMap(below), layer];
    };
    const named = this.read(this.work.scenario)
      ?.match(/"rules"\s*:\s*\[([^\]]*)/)?.[1]
      ?.match(/\w+/g) ?? ["standard"];
    return [...new Set(["core", ...named.flatMap(below)])];
  }

  documentsOf(layer: string): string[] {
    return Object.keys(this.shipped).filter((path) => path.startsWith(`${layer}/`));
  }

  /** The mod's own files, and its edits to those rulesets that the scenario uses. */
  modFiles(): ModFile[] {
    const all = new Map<string, ModFile>();
    for (const [path, bytes] of this.work.files) {
      all.set(path, { path, bytes, document: `${this.work.mod}/${path}` });
    }
    const put = (path: string, text: string, document: string): void => {
      all.set(path, { path, bytes: encode(text), document });
    };
    const layers = this.layers();
    for (const [depth, layer] of layers.entries()) {
      for (const document of this.documentsOf(layer).filter((path) => this.work.edits.has(path))) {
        const [shipped, edited] = [this.shipped[document] ?? "", this.read(document) ?? ""];
        if (document.endsWith(".json")) {
          // A mod has one file for a language, so the changed lines join those that it has.
          const path = document.slice(layer.length + 1);
          const [own, lines] = [wordingIn(decode(all.get(path)?.bytes ?? encode("{}"))), wordingIn(edited)];
          if (own && lines) {
            const joined = { ...changedWording(wordingIn(shipped) ?? {}, lines), ...own };
            put(path, `${JSON.stringify(joined, null, 2)}\n`, all.get(path)?.document ?? document);
          } else if (own) {
            put(path, edited, document);
          }
          continue;
        }
        // The underscore sorts it first, so that the mod's own files can change what it declares.
        let path = `_edits/${document}`;
        while (all.has(path)) {
          path = path.replace(/\.\w+$/, "+$&");
        }
        const later = layers.slice(depth + 1).flatMap((above) => this.documentsOf(above));
        const laterRules = later.filter((each) => each.endsWith(".rules")).map((each) => this.shipped[each] ?? "");
        put(path, document.endsWith(".rules") ? changedRules(shipped, edited, laterRules) : edited, document);
      }
    }
    return [...all.values()];
  }

  /** The document in which to find a file that the engine names. */
  documentFor(file: string): string {
    return this.modFiles().find(({ path }) => `${this.work.mod}/${path}` === file)?.document ?? file;
  }

  setup(): Setup {
    return {
      scenario: [this.work.scenario, toHex(encode(this.read(this.work.scenario) ?? ""))],
      mod: this.work.mod,
      files: this.modFiles().flatMap(({ path, bytes }) => (isRuleFile(path) ? [[path, toHex(bytes)]] : [])),
    };
  }

  /** The folder that `--rules` takes, with the scenario if that was edited. */
  folder(): Map<string, Uint8Array> {
    const folder = new Map<string, Uint8Array>();
    for (const { path, bytes, document } of this.modFiles()) {
      const isExtract = document.endsWith(".rules") && this.work.edits.has(document);
      folder.set(
        path,
        isExtract
          ? encode(
              decode(bytes)
                .replace(/\n{3,}/g, "\n\n")
                .trimStart(),
            )
          : bytes,
      );
    }
    const scenario = this.work.edits.get(this.work.scenario);
    if (scenario !== undefined) {
      let path = this.work.scenario;
      while (folder.has(path)) {
        path = path.replace(/\.json$/, "+$&");
      }
      folder.set(path, encode(scenario));
    }
    return folder;
  }
}
