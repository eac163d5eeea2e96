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

-- Wherever C modules are kept, or else wherever the system looks.
local C = ffi.load(package.searchpath("libentente", package.cpath) or "entente")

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

-- LuaJIT finalises no tables, so the handle lives as long as this guard does.
function native.guard(either)
    return ffi.gc(ffi.new("char[1]"), function() native.free(either) end)
end

return native
