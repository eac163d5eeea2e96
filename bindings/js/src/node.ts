// Entente for Node.js, where a ruleset's layer can also be a path. The module cannot reach the disk, so this reads it.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { EntenteError } from "./error.js";
import { platform } from "./native.js";
import type { Layer } from "./types.js";

export * from "./index.js";

/** The same files as the library would read from a folder. */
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
    } else if (entry.isFile() && (inside === "text/" ? /\.(rules|xml|json)$/i : /\.(rules|xml)$/i).test(path)) {
      files[path] = await readFile(join(root, path));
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
  if (Object.keys(files).length === 0) {
    throw new EntenteError("bad_ruleset", `${path}: this folder has no .rules, .xml or text/<language>.json file`);
  }
  return { name: path.replace(/(?<=.)\/+$/, ""), files };
}

const fetchWasm = platform.readWasm;
platform.readWasm = (url) => (url.protocol === "file:" ? readFile(url) : fetchWasm(url));
platform.readLayer = readLayer;
