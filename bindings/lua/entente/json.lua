-- The protocol's JSON, to and from Lua values. An id becomes one shared table, so that ids compare and serve as keys.
local records = require("entente.records")

local json = {}

--- Stands for none where nil would go unseen: in a list, or as the value to set.
json.null = setmetatable({}, { __tostring = function() return "none" end })

json.kinds = records.kinds

---@class entente.Id
---@field kind entente.Kind
---@field index integer
---@field generation integer
local Id = { __tostring = function(id) return ("%s %d.%d"):format(id.kind, id.index, id.generation) end }
local ids = setmetatable({}, { __mode = "v" })

---@param kind string
---@param index integer
---@param generation integer
---@return entente.Id
function json.id(kind, index, generation)
    local id = setmetatable({ kind = kind, index = index, generation = generation }, Id)
    local name = tostring(id)
    id = ids[name] or id
    ids[name] = id
    return id
end

---@param value any
---@return boolean
function json.is_id(value)
    return getmetatable(value) == Id
end

local function escape(character)
    return ("\\u%04x"):format(character:byte())
end

local function encode(value)
    local sort = type(value)
    if value == nil or value == json.null then
        return "null"
    elseif sort == "boolean" then
        return tostring(value)
    elseif sort == "string" then
        return '"' .. value:gsub('[%z\1-\31"\\]', escape) .. '"'
    elseif sort == "number" then
        if value ~= value or math.abs(value) == math.huge then
            error({ code = "not_finite", message = tostring(value) .. " is not a finite number" })
        end
        return (("%.17g"):format(value):gsub("[^-+0-9e]+", ".")) -- Each locale has its own decimal mark.
    elseif sort ~= "table" then
        error({ code = "wrong_type", message = "a " .. sort .. " cannot be given to a world" })
    elseif json.is_id(value) then
        return ('{"%s":[%d,%d]}'):format(value.kind, value.index, value.generation)
    end

    local parts, size = {}, 0
    for _ in pairs(value) do
        size = size + 1
    end
    for index, element in ipairs(value) do
        parts[index] = encode(element)
    end
    if #parts == size then
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for name, member in pairs(value) do
        if type(name) ~= "string" then
            error({ code = "wrong_type", message = "a list has a gap, or named members; write nil as entente.none" })
        end
        parts[#parts + 1] = encode(name) .. ":" .. encode(member)
    end
    return "{" .. table.concat(parts, ",") .. "}"
end

---@param value any
---@return string? text, string? message, string? code
function json.encode(value)
    local encoded, result = pcall(encode, value)
    if encoded then
        return result
    end
    return nil, result.message or result, result.code or "bad_argument"
end

local escaped = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local words = { t = { true, 4 }, f = { false, 5 }, n = { nil, 4 } }

local function decode_string(text, at)
    local parts = {}
    while true do
        local stop = text:find('["\\]', at)
        parts[#parts + 1] = text:sub(at, stop - 1)
        if text:sub(stop, stop) == '"' then
            return table.concat(parts), stop + 1
        end
        local letter = text:sub(stop + 1, stop + 1)
        if letter == "u" then -- Only control characters come this way.
            parts[#parts + 1], at = string.char(tonumber(text:sub(stop + 2, stop + 5), 16)), stop + 6
        else
            parts[#parts + 1], at = escaped[letter] or letter, stop + 2
        end
    end
end

-- Gives the value at `at`, and where the next begins. A ruleset may name an argument `unit`, so `args` is never an id.
local function decode(text, at, is_args)
    local first = text:sub(at, at)
    if first == '"' then
        return decode_string(text, at + 1)
    elseif words[first] then
        return words[first][1], at + words[first][2]
    elseif first ~= "[" and first ~= "{" then
        local number = text:match("^[^,%]}]+", at)
        -- `tonumber` wants the locale's decimal mark, so it is shown none.
        local whole, fraction, exponent = number:match("^(.-)%.(%d+)e?(.*)")
        local plain = whole and ("%s%se%d"):format(whole, fraction, (tonumber(exponent) or 0) - #fraction)
        return tonumber(plain or number), at + #number
    end

    local kind, index, generation, after = text:match('^{"([a-z]+)":%[(%d+),(%d+)%]}()', at)
    if json.kinds[kind] and not is_args then
        return json.id(kind, tonumber(index), tonumber(generation)), after
    end
    local result = {}
    if text:find("^[%]}]", at + 1) then
        return result, at + 2
    end
    repeat
        local name, value
        if first == "{" then
            name, at = decode_string(text, at + 2)
        end
        value, at = decode(text, at + 1, not is_args and records.args_members[name])
        if name then
            result[name] = value
        else
            result[#result + 1] = value == nil and json.null or value
        end
    until text:sub(at, at) ~= ","
    return result, at + 1
end

--- Reads only what the library writes, which is valid and has no spaces.
---@param text string
---@return any
function json.decode(text)
    return (decode(text, 1, false))
end

return json
