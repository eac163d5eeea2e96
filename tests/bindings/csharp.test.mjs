// The C# binding as games take it in: its sources among their own.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { run } from "./run.mjs";

const folder = "build/bindings/csharp-hosts"; // The shared library is not here.
const sources = readdirSync("bindings/csharp").filter((name) => name.endsWith(".cs")).map((name) => `bindings/csharp/${name}`);
mkdirSync(folder, { recursive: true });

/** @param {string} name @param {string[]} options @param {Record<string, string>} env */
function play(name, options, env) {
  const program = `${folder}/${name}.exe`;
  run("mcs", ["-warnaserror", ...options, ...sources, `tests/bindings/csharp/${name}.cs`, `-out:${program}`]);
  return run("mono", [program], env);
}

test("its helpers' names clash with none of an engine's or a game's", () => {
  assert.equal(play("Neighbours", [], { LD_LIBRARY_PATH: "build" }), "Godot's, the game's, True\n");
});

test("in Unity on iOS it finds the library inside the program, and in the editor as a file", () => {
  const inside = { LD_PRELOAD: resolve("build/libentente.so") };
  assert.match(play("Neighbours", ["-define:UNITY_IOS"], inside), /True\n$/);
  assert.match(play("Neighbours", ["-define:UNITY_IOS;UNITY_EDITOR"], { LD_LIBRARY_PATH: "build" }), /True\n$/);
});

test("a game outlives a missing library", () => {
  assert.equal(play("NoLibrary", [], {}), "missing\nmissing\nalive\n");
});
