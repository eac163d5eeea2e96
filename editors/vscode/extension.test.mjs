// The packaged extension starts the server and shows a mistake, on a stand-in for VS Code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";

/**
 * Has the members of `own`. Any other can be called, constructed or extended, and does nothing.
 * @param {Record<string | symbol, unknown>} own
 * @returns {any}
 */
function standIn(own = {}) {
  function nothing() {}
  return new Proxy(nothing, {
    get: (_, key) =>
      key in own
        ? own[key]
        : key === "prototype"
          ? nothing.prototype
          : key === "then" || typeof key === "symbol"
            ? undefined
            : standIn(),
    apply: () => standIn(),
    construct: (_, args, made) => Object.assign(Object.create(made.prototype), { args }),
    getPrototypeOf: () => null,
  });
}

test("the .vsix starts `entente lsp`, which finds a mistake in an unsaved file", { timeout: 120_000 }, async () => {
  const files = unzipSync(readFileSync("build/dist/entente-rules.vsix"));
  const read = (/** @type {string} */ path) => strFromU8(files[`extension/${path.replace("./", "")}`]);
  const manifest = JSON.parse(read("package.json"));
  assert.equal(JSON.parse(read(manifest.contributes.grammars[0].path)).scopeName, "source.entente");
  assert.match(read("LICENSE.txt"), /vscode-languageclient/);

  const uri = { scheme: "file", toString: () => "file:///nowhere/mod/a.rules" };
  const document = { uri, languageId: "entente", version: 1, getText: () => "rule r(us) = us.militray" };
  /** @type {Record<string, unknown>} */
  const settings = { program: resolve("build/bin/entente"), rules: [] };
  /** @type {(message: string) => void} */
  let show = () => {};
  const shown = new Promise((done) => {
    show = done;
  });
  const vscode = standIn({
    version: "1.91.0",
    env: { appName: "a stand-in", language: "en" },
    EventEmitter: class {
      event = standIn();
      fire() {}
      dispose() {}
    },
    CancellationTokenSource: class {
      token = { isCancellationRequested: false };
      cancel() {}
    },
    Uri: { parse: () => uri },
    workspace: standIn({
      workspaceFolders: undefined,
      rootPath: undefined,
      textDocuments: [document],
      notebookDocuments: [],
      getConfiguration: () => ({
        get: (/** @type {string} */ key, /** @type {unknown} */ usual) => settings[key] ?? usual,
      }),
    }),
    window: standIn({
      showErrorMessage: async (/** @type {string} */ message) => show(message),
      visibleTextEditors: [],
      tabGroups: standIn({ all: [] }),
    }),
    languages: standIn({
      match: () => 10,
      createDiagnosticCollection: () =>
        standIn({ set: (/** @type {unknown} */ _, /** @type {any[]} */ found) => show(found[0].args[1]) }),
    }),
  });
  const module = { exports: standIn() };
  const load = createRequire(import.meta.url);
  const require = (/** @type {string} */ name) => (name === "vscode" ? vscode : load(name));
  new Function("module", "exports", "require", read(manifest.main))(module, {}, require);
  await module.exports.activate({ subscriptions: [] });
  try {
    assert.equal(await shown, "faction has no 'militray'; did you mean 'military'?");
  } finally {
    await module.exports.deactivate();
  }
});
