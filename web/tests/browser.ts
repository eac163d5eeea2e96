// A browser and the built `entente`, for the tests of the pages.
import assert from "node:assert/strict";
import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { type Browser, type BrowserContext, chromium, firefox, type Page } from "playwright-core";

export const HOSTILE_NAMES = ["</script><b>x", "=1+1", '<img src=x onerror="throw 1"><!--<script>'];

export const { FIREFOX, CHROMIUM = "chromium" } = process.env;
/** Firefox would otherwise ask its makers for settings and experiments. */
const STAY_AT_HOME = {
  "services.settings.server": "data:,",
  "app.normandy.enabled": false,
  "nimbus.rollouts.enabled": false,
  "app.shield.optoutstudies.enabled": false,
};
const PATIENCE = 120_000;

export const scratch = mkdtempSync(join(tmpdir(), "entente-web-"));
let browser: Browser | undefined;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

export function write(path: string, bytes: string | Uint8Array): string {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), bytes);
  return join(scratch, path);
}

/** Runs in the scratch folder. */
export function attempt(args: string[], input = ""): SpawnSyncReturns<string> {
  return spawnSync(resolve("build/bin/entente"), args, { cwd: scratch, input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export interface Line {
  type: string;
  tick: number;
  text: string;
  hash: string;
  from: string;
  why?: { reason: string; value: number }[];
  standings: { name: string; holdings: number }[];
}

/** The events that a command prints with `--json`, and its summary. */
export function entente(...args: string[]): { events: Line[]; summary: Line } {
  const { status, stdout, stderr } = attempt([...args, "--json"]);
  assert.equal(status, 0, stderr);
  const events: Line[] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const summary = events.pop();
  assert.ok(summary);
  return { events, summary };
}

function launch(): Promise<Browser> {
  const executablePath = execFileSync("which", [FIREFOX ?? CHROMIUM], { encoding: "utf8" }).trim();
  // That channel drives an ordinary Firefox, where the default needs Playwright's own build. Playwright 1.66
  // sends it a command that Firefox 153 lacks.
  return FIREFOX
    ? firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs: STAY_AT_HOME })
    : chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * A browser with empty storage. The test fails if one of its pages logs an error or a warning, other than one that is
 * `expected`, or asks for anything that is not under `allowed`.
 */
export async function profile(test: TestContext, allowed: string, expected?: RegExp): Promise<BrowserContext> {
  browser ??= await launch();
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  context.setDefaultTimeout(PATIENCE);
  const complaints: string[] = [];
  context.on("console", (line) => ["error", "warning"].includes(line.type()) && complaints.push(line.text()));
  context.on("weberror", (failure) => complaints.push(String(failure.error().stack)));
  context.on("request", (asked) => asked.url().includes(allowed) || complaints.push(`it asked for ${asked.url()}`));
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      complaints.filter((each) => !expected?.test(each)),
      [],
    );
  });
  return context;
}

export async function open(test: TestContext, url: string): Promise<Page> {
  const page = await (await profile(test, url)).newPage();
  await page.goto(url);
  return page;
}

/** Into build/screenshots/, in light and dark, which Firefox cannot be told to choose. */
export async function photograph(page: Page, name: string): Promise<void> {
  for (const colorScheme of FIREFOX ? [] : (["dark", "light"] as const)) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `build/screenshots/${name}-${colorScheme}.png`, fullPage: true });
  }
}

export async function assertNamesStayText(page: Page): Promise<void> {
  const chips = page.locator(".time-bar .chip span");
  await chips.first().waitFor();
  assert.deepEqual(await chips.allTextContents(), HOSTILE_NAMES);
  assert.deepEqual(await page.locator(".matrix tbody th").allTextContents(), HOSTILE_NAMES);
  assert.equal(await page.locator("b:text-is('x'), img:not(.cm-widgetBuffer)").count(), 0);
}
