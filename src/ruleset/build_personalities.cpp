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
            diagnostics_.error(trait.place,
                               fmt::format("'{}' is not a {} ({}) or its weight{}", word, blend.name,
                                           fmt::join(names, ", "), diagnostics_.did_you_mean(word, names)));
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
        personality.traits[static_cast<std::size_t>(indices_[&blend]) + i] = weights[i] / total;
    }
}

/// `<war><var aggressive=.../></war>` sets `war_aggressive` if there is such a trait, and else `aggressive`.
const Builder::Written* Builder::trait_named(const TraitDoc& trait) {
    for (const std::string& name : {trait.section + "_" + trait.key, trait.key}) {
        if (const auto found = traits_.find(base::lower_case(name)); found != traits_.end()) {
            inspection_.mentions.note(trait.key, trait.place, found->second->place);
            return found->second;
        }
    }
    constexpr std::size_t most_listed = 100;
    std::vector<std::string> names;
    for (auto each = traits_.begin(); each != traits_.end() && names.size() < most_listed; ++each) {
        names.push_back(each->second->name);
    }
    std::string advice = diagnostics_.did_you_mean(trait.key, names);
    advice = advice.empty() ? diagnostics_.did_you_mean(trait.section + "_" + trait.key, names) : advice;
    diagnostics_.error(trait.place,
                       fmt::format("the ruleset has no trait '{}'{}", trait.key,
                                   advice.empty() ? fmt::format("; it has: {}", fmt::join(names, ", ")) : advice));
    return nullptr;
}

void Builder::apply_trait(const TraitDoc& trait, Personality& personality) {
    const Written* found = trait_named(trait);
    if (found == nullptr) {
        return;
    }
    if (found->keyword == "blend") {
        apply_blend(trait, *found, personality);
        return;
    }
    std::optional<double> value = base::parse_number(trait.value);
    double lowest = number_attribute(*found, "from", 0);
    double highest = number_attribute(*found, "to", 1);
    std::vector<std::string> words;
    for (const lang::syntax::Expr& word : found->attributes) {
        if (word.label == "from" || word.label == "to") {
            continue;
        }
        const double meaning = compiler_.constant(word, lang::number_type).number;
        lowest = std::min(lowest, meaning);
        highest = std::max(highest, meaning);
        words.push_back(word.label);
        value = same_word(word.label, trait.value) ? meaning : value;
    }
    if (!value || *value < lowest || *value > highest) {
        diagnostics_.error(trait.place,
                           fmt::format("{} is {}{}a number from {} to {}, not '{}'{}", found->name,
                                       fmt::join(words, ", "), words.empty() ? "" : " or ", lowest, highest,
                                       trait.value, diagnostics_.did_you_mean(trait.value, words)));
    } else {
        personality.traits[static_cast<std::size_t>(indices_[found])] = *value;
    }
}

void Builder::declare_personalities() {
    for (const Written& each : written_) {
        if (each.keyword == "trait" || each.keyword == "blend") {
            traits_[base::lower_case(each.name)] = &each;
        }
    }
    // Inheriting copies, so without these a few lines could stand for very many.
    constexpr std::size_t longest_lineage = 100;
    constexpr std::size_t most_values = 1'000'000;
    std::size_t values = 0;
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
            if (lineage.size() == longest_lineage) {
                diagnostics_.error(doc.place,
                                   fmt::format("a personality has at most {} ancestors", longest_lineage - 1));
                break;
            }
            lineage.push_back(&documents_.personalities[*parent]);
        }
        Personality& personality = rules_.personalities.emplace_back();
        for (auto ancestor = lineage.rbegin(); ancestor != lineage.rend(); ++ancestor) {
            for (const TraitDoc& trait : (*ancestor)->traits) {
                const Written* named = trait_named(trait);
                values += 1 + (named == nullptr ? 0 : named->members.size() + named->attributes.size());
                if (values > most_values) {
                    diagnostics_.error(doc.place, "the personalities set more than a million values in all");
                    return;
                }
                apply_trait(trait, personality);
            }
        }
    }
}

} // namespace entente::rules
