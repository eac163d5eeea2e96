// Checks that every line that a scene can say has its wording, in every language that should have it, and
// that every line is used.
#include "ruleset/builder.hpp"
#include "ruleset/text_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace entente::rules {
namespace {

using Names = TextChecker::Names;

/// The keys under which the engine looks lines up.
struct KeysInUse {
    /// With what each line can name, if that is known. The lines of one prompt's answers share theirs.
    std::map<std::string, std::shared_ptr<Names>, std::less<>> all;

    Names& placeholders(const std::string& key) {
        std::shared_ptr<Names>& names = all[key];
        names = names ? names : std::make_shared<Names>();
        return *names;
    }
};

void add_keys_of_news(const Rules& rules, KeysInUse& keys) {
    using Role = NativeInfo::Role;
    for (std::size_t i = 0; i < rules.natives.size(); ++i) {
        const Role role = rules.natives[i].role;
        const lang::Native& native = rules.program.natives[i];
        if (native.broken || role == Role::builtin || role >= Role::item_member) {
            continue;
        }
        const char* const prefix = role == Role::order ? "order." : role == Role::item ? "item." : "event.";
        Names names{"from", "to", "personality"};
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
        // A mod may have one of its own by the same name.
        keys.placeholders(prefix + native.name).merge(names);
    }
}

void add_keys_of_speech(const lang::Speech& speech, KeysInUse& keys) {
    const std::string told = "told." + speech.key;
    keys.placeholders(told).insert({"option", "value", "by_deadline"});
    for (Names* names : {&keys.placeholders(speech.key), &keys.placeholders(told)}) {
        names->insert({"from", "to", "personality"});
        for (const lang::NamedNode& argument : speech.arguments) {
            names->insert(argument.name);
        }
    }
    for (const lang::Choice& choice : speech.choices) {
        keys.all.try_emplace(speech.key + "." + choice.key, keys.all[told]);
        keys.all.try_emplace("option." + choice.key);
        for (const lang::NamedNode& dim : choice.dims) {
            keys.all.try_emplace("reason." + dim.name);
        }
    }
}

KeysInUse keys_in_use(const Rules& rules) {
    KeysInUse keys;
    add_keys_of_news(rules, keys);
    for (const ActionInfo& action : rules.actions) {
        keys.all.try_emplace("action." + action.name);
    }
    for (const EntityKind& entity : rules.entities) {
        keys.all.try_emplace("entity." + rules.program.name_of(entity.type));
    }
    for (const lang::Scene& scene : rules.program.scenes) {
        for (const lang::Speech& reason : scene.reasons) {
            keys.all.try_emplace("reason." + reason.key);
        }
        for (const lang::Speech& speech : scene.speeches) {
            if (!speech.key.empty()) {
                add_keys_of_speech(speech, keys);
            }
        }
    }
    for (const lang::Rule& rule : rules.program.rules) {
        keys.all.try_emplace("reason." + rule.name);
        for (const lang::Step& step : rule.steps) {
            keys.all.try_emplace("reason." + step.name);
        }
    }
    for (const lang::TypeInfo& type : rules.program.types) {
        for (const std::string& member : type.members) {
            keys.all.try_emplace("name." + member);
        }
    }
    for (const Declaration& declared : rules.declarations) {
        if (declared.kind == "treaty") {
            keys.all.try_emplace("description." + declared.name);
        } else if (declared.kind == "modifier" || declared.kind == "knowledge") {
            keys.all.try_emplace((declared.kind == "modifier" ? "reason." : "name.") + declared.name);
        }
    }
    return keys;
}

void warn_of_missing(const std::string& key, const std::string& language, base::Place place,
                     base::Diagnostics& diagnostics) {
    diagnostics.warning(place, fmt::format("missing line '{}' in text/{}.json", key, language));
}

/// English is enough to check here: the other languages are checked against it.
void warn_of_unworded_speech(const lang::Speech& speech, const Texts& texts, base::Diagnostics& diagnostics) {
    const auto need = [&](const std::string& key, const std::string& or_key, base::Place place) {
        if (texts.find("en", key) == nullptr && texts.find("en", or_key) == nullptr) {
            warn_of_missing(key, "en", place, diagnostics);
        }
    };
    need(speech.key, speech.key, speech.place);
    for (const lang::Choice& choice : speech.choices) {
        if (!choice.source && !choice.key.empty()) {
            need(speech.key + "." + choice.key, "option." + choice.key, choice.place);
        }
        for (const lang::NamedNode& dim : choice.dims) {
            need("reason." + dim.name, "", choice.place);
        }
    }
}

using LayerOf = std::function<std::size_t(base::Place)>;

/// A language answers for the layers up to the last that supplies it, but not for the screens of programs.
void warn_of_untranslated(const Texts& texts, const std::vector<Layer>& layers, const LayerOf& layer_of,
                          base::Diagnostics& diagnostics) {
    std::map<std::string, std::size_t> reach;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (const LayerFile& file : layers[layer].files) {
            if (file.form == LayerFile::Form::text) {
                reach[file.language] = layer;
            }
        }
    }
    std::multimap<std::size_t, const Texts::Lines::value_type*> english;
    for (const auto& entry : texts.lines("en")) {
        english.emplace(layer_of(entry.second.place), &entry);
    }
    for (const auto& [language, last_layer] : reach) {
        const auto end = english.upper_bound(last_layer);
        for (auto each = english.begin(); each != end && diagnostics.has_room_for(Severity::warning); ++each) {
            if (const auto& [key, line] = *each->second;
                texts.find(language, key) == nullptr && !key.starts_with("screen.")) {
                warn_of_missing(key, language, line.place, diagnostics);
            }
        }
    }
}

/// A host may word events and knowledge of its own, and the engine gives orders and reasons that nothing declares.
bool may_be_anothers(std::string_view key) {
    return key.starts_with("event.") || key.starts_with("name.") || key.starts_with("order.") ||
           key.starts_with("reason.") || key.starts_with("refusal.") || key.starts_with("description.");
}

/// A misspelt key would otherwise be a new line, and silently change nothing.
void warn_of_unused_lines(const Texts& texts, const KeysInUse& keys, const TextChecker& checker,
                          const std::vector<Layer>& layers, const LayerOf& layer_of,
                          const std::vector<std::string>& trusted, base::Diagnostics& diagnostics) {
    const auto is_trusted = [&](const Line& line) {
        return std::count(trusted.begin(), trusted.end(), layers[layer_of(line.place)].name) > 0;
    };
    const auto is_in_use = [&](const std::string& key, const Line& line) {
        return line.replaces || keys.all.contains(key) || checker.is_included(key) || is_trusted(line);
    };
    std::vector<std::string> known;
    for (const auto& [key, line] : texts.lines("en")) {
        if (is_in_use(key, line)) {
            known.push_back(key);
        }
    }
    for (const auto& entry : keys.all) {
        known.push_back(entry.first);
    }
    // Whoever wrote two keys that are alike meant both. Those are blanked and not dropped, so that they count as work.
    const auto keys_not_in = [&](int file, const std::string& language) {
        std::vector<std::string> others;
        others.reserve(known.size());
        for (const std::string& key : known) {
            const Line* line = texts.find(language, key);
            others.push_back(line != nullptr && line->place.file == file ? "" : key);
        }
        return others;
    };
    for (const std::string& language : texts.languages()) {
        for (const auto& [key, line] : texts.lines(language)) {
            if (is_in_use(key, line) || (language != "en" && texts.find("en", key) != nullptr)) {
                continue;
            }
            // Lower down, it may only be that a mod has replaced the scene that said the line.
            const bool may_be_used = may_be_anothers(key) || layer_of(line.place) + 1 < layers.size();
            const std::string hint =
                diagnostics.did_you_mean(key, [&, file = line.place.file] { return keys_not_in(file, language); });
            if (!hint.empty() || !may_be_used) {
                diagnostics.warning(line.place, fmt::format("nothing uses the line '{}'{}", key, hint));
            }
        }
    }
}

} // namespace

void Builder::check_wording(const std::vector<Layer>& layers) {
    const Texts& texts = rules_.texts;
    const KeysInUse keys = keys_in_use(rules_);
    const LayerOf layer_at = [&](base::Place place) { return layer_of(place); };
    const bool has_compiled = !diagnostics_.failed();

    TextChecker checker(texts, diagnostics_);
    checker.check_inclusions();
    for (const std::string& language : texts.languages()) {
        for (const auto& [key, line] : texts.lines(language)) {
            if (const auto found = keys.all.find(key); found != keys.all.end() && found->second) {
                checker.check_names(language, key, *found->second);
            }
        }
    }
    for (const lang::Scene& scene : program_.scenes) {
        for (const lang::Speech& speech : scene.speeches) {
            if (!speech.key.empty()) {
                warn_of_unworded_speech(speech, texts, diagnostics_);
            }
        }
    }
    // Otherwise the lines of whatever did not compile would be blamed too.
    if (has_compiled) {
        // A feature that is off leaves its lines unused.
        std::vector<std::string> trusted = shipped_rulesets();
        for (const Declaration& declared : rules_.declarations) {
            if (declared.kind == "feature" && declared.type == "off") {
                trusted.push_back(declared.source);
            }
        }
        warn_of_unused_lines(texts, keys, checker, layers, layer_at, trusted, diagnostics_);
    }
    warn_of_untranslated(texts, layers, layer_at, diagnostics_);
}

} // namespace entente::rules
