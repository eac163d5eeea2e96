// Builds and runs a program in each language as docs/bindings.md says to, from the project's root.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename } from "node:path";

/** Gives what the program printed. Throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} env */
export function run(program, args = [], env = {}) {
  return execFileSync(program, args, { encoding: "utf8", env: { ...process.env, ...env } });
}

const luaPaths = { LUA_PATH: "build/bindings/lua/?.lua", LUA_CPATH: "build/bindings/lua/?.so" };

/** @type {Record<string, (source: string) => string>} */
export const runners = {
  C(source) {
    const program = `build/bindings/${basename(source, ".c")}`;
    const strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-ffp-contract=off"];
    run("cc", [...strict, "-Iinclude", source, "-Lbuild", "-lentente", "-lm", "-o", program]);
    return run(program, [], { LD_LIBRARY_PATH: "build" });
  },
  "C++"(source) {
    const program = `build/bindings/${basename(source, ".cpp")}-cpp`;
    run("c++", ["-std=c++20", "-w", "-Iinclude", source, "-Lbuild", "-lentente", "-o", program]);
    return run(program, [], { LD_LIBRARY_PATH: "build" });
  },
  JSON: (source) => run("node", [source]),
  "Lua 5.4": (source) => run("lua5.4", [source], luaPaths),
  LuaJIT: (source) => run("luajit", [source], luaPaths),
  Python: (source) => run("python3", ["-B", source], { PYTHONPATH: "build/bindings/python", PYTHONUTF8: "1" }),
  "C#"(source) {
    const program = `build/bindings/csharp/${basename(source, ".cs")}.exe`;
    run("mcs", ["-warnaserror", "-r:build/bindings/csharp/Entente.Managed.dll", source, `-out:${program}`]);
    return run("mono", [program]);
  },
  // Beside node_modules, so that it gets the package that was installed from the tarball.
  JavaScript(source) {
    const program = `build/bindings/js/${basename(source)}`;
    copyFileSync(source, program);
    return run("node", ["--expose-gc", program]);
  },
};
