// What players stored with a release opens whole, and plays on.
#include "support/rules.hpp"

#include <nlohmann/json.hpp>

#include <fmt/format.h>

namespace entente::test {
namespace {

using nlohmann::json;

struct StoredGame {
    const char* file;
    const char* ruleset;
};

class ReleasedSave : public testing::TestWithParam<StoredGame> {
protected:
    void SetUp() override {
        for (const Diagnostic& warning : must(world.load(text))) {
            ADD_FAILURE() << warning.message;
        }
    }

    std::string text = project_file(std::string("tests/release/0.1/saves/") + GetParam().file + ".json");
    World world{must(load_ruleset({GetParam().ruleset}))};
};

/// A later format may add members and rows, but must lose none.
void expect_to_hold(const json& now, const json& then, const std::string& path) {
    if (then.is_object()) {
        for (const auto& [name, member] : then.items()) {
            ASSERT_TRUE(now.contains(name)) << path << '/' << name;
            expect_to_hold(now[name], member, fmt::format("{}/{}", path, name));
        }
    } else if (then.is_array() && !then.empty() && then[0].is_object()) {
        ASSERT_GE(now.size(), then.size()) << path;
        for (std::size_t i = 0; i < then.size(); ++i) {
            expect_to_hold(now[i], then[i], path + "/" + std::to_string(i));
        }
    } else if (then.is_array()) {
        EXPECT_THAT(now.get<json::array_t>(), testing::IsSupersetOf(then.get<json::array_t>())) << path;
    } else {
        EXPECT_EQ(now, then) << path;
    }
}

FactionId faction_at(const World& world, std::uint32_t index) {
    const std::vector<Thing> all = world.things(Kind::faction);
    return std::find_if(all.begin(), all.end(), [&](Thing each) { return each.index == index; })->as<Kind::faction>();
}

TEST_P(ReleasedSave, OpensWithNothingLost) {
    json then = json::parse(text)["world"];
    json now = json::parse(world.save())["world"];
    // A waiting scene may be carried over to new code, so only its being there is compared.
    EXPECT_EQ(now["scenes"].size(), then["scenes"].size());
    then.erase("scenes");
    for (const json& removed : std::exchange(then["removed_names"], json::array())) {
        EXPECT_THAT(now["removed_names"].get<json::array_t>(), testing::Contains(removed));
    }
    for (json& open : then["prompts"]) {
        open.erase("site");
    }
    // This now starts as none, and a save leaves out what holds its default.
    if (json& pairs = then["fields"]["pair"]; pairs.contains("refused_treaty")) {
        auto& rows = pairs["refused_treaty"].get_ref<json::array_t&>();
        std::erase_if(rows, [](const json& row) { return row.back().is_null(); });
        EXPECT_EQ(now["fields"]["pair"].value("refused_treaty", json::array()), pairs["refused_treaty"]);
        pairs.erase("refused_treaty");
    }
    // A coalition is now a league, with the same members.
    if (json& factions = then["fields"]["faction"]; factions.contains("in_coalition")) {
        const Value league = must(world.evaluate("coalition_against", {must(world.get({}, "runaway"))})).value;
        Value::List members;
        for (const json& row : factions["in_coalition"]) {
            members.emplace_back(faction_at(world, row[0].get<std::uint32_t>()));
        }
        EXPECT_THAT(must(world.evaluate("members", {league})).value.list(), testing::ElementsAreArray(members));
        factions.erase("in_coalition");
    }
    // An upgrade runs as a conversation.
    EXPECT_GE(now["last_conversation"], then["last_conversation"]);
    then.erase("last_conversation");
    // A cell that held none need no longer be written, if that is now its default. It must still read as none.
    for (auto& [field, cells] : then["fields"]["pair"].get_ref<json::object_t&>()) {
        std::erase_if(cells.get_ref<json::array_t&>(), [&, &name = field](const json& cell) {
            const auto faction = [&](int at) { return faction_at(world, cell[at].get<std::uint32_t>()); };
            return cell[2].is_null() && must(world.get({faction(0), faction(1)}, name)).is_none();
        });
        if (cells.empty() && !now["fields"]["pair"].contains(field)) {
            now["fields"]["pair"][field] = cells;
        }
    }
    expect_to_hold(now, then, "");
}

TEST_P(ReleasedSave, EveryOpenQuestionCanBeAnsweredInEveryWay) {
    for (const Prompt& prompt : world.prompts()) {
        for (const Option& option : prompt.options) {
            must(world.load(text));
            const auto answered =
                world.answer(prompt.to, prompt.id, option.value.is_none() ? option.key : option.value);
            EXPECT_EQ(outcome(answered), option.dimmed.empty() ? "ok" : option.dimmed) << prompt.key;
            EXPECT_THAT(of_type(world.events(), "warning"), testing::IsEmpty()) << prompt.key;
            EXPECT_EQ(world.audit(), Lines{});
        }
    }
}

TEST_P(ReleasedSave, PlaysOn) {
    world.events();
    std::size_t events = 0;
    for (Tick tick = world.now() + 1, last = tick + 30; tick < last; ++tick) {
        for (const Order& order : world.orders()) {
            if (!world.confirm(order.id)) {
                EXPECT_THAT(outcome(world.reject(order.id)), testing::AnyOf("ok", "no_such_order"));
            }
        }
        must(world.step(tick));
        const std::vector<Event> news = world.events();
        events += news.size();
        ASSERT_THAT(of_type(news, "warning"), testing::IsEmpty());
        ASSERT_EQ(world.audit(), Lines{});
    }
    EXPECT_GT(events, 0U);
}

INSTANTIATE_TEST_SUITE_P(Shipped, ReleasedSave,
                         testing::Values(StoredGame{"standard", "standard"}, StoredGame{"standard-talks", "standard"},
                                         StoredGame{"classic", "classic"}, StoredGame{"galaxy", "galaxy"},
                                         StoredGame{"skirmish", "skirmish"}));

TEST(ReleasedTalks, AnAcceptedSurrenderStillCedesHalf) {
    World world(must(load_ruleset({"standard"})));
    must(world.load(project_file("tests/release/0.1/saves/standard-talks.json")));
    const FactionId sheba = world.find(Kind::faction, "Sheba").as<Kind::faction>();
    const FactionId troy = world.find(Kind::faction, "Troy").as<Kind::faction>();
    for (const Prompt& prompt : world.prompts(sheba)) {
        if (prompt.key == "SURRENDER") {
            must(world.answer(sheba, prompt.id, "accept"));
            must(world.confirm(world.orders(troy).back().id));
        }
    }
    EXPECT_FALSE(world.at_war(sheba, troy));
    EXPECT_EQ(must(world.evaluate("holdings", {troy})).value.list().size(), 2U);
    EXPECT_EQ(of_type(world.events(), "surrendered").size(), 1U);
}

TEST(ReleasedRecording, PlaysWithoutDrift) {
    Replay replay = must(Replay::open(project_file("tests/release/0.1/recording.jsonl")));
    while (must(replay.next())) {
    }
    EXPECT_EQ(replay.world().now(), 46);
    EXPECT_TRUE(replay.warnings().empty());
}

} // namespace
} // namespace entente::test
