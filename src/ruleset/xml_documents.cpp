#include "ruleset/documents.hpp"
#include "ruleset/xml_records.hpp"

#include <fmt/format.h>

#include <map>

namespace entente::rules {
namespace {

/// Reads the root if it is itself a `tag`, or else each `tag` in it.
template <class Doc>
std::vector<Doc> read_xml_records(const XmlFile& file, const char* tag, std::string_view noun,
                                  std::optional<Doc> (*read)(const XmlFile&, pugi::xml_node)) {
    const bool is_lone = std::string_view(file.root().name()) == tag;
    std::vector<Doc> docs;
    std::map<std::string, int> first_lines;
    for (const pugi::xml_node element : (is_lone ? file.root().parent() : file.root()).children(tag)) {
        std::optional<Doc> doc = read(file, element);
        if (!doc) {
            continue;
        }
        if (const auto [first, is_new] = first_lines.emplace(doc->name, doc->place.line); !is_new) {
            file.diagnostics().error(doc->place, fmt::format("the {} '{}' is defined twice; the first is on line {}",
                                                             noun, doc->name, first->second));
        } else {
            docs.push_back(std::move(*doc));
        }
    }
    return docs;
}

} // namespace

Documents read_xml(const std::string& path, std::string_view bytes, base::Diagnostics& diagnostics) {
    const XmlFile file(path, bytes, diagnostics);
    const std::string_view root = file.root().name();
    if (root == "Treaties") {
        file.check(file.root(), {.repeated = {"Treaty"}, .ignored = {"DataChecksum"}});
    } else if (root == "Personalities") {
        file.check(file.root(), {.repeated = {"factionAI"}});
    }
    Documents documents;
    if (root == "Treaties" || root == "Treaty") {
        documents.treaties = read_xml_records(file, "Treaty", "treaty", read_treaty_element);
    } else if (root == "Personalities" || root == "factionAI") {
        documents.personalities = read_xml_records(file, "factionAI", "personality", read_personality_element);
    } else if (!root.empty()) {
        diagnostics.error(
            file.place(file.root()),
            fmt::format("the root element is <{}>, but must be <Treaties>, <Treaty>, <Personalities> or <factionAI>{}",
                        root, base::did_you_mean(root, {"Treaties", "Treaty", "Personalities", "factionAI"})));
    }
    return documents;
}

} // namespace entente::rules
