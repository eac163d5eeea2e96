// Runs a load for an editor, and ties each name's uses to its declaration.
#include "editing/surveyor.hpp"

#include "state/door.hpp"

#include <algorithm>

namespace entente::editing {
namespace {

using Layers = std::vector<rules::Layer>;

/// Wording is a third of a load. The shipped translations can only matter to a mod that has the same language.
void drop_unneeded_translations(Layers& layers) {
    std::set<std::string> needed{"en"};
    for (const rules::Layer& layer : layers) {
        for (const rules::LayerFile& file : layer.files) {
            needed.insert(rules::is_shipped(layer.name) ? "en" : base::lower_case(file.language));
        }
    }
    for (rules::Layer& layer : layers) {
        std::erase_if(layer.files, [&](const rules::LayerFile& file) {
            return file.form == rules::LayerFile::Form::text && !needed.contains(base::lower_case(file.language));
        });
    }
}

/// No name outside the wording depends on it.
void drop_wording_unless_it_has(const std::string& blank, Layers& layers) {
    const auto is_wording = [](const rules::LayerFile& file) { return file.form == rules::LayerFile::Form::text; };
    for (const rules::Layer& layer : layers) {
        for (const rules::LayerFile& file : layer.files) {
            if (is_wording(file) && file.bytes.find(blank) != std::string::npos) {
                return;
            }
        }
    }
    for (rules::Layer& layer : layers) {
        std::erase_if(layer.files, is_wording);
    }
}

} // namespace

Surveyor::Parent Surveyor::name_at(std::string_view text, base::Place place) {
    if (const auto found = by_span_.find(span_of(text, place)); found != by_span_.end()) {
        return found->second;
    }
    // It goes by another name there, as `focus_trade` does in its blend.
    const auto found = by_place_.find({place.file, place.line, place.column});
    return found == by_place_.end() ? Parent() : found->second;
}

void Surveyor::add_variable(const lang::Mention& variable) {
    const Span span = span_of(variable.name, variable.place);
    const std::string& path = survey_.files[static_cast<std::size_t>(span.file)].path;
    if (span.length == 0 || !base::lower_case(path).ends_with(".rules")) {
        return; // The compiler's own.
    }
    const auto next = by_span_.lower_bound(span);
    std::size_t index = next == by_span_.end() ? 0 : next->second;
    if (next == by_span_.end() || next->first != span) {
        Parent parent = next == by_span_.begin() ? Parent() : std::prev(next)->second;
        for (Parent above = parent; above; above = survey_.names[*above].parent) {
            parent = above;
        }
        index = add(variable.name, "variable", variable.place, parent);
        survey_.names[index].comment.clear();
    }
    survey_.names[index].heading = variable.name + ": " + variable.type;
}

void Surveyor::link(const lang::Mention& mention) {
    using Role = lang::Mention::Role;
    // A step of a treaty is the rule `TREATY/STEP`.
    const std::string_view text = std::string_view(mention.name).substr(mention.name.rfind('/') + 1);
    const Parent home = name_at(text, mention.home);
    const Span span = span_of(text, mention.place);
    if (!home || span.length == 0 || span == survey_.names[*home].span) {
        return;
    }
    const auto here = by_span_.find(span);
    const bool is_use = mention.role == Role::use || mention.role == Role::shorthand;
    if (!is_use && here != by_span_.end()) {
        survey_.names[here->second].replaces = home;
    } else {
        survey_.mentions.push_back(
            {span, *home, mention.role == Role::shorthand ? Mention::Role::shorthand : Mention::Role::use});
    }
}

/// Kin are what replace each other, what share a place, and what one layer words with the same line.
void Surveyor::find_kin() {
    std::vector<Name>& names = survey_.names;
    const auto eldest = [&](std::size_t name) {
        while (names[name].kin != name) {
            name = names[name].kin = names[names[name].kin].kin;
        }
        return name;
    };
    const auto join = [&](std::size_t one, std::size_t other) {
        one = eldest(one);
        other = eldest(other);
        names[std::max(one, other)].kin = std::min(one, other);
    };
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> by_key;
    for (std::size_t name = 0; name < names.size(); ++name) {
        join(name, names[name].replaces.value_or(name));
        const std::string& kind = names[name].kind;
        if (kind == "step" || kind == "reason" || kind == "speech" || kind == "option") {
            const std::string_view key = kind == "option" ? names[name].keys.back() : names[name].keys.front();
            join(name, by_key.try_emplace({layer_of(name), key}, name).first->second);
        }
    }
    // An item's parameter is also a member of all items, and an audience has its event's name.
    for (const Mention& mention : survey_.mentions) {
        const auto here = mention.role == Mention::Role::use ? by_span_.find(mention.span) : by_span_.end();
        if (here != by_span_.end() &&
            (names[here->second].kind == "audience" || names[mention.name].kind == "parameter")) {
            join(here->second, mention.name);
        }
    }
    for (std::size_t name = 0; name < names.size(); ++name) {
        names[name].kin = eldest(name);
    }
}

Survey Surveyor::finish(rules::Rules& rules, const rules::Inspection& inspection) {
    std::map<std::string_view, std::size_t> layers;
    for (const rules::Layer& layer : rules.layers) {
        for (const rules::LayerFile& file : layer.files) {
            layers[file.path] = survey_.layers.size();
        }
        survey_.layers.push_back(layer.name);
    }
    for (int file = 0; file < diagnostics_.file_count(); ++file) {
        const std::string& path = diagnostics_.path(file);
        const std::size_t layer = layers.try_emplace(path, rules.layers.size() - 1).first->second;
        survey_.files.push_back({path, diagnostics_.text(file), layer, inspection.files_left_out.contains(path)});
    }
    for (const lang::Mention& mention : inspection.mentions.all) {
        mention.role == lang::Mention::Role::variable ? add_variable(mention) : link(mention);
    }
    find_kin();
    read_wording(rules);

    // The compiler reads some things twice.
    std::vector<Mention>& mentions = survey_.mentions;
    const auto key = [](const Mention& each) { return std::tie(each.span, each.role, each.name); };
    std::sort(mentions.begin(), mentions.end(), [&](const auto& a, const auto& b) { return key(a) < key(b); });
    mentions.erase(
        std::unique(mentions.begin(), mentions.end(), [&](const auto& a, const auto& b) { return key(a) == key(b); }),
        mentions.end());
    survey_.diagnostics = diagnostics_.sorted();
    survey_.declarations = std::move(rules.declarations);
    return std::move(survey_);
}

Result<Survey> survey(const std::vector<Source>& layers) {
    return state::through_door([&] {
        base::Diagnostics diagnostics;
        Surveyor surveyor(diagnostics);
        rules::Inspection inspection{.with_optional_features = true};
        inspection.mentions.are_kept = true;
        inspection.on_declarations = [&](const auto& declarations) { surveyor.read(declarations); };
        inspection.on_documents = [&](const rules::Documents& documents) { surveyor.read(documents); };
        rules::Rules rules;
        rules.layers = rules::gather_layers(layers, diagnostics);
        drop_unneeded_translations(rules.layers);
        rules::Builder(rules, diagnostics, inspection).build(rules.layers);
        return surveyor.finish(rules, inspection);
    });
}

Result<std::vector<std::string>> names_for_blank(const std::vector<Source>& layers, const std::string& blank) {
    return state::through_door([&] {
        base::Diagnostics diagnostics;
        diagnostics.keep_candidates_for(blank);
        rules::Inspection inspection{.with_optional_features = true};
        inspection.mentions.is_half_typed = true;
        rules::Rules rules;
        rules.layers = rules::gather_layers(layers, diagnostics);
        drop_wording_unless_it_has(blank, rules.layers);
        rules::Builder(rules, diagnostics, inspection).build(rules.layers);
        std::set<std::string> names(diagnostics.kept_candidates().begin(), diagnostics.kept_candidates().end());
        std::erase_if(names, [&](const std::string& name) { return name.empty() || name == blank; });
        return std::vector(names.begin(), names.end());
    });
}

} // namespace entente::editing
