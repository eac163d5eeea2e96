// The part of entente.h that makes and frees things, and that calls by name.
#include "api/c_handles.hpp"

#include <mutex>
#include <new>
#include <unordered_map>

namespace entente::api {
namespace {

/// Handles count up and are not reused, so that a stale one finds nothing.
class Handles {
public:
    using Held = std::variant<Ruleset, std::shared_ptr<Hosted>>;

    std::uint32_t add(Held held) {
        const std::lock_guard lock(mutex_);
        while (++last_ == 0 || live_.contains(last_)) {
        }
        live_.emplace(last_, std::move(held));
        return last_;
    }

    template <class T> T find(std::uint32_t handle, const char* noun) {
        const std::lock_guard lock(mutex_);
        const auto found = live_.find(handle);
        if (found == live_.end() || !std::holds_alternative<T>(found->second)) {
            throw Refusal{{"bad_handle", std::string("this is not a ") + noun + ", or it has been freed"}};
        }
        return std::get<T>(found->second);
    }

    template <class T> bool remove(std::uint32_t handle) {
        decltype(live_)::node_type removed; // Destroyed after the lock is released.
        const std::lock_guard lock(mutex_);
        if (const auto found = live_.find(handle); found != live_.end() && std::holds_alternative<T>(found->second)) {
            removed = live_.extract(found);
        }
        return !removed.empty();
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::uint32_t, Held> live_;
    std::uint32_t last_ = 0;
};

Handles& handles() {
    // Never destroyed, since a garbage collector may free a handle while the process ends.
    static auto* const all = new Handles;
    return *all;
}

/// Constant text stands in where there is no memory for more.
struct LastError {
    const char* code = "";
    const char* message = "";
    const entente_value* diagnostics = nullptr;
    const entente_value* args = nullptr;
    const Error* whole = nullptr;
};

thread_local LastError last_error;

void keep(const Error& error) {
    thread_local Arena arena;
    thread_local Error kept;
    kept = error;
    const entente_value* record = arena.hold(Writer()(kept));
    last_error = {kept.code.c_str(), kept.message.c_str(), entente_member(record, "diagnostics"),
                  entente_member(record, "args"), &kept};
}

entente_world host(Stage stage) {
    return handles().add(std::make_shared<Hosted>(Hosted{std::move(stage)}));
}

} // namespace

std::shared_ptr<Hosted> world_behind(entente_world handle) {
    return handles().find<std::shared_ptr<Hosted>>(handle, "world");
}

Ruleset ruleset_behind(entente_ruleset handle) {
    return handles().find<Ruleset>(handle, "ruleset");
}

void clear_error() noexcept {
    last_error = {};
}

void keep_error() noexcept {
    last_error = {"out_of_memory", "there is not enough memory"};
    try {
        try {
            throw;
        } catch (const Refusal& refusal) {
            keep(refusal.error);
        } catch (const std::bad_alloc&) {
            return;
        } catch (const std::exception& failure) {
            keep({"internal", failure.what()});
        }
    } catch (...) {
        last_error = {"internal", "Entente failed, and cannot say why"};
    }
}

} // namespace entente::api

// Defined inside a namespace, these would not be exported.
using namespace entente;
using namespace entente::api;

extern "C" {

const char* entente_error_code() {
    return last_error.code;
}

const char* entente_error_message() {
    return last_error.message;
}

const entente_value* entente_error_diagnostics() {
    static const entente_value empty = entente_list(nullptr, 0);
    return last_error.diagnostics != nullptr ? last_error.diagnostics : &empty;
}

const entente_value* entente_error_args() {
    static const entente_value empty = entente_record(nullptr, 0);
    return last_error.args != nullptr ? last_error.args : &empty;
}

const char* entente_error_text(entente_world world, const char* language) {
    const base::FloatMode standard;
    try {
        thread_local std::string text;
        const std::shared_ptr<Hosted> hosted = world_behind(world);
        const std::string code = language_for(hosted->stage.ruleset(), text_from(language));
        const bool is_worded = last_error.whole != nullptr && !code.empty();
        text = is_worded ? hosted->stage.world().describe(*last_error.whole, code) : last_error.message;
        return text.c_str();
    } catch (...) {
        return nullptr;
    }
}

const char* entente_version() {
    return ENTENTE_VERSION_STRING;
}

const entente_value* entente_shipped_rulesets() {
    return shielded([] {
        static Arena arena;
        static const entente_value* const names = arena.hold(Json(shipped_rulesets()));
        return names;
    });
}

const char* entente_value_json(const entente_value* value) {
    const base::FloatMode standard;
    try {
        thread_local std::string json;
        json = archive::dump(json_from(pointee(value, "value")));
        return json.c_str();
    } catch (...) {
        keep_error();
        return nullptr;
    }
}

entente_ruleset entente_load_ruleset(const entente_source* layers, size_t count) {
    return shielded([&] {
        std::vector<Source> sources;
        for (const entente_source& layer : elements(layers, count, "layers")) {
            Source& source = sources.emplace_back(text_from(layer.name));
            for (const entente_file& file : elements(layer.files, layer.file_count, "files")) {
                const auto bytes = elements(static_cast<const char*>(file.bytes), file.size, "bytes");
                source.files.push_back({text_from(file.path), {bytes.begin(), bytes.end()}});
            }
        }
        return handles().add(or_refuse(load_ruleset(sources)));
    });
}

entente_ruleset entente_load_ruleset_json(const char* layers) {
    return shielded([&] {
        std::vector<Source> sources;
        Reader(nullptr, "rules")(parse_json(text_from(layers)), sources);
        return handles().add(or_refuse(load_ruleset(sources)));
    });
}

bool entente_free_ruleset(entente_ruleset ruleset) {
    return handles().remove<Ruleset>(ruleset);
}

entente_world entente_new_world(entente_ruleset ruleset, uint64_t seed, bool auto_confirm) {
    return shielded([&] { return host({World(ruleset_behind(ruleset), {seed, auto_confirm})}); });
}

entente_world entente_open_replay(const char* recording) {
    return shielded([&] { return host({or_refuse(Replay::open(text_from(recording)))}); });
}

bool entente_free_world(entente_world world) {
    return handles().remove<std::shared_ptr<Hosted>>(world);
}

entente_ruleset entente_world_ruleset(entente_world world) {
    return with_world(world, [](World& w) { return handles().add(w.ruleset()); });
}

const entente_value* entente_call(entente_world world, const char* command, const entente_value* arguments,
                                  size_t count) {
    return with_world(world, [&](Hosted& hosted) {
        const Json named = json_from(entente_record(arguments, count));
        return hosted.called.hold(Request(hosted.stage, text_from(command), named).run());
    });
}

const char* entente_json(entente_world world, const char* request) {
    return with_world(world, [&](Hosted& hosted) {
        hosted.reply = respond(hosted.stage, text_from(request));
        return hosted.reply.c_str();
    });
}

const char* entente_ruleset_json(entente_ruleset ruleset, const char* request) {
    return shielded([&] {
        thread_local std::string reply;
        Stage stage{ruleset_behind(ruleset)};
        reply = respond(stage, text_from(request));
        return reply.c_str();
    });
}

} // extern "C"
