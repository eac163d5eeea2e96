// A short game under the ruleset in realm/, which leaves something in every part of a save.
#pragma once

#include "support/rules.hpp"

namespace entente::test {

struct Edit {
    std::string old_text;
    std::string new_text;
};

/// Each edit applies wherever its text stands.
inline Source realm_files(const std::vector<Edit>& edits = {}) {
    Source realm("realm");
    for (const char* path : {"realm.rules", "treaties.xml", "personalities.xml", "text/en.json"}) {
        realm.files.push_back({path, project_file(std::string("tests/saves/realm/") + path)});
    }
    for (const auto& [old_text, new_text] : edits) {
        int made = 0;
        for (File& file : realm.files) {
            for (auto at = file.bytes.find(old_text); at != std::string::npos; ++made) {
                file.bytes.replace(at, old_text.size(), new_text);
                at = file.bytes.find(old_text, at + new_text.size());
            }
        }
        EXPECT_GT(made, 0) << old_text;
    }
    return realm;
}

inline Ruleset realm_rules(const std::vector<Edit>& edits = {}) {
    return must(load_ruleset({realm_files(edits)}));
}

inline Ruleset realm_with(const std::string& mod) {
    return must(load_ruleset({realm_files(), {"mod", {{"mod.rules", mod}}}}));
}

struct Realm {
    // Ids follow from the order of adding, so they also hold in a world that was loaded.
    static constexpr FactionId rome{0, 1}, nile{1, 1}, gaul{2, 1}, troy{3, 1}, huns{4, 1};
    static constexpr RegionId alps{0, 1}, delta{1, 1};
    static constexpr HoldingId thebes{0, 1};
    static constexpr KnowledgeId writing{0, 1};
    static constexpr std::uint64_t wide_key = 0xFEDCBA9876543211;

    World world;

    explicit Realm(const Ruleset& rules = realm_rules()) : world(rules, {.seed = wide_key}) {}

    /// Ends on tick 3, in the middle of a step, with Rome's demand waiting for Gaul.
    Realm& play() {
        must(world.add_faction({.name = "Rome", .personality = "bold"}));
        must(world.add_faction({.name = "Nile", .controller = Controller::host, .key = wide_key}));
        must(world.add_faction({.name = "Gaul \"côte\"", .controller = Controller::human}));
        must(world.add_faction({.name = "Troy"}));
        must(world.add_faction({.name = "Huns"}));
        must(world.add_region({.name = "Alps"}));
        must(world.add_region({.name = "Delta"}));
        must(world.link(alps, delta));
        must(world.add_holding({.name = "Thebes", .owner = nile, .region = delta, .x = 0.1, .y = -1e300}));
        must(world.add_unit({.owner = rome, .region = alps}));
        for (const FactionId one : {rome, nile, gaul, troy, huns}) {
            for (const FactionId other : {rome, nile, gaul, troy, huns}) {
                std::ignore = world.report("contact", {one, other});
            }
        }
        set_facts();
        must(world.step(1));
        make_history();
        must(world.step(2));
        world.events();

        must(world.start("tour", {rome}));
        must(world.answer(nile, world.prompts(nile).at(0).id, "refuse"));
        must(world.propose(nile, rome, {items::payment(nile, rome, "grain", 7)}));
        must(world.remove(troy));
        EXPECT_FALSE(must(world.step(3, {.budget = 1})));
        return *this;
    }

    double number(const Subject& subject, std::string_view field, FactionId viewer = {}) const {
        return must(world.get(subject, field, viewer)).number();
    }

    Lines treaties() const {
        Lines lines;
        for (const Treaty& treaty : world.treaties()) {
            lines.push_back(treaty.name + " " + std::to_string(treaty.ends_at));
        }
        std::sort(lines.begin(), lines.end());
        return lines;
    }

private:
    void set_facts() {
        const std::vector<Subject> purses{rome, nile, gaul};
        const std::vector<double> gold{0, 300, 1.0 / 3 + 50};
        must(world.set_column(must(world.ruleset().field(Scope::faction, "gold")), purses, gold));
        must(world.set(rome, must(world.ruleset().field(Scope::faction, "military")), 250));
        must(world.set(nile, "grain", 40));
        must(world.set({rome, gaul}, "border", 3));
        must(world.set({rome, alps}, "presence", 2));
        must(world.set({gaul, writing}, "knows", true));
        must(world.set(thebes, "worth", 9));
        must(world.believe(gaul, rome, "military", 80));
        must(world.pin("omen", 4));
    }

    void make_history() {
        must(world.impose_treaty(rome, nile, "Trade"));
        must(world.impose_treaty(rome, nile, "Pact"));
        must(world.impose_treaty(rome, gaul, "Feast"));
        must(world.impose_treaty(nile, gaul, "Alliance"));
        must(world.cancel_treaty(nile, gaul, "Alliance"));
        must(world.impose_war(huns, gaul));
        must(world.lock_relation(huns, gaul, "AT_WAR"));
        must(world.report("insult", {gaul, rome}));
        must(world.propose(nile, rome, {items::instalments(nile, rome, "gold", 5, 10)}));
        for (const Order& order : world.orders()) {
            must(world.confirm(order.id));
        }
    }
};

} // namespace entente::test
