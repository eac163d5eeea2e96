#include "authoring.hpp"

#include "editor/adviser.hpp"
#include "test/runner.hpp"

namespace entente::playground {
namespace {

namespace editor = lab::editor;

std::string as_reply(const editor::Json& json) {
    return json.dump(-1, ' ', false, editor::Json::error_handler_t::replace);
}

std::vector<Source> layers_from(const Value& layers) {
    std::vector<Source> sources;
    for (const Value& layer : layers.list()) {
        Source& source = sources.emplace_back(layer.list().at(0).name());
        for (const Value& file : layer.list().at(1).list()) {
            // The page gives UTF-8, whatever the file's XML declaration says.
            source.files.push_back({file.list().at(0).name(), "\xEF\xBB\xBF" + file.list().at(1).name()});
        }
    }
    return sources;
}

class Transcript final : public lab::Printer {
public:
    std::string text;

private:
    void put(std::string_view more, lab::Style /*style*/) override { text += more; }
};

} // namespace

std::string advice_on(const Args& args) {
    static std::optional<editor::Adviser> adviser;
    static Value surveyed;
    const std::string& question = args["question"].name();
    const std::string& document = args["document"].name();
    const std::string& text = args["text"].name();
    const std::vector<Source> layers = layers_from(args["layers"]);
    const bool is_test = document.ends_with(".test");
    const Value wanted(Value::List{args["layers"], document, is_test ? text : ""});
    const bool may_be_old = question == "completion" && adviser && adviser->file(document) != nullptr && !is_test;
    if (surveyed != wanted && !may_be_old) {
        Result<editing::Survey> survey = editing::survey(layers);
        if (!survey) {
            return as_reply({{"error", survey.error().message}});
        }
        adviser.emplace(*std::move(survey), std::vector<File>(is_test ? 1 : 0, {document, text}),
                        [](const editing::SourceFile& file) { return file.path; });
        surveyed = wanted;
    }
    const editor::Position position{static_cast<int>(args["line"].number()),
                                    static_cast<int>(args["character"].number())};
    if (question == "completion") {
        return as_reply({{"items", adviser->completions(layers, document, text, position)}});
    }
    // `core` is always read as it is shipped, so the places in an edited file of it are unknown.
    const editing::SourceFile* known = adviser->file(document);
    if (known == nullptr || known->text != text) {
        return "{}";
    }
    return as_reply(
        {{"hover", adviser->hover(document, position)}, {"definition", adviser->definition(document, position)}});
}

std::string outcome_of_tests(const std::string& folder) {
    Transcript transcript;
    const Result<bool> passed = lab::run_tests({.paths = {folder}, .rules = {}, .only = ""}, transcript);
    return as_reply(passed ? editor::Json{{"passed", *passed}, {"text", transcript.text}}
                           : editor::Json{{"error", passed.error().message}});
}

} // namespace entente::playground
