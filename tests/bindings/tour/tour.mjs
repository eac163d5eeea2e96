// The tour of tour.cpp.
import { EntenteError, items, loadRuleset, Replay, shippedRulesets, version, World } from "entente";

const isles = "tests/bindings/tour/isles";
const wideKey = 18446744073709551615n;

/** @param {unknown[]} parts */
function show(...parts) {
  console.log(parts.join(" "));
}

/** @param {() => unknown} act */
function outcome(act) {
  try {
    act();
    return "ok";
  } catch (failure) {
    return /** @type {EntenteError} */ (failure).code;
  }
}

/** @param {import("entente").Value} thing */
function nameOf(thing) {
  return world.name(/** @type {import("entente").Id} */ (thing));
}

const rules = await loadRuleset([isles]);
const world = new World(rules, { seed: 7 });
const rome = world.addFaction({ name: "Rome", key: wideKey });
const gaul = world.addFaction({ name: 'Gaul "☼"\\', controller: "human" });
const huns = world.addFaction({ name: "Huns", dormant: true });
const north = world.addRegion({ name: "North", key: 5 });
const south = world.addRegion({ name: "South" });
const port = world.addHolding({ name: "Port", owner: gaul, region: north, x: 3 });
const ship = world.addUnit({ name: "Ship", owner: rome, region: south, y: 4 });
const sailing = world.addKnowledge("sailing");

// Rulesets
show("version", await version());
show("shipped_rulesets", (await shippedRulesets())[0]);
show("fingerprint", world.ruleset().fingerprint());
show("warnings", rules.warnings().length);
for (const each of rules.declarations().filter(({ name }) => name === "rally")) {
  show("declarations", each.kind, each.line, each.parameters[1].name);
}
const [type] = rules.treatyTypes();
show("treaty_types", type.displayName, type.duration, type.grants[0]);
await loadRuleset([isles, { name: "typo", files: { "a.rules": "\nrule r = tol" } }]).catch((error) => {
  if (error instanceof EntenteError) {
    show("new_world", error.code, error.diagnostics[0].line, error.diagnostics[0].sourceLine);
  }
});

// Things
show("add_faction", outcome(() => world.addFaction({ key: wideKey })));
show("add_region", world.key(north));
show("add_holding", world.get(port, "x"));
show("add_unit", world.get(ship, "y"));
show("add_knowledge", world.name(sailing));
show("link", outcome(() => world.link(north, south)));
show("faction", world.faction(huns).dormant, world.faction(rome).key);
show("wake", outcome(() => world.wake(huns)));
show("set_controller", outcome(() => world.setController(huns, "host")));
show("things", world.things("faction").length);
show("find", world.find("faction", wideKey) === rome, world.find("region", "South") === south);
show("name", world.name(gaul));
show("key", world.key(rome));

// Facts
show("set", outcome(() => world.set(gaul, "gold", 100)), outcome(() => world.set([gaul, sailing], "knows", true)),
  outcome(() => world.set(null, "toll", 40)), outcome(() => world.set(gaul, "glod", 1)));
show("set_column", outcome(() => world.setColumn("border", [[rome, gaul], [gaul, rome]], Float64Array.of(2, 9))));
show("report", outcome(() => world.report("contact", rome, gaul)), outcome(() => world.report("insult", gaul, rome)));
show("believe", outcome(() => world.believe(rome, gaul, "military", 250)));
show("get", world.get([gaul, rome], "border"), world.get(gaul, "military", rome), world.get(port, "owner") === gaul);
show("remember", outcome(() => world.remember(gaul, rome, "insulted", 0.5)));
show("pin", outcome(() => world.pin("omen", 4)));
const stronger = { changes: [{ subject: huns, field: "military", value: 130 }] };
show("evaluate", world.evaluate("omen_now").value, world.evaluate("threat", [gaul, huns], stronger).value);
show("score", ...world.score("threat", [rome], [gaul, huns]));
show("has_met", world.hasMet(rome, gaul), world.hasMet(rome, huns));
const opinion = world.opinion(rome, gaul);
show("opinion", opinion.value, world.describe(opinion.why[0]));
show("count_steps");
world.countSteps();
show("watch");
world.watch(rome);
show("step", world.step(1, { faction: rome, budget: 100000 }), world.step(2));
for (const each of world.stepCounts()) {
  show("step_counts", each.rule, each.step, each.times);
}
show("now", world.now());
const [weighed] = world.deliberations();
show("deliberations", weighed.rule, nameOf(weighed.candidate), weighed.chosen);

// A conversation
show("start", outcome(() => world.start("levy", rome, gaul)));
const [prompt] = world.prompts(gaul);
show("prompts", prompt.text, prompt.defaultOption, prompt.deadline, prompt.options[0].dimmed);
world.language = "de";
show("describe", world.describe(prompt), world.describe(prompt, prompt.options[1]), world.describe(ship));
world.language = "en";
show("answer", outcome(() => world.answer(gaul, prompt.id, "pay")),
  outcome(() => world.answer(gaul, prompt.id, prompt.options[1].choice)));
world.start("christen", rome, ship);
const orders = world.orders();
show("orders", /** @type {import("entente").Deal} */ (orders[0].args.deal)[0].kind, nameOf(orders[1].args.unit));
show("confirm", outcome(() => world.confirm(orders[0].id)));
show("reject", outcome(() => world.reject(orders[1].id)), outcome(() => world.reject(orders[1].id)));

// Deals
const pact = [items.pact(gaul, rome, "HARBOURS")];
show("may_enter", world.mayEnter(gaul, rome) ? "ok" : world.whyNotEnter(gaul, rome)?.code);
show("may_sign", world.maySign(pact) ? "ok" : world.whyNotSign(pact)?.code);
show("describe", world.describe([
  items.payment(gaul, rome, "gold", 1),
  items.instalments(gaul, rome, "gold", 2, 3),
  items.teaching(gaul, rome, sailing),
  items.cession(gaul, rome, port),
  items.handover(rome, gaul, ship),
  items.armistice(gaul, rome),
  items.warOn(gaul, rome, huns),
  items.breakWith(gaul, rome, huns, "HARBOURS"),
  items.jointAttack(rome, huns, port),
]));
const appraisal = world.wouldAccept(rome, gaul, pact);
show("would_accept", appraisal.accepted, appraisal.verdict.value);
const sweetened = world.whatWouldWork(rome, gaul, pact);
show("what_would_work", sweetened[1].args.amount);
show("propose", outcome(() => world.propose(gaul, rome, sweetened)));
world.confirm(world.orders(gaul)[0].id);
show("treaty_values", world.treatyValues(gaul, rome, "HARBOURS").Dues);
show("bonus", world.bonus(gaul, "Dues"));
show("permits", world.permits(rome, gaul, "passage"));
show("enter", outcome(() => world.enter(gaul, rome)));
show("cancel_treaty", outcome(() => world.cancelTreaty(gaul, rome, "HARBOURS")));
const [treaty] = world.treaties();
show("treaties", treaty.name, treaty.signedAt, treaty.endsAt, treaty.noticeBy === gaul);

// Screens
show("language", rules.language("de-AT"), outcome(() => rules.language("xx")));
show("declarations", rules.declarations().filter(({ feature }) => feature === "vows").length);
for (const each of world.actions(gaul, rome)) {
  show("actions", each.name, each.text, each.dimmed?.text ?? "-");
}
const [swear] = world.actions(gaul).slice(-1);
show("actions", nameOf(swear.args.unit), swear.needs.due_at);
const act = () => world.act(gaul, swear.name, swear.other, { ...swear.args, due_at: 9 });
show("act", outcome(act));
world.language = "de";
try {
  act();
} catch (twice) {
  if (twice instanceof EntenteError) {
    show("act", twice.code, twice.args.them === rome, twice.text);
  }
}
world.language = "en";
const [vow] = world.entities("vow", gaul);
show("entities", vow.text, vow.fields.due_at, world.get(vow.id, "due_at"), nameOf(world.entities()[1].fields.unit),
  world.things("entity").length);
for (const each of world.offerable(gaul, rome, gaul)) {
  show("offerable", each.text, each.most.amount ?? 0, each.dimmed?.text ?? "-");
}
show("set", outcome(() => world.set(gaul, "need.iron", 3)), world.get(gaul, "need.iron"));
show("set_personality", outcome(() => world.setPersonality(rome, "")), outcome(() => world.setPersonality(rome, "sly")));
show("rename", outcome(() => world.rename(ship, "Argo")), world.name(ship));
show("forget", outcome(() => world.forget(gaul, rome, "insulted")), world.opinion(gaul, rome, gaul).value);
show("evaluate", world.evaluate("threat", [gaul, rome], undefined, gaul).value);
const whispers = [items.pact(gaul, rome, "WHISPERS")];
show("would_accept", world.wouldAccept(rome, gaul, whispers, gaul).accepted, rules.treatyTypes()[1].secret);
world.imposeTreaty(gaul, rome, "WHISPERS");
show("dissolve_treaty", outcome(() => world.dissolveTreaty(gaul, rome, "WHISPERS")), world.treaties().length);

// Wars
world.report("contact", gaul, huns);
show("may_attack", world.mayAttack(gaul, huns) ? "ok" : world.whyNotAttack(gaul, huns)?.code);
show("impose_team", outcome(() => world.imposeTeam(rome, huns)));
show("score", world.score("threat", [rome], [huns])[0] === null);
show("impose_team", outcome(() => world.imposeTeam(rome, huns, false)));
show("preview_war", world.name(world.previewWar(gaul, huns, gaul).fronts[0].defender));
show("declare_war", outcome(() => world.declareWar(gaul, huns)), outcome(() => world.declareWar(rome, huns)));
show("wars", world.wars()[0].began, world.name(world.wars(gaul)[0].attackers[0]));
show("impose_peace", outcome(() => world.imposePeace(gaul, huns)));
show("impose_treaty", outcome(() => world.imposeTreaty(gaul, huns, "HARBOURS")));
show("impose_war", outcome(() => world.imposeWar(huns, rome)));
show("at_war", world.atWar(rome, huns), world.atWar(gaul, huns));
show("lock_relation", outcome(() => world.lockRelation(rome, gaul, "AT_PEACE")));
show("relation", world.relation(rome, huns));

// Directives
world.start("rally", rome, north);
world.step(3);
show("get", world.get(ship, "task"));
show("remove", outcome(() => world.remove(port)), outcome(() => world.remove(port)));
show("exists", world.exists(port), world.exists(ship));
for (const event of world.events()) {
  show("events", event.number, event.type, event.why.length, event.whyTold.length, event.audience.length, world.describe(event));
  show("as_seen_by", world.asSeenBy(event, huns) !== null);
}

// Saves
const save = world.save();
show("save", new TextEncoder().encode(save).length);
show("load", outcome(() => world.load(save.slice(0, 50))), world.load(save).length);
const edit = { name: "edit", files: { "a.rules": new TextEncoder().encode("remove fact pair border") } };
show("reload", world.reload(await loadRuleset([isles, edit]))[0].message);
show("start_recording");
world.startRecording(2);
world.step(4);
show("stop_recording");
world.stopRecording();
const recording = world.recording();
show("recording", recording.split("\n").length - 1);
await Replay.open("{}").catch((error) => show("open_replay", error.code));
const replay = await Replay.open(recording);
for (let command = replay.next(); command !== null; command = replay.next()) {
  show("replay_next", command.name, command.args.tick);
}
show("replay_warnings", replay.warnings().length);
show("audit", world.audit().length);
show("hash", world.hash(), replay.hash());
