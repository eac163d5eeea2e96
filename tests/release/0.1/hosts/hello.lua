-- Rome's envoy visits the player, who saves the game, loads it again, and answers. Run it from the project's root.
local entente = require("entente")

local rules = assert(entente.load_ruleset({ "standard", "examples/envoy" }))
local world = assert(entente.new_world(rules, { seed = 42, auto_confirm = true }))
local rome = assert(world:add_faction({ name = "Rome" }))
local gaul = assert(world:add_faction({ name = "Gaul", controller = "human" }))
assert(world:set(gaul, "gold", 100))
assert(world:report("contact", rome, gaul))
assert(world:step(1))
assert(world:start("envoy_visit", rome, gaul))

-- A save holds the conversation, and ids outlive it.
local save = world:save()
world = assert(entente.new_world(rules))
assert(world:load(save))

local prompts = world:prompts(gaul)
local prompt = prompts[#prompts]
print(prompt.text)
for _, option in ipairs(prompt.options) do
    print("  - " .. option.text)
end
assert(world:answer(gaul, prompt.id, prompt.options[1].choice))

for _, event in ipairs(world:events()) do
    if event.type == "speech" then
        print(event.text)
    end
end
print("Gaul has " .. world:get(gaul, "gold") .. " gold.")
print("hash " .. world:hash())
