#include "lsp/projects.hpp"

#include "lsp/uris.hpp"

#include "editor/fixtures.hpp"
#include "scenario/files.hpp"
#include "scenario/scenario.hpp"
#include "test/syntax.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace entente::cli::lsp {
namespace {

// A stray file of rules in a home folder must not have all of that read.
constexpr std::size_t most_files_in_a_folder = 5000;
constexpr int longest_chain_of_mods = 20;

std::string parent_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string::npos ? 0 : slash);
}

bool is_read_by_the_engine(std::string_view path) {
    return has_ending(path, ".rules") || has_ending(path, ".xml") || has_ending(path, ".json");
}

bool looks_like_our_xml(std::string_view text) {
    const std::array roots{"<Treaties", "<Treaty ", "<factionAI", "<Personalities"};
    return std::any_of(roots.begin(), roots.end(),
                       [&](const char* root) { return text.find(root) != std::string_view::npos; });
}

std::string layer_named(const std::string& name, const std::string& test) {
    return sandbox::is_shipped_ruleset(name) ? name
                                             : path_text(on_disk(parent_of(test) + "/" + name).lexically_normal());
}

} // namespace

bool has_ending(std::string_view path, std::string_view ending) {
    return reading::lower_case(path).ends_with(ending);
}

const std::vector<std::string>& Projects::files_under(const std::string& folder, bool is_deep) const {
    const auto [listing, is_new] = listings_.try_emplace({folder, is_deep});
    if (!is_new) {
        return listing->second;
    }
    std::set<std::string> paths;
    std::error_code failure;
    std::size_t seen = 0;
    for (std::filesystem::recursive_directory_iterator it(on_disk(folder + "/"), failure), end;
         !failure && it != end && ++seen <= most_files_in_a_folder; it.increment(failure)) {
        const bool is_hidden = path_text(it->path().filename()).starts_with('.');
        if (is_hidden || !is_deep) {
            it.disable_recursion_pending();
        }
        if (std::error_code unreadable; !is_hidden && !it->is_symlink(unreadable) && it->is_regular_file(unreadable)) {
            paths.insert(path_text(it->path()));
        }
    }
    for (const auto& document : open) {
        if (is_deep ? document.first.starts_with(folder + "/") : parent_of(document.first) == folder) {
            paths.insert(document.first);
        }
    }
    listing->second.assign(paths.begin(), paths.end());
    return listing->second;
}

bool Projects::holds_rules(const std::string& folder) const {
    const auto any_ends_in = [&](const std::string& inside, const char* ending) {
        const std::vector<std::string>& paths = files_under(inside, false);
        return std::any_of(paths.begin(), paths.end(), [&](const std::string& path) {
            return has_ending(path, ending) && (!has_ending(path, ".xml") || looks_like_our_xml(bytes_of(path)));
        });
    };
    return !folder.empty() && !has_ending(folder, "/tests") &&
           (any_ends_in(folder, ".rules") || any_ends_in(folder + "/text", ".json") || any_ends_in(folder, ".xml"));
}

std::string Projects::bytes_of(const std::string& path) const {
    if (const auto found = open.find(path); found != open.end()) {
        return "\xEF\xBB\xBF" + found->second; // An editor gives UTF-8, whatever the file's XML declaration says.
    }
    const Result<File> file = sandbox::read_bytes(path);
    return file ? file->bytes : "";
}

std::vector<std::string> Projects::bases_of(const std::string& folder) const {
    std::vector<std::string> bases;
    for (const std::string& path : files_under(folder, false)) {
        std::istringstream lines(has_ending(path, ".rules") ? reading::decode(bytes_of(path)).text : "");
        for (std::string line; std::getline(lines, line);) {
            std::istringstream names(line.starts_with("extends ") ? line.substr(8, line.find('#') - 8) : "");
            for (std::string name; std::getline(names >> std::ws, name, ',');) {
                std::erase(name, '"');
                bases.push_back(name.substr(0, name.find_last_not_of(" \t\r") + 1));
            }
        }
    }
    return bases;
}

std::string Projects::folder_of(const std::string& path) const {
    std::string folder = parent_of(path);
    for (std::string above = folder; !above.empty(); above = parent_of(above)) {
        if (has_ending(above, "/tests") && holds_rules(parent_of(above))) {
            return parent_of(above);
        }
    }
    if (has_ending(path, ".json")) {
        folder = has_ending(folder, "/text") ? parent_of(folder) : "";
    }
    const bool is_ours = has_ending(path, ".xml") ? holds_rules(folder) || holds_rules(parent_of(folder))
                                                  : is_read_by_the_engine(path) || has_ending(path, ".test");
    const auto is_furnished = [&](const std::string& each) {
        return !files_under(each + "/text", false).empty() || !files_under(each + "/tests", false).empty();
    };
    const auto is_a_feature = [&](const std::string& each) {
        const std::string name = each.substr(each.rfind('/') + 1);
        return reading::decode(bytes_of(each + "/" + name + ".rules")).text.find("feature " + name) !=
               std::string::npos;
    };
    // A folder with only folders of rules in it can lie between a ruleset's top and its features.
    while (is_ours && !folder.empty() && bases_of(folder).empty()) {
        const std::string parent = parent_of(folder);
        const bool is_among_loose_files =
            is_furnished(folder) && !is_a_feature(folder) && !is_furnished(parent) && bases_of(parent).empty();
        if (holds_rules(parent) && !is_among_loose_files) {
            folder = parent;
        } else if (!files_under(parent_of(parent) + "/text", false).empty() && holds_rules(parent_of(parent))) {
            folder = parent_of(parent);
        } else {
            break;
        }
    }
    return is_ours ? folder : "";
}

/// A mod that another extends is looked for beside it.
void Projects::add_with_bases(const std::string& folder, std::vector<std::string>& layers, int depth) const {
    for (const std::string& base : depth < longest_chain_of_mods ? bases_of(folder) : std::vector<std::string>()) {
        const std::string beside = parent_of(folder) + "/" + base;
        const bool is_listed = std::any_of(layers.begin(), layers.end(),
                                           [&](const std::string& each) { return each.ends_with("/" + base); });
        if (!sandbox::is_shipped_ruleset(base) && !is_listed && base.find_first_of("/\\") == std::string::npos &&
            !base.starts_with('.') && holds_rules(beside)) {
            add_with_bases(beside, layers, depth + 1);
        }
    }
    if (std::count(layers.begin(), layers.end(), folder) == 0) {
        layers.push_back(folder);
    }
}

std::vector<std::string> Projects::layers_for(const std::string& path) const {
    const std::string folder = folder_of(path);
    std::vector<std::string> layers(beneath.begin(), std::find(beneath.begin(), beneath.end(), folder));
    // The engine's own layer is always the one that is compiled in.
    if (std::error_code absent; has_ending(folder, "/core") && exists(on_disk(folder + "/engine.rules"), absent)) {
        layers = {"core"};
    } else if (holds_rules(folder) || !has_ending(path, ".test")) {
        add_with_bases(folder, layers, 0);
    }
    if (!has_ending(path, ".test")) {
        layers.resize(layers.size() + (path.starts_with(folder + "/tests/") ? 1 : 0), path);
        return layers;
    }
    try {
        for (const lab::test::Token& name :
             lab::test::layers_named(lab::test::lines_of(reading::decode(bytes_of(path)).text))) {
            const std::string layer = layer_named(name.text, path);
            layers.resize(layers.size() + (std::count(layers.begin(), layers.end(), layer) == 0 ? 1 : 0), layer);
        }
    } catch (const lab::test::Mistake&) {
        return layers; // It is told among the test's mistakes.
    }
    return layers;
}

std::vector<Source> Projects::read(const std::vector<std::string>& layers) const {
    std::vector<Source> sources;
    for (const std::string& layer : layers) {
        const bool is_one_file = is_read_by_the_engine(layer);
        Source& source = sources.emplace_back(layer);
        if (is_one_file && open.contains(layer)) {
            const std::string folder = has_ending(layer, ".json") ? parent_of(parent_of(layer)) : parent_of(layer);
            source = {folder, {{layer.substr(folder.size() + 1), bytes_of(layer)}}};
        }
        for (const std::string& path : is_one_file || sandbox::is_shipped_ruleset(layer) ? std::vector<std::string>()
                                                                                         : files_under(layer, true)) {
            // Of any other file only the name counts. So it is for a scenario, which is no part of the rules.
            const bool is_wanted =
                is_read_by_the_engine(path) && (!has_ending(path, ".json") || has_ending(parent_of(path), "/text"));
            if (!path.starts_with(layer + "/tests/")) {
                source.files.push_back({path.substr(layer.size() + 1), is_wanted ? bytes_of(path) : ""});
            }
        }
    }
    return sources;
}

TestsApart Projects::tests_apart(const std::string& path) const try {
    const auto layers_in = [&](const std::vector<lab::test::Line>& lines) {
        std::vector<std::string> layers;
        for (const lab::test::Token& name : lab::test::layers_named(lines)) {
            layers.push_back(layer_named(name.text, path));
        }
        return layers;
    };
    const auto takes_away = [&](const std::string& layer) {
        const std::vector<std::string> files = is_read_by_the_engine(layer) || sandbox::is_shipped_ruleset(layer)
                                                   ? std::vector{layer}
                                                   : files_under(layer, true);
        return std::any_of(files.begin(), files.end(), [&](const std::string& file) {
            return has_ending(file, ".rules") &&
                   lab::editor::is_fixture_that_takes_away(file, reading::decode(bytes_of(file)).text);
        });
    };
    const std::string text = reading::decode(bytes_of(path)).text;
    const lab::test::Script script = lab::test::read_script(text);
    std::vector<std::string> needed = layers_in(script.shared);
    TestsApart apart;
    for (const lab::test::Case& test : script.cases) {
        const std::vector<std::string> layers = layers_in(test.lines);
        const bool is_apart = std::any_of(layers.begin(), layers.end(), takes_away);
        std::vector<std::string>& users = is_apart ? apart.layers : needed;
        users.insert(users.end(), layers.begin(), layers.end());
        if (is_apart) {
            apart.lines.emplace_back(test.place.line, test.lines.back().back().place.line);
        }
    }
    std::erase_if(apart.layers,
                  [&](const std::string& layer) { return std::count(needed.begin(), needed.end(), layer) > 0; });
    return apart;
} catch (const lab::test::Mistake&) {
    return {}; // It is told among the test's mistakes.
}

std::vector<File> Projects::tests_in(const std::string& folder) const {
    std::vector<File> tests;
    for (const std::string& path : files_under(folder + "/tests", true)) {
        if (has_ending(path, ".test")) {
            tests.push_back({path, bytes_of(path)});
        }
    }
    return tests;
}

} // namespace entente::cli::lsp
