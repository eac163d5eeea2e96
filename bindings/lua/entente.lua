-- Entente for Lua 5.4 and LuaJIT. Methods are those of the C++ API; docs/bindings.md gives the differences.
-- A refused call gives nil, a message, a code, a list of diagnostics, and the whole entente.Error, with its `text`
-- and `args`. One with nothing else to give gives true.
-- Most methods are in entente/methods.lua; here are those that do more than send a request.
local convert = require("entente.convert")
local json = require("entente.json")
local methods = require("entente.methods")
local native = require(rawget(_G, "jit") and "entente.ffi" or "entente.native")
local love = rawget(_G, "love")
local read_from_game = love and love.filesystem and require("entente.love")

---@alias entente.Subject nil|entente.Id|entente.Id[] The world, one thing, or two.
---@alias entente.Value nil|boolean|number|string|entente.Id|entente.Value[]|entente.Deal
---@alias entente.Deal entente.Item[]
---@alias entente.Overlay {deal: entente.Deal?, changes: {subject: entente.Subject, field: string, value: any}[]?}
---@alias entente.Wide integer|string All 64 bits: an integer, negative if its top bit is set, or a string of digits.

local entente = { none = json.null, id = json.id, items = {} }

---@class entente.Ruleset
local Ruleset = methods.Ruleset
Ruleset.__index = Ruleset

---@class entente.World
---@field language string|false That of each `text` in a result; false for none.
local World = methods.World
World.language = "en"
World.__index = World

---@class entente.Replay: entente.World
local Replay = setmetatable({}, World)
Replay.__index = Replay

local function refusal(message, code, diagnostics, args, text)
    local whole = { message = message, code = code, diagnostics = diagnostics or {}, args = args or {} }
    whole.text = text or message
    return nil, message, code, whole.diagnostics, whole
end

local function failure()
    local message, code, diagnostics = native.error()
    return refusal(message, code, json.decode(diagnostics))
end

local function owning(class, handle)
    if not handle then
        return failure()
    end
    return setmetatable({ _handle = handle, _guard = native.guard(handle) }, class)
end

local function send(self, to, language, command, arguments)
    local request = { command = command, language = language or nil }
    for name, value in pairs(arguments or {}) do
        request[name] = value
    end
    local line, message, code = json.encode(request)
    if not line then
        return refusal(message, code)
    end
    line = to(self._handle, line)
    if not (line and self._guard) then -- Naming the guard here keeps it from being collected during the call.
        return failure()
    end
    local reply = json.decode(line)
    local why = reply.error
    if why then
        return refusal(why.message, why.code, why.diagnostics, why.args, why.text)
    end
    return reply.result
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
---@return entente.Ruleset?, string? message, string? code, entente.Diagnostic[]? diagnostics
function entente.load_ruleset(layers)
    local sources = {}
    local is_one_layer = type(layers) == "string" or layers.name or layers.files
    for position, layer in ipairs(is_one_layer and { layers } or layers) do
        if read_from_game and type(layer) == "string" and not is_shipped(layer) then
            local is_read, result = pcall(read_from_game, layer)
            if not is_read then
                return refusal(result, "bad_ruleset")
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
        return refusal(message, code)
    end
    return owning(Ruleset, native.load_ruleset(text))
end

---@param command string
---@param arguments table?
function Ruleset:call(command, arguments)
    return send(self, native.ruleset_json, nil, command, arguments)
end

--- Frees it now, and not when it is collected.
function Ruleset:close()
    native.free(self._handle)
end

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
        local arguments = convert.copy(def)
        arguments.seed = convert.wide(arguments.seed)
        message, code = select(2, world:call("new_world", arguments))
    end
    if message then
        return refusal(message, code)
    end
    return world
end

--- Any command or query of the protocol.
---@param command string
---@param arguments table?
function World:call(command, arguments)
    return send(self, native.world_json, self.language, command, arguments)
end

World.close = Ruleset.close
Ruleset.__close, World.__close, Replay.__close = Ruleset.close, Ruleset.close, Ruleset.close

local nobody = { kind = "faction", index = 0, generation = 0 }

--- The quick way to set many numbers or booleans.
---@param field string
---@param subjects entente.Subject[]
---@param values (number|boolean)[]
function World:set_column(field, subjects, values)
    if #subjects ~= #values then
        return refusal(("there are %d subjects but %d values"):format(#subjects, #values), "bad_argument")
    end
    local words, numbers = {}, {}
    for i = 1, #subjects do
        local subject, value, at = subjects[i], values[i], 7 * (i - 1)
        local is_pair = type(subject) == "table" and #subject == 2
        local first, second = is_pair and subject[1] or subject, is_pair and subject[2] or nobody
        numbers[i] = value == true and 1 or value == false and 0 or value
        if not json.is_id(first) or (is_pair and not json.is_id(second)) or type(numbers[i]) ~= "number" then
            return refusal(("entry %d needs an id or two, and a number or boolean"):format(i), "wrong_type")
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

---@return entente.Ruleset?
function World:ruleset()
    return owning(Ruleset, native.world_ruleset(self._handle))
end

---@param kind entente.Kind
---@param name string
---@return entente.Id?
function World:find(kind, name)
    return self:call("find", { kind = kind, name = name })
end

---@param kind entente.Kind
---@param key entente.Wide
---@return entente.Id?
function World:find_by_key(kind, key)
    return self:call("find", { kind = kind, key = convert.wide(key) })
end

---@param faction entente.Id
---@return entente.FactionInfo?
function World:faction(faction)
    return convert.with(function(info)
        info.key = convert.narrow(info.key)
        return info
    end, self:call("faction", { faction = faction }))
end

--- Scores each subject as the rule's last argument, without reasons. A veto gives false.
---@param rule string
---@param arguments entente.Value[]
---@param subjects entente.Id[]
---@param overlay entente.Overlay?
---@return (number|false)[]?
function World:score(rule, arguments, subjects, overlay)
    overlay = convert.unless_empty(overlay)
    return convert.with(function(scores)
        for i, score in ipairs(scores) do
            scores[i] = score ~= json.null and score
        end
        return scores
    end, self:call("score", { rule = rule, arguments = arguments, subjects = subjects, overlay = overlay }))
end

--- Each `default_option` counts from 1, as `options` does.
---@param viewer entente.Id?
---@return entente.Prompt[]?
function World:prompts(viewer)
    return convert.with(function(prompts)
        for _, prompt in ipairs(prompts) do
            prompt.default_option = prompt.default_option + 1
        end
        return prompts
    end, self:call("prompts", { viewer = viewer }))
end

--- Words an event, a prompt, a reason or a value; or, given both, one of a prompt's options.
---@param what any
---@param option table?
---@return string?
function World:describe(what, option)
    local sort = type(what) == "table"
        and (what.why and "event" or what.options and "prompt" or what.because and "reason")
    return self:call("describe", { [sort or "value"] = what, option = option })
end

---@param ruleset entente.Ruleset
---@return entente.Diagnostic[]? warnings
function World:reload(ruleset)
    local warnings = native.reload(self._handle, ruleset._handle)
    if not warnings then
        return failure()
    end
    return json.decode(warnings)
end

-- Replays

--- A world as it stood when the recording began.
---@param recording string
---@return entente.Replay?, string? message, string? code
function entente.open_replay(recording)
    return owning(Replay, native.open_replay(recording))
end

--- Makes the next change and gives it, or nil when none is left.
---@return entente.Command?
function Replay:next()
    return self:call("replay_next")
end

---@return entente.Diagnostic[]?
function Replay:warnings()
    return self:call("replay_warnings")
end

return entente
