// The C# binding as games take it in: its sources among their own.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { run, runners } from "./run.mjs";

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

test("the Unity package is whole, and its sample runs on its own sources and library", () => {
  const root = `${folder}/package`;
  rmSync(root, { recursive: true, force: true });
  run("scripts/unity.sh", [`${folder}/unity.tgz`, "build/libentente.so"]);
  run("tar", ["-xzf", `${folder}/unity.tgz`, "-C", folder]);
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => `${root}/${path}`);
  const assets = paths.filter((path) => !/~|\.meta$/.test(path));
  const ids = assets.map((path) => readFileSync(`${path}.meta`, "utf8").match(/^guid: [0-9a-f]{32}$/m)?.[0]);
  assert.equal(new Set(ids.filter(Boolean)).size, assets.length);

  const { version, samples } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));
  assert(readFileSync("include/entente/entente.h", "utf8").includes(`"${version}"`) && existsSync(`${root}/${samples[0].path}`));
  run("mcs", ["-warnaserror", ...paths.filter((path) => path.endsWith(".cs")), `-out:${folder}/Sample.exe`]);
  assert.equal(run("mono", [`${folder}/Sample.exe`], { LD_LIBRARY_PATH: `${root}/Plugins/x86_64` }), runners.LuaJIT("examples/lua/hello.lua"));
});
