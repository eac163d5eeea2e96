#include "lsp/server.hpp"

#include "scenario/scenario.hpp"

#include <algorithm>

namespace entente::cli::lsp {
namespace {

// Each half-typed `rules` line of a test names other layers.
constexpr std::size_t most_surveys_kept = 16;

Error protocol_error(int code, std::string message) {
    return {std::to_string(code), std::move(message)};
}

Result<Json> or_failure(Result<Json> result) {
    return result ? std::move(result) : protocol_error(request_failed, result.error().message);
}

editing::Survey fresh_survey(const std::vector<Source>& sources) {
    Result<editing::Survey> survey = editing::survey(sources);
    return survey ? *std::move(survey) : throw std::runtime_error(survey.error().message);
}

} // namespace

Json Server::initialize(const Json& params) {
    const Json root = params.value("rootUri", Json());
    const Json options = params.value("initializationOptions", Json());
    for (const std::string layer : options.is_object() ? options.value("rules", Json::array()) : Json::array()) {
        const auto folder = on_disk(root.is_string() ? path_of_uri(root.get<std::string>()) : "") / on_disk(layer) / "";
        projects_.beneath.push_back(
            sandbox::is_shipped_ruleset(layer) ? layer : path_text(folder.lexically_normal().parent_path()));
    }
    constexpr int whole_text = 1;
    return {{"serverInfo", {{"name", "entente"}, {"version", ENTENTE_VERSION}}},
            {"capabilities",
             {{"textDocumentSync", {{"openClose", true}, {"change", whole_text}, {"save", true}}},
              {"completionProvider", {{"triggerCharacters", Json::array({".", "{", "["})}}},
              {"hoverProvider", true},
              {"definitionProvider", true},
              {"referencesProvider", true},
              {"renameProvider", {{"prepareProvider", true}}},
              {"documentSymbolProvider", true},
              {"codeLensProvider", {{"resolveProvider", false}}}}}};
}

void Server::note_change(const std::string& method, const Json& params) {
    const std::string uri = params.contains("textDocument") ? params.at("textDocument").at("uri") : "";
    const std::string path = path_of_uri(uri);
    if (method == "textDocument/didClose") {
        projects_.open.erase(path);
        uris_.erase(path);
        known_.clear();
    } else if (!path.empty() && method != "textDocument/didSave") {
        const Json& holder = method == "textDocument/didOpen" ? params.at("textDocument") : params.at("contentChanges");
        projects_.open[path] = (holder.is_array() ? holder.at(holder.size() - 1) : holder).at("text");
        uris_[path] = uri;
    }
    for (auto& [key, known] : known_) {
        known.is_stale = known.is_stale || !has_ending(path, ".test") || key.back() == path;
    }
    has_changed_ = true;
}

std::string Server::uri_for(const std::string& path) const {
    const auto found = uris_.find(path);
    return found == uris_.end() ? uri_of_path(path) : found->second;
}

const editing::Survey& Server::survey_of(const std::vector<std::string>& layers) {
    const std::vector<Source> sources = projects_.read(layers);
    std::string contents;
    for (const Source& source : sources) {
        // The engine reads a layer of one file from the disk itself.
        contents +=
            source.files.empty() && !sandbox::is_shipped_ruleset(source.name) ? projects_.bytes_of(source.name) : "";
        for (const File& file : source.files) {
            contents.append(1, '\0').append(file.path).append(1, '\0').append(file.bytes);
        }
        contents += '\0';
    }
    if (const auto found = surveyed_.find(layers); found != surveyed_.end() && found->second.contents == contents) {
        return found->second.survey;
    }
    if (surveyed_.size() >= most_surveys_kept) {
        surveyed_.clear();
    }
    return surveyed_.insert_or_assign(layers, Surveyed{std::move(contents), fresh_survey(sources)})
        .first->second.survey;
}

Server::Adviser Server::advise(const std::vector<std::string>& layers, const std::vector<File>& tests) {
    // Tests share their rules. Without any, the rules have just changed, and a copy would only cost time.
    return {tests.empty() ? fresh_survey(projects_.read(layers)) : survey_of(layers), tests,
            [this](const editing::SourceFile& file) {
                return uri_for(on_disk(file.path).is_absolute() ? file.path : copies_.path_for(file));
            }};
}

const Server::Adviser& Server::adviser_for(const Subject& subject, bool may_be_stale) {
    const bool is_test = has_ending(subject.path, ".test");
    std::vector<std::string> key = subject.layers;
    key.push_back(is_test ? subject.path : "");
    auto found = known_.find(key);
    if (found == known_.end() || (found->second.is_stale && !may_be_stale)) {
        const std::vector<File> tests(is_test ? 1 : 0, {subject.path, is_test ? projects_.bytes_of(subject.path) : ""});
        found = known_.insert_or_assign(key, Known{advise(subject.layers, tests)}).first;
    }
    return found->second.adviser;
}

/// A test whose fixture takes something away has only its grammar checked, and the rest are checked without it.
Json Server::mistakes_in_test(const Subject& subject) {
    const TestsApart apart = projects_.tests_apart(subject.path);
    if (apart.lines.empty()) {
        return adviser_for(subject).mistakes_in_test(subject.path);
    }
    Subject others = subject;
    std::erase_if(others.layers, [&](const std::string& layer) {
        return std::count(apart.layers.begin(), apart.layers.end(), layer) > 0;
    });
    Json found = Json::array();
    for (const bool is_apart : {false, true}) {
        for (const Json& mistake : adviser_for(is_apart ? subject : others).mistakes_in_test(subject.path)) {
            const int line = mistake.at("range").at("start").at("line").get<int>() + 1;
            const auto holds_it = [&](const std::pair<int, int>& test) {
                return test.first <= line && line <= test.second;
            };
            if (std::any_of(apart.lines.begin(), apart.lines.end(), holds_it) == is_apart) {
                found.push_back(mistake);
            }
        }
    }
    return found;
}

std::optional<Server::Subject> Server::subject_for(const std::string& path) {
    // A shipped file is shown as it lies under the mod that led to it.
    if (std::string original = copies_.original_of(path); !original.empty()) {
        Subject under_mod{std::move(original), last_layers_};
        const bool is_there = adviser_for(under_mod).file(under_mod.path) != nullptr;
        return is_there ? under_mod : Subject{under_mod.path, {under_mod.path.substr(0, under_mod.path.find('/'))}};
    }
    if (path.empty() || projects_.folder_of(path).empty()) {
        return std::nullopt;
    }
    return Subject{path, projects_.layers_for(path)};
}

Result<Json> Server::answer(const std::string& method, const Json& params) {
    const std::string document = path_of_uri(params.at("textDocument").at("uri").get<std::string>());
    const std::optional<Subject> subject = subject_for(document);
    if (!subject) {
        return Json();
    }
    const std::string& path = subject->path;
    last_layers_ = subject->layers;
    if (method == "documentSymbol" || method == "codeLens") {
        const Adviser& adviser = adviser_for(*subject);
        return method == "codeLens" ? adviser.lenses(path) : adviser.outline(path);
    }
    const lab::editor::Position position{params.at("position").at("line"), params.at("position").at("character")};
    if (method == "hover" || method == "definition") {
        const Adviser& adviser = adviser_for(*subject);
        return method == "hover" ? adviser.hover(path, position) : adviser.definition(path, position);
    }
    if (method == "completion") {
        // Other files are compiled afresh for it; a test's own names are known only to the survey.
        return adviser_for(*subject, !has_ending(path, ".test"))
            .completions(projects_.read(subject->layers), path, reading::decode(projects_.bytes_of(document)).text,
                         position);
    }
    // These reach into every test, and so start from the mod itself.
    const std::string folder = path == document          ? projects_.folder_of(path)
                               : subject->layers.empty() ? ""
                                                         : subject->layers.back();
    std::vector<std::string> layers = subject->layers;
    if (const auto own = std::find(layers.begin(), layers.end(), folder);
        has_ending(path, ".test") && own != layers.end()) {
        layers.erase(own + 1, layers.end());
    }
    const Adviser whole =
        advise(layers, on_disk(folder).is_absolute() ? projects_.tests_in(folder) : std::vector<File>());
    if (method == "references") {
        return whole.references(path, position,
                                params.value("context", Json::object()).value("includeDeclaration", true));
    }
    if (layers.empty() || sandbox::is_shipped_ruleset(layers.back())) {
        return protocol_error(request_failed, "the shipped rules cannot be changed here");
    }
    return or_failure(method == "rename" ? whole.rename(projects_.read(layers), path, position, params.at("newName"))
                                         : whole.prepare_rename(path, position));
}

Result<Json> Server::handle(const std::string& method, const Json& params) try {
    static const std::set<std::string> changes{"textDocument/didOpen", "textDocument/didChange", "textDocument/didSave",
                                               "textDocument/didClose", "workspace/didChangeWatchedFiles"};
    static const std::set<std::string> questions{"hover",         "definition", "references",     "completion",
                                                 "prepareRename", "rename",     "documentSymbol", "codeLens"};
    constexpr std::string_view of_a_document = "textDocument/";
    projects_.look_again();
    if (method == "initialize") {
        return initialize(params);
    }
    if (method.starts_with(of_a_document) && questions.contains(method.substr(of_a_document.size()))) {
        return answer(method.substr(of_a_document.size()), params);
    }
    if (changes.contains(method)) {
        note_change(method, params);
    } else if (method != "shutdown") {
        return protocol_error(method_not_found, "there is no method '" + method + "'");
    }
    return Json();
} catch (const Json::exception& fault) {
    return protocol_error(invalid_params, fault.what());
} catch (const std::exception& fault) {
    return protocol_error(request_failed, fault.what());
}

std::vector<Json> Server::take_news() {
    if (!std::exchange(has_changed_, false)) {
        return {};
    }
    std::map<std::string, Json> found;
    std::set<std::vector<std::string>> told;
    for (const auto& document : projects_.open) {
        const std::string& path = document.first;
        const std::optional<Subject> subject = copies_.original_of(path).empty() ? subject_for(path) : std::nullopt;
        if (!subject) {
            continue;
        }
        if (has_ending(path, ".test")) {
            found[path] = mistakes_in_test(*subject);
        } else if (told.insert(subject->layers).second) {
            found.merge(adviser_for(*subject).diagnostics(path));
        }
        found.try_emplace(path, Json::array());
    }
    std::erase_if(known_, [](const auto& each) { return each.second.is_stale; });
    std::vector<Json> news;
    for (const auto& [path, old] : published_) {
        if (!found.contains(path) && !old.empty()) {
            news.push_back({{"uri", uri_for(path)}, {"diagnostics", Json::array()}});
        }
    }
    for (const auto& [path, diagnostics] : found) {
        news.push_back({{"uri", uri_for(path)}, {"diagnostics", diagnostics}});
    }
    published_ = std::move(found);
    return news;
}

} // namespace entente::cli::lsp
