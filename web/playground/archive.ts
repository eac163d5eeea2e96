// A mod, in from the user's disk and out to it.
import { unzipSync, zipSync } from "fflate";
import type { Folder } from "./folder";
import { isRuleFile, isScenario } from "./workspace";

type Entry = [path: string, bytes: Uint8Array];

const LARGEST_MOD = 32 << 20;
/** Folders, Git's own store, and what macOS leaves about. */
const NO_PART_OF_A_MOD = /\/$|(^|\/)(\.git\/|__MACOSX\/|\.DS_Store$)/;
/** Folders that mean something only at the top of a mod. */
const LANDMARK = /^(|.*?\/)(text\/[^/]+\.json$|tests\/.*\.test$|_edits\/)/i;

function unzip(name: string, bytes: Uint8Array): Entry[] {
  let size = 0;
  let entries: Record<string, Uint8Array>;
  try {
    const isWanted = ({ name: path, originalSize }: { name: string; originalSize: number }): boolean => {
      if (NO_PART_OF_A_MOD.test(path.replaceAll("\\", "/"))) {
        return false;
      }
      size += originalSize;
      return size <= LARGEST_MOD;
    };
    entries = unzipSync(bytes, { filter: isWanted });
  } catch {
    throw new Error(`${name} is not a zip file, or is damaged`);
  }
  if (size > LARGEST_MOD) {
    throw new Error(`${name} unpacks to more than ${LARGEST_MOD >> 20} MB; unpack it, and open the folder`);
  }
  return Object.entries(entries).map(([path, inside]) => [path.replaceAll("\\", "/").replace(/^\.?\//, ""), inside]);
}

async function entriesOf(file: File): Promise<Entry[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (file.webkitRelativePath) {
    return [[file.webkitRelativePath, bytes]];
  }
  if (/\.zip$/i.test(file.name)) {
    return unzip(file.name, bytes);
  }
  // Loose files have lost their folders.
  const isWording = /^\w\w([-_]\w+)?\.json$/.test(file.name) && !isScenario(file.name, bytes);
  return [[`${isWording ? "text/" : file.name.endsWith(".test") ? "tests/" : ""}${file.name}`, bytes]];
}

/** The folders that wrap all of the paths, and the mod's own, which may lie deeper, with a scenario beside it. */
function rootsOf(paths: string[]): [wrapper: string, root: string] {
  const marked = paths.flatMap((path) => path.match(LANDMARK)?.[1] ?? []).sort((a, b) => a.length - b.length)[0];
  const top = paths[0]?.match(/^[^/]*\//)?.[0] ?? "";
  const wrapper = marked !== "" && paths.every((path) => path.startsWith(top)) ? top : "";
  const holdsAllRules = (root: string): boolean => paths.every((path) => path.startsWith(root) || !isRuleFile(path));
  return [wrapper, marked && holdsAllRules(marked) ? marked : wrapper];
}

/** From a zip, a folder or loose files. Throws, with the cause, if they are not a mod. */
export async function readMod(chosen: File[]): Promise<Folder> {
  const wanted = chosen.filter((file) => !NO_PART_OF_A_MOD.test(file.webkitRelativePath || file.name));
  const entries = (await Promise.all(wanted.map(entriesOf))).flat();
  const [wrapper, root] = rootsOf(entries.map(([path]) => path));
  const files = new Map<string, Uint8Array>();
  for (const [path, bytes] of entries) {
    const inside = path.slice((path.startsWith(root) ? root : wrapper).length);
    if (files.has(inside) || inside.split("/").includes("..")) {
      throw new Error(files.has(inside) ? `two of its files would be ${inside}` : `${path} lies outside it`);
    }
    files.set(inside, bytes);
  }
  if (![...files.keys()].some((path) => isRuleFile(path) || /\.json$/i.test(path))) {
    throw new Error("there is no .rules, .xml or .json file in that");
  }
  return { name: root.split("/").at(-2) || chosen[0]?.name.replace(/\.\w+$/, "") || "my-mod", files };
}

export function downloadMod({ name, files }: Folder): void {
  const zip = zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])));
  const href = URL.createObjectURL(new Blob([zip.slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
  URL.revokeObjectURL(href);
}
