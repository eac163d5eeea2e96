-- war.rules, as a game's scripter would write it. Takes the number of factions, and gives the calls that the host makes.
local count = ...
local abs, max, min = math.abs, math.max, math.min

local modifiers = {
    { value = -30, lasts = 10, fades = 0.5, stacks = 2 },
    { value = -10, lasts = 5, fades = 0.5, stacks = 3 },
    { value = 4, lasts = 5, fades = 0.25, stacks = 5 },
}
local factions, tick = {}, 0
for i = 1, count do
    factions[i] = { border = {}, distance = {}, fights = {}, allied = {}, memories = {}, desire = {}, id = i }
    for other = 1, count do
        factions[i].memories[other] = { false, false, false }
    end
end

local function faded(memory, modifier)
    local size = max(abs(memory.value) - modifier.fades * max(tick - memory.since - modifier.lasts, 0), 0)
    return memory.value < 0 and -size or size
end

local function memories(us, them)
    local held, sum = us.memories[them.id], 0
    for kind = 1, #modifiers do
        if held[kind] then sum = sum + faded(held[kind], modifiers[kind]) end
    end
    return sum
end

local function share(ours, theirs)
    return ours + theirs > 0 and ours / (ours + theirs) or 0.5
end

local function steps_between(us, them)
    return us.border[them.id] > 0 and 1 or max(us.distance[them.id], 1)
end

local function war_count(us)
    local wars, fights = 0, us.fights
    for i = 1, count do
        if fights[i] then wars = wars + 1 end
    end
    return wars
end

local function backing(us, foe)
    local fighting, promised = 0, 0
    for i = 1, count do
        local other = factions[i]
        if other ~= us and foe.fights[i] then
            fighting = fighting + other.military / steps_between(other, foe) / war_count(other)
        end
        if other ~= foe and us.allied[i] and not other.fights[foe.id] then
            promised = promised + 0.5 * other.military / steps_between(other, foe)
        end
    end
    return fighting + promised
end

local function war_odds(us, them)
    local odds = share(us.military + backing(us, them), them.military + backing(them, us))
    return min(max(odds * (1 - 0.1 * min(steps_between(us, them) - 1, 4)), 0), 1)
end

local function land_share(us)
    local all = 0
    for i = 1, count do all = all + factions[i].territory end
    return us.territory / all
end

local function fear(us, them)
    local score = 0
    if them.military > us.military then score = 100 * (share(them.military, us.military) - 0.5) end
    return (score + 10 * war_count(them)) * (1 / steps_between(us, them))
end

local function liking_for(us, them)
    local common, their_allies = 0, 0
    for i = 1, count do
        if us.fights[i] then
            if them.fights[i] then common = common + 1 end
            if them.allied[i] then their_allies = their_allies + 1 end
        end
    end
    local score = memories(us, them) - min(2 * us.border[them.id], 10) + 10 * common - 5 * their_allies
    local land = land_share(them)
    if land > 0.25 then score = score - 100 * (land - 0.25) end
    return min(max(score, -100), 100)
end

local function war_desire(us, them)
    if us.fights[them.id] or us.allied[them.id] or them.territory == 0 then return -1000 end
    if us.military <= them.military / 3 then return -1000 end
    local odds, score = war_odds(us, them), 0
    if odds > 0.55 then score = min(140 * (odds - 0.55), 35) end
    if odds < 0.55 then score = 200 * (odds - 0.55) end
    score = score + 60 * (us.aggression - 0.5) - liking_for(us, them) / 3 + 20 * share(them.income, us.income)
    score = score - 25 * (steps_between(us, them) - 1) - 30 * war_count(us)
    local threat = -math.huge
    for i = 1, count do
        local other = factions[i]
        if other ~= us and other ~= them then threat = max(threat, fear(us, other)) end
    end
    return score - threat / 2
end

local calls = {}

function calls.set(name, value, us, them)
    if name == "fights" or name == "allied" then value = value > 0 end
    if them then factions[us][name][them] = value else factions[us][name] = value end
end

function calls.remember(_, kind, us, them)
    local held, modifier = factions[us].memories[them], modifiers[kind]
    local cap = abs(modifier.value) * modifier.stacks
    local value = (held[kind] and faded(held[kind], modifier) or 0) + modifier.value
    held[kind] = { value = min(max(value, -cap), cap), since = tick }
end

function calls.step(_, now)
    tick = now
    for i = 1, count do
        local us = factions[i]
        for j = 1, count do
            if i ~= j then us.desire[j] = war_desire(us, factions[j]) end
        end
    end
end

function calls.desire(_, _, us, them)
    return factions[us].desire[them]
end

return calls
