// A client of `entente serve` that holds every request and reply to the protocol's schema.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

/** @type {typeof import("ajv/dist/2020.js")} */
const { Ajv2020 } = createRequire(new URL("../../bindings/js/", import.meta.url))("ajv/dist/2020.js");

const schema = JSON.parse(readFileSync("schemas/protocol.schema.json", "utf8"));
const ajv = new Ajv2020({ strictTypes: false, inlineRefs: false, code: { optimize: false } }).addSchema(schema, "all");

/** What the schema finds wrong with a request or a reply; empty if nothing.
 * @param {"request" | "reply"} sort
 * @param {unknown} message */
export function faults(sort, message) {
  return ajv.validate(`all#/$defs/${sort}`, message) ? "" : `${JSON.stringify(message)}: ${ajv.errorsText()}`;
}

export class Server {
  /** Those that a failed test has left would keep its program from ending.
   * @type {import("node:child_process").ChildProcess[]} */
  static started = [];

  /** @param {string[]} options */
  constructor(options) {
    this.process = spawn("build/bin/entente", ["serve", ...options], { stdio: ["pipe", "pipe", "inherit"] });
    Server.started.push(this.process);
    this.exited = once(this.process, "exit");
    this.replies = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  /** Sends any bytes as one line, and gives the reply.
   * @param {string | Buffer} line
   * @returns {Promise<any>} */
  async send(line) {
    this.process.stdin.write(line);
    this.process.stdin.write("\n");
    const { value, done } = await this.replies.next();
    assert(!done, "the server has stopped");
    const reply = JSON.parse(value);
    assert.equal(faults("reply", reply), "");
    return reply;
  }

  /** The reply to a request that fits the schema.
   * @param {string} command
   * @param {object} args */
  request(command, args = {}) {
    assert.equal(faults("request", { command, ...args }), "");
    return this.send(JSON.stringify({ command, ...args }));
  }

  /** The result of a request that must succeed.
   * @param {string} command
   * @param {object} args */
  async ask(command, args = {}) {
    const reply = await this.request(command, args);
    assert.equal(reply.error, undefined);
    return reply.result;
  }

  /** The code of the refusal, or `ok`.
   * @param {string} command
   * @param {object} args
   * @returns {Promise<string>} */
  async outcome(command, args = {}) {
    return (await this.request(command, args)).error?.code ?? "ok";
  }

  async close() {
    this.process.stdin.end();
    assert.deepEqual(await this.exited, [0, null]);
  }
}
