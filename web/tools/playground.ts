// Builds the playground as a static site, around the WebAssembly that `./dev wasm` has made. --serve [PORT] serves it.
import { copyFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FOR_BROWSERS, licences } from "./bundle";
import { SITE, serve } from "./serve";
import { readShipped } from "./shipped";

const { metafile } = await build({
  ...FOR_BROWSERS,
  entryPoints: ["web/playground/main.tsx", "web/playground/worker.ts"],
  format: "esm",
  outdir: SITE,
});
copyFileSync("web/playground/index.html", `${SITE}/index.html`);
copyFileSync("web/playground/storage/first_release.zip", `${SITE}/first_release.zip`);
for (const file of ["entente_playground.js", "entente_playground.wasm"]) {
  copyFileSync(`build/wasm/bin/${file}`, `${SITE}/${file}`);
}
writeFileSync(`${SITE}/shipped.json`, JSON.stringify(readShipped()));
writeFileSync(`${SITE}/licences.txt`, licences(metafile));

const [, , option, port] = process.argv;
if (option === "--serve") {
  const { url } = await serve(port === undefined ? undefined : Number(port));
  console.log(`The playground is at ${url} (Ctrl+C stops it).`);
}
