// The npm package in Chromium, with no bundler.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";

// Added to the example's page: it takes the first option, and posts what was said before and after.
const player = `<script type="module">
  const post = (body) => fetch("/result", { method: "POST", body });
  try {
    await import("./browser.mjs");
    const asked = document.querySelector("#speech").textContent;
    document.querySelector("button").click();
    post(asked + " " + document.querySelector("#speech").textContent);
  } catch (failure) {
    post(failure.stack);
  }
</script>`;

test("a player answers the envoy in a browser", { timeout: 300_000 }, async () => {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.slice(1);
    if (path === "result") {
      request.setEncoding("utf8").once("data", (text) => server.emit("result", text));
      response.end();
    } else if (path === "examples/js/") {
      response.setHeader("Content-Type", "text/html").end(readFileSync(`${path}index.html`, "utf8") + player);
    } else {
      response.setHeader("Content-Type", /\.m?js$/.test(path) ? "text/javascript" : "application/octet-stream");
      readFile(path).then((bytes) => response.end(bytes), () => response.writeHead(404).end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const profile = mkdtempSync(`${tmpdir()}/entente-`);
  const options = ["--headless", "--disable-gpu", "--disable-background-networking",
    "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  if (process.getuid?.() === 0) {
    options.push("--no-sandbox"); // Chromium does not start as root with one.
  }
  const browser = spawn("chromium", [...options, `--user-data-dir=${profile}`, `http://127.0.0.1:${port}/examples/js/`], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  // The pipe closes only when its helpers, which write to the profile too, have all gone.
  browser.stderr.resume();
  const exited = once(browser, "close");
  try {
    const [said] = await Promise.race([once(server, "result"), exited]);
    assert.equal(said, "An envoy of Rome asks 30 gold for the use of the river. Rome thanks you. The river is open.");
  } finally {
    browser.kill();
    server.close();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }
});
