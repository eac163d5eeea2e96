// A page that is closing cannot wait for the shelf. It leaves what is not there yet in local storage, which is small
// but written at once, and the next page to open takes that to the shelf.
import { fromHex, toHex } from "../bytes";
import type { Edit } from "../edits/overlay";
import type { Work } from "../workspace";
import * as shelf from "./shelf";

const PREFIX = "entente-playground-unshelved-";
/** More would not fit, as hex. */
const MOST_BYTES = 2 << 20;

interface Words {
  earlier?: shelf.Stamp;
  mod: string;
  scenario: string;
  edits: [document: string, Edit][];
  /** Null for a file that is as on the shelf. */
  files: [path: string, hex: string | null][];
}

/** False if there is no room for them. */
export function leaveWords(work: Work, earlier?: shelf.Kept): boolean {
  const changed = new Map([...work.files].filter(([path, bytes]) => bytes !== earlier?.work.files.get(path)));
  if ([...changed.values()].reduce((sum, bytes) => sum + bytes.length, 0) > MOST_BYTES) {
    return false;
  }
  const words: Words = {
    ...work,
    earlier: earlier && { id: earlier.id, revision: earlier.revision, writer: earlier.writer },
    edits: [...work.edits],
    files: Array.from(work.files, ([path, bytes]) => [path, changed.has(path) ? toHex(bytes) : null]),
  };
  try {
    localStorage.setItem(PREFIX + shelf.THIS_PAGE, JSON.stringify(words));
    return true;
  } catch {
    return false;
  }
}

export function forgetWords(writer = shelf.THIS_PAGE): void {
  localStorage.removeItem(PREFIX + writer);
}

/** Each with the mod that it goes on from, unless another tab has changed that since. */
export async function* wordsLeft(): AsyncGenerator<{ writer: string; work: Work; earlier?: shelf.Kept }> {
  for (const [key, text] of Object.entries(localStorage).filter(([each]) => each.startsWith(PREFIX))) {
    const writer = key.slice(PREFIX.length);
    const { earlier, mod, scenario, edits, files: listed }: Words = JSON.parse(text);
    const kept = earlier && (await shelf.take(earlier.id));
    const files = new Map<string, Uint8Array>();
    for (const [path, hex] of listed) {
      const bytes = hex === null ? kept?.work.files.get(path) : fromHex(hex);
      if (bytes) {
        files.set(path, bytes);
      }
    }
    const isOurs = kept?.revision === earlier?.revision || kept?.writer === writer;
    yield { writer, work: { mod, scenario, edits: new Map(edits), files }, earlier: isOurs ? kept : undefined };
  }
}
