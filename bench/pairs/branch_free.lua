-- The same rule for LuaJIT with no branch in its inner loop. Each guard becomes a factor of 0 or 1.
local count, facts = ...
local abs, max, min = math.abs, math.max, math.min
local ffi = require("ffi")
for name, column in pairs(facts) do
    facts[name] = ffi.cast("double*", column)
end

-- 1 if above 0, and otherwise 0. No difference in these facts is as small as 1e-300.
local function above(x) return min(max(x * 1e300, 0), 1) end

local function desire_all(scores)
    scores = ffi.cast("double*", scores)
    local military, allies, wealth, ideology, wars =
        facts.military, facts.ally_strength, facts.wealth, facts.ideology, facts.wars
    local allied, ceasefire, regard, border, claims, distance =
        facts.allied, facts.ceasefire, facts.regard, facts.border, facts.claims, facts.distance
    for us = 0, count - 1 do
        local our_military, our_wealth, our_ideology = military[us], wealth[us], ideology[us]
        local base, pounces = facts.aggression[us] * 20 - 10, above(facts.aggression[us] - 0.5)
        local weariness = facts.weariness[us]
        local tired = max(above(wars[us]), above(weariness - 50))
        local vigour = tired * max(1 - weariness * 0.01, 0.1) + (1 - tired)
        for them = 0, count - 1 do
            local pair = us * count + them
            local ratio = our_military / (military[them] + allies[them] * 0.5 + 1)
            local score = base + above(ratio - 1.2) * min((ratio - 1) * 25, 50) - above(0.8 - ratio) * 40
            score = score + min(regard[pair], 0) * -0.5 + above(border[pair]) * max(claims[pair], 0) * 8
            score = score + pounces * min(max(wars[them], 0) * 6, 18)
            score = score + above(wealth[them] - our_wealth * 1.5) * ((wealth[them] - our_wealth) * 0.002)
            score = (score + abs(our_ideology - ideology[them]) * 15) * vigour
            score = score / (1 + max(distance[pair] - 10, 0) * 0.05)
            local barred = above(max(allied[pair], ceasefire[pair]))
            scores[pair] = min(max(score, -100), 100) * (1 - barred) - 1000 * barred
        end
    end
end

return nil, desire_all
