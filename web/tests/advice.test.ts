// The editor completes, explains and links names, and the tutorial can be followed in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { attempt, entente, photograph } from "./browser";
import {
  asFiles,
  asText,
  download,
  edit,
  openPlayground,
  openZip,
  press,
  run,
  show,
  type,
  unpack,
  whereIs,
} from "./designer";

const SAMPLES = Array.from(readFileSync("docs/tutorial.md", "utf8").matchAll(/^```(\w+) ?(\S*)\n([\s\S]*?)^```/gm));
const TUTORIAL = Object.fromEntries(SAMPLES.flatMap(([, , path, text = ""]) => (path ? [[path, text]] : [])));
const COMMANDS = SAMPLES.flatMap(
  ([, language, , text = ""]) => (language === "console" && text.match(/(?<=^\$ entente ).*/gm)) || [],
);

/** Leaves the cursor and the mouse in the middle of the first such word. */
async function pointAt(page: Page, word: string): Promise<void> {
  const { x, y } = await page.locator(".cm-content").evaluate((content, wanted) => {
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent?.includes(wanted)) {}
    const range = document.createRange();
    const start = walker.currentNode.textContent?.indexOf(wanted) ?? 0;
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + wanted.length);
    const box = range.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, word);
  await page.mouse.click(x, y);
  await page.mouse.move(x + 1, y);
}

async function arriveAt(page: Page, document: string, line: string): Promise<void> {
  await page.locator(`.cm-content[aria-label="${document}"] .cm-activeLine`, { hasText: line }).waitFor();
}

test("the tutorial can be followed to its end", async (context) => {
  const page = await openPlayground(context, 80);
  page.once("dialog", (dialog) => dialog.accept("pilgrims"));
  await press(page, "Rename mod");
  const kinds = { Personality: /<factionAI/, Treaties: /<Treaties/, Scenario: /"factions"/, Wording: /^{/ };
  for (const [path, text] of Object.entries(TUTORIAL)) {
    const other = path.endsWith(".test") ? "Test" : "Rules";
    const kind = Object.entries(kinds).find(([, sign]) => sign.test(text))?.[0] ?? other;
    await press(page, "New file");
    await page.getByRole("radio", { name: kind }).check();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(path);
    await press(page, "Create");
    if (kind === "Personality") {
      await page.locator(".cm-content", { hasText: '<factionAI name="devout">' }).waitFor();
    }
    await type(page, text);
  }
  await page.getByText("No mistakes.").waitFor();
  await press(page, "Run tests");
  assert.equal(await page.locator(".test-run pre").innerText(), "4 tests passed, 0 failed.\n");
  await type(page, TUTORIAL["pilgrims/tests/pilgrims.test"]?.replace("because devotion", "because not devotion") ?? "");
  await press(page, "Run tests");
  await page.locator(".test-run pre", { hasText: "'devotion' is among the reasons" }).waitFor();
  await photograph(page, "tests");
  await type(page, TUTORIAL["pilgrims/tests/pilgrims.test"] ?? "");

  unpack(asFiles(TUTORIAL), "tutorial");
  const { hash } = entente("run", "tutorial/valley.json", "--rules", "tutorial/pilgrims").summary;
  assert.equal(await run(page), hash);
  // What is left is for the command line, on the download. The manual's own test plays the long ones in full.
  unpack(await download(page), ".");
  assert.ok(COMMANDS.length >= 6);
  for (const command of COMMANDS) {
    const brief = command.replace(/--games \d+/, "--games 1").replace(/--deals \d+/, "--deals 100");
    const { status, stderr } = attempt(brief.replace("valley.json", "pilgrims/valley.json").split(" "));
    assert.equal(status, 0, `${command}: ${stderr}`);
  }

  for (const layout of [asFiles(TUTORIAL), { "my work": asFiles(TUTORIAL) }]) {
    const other = await openPlayground(context, 80);
    await openZip(other, layout, "pilgrims");
    assert.equal(await run(other), hash);
    assert.equal(asText((await download(other))["pilgrims/text/en.json"]), TUTORIAL["pilgrims/text/en.json"]);
    await other.getByText("No mistakes.").waitFor();
  }
});

test("names are completed, explained and linked, in the mod and in edited shipped files", async (context) => {
  const page = await openPlayground(context, 1);
  await openZip(page, asFiles(TUTORIAL), "pilgrims");
  await show(page, "pilgrims/piety.rules");
  await type(page, "trait piety = 0.3 (low: 0.1, high: 0.9)   # how <b>devout</b> it is\nrule zeal(us) = ");
  await page.keyboard.type("us.pie");
  await page.locator(".cm-completionInfo", { hasText: "how <b>devout</b> it is" }).waitFor();
  await photograph(page, "completion");
  await page.getByRole("option", { name: "piety", exact: true }).click();
  await arriveAt(page, "pilgrims/piety.rules", "rule zeal(us) = us.piety");

  await show(page, "pilgrims/sanctuary.rules");
  await pointAt(page, "piety");
  await page.locator(".advice p", { hasText: "how <b>devout</b> it is" }).waitFor();
  await photograph(page, "hover");
  await press(page, "Go to definition");
  await arriveAt(page, "pilgrims/piety.rules", "trait piety");

  const [shipped] = whereIs("standard/", "\nrule war_desire(");
  await edit(page, shipped, /^/, "rule added_here(us) = goodwill(us, us)\n\n\n");
  await show(page, "pilgrims/sanctuary.rules");
  await pointAt(page, "war_desire");
  await page.keyboard.press("F12");
  await arriveAt(page, shipped, "rule war_desire(");
  await page.keyboard.press("ControlOrMeta+Home");
  await page
    .locator(".cm-line", { hasText: "added_here" })
    .getByText("goodwill")
    .click({ modifiers: ["ControlOrMeta"] });
  await arriveAt(page, whereIs("standard/", "\nrule goodwill(")[0], "rule goodwill(");

  await show(page, "pilgrims/tests/pilgrims.test");
  await pointAt(page, "PilgrimsRoad");
  await page.locator(".advice p", { hasText: "Each side earns" }).waitFor();
});
