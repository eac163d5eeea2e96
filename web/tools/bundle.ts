// What building the report and the playground share. Tools and tests run from the root of the project.
import { readdirSync, readFileSync } from "node:fs";
import type { BuildOptions, Metafile } from "esbuild";

export const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2023",
  legalComments: "none",
  logLevel: "warning",
} as const satisfies BuildOptions;

/** The licence of every package that went into a bundle. */
export function licences(metafile: Metafile): string {
  const used = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(used.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
      const text = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
      return `${folder.replace(/.*node_modules\//, "")}\n\n${text}`;
    })
    .join("\n\n\n");
}
