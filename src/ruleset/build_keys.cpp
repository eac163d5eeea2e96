// Notes the keys that events carry, so that a host or a test can know them all in advance.
#include "ruleset/builder.hpp"

#include <map>

namespace entente::rules {

void Builder::record_keys() {
    std::map<std::pair<std::string, std::string>, std::size_t> noted;
    std::set<std::pair<std::size_t, std::string>> named;
    const auto note = [&](const char* kind, const std::string& key, base::Place place,
                          const std::vector<lang::NamedNode>& arguments = {}) {
        if (key.empty() || place.file < 0) {
            return;
        }
        const auto [at, is_new] = noted.emplace(std::pair(kind, key), rules_.declarations.size());
        Args& parameters = (is_new ? record(kind, key, place) : rules_.declarations[at->second]).parameters;
        for (const lang::NamedNode& argument : arguments) {
            if (named.emplace(at->second, argument.name).second) {
                parameters.push_back({argument.name, program_.name_of(argument.node.type)});
            }
        }
    };
    for (const lang::Rule& rule : program_.rules) {
        for (const lang::Step& step : rule.steps) {
            if (step.form != lang::Step::Form::let) {
                note("reason", step.name, step.place, step.details);
            }
        }
    }
    for (const lang::Scene& scene : program_.scenes) {
        for (const lang::Speech& reason : scene.reasons) {
            note("reason", reason.key, reason.place, reason.arguments);
        }
        for (const lang::Speech& speech : scene.speeches) {
            note("speech", speech.key, speech.place, speech.arguments);
            for (const lang::Choice& choice : speech.choices) {
                note("option", choice.key, choice.place);
                for (const lang::NamedNode& dim : choice.dims) {
                    note("reason", dim.name, choice.place);
                }
            }
        }
    }
    // The engine's own reasons have no step.
    constexpr std::string_view prefix = "reason.";
    for (const std::string& key : rules_.texts.keys("en")) {
        if (key.starts_with(prefix)) {
            note("reason", key.substr(prefix.size()), rules_.texts.find("en", key)->place);
        }
    }
}

} // namespace entente::rules
