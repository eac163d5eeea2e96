-- The tour of tour.cpp.
local entente = require("entente")
local items = entente.items

local isles = "tests/bindings/tour/isles"
local wide_key = "18446744073709551615"

local function show(...)
    local parts = {}
    for i = 1, select("#", ...) do
        parts[i] = tostring((select(i, ...)))
    end
    print(table.concat(parts, " "))
end

-- Lua 5.4 gives a key with its top bit set as a negative integer, and LuaJIT as digits.
local function unsigned(key)
    return type(key) == "number" and ("%u"):format(key) or key
end

local function outcome(result, _, code)
    return result and "ok" or code
end

local rules = assert(entente.load_ruleset({ isles }))
local world = assert(entente.new_world(rules, { seed = 7 }))
local rome = assert(world:add_faction({ name = "Rome", key = wide_key }))
local gaul = assert(world:add_faction({ name = 'Gaul "☼"\\', controller = "human" }))
local huns = assert(world:add_faction({ name = "Huns", dormant = true }))
local north = assert(world:add_region({ name = "North", key = 5 }))
local south = assert(world:add_region({ name = "South" }))
local port = assert(world:add_holding({ name = "Port", owner = gaul, region = north, x = 3 }))
local ship = assert(world:add_unit({ name = "Ship", owner = rome, region = south, y = 4 }))
local sailing = assert(world:add_knowledge("sailing"))

-- Rulesets
show("version", entente.version())
show("shipped_rulesets", entente.shipped_rulesets()[1])
show("fingerprint", world:ruleset():fingerprint())
show("warnings", #rules:warnings())
for _, each in ipairs(rules:declarations()) do
    if each.name == "rally" then
        show("declarations", each.kind, each.line, each.parameters[2].name)
    end
end
local treaty_type = rules:treaty_types()[1]
show("treaty_types", treaty_type.display_name, treaty_type.duration, treaty_type.grants[1])
local typo = { name = "typo", files = { ["a.rules"] = "\nrule r = tol" } }
local code, diagnostics = select(3, entente.load_ruleset({ isles, typo }))
show("new_world", code, diagnostics[1].line, diagnostics[1].source_line)

-- Things
show("add_faction", outcome(world:add_faction({ key = wide_key })))
show("add_region", world:key(north))
show("add_holding", world:get(port, "x"))
show("add_unit", world:get(ship, "y"))
show("add_knowledge", world:name(sailing))
show("link", outcome(world:link(north, south)))
show("faction", world:faction(huns).dormant, unsigned(world:faction(rome).key))
show("wake", outcome(world:wake(huns)))
show("set_controller", outcome(world:set_controller(huns, "host")))
show("things", #world:things("faction"))
show("find", world:find_by_key("faction", wide_key) == rome, world:find("region", "South") == south)
show("name", world:name(gaul))
show("key", unsigned(world:key(rome)))

-- Facts
show("set", outcome(world:set(gaul, "gold", 100)), outcome(world:set({ gaul, sailing }, "knows", true)),
    outcome(world:set(nil, "toll", 40)), outcome(world:set(gaul, "glod", 1)))
show("set_column", outcome(world:set_column("border", { { rome, gaul }, { gaul, rome } }, { 2, 9 })))
show("report", outcome(world:report("contact", rome, gaul)), outcome(world:report("insult", gaul, rome)))
show("believe", outcome(world:believe(rome, gaul, "military", 250)))
show("get", world:get({ gaul, rome }, "border"), world:get(gaul, "military", rome), world:get(port, "owner") == gaul)
show("remember", outcome(world:remember(gaul, rome, "insulted", 0.5)))
show("pin", outcome(world:pin("omen", 4)))
local stronger = { changes = { { subject = huns, field = "military", value = 130 } } }
show("evaluate", world:evaluate("omen_now").value, world:evaluate("threat", { gaul, huns }, stronger).value)
local scores = world:score("threat", { rome }, { gaul, huns })
show("score", scores[1], scores[2])
show("has_met", world:has_met(rome, gaul), world:has_met(rome, huns))
local opinion = world:opinion(rome, gaul)
show("opinion", opinion.value, world:describe(opinion.why[1]))
show("count_steps")
assert(world:count_steps())
show("watch")
assert(world:watch(rome))
show("step", world:step(1, { faction = rome, budget = 100000 }), world:step(2))
for _, each in ipairs(world:step_counts()) do
    show("step_counts", each.rule, each.step, each.times)
end
show("now", world:now())
local weighed = world:deliberations()[1]
show("deliberations", weighed.rule, world:name(weighed.candidate), weighed.chosen)

-- A conversation
show("start", outcome(world:start("levy", rome, gaul)))
local prompt = world:prompts(gaul)[1]
show("prompts", prompt.text, prompt.default_option - 1, prompt.deadline, prompt.options[1].dimmed)
world.language = "de"
show("describe", world:describe(prompt), world:describe(prompt, prompt.options[2]), world:describe(ship))
world.language = "en"
show("answer", outcome(world:answer(gaul, prompt.id, "pay")),
    outcome(world:answer(gaul, prompt.id, prompt.options[2].choice)))
assert(world:start("christen", rome, ship))
local orders = world:orders()
show("orders", orders[1].args.deal[1].kind, world:name(orders[2].args.unit))
show("confirm", outcome(world:confirm(orders[1].id)))
show("reject", outcome(world:reject(orders[2].id)), outcome(world:reject(orders[2].id)))

-- Deals
local pact = { items.pact(gaul, rome, "HARBOURS") }
show("may_enter", outcome(world:may_enter(gaul, rome)))
show("may_sign", outcome(world:may_sign(pact)))
show("describe", world:describe({
    items.payment(gaul, rome, "gold", 1),
    items.instalments(gaul, rome, "gold", 2, 3),
    items.teaching(gaul, rome, sailing),
    items.cession(gaul, rome, port),
    items.handover(rome, gaul, ship),
    items.armistice(gaul, rome),
    items.war_on(gaul, rome, huns),
    items.break_with(gaul, rome, huns, "HARBOURS"),
    items.joint_attack(rome, huns, port),
}))
local appraisal = world:would_accept(rome, gaul, pact)
show("would_accept", appraisal.accepted, appraisal.verdict.value)
local sweetened = world:what_would_work(rome, gaul, pact)
show("what_would_work", sweetened[2].args.amount)
show("propose", outcome(world:propose(gaul, rome, sweetened)))
assert(world:confirm(world:orders(gaul)[1].id))
show("treaty_values", world:treaty_values(gaul, rome, "HARBOURS").Dues)
show("bonus", world:bonus(gaul, "Dues"))
show("permits", world:permits(rome, gaul, "passage"))
show("enter", outcome(world:enter(gaul, rome)))
show("cancel_treaty", outcome(world:cancel_treaty(gaul, rome, "HARBOURS")))
local treaty = world:treaties()[1]
show("treaties", treaty.name, treaty.signed_at, treaty.ends_at, treaty.notice_by == gaul)

-- Screens
show("language", rules:language("de-AT"), outcome(rules:language("xx")))
local in_feature = 0
for _, each in ipairs(rules:declarations()) do
    in_feature = in_feature + (each.feature == "vows" and 1 or 0)
end
show("declarations", in_feature)
for _, each in ipairs(world:actions(gaul, rome)) do
    show("actions", each.name, each.text, each.dimmed and each.dimmed.text or "-")
end
local swear = table.remove((world:actions(gaul)))
show("actions", world:name(swear.args.unit), swear.needs.due_at)
swear.args.due_at = 9
show("act", outcome(world:act(gaul, swear.name, swear.other, swear.args)))
world.language = "de"
local twice = select(5, world:act(gaul, swear.name, swear.other, swear.args))
world.language = "en"
show("act", twice.code, twice.args.them == rome, twice.text)
local vow = world:entities("vow", gaul)[1]
show("entities", vow.text, vow.fields.due_at, world:get(vow.id, "due_at"), world:name(world:entities()[2].fields.unit),
    #world:things("entity"))
for _, each in ipairs(world:offerable(gaul, rome, gaul)) do
    show("offerable", each.text, each.most.amount or 0, each.dimmed and each.dimmed.text or "-")
end
show("set", outcome(world:set(gaul, "need.iron", 3)), world:get(gaul, "need.iron"))
show("set_personality", outcome(world:set_personality(rome, "")), outcome(world:set_personality(rome, "sly")))
show("rename", outcome(world:rename(ship, "Argo")), world:name(ship))
show("forget", outcome(world:forget(gaul, rome, "insulted")), world:opinion(gaul, rome, gaul).value)
show("evaluate", world:evaluate("threat", { gaul, rome }, nil, gaul).value)
local whispers = { items.pact(gaul, rome, "WHISPERS") }
show("would_accept", world:would_accept(rome, gaul, whispers, gaul).accepted, rules:treaty_types()[2].secret)
assert(world:impose_treaty(gaul, rome, "WHISPERS"))
show("dissolve_treaty", outcome(world:dissolve_treaty(gaul, rome, "WHISPERS")), #world:treaties())

-- Wars
assert(world:report("contact", gaul, huns))
show("may_attack", outcome(world:may_attack(gaul, huns)))
show("impose_team", outcome(world:impose_team(rome, huns)))
show("score", world:score("threat", { rome }, { huns })[1] == false)
show("impose_team", outcome(world:impose_team(rome, huns, false)))
show("preview_war", world:name(world:preview_war(gaul, huns, gaul).fronts[1].defender))
show("declare_war", outcome(world:declare_war(gaul, huns)), outcome(world:declare_war(rome, huns)))
show("wars", world:wars()[1].began, world:name(world:wars(gaul)[1].attackers[1]))
show("impose_peace", outcome(world:impose_peace(gaul, huns)))
show("impose_treaty", outcome(world:impose_treaty(gaul, huns, "HARBOURS")))
show("impose_war", outcome(world:impose_war(huns, rome)))
show("at_war", world:at_war(rome, huns), world:at_war(gaul, huns))
show("lock_relation", outcome(world:lock_relation(rome, gaul, "AT_PEACE")))
show("relation", world:relation(rome, huns))

-- Directives
assert(world:start("rally", rome, north))
assert(world:step(3))
show("get", world:get(ship, "task"))
show("remove", outcome(world:remove(port)), outcome(world:remove(port)))
show("exists", world:exists(port), world:exists(ship))
for _, event in ipairs(world:events()) do
    show("events", event.number, event.type, #event.why, #event.why_told, #event.audience, world:describe(event))
    show("as_seen_by", world:as_seen_by(event, huns) ~= nil)
end

-- Saves
local save = world:save()
show("save", #save)
show("load", outcome(world:load(save:sub(1, 50))), #world:load(save))
local edited = entente.load_ruleset({ isles, { name = "edit", files = { ["a.rules"] = "remove fact pair border" } } })
show("reload", world:reload(edited)[1].message)
show("start_recording")
assert(world:start_recording(2))
assert(world:step(4))
show("stop_recording")
assert(world:stop_recording())
local recording = world:recording()
show("recording", select(2, recording:gsub("\n", "")))
show("open_replay", outcome(entente.open_replay("{}")))
local replay = assert(entente.open_replay(recording))
for command in replay.next, replay do
    show("replay_next", command.name, command.args.tick)
end
show("replay_warnings", #replay:warnings())
show("audit", #world:audit())
show("hash", world:hash(), replay:hash())
