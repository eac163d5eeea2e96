-- What methods do to their arguments and results.
local json = require("entente.json")
local native = require(rawget(_G, "jit") and "entente.ffi" or "entente.native")

local convert = {}

--- A JSON number cannot hold all 64 bits, so keys and seeds pass as digits.
convert.wide = native.to_digits

--- A count keeps its sign, so that a negative one is refused.
function convert.count(count)
    return (type(count) == "cdata" or type(count) == "number") and count >= 0 and convert.wide(count) or count
end

function convert.unless_empty(overlay)
    return overlay and next(overlay) and overlay
end

function convert.list(...)
    local list = { ... }
    for i = 1, select("#", ...) do
        list[i] = list[i] == nil and json.null or list[i]
    end
    return list
end

function convert.copy(members)
    local copy = {}
    for name, value in pairs(members or {}) do
        copy[name] = value
    end
    return copy
end

--- Applies `change` to a call's result, and passes a refusal on.
function convert.with(change, result, message, ...)
    if message then
        return nil, message, ...
    end
    return change(result)
end

local function yes()
    return true
end

function convert.done(...)
    return convert.with(yes, ...)
end

function convert.narrow(...)
    return convert.with(native.from_digits, ...)
end

return convert
