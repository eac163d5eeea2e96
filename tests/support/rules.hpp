// Small rulesets written in a test, and short ways to look at what a world says.
#pragma once

#include <entente/entente.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace entente {

// NOLINTBEGIN(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Value& value, std::ostream* out) {
    *out << to_json({"", {{"value", value}}});
}

inline void PrintTo(const Event& event, std::ostream* out) {
    *out << '#' << event.number << " at " << event.tick << ' ' << event.key << ' ' << event.from.index << '>'
         << event.to.index << ' ' << to_json({event.type, event.args});
}
// NOLINTEND(readability-identifier-naming)

namespace test {

using Lines = std::vector<std::string>;

inline Lines messages_of(const std::vector<Diagnostic>& diagnostics) {
    Lines lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines.push_back(diagnostic.message);
    }
    return lines;
}

/// The value, or a failure of this test alone.
template <class T> T must(Result<T> result) {
    if (!result) {
        std::string text = result.error().code + ": " + result.error().message;
        for (const Diagnostic& diagnostic : result.error().diagnostics) {
            text += "\n" + to_string(diagnostic);
        }
        throw std::runtime_error(text);
    }
    return *std::move(result);
}

/// The code of the refusal, or `ok`.
template <class T> std::string outcome(const Result<T>& result) {
    return result ? "ok" : result.error().code;
}

/// `text` so many times, with each `@` in it counting up from 0.
inline std::string repeated(const std::string& text, std::size_t times) {
    std::string whole;
    for (std::size_t i = 0; i < times; ++i) {
        for (const char c : text) {
            whole += c == '@' ? std::to_string(i) : std::string(1, c);
        }
    }
    return whole;
}

/// A ruleset over `core`. The lines of `rules` keep their numbers.
inline Source layer_of(const std::string& rules, const std::string& xml = "", const std::string& english = "") {
    std::vector<File> files{{"base.rules", "extends core\n"}, {"test.rules", rules}};
    if (!xml.empty()) {
        files.push_back({"test.xml", xml});
    }
    if (!english.empty()) {
        files.push_back({"text/en.json", english});
    }
    return {"test", std::move(files)};
}

inline Ruleset ruleset_of(const std::string& rules, const std::string& xml = "", const std::string& english = "") {
    return must(load_ruleset({layer_of(rules, xml, english)}));
}

/// Each error of a load, as `LINE: MESSAGE`.
inline Lines mistakes_in(const std::vector<Source>& layers) {
    const Result<Ruleset> loaded = load_ruleset(layers);
    Lines lines;
    for (const Diagnostic& diagnostic : loaded.error().diagnostics) {
        if (diagnostic.severity == Severity::error) {
            lines.push_back(std::to_string(diagnostic.line) + ": " + diagnostic.message);
        }
    }
    return lines;
}

inline Lines keys_of(const std::vector<Reason>& reasons) {
    Lines keys;
    for (const Reason& reason : reasons) {
        keys.push_back(reason.key);
    }
    return keys;
}

inline std::vector<Event> of_type(std::vector<Event> events, std::string_view type) {
    std::erase_if(events, [&](const Event& event) { return event.type != type; });
    return events;
}

/// A file of the project, by its path from the root.
inline std::string project_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(ENTENTE_SOURCE_DIR "/" + path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// Three factions who have all met, named A, B and C. Nothing has happened since.
struct Trio {
    World world;
    FactionId a;
    FactionId b;
    FactionId c;

    explicit Trio(const Ruleset& ruleset, Controller controller = Controller::host, const WorldDef& def = {})
        : world(ruleset, def), a(must(world.add_faction({.name = "A", .controller = controller}))),
          b(must(world.add_faction({.name = "B", .controller = controller}))),
          c(must(world.add_faction({.name = "C", .controller = controller}))) {
        must(world.report("contact", {a, b}));
        must(world.report("contact", {a, c}));
        must(world.report("contact", {b, c}));
        world.events();
    }

    Value value(std::string_view rule, const Value::List& arguments = {}) const {
        return must(world.evaluate(rule, arguments)).value;
    }
    double number(const Subject& subject, std::string_view field) const {
        return must(world.get(subject, field)).number();
    }
    std::uint64_t prompt_for(FactionId faction) const { return world.prompts(faction).at(0).id; }

    /// `from` proposes, and `to` accepts.
    void agree(FactionId from, FactionId to, const Deal& deal) {
        must(world.propose(from, to, deal));
        must(world.answer(to, world.prompts(to).back().id, "accept"));
    }

    /// Drains the events, each as `TYPE [KEY] FROM>TO`. Every test that looks at them also audits the world.
    Lines news() {
        EXPECT_EQ(world.audit(), Lines{});
        Lines lines;
        for (const Event& event : world.events()) {
            lines.push_back(event.type + (event.key.empty() ? "" : " " + event.key) + " " + world.name(event.from) +
                            ">" + world.name(event.to));
        }
        return lines;
    }
};

} // namespace test
} // namespace entente
