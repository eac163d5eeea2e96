import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "../playground/bytes";
import { folderOf, workspaceOf } from "../playground/folder";
import { findingsIn } from "../playground/places";
import { TEMPLATES } from "../playground/templates";
import { Workspace } from "../playground/workspace";
import { readShipped } from "../tools/shipped";
import { attempt, entente, write } from "./browser";

const LOW = `setting limit = 3
fact faction army, navy
state pair grudge

# How keen.
rule keen(us)
  base: add 1
end

rule fond(us)
  base: add 1
end

beat: every 2 ticks
  wait 1
end
`;

const HIGH = `extends core
fact faction navy = 5
remove trigger beat

rule fond(us)
  base: add 2
end

change rule keen
  more: add 2
end
`;

const SMALL = {
  "core/low.rules": LOW,
  "core/text/en.json": '{"a": "low", "b": "low"}',
  "core/pact.xml": '<Treaties><Treaty InternalName="Pact"><Grants>passage</Grants></Treaty></Treaties>',
  "standard/high.rules": HIGH,
  "standard/text/en.json": '{"a": "high", "c": "high"}',
  "scenarios/continents.json": '{/* "rules": ["core"], */ "rules": ["standard"]}',
};

function edited(workspace: Workspace, document: string, old: string | RegExp, text: string): Workspace {
  return workspace.write(document, workspace.read(document)?.replace(old, text) ?? "");
}

/** All that the edits add to the mod. */
function said(workspace: Workspace): string {
  const files = workspace.modFiles();
  return Array.from(workspace.overlay.extracts.keys(), (path) => decode(files.get(path) ?? new Uint8Array()).text)
    .join("")
    .trim();
}

function warnings(workspace: Workspace): string[] {
  const found = findingsIn(workspace, []).filter(({ severity }) => severity === "warning");
  return found.map(({ file, line, message }) => `${file}:${line} ${message}`);
}

function unpack(workspace: Workspace, folder: string): string {
  for (const [path, bytes] of folderOf(workspace).files) {
    write(`${folder}/${path}`, bytes);
  }
  return folder;
}

const small = new Workspace(SMALL);
const shipped = readShipped();
const CHANGE = "change rule keen\n  more: add 2\nend";

const CASES: [what: string, document: string, old: string | RegExp, text: string, mod: string, warning?: RegExp][] = [
  ["a comment", "core/low.rules", "How keen", "A remark", ""],
  ["a setting", "core/low.rules", "= 3", "= 4", "setting limit = 4"],
  [
    "a deleted name",
    "core/low.rules",
    /setting.*\n|state.*\n/g,
    "",
    "remove setting limit\n\nremove state pair grudge",
  ],
  [
    "a rule that is changed above",
    "core/low.rules",
    "add 1",
    "add 5",
    `# How keen.\nrule keen(us)\n  base: add 5\nend\n\n${CHANGE}`,
  ],
  [
    "a step in the first column",
    "standard/high.rules",
    "  base",
    "new: add 3\n  base",
    "rule fond(us)\nnew: add 3\n  base: add 2\nend",
  ],
  ["a deleted change", "standard/high.rules", CHANGE, "", "# How keen.\nrule keen(us)\n  base: add 1\nend"],
  ["a deleted replacement", "standard/high.rules", /rule fond.*?end/s, "", "rule fond(us)\n  base: add 1\nend"],
  ["a deleted removal", "standard/high.rules", "remove trigger beat", "", "beat: every 2 ticks\n  wait 1\nend"],
  ["deleting what is replaced above", "core/low.rules", /rule fond.*?end/s, "", ""],
  [
    "what is removed above",
    "core/low.rules",
    "wait 1",
    "wait 2",
    "",
    /^core\/low.rules:14 standard\/high.rules:3 removes/,
  ],
  [
    "one name of two replaced above",
    "core/low.rules",
    "navy",
    "navy = 1",
    "fact faction army = 1",
    /replaces the fact faction navy/,
  ],
  ["a line that is replaced above", "core/text/en.json", /low/g, "new", '{\n  "b": "new"\n}', /replaces the line a/],
  ["a deleted line with one beneath", "standard/text/en.json", '"a": "high", ', "", '{\n  "a": "low"\n}'],
  ["a deleted line with none beneath", "standard/text/en.json", ', "c": "high"', "", "", /cannot delete the line c/],
  [
    "a deleted grant",
    "core/pact.xml",
    /<Grants.*Grants>/,
    "",
    '<Treaties>\n  <Treaty InternalName="Pact">  <Grants/>\n  </Treaty>\n</Treaties>',
  ],
  [
    "a treaty in a comment",
    "core/pact.xml",
    /<Treaty .*Treaty>/,
    "<!-- $& -->",
    '<Treaties>\n  <Treaty InternalName="Pact" Remove="true"/>\n</Treaties>',
  ],
];

for (const [what, document, old, text, mod, warning = /^$/] of CASES) {
  test(`what the mod says for an edit: ${what}`, () => {
    const workspace = edited(small, document, old, text);
    assert.equal(said(workspace), mod);
    assert.match(warnings(workspace).join("\n"), warning);
    assert.deepEqual(workspaceOf(SMALL, folderOf(workspace)).work, workspace.work);
  });
}

const FEATURED = new Workspace({
  ...SMALL,
  "standard/a_loans.rules": "feature loans needs trade\nchange rule keen\n  lent: add 3\nend\n",
  "standard/spies.rules": "optional feature spies\nchange rule keen\n  spied: add 4\nend\n",
  "standard/trade/trade.rules":
    "feature trade\nprivate rule toll(us) = 5\nrule profit(us) = 9 - toll(us)\nrule loss(us) = toll(us)\nenum ware = salt\n",
  "standard/trade/more.rules": "change rule keen\n  traded: add 5\nend\nextend enum ware = silk\n",
  "standard/trade/text/en.json": '{"d": "trade"}',
});

test("an edit brings along the changes of the features that are on, in their order", () => {
  const workspace = edited(FEATURED, "core/low.rules", "add 1", "add 5");
  const steps = (mod: string): unknown => said(workspace.create("z.rules", mod)).match(/\w+(?=: add)/g);
  assert.deepEqual(steps(""), ["base", "more", "traded", "lent"]);
  assert.deepEqual(steps("with spies\nwithout trade"), ["base", "more", "spied"]);
  assert.equal(
    said(edited(FEATURED, "standard/trade/trade.rules", "salt", "tin")),
    "enum ware = tin\n\nextend enum ware = silk",
  );
  assert.ok(edited(FEATURED, "standard/trade/text/en.json", "trade", "barter").modFiles().has("text/en.json"));

  const idle = edited(FEATURED, "standard/spies.rules", "add 4", "add 6");
  assert.equal(said(idle), "");
  assert.match(warnings(idle).join(), /spies.rules:2 .* a feature that is off/);
});

test("an edit to a private rule is played by all that use it, and an edit that uses one has a copy", () => {
  const declared = (old: string, text: string): unknown =>
    said(edited(FEATURED, "standard/trade/trade.rules", old, text))
      .split("\n\n")
      .sort();
  assert.deepEqual(declared("= 5", "= 6"), [
    "private rule toll(us) = 6",
    "rule loss(us) = toll(us)",
    "rule profit(us) = 9 - toll(us)",
  ]);
  assert.deepEqual(declared("= 9", "= 8"), ["private rule toll(us) = 5", "rule profit(us) = 8 - toll(us)"]);
});

test("a declaration that is moved to another file stays as it was", () => {
  const workspace = new Workspace({ ...SMALL, "core/other.rules": "" });
  const moved = edited(workspace, "core/low.rules", "setting limit = 3", "");
  assert.equal(said(moved.write("core/other.rules", "setting limit = 3")), "");
});

test("the mod's own change survives an edit of its rule, whichever file the engine reads first", () => {
  const change = "change rule fond\n  own: add 1\nend";
  const workspace = edited(small, "standard/high.rules", "base: add 2", "base: add 3");
  assert.ok(said(workspace.create("Own.rules", change)).endsWith(change));
  assert.ok(!said(workspace.create("own.rules", change)).includes(change));
});

test("a name that would lose a file is refused", () => {
  assert.throws(() => small.create("../out.rules", ""), /is not a name/);
  assert.throws(() => small.create("Mod.rules", ""), /already has mod\.rules/);
  assert.throws(() => small.create("mod.rules/a.rules", ""), /already has mod\.rules/);
  assert.throws(() => small.rename("standard"), /shipped/);
  assert.throws(() => small.rename("a/b"), /cannot be/);
});

test("every kind of new file is sound as it stands", () => {
  const all = TEMPLATES.reduce((sum, { example, text }) => sum.create(example, text("new")), new Workspace(shipped));
  unpack(all, "templates");
  assert.match(attempt(["test", "templates"]).stdout, /1 test passed/);
  entente("run", "templates/valley.json", "--rules", "templates", "--ticks", "1");
});

for (const [scenario, ...options] of [["frontier", "--units", "200"], ["siege"], ["classic"]] as const) {
  test(`giving every shipped declaration, record and line again changes nothing in ${scenario}`, () => {
    let workspace = new Workspace(shipped).choosing(`scenarios/${scenario}.json`);
    for (const document of workspace.layers().flatMap((layer) => workspace.documentsOf(layer))) {
      const text = workspace.read(document) ?? "";
      const respelt = document.endsWith(".rules")
        ? text.replace(/^(?!extends|(?:end|feature|optional|needs|with|without)\b)(\w+:?) /gm, "$1  ")
        : text.replace(/<(Treaty|var) /g, "$& ").replace(/(?<=": ")\{/g, "\\u007b");
      workspace = workspace.write(document, respelt);
    }
    assert.ok(said(workspace).length > 30_000);
    const game = ["run", scenario, ...options, "--ticks", "40"];
    const told = (...more: string[]): string[] => entente(...game, ...more).events.map((it) => `${it.tick} ${it.text}`);
    assert.deepEqual(told("--rules", unpack(workspace, `idle-${scenario}`)), told());
  });
}

test("an edited personality keeps what a ruleset above adds to it", () => {
  const base = new Workspace(shipped).choosing("scenarios/frontier.json");
  const lower = edited(base, "standard/personalities/conqueror.xml", /vengeful="\w+"/, 'vengeful="0.11"');
  assert.match(said(lower), /vengeful="0\.11".*<combative><var discipline=/s);
  const both = edited(
    lower,
    "galaxy/personalities/crews.xml",
    'inherits="conqueror">',
    '$&<attitude><var vengeful="0.22"/></attitude>',
  );
  assert.deepEqual(said(both).match(/vengeful="[^"]*"/g), ['vengeful="0.22"']);
  entente("run", "frontier", "--units", "20", "--ticks", "1", "--rules", unpack(both, "crews"));
});
