// Putting things into words.
#include "api/world_doors.hpp"
#include "state/wording.hpp"

namespace entente {
namespace {

template <class... Parts>
std::string worded(const api::GamePointer& game, std::string_view language, const Parts&... parts) {
    return api::ask_or_empty(game, [&](const state::View& world) {
        const Result<std::string> served = world.rules.language(language);
        const std::string text = state::Wording(world, served ? *served : "en").of(parts...);
        return served || text.empty() ? text : "[" + served.error().message + "] " + text;
    });
}

} // namespace

std::string World::describe(const Event& event, std::string_view language) const {
    return worded(game_, language, event);
}

std::string World::describe(const Prompt& prompt, std::string_view language) const {
    return worded(game_, language, prompt);
}

std::string World::describe(const Prompt& prompt, const Option& option, std::string_view language) const {
    return worded(game_, language, prompt, option);
}

std::string World::describe(const Reason& reason, std::string_view language) const {
    return worded(game_, language, reason);
}

std::string World::describe(const Value& value, std::string_view language) const {
    return worded(game_, language, value);
}

std::string World::describe(const Error& error, std::string_view language) const {
    return worded(game_, language, error);
}

std::string World::describe(FactionId issuer, const Action& action, std::string_view language) const {
    return worded(game_, language, issuer, action);
}

} // namespace entente
