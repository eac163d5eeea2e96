// `entente replay --rules`: the first decisions of a recorded game that would have gone otherwise under a mod.
#include "commands.hpp"
#include "json_output.hpp"
#include "reasons.hpp"
#include "recording.hpp"
#include "report/news_weight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::cli {
namespace {

/// For an event that the ruleset leaves untold.
std::string bare_account(const World& world, const Event& event) {
    return fmt::format("{}{}{}: {}{}{}", event.from ? world.name(event.from) : "the world", event.to ? " to " : "",
                       event.to ? world.name(event.to) : "", event.type, event.key.empty() ? "" : " ", event.key);
}

/// Orders and prompts only follow from a decision, so they are told only where nothing else differs.
void tell_side(const char* heading, const World& world, std::vector<Event> events, std::string_view language) {
    const auto follows = [&](const Event& event) { return is_routine(world, event); };
    if (!std::all_of(events.begin(), events.end(), follows)) {
        std::erase_if(events, follows);
    }
    Terminal out(stdout);
    out.line(fmt::format("  {}:{}", heading, events.empty() ? " nothing" : ""), Style::cyan);
    for (const Event& event : events) {
        const std::string text = world.describe(event, language);
        out.line("    " + (text.empty() ? bare_account(world, event) : text));
        if (const std::string reasons = main_reasons(world, event.why, language); !reasons.empty()) {
            out.line("      why: " + reasons, Style::dim);
        }
    }
}

void tell_parting(Shadow& shadow, std::string_view language) {
    Terminal out(stdout);
    out.line(fmt::format("Tick {}", shadow.playback.replay.world().now()), Style::bold);
    tell_side("As recorded", shadow.playback.replay.world(), shadow.missing, language);
    if (shadow.refusal) {
        out.write("  With the mod: ", Style::cyan)
            .line(fmt::format("the host's '{}' is refused: {}", shadow.playback.replay.command().name,
                              shadow.refusal->message));
    } else {
        tell_side("With the mod", shadow.world, shadow.instead, language);
    }
}

std::string other_course_json(Shadow& shadow, std::string_view language) {
    const auto listed = [&](const World& world, const std::vector<Event>& events) {
        std::vector<std::string> objects;
        objects.reserve(events.size());
        for (const Event& event : events) {
            objects.push_back(event_json(world, event, world.describe(event, language)));
        }
        return fmt::format("[{}]", fmt::join(objects, ","));
    };
    const World& recorded = shadow.playback.replay.world();
    return fmt::format(R"({{"tick":{},"recorded":{},"instead":{},"refused":{}}})", recorded.now(),
                       listed(recorded, shadow.missing), listed(shadow.world, shadow.instead),
                       shadow.refusal.has_value());
}

} // namespace

Exit show_other_course(const File& recording, const ReplayOptions& options) {
    Result<Shadow> shadow = Shadow::open(recording, options.rules);
    if (const Result<> spoken = shadow ? check_language(shadow->world.ruleset(), options.language) : shadow.error();
        !spoken) {
        return fail(spoken.error());
    }
    Terminal(stderr).show(shadow->world.ruleset().warnings());
    std::uint64_t partings = 0;
    for (bool more = true; more && partings < options.first;) {
        const Result<bool> played = shadow->next();
        if (!played) {
            return fail(played.error());
        }
        if (!shadow->playback.drift.empty()) {
            return fail(fmt::format("{} drifted even without the mod, {}", recording.path, shadow->playback.drift));
        }
        more = *played;
        if (shadow->has_parted()) {
            ++partings;
            options.json ? Terminal(stdout).line(other_course_json(*shadow, options.language))
                         : tell_parting(*shadow, options.language);
        }
    }
    Terminal(stderr).show(shadow->playback.warnings());
    if (partings == 0 && !options.json) {
        Terminal(stdout).line(fmt::format("Nothing would have gone otherwise, up to tick {}.", shadow->world.now()));
    }
    return Exit::success;
}

} // namespace entente::cli
