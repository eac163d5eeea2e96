// What a host sees when the player gives an answer that cannot be taken.
#include "support/rules.hpp"

namespace entente::test {
namespace {

/// The player has signed peace with the only other faction, and stands at the closing menu.
class ClosingMenu : public testing::Test {
protected:
    void SetUp() override {
        must(world_.start("visit", {player_, ruler_}));
        must(answer("accept"));
        ASSERT_EQ(world_.prompts().at(0).key, "THREAT");
        world_.events();
    }

    Result<> answer(const Value& choice) { return world_.answer(player_, world_.prompts().at(0).id, choice); }

    /// The refusal of `choice`, which must change nothing and leave the same prompt open for a good answer.
    Error refusal_of(const Value& choice) {
        const std::uint64_t prompt = world_.prompts().at(0).id;
        const std::string before = world_.save();
        const Result<> refused = answer(choice);
        EXPECT_FALSE(refused);
        EXPECT_EQ(world_.save(), before);
        EXPECT_EQ(outcome(world_.answer(player_, prompt, "leave")), "ok");
        EXPECT_TRUE(world_.prompts().empty());
        return refused.error();
    }

private:
    World world_{must(load_ruleset({"classic"}))};
    FactionId player_ = must(world_.add_faction({.name = "Rome", .controller = Controller::human}));
    FactionId ruler_ = must(world_.add_faction({.name = "Sparta"}));
};

TEST_F(ClosingMenu, AnAnswerThatIsNotOnOfferIsRefused) {
    const Error error = refusal_of("accept");
    EXPECT_EQ(error.code, "not_an_option");
    EXPECT_THAT(error.message, testing::HasSubstr("'accept' is not on offer; the options are: leave"));
}

TEST_F(ClosingMenu, ADimmedAttackIsRefusedWithItsReason) {
    const Error error = refusal_of("ask_attack");
    EXPECT_EQ(error.code, "nobody_left");
    EXPECT_EQ(error.message, "there is nobody else left to attack");
}

TEST_F(ClosingMenu, ADimmedThreatIsRefusedWithItsReason) {
    const Error error = refusal_of("threaten");
    EXPECT_EQ(error.code, "too_soon");
    EXPECT_THAT(error.message, testing::HasSubstr("16 turns"));
}

} // namespace
} // namespace entente::test
