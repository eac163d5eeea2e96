#include "ruleset/folders.hpp"

#include "lang/lexer.hpp"
#include "ruleset/decoding.hpp"
#include "ruleset/file_roles.hpp"
#include "ruleset/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <set>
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

bool is_shipped(std::string_view layer) {
    static const std::vector<std::string> names = shipped_rulesets();
    return std::count(names.begin(), names.end(), layer) > 0;
}

namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 16U << 20U;
constexpr std::size_t largest_ruleset = 64U << 20U;

// Paths are UTF-8 everywhere. On Windows, a narrow one would be read in the code page of the user's locale.
fs::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string text_of(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

class Gatherer {
public:
    Gatherer(const std::vector<Source>& given, base::Diagnostics& diagnostics) : diagnostics_(diagnostics) {
        for (const Source& source : given) {
            unread_mods_.emplace(short_name_of(source.name), &source);
        }
    }

    void add(const Source& source) {
        if (const auto mod = unread_mods_.find(short_name_of(source.name));
            mod != unread_mods_.end() && mod->second == &source) {
            unread_mods_.erase(mod);
        } else if (read_early_.contains(&source)) {
            return;
        }
        const bool shipped = source.files.empty() && is_shipped(source.name);
        if (shipped && names_.contains(source.name)) {
            return;
        }
        Layer layer{source.name, {}};
        if (shipped) {
            read_shipped(layer);
        } else if (source.files.empty()) {
            read_disk(layer);
        } else {
            read_memory(layer, source.files);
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
            names_.insert(short_name_of(source.name));
        }
        layers.push_back(std::move(layer));
    }

    std::vector<Layer> layers;
    bool is_at_odds = false;

private:
    /// Gives the shipped rulesets that the layer extends. A mod that it extends is read now, whatever the order given.
    std::vector<std::string> bases_of(const Layer& layer) {
        std::vector<std::string> bases;
        for (const LayerFile& file : layer.files) {
            if (file.form != LayerFile::Form::rules) {
                continue;
            }
            base::Diagnostics reported_later;
            const int number = add_decoded_file("", file.bytes, "", reported_later);
            if (reported_later.text(number).find("extends") == std::string::npos) {
                continue;
            }
            const auto tokens = lang::tokenize(number, reported_later);
            bool extending = false;
            for (std::size_t i = 0; i < tokens.size(); ++i) {
                if (i == 0 || tokens[i - 1].form == lang::Token::Form::newline) {
                    extending = tokens[i].is("extends");
                } else if (extending && is_shipped(tokens[i].text)) {
                    bases.push_back(tokens[i].text);
                } else if (const auto mod = unread_mods_.find(tokens[i].text); extending && mod != unread_mods_.end()) {
                    const Source* beneath = mod->second;
                    add(*beneath);
                    read_early_.insert(beneath);
                }
            }
        }
        return bases;
    }

    void complain(const std::string& path, std::string message) {
        diagnostics_.error({diagnostics_.add_file(path, "")}, std::move(message));
    }

    void advise(const std::string& path, const FileRole& role) {
        diagnostics_.warning({diagnostics_.add_file(path, "")}, "this file is not read: " + role.advice);
    }

    void keep(Layer& layer, const FileRole& role, const std::string& shown, std::string bytes) {
        if (bytes.size() > largest_file) {
            complain(shown, fmt::format("a file can be at most {} MB", largest_file >> 20U));
        } else if (const std::size_t before = std::exchange(size_, size_ + bytes.size()); size_ > largest_ruleset) {
            if (before <= largest_ruleset) {
                complain(shown,
                         fmt::format("a ruleset and its mods can be at most {} MB in all", largest_ruleset >> 20U));
            }
        } else {
            // `EN.json` is English: a language keeps the spelling that it first had.
            const std::string& language =
                languages_.emplace(base::lower_case(role.language), role.language).first->second;
            layer.files.push_back({role.form.value_or(LayerFile::Form::rules), shown, language, std::move(bytes)});
        }
    }

    void read_memory(Layer& layer, const std::vector<File>& files) {
        std::vector<std::string> paths;
        for (const File& file : files) {
            std::replace_copy(file.path.begin(), file.path.end(), std::back_inserter(paths.emplace_back()), '\\', '/');
        }
        const std::vector<FileRole> roles = roles_of(paths);
        for (std::size_t i = 0; i < files.size(); ++i) {
            const std::string shown = layer.name + "/" + paths[i];
            if (roles[i].form) {
                keep(layer, roles[i], shown, files[i].bytes);
            } else if (!roles[i].advice.empty()) {
                advise(shown, roles[i]);
            } else if (!roles[i].is_for_tests &&
                       !files[i].bytes.empty()) { // Bindings list a folder's other files empty.
                complain(shown, "a ruleset holds .rules, .xml and text/<language>.json files");
            }
        }
    }

    void read_shipped(Layer& layer) {
        const std::string prefix = layer.name + "/";
        std::vector<File> files;
        for (const ShippedFile& file : shipped_files()) {
            if (file.path.starts_with(prefix)) {
                files.push_back({std::string(file.path.substr(prefix.size())), std::string(file.bytes)});
            }
        }
        read_memory(layer, files);
    }

    void read_file(Layer& layer, const FileRole& role, const fs::path& path) {
        if (size_ > largest_ruleset) {
            return;
        }
        std::error_code failure;
        const std::uintmax_t size = fs::file_size(path, failure);
        std::string bytes(failure ? 0 : static_cast<std::size_t>(std::min(size, largest_file + 1)), '\0');
        std::ifstream in(path, std::ios::binary);
        if (failure || !in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
            complain(text_of(path), "this file cannot be read");
        } else {
            keep(layer, role, text_of(path), std::move(bytes));
        }
    }

    void read_folder(Layer& layer, const fs::path& root) {
        std::error_code failure;
        std::vector<std::string> paths;
        for (fs::recursive_directory_iterator it(root, failure), end; !failure && it != end; it.increment(failure)) {
            const std::string inside = text_of(it->path().lexically_relative(root));
            if (text_of(it->path().filename()).starts_with('.') || inside == "tests") {
                it.disable_recursion_pending();
            } else if (it->is_symlink(failure)) {
                complain(text_of(it->path()), "a ruleset cannot hold links, which could lead outside it");
            } else if (it->is_regular_file(failure)) {
                paths.push_back(inside);
            }
        }
        std::sort(paths.begin(), paths.end());
        const std::vector<FileRole> roles = roles_of(paths);
        for (std::size_t i = 0; i < paths.size(); ++i) {
            if (roles[i].form) {
                read_file(layer, roles[i], root / path_from(paths[i]));
            } else if (!roles[i].advice.empty()) {
                advise(text_of(root / path_from(paths[i])), roles[i]);
            }
        }
        if (failure ||
            std::none_of(roles.begin(), roles.end(), [](const FileRole& role) { return role.form.has_value(); })) {
            complain(layer.name, failure ? "this folder cannot be read"
                                         : "this folder has no .rules, .xml or text/<language>.json file");
        }
    }

    void read_disk(Layer& layer) try {
        const fs::path root = path_from(layer.name);
        std::error_code failure;
        if (fs::is_directory(root, failure)) {
            read_folder(layer, root);
        } else if (!fs::is_regular_file(root, failure)) {
            complain(layer.name, "there is no such file, folder or shipped ruleset" +
                                     base::did_you_mean(layer.name, shipped_rulesets()));
        } else if (const FileRole role = roles_of({"text/" + text_of(root.filename())}).front(); role.form) {
            read_file(layer, role, root);
        } else {
            complain(layer.name, role.advice.empty() ? "expected a folder, or a .rules, .xml or .json file"
                                                     : "this file is not read: " + role.advice);
        }
    } catch (const std::system_error&) {
        // Windows alone converts paths, and so can fail to.
        complain(layer.name, "this path, or one inside it, is not valid Unicode; give paths in UTF-8");
    }

    base::Diagnostics& diagnostics_;
    std::map<std::string, const Source*> unread_mods_;
    std::set<const Source*> read_early_;
    std::set<std::string> names_;
    std::map<std::string, std::string> languages_; ///< By their names in lower case.
    std::string foundation_;                       ///< The shipped ruleset that lies directly on `core`.
    std::size_t size_ = 0;
};

} // namespace

std::string short_name_of(std::string_view layer) {
    layer = layer.substr(0, layer.find_last_not_of("/\\") + 1);
    layer = layer.substr(layer.find_last_of("/\\") + 1);
    return std::string(layer.substr(0, layer.size() - (layer.ends_with(".rules") ? 6 : 0)));
}

std::vector<Layer> gather_layers(const std::vector<Source>& sources, base::Diagnostics& diagnostics) {
    Gatherer gatherer(sources, diagnostics);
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
