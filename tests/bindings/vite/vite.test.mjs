// The npm package in a Vite project that has no configuration for it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { build, createServer, preview } from "vite";

import { resultOf, takeResult } from "../chromium.mjs";

const root = resolve("build/bindings/js/vite-game"); // Below node_modules, which has the package from the tarball.
const host = "127.0.0.1";

/** @param {string} imports @param {string} first What the game does before it loads its rules. */
function newGame(imports = "", first = "") {
  mkdirSync(root, { recursive: true });
  writeFileSync(`${root}/index.html`, `<!doctype html><script type="module" src="main.js"></script>`);
  writeFileSync(`${root}/main.js`, `
    import { init, loadRuleset, World } from "entente";
    ${imports}
    async function play() {
      ${first}
      const world = new World(await loadRuleset(["standard"]));
      return world.name(world.addFaction({ name: "Rome" }));
    }
    play().catch((failure) => failure.message).then((body) => fetch("/result", { method: "POST", body }));`);
}

/** @param {import("vite").ViteDevServer | import("vite").PreviewServer} vite */
const httpOf = (vite) => /** @type {import("node:http").Server} */ (vite.httpServer);

/** @param {import("vite").ViteDevServer | import("vite").PreviewServer} vite */
function listenForResult(vite) {
  vite.middlewares.use("/result", (request, response) => takeResult(httpOf(vite), request, response));
}

/** @type {import("vite").InlineConfig} */
const config = {
  root,
  configFile: false,
  logLevel: "error",
  server: { host, port: 0 },
  preview: { host, port: 0 },
  plugins: [{ name: "result", configureServer: listenForResult, configurePreviewServer: listenForResult }],
};

/** @param {import("vite").ViteDevServer | import("vite").PreviewServer} vite */
async function playedOn(vite) {
  try {
    return await resultOf(httpOf(vite), "");
  } finally {
    await vite.close();
  }
}

const patience = { timeout: 300_000 };

test("it starts under the development server", patience, async () => {
  newGame();
  assert.equal(await playedOn(await (await createServer(config)).listen()), "Rome");
});

test("it starts in a built game", patience, async () => {
  newGame();
  await build(config);
  assert.equal(await playedOn(await preview(config)), "Rome");
});

test("init takes an address as a string, and says so if a page comes back", patience, async () => {
  newGame(`import address from "entente/entente.wasm?url";`, `
    const refusal = await init("elsewhere.wasm").catch((failure) => failure);
    if (!/elsewhere.wasm is not WebAssembly/.test(refusal?.message)) throw refusal;
    await init(address);`);
  assert.equal(await playedOn(await (await createServer(config)).listen()), "Rome");
});
