// Version 0.1 kept one mod in local storage, with each edited file whole and no record of what it had been.
// first_release.zip holds the files that it shipped, by which those edits are told from later changes to the rulesets.
import { unzipSync } from "fflate";
import { decode, fromHex } from "../bytes";
import type { Work } from "../workspace";

const KEY = "entente-playground";

interface Stored {
  mod: string;
  scenario: string;
  files: [path: string, hex: string][];
  edits: [document: string, text: string][];
}

async function shippedThen(): Promise<Record<string, Uint8Array>> {
  return unzipSync(new Uint8Array(await (await fetch("first_release.zip")).arrayBuffer()));
}

/** Throws if there is a mod that cannot be read. */
export async function firstReleaseWork(): Promise<Work | undefined> {
  const stored = localStorage.getItem(KEY);
  if (stored === null) {
    return undefined;
  }
  const { mod, scenario, files, edits }: Stored = JSON.parse(stored);
  const shipped = edits.length > 0 ? await shippedThen() : {};
  const baseOf = (document: string): string =>
    decode(shipped[`rulesets/${document}`] ?? shipped[document] ?? new Uint8Array()).text;
  return {
    mod,
    scenario,
    files: new Map(files.map(([path, hex]) => [path, fromHex(hex)])),
    edits: new Map(edits.map(([document, text]) => [document, { base: baseOf(document), text }])),
  };
}

/** Once it is on the shelf. */
export function forgetFirstRelease(): void {
  localStorage.removeItem(KEY);
}
