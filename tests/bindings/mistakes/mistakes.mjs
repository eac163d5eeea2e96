// What a JavaScript host can get wrong, and what only JavaScript has.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout } from "node:timers/promises";

import { Id, init, loadRuleset, World } from "entente";

/** @param {string} code @param {() => unknown} act */
const refused = (code, act) => assert.throws(act, { name: "EntenteError", code });

await assert.rejects(init(new URL("missing.wasm", import.meta.url)), /missing\.wasm/);
await assert.rejects(init("README.md"), { code: "no_wasm", message: /README\.md is not WebAssembly/ });
await assert.rejects(init(new ArrayBuffer(8)), { code: "no_wasm" });
await init("build/bindings/js/node_modules/entente/dist/entente.wasm");
await assert.rejects(loadRuleset(["standrad"]), { code: "bad_ruleset", message: /standard/ });
const folder = mkdtempSync(`${tmpdir()}/entente-`);
await assert.rejects(loadRuleset([folder]), { code: "bad_ruleset", message: /has no \.rules/ });
// A folder is read as the library reads one.
mkdirSync(`${folder}/Text`);
for (const [path, text] of Object.entries({ "Text/en.json": "{", "toll.rules.txt": "?", "mod.json": "?", "art.png": "?" })) {
  writeFileSync(`${folder}/${path}`, text);
}
await assert.rejects(loadRuleset([folder]), { message: /Text\/en\.json:1/ });
writeFileSync(`${folder}/Text/en.json`, "{}");
assert.deepEqual((await loadRuleset([folder])).warnings().map((warning) => warning.file), [`${folder}/toll.rules.txt`]);
symlinkSync("elsewhere", `${folder}/a.rules`);
await assert.rejects(loadRuleset([folder]), { code: "bad_ruleset", message: /cannot hold links/ });
rmSync(folder, { recursive: true });

const rules = await loadRuleset(["tests/bindings/tour/isles"]);
const world = new World(rules);
const rome = world.addFaction({ name: "a\u0001b\n😀" });
const before = world.hash();
refused("not_finite", () => world.set(rome, "military", NaN));
refused("not_finite", () => world.setColumn("military", [rome], [Infinity]));
refused("bad_argument", () => world.setColumn("military", [rome], []));
refused("bad_argument", () => world.addFaction({ key: 2 ** 53 }));
refused("bad_argument", () => new World(rules, { seed: -1 }));
// @ts-expect-error: the `await` is missing.
refused("bad_argument", () => new World(loadRuleset("standard")));
refused("bad_argument", () => new World(rules, { seed: 2n ** 64n }));
refused("stale_id", () => world.wake(Id.of("faction", 0, 9)));
world.language = "xx";
refused("unknown_language", () => world.step(1));
refused("unknown_language", () => world.mayEnter(rome, rome));
world.language = "en";
// The types refuse these too.
// @ts-expect-error: a name is not a subject
refused("wrong_type", () => world.setColumn("military", ["Rome"], [1]));
// @ts-expect-error: a misspelt member
refused("bad_argument", () => world.addFaction({ nmae: "Gaul" }));
// @ts-expect-error: a region is not a faction
refused("bad_argument", () => world.mayAttack(rome, Id.of("region", 0, 1)));
// @ts-expect-error: a misspelt option
refused("bad_argument", () => new World(rules, { auto_confirm: true }));
assert.equal(world.hash(), before);

const town = world.addHolding({ owner: rome });
// @ts-expect-error: undefined is not none
refused("bad_argument", () => world.set(town, "owner", undefined));
assert.equal(world.get(town, "owner"), rome);
world.set(town, "owner", null);
assert.equal(world.get(town, "owner"), null);

assert.equal(world.name(rome), "a\u0001b\n😀");
assert.equal(Id.of(rome.kind, rome.index, rome.generation), rome);
for (const number of [0.1 + 0.2, Number.MIN_VALUE, Number.MAX_VALUE, -(2 ** 53) - 2]) {
  world.set(rome, "military", number);
  assert.equal(world.get(rome, "military"), number);
}
// Calls within calls, which need more stack than Emscripten gives unasked.
const calls = Array.from({ length: 40 }, (_, i) => `rule r${i + 1}(us) = ${"abs(".repeat(8)}r${i}(us) + 1${")".repeat(8)}`);
const deep = new World(await loadRuleset({ name: "deep", files: { "deep.rules": `rule r0(us) = us.gold\n${calls.join("\n")}` } }));
assert.equal(deep.evaluate("r40", [deep.addFaction({})]).value, 40);
const long = "x".repeat(20_000_000); // Makes the module's memory grow.
assert.equal(world.describe(long).length, long.length);

rules.dispose();
assert(world.step(1));
refused("bad_handle", () => new World(rules));
refused("bad_handle", () => world.reload(rules));

// The same handle, in an object that does not own it.
const shadow = (() => Object.assign(Object.create(World.prototype), new World(world.ruleset())))();
assert.equal(shadow.now(), 0);
await assert.rejects(async () => {
  for (let round = 0; round < 100; ++round) {
    globalThis.gc?.();
    await setTimeout(1);
    shadow.now();
  }
}, { code: "bad_handle" }, "a collected world is freed");

world.dispose();
world.dispose();
refused("bad_handle", () => world.step(2));
refused("bad_handle", () => world.mayEnter(rome, rome));
console.log("done");
