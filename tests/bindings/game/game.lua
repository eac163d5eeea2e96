-- The game of game.cpp.
local entente = require("entente")

local rules = assert(entente.load_ruleset({ "standard", "examples/envoy", "tests/bindings/game/muster.rules" }))
local world = assert(entente.new_world(rules, { seed = "18446744073709551557" }))
local factions = {
    assert(world:add_faction({ name = "Rome", personality = "conqueror" })),
    assert(world:add_faction({ name = "Gaul", controller = "human" })),
    assert(world:add_faction({ name = "Ægypt" })),
    assert(world:add_faction({ name = "Carthage", personality = "guardian" })),
}
local rome, gaul = factions[1], factions[2]
local latium = assert(world:add_region({ name = "Latium" }))
assert(world:add_unit({ name = "Legion", owner = rome, region = latium }))
for i, faction in ipairs(factions) do
    assert(world:set(faction, "gold", 200))
    for j = 1, i - 1 do
        assert(world:report("contact", factions[j], faction))
    end
end

for turn = 1, 40 do
    assert(world:set_column("military", factions, { 100 + turn * 31 / 3, 100, 100 - turn / 7, 100 + turn / 10 }))
    assert(world:step(turn))
    if turn == 2 then
        assert(world:start("envoy_visit", rome, gaul))
        assert(world:start("rally", rome, latium))
        local save = world:save()
        world = assert(entente.new_world(rules))
        assert(world:load(save))
    end
    local prompt = table.remove(world:prompts(gaul))
    for _, option in ipairs(prompt and prompt.options or {}) do
        if option.dimmed == "" then
            assert(world:answer(gaul, prompt.id, option.choice))
            break
        end
    end
    for _, order in ipairs(world:orders()) do
        if not world:confirm(order.id) then
            print("not confirmed")
        end
    end
    for _, event in ipairs(world:events()) do
        print(turn .. " " .. event.type .. " " .. event.text)
    end
end
print("hash " .. world:hash())
