/* The library, for Lua 5.4. ffi.lua gives LuaJIT the same functions. A call that fails gives nil. */
#include <entente/entente.h>

#include <lauxlib.h>
#include <lua.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t handle_at(lua_State* lua, int position) {
    return (uint32_t)luaL_checkinteger(lua, position);
}

static int give_handle(lua_State* lua, uint32_t handle) {
    handle != 0 ? lua_pushinteger(lua, handle) : lua_pushnil(lua);
    return 1;
}

static int give_text(lua_State* lua, const char* text) {
    lua_pushstring(lua, text);
    return 1;
}

static int last_error(lua_State* lua) {
    lua_pushstring(lua, entente_error_message());
    lua_pushstring(lua, entente_error_code());
    lua_pushstring(lua, entente_value_json(entente_error_diagnostics()));
    return 3;
}

static int version(lua_State* lua) {
    return give_text(lua, entente_version());
}

static int shipped_rulesets(lua_State* lua) {
    return give_text(lua, entente_value_json(entente_shipped_rulesets()));
}

static int load_ruleset(lua_State* lua) {
    return give_handle(lua, entente_load_ruleset_json(luaL_checkstring(lua, 1)));
}

static int new_world(lua_State* lua) {
    return give_handle(lua, entente_new_world(handle_at(lua, 1), 0, false));
}

static int open_replay(lua_State* lua) {
    return give_handle(lua, entente_open_replay(luaL_checkstring(lua, 1)));
}

static int world_ruleset(lua_State* lua) {
    return give_handle(lua, entente_world_ruleset(handle_at(lua, 1)));
}

static int free_either(lua_State* lua) {
    lua_pushboolean(lua, entente_free_world(handle_at(lua, 1)) || entente_free_ruleset(handle_at(lua, 1)));
    return 1;
}

static int world_json(lua_State* lua) {
    return give_text(lua, entente_json(handle_at(lua, 1), luaL_checkstring(lua, 2)));
}

static int ruleset_json(lua_State* lua) {
    return give_text(lua, entente_ruleset_json(handle_at(lua, 1), luaL_checkstring(lua, 2)));
}

static int reload(lua_State* lua) {
    const entente_value* warnings = entente_reload(handle_at(lua, 1), handle_at(lua, 2));
    return give_text(lua, warnings != NULL ? entente_value_json(warnings) : NULL);
}

static lua_Number element(lua_State* lua, int table, size_t index) {
    lua_rawgeti(lua, table, (lua_Integer)index + 1);
    const lua_Number number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return number;
}

/* Takes a world, a field's name, seven numbers for each subject as entente_subject lays them out, and the values. */
static int set_column(lua_State* lua) {
    luaL_checktype(lua, 3, LUA_TTABLE);
    luaL_checktype(lua, 4, LUA_TTABLE);
    const size_t count = lua_rawlen(lua, 4);
    const size_t word_count = count * (sizeof(entente_subject) / sizeof(uint32_t));
    uint32_t* words = lua_newuserdatauv(lua, word_count * sizeof *words, 0);
    double* values = lua_newuserdatauv(lua, count * sizeof *values, 0);
    for (size_t i = 0; i < word_count; ++i) {
        words[i] = (uint32_t)element(lua, 3, i);
    }
    for (size_t i = 0; i < count; ++i) {
        values[i] = element(lua, 4, i);
    }
    const bool set =
        entente_set_column(handle_at(lua, 1), luaL_checkstring(lua, 2), (const entente_subject*)words, values, count);
    set ? lua_pushboolean(lua, 1) : lua_pushnil(lua);
    return 1;
}

/* An integer's 64 bits, as an unsigned number. Anything else comes back as it was. */
static int to_digits(lua_State* lua) {
    lua_settop(lua, 1);
    if (lua_isinteger(lua, 1)) {
        char digits[sizeof "18446744073709551615"];
        (void)snprintf(digits, sizeof digits, "%" PRIu64, (uint64_t)lua_tointeger(lua, 1));
        lua_pushstring(lua, digits);
    }
    return 1;
}

static int from_digits(lua_State* lua) {
    lua_pushinteger(lua, (lua_Integer)strtoull(luaL_checkstring(lua, 1), NULL, 10));
    return 1;
}

static int free_guarded(lua_State* lua) {
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    return free_either(lua);
}

/* Gives a table that frees the handle when it is collected. */
static int guard(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushinteger(lua, handle_at(lua, 1));
    lua_pushcclosure(lua, free_guarded, 1);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    return 1;
}

#ifdef _WIN32
__declspec(dllexport) int luaopen_entente_native(lua_State* lua);
#endif

int luaopen_entente_native(lua_State* lua) {
    static const luaL_Reg functions[] = {
        {"error", last_error},
        {"version", version},
        {"shipped_rulesets", shipped_rulesets},
        {"load_ruleset", load_ruleset},
        {"new_world", new_world},
        {"open_replay", open_replay},
        {"world_ruleset", world_ruleset},
        {"free", free_either},
        {"world_json", world_json},
        {"ruleset_json", ruleset_json},
        {"reload", reload},
        {"set_column", set_column},
        {"to_digits", to_digits},
        {"from_digits", from_digits},
        {"guard", guard},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    return 1;
}
