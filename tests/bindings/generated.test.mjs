// What `./dev generate` writes from the table of operations.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

const table = "src/api/operations.txt";

/** @param {string[]} options */
const generate = (...options) => spawnSync("python3", ["-B", "scripts/generate", ...options], { encoding: "utf8" });

/** A folder with the generator's inputs alone.
 * @param {import("node:test").TestContext} context */
function inputs(context) {
  const root = mkdtempSync(`${tmpdir()}/entente-`);
  context.after(() => rmSync(root, { recursive: true }));
  for (const path of [table, "docs/protocol.md"]) {
    cpSync(path, `${root}/${path}`);
  }
  return root;
}

test("no generated file is stale", () => {
  const { stderr, status } = generate("--check");
  assert.deepEqual([stderr, status], ["", 0]);
});

test("a new row reaches every language, and until then they count as stale", (context) => {
  const root = inputs(context);
  assert.equal(generate("--root", root).status, 0);
  appendFileSync(`${root}/${table}`, "query old_foes(us: faction, since: integer = 0) -> faction[]\n    Whom it fought.\n");
  const expected = {
    "src/api/protocol_operations.cpp": "world().old_foes(us, since)",
    "schemas/protocol.schema.json": '{"const": "old_foes"}',
    "docs/protocol.md": "| `old_foes` | `us`, [`since`] | list of faction | Whom it fought. |",
    "bindings/lua/entente/methods.lua": "function World:old_foes(us, since)",
    "bindings/csharp/World.Queries.cs": "public Id[] OldFoes(Id us, long since = 0)",
    "bindings/js/src/generated/queries.ts": "oldFoes(us: T.FactionId, since?: number): T.FactionId[]",
    "bindings/python/entente/methods.py": "def old_foes(self, us: Faction, since: int = 0) -> list[Faction]:",
    "integrations/godot/addons/entente/base.gd": "func old_foes(us: Vector3i, since: int = 0) -> Array[Vector3i]:",
  };
  const { stderr, status } = generate("--root", root, "--check");
  assert.deepEqual([stderr.match(/\S+\.\w+$/gm)?.sort(), status], [Object.keys(expected).sort(), 1]);
  assert.equal(generate("--root", root).status, 0);
  for (const [path, text] of Object.entries(expected)) {
    assert(readFileSync(`${root}/${path}`, "utf8").includes(text), path);
  }
});

test("a mistake in the table is named, with its line", (context) => {
  const line = readFileSync(table, "utf8").split("\n").length;
  for (const [row, cause] of [
    ["query foes(us: factoin)\n    Whom it fights.", "there is no type 'factoin'"],
    ["query foes(us)\n    Whom it fights.", "expected `name: type`, not 'us'"],
    ["query foes()", "'foes' needs a line of documentation"],
  ]) {
    const root = inputs(context);
    appendFileSync(`${root}/${table}`, `${row}\n`);
    assert.equal(generate("--root", root).stderr, `${table}:${line}: ${cause}\n`);
  }
});
