// The language server: which of an editor's messages go to which adviser, and what is sent back.
#pragma once

#include "lsp/projects.hpp"
#include "lsp/uris.hpp"

#include "editor/adviser.hpp"

#include <set>

namespace entente::cli::lsp {

using lab::editor::Json;

// The protocol's codes for errors.
constexpr int parse_error = -32700;
constexpr int method_not_found = -32601;
constexpr int invalid_params = -32602;
constexpr int request_failed = -32803;

class Server {
public:
    /// Gives the result of a request, or null for a notification. An error's code is the protocol's, in digits.
    Result<Json> handle(const std::string& method, const Json& params);
    /// The parameters of each `publishDiagnostics` that is due.
    std::vector<Json> take_news();

private:
    using Adviser = lab::editor::Adviser;

    struct Known {
        Adviser adviser;
        bool is_stale = false;
    };
    struct Surveyed {
        std::string contents; ///< Of all the layers' files.
        editing::Survey survey;
    };
    /// A document, and the layers that it is read under.
    struct Subject {
        std::string path; ///< As the survey has it.
        std::vector<std::string> layers;
    };

    Json initialize(const Json& params);
    void note_change(const std::string& method, const Json& params);
    Result<Json> answer(const std::string& method, const Json& params);
    std::optional<Subject> subject_for(const std::string& path);
    /// Compiles the layers only if a file of theirs has changed since the last time.
    const editing::Survey& survey_of(const std::vector<std::string>& layers);
    Adviser advise(const std::vector<std::string>& layers, const std::vector<File>& tests);
    Json mistakes_in_test(const Subject& subject);
    const Adviser& adviser_for(const Subject& subject, bool may_be_stale = false);
    std::string uri_for(const std::string& path) const;

    Projects projects_;
    ShippedCopies copies_;
    std::map<std::string, std::string> uris_;               ///< Of the open documents, as the editor spells them.
    std::map<std::vector<std::string>, Known> known_;       ///< By layers, and then a test's path.
    std::map<std::vector<std::string>, Surveyed> surveyed_; ///< By layers.
    std::vector<std::string> last_layers_;
    std::map<std::string, Json> published_;
    bool has_changed_ = false;
};

} // namespace entente::cli::lsp
