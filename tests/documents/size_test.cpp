// Files that are large, deep or full of mistakes. Bytes allocated stand in for work, since they do not vary by machine.
#include "documents/reading.hpp"
#include "import/vegastrike.hpp"
#include "support/rules.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstdlib>

#include <pthread.h>

namespace {
std::atomic<std::size_t> bytes_allocated;
} // namespace

// NOLINTBEGIN(misc-new-delete-overloads, readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    bytes_allocated += size;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-new-delete-overloads, readability-inconsistent-declaration-parameter-name)

namespace entente::test {
namespace {

using rules::testing_documents::times;

/// `pattern` for each number below `count`, which it calls `{0}`.
std::string numbered(int count, const std::string& pattern) {
    std::string out;
    for (int i = 0; i < count; ++i) {
        out += fmt::format(fmt::runtime(pattern), i);
    }
    return out;
}

/// Four times the size would be sixteen times the work, if that were quadratic.
void expect_linear(int size, const std::function<void(int)>& read) {
    const auto work_for = [&](int count) {
        const std::size_t before = bytes_allocated;
        read(count);
        return bytes_allocated - before;
    };
    const std::size_t fixed = work_for(1);
    EXPECT_LT(work_for(4 * size) - fixed, 6 * (work_for(size) - fixed));
}

void load_wording(const std::string& rules, const std::string& members) {
    static_cast<void>(load_ruleset({layer_of(rules, "", "{" + members + R"("END": ""})")}));
}

TEST(Size, MisspeltInclusionsAreLinear) {
    expect_linear(1000, [](int n) { load_wording("", numbered(n, R"("LINE_NO_{0}": "{{>LIME_NO_{0}}}",)")); });
}

TEST(Size, SpeechesThatShareALongLineAreLinear) {
    expect_linear(500, [](int n) {
        load_wording(numbered(n, "scene s{0}(us)\n  say us K{0}\nend\n"),
                     numbered(n, R"("K{0}": "{{>ALL}}",)") + R"("ALL": ")" + times(10 * n, "{from}") + "\",");
    });
}

TEST(Size, ManyLanguagesThatLackManyLinesAreLinear) {
    expect_linear(200, [](int n) {
        Source layer = layer_of("", "", "{" + numbered(n, R"("name.n{0}": "",)") + R"("name.last": ""})");
        for (int i = 0; i < n; ++i) {
            layer.files.push_back({fmt::format("text/l{}.json", i), "{}"});
        }
        EXPECT_LE(must(load_ruleset({layer})).warnings().size(), 10'000U);
    });
}

TEST(Size, ALongSectionOfManyTraitsIsLinear) {
    expect_linear(500, [](int n) {
        const std::string name(static_cast<std::size_t>(10 * n), 's');
        rules::testing_documents::Reading(
            fmt::format("<factionAI name='a'><{0}>{1}</{0}></factionAI>", name, numbered(n, "<var k{0}='1'/>")));
    });
}

TEST(Size, AScenarioOfMisspeltNamesIsLinear) {
    expect_linear(1000, [](int n) {
        const std::string json =
            fmt::format(R"({{"rules": ["core"], "factions": [{{"name": "A"}}], "regions": [{}{{}}]}})",
                        numbered(n, R"({{"name": "region {0}", "links": ["regoin {0}"]}},)"));
        EXPECT_FALSE(sandbox::read_setup({"s.json", json}));
    });
}

TEST(Size, AGalaxyOfOneSectorIsLinear) {
    expect_linear(500, [](int n) {
        const std::string galaxy = "<galaxy><sector name='S'>" + numbered(n, "<var name='v{0}'/><system name='{0}'/>");
        EXPECT_TRUE(sandbox::import_vegastrike({"f.xml", "<Factions><Faction name='a'/></Factions>"},
                                               File{"g.xml", galaxy + "</sector></galaxy>"}));
    });
}

TEST(Size, HintsStopBeforeTheyCostTooMuch) {
    base::Diagnostics diagnostics;
    int listings = 0;
    const auto names = [&] {
        ++listings;
        return Lines(10'000, "a_name_of_some_length");
    };
    EXPECT_EQ(diagnostics.did_you_mean("a_name_of_some_lenght", names), "; did you mean 'a_name_of_some_length'?");
    for (int mistake = 0; mistake < 1000; ++mistake) {
        diagnostics.did_you_mean("other", names);
    }
    EXPECT_LT(listings, 100);
}

/// As small as docs/limits.md allows.
void on_a_small_stack(void (*work)()) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 10);
    const auto run = [](void* job) -> void* {
        (*static_cast<void (**)()>(job))();
        return nullptr;
    };
    pthread_t thread{};
    ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

TEST(Size, TheDeepestWordingNeedsLittleStack) {
    on_a_small_stack([] {
        std::string members;
        for (int i = 0; i <= 16; ++i) {
            members += fmt::format(R"("{}": {}"{}"{},)", i == 0 ? "event.contact" : fmt::format("L{}", i),
                                   times(31, "["), i < 16 ? fmt::format("{{>L{}}}", i + 1) : "deep", times(31, "]"));
        }
        const World world(ruleset_of("", "", "{" + members + R"("//": ""})"));
        EXPECT_EQ(world.describe(Event{.type = "contact"}), "deep");
    });
}

TEST(Size, TheDeepestXmlNeedsLittleStack) {
    on_a_small_stack([] {
        using namespace rules::testing_documents;
        const Reading treaty(in_treaty(calculate("A", times(32, "1<1+1*(") + "1" + times(32, ")")) +
                                       calculate("B", times(199, "1+") + "1") + "<AIData>" + times(50'000, "<a>") +
                                       times(50'000, "</a>") + "</AIData>"));
        expect_report(treaty.diagnostics, {});
        EXPECT_EQ(treaty.treaties.at(0).steps.size(), 2U);
    });
}

} // namespace
} // namespace entente::test
