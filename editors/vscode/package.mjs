// Writes build/dist/entente-rules.vsix. It runs from the root of the project.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const [SOURCE, STAGE] = ["editors/vscode", "build/vscode"];

rmSync(STAGE, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [`${SOURCE}/extension.ts`],
  outdir: STAGE,
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
for (const file of ["package.json", "language-configuration.json", "rules.tmLanguage.json"]) {
  copyFileSync(`${SOURCE}/${file}`, `${STAGE}/${file}`);
}
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = [".", ...new Set(bundled)].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  return `${folder === "." ? "Entente" : folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync(`${STAGE}/LICENSE.txt`, licences.join("\n\n"));
writeFileSync(`${STAGE}/.vscodeignore`, ""); // All that is staged goes in.
mkdirSync("build/dist", { recursive: true });
await createVSIX({
  cwd: resolve(STAGE),
  packagePath: resolve("build/dist/entente-rules.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
