// `entente serve`: one world, and one reply on standard output for each line of standard input.
#include "commands.hpp"
#include "recording_file.hpp"

#include <entente/entente.h>

#include <algorithm>
#include <iostream>

namespace entente::cli {
namespace {

std::vector<Diagnostic> diagnostics_in(const entente_value* list) {
    std::vector<Diagnostic> found;
    for (const entente_value& each : std::span(list->items, list->count)) {
        const auto text = [&](const char* name) { return std::string(entente_member(&each, name)->text); };
        const auto number = [&](const char* name) { return static_cast<int>(entente_member(&each, name)->number); };
        found.push_back({text("severity") == "error" ? Severity::error : Severity::warning, text("file"),
                         number("line"), number("column"), text("message"), text("source_line")});
    }
    return found;
}

Exit fail_as_told() {
    return fail(Error{entente_error_code(), entente_error_message(), diagnostics_in(entente_error_diagnostics())});
}

/// Owns the world, and records it as a `World` would.
class ServedWorld {
public:
    explicit ServedWorld(entente_world handle) : handle_(handle) {}
    ServedWorld(const ServedWorld&) = delete;
    ServedWorld& operator=(const ServedWorld&) = delete;
    ~ServedWorld() { entente_free_world(handle_); }

    const entente_value* call(const char* command) const { return entente_call(handle_, command, nullptr, 0); }
    const char* reply_to(const std::string& request) const { return entente_json(handle_, request.c_str()); }

    void start_recording() const { call("start_recording"); }
    void stop_recording() const { call("stop_recording"); }
    std::string recording() const {
        const entente_value* lines = call("recording");
        return lines != nullptr ? lines->text : "";
    }

private:
    entente_world handle_;
};

} // namespace

Exit serve(const ServeOptions& options) {
    std::vector<entente_source> layers;
    layers.reserve(options.rules.size());
    for (const std::string& name : options.rules) {
        layers.push_back({name.c_str(), nullptr, 0});
    }
    const entente_ruleset ruleset = entente_load_ruleset(layers.data(), layers.size());
    const entente_world handle = ruleset != 0 ? entente_new_world(ruleset, options.seed, options.auto_confirm) : 0;
    entente_free_ruleset(ruleset);
    if (handle == 0) {
        return fail_as_told();
    }
    const ServedWorld world(handle);
    Terminal(stderr).show(diagnostics_in(world.call("warnings")));

    RecordingFile recording(options.record, world);
    Result<> recorded = recording.flush();
    for (std::string line; recorded && std::cout && std::getline(std::cin, line);) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        // A NUL would cut the line short. Like any other control character, it is not JSON.
        std::replace(line.begin(), line.end(), '\0', '\x01');
        const char* reply = world.reply_to(line);
        if (reply == nullptr) {
            return fail_as_told();
        }
        std::cout << reply << std::endl; // The client waits for it.
        recorded = recording.flush();
    }
    recorded = recorded ? recording.finish() : recorded;
    return recorded ? Exit::success : fail(recorded.error());
}

} // namespace entente::cli
