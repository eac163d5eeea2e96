// `entente serve` and its schema. The tour and the game in languages.test.mjs hold their traffic to the schema too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { afterEach, test } from "node:test";

import { run } from "./run.mjs";
import { faults, Server } from "./server.mjs";

afterEach(() => Server.started.splice(0).forEach((each) => each.kill()));

const isles = "tests/bindings/tour/isles";

/** @param {string[]} options */
async function serveTwoFactions(...options) {
  const server = new Server([isles, ...options]);
  const rome = await server.ask("add_faction", { name: "Rome" });
  const gaul = await server.ask("add_faction", { name: "Gaul", controller: "human" });
  await server.ask("report", { name: "contact", arguments: [rome, gaul] });
  return { server, rome, gaul };
}

/** @type {[string | Buffer, string, RegExp][]} */
const badLines = [
  ["hello", "bad_json", /not JSON/],
  ['{"command": "now"', "bad_json", /end of input/],
  ['{"command": "now"} {"command": "now"}', "bad_json", /not JSON/],
  ['{"command": "now"}\0 and more', "bad_json", /not JSON/],
  [Buffer.from('{"command": "add_faction", "name": "\xff"}', "latin1"), "bad_json", /UTF-8/],
  ['{"command": "step", "tick": 1e999}', "bad_json", /overflow/],
  ["[".repeat(100000), "bad_json", /nested/],
  ["[1]", "bad_request", /names a command/],
  ["null", "bad_request", /names a command/],
  ['{"command": 7}', "bad_request", /names a command/],
  ['{"command": "now", "id": {}}', "bad_request", /'id'/],
  ['{"command": "stpe"}', "unknown_command", /step/],
  ['{"command": "step", "tik": 1}', "bad_argument", /'tik'.*tick/],
  ['{"command": "opinion", "holder": {"faction": "Rome"}}', "bad_argument", /needs 'other'/],
  ['{"command": "set"}', "bad_argument", /needs 'field'/],
  ['{"command": "step"}', "bad_argument", /needs 'tick'/],
  ['{"command": "set", "subject": "Gaul", "field": "gold", "value": 1}', "wrong_type", /"faction": /],
  ['{"command": "declare_war", "issuer": "Gaul", "target": "Rome"}', "wrong_type", /"faction": "Gaul"/],
  ['{"command": "set", "field": "gold", "value": 1}', "unknown_field", /one for 'faction'/],
  ['{"command": "load", "save": "{"}', "bad_save", /^[^[]*end of input/],
  ['{"command": "name", "thing": {"faction": [0]}}', "bad_argument", /'thing' must be an id/],
  ['{"command": "name", "thing": {"faction": [0.5, 1]}}', "bad_argument", /'thing' must be an id/],
  ['{"command": "name", "thing": {"faction": "Troy"}}', "unknown_name", /Troy/],
  ['{"command": "wake", "faction": {"faction": [0, 9]}}', "stale_id", /faction/],
  ['{"command": "add_faction", "key": 9007199254740993}', "bad_argument", /as a string/],
  ['{"command": "events", "language": 1}', "bad_argument", /'language'/],
  ['{"command": "events", "language": "xx"}', "unknown_language", /'xx'.*de/],
  ['{"command": "step", "tick": 9, "language": "xx"}', "unknown_language", /'xx'/],
  ['{"command": "describe", "value": 1, "language": "xx"}', "unknown_language", /'xx'/],
  ['{"command": "act", "issuer": {"faction": "Gaul"}, "name": "swaer"}', "unknown_action", /'swear'/],
  ['{"command": "load", "save": "{}"}', "bad_save", /not an Entente save/],
  ['{"command": "new_world", "rules": ["standrad"]}', "bad_ruleset", /standard/],
  ['{"command": "replay_next"}', "no_replay", /open one first/],
];

test("a bad line gets an error that names its cause, and the world goes on as it was", async () => {
  const { server } = await serveTwoFactions();
  const save = await server.ask("save");
  for (const [line, code, cause] of badLines) {
    const { error } = await server.send(line);
    assert.equal(error?.code, code, String(line).slice(0, 80));
    assert.match(error.message, cause);
  }
  assert.equal(await server.ask("save"), save);
  assert.equal(await server.ask("step", { tick: 1 }), true);
  await server.close();
});

test("every command survives every sort of value in every argument, and a refusal changes nothing", async () => {
  const { server, rome, gaul } = await serveTwoFactions();
  const values = [null, true, -1, 0.5, 2, 1e300, "", "gold", [], [null], [[]], {}, rome, gaul, [rome, gaul],
    { unit: [7, 1] }, { faction: [4294967295, 1] }, { kind: "payment" }, [{ kind: "pact", from: gaul, to: rome }]];
  const commands = Object.entries(await server.ask("commands")).filter(([name]) => name !== "new_world");
  let seed = 1;
  const pick = () => values[(seed = (seed * 48271) % 2147483647) % values.length];
  for (const [command, names] of commands) {
    for (const name of names) {
      for (const value of values) {
        const others = names.map((/** @type {string} */ each, /** @type {number} */ i) => [each, i < 2 ? [gaul, rome][i] : pick()]);
        const line = JSON.stringify({ command, ...Object.fromEntries(others), [name]: value });
        const before = await server.ask("hash");
        const { error } = await server.send(line);
        assert.notEqual(error?.code, "internal", line);
        assert(error === undefined || (await server.ask("hash")) === before, line);
      }
    }
  }
  assert.deepEqual(await server.ask("audit"), []);
  await server.close();
});

test("a reply repeats its request's id, whether or not it is refused", async () => {
  const server = new Server([isles]);
  assert.deepEqual(await server.request("now", { id: "a" }), { id: "a", command: "now", result: 0 });
  assert.equal((await server.send('{"command": "nwo", "id": 2}')).id, 2);
  await server.close();
});

test("input may have a BOM, CRLF, blank lines and no last newline", () => {
  const input = '\ufeff{"command": "now"}\r\n\r\n{"command": "now"}';
  const { stdout, status } = spawnSync("build/bin/entente", ["serve", isles], { input, encoding: "utf8" });
  assert.deepEqual([stdout, status], ['{"command":"now","result":0}\n'.repeat(2), 0]);
});

test("rules that do not load stop the server, with nothing on standard output", () => {
  const { stdout, stderr, status } = spawnSync("build/bin/entente", ["serve", "standrad"], { encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 1]);
  assert.match(stderr, /standrad.*standard/);
});

test("a served game is recorded, and its recorded commands are requests", async () => {
  const folder = mkdtempSync(`${tmpdir()}/entente-`);
  const { server, rome, gaul } = await serveTwoFactions("--record", `${folder}/game`);
  await server.ask("set", { subject: gaul, field: "gold", value: 9 });
  const deal = [{ kind: "payment", from: gaul, to: rome, args: { good: "gold", amount: 5 } }];
  await server.ask("propose", { issuer: gaul, other: rome, deal });
  const unit = await server.ask("add_unit", { owner: rome });
  await server.ask("act", { issuer: gaul, name: "swear", other: rome, args: { unit, due_at: 9 } });
  await server.ask("step", { tick: 1 });
  for (const command of ["new_world", "start_recording"]) {
    assert.equal(await server.outcome(command), "recording");
  }
  const hash = await server.ask("hash");
  await server.close();
  assert.match(run("build/bin/entente", ["replay", `${folder}/game`]), new RegExp(hash));

  const again = new Server([isles]);
  for (const line of readFileSync(`${folder}/game`, "utf8").trim().split("\n")) {
    const { command, ...args } = JSON.parse(line);
    if (command !== undefined) {
      await again.ask(command, args);
    }
  }
  assert.equal(await again.ask("hash"), hash);
  await again.close();
  rmSync(folder, { recursive: true });
});

test("a whole number may be written with a fraction, as Godot writes it", async () => {
  const { server, rome, gaul } = await serveTwoFactions();
  /** @param {string} command @param {object} args */
  const asGodot = async (command, args) => {
    const reply = await server.send(JSON.stringify({ command, ...args }).replace(/(?<=[[:,]-?\d+)(?=[\]},])/g, ".0"));
    assert.equal(reply.error, undefined);
    return reply.result;
  };
  assert.equal(await server.send('{"command": "name", "thing": {"faction": [0.0, 1.0]}}').then((reply) => reply.result), "Rome");
  assert.deepEqual(await asGodot("add_region", { key: 5 }), await asGodot("find", { kind: "region", key: 5 }));
  await asGodot("start", { scene: "levy", arguments: [rome, gaul] });
  await asGodot("step", { tick: 1, faction: rome, budget: 100000 });
  const [prompt] = await server.ask("prompts");
  assert.equal(await asGodot("describe", { prompt }), "Rome wants 30 gold.");
  await asGodot("answer", { issuer: gaul, prompt: prompt.id, choice: "refuse" });
  for (const event of await server.ask("events")) {
    assert.deepEqual(await asGodot("as_seen_by", { event }), event);
  }
  await server.close();
});

test("a save and a recording open with their whole numbers written so", async () => {
  const { server } = await serveTwoFactions();
  /** @param {string} json */
  const asGodot = (json) => json.replace(/"(?:[^"\\]|\\.)*"|[-\d.e+]+/g, (token) => (/^-?\d+$/.test(token) ? `${token}.0` : token));
  await server.ask("start_recording");
  await server.ask("step", { tick: 1 });
  await server.ask("stop_recording");
  const [hash, recording] = [await server.ask("hash"), asGodot(await server.ask("recording"))];
  assert.deepEqual(await server.ask("load", { save: asGodot(await server.ask("save")) }), []);
  assert.equal(await server.ask("hash"), hash);
  await server.ask("open_replay", { recording });
  while ((await server.ask("replay_next")) !== null) {
    // To the end.
  }
  assert.equal(await server.ask("hash"), hash);
  await server.close();
});

test("a request that brings rules may name a language that only those have", async () => {
  const server = new Server([isles]);
  const french = { name: "french", files: [{ path: "text/fr.json", text: '{"LEVY.pay": "Payer"}' }] };
  await server.ask("new_world", { rules: [isles, french], language: "fr" });
  assert.equal(await server.ask("language", { code: "fr-CA", language: "fr" }), "fr");
  await server.close();
});

test("a value that is left out is refused, and null is none", async () => {
  const { server, rome } = await serveTwoFactions();
  const owner = { subject: await server.ask("add_holding", { owner: rome }), field: "owner" };
  for (const request of [{ command: "set", ...owner }, { command: "evaluate", rule: "omen_now", overlay: { changes: [owner] } }]) {
    assert.notEqual(faults("request", request), "");
    assert.match((await server.send(JSON.stringify(request))).error.message, /'value'; for none, give null/);
  }
  assert.deepEqual(await server.ask("get", owner), rome);
  await server.ask("start_recording");
  await server.ask("set", { ...owner, value: null });
  assert.equal(await server.ask("get", owner), null);
  assert.match(await server.ask("recording"), /^\{"command":"set",.*"value":null\}$/m);
  await server.close();
});

test("a question about a removed faction is refused, and not answered with no or nothing", async () => {
  const { server, rome, gaul } = await serveTwoFactions();
  await server.ask("remove", { thing: gaul });
  const pair = { one: rome, other: gaul };
  const viewer = { viewer: gaul };
  for (const [query, args] of Object.entries({ at_war: pair, has_met: pair, prompts: viewer, orders: viewer, treaties: viewer,
    wars: viewer, key: { thing: gaul }, watch: { faction: gaul } })) {
    assert.equal(await server.outcome(query, args), "stale_id", query);
  }
  assert.equal(await server.ask("name", { thing: gaul }), "Gaul");
  await server.close();
});

test("the schema refuses what the protocol does not say", () => {
  assert.notEqual(faults("request", { command: "step" }), "");
  assert.notEqual(faults("request", { command: "step", tick: 1, faction: { unit: [0, 1] } }), "");
  assert.notEqual(faults("reply", { command: "now", result: "1" }), "");
  assert.notEqual(faults("reply", { command: "events", result: [{ type: "contact" }] }), "");
});

test("the manual's session is real", async () => {
  const session = readFileSync("docs/protocol.md", "utf8").match(/^[<>] .*$/gm) ?? [];
  assert(session.length > 0);
  const server = new Server(["standard", "examples/envoy", "--auto-confirm"]);
  for (let i = 0; i < session.length; i += 2) {
    assert.deepEqual(await server.send(session[i].slice(2)), JSON.parse(session[i + 1].slice(2)));
  }
  await server.close();
});
