// The Python wheel, installed as a user would install it.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { run, runners } from "./run.mjs";

test("the wheel plays in a clean environment, with the libraries that it brought", (context) => {
  const home = realpathSync(mkdtempSync(`${tmpdir()}/entente-`));
  context.after(() => rmSync(home, { recursive: true }));
  const wheel = readdirSync("build/dist").filter((name) => name.endsWith(".whl")).sort().at(-1);
  const python = `${home}/bin/python`;
  run("python3", ["-m", "venv", "--without-pip", home]);
  run("python3", ["-m", "pip", "--python", python, "install", "--quiet", "--no-index", "--no-compile", `build/dist/${wheel}`],
    { PYTHONPATH: "", PIP_DISABLE_PIP_VERSION_CHECK: "1", PIP_ROOT_USER_ACTION: "ignore" });

  assert.equal(run(python, ["-I", "examples/python/hello.py"]), runners.Python("examples/python/hello.py"));
  const mapped = run(python, ["-I", "-c", "import entente; print(open('/proc/self/maps').read())"]);
  const ours = new Set(mapped.match(/\S*lib(entente|fmt|pugixml)\S*/g));
  assert.deepEqual([...ours].map((path) => path.startsWith(home)), [true, true, true]);
});
