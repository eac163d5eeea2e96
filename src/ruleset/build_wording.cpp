// Checks that every line that a scene can say has its wording, in every language that should have it.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <set>

namespace entente::rules {
namespace {

using Placeholders = std::map<std::string, std::set<std::string>>;

/// What the lines for events, orders and items can name.
void add_placeholders_of_news(const Rules& rules, Placeholders& placeholders) {
    using Role = NativeInfo::Role;
    for (std::size_t i = 0; i < rules.natives.size(); ++i) {
        const Role role = rules.natives[i].role;
        const lang::Native& native = rules.program.natives[i];
        if (native.broken || role == Role::builtin || role == Role::item_member) {
            continue;
        }
        const char* const prefix = role == Role::order ? "order." : role == Role::item ? "item." : "event.";
        std::set<std::string>& names = placeholders[prefix + native.name];
        names = {"from", "to", "personality"};
        // The first factions arrive as `from` and `to`.
        for (std::size_t at = 0; at < native.parameters.size(); ++at) {
            if (at >= 2 || native.parameters[at].type != rules.program.actor || names.size() > 3) {
                names.insert(native.parameters[at].name);
            }
        }
        // These carry more than their triggers hear.
        if (role == Role::signal && native.name == "deal_made") {
            names.insert("transfers");
        } else if (role == Role::signal && native.name.starts_with("directive_")) {
            names.insert(
                {"priority", "forbids", "centre", "sender", "x", "y", "range", "measure", "arrives", "expires"});
        }
    }
}

} // namespace

void Builder::check_wording(const std::vector<Layer>& layers) {
    const Texts& texts = rules_.texts;
    texts.check_inclusions(diagnostics_);

    // A language answers for the layers up to the last that supplies it; English answers for all.
    std::map<std::string, std::size_t> reach;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (const LayerFile& file : layers[layer].files) {
            if (file.form == LayerFile::Form::text) {
                reach[file.language] = layer;
            }
        }
    }
    reach["en"] = layers.size();
    const auto missing = [&](const std::string& key, const std::string& language, base::Place place) {
        diagnostics_.warning(place, fmt::format("missing line '{}' in text/{}.json", key, language));
    };
    // English is enough to check here: the other languages are checked against it below.
    const auto need = [&](const std::string& key, const std::string& or_key, base::Place place) {
        if (texts.find("en", key) == nullptr && texts.find("en", or_key) == nullptr) {
            missing(key, "en", place);
        }
    };

    Placeholders placeholders;
    add_placeholders_of_news(rules_, placeholders);
    // A host may word events of its own here, so only a near miss is taken for a mistake.
    std::vector<std::string> news;
    for (const auto& entry : placeholders) {
        news.push_back(entry.first);
    }
    for (const std::string& key : texts.keys("en")) {
        const base::Place place = texts.find("en", key)->place;
        if (key.starts_with("event.") && !placeholders.contains(key) && layer_of(place) + 1 == layers.size()) {
            if (const std::string hint = base::did_you_mean(key, news); !hint.empty()) {
                diagnostics_.warning(place, fmt::format("no event uses the line '{}'{}", key, hint));
            }
        }
    }
    for (const lang::Scene& scene : program_.scenes) {
        for (const lang::Speech& speech : scene.speeches) {
            if (speech.key.empty()) {
                continue;
            }
            need(speech.key, speech.key, speech.place);
            std::set<std::string> names{"from", "to", "personality"};
            for (const lang::NamedNode& argument : speech.arguments) {
                names.insert(argument.name);
            }
            placeholders[speech.key].insert(names.begin(), names.end());
            names.insert({"option", "value", "by_deadline"});
            placeholders["told." + speech.key].insert(names.begin(), names.end());
            for (const lang::Choice& choice : speech.choices) {
                if (!choice.source && !choice.key.empty()) {
                    need(speech.key + "." + choice.key, "option." + choice.key, choice.place);
                }
                placeholders[speech.key + "." + choice.key].insert(names.begin(), names.end());
                for (const lang::NamedNode& dim : choice.dims) {
                    need("reason." + dim.name, "", choice.place);
                }
            }
        }
    }

    for (const auto& [language, last_layer] : reach) {
        for (const auto& [key, names] : placeholders) {
            if (texts.find(language, key) != nullptr) {
                texts.check_names(language, key, {names.begin(), names.end()}, diagnostics_);
            }
        }
        for (const std::string& key : texts.keys("en")) {
            const base::Place place = texts.find("en", key)->place;
            if (layer_of(place) <= last_layer && texts.find(language, key) == nullptr) {
                missing(key, language, place);
            }
        }
    }
}

} // namespace entente::rules
