// The same programs in every language print the same, down to the hash. Nothing is pinned: C++ is the reference.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { run, runners } from "./run.mjs";
import { Server } from "./server.mjs";

/** Tests that each language's version of the program prints `expected`.
 * @param {string} title
 * @param {string} folder
 * @param {Record<string, string>} files
 * @param {string} expected */
function testEach(title, folder, files, expected) {
  for (const [language, file] of Object.entries(files)) {
    test(`${title}, in ${language}`, () => {
      assert.deepEqual(runners[language](`${folder}/${file}`).split("\n"), expected.split("\n"));
    });
  }
}

/** @param {string} name @param {string} className */
function bound(name, className) {
  const lua = `${name}.lua`;
  return { "Lua 5.4": lua, LuaJIT: lua, "C#": `${className}.cs`, JavaScript: `${name}.mjs`, Python: `${name}.py` };
}

const hello = runners.C("examples/c/hello.c");
test("hello holds a conversation across a save", () => {
  assert.match(hello, /^An envoy of Rome asks 30 gold.*\n {2}- Pay 30 gold\n[^]*The river is open\.\nGaul has 70 gold\./);
});
testEach("hello", "examples", {
  "Lua 5.4": "lua/hello.lua",
  LuaJIT: "lua/hello.lua",
  "C#": "csharp/Hello.cs",
  JavaScript: "js/hello.mjs",
  Python: "python/hello.py",
}, hello);

const game = run("build/bin/bindings_game");
test("the game has answers, orders and a directive, and ends in a hash", () => {
  for (const type of ["prompt", "answered", "order_closed", "directive_heard"]) {
    assert.match(game, new RegExp(`^\\d+ ${type} `, "m"));
  }
  assert.match(game, /\nhash [0-9a-f]{16}\n$/);
});
testEach("the game", "tests/bindings/game", { C: "game.c", JSON: "json.mjs", ...bound("game", "Game") }, game);

const tour = run("build/bin/bindings_tour");
test("the tour swears a vow, and is told in German why it cannot swear another", () => {
  assert.match(tour, /^actions swear Swear to Rome on Ship -\n[^]*^act ok\nact sworn true .*Rome schon geschworen/m);
  assert.match(tour, /^entities the vow of Gaul.* 9 9 Ship 2$/m);
  assert.match(tour, /^events \d+ vowed 0 0 1 /m);
});
testEach("the tour", "tests/bindings/tour", { JSON: "json.mjs", ...bound("tour", "Tour") }, tour);

testEach("mistakes", "tests/bindings/mistakes", { C: "mistakes.c", ...bound("mistakes", "Mistakes") }, "done\n");

test("the C programs call every function of entente.h", () => {
  const programs = ["game/game.c", "mistakes/mistakes.c"].map((path) => readFileSync(`tests/bindings/${path}`)).join("");
  const functions = readFileSync("include/entente/entente.h", "utf8").match(/entente_\w+\(/g) ?? [];
  assert.deepEqual(functions.filter((call) => !programs.includes(call)), []);
});

test("the tour covers every operation that some language writes by hand", () => {
  const rows = readFileSync("src/api/operations.txt", "utf8").matchAll(/^(?:other (\w+)|\w+ (\w+)\(.* by hand:)/gm);
  const byHand = [...rows].map((found) => found[1] ?? found[2]);
  assert.deepEqual(byHand.filter((name) => !tour.match(/^\w+/gm)?.includes(name)), ["commands"]);
});

test("there is a command for all that C++ offers", async () => {
  const server = new Server([]);
  const commands = Object.keys(await server.ask("commands"));
  await server.close();

  /** @param {string} header @param {string} className */
  const methodsOf = (header, className) => {
    const text = readFileSync(`include/entente/${header}`, "utf8");
    const body = text.split(new RegExp(`class (?:ENTENTE_API )?${className} \\{`))[1].split("private:")[0];
    return [...body.matchAll(/^ {4}[^ /].*? &?([a-z_]+)\(/gm)].map((found) => found[1]);
  };
  const methods = [
    ...methodsOf("world.hpp", "World"),
    ...methodsOf("ruleset.hpp", "Ruleset"),
    ...methodsOf("replay.hpp", "Replay").map((name) => `replay_${name}`),
  ];
  // A request is `apply`; fields go by name; a replay's world is the one served, and `replay_next` gives its command.
  // `rules_with` is for a second world beside the replay, and a server holds only one.
  const implied = ["apply", "ruleset", "field", "replay_open", "replay_command", "replay_world", "replay_rules_with"];
  assert.deepEqual(methods.filter((name) => !commands.includes(name)), implied);
});
