// Compiled once against LuaJIT and once against Lua 5.4, whose symbols cannot share a program.
#include "pairs/workload.hpp"

#include <lua.hpp>

#include <memory>

namespace entente::bench {
namespace {

constexpr bool is_jit = LUA_VERSION_NUM == 501;
// Where the script's two functions, and Lua 5.4's table of scores, stay on the stack.
constexpr int for_one_pair = 1;
constexpr int for_all_pairs = 2;
constexpr int score_table = 3;

void expect_success(lua_State* lua, int status) {
    if (status != 0) {
        give_up(lua_tostring(lua, -1));
    }
}

void push_column(lua_State* lua, const Column& column) {
    if (is_jit) {
        lua_pushlightuserdata(lua, const_cast<double*>(column.data()));
        return;
    }
    lua_createtable(lua, static_cast<int>(column.size()), 1);
    for (std::size_t i = 0; i < column.size(); ++i) {
        lua_pushnumber(lua, column[i]);
        lua_rawseti(lua, -2, static_cast<int>(i));
    }
}

std::shared_ptr<lua_State> load_script(const std::string& file, const Facts& facts) {
    std::shared_ptr<lua_State> owner(luaL_newstate(), lua_close);
    lua_State* const lua = owner.get();
    luaL_openlibs(lua);
    expect_success(lua, luaL_loadfile(lua, (ENTENTE_SOURCE_DIR "/bench/pairs/" + file).c_str()));
    lua_pushinteger(lua, faction_count);
    lua_newtable(lua);
    for (const auto& [name, column] : facts.by_name()) {
        push_column(lua, *column);
        lua_setfield(lua, -2, name.c_str());
    }
    expect_success(lua, lua_pcall(lua, 2, 2, 0));
    lua_checkstack(lua, 32);
    return owner;
}

} // namespace

Contender lua_per_pair(const std::string& name, const Facts& facts) {
    const auto run = [owner = load_script("war_desire.lua", facts), &f = facts](Column& scores) {
        lua_State* const lua = owner.get();
        for (std::size_t us = 0, pair = 0; us < faction_count; ++us) {
            for (std::size_t them = 0; them < faction_count; ++them, ++pair) {
                const auto arguments = {f.military[us],    f.aggression[us], f.wealth[us],     f.ideology[us],
                                        f.weariness[us],   f.wars[us],       f.military[them], f.ally_strength[them],
                                        f.wealth[them],    f.ideology[them], f.wars[them],     f.allied[pair],
                                        f.ceasefire[pair], f.regard[pair],   f.border[pair],   f.claims[pair],
                                        f.distance[pair]};
                lua_pushvalue(lua, for_one_pair);
                for (const double argument : arguments) {
                    lua_pushnumber(lua, argument);
                }
                expect_success(lua, lua_pcall(lua, static_cast<int>(arguments.size()), 1, 0));
                scores[pair] = lua_tonumber(lua, -1);
                lua_pop(lua, 1);
            }
        }
    };
    return {name, run, {}, 3};
}

Contender lua_loop(const std::string& name, const Facts& facts, const std::string& file) {
    const std::shared_ptr<lua_State> owner = load_script(file, facts);
    lua_State* const lua = owner.get();
    push_column(lua, Column(is_jit ? 0 : pair_count));
    const auto run = [owner, lua](Column& scores) {
        lua_pushvalue(lua, for_all_pairs);
        is_jit ? push_column(lua, scores) : lua_pushvalue(lua, score_table);
        expect_success(lua, lua_pcall(lua, 1, 0, 0));
    };
    const auto collect = [lua](Column& scores) {
        for (std::size_t pair = 0; !is_jit && pair < pair_count; ++pair) {
            lua_rawgeti(lua, score_table, static_cast<int>(pair));
            scores[pair] = lua_tonumber(lua, -1);
            lua_pop(lua, 1);
        }
    };
    return {name, run, collect, is_jit ? 9 : 3};
}

} // namespace entente::bench
