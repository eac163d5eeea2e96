// A mod, in from the user's disk and out to it.
import { unzipSync, zipSync } from "fflate";
import { isRuleFile } from "./workspace";

export interface Mod {
  name: string;
  files: Map<string, Uint8Array>;
}

const LARGEST_MOD = 32 << 20;

function unzip(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  let size = 0;
  let entries: Record<string, Uint8Array>;
  try {
    const fits = ({ originalSize }: { originalSize: number }): boolean => {
      size += originalSize;
      return size <= LARGEST_MOD;
    };
    entries = unzipSync(bytes, { filter: fits });
  } catch {
    throw new Error(`${name} is not a zip file, or is damaged`);
  }
  if (size > LARGEST_MOD) {
    throw new Error(`${name} unpacks to more than ${LARGEST_MOD >> 20} MB`);
  }
  return Object.entries(entries);
}

/** From a zip, a folder or loose files. Throws, with the cause, if they are not a mod. */
export async function readMod(chosen: File[]): Promise<Mod> {
  const isWanted = (path: string): boolean => !/\/$|(^|\/)(\.|__MACOSX\/)/.test(path);
  const entries: [string, Uint8Array][] = [];
  for (const file of chosen.filter((each) => isWanted(each.webkitRelativePath || each.name))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.zip$/i.test(file.name) && !file.webkitRelativePath) {
      entries.push(...unzip(file.name, bytes));
    } else {
      const isWording = !file.webkitRelativePath && /^\w\w([-_]\w+)?\.json$/.test(file.name);
      entries.push([isWording ? `text/${file.name}` : file.webkitRelativePath || file.name, bytes]);
    }
  }
  const kept = entries
    .map(([path, bytes]) => [path.replaceAll("\\", "/"), bytes] as const)
    .filter(([path]) => isWanted(path));
  const top = kept[0]?.[0].split("/")[0] ?? "";
  const isWrapped = top !== "text" && kept.every(([path]) => path.startsWith(`${top}/`));
  const files = new Map(kept.map(([path, bytes]) => [isWrapped ? path.slice(top.length + 1) : path, bytes]));
  if (![...files.keys()].some((path) => isRuleFile(path) || path.endsWith(".json"))) {
    throw new Error("there is no .rules, .xml or .json file in that");
  }
  return { name: (isWrapped ? top : chosen[0]?.name.replace(/\.\w+$/, "")) || "my-mod", files };
}

export function downloadMod({ name, files }: Mod): void {
  const zip = zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])));
  const href = URL.createObjectURL(new Blob([zip.slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
  URL.revokeObjectURL(href);
}
