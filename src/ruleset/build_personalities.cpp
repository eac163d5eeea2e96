// Turns the words of `<factionAI>` files into the values of traits.
#include "ruleset/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace entente::rules {
namespace {

bool same_word(std::string_view a, std::string_view b) {
    return a.size() == b.size() && base::lower_case(a) == base::lower_case(b);
}

} // namespace

/// Reads `merchant`, `merchant exploratory` or `merchant=3, exploratory=1`. The shares add up to 1.
void Builder::apply_blend(const TraitDoc& trait, const Written& blend, Personality& personality) {
    std::vector<std::string> names;
    for (const Written& member : blend.members) {
        names.push_back(member.name);
    }
    std::string text = trait.value;
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == ',' || c == '=' || c == ':'; }, ' ');
    std::istringstream words(text);
    words.imbue(std::locale::classic());
    std::vector<double> weights(names.size(), 0);
    double* unweighted = nullptr;
    for (std::string word; words >> word;) {
        const auto found =
            std::find_if(names.begin(), names.end(), [&](const auto& name) { return same_word(name, word); });
        const auto weight = base::parse_number(word);
        if (found != names.end()) {
            unweighted = &weights[static_cast<std::size_t>(found - names.begin())];
            *unweighted = 1;
        } else if (weight && *weight >= 0 && *weight <= 1e6 && unweighted != nullptr) {
            *std::exchange(unweighted, nullptr) = *weight;
        } else {
            diagnostics_.error(trait.place, fmt::format("'{}' is not a {} ({}) or its weight{}", word, blend.name,
                                                        fmt::join(names, ", "), base::did_you_mean(word, names)));
            return;
        }
    }
    double total = 0;
    for (const double weight : weights) {
        total += weight;
    }
    if (total == 0) {
        diagnostics_.error(trait.place,
                           fmt::format("{} needs at least one of: {}", blend.name, fmt::join(names, ", ")));
        return;
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto column = rules_.find_column(Scope::faction, blend.name + "_" + names[i])) {
            personality.traits[*column] = weights[i] / total;
        }
    }
}

void Builder::apply_trait(const TraitDoc& trait, Personality& personality) {
    // `<war><var aggressive=.../></war>` sets `war_aggressive` if there is such a trait, and else `aggressive`.
    const Written* found = nullptr;
    std::vector<std::string> names;
    for (const Written& each : written_) {
        if (each.keyword == "trait" || each.keyword == "blend") {
            names.push_back(each.name);
            if (same_word(each.name, trait.section + "_" + trait.key) ||
                (found == nullptr && same_word(each.name, trait.key))) {
                found = &each;
            }
        }
    }
    if (found == nullptr) {
        std::string advice = base::did_you_mean(trait.key, names);
        advice = advice.empty() ? base::did_you_mean(trait.section + "_" + trait.key, names) : advice;
        diagnostics_.error(trait.place,
                           fmt::format("the ruleset has no trait '{}'{}", trait.key,
                                       advice.empty() ? fmt::format("; it has: {}", fmt::join(names, ", ")) : advice));
        return;
    }
    if (found->keyword == "blend") {
        apply_blend(trait, *found, personality);
        return;
    }
    std::optional<double> value = base::parse_number(trait.value);
    double lowest = 0;
    double highest = 1;
    std::vector<std::string> words;
    for (const lang::syntax::Expr& word : found->attributes) {
        const double meaning = compiler_.constant(word, lang::number_type).number;
        lowest = std::min(lowest, meaning);
        highest = std::max(highest, meaning);
        words.push_back(word.label);
        value = same_word(word.label, trait.value) ? meaning : value;
    }
    if (!value || *value < lowest || *value > highest) {
        diagnostics_.error(trait.place, fmt::format("{} is {}{}a number from {} to {}, not '{}'{}", found->name,
                                                    fmt::join(words, ", "), words.empty() ? "" : " or ", lowest,
                                                    highest, trait.value, base::did_you_mean(trait.value, words)));
    } else if (const auto column = rules_.find_column(Scope::faction, found->name)) {
        personality.traits[*column] = *value;
    }
}

void Builder::declare_personalities() {
    for (const PersonalityDoc& doc : documents_.personalities) {
        std::vector<const PersonalityDoc*> lineage{&doc};
        while (const auto& parent_name = lineage.back()->inherits) {
            const auto parent = member_named(rules_.types.personality, *parent_name);
            if (!parent) {
                break;
            }
            if (std::count(lineage.begin(), lineage.end(), &documents_.personalities[*parent]) > 0) {
                diagnostics_.error(parent_name->place, fmt::format("'{}' inherits from itself", parent_name->name));
                break;
            }
            lineage.push_back(&documents_.personalities[*parent]);
        }
        Personality& personality = rules_.personalities.emplace_back();
        for (auto ancestor = lineage.rbegin(); ancestor != lineage.rend(); ++ancestor) {
            for (const TraitDoc& trait : (*ancestor)->traits) {
                apply_trait(trait, personality);
            }
        }
    }
}

} // namespace entente::rules
