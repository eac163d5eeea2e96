// The hosts of each release's manual, unchanged, against today's library and bindings.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";

import { runners } from "./run.mjs";

// They read `examples/envoy` from the current folder, so they run in one where that is the release's too.
const folder = mkdtempSync(`${tmpdir()}/entente-`);
after(() => rmSync(folder, { recursive: true }));
cpSync("tests/release/0.1/mods/envoy", `${folder}/examples/envoy`, { recursive: true });
cpSync("tests/release/0.1/hosts", `${folder}/hosts`, { recursive: true });
cpSync("build/bindings/js/node_modules", `${folder}/build/bindings/js/node_modules`, { recursive: true });
mkdirSync(`${folder}/build/bindings/csharp`);
const library = readdirSync("build").filter((name) => name.startsWith("libentente.so")).map((name) => `build/${name}`);
const managed = ["Entente.Managed.dll", "libentente.so"].map((name) => `build/bindings/csharp/${name}`);
for (const path of ["include", "build/bindings/lua", ...library, ...managed]) {
  symlinkSync(resolve(path), `${folder}/${path}`);
}
process.chdir(folder);

const conversation = /^An envoy of Rome asks 30 gold.*\n {2}- Pay 30 gold\n[^]*The river is open\.\nGaul has 70 gold\./;

/** @type {[string, string, RegExp][]} */
const hosts = [
  ["hello.c", "C", conversation],
  ["hello.lua", "Lua 5.4", conversation],
  ["hello.lua", "LuaJIT", conversation],
  ["Hello.cs", "C#", conversation],
  ["hello.mjs", "JavaScript", conversation],
  ["hello.cpp", "C++", /^turn [1-9]\d*: .*Rome.*\n {4}.+: -?\d/m],
  ["lockstep.cpp", "C++", /^In step for 60 turns/],
  ["real_time.cpp", "C++", /^frame [1-9]\d*: .*(declares war|sign)/m],
  ["turn_based.cpp", "C++", /Rome and Gaul meet[^]*\n {2}\? /],
];

for (const [file, language, expected] of hosts) {
  test(`${file} of 0.1 runs in ${language}`, () => assert.match(runners[language](`hosts/${file}`), expected));
}

test("no host of 0.1 is left out", () => {
  assert.deepEqual(readdirSync("hosts").sort(), [...new Set(hosts.map(([file]) => file))].sort());
});
