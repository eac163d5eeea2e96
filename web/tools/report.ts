// Writes the page that the `entente` program embeds, so that building the program needs no Node.js.
// With --check, fails if the one in the repository is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FOR_BROWSERS, licences } from "./bundle";

const PAGE = "lab/report/generated/page.html";

const { outputFiles, metafile } = await build({
  ...FOR_BROWSERS,
  entryPoints: ["web/report/main.tsx"],
  outdir: "report",
  write: false,
});
const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";

const page = `<!doctype html><!-- entente-report -->
<!-- Generated from web/ by \`./dev web bundle\`. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>Entente</title>
<link rel="icon" href="data:,">
<style>${output(".css")}</style>
<body>
<noscript>This report needs JavaScript.</noscript>
<script id="annals" type="application/json">{{annals}}</script>
<script>${output(".js")}</script>
<!-- The script holds these libraries.

${licences(metafile)}
-->
`;

if (!process.argv.includes("--check")) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, "utf8") !== page) {
  console.error(`${PAGE} is out of date: run ./dev web bundle`);
  process.exitCode = 1;
}
