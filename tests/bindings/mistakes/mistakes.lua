-- What a Lua host can get wrong, and what only Lua has.
local entente = require("entente")
local native = require(rawget(_G, "jit") and "entente.ffi" or "entente.native")

local function refused(expected, result, message, code, diagnostics)
    if result ~= nil or code ~= expected or type(message) ~= "string" or type(diagnostics) ~= "table" then
        error(("expected %s, not %s: %s"):format(expected, tostring(code), tostring(message)), 2)
    end
end

refused("bad_ruleset", entente.load_ruleset({ name = "mod", files = { ["a.rules"] = "garbage !!" } }))
local rules = assert(entente.load_ruleset("tests/bindings/tour/isles"))
local world = assert(entente.new_world(rules))
local rome = assert(world:add_faction({ name = "a\1b\n\127" }))
local before = world:hash()
refused("not_finite", world:set(rome, "military", 0 / 0))
refused("not_finite", world:set_column("military", { rome }, { math.huge }))
refused("wrong_type", world:set(rome, "military", print))
refused("wrong_type", world:set_column("military", { "Rome" }, { 1 }))
refused("wrong_type", world:evaluate("threat", { nil, rome }))
refused("bad_argument", world:set_column("military", { rome }, {}))
refused("bad_argument", world:add_faction({ nmae = "Gaul" }))
refused("bad_argument", world:opinion(rome))
refused("bad_argument", entente.new_world(rules, { seed = -0.5 }))
refused("bad_argument", world:step(1, { budget = -1 }))
refused("stale_id", world:wake(entente.id("faction", 0, 9)))
world.language = "xx"
refused("unknown_language", world:step(1))
world.language = "en"
local loop = {}
loop[1] = loop
refused("bad_argument", world:report("insult", loop))
assert(world:hash() == before)

local town = assert(world:add_holding({ owner = rome }))
refused("bad_argument", world:set(town, "owner", nil))
assert(world:get(town, "owner") == rome)
assert(world:set(town, "owner", entente.none) and world:get(town, "owner") == nil)

assert(world:name(rome) == "a\1b\n\127")
assert(({ [rome] = true })[entente.id(rome.kind, rome.index, rome.generation)])
for _, number in ipairs({ 0.1 + 0.2, 5e-324, 1.7976931348623157e308, -2 ^ 53 - 2 }) do
    assert(world:set(rome, "military", number) and world:get(rome, "military") == number)
end
-- Keys and seeds too large for a double, as 64-bit integers of this Lua's own. LuaJIT gives them back as digits.
for hex, digits in pairs({
    ["0x20000000000001"] = "9007199254740993",
    ["0x7fffffffffffffff"] = "9223372036854775807",
    ["0x8000000000000000"] = "9223372036854775808",
    ["0xffffffffffffffff"] = "18446744073709551615",
}) do
    local key = assert(load("return " .. hex .. (rawget(_G, "jit") and "LL" or "")))()
    local faction = assert(world:add_faction({ key = key }))
    assert(world:key(faction) == (rawget(_G, "jit") and digits or key))
    assert(world:faction(faction).key == world:key(faction))
    assert(world:find_by_key("faction", key) == faction and world:find_by_key("faction", digits) == faction)
    assert(entente.new_world(rules, { seed = key }):hash() == entente.new_world(rules, { seed = digits }):hash())
end

rules:close()
assert(world:step(1))
refused("bad_handle", entente.new_world(rules))
refused("bad_handle", world:reload(rules))
local handle = assert(entente.new_world(world:ruleset()))._handle
collectgarbage()
collectgarbage()
assert(not native.free(handle), "a collected world is freed")
world:close()
world:close()
refused("bad_handle", world:step(2))
refused("bad_handle", world:set_column("military", { rome }, { 1 }))
print("done")
