-- The library, for LuaJIT, with nothing to compile. native.c gives Lua 5.4 the same functions.
local ffi = require("ffi")

ffi.cdef([[
const char* entente_error_code(void);
const char* entente_error_message(void);
const void* entente_error_diagnostics(void);
const char* entente_value_json(const void* value);
const char* entente_version(void);
const void* entente_shipped_rulesets(void);
uint32_t entente_load_ruleset_json(const char* layers);
bool entente_free_ruleset(uint32_t ruleset);
uint32_t entente_new_world(uint32_t ruleset, uint64_t seed, bool auto_confirm);
uint32_t entente_open_replay(const char* recording);
bool entente_free_world(uint32_t world);
uint32_t entente_world_ruleset(uint32_t world);
const char* entente_json(uint32_t world, const char* request);
const char* entente_ruleset_json(uint32_t ruleset, const char* request);
const void* entente_reload(uint32_t world, uint32_t ruleset);
bool entente_set_column(uint32_t world, const char* field, const uint32_t* subjects, const double* values,
                        size_t count);
]])

-- In this order: among C modules, beside entente.lua, beside a LÖVE game, and wherever the system looks.
local function places()
    local file = ({ Windows = "entente.dll", OSX = "libentente.dylib" })[ffi.os] or "libentente.so"
    local own_folder = debug.getinfo(1, "S").source:match("^@(.-)entente[/\\]ffi%.lua$") or ""
    local paths = { (package.searchpath(file:match("^%a+"), package.cpath)) }
    local game = rawget(_G, "love") and rawget(_G, "love").filesystem
    if game and game.getInfo(own_folder .. "entente/ffi.lua") then
        paths[#paths + 1] = game.getSource() .. "/" .. own_folder .. file
        paths[#paths + 1] = game.getSource() .. "/" .. file
        paths[#paths + 1] = game.getSourceBaseDirectory() .. "/" .. file
    else
        paths[#paths + 1] = (own_folder == "" and "./" or own_folder) .. file
    end
    paths[#paths + 1] = "entente"
    return paths
end

local function load_library()
    local failures = { "cannot load Entente's shared library:" }
    for _, path in ipairs(places()) do
        local loaded, library = pcall(ffi.load, path)
        if loaded then
            return library
        end
        failures[#failures + 1] = library
    end
    error(table.concat(failures, "\n\t"), 0)
end

local C = load_library()

local function handle(number)
    return number ~= 0 and number or nil
end

local function text(pointer)
    return pointer ~= nil and ffi.string(pointer) or nil
end

local native = {}

function native.error()
    local diagnostics = C.entente_value_json(C.entente_error_diagnostics())
    return text(C.entente_error_message()), text(C.entente_error_code()), text(diagnostics)
end

function native.version()
    return text(C.entente_version())
end

function native.shipped_rulesets()
    return text(C.entente_value_json(C.entente_shipped_rulesets()))
end

function native.load_ruleset(layers)
    return handle(C.entente_load_ruleset_json(layers))
end

function native.new_world(ruleset)
    return handle(C.entente_new_world(ruleset, 0, false))
end

function native.open_replay(recording)
    return handle(C.entente_open_replay(recording))
end

function native.world_ruleset(world)
    return handle(C.entente_world_ruleset(world))
end

function native.free(either)
    return C.entente_free_world(either) or C.entente_free_ruleset(either)
end

function native.world_json(world, request)
    return text(C.entente_json(world, request))
end

function native.ruleset_json(ruleset, request)
    return text(C.entente_ruleset_json(ruleset, request))
end

function native.reload(world, ruleset)
    local warnings = C.entente_reload(world, ruleset)
    return warnings ~= nil and text(C.entente_value_json(warnings)) or nil
end

function native.set_column(world, field, subjects, values)
    local words, numbers = ffi.new("uint32_t[?]", #subjects), ffi.new("double[?]", #values)
    for i = 1, #subjects do
        words[i - 1] = subjects[i]
    end
    for i = 1, #values do
        numbers[i - 1] = values[i]
    end
    return C.entente_set_column(world, field, words, numbers, #values) or nil
end

function native.to_digits(number)
    return type(number) == "cdata" and (tostring(ffi.cast("uint64_t", number)):gsub("ULL$", "")) or number
end

-- LuaJIT's own 64-bit integers could not be a table's keys.
function native.from_digits(digits)
    return tonumber(digits) < 2 ^ 53 and tonumber(digits) or digits
end

-- LuaJIT finalises no tables, so the handle lives as long as this guard does.
function native.guard(either)
    return ffi.gc(ffi.new("char[1]"), function() native.free(either) end)
end

return native
