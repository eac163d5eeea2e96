// The order of a load: read and merge the layers, declare the vocabulary, compile the logic, check the wording.
#include "base/hash.hpp"
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

/// Line ends are left out, so that a checkout on Windows has the same fingerprint.
std::uint64_t fingerprint_of(const std::vector<Layer>& layers) {
    base::Hasher hasher;
    for (const Layer& layer : layers) {
        for (const LayerFile& file : layer.files) {
            std::string bytes = file.bytes;
            const auto first = static_cast<std::ptrdiff_t>(std::min(bytes.find('\r'), bytes.size()));
            bytes.erase(std::remove(bytes.begin() + first, bytes.end(), '\r'), bytes.end());
            hasher.add(bytes);
        }
    }
    return hasher.finish();
}

} // namespace

std::size_t Builder::layer_of(base::Place place) const {
    return static_cast<std::size_t>(modules_.origin_of(place).layer);
}

const std::vector<const Builder::Written*>& Builder::written(std::string_view keyword) const {
    static const std::vector<const Written*> nothing;
    const auto found = by_keyword_.find(keyword);
    return found == by_keyword_.end() ? nothing : found->second;
}

Declaration& Builder::record(std::string kind, std::string name, base::Place place) {
    Declaration& noted = rules_.declarations.emplace_back(Declaration{std::move(kind), std::move(name),
                                                                      rules_.layers[layer_of(place)].name,
                                                                      diagnostics_.path(place.file), place.line});
    if (const lang::Origin origin = modules_.origin_of(place); origin.feature >= 0) {
        noted.feature = modules_.name_of(origin);
    }
    return noted;
}

void Builder::record_parameters(Declaration& noted, std::span<const lang::Variable> parameters) const {
    for (const lang::Variable& parameter : parameters) {
        noted.parameters.push_back({parameter.name, program_.name_of(parameter.type)});
    }
}

void Builder::compile_logic() {
    compiler_.compile();
    describe_new_columns();
    for (const Written& declaration : written_) {
        if (declaration.keyword == "rule") {
            const lang::Rule& rule = program_.rules[static_cast<std::size_t>(indices_[&declaration])];
            Declaration& noted = record("rule", rule.name, declaration.place);
            noted.type = program_.name_of(rule.result);
            record_parameters(noted, rule.parameters);
        } else if (declaration.keyword == "scene" || declaration.keyword == "trigger") {
            const lang::Scene& scene = program_.scenes[static_cast<std::size_t>(indices_[&declaration])];
            Declaration& noted = record(declaration.keyword, scene.name, declaration.place);
            noted.type = program_.name_of(scene.result);
            record_parameters(noted, {scene.slots.data(), scene.parameter_count});
        }
    }
}

void Builder::build(const std::vector<Layer>& layers) {
    read(layers);
    declare_types();
    declare_ladder();
    declare_fields();
    program_.pace = static_cast<int>(built_in_column(Scope::world, "pace"));
    declare_modifiers();
    settle_settings();
    declare_natives();
    for (const Written& declaration : written_) {
        if (const int index = compiler_.declare_logic(declaration); index >= 0) {
            indices_[&declaration] = index;
        }
    }
    declare_deeds();
    declare_audiences();
    declare_treaties();
    declare_personalities();
    bind_columns();
    check_upgrades();

    compile_logic();
    bind_natives();
    bind_hooks();
    warn_of_unused();
    check_wording(layers);
    record_keys();
    rules_.fingerprint = fingerprint_of(layers);
}

namespace {

Result<std::shared_ptr<const Rules>> built_from(std::vector<Layer> layers, base::Diagnostics& diagnostics) {
    auto rules = std::make_shared<Rules>();
    rules->layers = std::move(layers);
    Inspection none;
    Builder(*rules, diagnostics, none).build(rules->layers);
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
