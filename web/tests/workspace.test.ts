import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "../playground/bytes";
import { changedRules } from "../playground/changes";
import { Workspace } from "../playground/workspace";
import { readShipped } from "../tools/shipped";
import { entente, write } from "./browser";

const RULES = `setting limit = 3
fact faction army, navy

# How keen.
rule keen(us)
  base: add 1
end

beat: every 2 ticks
  wait 1
end
`;

const shipped = readShipped();

test("an edit keeps its line, and what was not edited is left out", () => {
  assert.equal(changedRules(RULES, RULES).trim(), "");
  assert.equal(changedRules(RULES, RULES.replace("How keen", "A remark")).trim(), "");
  assert.equal(
    changedRules(RULES, RULES.replace("add 1", "add 2")).trimEnd(),
    "\n\n\n# How keen.\nrule keen(us)\n  base: add 2\nend",
  );
});

test("a deleted declaration is removed by name", () => {
  assert.deepEqual(changedRules(RULES, "fact faction army\n").split("\n"), [
    "fact faction army",
    "remove setting limit",
    "remove fact faction navy",
    "remove rule keen",
    "remove trigger beat",
    "",
  ]);
});

test("changed wording joins the mod's own", () => {
  const base = new Workspace(shipped).write("my-mod/text/en.json", '{"own": "line"}');
  const lines = { ...JSON.parse(base.read("core/text/en.json") ?? ""), "option.accept": "Aye" };
  const folder = base.write("core/text/en.json", JSON.stringify(lines)).folder();
  assert.deepEqual(JSON.parse(decode(folder.get("text/en.json") ?? new Uint8Array())), {
    "option.accept": "Aye",
    own: "line",
  });
});

test("a saved workspace comes back whole", () => {
  const workspace = new Workspace(shipped).create("personalities/pirate.xml").write("standard/opinion.rules", "# é");
  assert.deepEqual(Workspace.restore(shipped, workspace.save()).work, workspace.work);
  assert.throws(() => workspace.create("../out.rules"), /is not a name/);
  assert.throws(() => workspace.create("mod.rules"), /already has/);
});

test("an edit that changes no number changes no game, even under a ruleset that changes the same rule", () => {
  let workspace = new Workspace(shipped).with({ scenario: "scenarios/frontier.json" });
  assert.deepEqual(workspace.layers(), ["core", "standard", "galaxy"]);
  for (const document of workspace.documentsOf("standard")) {
    const text = workspace.read(document) ?? "";
    const idle = text.replace(/^rule war_desire\(.*\n/m, "$&  idle: add 0\n").replace("</Treaties>", "</Treaties> ");
    workspace = workspace.write(document, idle);
  }
  const folder = workspace.folder();
  assert.ok([...folder.values()].some((bytes) => decode(bytes).includes("\nchange rule war_desire")));
  for (const [path, bytes] of folder) {
    write(`idle/${path}`, bytes);
  }
  const game = ["run", "frontier", "--units", "200", "--ticks", "20"];
  assert.deepEqual(entente(...game, "--rules", "idle").events, entente(...game).events);
});
