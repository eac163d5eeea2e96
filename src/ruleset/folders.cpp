#include "ruleset/folders.hpp"

#include "lang/lexer.hpp"
#include "ruleset/decoding.hpp"
#include "ruleset/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <utility>

namespace entente {

std::vector<std::string> shipped_rulesets() {
    std::set<std::string> names;
    for (const rules::ShippedFile& file : rules::shipped_files()) {
        names.emplace(file.path.substr(0, file.path.find('/')));
    }
    return {names.begin(), names.end()};
}

namespace rules {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 16U << 20U;
constexpr std::size_t largest_ruleset = 64U << 20U;

std::optional<LayerFile::Form> form_of(const fs::path& path, bool alone) {
    std::string extension = path.extension().string();
    std::transform(extension.begin(), extension.end(), extension.begin(),
                   [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    if (extension == ".json" && (alone || path.parent_path() == "text")) {
        return LayerFile::Form::text;
    }
    if (extension == ".rules" || extension == ".xml") {
        return extension == ".xml" ? LayerFile::Form::xml : LayerFile::Form::rules;
    }
    return std::nullopt;
}

class Gatherer {
public:
    explicit Gatherer(base::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void add(const Source& source) {
        const bool shipped = source.files.empty() && is_shipped(source.name);
        if (shipped && names_.contains(source.name)) {
            return;
        }
        Layer layer{source.name, {}};
        if (shipped) {
            read_shipped(layer);
        } else if (source.files.empty()) {
            read_disk(layer);
        }
        for (const File& file : source.files) {
            if (!keep(layer, file.path, source.name + "/" + file.path, file.bytes, false)) {
                complain(source.name + "/" + file.path, "a ruleset holds .rules, .xml and text/<language>.json files");
            }
        }
        std::sort(layer.files.begin(), layer.files.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
        const std::vector<std::string> bases = bases_of(layer);
        if (bases.empty() && layers.size() == 1) {
            add("standard");
        }
        for (const std::string& base : bases) {
            if (is_shipped(base)) {
                add(base);
            }
        }
        if (shipped && bases == std::vector<std::string>{"core"}) {
            if (!foundation_.empty()) {
                complain(source.name,
                         fmt::format("'{0}' cannot be laid over '{1}': each is a whole ruleset. A mod that "
                                     "extends '{0}' needs a scenario of '{0}'",
                                     source.name, foundation_));
                is_at_odds = true;
            }
            foundation_ = source.name;
        }
        // A copy of a shipped ruleset stands in for it, so that mods of the one lie over the other.
        if (shipped || !bases.empty()) {
            names_.insert((fs::path(source.name) / "").parent_path().filename().string());
        }
        layers.push_back(std::move(layer));
    }

    std::vector<Layer> layers;
    bool is_at_odds = false;

private:
    static bool is_shipped(const std::string& name) {
        const auto names = shipped_rulesets();
        return std::count(names.begin(), names.end(), name) > 0;
    }

    static std::vector<std::string> bases_of(const Layer& layer) {
        std::vector<std::string> bases;
        for (const LayerFile& file : layer.files) {
            if (file.form != LayerFile::Form::rules) {
                continue;
            }
            base::Diagnostics reported_later;
            const auto tokens = lang::tokenize(add_decoded_file("", file.bytes, "", reported_later), reported_later);
            bool extending = false;
            for (std::size_t i = 0; i < tokens.size(); ++i) {
                if (i == 0 || tokens[i - 1].form == lang::Token::Form::newline) {
                    extending = tokens[i].is("extends");
                } else if (extending && is_shipped(tokens[i].text)) {
                    bases.push_back(tokens[i].text);
                }
            }
        }
        return bases;
    }

    void complain(const std::string& path, std::string message) {
        diagnostics_.error({diagnostics_.add_file(path, "")}, std::move(message));
    }

    bool keep(Layer& layer, const fs::path& inside, const std::string& shown, std::string bytes, bool alone) {
        const auto form = form_of(inside, alone);
        if (!form) {
            return false;
        }
        if (bytes.size() > largest_file) {
            complain(shown, fmt::format("a file can be at most {} MB", largest_file >> 20U));
        } else if (const std::size_t before = std::exchange(size_, size_ + bytes.size()); size_ > largest_ruleset) {
            if (before <= largest_ruleset) {
                complain(shown,
                         fmt::format("a ruleset and its mods can be at most {} MB in all", largest_ruleset >> 20U));
            }
        } else {
            layer.files.push_back({*form, shown, inside.stem().string(), std::move(bytes)});
        }
        return true;
    }

    void read_shipped(Layer& layer) {
        const std::string prefix = layer.name + "/";
        for (const ShippedFile& file : shipped_files()) {
            if (file.path.starts_with(prefix)) {
                keep(layer, file.path.substr(prefix.size()), std::string(file.path), std::string(file.bytes), false);
            }
        }
    }

    void read_file(Layer& layer, const fs::path& path, const fs::path& inside, bool alone) {
        std::error_code failure;
        const std::uintmax_t size = fs::file_size(path, failure);
        std::string bytes(failure ? 0 : static_cast<std::size_t>(std::min(size, largest_file + 1)), '\0');
        std::ifstream in(path, std::ios::binary);
        if (failure || !in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
            complain(path.generic_string(), "this file cannot be read");
        } else if (!keep(layer, inside, path.generic_string(), std::move(bytes), alone)) {
            complain(path.generic_string(), "expected a folder, or a .rules, .xml or .json file");
        }
    }

    void read_disk(Layer& layer) {
        const fs::path root(layer.name);
        std::error_code failure;
        if (fs::is_regular_file(root, failure)) {
            read_file(layer, root, root.filename(), true);
            return;
        }
        if (!fs::is_directory(root, failure)) {
            complain(layer.name, "there is no such file, folder or shipped ruleset" +
                                     base::did_you_mean(layer.name, shipped_rulesets()));
            return;
        }
        for (fs::recursive_directory_iterator it(root, failure), end; !failure && it != end; it.increment(failure)) {
            const fs::path inside = it->path().lexically_relative(root);
            if (inside.filename().string().starts_with('.') || inside == "tests") {
                it.disable_recursion_pending();
            } else if (it->is_symlink(failure)) {
                complain(it->path().generic_string(), "a ruleset cannot hold links, which could lead outside it");
            } else if (it->is_regular_file(failure) && form_of(inside, false)) {
                read_file(layer, it->path(), inside, false);
            }
        }
        if (failure || layer.files.empty()) {
            complain(layer.name, failure ? "this folder cannot be read: " + failure.message()
                                         : "this folder has no .rules, .xml or text/<language>.json file");
        }
    }

    base::Diagnostics& diagnostics_;
    std::set<std::string> names_;
    std::string foundation_; ///< The shipped ruleset that lies directly on `core`.
    std::size_t size_ = 0;
};

} // namespace

std::vector<Layer> gather_layers(const std::vector<Source>& sources, base::Diagnostics& diagnostics) {
    Gatherer gatherer(diagnostics);
    gatherer.add("core");
    for (const Source& source : sources) {
        gatherer.add(source);
    }
    if (sources.empty()) {
        gatherer.add("standard");
    }
    // Every name that the two share would be one more error.
    gatherer.layers.resize(gatherer.is_at_odds ? 1 : gatherer.layers.size());
    return std::move(gatherer.layers);
}

} // namespace rules
} // namespace entente
