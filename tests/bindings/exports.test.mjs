// What the shared library and the packages offer to the outside.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { run } from "./run.mjs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string[]} options */
function symbols(...options) {
  return run("nm", ["--demangle", "--format=just-symbols", ...options]).trim().split("\n");
}

const exported = symbols("--dynamic", "--defined-only", "build/libentente.so");
const isC = (/** @type {string} */ symbol) => /^entente_\w+$/.test(symbol);

test("the library exports exactly the functions of entente.h", () => {
  const declared = [...read("include/entente/entente.h").matchAll(/^ENTENTE_API .*?(entente_\w+)\(/gm)];
  assert.deepEqual(exported.filter(isC).sort(), declared.map((found) => found[1]).sort());
});

test("every other export is declared in a public C++ header", () => {
  const headers = readdirSync("include/entente").map((name) => read(`include/entente/${name}`)).join("");
  const isPublic = (/** @type {string} */ scope) => new RegExp(`(class|struct|namespace) (ENTENTE_API |entente::)?${scope} (\\{|:)`).test(headers);
  const strays = exported.filter((symbol) => {
    // An unoptimised build also exports the headers' inline members, some with a return type before them.
    const [, scopes, name] = /^(?:bool )?entente::((?:\w+::)*)~?(\w+)/.exec(symbol) ?? [];
    return !isC(symbol) && !(name && headers.includes(name) && scopes.split("::").slice(0, -1).every(isPublic));
  });
  assert.deepEqual(strays, []);
});

test("a C++ host that uses the whole API finds all of it in the shared library", () => {
  const folder = "build/tests/CMakeFiles/bindings_tour.dir";
  const [object] = run("find", [folder, "-name", "*.o"]).split("\n");
  const needed = symbols("--undefined-only", object).filter((symbol) => symbol.startsWith("entente::"));
  assert(needed.length > 80);
  assert.deepEqual(needed.filter((symbol) => !exported.includes(symbol)), []);
});

test("the header, the build and the npm package give one version", () => {
  const version = JSON.parse(read("build/bindings/js/node_modules/entente/package.json")).version;
  assert(read("include/entente/entente.h").includes(`#define ENTENTE_VERSION_STRING "${version}"`));
  assert(read("CMakeLists.txt").includes(`project(entente VERSION ${version} `));
});

test("the tarball's types check a host's code", () => {
  const host = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--target", "es2022", "--lib", "es2023,dom"];
  run("cp", ["examples/js/browser.mjs", "build/bindings/js/typed.mjs"]);
  run("bindings/js/node_modules/.bin/tsc", [...host, "--skipDefaultLibCheck", "build/bindings/js/typed.mjs"]);
});

test("the compiler warns a C++ host that ignores a Result", () => {
  const host = "#include <entente/world.hpp>\nvoid turn(entente::World& world) { world.step(1); }";
  const compile = `echo '${host}' | c++ -std=c++20 -Iinclude -fsyntax-only -xc++ - 2>&1`;
  assert.match(run("sh", ["-c", compile]), /nodiscard/);
});
