// What a designer does in the playground, for its tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import type { BrowserContext, Page } from "playwright-core";
import { serve } from "../tools/serve";
import { readShipped } from "../tools/shipped";
import { FIREFOX, profile, write } from "./browser";

export const server = await serve(0);
after(server.close);

export const shipped = readShipped();

export const WAR_LINE = /"event\.war_declared": \{.*?\n {2}\},/s;

export type Files = Record<string, Uint8Array>;

export async function openTab(browser: BrowserContext, turns: number): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${server.url}?turns=${turns}`);
  await page.locator(".summary").waitFor();
  return page;
}

export async function openPlayground(context: TestContext, turns: number): Promise<Page> {
  return openTab(await profile(context, server.url), turns);
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export async function show(page: Page, document: string): Promise<void> {
  await page.getByLabel("File", { exact: true }).selectOption(document);
  await page.locator(`.cm-content[aria-label="${document}"]`).waitFor();
}

/** In place of all that the editor holds. */
export async function type(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+A");
  if (!FIREFOX) {
    return page.keyboard.insertText(text);
  }
  // There, inserted text gains a first line, so it is pasted.
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}

/** Edits a shipped file, starting from how it is shipped. */
export async function edit(page: Page, document: string, old: string | RegExp, text: string): Promise<void> {
  const edited = shipped[document]?.replace(old, text) ?? "";
  assert.notEqual(edited, shipped[document] ?? "");
  await show(page, document);
  await type(page, edited);
}

/** The whole of a document, of which the editor draws only what is in sight. */
export async function textOf(page: Page, document: string): Promise<string> {
  await show(page, document);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+A");
  return page.locator(".cm-content").evaluate((editor) => {
    const clipboardData = new DataTransfer();
    editor.dispatchEvent(Object.assign(new Event("copy", { bubbles: true }), { clipboardData }));
    return clipboardData.getData("text/plain");
  });
}

/** Gives the state hash of the new game. */
export async function run(page: Page): Promise<string | null> {
  const last = await page.locator(".panel > .game").first().elementHandle();
  await press(page, "Run");
  await last?.waitForElementState("hidden");
  return page.locator(".hash").textContent();
}

export async function figure(page: Page, label: string): Promise<number> {
  return Number.parseInt(await page.locator(".tally div", { hasText: label }).locator("dd").innerText(), 10);
}

export async function openZip(page: Page, entries: Zippable, mod: string): Promise<void> {
  const buffer = Buffer.from(zipSync(entries));
  await page.getByLabel("Open zip or files").setInputFiles({ name: "upload.zip", mimeType: "application/zip", buffer });
  await page.locator(`optgroup[label='Your mod: ${mod}']`).waitFor({ state: "attached" });
}

export function openMod(page: Page, files: Files): Promise<void> {
  return openZip(page, { pirates: files }, "pirates");
}

/** Playwright is not told of Firefox's downloads, so this takes the bytes that the page hands to it. */
async function bytesOffered(page: Page): Promise<Uint8Array> {
  const offer = await page.evaluateHandle(() => ({
    blob: new Promise<Blob | MediaSource>((take) => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        URL.createObjectURL = create;
        take(blob);
        return create(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
    }),
  }));
  await page.getByText("Download mod").click();
  const text = await offer.evaluate(async ({ blob }) =>
    Array.from(new Uint8Array(await ((await blob) as Blob).arrayBuffer()), (byte) => String.fromCharCode(byte)).join(
      "",
    ),
  );
  return Uint8Array.from(Buffer.from(text, "latin1"));
}

export async function download(page: Page): Promise<Files> {
  if (FIREFOX) {
    return { ...unzipSync(await bytesOffered(page)) };
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download mod").click()]);
  return { ...unzipSync(new Uint8Array(readFileSync(await file.path()))) };
}

/** Under `folder` in the scratch folder. */
export function unpack(files: Files, folder: string): void {
  for (const [path, bytes] of Object.entries(files)) {
    write(`${folder}/${path}`, bytes);
  }
}

export function asFiles(texts: Record<string, string>): Files {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));
}

export function asText(bytes: Uint8Array | undefined): string {
  return strFromU8(bytes ?? new Uint8Array());
}

export function renamed(files: Files, old: string, name: string): Files {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path.replace(old, name), bytes]));
}

/** The shipped document that holds `text`, and the number of that line. */
export function whereIs(layer: string, text: string): [document: string, line: number] {
  const found = Object.entries(shipped).find(([path, whole]) => path.startsWith(layer) && whole.includes(text));
  const [document = "", whole = ""] = found ?? [];
  return [document, whole.slice(0, whole.indexOf(text)).split("\n").length];
}
