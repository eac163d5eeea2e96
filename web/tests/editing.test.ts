// What the playground says of edits and runs is so.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { entente, type Line, photograph, profile } from "./browser";
import {
  asFiles,
  download,
  edit,
  openMod,
  openPlayground,
  press,
  run,
  server,
  shipped,
  show,
  type,
  unpack,
  WAR_LINE,
  whereIs,
} from "./designer";
import { neighbours, QUARREL } from "./fixtures";

async function problem(page: Page, text: string): Promise<string> {
  return page.locator(".problem", { hasText: text }).first().innerText();
}

test("an edit to a lower ruleset stays beneath the one above", async (context) => {
  const page = await openPlayground(context, 30);
  const before = await page.locator(".hash").textContent();
  const [document, line] = whereIs("core/", "rule opinion(");
  await edit(page, document, /^rule opinion\(.*\n/m, "$&  nothing: add 0\n");
  assert.equal(await run(page), before);
  const above = whereIs("standard/", "rule opinion(").join(":");
  assert.match(await problem(page, "opinion"), new RegExp(`^${document}:${line} ${above} replaces the rule opinion`));
  await photograph(page, "replaced");
});

test("deleting a shipped treaty takes it out of the game", async (context) => {
  const page = await openPlayground(context, 100);
  const [document] = whereIs("standard/", '<Treaty InternalName="TradeTreaty"');
  const isOfTrade = ({ text }: Line): boolean => text?.includes("Trade Treaty");
  assert.ok(entente("run", "continents", "--ticks", "100").events.some(isOfTrade));
  await edit(page, document, /<Treaty InternalName="TradeTreaty"[\s\S]*?<\/Treaty>/, "");
  const hash = await run(page);
  unpack(await download(page), "untraded");
  const { events, summary } = entente("run", "continents", "--ticks", "100", "--rules", "untraded/my-mod");
  assert.equal(hash, summary.hash);
  assert.ok(!events.some(isOfTrade));
});

test("mistakes and reasons point to where they are written", async (context) => {
  const page = await openPlayground(context, 60);
  const link = page.locator(".why .source .link", { hasText: "standard/" }).first();
  const [source = "", at] = (await link.innerText()).split(":");
  await edit(page, source, /^/, "# One\n# Two\n");
  await link.click();
  assert.equal(await page.locator(".cm-activeLine").textContent(), shipped[source]?.split("\n")[Number(at) - 1]);

  await openMod(page, asFiles({ "text/en.json": '{\n\n\n  "reason.own": "a { alone"\n}', "a.rules": "" }));
  const [document, line] = whereIs("core/text/en", '"event.war_declared"');
  await edit(page, document, WAR_LINE, '"event.war_declared": "{frmo} attacks",');
  assert.match(await problem(page, "frmo"), new RegExp(`^${document}:${line} `));
  assert.match(await problem(page, "never closed"), /^pirates\/text\/en\.json:4 /);
  await edit(page, document, WAR_LINE, '"event.war_declared" "no colon",');
  assert.match(await problem(page, "JSON"), new RegExp(`^${document}:${line} `));
});

test("Ctrl+Enter with a mistake in a rule names the mistake", async (context) => {
  const page = await openPlayground(context, 1);
  const [document, line] = whereIs("standard/", "setting war_threshold");
  await edit(page, document, /setting war_threshold = \d+/, "setting war_threshold = thirty");
  await page.keyboard.press("ControlOrMeta+Enter");
  assert.match(await page.getByRole("alert").innerText(), new RegExp(`${document}:${line}: .*thirty`));
});

test("another language or wording is no difference, and Turns can lengthen a game", async (context) => {
  const page = await openPlayground(context, 30);
  const verdict = page.locator(".summary h3");
  await openMod(page, asFiles({ "quarrel.rules": QUARREL, "trio.json": neighbours(["Rome", "Gaul", "Egypt"], 20) }));
  unpack(await download(page), "long");
  const game = ["run", "long/pirates/trio.json", "--rules", "long/pirates", "--ticks", "30"];
  assert.equal(await run(page), entente(...game).summary.hash);

  await page.getByLabel("Language").selectOption("de");
  await run(page);
  assert.equal(await verdict.innerText(), "The same events happened as in the run before.");
  await edit(page, "core/text/de.json", WAR_LINE, '"event.war_declared": "Krieg!",');
  await run(page);
  assert.equal(await verdict.innerText(), "The same events happened as in the run before.");

  await page.getByLabel("Language").selectOption("en");
  await show(page, "pirates/quarrel.rules");
  await type(page, QUARREL.replace("tick != 3", "tick != 5").replace("tick < 3", "tick < 5"));
  await run(page);
  assert.equal(await verdict.innerText(), "The story first differs from the run before at tick 3.");
});

test("a shorter or longer run of the same game is no difference", async (context) => {
  const page = await openPlayground(context, 30);
  // The next turn adds events to the tick at which a run stops, so one run stops at such a tick.
  const settled = entente("run", "continents", "--ticks", "25").events.findLast(
    ({ type }) => type === "region_settled",
  );
  await page.getByLabel("Language").selectOption("de");
  for (const turns of [settled?.tick, 35]) {
    await page.getByLabel("Turns").fill(String(turns));
    await run(page);
    const verdict = await page.locator(".summary h3").innerText();
    assert.match(verdict, new RegExp(`^The same events .* in the ${settled?.tick} turns that both played`));
    assert.equal(await page.locator(".summary .change").count(), 0);
  }
});

test("Stop shows that it was heard, and a reload does not start that run again", async (context) => {
  const page = await openPlayground(context, 1);
  await page.getByLabel("Scenario", { exact: true }).selectOption("scenarios/frontier.json");
  await page.getByLabel("Turns").fill("1000000");
  await press(page, "Run");
  await page.getByText(/^Turn [1-9]\d* of 1000000/).waitFor();
  const [said, turn] = await page.getByRole("button", { name: "Stop", exact: true }).evaluate(async (button) => {
    const pace = (): string => document.querySelector(".pace")?.textContent ?? "";
    const before = pace();
    (button as HTMLElement).click();
    await Promise.resolve();
    return [pace(), Number(before.match(/\d+/))];
  });
  assert.match(String(said), /^Stopping/);
  await page.getByRole("button", { name: "Run", exact: true }).waitFor();
  assert.equal(await page.locator(".time-bar input[type=range]").getAttribute("max"), String(Number(turn) + 1));

  await page.reload();
  await page.getByText("No mistakes.").waitFor();
  assert.ok(await page.getByText("Press Run to play a game.").isVisible());

  await press(page, "Run");
  await page.getByRole("button", { name: "Stop", exact: true }).evaluate(async (button) => {
    (button as HTMLElement).click();
    (button as HTMLElement).click();
  });
  await page.getByText("Press Run to play a game.").waitFor();
  await page.getByLabel("Turns").fill("2");
  await press(page, "Run");
  await page.locator(".summary", { hasText: "after 2 turns" }).waitFor();
});

for (const file of ["worker.js", "entente_playground.js", "entente_playground.wasm", "shipped.json"]) {
  test(`the page says so if ${file} does not load`, async (context) => {
    const browser = await profile(context, server.url, /load|fetch|wasm|WebAssembly|fall/i);
    await browser.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    const page = await browser.newPage();
    await page.goto(`${server.url}?turns=1`);
    assert.match(await page.getByRole("alert").innerText(), /could not be loaded|engine failed/);
    if (file !== "shipped.json") {
      await page.getByText("The rules were not checked").waitFor();
      await browser.unrouteAll();
      await type(page, "# The server is back.\n");
      await press(page, "Run");
      await page.locator(".summary").waitFor();
    }
  });
}
