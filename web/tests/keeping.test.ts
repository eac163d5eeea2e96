// The playground loses no work, and alters none.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8 } from "fflate";
import type { Page } from "playwright-core";
import { attempt, entente, photograph, profile, write } from "./browser";
import {
  asFiles,
  asText,
  download,
  edit,
  openMod,
  openPlayground,
  openTab,
  openZip,
  press,
  renamed,
  run,
  server,
  shipped,
  show,
  textOf,
  type,
  unpack,
  WAR_LINE,
  whereIs,
} from "./designer";
import { neighbours } from "./fixtures";

const [DECLARING] = whereIs("standard/", "setting war_threshold");
const THRESHOLD = /setting war_threshold = \d+/;

/** Until the page has nothing that it would have to leave behind in a hurry if it were closed. */
async function settled(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      dispatchEvent(new Event("beforeunload", { cancelable: true })) &&
      !Object.keys(localStorage).some((key) => key.includes("unshelved")),
  );
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.locator(".cm-content").waitFor();
}

/** Gives the kind of question that `deed` raised, having answered no. */
async function refuse(page: Page, deed: () => Promise<unknown>): Promise<string> {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  return (await Promise.all([asked, deed()]))[0];
}

test("a second tab leaves the first one's mod alone", async (context) => {
  const first = await openPlayground(context, 1);
  const second = await openTab(first.context(), 1);
  await openMod(first, asFiles({ "sea.rules": "# Opened\n" }));
  await type(first, "# Edited\n");
  await settled(first);
  await second.getByLabel("Scenario", { exact: true }).selectOption("scenarios/classic.json");
  await reload(first);
  assert.deepEqual(await download(first), asFiles({ "pirates/sea.rules": "# Edited\n" }));

  await type(second, "# Another mod\n");
  await settled(second);
  await reload(first);
  assert.deepEqual(await download(first), asFiles({ "pirates/sea.rules": "# Edited\n" }));
  await first.getByLabel("Mod", { exact: true }).selectOption({ label: "my-mod" });
  await first.locator(".cm-content", { hasText: "# Another mod" }).waitFor();
});

test("tabs on one mod follow each other, and keep both versions if they cross", async (context) => {
  const first = await openPlayground(context, 1);
  await type(first, "# One\n");
  await settled(first);
  const second = await openTab(first.context(), 1);
  await type(second, "# Two\n");
  await first.locator(".cm-content", { hasText: "# Two" }).waitFor();

  // The first tab hears nothing of the next edit, as when the browser has put it to sleep.
  await second.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await type(second, "# Awake\n");
  await settled(second);
  await type(first, "# Asleep\n");
  await first.getByRole("alert").filter({ hasText: "kept as a copy" }).waitFor();
  await Promise.all([reload(first), reload(second)]);
  assert.equal(await textOf(first, "my-mod/mod.rules"), "# Asleep\n");
  assert.equal(await textOf(second, "my-mod/mod.rules"), "# Awake\n");
});

test("the last keystrokes before a reload are kept, however slow the browser's store is", async (context) => {
  const page = await openPlayground(context, 1);
  await openMod(page, asFiles({ "sea.rules": "", "notes.txt": "Untouched" }));
  await settled(page);
  await page.evaluate(() => Object.defineProperty(IDBRequest.prototype, "onsuccess", { set: () => {} }));
  await type(page, "# In haste\n");
  await reload(page);
  assert.deepEqual(
    await download(page),
    asFiles({ "pirates/sea.rules": "# In haste\n", "pirates/notes.txt": "Untouched" }),
  );
  assert.equal(await page.getByLabel("Mod", { exact: true }).locator("option", { hasText: "pirates" }).count(), 1);
});

test("opening a mod keeps the one that was open, and deleting one asks first", async (context) => {
  const page = await openPlayground(context, 1);
  await edit(page, DECLARING, THRESHOLD, "setting war_threshold = 60");
  await openMod(page, asFiles({ "sea.rules": "" }));
  assert.equal(await refuse(page, () => press(page, "Delete mod")), "confirm");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete mod");
  await page.locator("optgroup[label='Your mod: my-mod']").waitFor({ state: "attached" });
  assert.match(await textOf(page, DECLARING), /war_threshold = 60/);
  await reload(page);
  assert.deepEqual(await page.getByLabel("Mod", { exact: true }).locator("option").allTextContents(), [
    "my-mod",
    "Start a new mod",
  ]);
});

test("an edit keeps a file's letters, its line ends and the cursor, in every encoding that it can declare", async (context) => {
  const xml = (encoding: string, name: string): string =>
    `<?xml version="1.0" encoding="${encoding}"?>\r\n<Treaties/>\r\n<!-- ${name} -->\r\n`;
  const name = "Traité d’amitié";
  const files = {
    "windows.xml": Buffer.from(xml("windows-1252", "Traité d\x92amitié"), "latin1"),
    "latin.xml": Buffer.from(xml("ISO-8859-1", "Traité d\x92amitié"), "latin1"),
    "ascii.xml": Buffer.from(xml("us-ascii", name)),
    "little.xml": Buffer.from(`\uFEFF${xml("UTF-16", name)}`, "utf16le"),
    "big.xml": Buffer.from(`\uFEFF${xml("UTF-16", name)}`, "utf16le").swap16(),
    "marked.xml": Buffer.from(`\uFEFF${xml("utf-8", name)}`),
  };
  const page = await openPlayground(context, 1);
  await openMod(page, files);
  for (const path of Object.keys(files)) {
    await show(page, `pirates/${path}`);
    await page.locator(".cm-content").focus();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("  ", { delay: 50 });
  }
  const edited = `${xml("utf-8", name)}  `;
  assert.deepEqual(
    await download(page),
    asFiles(
      Object.fromEntries(
        Object.keys(files).map((path) => [`pirates/${path}`, path === "marked.xml" ? `\uFEFF${edited}` : edited]),
      ),
    ),
  );
});

test("a file that is not valid in its encoding gets the engine's error, and its bytes are kept", async (context) => {
  const latin = (text: string): Uint8Array => Uint8Array.from(Buffer.from(text, "latin1"));
  const files = {
    "text/en.json": latin('{\n"name.Parley": "Traité d\x92amitié"}'),
    "notes.txt": latin("Traité"),
    "sea.json": latin(neighbours(["Genève", "Rome"], 5)),
  };
  const page = await openPlayground(context, 1);
  await openMod(page, files);
  await page.locator(".problem", { hasText: "pirates/sea.json:1" }).first().waitFor();
  await page.getByLabel("Scenario", { exact: true }).selectOption("scenarios/continents.json");
  await edit(page, "core/text/en.json", WAR_LINE, '"event.war_declared": "To arms!",');
  for (const path of Object.keys(files)) {
    await show(page, `pirates/${path}`);
    await page.locator(".cm-content").focus();
    await page.keyboard.type("x");
  }
  await photograph(page, "unreadable");
  const downloaded = await download(page);
  for (const [path, bytes] of Object.entries(files)) {
    assert.deepEqual(downloaded[`pirates/${path}`], bytes);
  }
  write("unreadable/text/en.json", files["text/en.json"]);
  const { message } = JSON.parse(attempt(["check", "unreadable", "--json"]).stdout).errors[0];
  await page.locator(".problem", { hasText: `pirates/text/en.json:2 ${message}` }).waitFor();
});

test("a download opens again with every edit in its place", async (context) => {
  const page = await openPlayground(context, 1);
  await openMod(page, asFiles({ "text/en.json": '{"reason.own": "ours"}' }));
  await page.getByLabel("Scenario", { exact: true }).selectOption("scenarios/classic.json");
  const [unused] = whereIs("classic/", "setting ");
  await edit(page, unused, /^setting /m, "# Not played under continents.\nsetting ");
  await edit(page, "scenarios/classic.json", "Seven", "Some");
  await page.getByLabel("Scenario", { exact: true }).selectOption("scenarios/continents.json");
  await edit(page, DECLARING, THRESHOLD, "setting war_threshold = 60");
  await edit(page, "core/text/en.json", WAR_LINE, '"event.war_declared": "To arms!",');
  const first = await download(page);

  const elsewhere = await openPlayground(context, 1);
  await openZip(elsewhere, first, "pirates");
  assert.equal(
    await textOf(elsewhere, DECLARING),
    shipped[DECLARING]?.replace(THRESHOLD, "setting war_threshold = 60"),
  );
  assert.match(await textOf(elsewhere, unused), /# Not played under continents/);
  assert.match(await textOf(elsewhere, "scenarios/classic.json"), /"Some civ/);
  assert.deepEqual(await download(elsewhere), first);

  await edit(elsewhere, DECLARING, THRESHOLD, "setting war_threshold = 70");
  await edit(elsewhere, "core/text/en.json", WAR_LINE, '"event.war_declared": "War!",');
  const second = await download(elsewhere);
  assert.deepEqual(JSON.parse(asText(second["pirates/text/en.json"])), {
    "event.war_declared": "War!",
    "reason.own": "ours",
  });
  assert.match(asText(second[`pirates/_edits/${DECLARING}`]), /^setting war_threshold = 70/m);
  unpack(second, "again");
  const game = ["run", "continents", "--ticks", "1", "--rules", "again/pirates"];
  assert.equal(await run(elsewhere), entente(...game).summary.hash);
});

test("a downloaded file that was changed on disk has the last word, and the shipped file says so", async (context) => {
  const page = await openPlayground(context, 1);
  await edit(page, DECLARING, THRESHOLD, "setting war_threshold = 60");
  const extract = `ours/_edits/${DECLARING}`;
  const files = {
    ...renamed(await download(page), "my-mod", "ours"),
    [extract]: strToU8("setting war_threshold = 65"),
  };
  await openZip(page, files, "ours");
  assert.equal(await textOf(page, extract), "setting war_threshold = 65");
  await show(page, DECLARING);
  await page.locator(".cm-lintRange-info", { hasText: "war_threshold" }).first().waitFor();
  await edit(page, DECLARING, THRESHOLD, "setting war_threshold = 70");
  assert.match(await page.locator(".problem").innerText(), /ours\/_edits\/.*:1 replaces the setting war_threshold/);
});

test("comments in wording cost no line of the shipped file or the mod's own", async (context) => {
  const page = await openPlayground(context, 1);
  const own = '// Ours\n{\n  /* all, of it */ "reason.own": "see http://a, b" // the last\n}\n';
  await openMod(page, asFiles({ "text/en.json": own }));
  await edit(page, "core/text/en.json", WAR_LINE, '// Louder\n"event.war_declared": "To arms!",');
  const files = await download(page);
  assert.equal(asText(files["pirates/text/en.json"]), own.replace("{", '{\n  "event.war_declared": "To arms!",'));
  unpack(files, "comments");
  assert.equal(attempt(["check", "comments/pirates"]).status, 0);

  await edit(page, "core/text/en.json", WAR_LINE, '"event.war_declared": "Half typed');
  assert.match(asText((await download(page))["pirates/text/en.json"]), /Half typed[\s\S]*"reason\.own"/);
});

test("a file that looks meant for the engine is used, or named in a warning", async (context) => {
  const page = await openPlayground(context, 1);
  await openMod(page, asFiles({ "Text/EN.json": '{"event.contact": "Hail"}', "tôll.rules.txt": "", "map.png": "" }));
  await edit(page, "core/text/en.json", WAR_LINE, '"event.war_declared": "To arms!",');
  const wording = Object.entries(await download(page)).filter(([path]) => /en\.json$/i.test(path));
  assert.deepEqual(
    wording.map(([path, bytes]) => [path, Object.keys(JSON.parse(asText(bytes)))]),
    [["pirates/Text/EN.json", ["event.war_declared", "event.contact"]]],
  );
  assert.match(await page.locator(".problem").innerText(), /^pirates\/tôll\.rules\.txt.* is not read/);
});

test("a mod with a large image and hidden files is kept whole", async (context) => {
  const files = {
    ...asFiles({ "sea.rules": "", ".gitignore": "*.bak\n", ".github/notes.xml": "<no/>" }),
    "art/map.png": new Uint8Array(randomBytes(6 << 20)),
  };
  const page = await openPlayground(context, 1);
  await openMod(page, files);
  await run(page);
  await settled(page);
  await reload(page);
  const downloaded = await download(page);
  assert.deepEqual(Object.keys(downloaded).sort(), Object.keys(renamed(files, "", "pirates/")).sort());
  assert.equal(Buffer.compare(downloaded["pirates/art/map.png"] ?? new Uint8Array(), files["art/map.png"]), 0);
});

test("when the browser is full, the page says so until the work is kept, and asks before it is left", async (context) => {
  const page = await openPlayground(context, 1);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      if (document.title === "full" && this.name === "mods") {
        throw new DOMException("no room", "QuotaExceededError");
      }
      return put.call(this, row);
    };
  });
  await type(page, "# Kept\n");
  await settled(page);
  await page.evaluate('document.title = "full"');
  await type(page, "# No room for this\n");
  const warning = page.getByRole("alert").filter({ hasText: "cannot keep your work" });
  await warning.waitFor();
  await run(page);
  assert.ok(await warning.isVisible());
  assert.equal(await refuse(page, () => page.evaluate(() => location.reload())), "beforeunload");
  assert.equal(await refuse(page, () => page.getByLabel("Mod", { exact: true }).selectOption("new")), "confirm");
  assert.equal(await textOf(await openTab(page.context(), 1), "my-mod/mod.rules"), "# Kept\n");

  await page.evaluate('document.title = "roomy"');
  await type(page, "# Room again\n");
  await warning.waitFor({ state: "detached" });
  await reload(page);
  assert.equal(await textOf(page, "my-mod/mod.rules"), "# Room again\n");
});

test("files that would land on one another are refused, and a dropped one opens as a mod", async (context) => {
  const page = await openPlayground(context, 1);
  const twins = ["# One", "# Two"].map((text) => ({ name: "a.rules", mimeType: "", buffer: Buffer.from(text) }));
  await page.getByLabel("Open zip or files").setInputFiles(twins);
  assert.match(await page.getByRole("alert").innerText(), /two of its files would be a\.rules/);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(35, 233)], "dropped.rules"));
    return transfer;
  });
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await page.locator("optgroup[label='Your mod: dropped']").waitFor({ state: "attached" });
  assert.deepEqual(await download(page), { "dropped/dropped.rules": Uint8Array.of(35, 233) });
});

test("a seat's game is not left without a question, and comes back after a reload", async (context) => {
  const page = await openPlayground(context, 1);
  await openMod(page, asFiles({ "trio.json": neighbours(["Rome", "Gaul", "Egypt"], 50) }));
  await page.getByRole("tab", { name: "Take a seat" }).click();
  for (const name of ["Rome", "Next turn", "Next turn", "Seek an audience"]) {
    if (await page.getByRole("button", { name, exact: true }).first().isEnabled()) {
      await page.getByRole("button", { name, exact: true }).first().click();
    }
    await page.locator(".seat fieldset[aria-busy=false]").waitFor();
  }
  const court = page.locator(".seat :is(.toolbar h3, .audience)");
  const before = await court.allInnerTexts();
  assert.match(before.join(), /Rome, turn 2 of 50.*wants an answer/s);
  assert.equal(await refuse(page, () => press(page, "Leave the seat")), "confirm");
  assert.equal(await refuse(page, () => page.evaluate(() => location.reload())), "beforeunload");

  await openZip(page, asFiles({ "other/a.rules": "" }), "other");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.locator(".seat fieldset[aria-busy=false]").waitFor();
  assert.deepEqual(await court.allInnerTexts(), before);

  await press(page, "Leave the seat");
  await page.reload();
  await page.getByRole("tab", { name: "Take a seat" }).click();
  await page.getByText("Play one faction's diplomacy").waitFor();
});

/** As version 0.1 wrote it, from a mod with an edit of each kind. */
const FIRST_RELEASE = readFileSync("web/tests/kept/first_release.txt", "utf8");

test("a mod that the first release stored opens whole, and plays only what was changed", async (context) => {
  const stored: { files: [string, string][]; edits: [string, string][] } = JSON.parse(FIRST_RELEASE);
  const browser = await profile(context, server.url);
  // A later release has rewritten one edited file, and moved another.
  await browser.route("**/shipped.json", (route) => {
    const { "standard/crowds.rules": moved = "", ...rest } = shipped;
    const later = { [DECLARING]: `${shipped[DECLARING]}\n# New.\n`, "standard/moved.rules": moved };
    return route.fulfill({ json: { ...rest, ...later } });
  });
  const page = await browser.newPage();
  await page.goto(`${server.url}licences.txt`);
  await page.evaluate((text) => localStorage.setItem("entente-playground", text), FIRST_RELEASE);
  await page.goto(`${server.url}?turns=1`);
  await page.locator(".summary").waitFor();
  await reload(page);

  assert.equal(await page.getByLabel("Scenario", { exact: true }).inputValue(), "corsairs/sea.json");
  assert.equal(await page.getByLabel("Mod", { exact: true }).locator("option", { hasText: "corsairs" }).count(), 1);
  for (const [document, text] of stored.edits) {
    assert.equal(await textOf(page, document), text);
  }
  const files = await download(page);
  for (const [path, hex] of stored.files.filter(([each]) => each !== "text/en.json")) {
    assert.equal(Buffer.from(files[`corsairs/${path}`] ?? []).toString("hex"), hex);
  }
  assert.deepEqual(JSON.parse(asText(files["corsairs/text/en.json"])), {
    "event.war_declared": "To arms!",
    "reason.own": "ours",
  });
  assert.match(asText(files["corsairs/_edits/standard/war/declaring.rules"]), /^setting war_threshold = 60 .*\n$/);
  assert.equal(asText(files["corsairs/_edits/standard/crowds.rules"]), "setting corsair_fee = 3\n");
  assert.match(asText(files["corsairs/_edits/standard/personalities/hermit.xml"]), /vengeful="0\.77"/);
  unpack(files, "first");
  const game = ["run", "first/corsairs/sea.json", "--ticks", "1", "--rules", "first/corsairs"];
  assert.equal(await page.locator(".hash").textContent(), entente(...game).summary.hash);
});

test("what the first release stored is left alone if it cannot be read", async (context) => {
  const page = await openPlayground(context, 1);
  const damaged = FIRST_RELEASE.slice(0, 500);
  await page.evaluate((text) => localStorage.setItem("entente-playground", text), damaged);
  await reload(page);
  assert.match(await page.getByRole("alert").innerText(), /cannot be read, and is left as it is/);
  await type(page, "# New work\n");
  await settled(page);
  assert.equal(await page.evaluate(() => localStorage.getItem("entente-playground")), damaged);
});
