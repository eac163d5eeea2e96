// The Lua binding as a game ships it, started from some other folder: under LÖVE, and under plain LuaJIT.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

import { runners } from "./run.mjs";

const hello = runners.LuaJIT("examples/lua/hello.lua");
const scratch = mkdtempSync(`${tmpdir()}/entente-`);
after(() => rmSync(scratch, { recursive: true }));

/** A game in `scratch/name/game`, with the binding and the library in its folder `libraries`.
 * @param {string} name
 * @param {string} main */
function newGame(name, main = readFileSync("examples/lua/hello.lua", "utf8")) {
  const game = `${scratch}/${name}/game`;
  cpSync("bindings/lua", `${game}/libraries`, { recursive: true });
  cpSync("build/libentente.so", `${game}/libraries/libentente.so`, { dereference: true });
  cpSync("examples/envoy", `${game}/examples/envoy`, { recursive: true });
  writeFileSync(`${game}/examples/envoy/portrait.png`, "not for Entente");
  writeFileSync(`${game}/conf.lua`, `
    function love.conf(t)
      for name in pairs(t.modules) do t.modules[name] = name == "event" end
    end
    love.filesystem.setRequirePath("?.lua;libraries/?.lua")`);
  writeFileSync(`${game}/main.lua`, `${main}\nlove.event.quit()`);
  return game;
}

/** @param {string} program @param {string[]} args @param {string} cwd */
function start(program, args, cwd = "/") {
  return execFileSync(program, args, { cwd, encoding: "utf8", timeout: 120_000, env: { PATH: process.env.PATH, HOME: scratch } });
}

test("LÖVE finds the library and a mod in the game's folder", () => {
  assert.equal(start("love", [newGame("folder")]), hello);
});

test("LÖVE finds a mod inside an archive, and the library beside it", () => {
  const game = newGame("archive");
  renameSync(`${game}/libraries/libentente.so`, `${scratch}/archive/libentente.so`);
  start("cmake", ["-E", "tar", "cf", "../hello.love", "--format=zip", "conf.lua", "main.lua", "libraries", "examples"], game);
  rmSync(game, { recursive: true });
  assert.equal(start("love", [`${scratch}/archive/hello.love`]), hello);
});

test("LÖVE loads single files, and names what it cannot load", () => {
  const game = newGame("slips", `
    local entente = require("entente")
    assert(entente.load_ruleset({ "examples/envoy/envoy.rules", "./examples/envoy/text/en.json" }))
    print(select(2, entente.load_ruleset("empty")))
    print(select(2, entente.load_ruleset("missing")))`);
  mkdirSync(`${game}/empty`);
  assert.match(start("love", [game]), /^empty: this folder has no \.rules.*\nmissing.*no such file/);
});

test("LuaJIT finds the library beside entente.lua, and says where it looked if it is not there", () => {
  const libraries = `${newGame("plain")}/libraries`;
  const script = `package.path = "${libraries}/?.lua" print(pcall(require, "entente"))`;
  assert.match(start("luajit", ["-e", script]), /^true/);
  rmSync(`${libraries}/libentente.so`);
  assert.match(start("luajit", ["-e", script]), /^false.*cannot load Entente's shared library[^]*libraries\/libentente\.so/);
});
