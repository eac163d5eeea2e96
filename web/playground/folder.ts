// The work as the folder that `--rules` takes, and back again.
import { decode, encode, fromHex, toHex } from "./bytes";
import type { Edit } from "./edits/overlay";
import { FIRST_WORK, isScenario, type Shipped, Workspace } from "./workspace";

export interface Folder {
  name: string;
  files: Map<string, Uint8Array>;
}

/** The engine skips it, since it is hidden. */
const LEDGER = "_edits/.playground.json";

/** What puts the edits back in their shipped files, with those that the mod does not play. */
interface Ledger {
  version: 1;
  /** A shipped document, or a path within the mod. */
  scenario: string;
  edits: [document: string, Edit][];
  /** Each file that the edits made or joined. `own` is the mod's own file there, in hex. */
  made: { path: string; text: string; causes: string[]; own?: string }[];
}

export function folderOf(workspace: Workspace): Folder {
  const { mod, scenario, files: own, edits } = workspace.work;
  const files = workspace.modFiles();
  const causes = new Map(Array.from(workspace.overlay.extracts, ([path, extract]) => [path, extract.causes]));
  for (const [document, { text }] of [...edits].filter(([each]) => each.startsWith("scenarios/"))) {
    let path = document;
    while (files.has(path)) {
      path = path.replace(/\.json$/, "+$&");
    }
    files.set(path, encode(text));
    causes.set(path, [document]);
  }
  if (edits.size > 0) {
    const made = Array.from(causes, ([path, documents]) => {
      const [bytes, earlier] = [files.get(path) ?? new Uint8Array(), own.get(path)];
      return { path, text: decode(bytes).text, causes: documents, own: earlier && toHex(earlier) };
    });
    const ledger: Ledger = { version: 1, scenario: workspace.ownPath(scenario) ?? scenario, edits: [...edits], made };
    files.set(LEDGER, encode(`${JSON.stringify(ledger)}\n`));
  }
  return { name: mod, files };
}

/** A file that has been changed or deleted since the download has the last word, over the edits that made it. */
function unfold(files: Map<string, Uint8Array>, text: string): { edits: Map<string, Edit>; scenario: string } {
  const ledger: Ledger = JSON.parse(text);
  const edits = new Map(ledger.edits);
  if (ledger.version !== 1 || ![...edits.values()].every((edit) => [edit.base, edit.text].every(isString))) {
    throw new Error("not a ledger");
  }
  for (const { path, text: made, causes, own } of ledger.made) {
    const bytes = files.get(path);
    if (!bytes || decode(bytes).text !== made) {
      for (const document of causes) {
        edits.delete(document);
      }
    } else if (own === undefined) {
      files.delete(path);
    } else {
      files.set(path, fromHex(own));
    }
  }
  files.delete(LEDGER);
  return { edits, scenario: ledger.scenario };
}

function isString(value: unknown): boolean {
  return typeof value === "string";
}

/** `scenario` is played if the folder has none. Throws, with the cause, if its edits cannot be read. */
export function workspaceOf(shipped: Shipped, folder: Folder, scenario = FIRST_WORK.scenario): Workspace {
  const files = new Map(folder.files);
  const ledger = files.get(LEDGER);
  let kept: ReturnType<typeof unfold> | undefined;
  try {
    kept = ledger && unfold(files, decode(ledger).text);
  } catch {
    throw new Error(`${LEDGER} is damaged, or from a later playground; without that file, the mod plays the same`);
  }
  const bare = new Workspace(shipped).with({ files, edits: kept?.edits ?? new Map() });
  const mod = bare.isTaken(folder.name) ? `my-${folder.name}` : folder.name;
  const own = [...files].find(([path, bytes]) => isScenario(path, bytes))?.[0];
  return bare
    .with({ mod })
    .choosing(kept && `${mod}/${kept.scenario}`, kept?.scenario, own && `${mod}/${own}`, scenario);
}
