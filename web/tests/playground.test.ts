import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8 } from "fflate";
import type { Locator } from "playwright-core";
import { assertNamesStayText, entente, photograph, write } from "./browser";
import { download, figure, openMod, openPlayground, run, type } from "./designer";
import { HOSTILE_SCENARIO, neighbours, QUARREL } from "./fixtures";

test("editing a rule changes the outcome, as it does on the command line", async (context) => {
  const page = await openPlayground(context, 100);
  const game = ["run", "continents", "--ticks", "100"];
  assert.equal(await page.locator(".hash").textContent(), entente(...game).summary.hash);
  assert.ok((await figure(page, "wars declared")) > 0);

  await type(page, "change rule war_allowed\n  too_early: veto if tikc < 1000\nend\n");
  await page.locator(".cm-lintRange-error", { hasText: "tikc" }).waitFor();
  assert.match(await page.locator(".problem").innerText(), /my-mod\/mod\.rules:2 .*'tikc'.*'tick'/);
  assert.deepEqual(await page.locator(".syntax-label").allTextContents(), ["  too_early"]);
  assert.ok(await page.getByRole("button", { name: "Run", exact: true }).isDisabled());
  await photograph(page, "mistake");

  await type(page, "change rule war_allowed\n  too_early: veto if tick < 1000\nend\n");
  await run(page);
  assert.equal(await figure(page, "wars declared"), 0);
  assert.match(await page.locator(".summary h3").innerText(), /first differs from the run before at tick \d+/);
  await page.getByRole("tab", { name: "Compare" }).click();
  assert.match(await page.getByRole("row", { name: "wars declared" }).innerText(), /\t(\d+)\t0\t−\1$/);
  await photograph(page, "compare");

  await page.reload();
  await page.locator(".cm-content", { hasText: "tick < 1000" }).waitFor();
});

test("a reason leads to its line, and an edit there is downloaded as a mod that plays the same game", async (context) => {
  const page = await openPlayground(context, 60);
  const link = page.locator(".why .source .link", { hasText: "standard/" }).first();
  const [document = "", line] = (await link.innerText()).split(":");
  const lines = readFileSync(`rulesets/${document}`, "utf8").split("\n");
  await link.click();
  await page.locator(`.cm-content[aria-label="${document}"]`).waitFor();
  assert.equal(await page.locator(".cm-activeLine").textContent(), lines[Number(line) - 1]);

  await page.keyboard.insertText("  second_thoughts: subtract 15\n");
  const hash = await run(page);
  await photograph(page, "playground");
  const files = await download(page);
  assert.deepEqual(Object.keys(files), [
    "my-mod/mod.rules",
    `my-mod/_edits/${document}`,
    "my-mod/_edits/.playground.json",
  ]);
  assert.equal(
    Buffer.from(files[`my-mod/_edits/${document}`] ?? [])
      .toString()
      .match(/^rule /gm)?.length,
    1,
  );
  for (const [path, bytes] of Object.entries(files)) {
    write(path, bytes);
  }
  assert.equal(entente("run", "continents", "--ticks", "60", "--rules", "my-mod").summary.hash, hash);
});

test("a whole mod is opened, played and downloaded as it came, and its names stay text", async (context) => {
  const files = {
    "quarrel.rules": strToU8(`\uFEFF${QUARREL.replaceAll("\n", "\r\n")}`),
    "treaties.xml": Uint8Array.from(
      Buffer.from(
        '<?xml version="1.0" encoding="ISO-8859-1"?>\n<Treaties><Treaty InternalName="Parley" Type="Agreement">' +
          "<DisplayName>Trêve</DisplayName><Duration>5</Duration></Treaty></Treaties>",
        "latin1",
      ),
    ),
    "personalities/pirate.xml": strToU8('<factionAI name="pirate" inherits="conqueror"/>'),
    "text/en.json": strToU8('{"reason.old_insult": "<b>x</b> was said"}'),
    "tests/notes.txt": strToU8("Kept, though the engine never reads it."),
    "sea.json": strToU8(HOSTILE_SCENARIO.replace('{"name":"=1+1"}', '{"name":"=1+1","personality":"pirate"}')),
  };
  const page = await openPlayground(context, 5);
  await page
    .getByLabel("Open zip or files")
    .setInputFiles({ name: "bad.zip", mimeType: "application/zip", buffer: Buffer.from("no") });
  assert.match(await page.getByRole("alert").innerText(), /bad\.zip is not a zip file/);

  await openMod(page, files);
  await run(page);
  await assertNamesStayText(page);
  await page.locator(".why .wording", { hasText: "<b>x</b> was said" }).waitFor();
  await page.locator(".chip", { hasText: "=1+1pirate" }).waitFor();
  await page.getByLabel("File", { exact: true }).selectOption("pirates/treaties.xml");
  await page.locator(".cm-content", { hasText: "Trêve" }).waitFor();
  assert.deepEqual(
    await download(page),
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`pirates/${path}`, bytes])),
  );
});

test("a seat holds an audience to its end, and builds a deal with a live verdict", async (context) => {
  const page = await openPlayground(context, 1);
  const calm = "change rule war_allowed\n  never: veto\nend\nrule takes_part(us) = tick > 4\n";
  await openMod(page, { "calm.rules": strToU8(calm), "pair.json": strToU8(neighbours(["Rome", "Gaul", "Egypt"], 50)) });
  await page.getByRole("tab", { name: "Take a seat" }).click();
  const click = async (name: string | RegExp): Promise<void> => {
    await page.getByRole("tabpanel").getByRole("button", { name }).first().click();
    await page.locator(".seat fieldset[aria-busy=false]").waitFor();
  };
  await click(/^Rome$/);
  await click("Play until someone calls");

  await click("Seek an audience");
  const options = page.locator(".prompt .options button:enabled");
  await options.first().waitFor();
  assert.ok((await options.count()) > 1);

  const [offer, ask] = [page.getByLabel("Offer"), page.getByLabel("Ask for")];
  await ask.selectOption({ index: 1 });
  await page.locator(".verdict", { hasText: "would refuse" }).waitFor();
  assert.ok((await page.locator(".deal .bar.against").count()) > 0);
  await page.setViewportSize({ width: 1366, height: 680 });
  await photograph(page, "seat");
  await page.getByLabel("amount").fill("1000000");
  await page.locator(".verdict", { hasText: "cannot be signed" }).waitFor();
  await page.getByLabel("Take it off the table").click();

  const farewell = await options.last().innerText();
  await options.last().click();
  await page.locator(".line.reply", { hasText: farewell }).waitFor();
  assert.equal(await page.locator(".prompt").count(), 0);

  await offer.selectOption({ index: 1 });
  await page.locator(".verdict", { hasText: "would accept" }).waitFor();
  await click("Propose a deal");
  await page.locator(".line.deal_made", { hasText: "Rome pays" }).waitFor();
});

test("a seat has a mod's actions and item, and says why one is dimmed", async (context) => {
  const page = await openPlayground(context, 1);
  const shared = (path: string): Uint8Array => Uint8Array.from(readFileSync(`tests/play/feasts/${path}`));
  await openMod(page, {
    "feasts.rules": shared("feasts.rules"),
    "text/en.json": shared("text/en.json"),
    "calm.rules": strToU8("change rule war_allowed\n  never: veto\nend\nrule takes_part(us) = false\n"),
    "trio.json": strToU8(neighbours(["Rome", "Gaul", "Egypt"], 50)),
  });
  await page.getByRole("tab", { name: "Take a seat" }).click();
  const button = (name: string): Locator => page.getByRole("tabpanel").getByRole("button", { name, exact: true });
  const click = async (name: string): Promise<void> => {
    await button(name).first().click();
    await page.locator(".seat fieldset[aria-busy=false]").waitFor();
  };
  const pick = async (label: string, text: RegExp): Promise<void> => {
    const list = page.getByLabel(label, { exact: true });
    await list.selectOption({ label: (await list.locator("option", { hasText: text }).first().textContent()) ?? "" });
  };
  const logged = (hasText: RegExp): Promise<void> => page.locator(".audience .line", { hasText }).waitFor();
  await click("Rome");
  await click("Play until someone calls");

  const feast = page.locator(".action", { has: page.getByLabel("guests") });
  await pick("feast", /on figs/);
  await page.getByLabel("guests").fill("12");
  assert.equal(await feast.locator("small").innerText(), "it is out of season");
  assert.ok(await button("feast").isDisabled());
  await pick("feast", /on eels/);
  await click("feast");
  await logged(/Rome feasts 12 guests from Gaul on eels in /);
  assert.equal(await feast.locator("small").innerText(), "they have been fed");

  await page.getByLabel("friends").selectOption({ label: "Gaul" });
  await click("Raise a toast");
  await logged(/Rome drinks to Gaul\./);

  await pick("Offer", /serves figs in .* for … days — it is out of season/);
  await page.locator(".verdict", { hasText: "cannot be signed: it is out of season" }).waitFor();
  await page.getByLabel("Take it off the table").click();
  await pick("Offer", /serves boar/);
  // In Firefox, `fill` adds to what a number's field holds.
  await page.getByLabel("days").press("ControlOrMeta+a");
  await page.getByLabel("days").press("4");
  await page.locator(".deal li", { hasText: "for 4 days" }).waitFor();
  await pick("Offer", /pays … gold \(up to/);
  await page.locator(".verdict", { hasText: "would accept" }).waitFor();
  await photograph(page, "seat-with-mod");
  await page
    .locator(".deal")
    .getByRole("button", { name: /^Propose/ })
    .click();
  await logged(/dines on boar for 4 days/);

  await pick("Ask for", /serves eels/);
  await click("Boast of it");
  await logged(/Rome boasts to Gaul: Gaul serves eels/);
});
