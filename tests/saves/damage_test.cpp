// A save that is cut or damaged is refused, and the world stays as it was.
#include "saves/realm.hpp"

#include "engine/archive.hpp"

#include <cstdlib>

namespace entente::test {
namespace {

class Damage : public testing::Test, public Realm {
protected:
    Damage() : saved_(Realm().play().world.save()) {
        must(world.add_faction({.name = "Sparta"}));
        before_ = world.save();
    }

    void expect_refused(std::string_view save, const char* code = "bad_save") {
        EXPECT_EQ(outcome(world.load(save)), code) << save;
        EXPECT_EQ(world.save(), before_);
    }

    std::string saved_;
    std::string before_;
};

TEST_F(Damage, ACutSaveIsRefused) {
    for (std::size_t length = 0; length < saved_.size(); length += 97) {
        expect_refused(saved_.substr(0, length));
    }
    expect_refused(saved_.substr(0, saved_.size() - 1));
    expect_refused(saved_.substr(0, 900) + std::string(saved_.size() - 900, '\0'));
}

TEST_F(Damage, AFlippedBitIsRefusedUnlessItChangesNoValue) {
    for (std::size_t at = saved_.find("\"checksum\""); at < saved_.size(); at += 53) {
        std::string flipped = saved_;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << (at % 8)));
        if (World other(world.ruleset()); other.load(flipped)) {
            EXPECT_EQ(other.save(), saved_) << at;
        } else {
            expect_refused(flipped);
        }
    }
}

TEST_F(Damage, OtherFilesAreNotTakenForSaves) {
    for (const char* text : {"[]", "null", "{}", R"({"format": "entente-recording", "version": 1})", "PK\3\4"}) {
        expect_refused(text);
    }
    expect_refused(std::string(100'000, '['));
}

TEST_F(Damage, ASaveFromALaterReleaseSaysSo) {
    archive::Json save = archive::parse(saved_);
    save["version"] = 999;
    expect_refused(save.dump(), "save_too_new");
    save["version"] = "one";
    expect_refused(save.dump());
}

TEST_F(Damage, ASaveThatWasOnlyPrintedAgainStillLoads) {
    std::string printed = "\xEF\xBB\xBF";
    for (const char c : archive::parse(saved_).dump(2, ' ', /*ensure_ascii=*/true)) {
        printed += c == '\n' ? "\r\n" : std::string(1, c);
    }
    // As JavaScript prints it.
    printed.erase(printed.find("250.0") + 3, 2);
    must(world.load(printed));
    EXPECT_EQ(world.save(), saved_);
}

TEST_F(Damage, PeriodicWorkIsOnlyForFactions) {
    const Ruleset rules = ruleset_of("scene visit(place: region)\nend\n");
    World small(rules);
    must(small.add_region({}));
    archive::Json save = archive::parse(small.save());
    save["world"]["due"] = archive::parse(R"([{"scene": "visit", "arguments": [{"region": [0, 1]}]}])");
    save["checksum"] = archive::hex(archive::checksum(archive::Tape::parsed(save["world"].dump()).root()));
    EXPECT_THAT(small.load(save.dump()).error().message, testing::HasSubstr("periodic work"));
}

void list_values(archive::Json& json, std::vector<archive::Json*>& values) {
    values.push_back(&json);
    for (auto it = json.begin(); json.is_structured() && it != json.end(); ++it) {
        list_values(*it, values);
    }
}

// A tool that edits saves can mend the checksum, so the loader trusts none of what is inside.
TEST_F(Damage, AWrongValueUnderARightChecksumIsRefusedOrHarmless) {
    const archive::Json wrong = archive::parse(R"([null, -1, 3, 4000000000, 1e308, "x", [], {"faction": [77, 1]}])");
    archive::Json save = archive::parse(saved_);
    std::vector<archive::Json*> values;
    list_values(save["world"], values);
    const char* soak = std::getenv("ENTENTE_SOAK");
    int refused = 0;
    for (std::size_t i = 0; i < values.size() * wrong.size(); i += soak == nullptr ? 29 : 1) {
        archive::Json junk = wrong[i % wrong.size()];
        std::swap(*values[i / wrong.size()], junk);
        save["checksum"] = archive::hex(archive::checksum(archive::Tape::parsed(save["world"].dump()).root()));
        const std::string text = save.dump();
        std::swap(*values[i / wrong.size()], junk);

        if (!world.load(text)) {
            ++refused;
            continue;
        }
        for (const Prompt& prompt : world.prompts()) {
            std::ignore = world.answer(prompt.to, prompt.id, "accept");
        }
        for (const Order& order : world.orders()) {
            std::ignore = world.confirm(order.id);
        }
        std::ignore = world.step(world.now() + 20);
        for (const Event& event : world.events()) {
            world.describe(event);
        }
        ASSERT_EQ(world.audit(), Lines{}) << text;
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace entente::test
