// Opens a page in Chromium, and waits for it to post a line to /result.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

/** @typedef {import("node:http").Server} Server */

/** Has `server` pass what was posted on to `resultOf`.
 * @param {Server} server
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response */
export function takeResult(server, request, response) {
  request.setEncoding("utf8").once("data", (text) => server.emit("result", text));
  response.end();
}

/** @param {Server} server It listens on 127.0.0.1.
 * @param {string} path */
export async function resultOf(server, path) {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const profile = mkdtempSync(`${tmpdir()}/entente-`);
  const options = ["--headless", "--disable-gpu", "--disable-background-networking",
    "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  if (process.getuid?.() === 0) {
    options.push("--no-sandbox"); // Chromium does not start as root with one.
  }
  const browser = spawn("chromium", [...options, `--user-data-dir=${profile}`, `http://127.0.0.1:${port}/${path}`], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  // The pipe closes only when its helpers, which write to the profile too, have all gone.
  browser.stderr.resume();
  const exited = once(browser, "close");
  try {
    return (await Promise.race([once(server, "result"), exited]))[0];
  } finally {
    browser.kill();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }
}
