// The npm package in Chromium, with no bundler.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";

import { resultOf, takeResult } from "./chromium.mjs";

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
      takeResult(server, request, response);
    } else if (path === "examples/js/") {
      response.setHeader("Content-Type", "text/html").end(readFileSync(`${path}index.html`, "utf8") + player);
    } else {
      response.setHeader("Content-Type", /\.m?js$/.test(path) ? "text/javascript" : "application/octet-stream");
      readFile(path).then((bytes) => response.end(bytes), () => response.writeHead(404).end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    assert.equal(await resultOf(server, "examples/js/"),
      "An envoy of Rome asks 30 gold for the use of the river. Rome thanks you. The river is open.");
  } finally {
    server.close();
  }
});
