"""The tour of tour.cpp."""

from collections.abc import Callable
from typing import Any

from entente import (Change, EntenteError, Files, Overlay, Replay, World, items, load_ruleset, shipped_rulesets,
                     version)

ISLES = "tests/bindings/tour/isles"
WIDE_KEY = 2**64 - 1


def show(*parts: object) -> None:
    print(*(str(each).lower() if isinstance(each, bool) else each for each in parts))


def refusal(act: Callable[..., object], *arguments: Any, **named: Any) -> EntenteError | None:
    try:
        act(*arguments, **named)
    except EntenteError as error:
        return error
    return None


def code(error: EntenteError | None) -> str:
    return error.code if error else "ok"


def outcome(act: Callable[..., object], *arguments: Any, **named: Any) -> str:
    return code(refusal(act, *arguments, **named))


rules = load_ruleset(ISLES)
world = World(rules, seed=7)
rome = world.add_faction("Rome", key=WIDE_KEY)
gaul = world.add_faction('Gaul "☼"\\', controller="human")
huns = world.add_faction("Huns", dormant=True)
north = world.add_region("North", key=5)
south = world.add_region("South")
port = world.add_holding("Port", owner=gaul, region=north, x=3)
ship = world.add_unit("Ship", owner=rome, region=south, y=4)
sailing = world.add_knowledge("sailing")

# Rulesets
show("version", version())
show("shipped_rulesets", shipped_rulesets()[0])
show("fingerprint", world.ruleset().fingerprint())
show("warnings", len(rules.warnings()))
[rally] = [each for each in rules.declarations() if each.name == "rally"]
show("declarations", rally.kind, rally.line, rally.parameters[1].name)
harbours = rules.treaty_types()[0]
show("treaty_types", harbours.display_name, harbours.duration, harbours.grants[0])
if typo := refusal(load_ruleset, ISLES, Files("typo", {"a.rules": "\nrule r = tol"})):
    show("new_world", typo.code, typo.diagnostics[0].line, typo.diagnostics[0].source_line)

# Things
show("add_faction", outcome(world.add_faction, key=WIDE_KEY))
show("add_region", world.key(north))
show("add_holding", world.get(port, "x"))
show("add_unit", world.get(ship, "y"))
show("add_knowledge", world.name(sailing))
show("link", outcome(world.link, north, south))
show("faction", world.faction(huns).dormant, world.faction(rome).key)
show("wake", outcome(world.wake, huns))
show("set_controller", outcome(world.set_controller, huns, "host"))
show("things", len(world.things("faction")))
show("find", world.find("faction", key=WIDE_KEY) == rome, world.find("region", "South") == south)
show("name", world.name(gaul))
show("key", world.key(rome))

# Facts
show("set", outcome(world.set, gaul, "gold", 100), outcome(world.set, (gaul, sailing), "knows", True),
     outcome(world.set, None, "toll", 40), outcome(world.set, gaul, "glod", 1))
show("set_column", outcome(world.set_column, "border", [(rome, gaul), (gaul, rome)], [2, 9]))
show("report", outcome(world.report, "contact", rome, gaul), outcome(world.report, "insult", gaul, rome))
show("believe", outcome(world.believe, rome, gaul, "military", 250))
show("get", world.get((gaul, rome), "border"), world.get(gaul, "military", rome), world.get(port, "owner") == gaul)
show("remember", outcome(world.remember, gaul, rome, "insulted", 0.5))
show("pin", outcome(world.pin, "omen", 4))
stronger = Overlay(changes=[Change(huns, "military", 130)])
show("evaluate", world.evaluate("omen_now").value, world.evaluate("threat", [gaul, huns], stronger).value)
show("score", *world.score("threat", [rome], [gaul, huns]))
show("has_met", world.has_met(rome, gaul), world.has_met(rome, huns))
opinion = world.opinion(rome, gaul)
show("opinion", opinion.value, world.describe(opinion.why[0]))
show("count_steps")
world.count_steps()
show("watch")
world.watch(rome)
show("step", world.step(1, faction=rome, budget=100000), world.step(2))
for count in world.step_counts():
    show("step_counts", count.rule, count.step, count.times)
show("now", world.now())
weighed = world.deliberations()[0]
show("deliberations", weighed.rule, world.name(weighed.candidate), weighed.chosen)

# A conversation
show("start", outcome(world.start, "levy", rome, gaul))
prompt = world.prompts(gaul)[0]
show("prompts", prompt.text, prompt.default_option, prompt.deadline, prompt.options[0].dimmed)
world.language = "de"
show("describe", world.describe(prompt), world.describe(prompt, prompt.options[1]), world.describe(ship))
world.language = "en"
show("answer", outcome(world.answer, gaul, prompt.id, "pay"),
     outcome(world.answer, gaul, prompt.id, prompt.options[1].choice))
world.start("christen", rome, ship)
orders = world.orders()
show("orders", orders[0].args["deal"][0].kind, world.name(orders[1].args["unit"]))
show("confirm", outcome(world.confirm, orders[0].id))
show("reject", outcome(world.reject, orders[1].id), outcome(world.reject, orders[1].id))

# Deals
pact = [items.pact(gaul, rome, "HARBOURS")]
show("may_enter", "ok" if world.may_enter(gaul, rome) else code(world.why_not_enter(gaul, rome)))
show("may_sign", "ok" if world.may_sign(pact) else code(world.why_not_sign(pact)))
show("describe", world.describe([
    items.payment(gaul, rome, "gold", 1),
    items.instalments(gaul, rome, "gold", 2, 3),
    items.teaching(gaul, rome, sailing),
    items.cession(gaul, rome, port),
    items.handover(rome, gaul, ship),
    items.armistice(gaul, rome),
    items.war_on(gaul, rome, huns),
    items.break_with(gaul, rome, huns, "HARBOURS"),
    items.joint_attack(rome, huns, port),
]))
appraisal = world.would_accept(rome, gaul, pact)
show("would_accept", appraisal.accepted, appraisal.verdict.value)
sweetened = world.what_would_work(rome, gaul, pact)
show("what_would_work", sweetened[1].args["amount"])
show("propose", outcome(world.propose, gaul, rome, sweetened))
world.confirm(world.orders(gaul)[0].id)
show("treaty_values", world.treaty_values(gaul, rome, "HARBOURS")["Dues"])
show("bonus", world.bonus(gaul, "Dues"))
show("permits", world.permits(rome, gaul, "passage"))
show("enter", outcome(world.enter, gaul, rome))
show("cancel_treaty", outcome(world.cancel_treaty, gaul, rome, "HARBOURS"))
treaty = world.treaties()[0]
show("treaties", treaty.name, treaty.signed_at, treaty.ends_at, treaty.notice_by == gaul)

# Screens
show("language", rules.language("de-AT"), outcome(rules.language, "xx"))
show("declarations", sum(each.feature == "vows" for each in rules.declarations()))
for action in world.actions(gaul, rome):
    show("actions", action.name, action.text, action.dimmed.text if action.dimmed else "-")
swear = world.actions(gaul)[-1]
show("actions", world.name(swear.args["unit"]), swear.needs["due_at"])
oath = (gaul, swear.name, swear.other, {**swear.args, "due_at": 9})
show("act", outcome(world.act, *oath))
world.language = "de"
if twice := refusal(world.act, *oath):
    show("act", twice.code, twice.details["them"] == rome, twice.text)
world.language = "en"
[vow] = world.entities("vow", gaul)
show("entities", vow.text, vow.fields["due_at"], world.get(vow.id, "due_at"),
     world.name(world.entities()[1].fields["unit"]), len(world.things("entity")))
for ware in world.offerable(gaul, rome, gaul):
    show("offerable", ware.text, ware.most.get("amount") or 0, ware.dimmed.text if ware.dimmed else "-")
show("set", outcome(world.set, gaul, "need.iron", 3), world.get(gaul, "need.iron"))
show("set_personality", outcome(world.set_personality, rome, ""), outcome(world.set_personality, rome, "sly"))
show("rename", outcome(world.rename, ship, "Argo"), world.name(ship))
show("forget", outcome(world.forget, gaul, rome, "insulted"), world.opinion(gaul, rome, gaul).value)
show("evaluate", world.evaluate("threat", [gaul, rome], viewer=gaul).value)
whispers = [items.pact(gaul, rome, "WHISPERS")]
show("would_accept", world.would_accept(rome, gaul, whispers, gaul).accepted, rules.treaty_types()[1].secret)
world.impose_treaty(gaul, rome, "WHISPERS")
show("dissolve_treaty", outcome(world.dissolve_treaty, gaul, rome, "WHISPERS"), len(world.treaties()))

# Wars
world.report("contact", gaul, huns)
show("may_attack", "ok" if world.may_attack(gaul, huns) else code(world.why_not_attack(gaul, huns)))
show("impose_team", outcome(world.impose_team, rome, huns))
show("score", world.score("threat", [rome], [huns])[0] is None)
show("impose_team", outcome(world.impose_team, rome, huns, False))
show("preview_war", world.name(world.preview_war(gaul, huns, gaul).fronts[0].defender))
show("declare_war", outcome(world.declare_war, gaul, huns), outcome(world.declare_war, rome, huns))
show("wars", world.wars()[0].began, world.name(world.wars(gaul)[0].attackers[0]))
show("impose_peace", outcome(world.impose_peace, gaul, huns))
show("impose_treaty", outcome(world.impose_treaty, gaul, huns, "HARBOURS"))
show("impose_war", outcome(world.impose_war, huns, rome))
show("at_war", world.at_war(rome, huns), world.at_war(gaul, huns))
show("lock_relation", outcome(world.lock_relation, rome, gaul, "AT_PEACE"))
show("relation", world.relation(rome, huns))

# Directives
world.start("rally", rome, north)
world.step(3)
show("get", world.get(ship, "task"))
show("remove", outcome(world.remove, port), outcome(world.remove, port))
show("exists", world.exists(port), world.exists(ship))
for event in world.events():
    show("events", event.number, event.type, len(event.why), len(event.why_told), len(event.audience),
         world.describe(event))
    show("as_seen_by", world.as_seen_by(event, huns) is not None)

# Saves
save = world.save()
show("save", len(save.encode()))
show("load", outcome(world.load, save[:50]), len(world.load(save)))
show("reload", world.reload(load_ruleset(ISLES, Files("edit", {"a.rules": b"remove fact pair border"})))[0].message)
show("start_recording")
world.start_recording(2)
world.step(4)
show("stop_recording")
world.stop_recording()
recording = world.recording()
show("recording", recording.count("\n"))
show("open_replay", outcome(Replay, "{}"))
replay = Replay(recording)
for command in replay:
    show("replay_next", command.name, command.args["tick"])
show("replay_warnings", len(replay.warnings()))
show("audit", len(world.audit()))
show("hash", world.hash(), replay.hash())
