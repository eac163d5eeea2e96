// Entente for Node.js, where a ruleset's layer can also be a path. The module cannot reach the disk, so this reads it.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { EntenteError } from "./error.js";
import { platform } from "./native.js";
import type { Layer } from "./types.js";

export * from "./index.js";

/** The library reads no other file, but may have advice on its name. */
const mayBeRead = (path: string): boolean => /\.(rules|xml)$|(^|\/)text\/[^/]*\.json$/i.test(path);

/** The same files as the library would find in a folder. */
async function gather(root: string, inside: string, files: Record<string, Uint8Array>): Promise<void> {
  for (const entry of await readdir(join(root, inside), { withFileTypes: true })) {
    const path = inside + entry.name;
    if (entry.name.startsWith(".") || path === "tests") {
      continue;
    }
    if (entry.isSymbolicLink()) {
      throw new EntenteError("bad_ruleset", `${root}/${path}: a ruleset cannot hold links, which could lead outside it`);
    }
    if (entry.isDirectory()) {
      await gather(root, `${path}/`, files);
    } else if (entry.isFile()) {
      files[path] = mayBeRead(path) ? await readFile(join(root, path)) : new Uint8Array();
    }
  }
}

async function readLayer(path: string): Promise<Layer> {
  const found = await stat(path).catch(() => null);
  if (found === null) {
    return path; // The library says that there is no such thing, and what may have been meant.
  }
  if (found.isFile()) {
    const inside = /\.json$/i.test(path) ? `text/${basename(path)}` : basename(path);
    return { name: dirname(path), files: { [inside]: await readFile(path) } };
  }
  const files = {};
  await gather(path, "", files);
  if (!Object.keys(files).some(mayBeRead)) {
    throw new EntenteError("bad_ruleset", `${path}: this folder has no .rules, .xml or text/<language>.json file`);
  }
  return { name: path.replace(/(?<=.)\/+$/, ""), files };
}

const fetchWasm = platform.readWasm;
platform.readWasm = (address) => {
  const text = address.toString();
  // A drive's letter is no scheme.
  return text.startsWith("file:") ? readFile(new URL(text)) : /^\w{2,}:/.test(text) ? fetchWasm(text) : readFile(text);
};
platform.readLayer = readLayer;
