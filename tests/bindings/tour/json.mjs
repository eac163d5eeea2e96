// The tour of tour.cpp, through `entente serve`. Some things go by name, as only the protocol allows.
import { Server } from "../server.mjs";

const isles = "tests/bindings/tour/isles";
const wideKey = "18446744073709551615";
const server = new Server([isles, "--seed", "7"]);
const ask = server.ask.bind(server);
const outcome = server.outcome.bind(server);

/** @param {unknown[]} parts */
async function show(...parts) {
  console.log((await Promise.all(parts)).join(" "));
}

/** Shows the outcome of a command for each set of arguments.
 * @param {string} command
 * @param {object[]} calls */
async function attempt(command, ...calls) {
  await show(command, ...calls.map((args) => outcome(command, args)));
}

/** Shows the result of a query for each set of arguments.
 * @param {string} query
 * @param {object[]} calls */
async function tell(query, ...calls) {
  await show(query, ...calls.map((args) => ask(query, args)));
}

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** @param {string} kind @param {object} from @param {object} to @param {object} args */
const item = (kind, from, to, args = {}) => ({ kind, from, to, args });

const rome = await ask("add_faction", { name: "Rome", key: wideKey });
const gaul = await ask("add_faction", { name: 'Gaul "☼"\\', controller: "human" });
await ask("add_faction", { name: "Huns", dormant: true });
const huns = { faction: "Huns" };
const north = await ask("add_region", { name: "North", key: 5 });
const south = await ask("add_region", { name: "South" });
const port = await ask("add_holding", { name: "Port", owner: gaul, region: north, x: 3 });
const ship = await ask("add_unit", { name: "Ship", owner: rome, region: { region: "South" }, y: 4 });
const sailing = await ask("add_knowledge", { name: "sailing" });

// Rulesets
await tell("version", {});
await show("shipped_rulesets", (await ask("shipped_rulesets"))[0]);
await tell("fingerprint", {});
await show("warnings", (await ask("warnings")).length);
for (const each of await ask("declarations")) {
  if (each.name === "rally") {
    await show("declarations", each.kind, each.line, each.parameters[1].name);
  }
}
const [type] = await ask("treaty_types");
await show("treaty_types", type.display_name, type.duration, type.grants[0]);
const typo = { name: "typo", files: [{ path: "a.rules", text: "\nrule r = tol" }] };
const { error } = await server.request("new_world", { rules: [isles, typo] });
await show("new_world", error.code, error.diagnostics[0].line, error.diagnostics[0].source_line);

// Things
await attempt("add_faction", { key: wideKey });
await show("add_region", ask("key", { thing: north }));
await show("add_holding", ask("get", { subject: port, field: "x" }));
await show("add_unit", ask("get", { subject: ship, field: "y" }));
await show("add_knowledge", ask("name", { thing: sailing }));
await attempt("link", { one: north, other: south });
await show("faction", (await ask("faction", { faction: huns })).dormant, (await ask("faction", { faction: rome })).key);
await attempt("wake", { faction: huns });
await attempt("set_controller", { faction: huns, controller: "host" });
await show("things", (await ask("things", { kind: "faction" })).length);
await show("find", same(await ask("find", { kind: "faction", key: wideKey }), rome),
  same(await ask("find", { kind: "region", name: "South" }), south));
await tell("name", { thing: gaul });
await tell("key", { thing: rome });

// Facts
await attempt("set", { subject: gaul, field: "gold", value: 100 }, { subject: [gaul, sailing], field: "knows", value: true },
  { field: "toll", value: 40 }, { subject: gaul, field: "glod", value: 1 });
await attempt("set_column", { field: "border", subjects: [[rome, gaul], [gaul, rome]], values: [2, 9] });
await attempt("report", { name: "contact", arguments: [rome, gaul] }, { name: "insult", arguments: [gaul, rome] });
await attempt("believe", { observer: rome, subject: gaul, field: "military", value: 250 });
await show("get", ask("get", { subject: [gaul, rome], field: "border" }),
  ask("get", { subject: gaul, field: "military", viewer: rome }),
  same(await ask("get", { subject: port, field: "owner" }), gaul));
await attempt("remember", { holder: gaul, other: rome, modifier: "insulted", times: 0.5 });
await attempt("pin", { die: "omen", face: 4 });
const overlay = { changes: [{ subject: huns, field: "military", value: 130 }] };
await show("evaluate", (await ask("evaluate", { rule: "omen_now" })).value,
  (await ask("evaluate", { rule: "threat", arguments: [gaul, huns], overlay })).value);
await show("score", ...(await ask("score", { rule: "threat", arguments: [rome], subjects: [gaul, huns] })));
await tell("has_met", { one: rome, other: gaul }, { one: rome, other: huns });
const opinion = await ask("opinion", { holder: rome, other: gaul });
await show("opinion", opinion.value, ask("describe", { reason: opinion.why[0] }));
await show("count_steps");
await ask("count_steps");
await show("watch");
await ask("watch", { faction: rome });
await tell("step", { tick: 1, faction: rome, budget: 100000 }, { tick: 2 });
for (const each of await ask("step_counts")) {
  await show("step_counts", each.rule, each.step, each.times);
}
await tell("now", {});
const [weighed] = await ask("deliberations");
await show("deliberations", weighed.rule, ask("name", { thing: weighed.candidate }), weighed.chosen);

// A conversation
await attempt("start", { scene: "levy", arguments: [rome, gaul] });
const [prompt] = await ask("prompts", { viewer: gaul, language: "en" });
await show("prompts", prompt.text, prompt.default_option, prompt.deadline, prompt.options[0].dimmed);
await tell("describe", { prompt, language: "de" }, { prompt, option: prompt.options[1], language: "de" }, { value: ship });
await attempt("answer", { issuer: gaul, prompt: prompt.id, choice: "pay" },
  { issuer: gaul, prompt: prompt.id, choice: prompt.options[1].choice });
await ask("start", { scene: "christen", arguments: [rome, ship] });
const orders = await ask("orders");
await show("orders", orders[0].args.deal[0].kind, ask("name", { thing: orders[1].args.unit }));
await attempt("confirm", { order: orders[0].id });
await attempt("reject", { order: orders[1].id }, { order: orders[1].id });

// Deals
const pact = [item("pact", gaul, rome, { treaty: "HARBOURS" })];
await attempt("may_enter", { mover: gaul, owner: rome });
await attempt("may_sign", { deal: pact });
await tell("describe", { value: [
  item("payment", gaul, rome, { good: "gold", amount: 1 }),
  item("instalments", gaul, rome, { good: "gold", amount: 2, times: 3 }),
  item("teaching", gaul, rome, { knowledge: sailing }),
  item("cession", gaul, rome, { holding: port }),
  item("handover", rome, gaul, { unit: ship }),
  item("armistice", gaul, rome),
  item("war_on", gaul, rome, { third: huns }),
  item("break_with", gaul, rome, { third: huns, treaty: "HARBOURS" }),
  item("joint_attack", rome, huns, { holding: port }),
] });
const appraisal = await ask("would_accept", { judge: rome, proposer: gaul, deal: pact });
await show("would_accept", appraisal.accepted, appraisal.verdict.value);
const sweetened = await ask("what_would_work", { judge: rome, proposer: gaul, deal: pact });
await show("what_would_work", sweetened[1].args.amount);
await attempt("propose", { issuer: gaul, other: rome, deal: sweetened });
await ask("confirm", { order: (await ask("orders", { viewer: gaul }))[0].id });
await show("treaty_values", (await ask("treaty_values", { from: gaul, to: rome, treaty: "HARBOURS" })).Dues);
await tell("bonus", { faction: gaul, name: "Dues" });
await tell("permits", { granter: rome, grantee: gaul, permission: "passage" });
await attempt("enter", { mover: gaul, owner: rome });
await attempt("cancel_treaty", { issuer: gaul, other: rome, treaty: "HARBOURS" });
const [treaty] = await ask("treaties");
await show("treaties", treaty.name, treaty.signed_at, treaty.ends_at, same(treaty.notice_by, gaul));

// Screens
const language = "en";
await show("language", ask("language", { code: "de-AT" }), outcome("language", { code: "xx" }));
await show("declarations", (await ask("declarations")).filter((/** @type {{feature: string}} */ each) => each.feature === "vows").length);
for (const each of await ask("actions", { issuer: gaul, other: rome, language })) {
  await show("actions", each.name, each.text, each.dimmed?.text ?? "-");
}
const swear = (await ask("actions", { issuer: gaul })).at(-1);
await show("actions", ask("name", { thing: swear.args.unit }), swear.needs.due_at);
const oath = { issuer: gaul, name: swear.name, other: swear.other, args: { ...swear.args, due_at: 9 } };
await attempt("act", oath);
const { error: twice } = await server.request("act", { ...oath, language: "de" });
await show("act", twice.code, same(twice.args.them, rome), twice.text);
const [vow] = await ask("entities", { kind: "vow", viewer: gaul, language });
await show("entities", vow.text, vow.fields.due_at, ask("get", { subject: vow.id, field: "due_at" }),
  await ask("name", { thing: (await ask("entities"))[1].fields.unit }), (await ask("things", { kind: "entity" })).length);
for (const each of await ask("offerable", { giver: gaul, taker: rome, viewer: gaul, language })) {
  await show("offerable", each.text, each.most.amount ?? 0, each.dimmed?.text ?? "-");
}
await show("set", outcome("set", { subject: gaul, field: "need.iron", value: 3 }), ask("get", { subject: gaul, field: "need.iron" }));
await attempt("set_personality", { faction: rome, personality: "" }, { faction: rome, personality: "sly" });
await show("rename", outcome("rename", { thing: ship, name: "Argo" }), ask("name", { thing: ship }));
await show("forget", outcome("forget", { holder: gaul, other: rome, modifier: "insulted" }),
  (await ask("opinion", { holder: gaul, other: rome, viewer: gaul })).value);
await show("evaluate", (await ask("evaluate", { rule: "threat", arguments: [gaul, rome], viewer: gaul })).value);
const whispers = { from: gaul, to: rome, treaty: "WHISPERS" };
const question = { judge: rome, proposer: gaul, deal: [item("pact", gaul, rome, { treaty: "WHISPERS" })], viewer: gaul };
await show("would_accept", (await ask("would_accept", question)).accepted, (await ask("treaty_types"))[1].secret);
await ask("impose_treaty", whispers);
await show("dissolve_treaty", outcome("dissolve_treaty", whispers), (await ask("treaties")).length);

// Wars
await ask("report", { name: "contact", arguments: [gaul, huns] });
await attempt("may_attack", { attacker: gaul, target: huns });
await attempt("impose_team", { from: rome, to: huns });
await show("score", (await ask("score", { rule: "threat", arguments: [rome], subjects: [huns] }))[0] === null);
await attempt("impose_team", { from: rome, to: huns, together: false });
const preview = await ask("preview_war", { attacker: gaul, target: huns, viewer: gaul });
await show("preview_war", ask("name", { thing: preview.fronts[0].defender }));
await attempt("declare_war", { issuer: gaul, target: huns }, { issuer: rome, target: huns });
const [war] = await ask("wars", { viewer: gaul });
await show("wars", (await ask("wars"))[0].began, ask("name", { thing: war.attackers[0] }));
await attempt("impose_peace", { from: gaul, to: huns });
await attempt("impose_treaty", { from: gaul, to: huns, treaty: "HARBOURS" });
await attempt("impose_war", { from: huns, to: rome });
await tell("at_war", { one: rome, other: huns }, { one: gaul, other: huns });
await attempt("lock_relation", { from: rome, to: gaul, relation: "AT_PEACE" });
await tell("relation", { holder: rome, other: huns });

// Directives
await ask("start", { scene: "rally", arguments: [rome, north] });
await ask("step", { tick: 3 });
await tell("get", { subject: ship, field: "task" });
await attempt("remove", { thing: port }, { thing: port });
await tell("exists", { thing: port }, { thing: ship });
for (const event of await ask("events")) {
  await show("events", event.number, event.type, event.why.length, event.why_told.length, event.audience.length,
    ask("describe", { event }));
  await show("as_seen_by", (await ask("as_seen_by", { event, viewer: huns })) !== null);
}

// Saves
const save = await ask("save");
await show("save", Buffer.byteLength(save));
await show("load", outcome("load", { save: save.slice(0, 50) }), (await ask("load", { save })).length);
const edit = { name: "edit", files: [{ path: "a.rules", hex: Buffer.from("remove fact pair border").toString("hex") }] };
await show("reload", (await ask("reload", { rules: [isles, edit] }))[0].message);
await show("start_recording");
await ask("start_recording", { hash_every: 2 });
await ask("step", { tick: 4 });
await show("stop_recording");
await ask("stop_recording");
const recording = await ask("recording");
await show("recording", recording.split("\n").length - 1);
await attempt("open_replay", { recording: "{}" });
const [audit, hash] = [await ask("audit"), await ask("hash")];
await ask("open_replay", { recording });
for (let command = await ask("replay_next"); command !== null; command = await ask("replay_next")) {
  await show("replay_next", command.name, command.args.tick);
}
await show("replay_warnings", (await ask("replay_warnings")).length);
await show("audit", audit.length);
await show("hash", hash, ask("hash"));
await server.close();
