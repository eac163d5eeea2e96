// The order of a load: read every layer, merge them, declare the vocabulary, compile the logic, check the wording.
#include "base/hash.hpp"
#include "lang/layers.hpp"
#include "lang/parser.hpp"
#include "ruleset/builder.hpp"
#include "ruleset/decoding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::rules {

const lang::syntax::Grammar& grammar() {
    using Shape = lang::syntax::Grammar::Shape;
    static const lang::syntax::Grammar table{
        {
            {"extends", Shape::names},    {"fact", Shape::fields},      {"state", Shape::fields},
            {"setting", Shape::names},    {"trait", Shape::names},      {"blend", Shape::members},
            {"good", Shape::names},       {"knowledge", Shape::names},  {"enum", Shape::members},
            {"dice", Shape::names},       {"gauge", Shape::names},      {"modifier", Shape::names},
            {"ladder", Shape::block},     {"permission", Shape::names}, {"bonus", Shape::names},
            {"report", Shape::signature}, {"order", Shape::signature},  {"event", Shape::signature},
            {"item", Shape::signature},   {"kept", Shape::fields},      {"builtin", Shape::signature},
            {"verb", Shape::signature},   {"signal", Shape::signature}, {"member", Shape::signature},
        },
        {"uncertain", "secret"},
        {{"world"},
         {"faction", "in", "region"},
         {"faction", "with", "knowledge"},
         {"faction"},
         {"pair"},
         {"region"},
         {"holding"},
         {"unit"},
         {"knowledge"}},
    };
    return table;
}

namespace {

void keep_additions(const TreatyDoc& old, TreatyDoc& added) {
    added.grants = added.grants ? added.grants : old.grants;
    added.excludes = added.excludes ? added.excludes : old.excludes;
    added.unilateral = added.unilateral ? added.unilateral : old.unilateral;
}

void keep_additions(const PersonalityDoc& old, PersonalityDoc& added) {
    // A personality that inherits from its own name changes the one beneath it.
    if (added.inherits && added.inherits->name == added.name) {
        added.inherits = old.inherits;
        added.traits.insert(added.traits.begin(), old.traits.begin(), old.traits.end());
    }
}

/// Line ends are left out, so that a checkout on Windows has the same fingerprint.
std::uint64_t fingerprint_of(const std::vector<Layer>& layers) {
    base::Hasher hasher;
    for (const Layer& layer : layers) {
        for (const LayerFile& file : layer.files) {
            std::string bytes = file.bytes;
            std::erase(bytes, '\r');
            hasher.add(bytes);
        }
    }
    return hasher.finish();
}

} // namespace

std::size_t Builder::layer_of(base::Place place) const {
    const auto after = std::upper_bound(first_files_.begin() + 1, first_files_.end(), place.file);
    return static_cast<std::size_t>(after - first_files_.begin()) - 1;
}

std::vector<const Builder::Written*> Builder::written(std::string_view keyword) const {
    std::vector<const Written*> out;
    for (const Written& declaration : written_) {
        if (declaration.keyword == keyword) {
            out.push_back(&declaration);
        }
    }
    return out;
}

Declaration& Builder::record(std::string kind, std::string name, base::Place place) {
    return rules_.declarations.emplace_back(Declaration{std::move(kind), std::move(name), layer_names_[layer_of(place)],
                                                        diagnostics_.path(place.file), place.line});
}

template <class Doc> void Builder::lay_over(std::vector<Doc>& all, std::vector<Doc> added, std::string_view noun) {
    for (Doc& doc : added) {
        const auto old = std::find_if(all.begin(), all.end(), [&](const Doc& each) { return each.name == doc.name; });
        if (old == all.end() && doc.remove) {
            diagnostics_.error(doc.place, fmt::format("no earlier layer has a {} named '{}'", noun, doc.name));
        } else if (old == all.end()) {
            all.push_back(std::move(doc));
        } else if (layer_of(old->place) == layer_of(doc.place)) {
            diagnostics_.error(doc.place, fmt::format("the {} '{}' is declared twice; the first is at {}:{}", noun,
                                                      doc.name, diagnostics_.path(old->place.file), old->place.line));
        } else if (doc.remove) {
            all.erase(old);
        } else {
            keep_additions(*old, doc);
            *old = std::move(doc);
        }
    }
}

void Builder::read(const Layer& layer) {
    layer_names_.push_back(layer.name);
    first_files_.push_back(static_cast<int>(diagnostics_.paths().size()));
    for (const LayerFile& file : layer.files) {
        if (file.form == LayerFile::Form::text) {
            rules_.texts.read(file.language, file.path, file.bytes, diagnostics_);
            rules_.declarations.push_back({"language", file.language, layer.name, file.path, 1});
        } else if (file.form == LayerFile::Form::xml) {
            Documents read = read_xml(file.path, file.bytes, diagnostics_);
            lay_over(documents_.treaties, std::move(read.treaties), "treaty");
            lay_over(documents_.personalities, std::move(read.personalities), "personality");
        } else {
            const int number = add_decoded_file(file.path, file.bytes, "save the file as UTF-8", diagnostics_);
            engine_file_ = engine_file_ < 0 ? number : engine_file_;
            for (Written& declaration : lang::Parser(number, grammar(), diagnostics_).parse()) {
                declaration.layer = static_cast<int>(layer_names_.size()) - 1;
                written_.push_back(std::move(declaration));
            }
        }
    }
}

void Builder::record_logic() {
    for (const Written& declaration : written_) {
        const bool is_rule = declaration.keyword == "rule";
        const int index =
            program_.find(declaration.name, is_rule ? lang::Symbol::Form::rule : lang::Symbol::Form::scene);
        if (index < 0 || !(is_rule || declaration.keyword == "scene" || declaration.keyword == "trigger")) {
            continue;
        }
        const auto at = static_cast<std::size_t>(index);
        Declaration& noted = record(declaration.keyword, declaration.name, declaration.place);
        noted.type = program_.name_of(is_rule ? program_.rules[at].result : program_.scenes[at].result);
        const auto& variables = is_rule ? program_.rules[at].parameters : program_.scenes[at].slots;
        for (std::size_t i = 0; i < std::min(declaration.parameters.size(), variables.size()); ++i) {
            noted.parameters.push_back({variables[i].name, program_.name_of(variables[i].type)});
        }
    }
}

void Builder::build(const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
        read(layer);
    }
    const std::vector<std::string> shipped = shipped_rulesets();
    std::erase_if(written_, [&](const Written& declaration) {
        const std::string& keyword = declaration.keyword;
        if (keyword == "extends" && std::count(shipped.begin(), shipped.end(), declaration.name) == 0) {
            diagnostics_.error(declaration.place, fmt::format("a ruleset extends a shipped one ({}), not '{}'",
                                                              fmt::join(shipped, ", "), declaration.name));
        }
        const bool reserved =
            declaration.place.file != engine_file_ && (keyword == "kept" || keyword == "builtin" || keyword == "verb" ||
                                                       keyword == "signal" || keyword == "member");
        if (reserved) {
            diagnostics_.error(declaration.place, fmt::format("only the engine declares with '{}'", keyword));
        }
        return reserved || keyword == "extends";
    });
    written_ = lang::merge_layers(std::move(written_), engine_file_, diagnostics_);

    declare_types();
    declare_ladder();
    declare_modifiers();
    declare_fields();
    declare_natives();
    declare_treaties();
    declare_personalities();
    bind_columns();

    std::vector<Written> logic = written_;
    logic.insert(logic.end(), calculations_.begin(), calculations_.end());
    compiler_.compile(logic);
    bind_calculations();
    bind_hooks();
    record_logic();
    warn_of_unused();
    check_wording(layers);
    record_keys();
    rules_.fingerprint = fingerprint_of(layers);
}

namespace {

Result<std::shared_ptr<const Rules>> built_from(std::vector<Layer> layers, base::Diagnostics& diagnostics) {
    auto rules = std::make_shared<Rules>();
    rules->layers = std::move(layers);
    Builder(*rules, diagnostics).build(rules->layers);
    std::vector<Diagnostic> found = diagnostics.sorted();
    if (diagnostics.failed()) {
        const auto is_error = [](const Diagnostic& each) { return each.severity == Severity::error; };
        const auto errors = std::count_if(found.begin(), found.end(), is_error);
        Diagnostic first = *std::find_if(found.begin(), found.end(), is_error);
        first.source_line.clear();
        return Error{"bad_ruleset", to_string(first) + (errors > 1 ? fmt::format(" (and {} more)", errors - 1) : ""),
                     std::move(found)};
    }
    rules->warnings = std::move(found);
    return std::shared_ptr<const Rules>(std::move(rules));
}

} // namespace

Result<std::shared_ptr<const Rules>> load(const std::vector<Source>& sources) {
    base::Diagnostics diagnostics;
    return built_from(gather_layers(sources, diagnostics), diagnostics);
}

Result<std::shared_ptr<const Rules>> rebuild(const std::vector<Layer>& over_core) {
    base::Diagnostics diagnostics;
    std::vector<Layer> layers = gather_layers({"core"}, diagnostics);
    layers.insert(layers.end(), over_core.begin(), over_core.end());
    return built_from(std::move(layers), diagnostics);
}

} // namespace entente::rules
