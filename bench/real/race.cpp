// war.rules against war.lua, turn by turn. Compiled once against LuaJIT and once against Lua 5.4.
#include "measure.hpp"
#include "real/played.hpp"

#include <entente/entente.hpp>
#include <lua.hpp>

#include <memory>

namespace entente::bench {
namespace {

class Script {
public:
    explicit Script(std::size_t factions) {
        luaL_openlibs(lua_.get());
        check(luaL_loadfile(lua_.get(), ENTENTE_SOURCE_DIR "/bench/real/war.lua"));
        lua_pushinteger(lua_.get(), static_cast<lua_Integer>(factions));
        check(lua_pcall(lua_.get(), 1, 1, 0));
    }

    double call(const char* function, const char* name, double value, std::optional<std::size_t> us = {},
                std::optional<std::size_t> them = {}) {
        lua_State* const lua = lua_.get();
        lua_getfield(lua, 1, function);
        lua_pushstring(lua, name);
        lua_pushnumber(lua, value);
        for (const std::optional<std::size_t> faction : {us, them}) {
            faction ? lua_pushinteger(lua, static_cast<lua_Integer>(*faction) + 1) : lua_pushnil(lua);
        }
        check(lua_pcall(lua, 4, 1, 0));
        const double result = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        return result;
    }

private:
    void check(int status) const {
        if (status != 0) {
            give_up(lua_tostring(lua_.get(), -1));
        }
    }

    std::unique_ptr<lua_State, decltype(&lua_close)> lua_{luaL_newstate(), lua_close};
};

/// Only the decisions are timed, and not the setting of facts.
class Race {
public:
    explicit Race(std::size_t factions) : script_(factions) {
        while (factions_.size() < factions) {
            factions_.push_back(*world_.add_faction({}));
        }
    }

    void play(const PlayedTurn& turn) {
        for (const PlayedTurn::Fact& fact : turn.facts) {
            const Subject subject = fact.them ? Subject{factions_[fact.us], factions_[*fact.them]} : factions_[fact.us];
            const bool is_flag = world_.get(subject, fact.name)->is<bool>();
            world_.set(subject, fact.name, is_flag ? Value(fact.value > 0) : Value(fact.value)).check();
            script_.call("set", fact.name, fact.value, fact.us, fact.them);
        }
        for (const PlayedTurn::Memory& memory : turn.memories) {
            world_.remember(factions_[memory.us], factions_[memory.them], modifier_names.at(memory.modifier)).check();
            script_.call("remember", "", static_cast<double>(memory.modifier + 1), memory.us, memory.them);
        }
        const Tick tick = world_.now() + 1;
        ours += seconds_of([&] { world_.step(tick).check(); });
        theirs += seconds_of([&] { script_.call("step", "", static_cast<double>(tick)); });
        for (const FactionId us : factions_) {
            for (const FactionId them : factions_) {
                if (us != them &&
                    world_.get({us, them}, "desire")->number() != script_.call("desire", "", 0, us.index, them.index)) {
                    give_up("war.lua does not agree with war.rules at tick " + std::to_string(tick));
                }
            }
        }
    }

    double ours = 0;
    double theirs = 0;

private:
    World world_{*load_ruleset({ENTENTE_SOURCE_DIR "/bench/real/war.rules"})};
    std::vector<FactionId> factions_;
    Script script_;
};

} // namespace
} // namespace entente::bench

int main() {
    using namespace entente::bench;
    const PlayedGame game = play_continents();
    Race race(game.factions);
    std::vector<double> ours;
    std::vector<double> theirs;
    // The game is played through again and again, so that LuaJIT has compiled all that it will.
    for (int round = 0; round < 15; ++round) {
        race.ours = race.theirs = 0;
        for (const PlayedTurn& turn : game.turns) {
            race.play(turn);
        }
        ours.push_back(race.ours);
        theirs.push_back(race.theirs);
    }
    report("entente", quantile(ours, 0) / static_cast<double>(game.turns.size()));
    report("lua", quantile(theirs, 0) / static_cast<double>(game.turns.size()));
}
