-- Written by `./dev generate` from src/api/operations.txt. Do not edit.
local convert = require("entente.convert")

---@class entente.Ruleset
local Ruleset = {}

---@class entente.World
local World = {}

--- Changes whenever the content of any file of the ruleset does.
---@return string?
function Ruleset:fingerprint()
    return self:call("fingerprint")
end

--- What looks like a mistake in the ruleset.
---@return entente.Diagnostic[]?
function Ruleset:warnings()
    return self:call("warnings")
end

--- All that the ruleset names.
---@return entente.Declaration[]?
function Ruleset:declarations()
    return self:call("declarations")
end

--- The treaties that can be signed under the ruleset.
---@return entente.TreatyType[]?
function Ruleset:treaty_types()
    return self:call("treaty_types")
end

--- Which of the ruleset's languages serves a code such as `de` or `de-AT`.
---@param code string
---@return string?
function Ruleset:language(code)
    return self:call("language", { code = code })
end

--- Adds a faction, which the engine runs unless `controller` says otherwise.
---@param options entente.FactionDef?
---@return entente.Id?
function World:add_faction(options)
    local arguments = convert.copy(options)
    arguments.key = convert.wide(arguments.key)
    return self:call("add_faction", arguments)
end

--- Adds a part of the map.
---@param options entente.RegionDef?
---@return entente.Id?
function World:add_region(options)
    local arguments = convert.copy(options)
    arguments.key = convert.wide(arguments.key)
    return self:call("add_region", arguments)
end

--- Adds a town, a planet or the like.
---@param options entente.AssetDef?
---@return entente.Id?
function World:add_holding(options)
    local arguments = convert.copy(options)
    arguments.key = convert.wide(arguments.key)
    return self:call("add_holding", arguments)
end

--- Adds an army, a ship or the like.
---@param options entente.AssetDef?
---@return entente.Id?
function World:add_unit(options)
    local arguments = convert.copy(options)
    arguments.key = convert.wide(arguments.key)
    return self:call("add_unit", arguments)
end

--- Gives the existing id if the name is taken.
---@param name string
---@param key entente.Wide?
---@return entente.Id?
function World:add_knowledge(name, key)
    return self:call("add_knowledge", { name = name, key = convert.wide(key) })
end

--- Makes two regions neighbours.
---@param one entente.Id
---@param other entente.Id
---@return true?
function World:link(one, other)
    return convert.done(self:call("link", { one = one, other = other }))
end

--- Also removes all that refers to the thing.
---@param thing entente.Id
---@return true?
function World:remove(thing)
    return convert.done(self:call("remove", { thing = thing }))
end

--- Hands a faction to the engine, a human or the host's own AI.
---@param faction entente.Id
---@param controller entente.Controller
---@return true?
function World:set_controller(faction, controller)
    return convert.done(self:call("set_controller", { faction = faction, controller = controller }))
end

--- Has a dormant faction take part.
---@param faction entente.Id
---@return true?
function World:wake(faction)
    return convert.done(self:call("wake", { faction = faction }))
end

--- Every trait follows it, also one that the host had set. An empty name gives the default traits.
---@param faction entente.Id
---@param personality string
---@return true?
function World:set_personality(faction, personality)
    return convert.done(self:call("set_personality", { faction = faction, personality = personality }))
end

--- Its id and its key stay.
---@param thing entente.Id
---@param name string
---@return true?
function World:rename(thing, name)
    return convert.done(self:call("rename", { thing = thing, name = name }))
end

--- False once it has been removed.
---@param thing entente.Id?
---@return boolean?
function World:exists(thing)
    return self:call("exists", { thing = thing })
end

--- All of one kind.
---@param kind entente.Kind
---@return entente.Id[]?
function World:things(kind)
    return self:call("things", { kind = kind })
end

--- A removed thing keeps its name until the step after its events were drained.
---@param thing entente.Id
---@return string?
function World:name(thing)
    return self:call("name", { thing = thing })
end

--- The host's own number for the thing, or 0.
---@param thing entente.Id
---@return entente.Wide?
function World:key(thing)
    return convert.narrow(self:call("key", { thing = thing }))
end

--- Sets a fact, a setting or a piece of state. The `value` must be given, even if it is none.
---@param subject entente.Subject?
---@param field string
---@param value entente.Value
---@return true?
function World:set(subject, field, value)
    return convert.done(self:call("set", { subject = subject, field = field, value = value }))
end

--- Sets an `uncertain` fact as `observer` believes it. With no `value`, goes back to the truth.
---@param observer entente.Id
---@param subject entente.Subject?
---@param field string
---@param value entente.Value?
---@return true?
function World:believe(observer, subject, field, value)
    return convert.done(self:call("believe", { observer = observer, subject = subject, field = field, value = value }))
end

--- As `viewer` believes it to be.
---@param subject entente.Subject?
---@param field string
---@param viewer entente.Id?
---@return entente.Value?
function World:get(subject, field, viewer)
    return self:call("get", { subject = subject, field = field, viewer = viewer })
end

--- The ruleset's own things of one kind, or of all, with their fields.
---@param kind string?
---@param viewer entente.Id?
---@return entente.Entity[]?
function World:entities(kind, viewer)
    return self:call("entities", { kind = kind, viewer = viewer })
end

--- Tells of a deed. `contact`, with two factions, is built in; the ruleset declares the others.
---@param name string
---@param ... entente.Value
---@return true?
function World:report(name, ...)
    return convert.done(self:call("report", { name = name, arguments = convert.list(...) }))
end

--- Starts one of the ruleset's scenes.
---@param scene string
---@param ... entente.Value
---@return true?
function World:start(scene, ...)
    return convert.done(self:call("start", { scene = scene, arguments = convert.list(...) }))
end

--- Gives `holder` an opinion modifier about `other`, `times` as strong as declared.
---@param holder entente.Id
---@param other entente.Id
---@param modifier string
---@param times number?
---@return true?
function World:remember(holder, other, modifier, times)
    return convert.done(self:call("remember", { holder = holder, other = other, modifier = modifier, times = times }))
end

--- Takes that modifier out of the opinion that `holder` has of `other`.
---@param holder entente.Id
---@param other entente.Id
---@param modifier string
---@return true?
function World:forget(holder, other, modifier)
    return convert.done(self:call("forget", { holder = holder, other = other, modifier = modifier }))
end

--- Makes a die show `face` from now on. With no `face`, frees it.
---@param die string
---@param face entente.Value?
---@return true?
function World:pin(die, face)
    return convert.done(self:call("pin", { die = die, face = face }))
end

--- Runs any rule or built-in, as its first faction argument sees the world; or on what `viewer` knows alone.
---@param rule string
---@param arguments entente.Value[]?
---@param overlay entente.Overlay?
---@param viewer entente.Id?
---@return entente.Verdict?
function World:evaluate(rule, arguments, overlay, viewer)
    return self:call("evaluate", { rule = rule, arguments = arguments, overlay = convert.unless_empty(overlay),
        viewer = viewer })
end

--- Runs all that is due up to that tick. False if the budget ran out first: call it again to go on.
---@param now integer
---@param options entente.StepOptions?
---@return boolean?
function World:step(now, options)
    local arguments = convert.copy(options)
    arguments.tick = now
    arguments.budget = convert.count(arguments.budget)
    return self:call("step", arguments)
end

--- The tick of the latest step.
---@return integer?
function World:now()
    return self:call("now")
end

--- Hands over the events so far, and forgets them.
---@return entente.Event[]?
function World:events()
    return self:call("events")
end

--- The event without what `viewer` may not know, or none if it would not hear of it.
---@param event entente.Event
---@param viewer entente.Id?
---@return entente.Event?
function World:as_seen_by(event, viewer)
    return self:call("as_seen_by", { event = event, viewer = viewer })
end

--- Picks the option that has this `choice`.
---@param issuer entente.Id
---@param prompt integer
---@param choice entente.Value
---@return true?
function World:answer(issuer, prompt, choice)
    return convert.done(self:call("answer", { issuer = issuer, prompt = prompt, choice = choice }))
end

--- What waits for the host to confirm or reject it.
---@param viewer entente.Id?
---@return entente.Order[]?
function World:orders(viewer)
    return self:call("orders", { viewer = viewer })
end

--- Moves the world's own copy. Carry the order out if this succeeds.
---@param order integer
---@return true?
function World:confirm(order)
    return convert.done(self:call("confirm", { order = order }))
end

--- Drops the order, and frees what it had reserved.
---@param order integer
---@return true?
function World:reject(order)
    return convert.done(self:call("reject", { order = order }))
end

--- What `issuer` could do toward `other`; or, with no `other`, all that it could do.
---@param issuer entente.Id
---@param other entente.Id?
---@return entente.Action[]?
function World:actions(issuer, other)
    return self:call("actions", { issuer = issuer, other = other })
end

--- Does one of `actions`: give its name, its `other`, and its `args` with what it `needs` added.
---@param issuer entente.Id
---@param name string
---@param other entente.Id?
---@param args table<string, entente.Value>?
---@return true?
function World:act(issuer, name, other, args)
    return convert.done(self:call("act", { issuer = issuer, name = name, other = other, args = args }))
end

--- What `giver` could put in a deal with `taker`.
---@param giver entente.Id
---@param taker entente.Id
---@param viewer entente.Id?
---@return entente.Ware[]?
function World:offerable(giver, taker, viewer)
    return self:call("offerable", { giver = giver, taker = taker, viewer = viewer })
end

--- Puts a deal to `other`.
---@param issuer entente.Id
---@param other entente.Id
---@param deal entente.Deal
---@return true?
function World:propose(issuer, other, deal)
    return convert.done(self:call("propose", { issuer = issuer, other = other, deal = deal }))
end

--- Refused where a truce or a treaty's notice binds `issuer`.
---@param issuer entente.Id
---@param target entente.Id
---@return true?
function World:declare_war(issuer, target)
    return convert.done(self:call("declare_war", { issuer = issuer, target = target }))
end

--- Ends a treaty, or gives notice if it needs that.
---@param issuer entente.Id
---@param other entente.Id
---@param treaty string
---@return true?
function World:cancel_treaty(issuer, other, treaty)
    return convert.done(self:call("cancel_treaty", { issuer = issuer, other = other, treaty = treaty }))
end

--- A unit of `mover` is about to enter the territory of `owner`. This may declare war.
---@param mover entente.Id
---@param owner entente.Id
---@return true?
function World:enter(mover, owner)
    return convert.done(self:call("enter", { mover = mover, owner = owner }))
end

--- Starts a war by the host's will, which is never refused for a reason of diplomacy.
---@param attacker entente.Id
---@param target entente.Id
---@return true?
function World:impose_war(attacker, target)
    return convert.done(self:call("impose_war", { from = attacker, to = target }))
end

--- Makes peace by the host's will.
---@param one entente.Id
---@param other entente.Id
---@return true?
function World:impose_peace(one, other)
    return convert.done(self:call("impose_peace", { from = one, to = other }))
end

--- Signs a treaty by the host's will.
---@param from entente.Id
---@param to entente.Id
---@param treaty string
---@return true?
function World:impose_treaty(from, to, treaty)
    return convert.done(self:call("impose_treaty", { from = from, to = to, treaty = treaty }))
end

--- Ends a treaty at once, and it is nobody's doing.
---@param from entente.Id
---@param to entente.Id
---@param treaty string
---@return true?
function World:dissolve_treaty(from, to, treaty)
    return convert.done(self:call("dissolve_treaty", { from = from, to = to, treaty = treaty }))
end

--- Makes a team by the host's will, or parts one if `together` is false.
---@param one entente.Id
---@param other entente.Id
---@param together boolean?
---@return true?
function World:impose_team(one, other, together)
    return convert.done(self:call("impose_team", { from = one, to = other, together = together }))
end

--- Holds the pair on one step of the ladder. With no `relation`, unlocks it.
---@param one entente.Id
---@param other entente.Id
---@param relation string?
---@return true?
function World:lock_relation(one, other, relation)
    return convert.done(self:call("lock_relation", { from = one, to = other, relation = relation }))
end

--- Whether the two have had contact.
---@param one entente.Id
---@param other entente.Id
---@return boolean?
function World:has_met(one, other)
    return self:call("has_met", { one = one, other = other })
end

--- Whether the two fight each other.
---@param one entente.Id
---@param other entente.Id
---@return boolean?
function World:at_war(one, other)
    return self:call("at_war", { one = one, other = other })
end

--- What `holder` thinks of `other`, and why.
---@param holder entente.Id
---@param other entente.Id
---@param viewer entente.Id?
---@return entente.Verdict?
function World:opinion(holder, other, viewer)
    return self:call("opinion", { holder = holder, other = other, viewer = viewer })
end

--- The step of the ladder on which `holder` stands toward `other`.
---@param holder entente.Id
---@param other entente.Id
---@return string?
function World:relation(holder, other)
    return self:call("relation", { holder = holder, other = other })
end

--- Whether a treaty has `granter` give a permission, such as `passage`, to `grantee`.
---@param granter entente.Id
---@param grantee entente.Id
---@param permission string
---@return boolean?
function World:permits(granter, grantee, permission)
    return self:call("permits", { granter = granter, grantee = grantee, permission = permission })
end

--- A bonus over all of a faction's treaties.
---@param faction entente.Id
---@param name string
---@return number?
function World:bonus(faction, name)
    return self:call("bonus", { faction = faction, name = name })
end

--- Every `Calculate` step of a treaty, with `from` as `Player_1`, whether or not it is signed.
---@param from entente.Id
---@param to entente.Id
---@param treaty string
---@return table<string, entente.Value>?
function World:treaty_values(from, to, treaty)
    return self:call("treaty_values", { from = from, to = to, treaty = treaty })
end

--- The treaties in force.
---@param viewer entente.Id?
---@return entente.Treaty[]?
function World:treaties(viewer)
    return self:call("treaties", { viewer = viewer })
end

--- The wars that are being fought.
---@param viewer entente.Id?
---@return entente.War[]?
function World:wars(viewer)
    return self:call("wars", { viewer = viewer })
end

--- Whether a unit of `mover` may enter the territory of `owner` now.
---@param mover entente.Id
---@param owner entente.Id
---@return true?
function World:may_enter(mover, owner)
    return convert.done(self:call("may_enter", { mover = mover, owner = owner }))
end

--- Whether `attacker` may strike `target` now.
---@param attacker entente.Id
---@param target entente.Id
---@return true?
function World:may_attack(attacker, target)
    return convert.done(self:call("may_attack", { attacker = attacker, target = target }))
end

--- Whether the deal could be signed now.
---@param deal entente.Deal
---@return true?
function World:may_sign(deal)
    return convert.done(self:call("may_sign", { deal = deal }))
end

--- The war that a declaration would start, with all who would join it automatically.
---@param attacker entente.Id
---@param target entente.Id
---@param viewer entente.Id?
---@return entente.War?
function World:preview_war(attacker, target, viewer)
    return self:call("preview_war", { attacker = attacker, target = target, viewer = viewer })
end

--- Whether `judge` would take the deal, and why. A viewer gets the true answer, with reasons that it may know.
---@param judge entente.Id
---@param proposer entente.Id
---@param deal entente.Deal
---@param viewer entente.Id?
---@return entente.Appraisal?
function World:would_accept(judge, proposer, deal, viewer)
    return self:call("would_accept", { judge = judge, proposer = proposer, deal = deal, viewer = viewer })
end

--- The deal, changed so that `judge` accepts it.
---@param judge entente.Id
---@param proposer entente.Id
---@param deal entente.Deal
---@return entente.Deal?
function World:what_would_work(judge, proposer, deal)
    return self:call("what_would_work", { judge = judge, proposer = proposer, deal = deal })
end

--- The whole world, as versioned JSON.
---@return string?
function World:save()
    return self:call("save")
end

--- Replaces the world. Gives a warning for each thing that no longer fits the ruleset.
---@param save string
---@return entente.Diagnostic[]?
function World:load(save)
    return self:call("load", { save = save })
end

--- Records every change from now on, with a hash to check against every so many ticks.
---@param hash_every integer?
---@return true?
function World:start_recording(hash_every)
    return convert.done(self:call("start_recording", { hash_every = hash_every }))
end

--- Ends the recording with a last hash. Ask for `recording` once more afterwards.
---@return true?
function World:stop_recording()
    return convert.done(self:call("stop_recording"))
end

--- Hands over the lines recorded so far, and forgets them.
---@return string?
function World:recording()
    return self:call("recording")
end

--- Keeps every candidate that `faction` weighs from now on. With no `faction`, stops.
---@param faction entente.Id?
---@return true?
function World:watch(faction)
    return convert.done(self:call("watch", { faction = faction }))
end

--- The same for every faction, but only for the candidates that these rules score. An empty list stops.
---@param rules string[]
---@return true?
function World:watch_rules(rules)
    return convert.done(self:call("watch_rules", { rules = rules }))
end

--- Hands over what watching has kept, and forgets it.
---@return entente.Deliberation[]?
function World:deliberations()
    return self:call("deliberations")
end

--- Counts how often each step of each rule takes effect, until the next load. Rules then run slower.
---@return true?
function World:count_steps()
    return convert.done(self:call("count_steps"))
end

--- Every named step of every rule; empty before `count_steps`.
---@return entente.StepCount[]?
function World:step_counts()
    return self:call("step_counts")
end

--- Describes each of the engine's invariants that fails. Empty in a sound world.
---@return string[]?
function World:audit()
    return self:call("audit")
end

--- Equal on every platform for the same ruleset, seed and commands.
---@return string?
function World:hash()
    return self:call("hash")
end

return { Ruleset = Ruleset, World = World }
