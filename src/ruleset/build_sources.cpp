// Reads every layer's files, leaves out the features that are off, and lays the rest over each other.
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
            {"item", Shape::item},        {"kept", Shape::fields},      {"builtin", Shape::signature},
            {"verb", Shape::signature},   {"signal", Shape::signature}, {"member", Shape::signature},
            {"entity", Shape::signature}, {"action", Shape::deed},      {"audience", Shape::rule},
            {"feature", Shape::feature},  {"with", Shape::names},       {"without", Shape::names},
            {"needs", Shape::names},      {"upgrade", Shape::upgrade},
        },
        {"uncertain", "secret", "private", "temporary", "former", "optional", "host"},
    };
    return table;
}

namespace {

struct ParsedFile {
    const LayerFile* file = nullptr;
    int layer = 0;
    int number = -1;
    std::vector<lang::syntax::Declaration> declarations{};
    lang::Modules::File scope{};
    bool is_left_out = false;
};

void keep_additions(const TreatyDoc& old, TreatyDoc& added) {
    added.grants = added.grants ? added.grants : old.grants;
    added.excludes = added.excludes ? added.excludes : old.excludes;
    added.secret = added.secret ? added.secret : old.secret;
    added.unilateral = added.unilateral ? added.unilateral : old.unilateral;
}

void keep_additions(const PersonalityDoc& old, PersonalityDoc& added) {
    // A personality that inherits from its own name changes the one beneath it.
    if (added.inherits && added.inherits->name == added.name) {
        added.inherits = old.inherits;
        added.traits.insert(added.traits.begin(), old.traits.begin(), old.traits.end());
    }
}

} // namespace

template <class Doc>
void Builder::lay_over(std::vector<Doc>& all, std::map<std::string, std::size_t>& places, std::vector<Doc> added,
                       std::string_view noun) {
    for (Doc& doc : added) {
        const auto found = places.find(doc.name);
        Doc* const old = found == places.end() ? nullptr : &all[found->second];
        if (old == nullptr && doc.remove) {
            diagnostics_.error(doc.place, fmt::format("no earlier layer has a {} named '{}'", noun, doc.name));
        } else if (old == nullptr) {
            places[doc.name] = all.size();
            all.push_back(std::move(doc));
        } else if (layer_of(old->place) == layer_of(doc.place)) {
            diagnostics_.error(doc.place, fmt::format("the {} '{}' is declared twice; the first is at {}:{}", noun,
                                                      doc.name, diagnostics_.path(old->place.file), old->place.line));
        } else if (doc.remove) {
            inspection_.mentions.note(doc.name, doc.place, old->place, lang::Mention::Role::removal);
            old->remove = true;
            places.erase(found);
        } else {
            inspection_.mentions.note(doc.name, doc.place, old->place, lang::Mention::Role::replacement);
            keep_additions(*old, doc);
            *old = std::move(doc);
        }
    }
}

void Builder::read_data(const LayerFile& file, const Layer& layer) {
    if (file.form == LayerFile::Form::text) {
        rules_.texts.read(file.language, file.path, file.bytes, diagnostics_);
        if (std::none_of(rules_.declarations.begin(), rules_.declarations.end(), [&](const Declaration& each) {
                return each.kind == "language" && each.name == file.language && each.source == layer.name;
            })) {
            rules_.declarations.push_back({"language", file.language, layer.name, file.path, 1});
        }
        return;
    }
    Documents read = read_xml(file.path, file.bytes, diagnostics_);
    inspection_.on_documents(read);
    lay_over(documents_.treaties, treaty_places_, std::move(read.treaties), "treaty");
    lay_over(documents_.personalities, personality_places_, std::move(read.personalities), "personality");
}

bool Builder::is_for_merging(const Written& declaration) {
    const std::string_view keyword = declaration.keyword;
    if (keyword == "extends") {
        const std::vector<std::string> shipped = shipped_rulesets();
        const auto beneath = modules_.layers.begin() + declaration.layer;
        if (std::count(shipped.begin(), shipped.end(), declaration.name) == 0 &&
            std::find(modules_.layers.begin(), beneath, declaration.name) == beneath) {
            diagnostics_.error(declaration.place,
                               fmt::format("a ruleset extends a shipped one ({}) or a mod that is loaded with it, and "
                                           "'{}' is neither",
                                           fmt::join(shipped, ", "), declaration.name));
        }
        return false;
    }
    if (declaration.place.file != engine_file_ && (keyword == "kept" || keyword == "builtin" || keyword == "verb" ||
                                                   keyword == "signal" || keyword == "member")) {
        diagnostics_.error(declaration.place, fmt::format("only the engine declares with '{}'", keyword));
        return false;
    }
    check_form(declaration);
    return keyword != "feature" && keyword != "with" && keyword != "without" && keyword != "needs";
}

/// Keeps its names, so that whoever uses one is told which feature to turn on.
void Builder::leave_out(const LayerFile& file, const std::vector<Written>& declarations, const std::string& feature) {
    inspection_.files_left_out.insert(file.path);
    for (const Written& declaration : declarations) {
        if (declaration.action == Written::Action::add && declaration.keyword != "needs" &&
            declaration.keyword != "feature") {
            modules_.absent.emplace(declaration.name, feature);
        }
        for (std::size_t i = 0; declaration.keyword == "enum" && i < declaration.members.size(); ++i) {
            modules_.absent.emplace(declaration.members[i].name, feature);
        }
    }
    if (file.form == LayerFile::Form::xml) {
        base::Diagnostics unheard;
        for (const TreatyDoc& treaty : read_xml(file.path, file.bytes, unheard).treaties) {
            modules_.absent.emplace(treaty.name, feature);
        }
    }
}

void Builder::record_features(const Features& features) {
    for (const Feature& feature : features.all()) {
        Declaration& noted = record("feature", feature.name, feature.place);
        noted.type = feature.is_on ? "on" : "off";
        noted.source = rules_.layers[static_cast<std::size_t>(feature.layer)].name;
        for (const std::size_t needed : feature.needs) {
            noted.parameters.push_back({features.all()[needed].name, "feature"});
        }
    }
}

void Builder::read(const std::vector<Layer>& layers) {
    Features features(diagnostics_, inspection_.mentions);
    std::vector<ParsedFile> files;
    for (const Layer& layer : layers) {
        const auto index = static_cast<int>(modules_.layers.size());
        modules_.layers.push_back(short_name_of(layer.name));
        for (const LayerFile& file : layer.files) {
            ParsedFile& parsed = files.emplace_back(ParsedFile{&file, index});
            if (file.form == LayerFile::Form::rules) {
                parsed.number = add_decoded_file(file.path, file.bytes, "save the file as UTF-8", diagnostics_);
                engine_file_ = engine_file_ < 0 ? parsed.number : engine_file_;
                top_ = top_.file < 0 || &file == layer.files.data() ? base::Place{parsed.number, 1} : top_;
                parsed.declarations = lang::Parser(parsed.number, grammar(), diagnostics_).parse();
                inspection_.on_declarations(parsed.declarations);
                features.read(index, file.path, parsed.declarations);
            }
        }
    }
    features.decide(inspection_.with_optional_features ? static_cast<int>(layers.size()) - 1 : -1);
    for (const Feature& feature : features.all()) {
        modules_.features.push_back(feature.name);
    }
    modules_.files.resize(static_cast<std::size_t>(diagnostics_.file_count()));
    for (ParsedFile& parsed : files) {
        parsed.scope = features.scope_of(parsed.layer, parsed.file->path, parsed.declarations);
        if (const Feature* lacked = features.lacked_by(parsed.scope)) {
            parsed.is_left_out = true;
            leave_out(*parsed.file, parsed.declarations, lacked->name);
        }
    }
    std::erase_if(files, [](const ParsedFile& parsed) { return parsed.is_left_out; });
    // A feature needs fewer than any that needs it, so it comes before them.
    std::stable_sort(files.begin(), files.end(), [](const ParsedFile& a, const ParsedFile& b) {
        return std::pair(a.layer, a.scope.needs.size()) < std::pair(b.layer, b.scope.needs.size());
    });

    std::vector<std::vector<int>> files_by_layer(layers.size());
    for (ParsedFile& parsed : files) {
        if (parsed.number < 0) {
            modules_.files.resize(static_cast<std::size_t>(diagnostics_.file_count()) + 1, parsed.scope);
            modules_.files.back() = parsed.scope;
            read_data(*parsed.file, layers[static_cast<std::size_t>(parsed.layer)]);
            continue;
        }
        modules_.files[static_cast<std::size_t>(parsed.number)] = parsed.scope;
        files_by_layer[static_cast<std::size_t>(parsed.layer)].push_back(parsed.number);
        for (Written& declaration : parsed.declarations) {
            declaration.layer = parsed.layer;
            declaration.origin = parsed.scope.origin;
            if (is_for_merging(declaration)) {
                written_.push_back(std::move(declaration));
            }
        }
    }
    std::erase_if(documents_.treaties, [](const TreatyDoc& doc) { return doc.remove; });
    std::erase_if(documents_.personalities, [](const PersonalityDoc& doc) { return doc.remove; });
    written_ = lang::merge_layers(std::move(written_), engine_file_, modules_, files_by_layer, diagnostics_,
                                  inspection_.mentions);
    for (const Written& declaration : written_) {
        by_keyword_[declaration.keyword].push_back(&declaration);
    }
    record_features(features);
}

} // namespace entente::rules
