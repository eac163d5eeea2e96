-- Takes the number of factions and their facts, and gives the rule for one pair and as a whole loop.
local count, facts = ...
local abs, max, min = math.abs, math.max, math.min

-- LuaJIT reads the host's own arrays. With its default limits, it gives up on tracing so many branches.
local is_jit, ffi = pcall(require, "ffi")
if is_jit then
    require("jit.opt").start("maxtrace=20000", "maxside=10000", "maxmcode=65536", "maxsnap=5000", "hotexit=2")
    for name, column in pairs(facts) do
        facts[name] = ffi.cast("double*", column)
    end
end

local function desire(military, aggression, wealth, ideology, weariness, wars, their_military, their_allies,
                      their_wealth, their_ideology, their_wars, allied, ceasefire, regard, border, claims, distance)
    if allied > 0 or ceasefire > 0 then return -1000 end
    local ratio = military / (their_military + their_allies * 0.5 + 1)
    local score = aggression * 20 - 10
    if ratio > 1.2 then score = score + min((ratio - 1) * 25, 50) end
    if ratio < 0.8 then score = score - 40 end
    if regard < 0 then score = score + regard * -0.5 end
    if border > 0 and claims > 0 then score = score + claims * 8 end
    if their_wars > 0 and aggression > 0.5 then score = score + min(their_wars * 6, 18) end
    if their_wealth > wealth * 1.5 then score = score + (their_wealth - wealth) * 0.002 end
    score = score + abs(ideology - their_ideology) * 15
    if wars > 0 or weariness > 50 then score = score * max(1 - weariness * 0.01, 0.1) end
    if distance > 10 then score = score / (1 + (distance - 10) * 0.05) end
    return min(max(score, -100), 100)
end

local function desire_all(scores)
    scores = is_jit and ffi.cast("double*", scores) or scores
    local military, allies, wealth, ideology, wars =
        facts.military, facts.ally_strength, facts.wealth, facts.ideology, facts.wars
    local allied, ceasefire, regard, border, claims, distance =
        facts.allied, facts.ceasefire, facts.regard, facts.border, facts.claims, facts.distance
    for us = 0, count - 1 do
        local our_military, aggression, our_wealth = military[us], facts.aggression[us], wealth[us]
        local our_ideology, weariness, our_wars = ideology[us], facts.weariness[us], wars[us]
        for them = 0, count - 1 do
            local pair = us * count + them
            if allied[pair] > 0 or ceasefire[pair] > 0 then
                scores[pair] = -1000
            else
                local ratio = our_military / (military[them] + allies[them] * 0.5 + 1)
                local score = aggression * 20 - 10
                if ratio > 1.2 then score = score + min((ratio - 1) * 25, 50) end
                if ratio < 0.8 then score = score - 40 end
                if regard[pair] < 0 then score = score + regard[pair] * -0.5 end
                if border[pair] > 0 and claims[pair] > 0 then score = score + claims[pair] * 8 end
                if wars[them] > 0 and aggression > 0.5 then score = score + min(wars[them] * 6, 18) end
                if wealth[them] > our_wealth * 1.5 then score = score + (wealth[them] - our_wealth) * 0.002 end
                score = score + abs(our_ideology - ideology[them]) * 15
                if our_wars > 0 or weariness > 50 then score = score * max(1 - weariness * 0.01, 0.1) end
                if distance[pair] > 10 then score = score / (1 + (distance[pair] - 10) * 0.05) end
                scores[pair] = min(max(score, -100), 100)
            end
        end
    end
end

return desire, desire_all
