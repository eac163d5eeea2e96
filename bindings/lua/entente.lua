-- Entente for Lua 5.4 and LuaJIT. Methods are those of the C++ API; docs/bindings.md gives the differences.
-- A refused call gives nil, a message, a code and a list of diagnostics. One with nothing else to give gives true.
local json = require("entente.json")
local native = require(rawget(_G, "jit") and "entente.ffi" or "entente.native")
local love = rawget(_G, "love")
local read_from_game = love and love.filesystem and require("entente.love")

---@alias entente.Subject nil|entente.Id|entente.Id[] The world, one thing, or two.
---@alias entente.Value nil|boolean|number|string|entente.Id|entente.Value[]|entente.Deal
---@alias entente.Item {kind: string, from: entente.Id, to: entente.Id, args: table<string, entente.Value>}
---@alias entente.Deal entente.Item[]
---@alias entente.Overlay {deal: entente.Deal?, changes: {subject: entente.Subject, field: string, value: any}[]?}
---@alias entente.Wide integer|string All 64 bits: an integer, negative if its top bit is set, or a string of digits.
---@alias entente.AssetDef {name: string?, owner: entente.Id?, region: entente.Id?, x: number?, y: number?, key: any}

local entente = { none = json.null, id = json.id, items = {} }

---@class entente.Ruleset
local Ruleset = {}
Ruleset.__index = Ruleset

---@class entente.World
---@field language string|false That of each `text` in events, prompts and reasons; false for none.
local World = { language = "en" }
World.__index = World

---@class entente.Replay: entente.World
local Replay = setmetatable({}, World)
Replay.__index = Replay

local function failure()
    local message, code, diagnostics = native.error()
    return nil, message, code, json.decode(diagnostics)
end

local function owning(class, handle)
    if not handle then
        return failure()
    end
    return setmetatable({ _handle = handle, _guard = native.guard(handle) }, class)
end

local function send(self, to, command, arguments)
    local request = { command = command, language = self.language or nil }
    for name, value in pairs(arguments or {}) do
        request[name] = value
    end
    local line, message, code = json.encode(request)
    if not line then
        return nil, message, code, {}
    end
    line = to(self._handle, line)
    if not (line and self._guard) then -- Naming the guard here keeps it from being collected during the call.
        return failure()
    end
    local reply = json.decode(line)
    if reply.error then
        return nil, reply.error.message, reply.error.code, reply.error.diagnostics
    end
    return reply.result
end

local function done(_, message, ...)
    if message then
        return nil, message, ...
    end
    return true
end

local function list_of(...)
    local list = { ... }
    for i = 1, select("#", ...) do
        list[i] = list[i] == nil and json.null or list[i]
    end
    return list
end

-- A JSON number cannot hold all 64 bits, so keys and seeds pass as digits.
local wide = native.to_digits

local function narrow(digits, ...)
    if not digits then
        return nil, ...
    end
    return native.from_digits(digits)
end

local function widened(def, name, widen)
    local copy = {}
    for member, value in pairs(def or {}) do
        copy[member] = member == name and (widen or wide)(value) or value
    end
    return copy
end

-- A count keeps its sign, so that a negative one is refused.
local function wide_count(count)
    return (type(count) == "cdata" or type(count) == "number") and count >= 0 and wide(count) or count
end

local function unless_empty(overlay)
    return overlay and next(overlay) and overlay
end

--- A method that passes its arguments to `command` under these names.
local function query(command, ...)
    local names = { ... }
    return function(self, ...)
        local arguments = {}
        for position, name in ipairs(names) do
            arguments[name] = (select(position, ...))
        end
        return self:call(command, arguments)
    end
end

local function action(...)
    local method = query(...)
    return function(...) return done(method(...)) end
end

local function adding(command)
    return function(self, def) return self:call(command, widened(def, "key")) end
end

-- Rulesets

local function to_hex(byte)
    return ("%02x"):format(byte:byte())
end

local function is_shipped(name)
    return native.shipped_rulesets():find(json.encode(name), 1, true)
end

--- Each layer is a shipped name, a path in a LÖVE game or on disk, or files in memory. One layer needs no list.
---@param layers (string|{name: string, files: table<string, string>})[]
---@return entente.Ruleset?, string? message, string? code, table[]? diagnostics
function entente.load_ruleset(layers)
    local sources = {}
    local is_one_layer = type(layers) == "string" or layers.name or layers.files
    for position, layer in ipairs(is_one_layer and { layers } or layers) do
        if read_from_game and type(layer) == "string" and not is_shipped(layer) then
            local is_read, result = pcall(read_from_game, layer)
            if not is_read then
                return nil, result, "bad_ruleset", {}
            end
            layer = result
        end
        sources[position] = type(layer) == "table" and { name = layer.name, files = {} } or layer
        for path, bytes in pairs(type(layer) == "table" and layer.files or {}) do
            table.insert(sources[position].files, { path = path, hex = bytes:gsub(".", to_hex) })
        end
    end
    local text, message, code = json.encode(sources)
    if not text then
        return nil, message, code, {}
    end
    return owning(Ruleset, native.load_ruleset(text))
end

---@param command string
---@param arguments table?
function Ruleset:call(command, arguments)
    return send(self, native.ruleset_json, command, arguments)
end

--- Frees it now, and not when it is collected.
function Ruleset:close()
    native.free(self._handle)
end

Ruleset.fingerprint = query("fingerprint") ---@type fun(self): string
Ruleset.warnings = query("warnings") ---@type fun(self): table[]
Ruleset.declarations = query("declarations") ---@type fun(self): table[]
Ruleset.treaty_types = query("treaty_types") ---@type fun(self): table[]

---@return string
function entente.version()
    return native.version()
end

---@return string[]
function entente.shipped_rulesets()
    return json.decode(native.shipped_rulesets())
end

for kind, names in pairs({
    payment = { "good", "amount" },
    instalments = { "good", "amount", "times" },
    teaching = { "knowledge" },
    cession = { "holding" },
    handover = { "unit" },
    pact = { "treaty" },
    armistice = {},
    war_on = { "third" },
    break_with = { "third", "treaty" },
    joint_attack = { "holding" },
}) do
    ---@type fun(from: entente.Id, to: entente.Id, ...: entente.Value): entente.Item
    entente.items[kind] = function(from, to, ...)
        local item = { kind = kind, from = from, to = to, args = {} }
        for position, name in ipairs(names) do
            item.args[name] = (select(position, ...))
        end
        return item
    end
end

-- Worlds

---@param ruleset entente.Ruleset
---@param def {seed: entente.Wide?, auto_confirm: boolean?}?
---@return entente.World?, string? message, string? code
function entente.new_world(ruleset, def)
    local world, message, code = owning(World, native.new_world(ruleset._handle))
    if world and def then
        message, code = select(2, world:call("new_world", widened(def, "seed")))
    end
    if message then
        return nil, message, code, {}
    end
    return world
end

--- Any command or query of the protocol.
---@param command string
---@param arguments table?
function World:call(command, arguments)
    return send(self, native.world_json, command, arguments)
end

World.close = Ruleset.close
Ruleset.__close, World.__close, Replay.__close = Ruleset.close, Ruleset.close, Ruleset.close

---@type fun(self, def: {name: string?, personality: string?, controller: string?, dormant: boolean?, key: any}): entente.Id?
World.add_faction = adding("add_faction")
World.add_region = adding("add_region") ---@type fun(self, def: {name: string?, key: entente.Wide?}): entente.Id?
World.add_holding = adding("add_holding") ---@type fun(self, def: entente.AssetDef): entente.Id?
World.add_unit = adding("add_unit") ---@type fun(self, def: entente.AssetDef): entente.Id?

---@param name string
---@param key entente.Wide?
---@return entente.Id?
function World:add_knowledge(name, key)
    return self:call("add_knowledge", { name = name, key = wide(key) })
end

World.link = action("link", "one", "other")
World.remove = action("remove", "thing")
World.set_controller = action("set_controller", "faction", "controller")
World.wake = action("wake", "faction")

World.set = action("set", "subject", "field", "value")
World.believe = action("believe", "observer", "subject", "field", "value")

local nobody = { kind = "faction", index = 0, generation = 0 }

--- The quick way to set many numbers or booleans.
---@param field string
---@param subjects entente.Subject[]
---@param values (number|boolean)[]
function World:set_column(field, subjects, values)
    if #subjects ~= #values then
        return nil, ("there are %d subjects but %d values"):format(#subjects, #values), "bad_argument", {}
    end
    local words, numbers = {}, {}
    for i = 1, #subjects do
        local subject, value, at = subjects[i], values[i], 7 * (i - 1)
        local is_pair = type(subject) == "table" and #subject == 2
        local first, second = is_pair and subject[1] or subject, is_pair and subject[2] or nobody
        numbers[i] = value == true and 1 or value == false and 0 or value
        if not json.is_id(first) or (is_pair and not json.is_id(second)) or type(numbers[i]) ~= "number" then
            return nil, ("entry %d needs an id or two, and a number or boolean"):format(i), "wrong_type", {}
        end
        words[at + 1] = is_pair and 2 or 1
        words[at + 2], words[at + 3], words[at + 4] = json.kinds[first.kind], first.index, first.generation
        words[at + 5], words[at + 6], words[at + 7] = json.kinds[second.kind], second.index, second.generation
    end
    if native.set_column(self._handle, field, words, numbers) then
        return true
    end
    return failure()
end

---@param name string
---@param ... entente.Value
function World:report(name, ...)
    return done(self:call("report", { name = name, arguments = list_of(...) }))
end

---@param scene string
---@param ... entente.Value
function World:start(scene, ...)
    return done(self:call("start", { scene = scene, arguments = list_of(...) }))
end

World.remember = action("remember", "holder", "other", "modifier", "times")
World.pin = action("pin", "die", "face")
World.enter = action("enter", "mover", "owner")

--- False if the budget ran out first: call it again to go on.
---@param now integer
---@param options {faction: entente.Id?, budget: integer?}?
---@return boolean?
function World:step(now, options)
    local arguments = widened(options, "budget", wide_count)
    arguments.tick = now
    return self:call("step", arguments)
end

World.events = query("events")
World.confirm = action("confirm", "order")
World.reject = action("reject", "order")

World.answer = action("answer", "issuer", "prompt", "choice")
World.propose = action("propose", "issuer", "other", "deal")
World.declare_war = action("declare_war", "issuer", "target")
World.cancel_treaty = action("cancel_treaty", "issuer", "other", "treaty")

World.impose_war = action("impose_war", "from", "to")
World.impose_peace = action("impose_peace", "from", "to")
World.impose_treaty = action("impose_treaty", "from", "to", "treaty")
World.impose_team = action("impose_team", "from", "to", "together")
World.lock_relation = action("lock_relation", "from", "to", "relation")

---@return entente.Ruleset?
function World:ruleset()
    return owning(Ruleset, native.world_ruleset(self._handle))
end

World.now = query("now")
World.exists = query("exists", "thing")
World.things = query("things", "kind")
World.find = query("find", "kind", "name")
World.name = query("name", "thing")

---@param kind string
---@param key entente.Wide
---@return entente.Id?
function World:find_by_key(kind, key)
    return self:call("find", { kind = kind, key = wide(key) })
end

---@param thing entente.Id
---@return entente.Wide?
function World:key(thing)
    return narrow(self:call("key", { thing = thing }))
end

---@param faction entente.Id
---@return table?
function World:faction(faction)
    local def, message, code = self:call("faction", { faction = faction })
    if not def then
        return nil, message, code, {}
    end
    def.key = narrow(def.key)
    return def
end

World.get = query("get", "subject", "field", "viewer")

---@param rule string
---@param arguments entente.Value[]?
---@param overlay entente.Overlay?
---@return {value: entente.Value, why: table[]}?
function World:evaluate(rule, arguments, overlay)
    return self:call("evaluate", { rule = rule, arguments = arguments, overlay = unless_empty(overlay) })
end

--- A veto gives false.
---@param rule string
---@param arguments entente.Value[]
---@param subjects entente.Id[]
---@param overlay entente.Overlay?
---@return (number|false)[]?
function World:score(rule, arguments, subjects, overlay)
    local scores, message, code =
        self:call("score", { rule = rule, arguments = arguments, subjects = subjects, overlay = unless_empty(overlay) })
    if not scores then
        return nil, message, code, {}
    end
    for i, score in ipairs(scores) do
        scores[i] = score ~= json.null and score
    end
    return scores
end

World.has_met = query("has_met", "one", "other")
World.at_war = query("at_war", "one", "other")
World.opinion = query("opinion", "holder", "other")
World.relation = query("relation", "holder", "other")
World.permits = query("permits", "granter", "grantee", "permission")
World.bonus = query("bonus", "faction", "name")
World.treaty_values = query("treaty_values", "from", "to", "treaty")

World.may_enter = action("may_enter", "mover", "owner")
World.may_attack = action("may_attack", "attacker", "target")
World.may_sign = action("may_sign", "deal")
World.preview_war = query("preview_war", "attacker", "target")
World.would_accept = query("would_accept", "judge", "proposer", "deal")
World.what_would_work = query("what_would_work", "judge", "proposer", "deal")

--- Each `default_option` counts from 1, as `options` does.
---@param viewer entente.Id?
---@return table[]?
function World:prompts(viewer)
    local prompts, message, code = self:call("prompts", { viewer = viewer })
    if not prompts then
        return nil, message, code, {}
    end
    for _, prompt in ipairs(prompts) do
        prompt.default_option = prompt.default_option + 1
    end
    return prompts
end

World.orders = query("orders", "viewer")
World.treaties = query("treaties", "viewer")
World.wars = query("wars", "viewer")
World.as_seen_by = query("as_seen_by", "event", "viewer")

--- Words an event, a prompt, a reason or a value; or, given both, one of a prompt's options.
---@param what any
---@param option table?
---@return string?
function World:describe(what, option)
    local sort = type(what) == "table"
        and (what.why and "event" or what.options and "prompt" or what.because and "reason")
    return self:call("describe", { [sort or "value"] = what, option = option })
end

World.watch = action("watch", "faction")
World.deliberations = query("deliberations")
World.count_steps = action("count_steps")
World.step_counts = query("step_counts")
World.audit = query("audit")
World.hash = query("hash")

World.save = query("save")
World.load = query("load", "save")

---@param ruleset entente.Ruleset
---@return table[]? warnings
function World:reload(ruleset)
    local warnings = native.reload(self._handle, ruleset._handle)
    if not warnings then
        return failure()
    end
    return json.decode(warnings)
end

World.start_recording = action("start_recording", "hash_every")
World.stop_recording = action("stop_recording")
World.recording = query("recording")

-- Replays

--- A world as it stood when the recording began.
---@param recording string
---@return entente.Replay?, string? message, string? code
function entente.open_replay(recording)
    return owning(Replay, native.open_replay(recording))
end

Replay.next = query("replay_next") ---@type fun(self): {name: string, args: table}?
Replay.warnings = query("replay_warnings") ---@type fun(self): table[]

return entente
