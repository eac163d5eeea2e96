// What the tests of the language share.
#pragma once

#include "support/rules.hpp"

namespace entente::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

inline Source mod_of(const std::string& rules, const std::string& name = "mod") {
    return {name, {{"mod.rules", rules}}};
}

/// Some rules, and how their only error begins: `LINE: MESSAGE`.
struct Mistake {
    const char* rules;
    const char* error;
};

/// Each is a mod of `beneath`.
inline void expect_mistakes(const Source& beneath, std::initializer_list<Mistake> mistakes) {
    for (const Mistake& each : mistakes) {
        EXPECT_THAT(mistakes_in({beneath, mod_of(each.rules)}), ElementsAre(StartsWith(each.error))) << each.rules;
    }
}

/// Drains the events, and gives the numbers of those raised by `event log(n: number)`.
inline std::vector<double> logged(World& world) {
    EXPECT_EQ(world.audit(), Lines{});
    std::vector<double> numbers;
    for (const Event& event : of_type(world.events(), "log")) {
        numbers.push_back(event.args["n"].number());
    }
    return numbers;
}

} // namespace entente::test
