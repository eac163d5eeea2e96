// `entente replay`: plays a recording back and checks its hashes, or finds where two recordings part.
#include "chronicle.hpp"
#include "commands.hpp"
#include "json_output.hpp"
#include "reasons.hpp"
#include "recording.hpp"
#include "report/differences.hpp"
#include "report_file.hpp"

#include "scenario/files.hpp"
#include "scenario/mistakes.hpp"
#include "scenario/paths.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace entente::cli {
namespace {

using Summary = nlohmann::ordered_json;

void print_summary(const Summary& summary) {
    Terminal(stdout).line(summary.dump(-1, ' ', /*ensure_ascii=*/true, Summary::error_handler_t::replace));
}

void retell(const World& world, const Event& event, const ReplayOptions& options) {
    Terminal out(stdout);
    const std::string text = world.describe(event, options.language);
    if (options.json) {
        out.line(event_json(world, event, text));
    } else if (!text.empty() && !is_routine(world, event)) {
        out.write(fmt::format("{:>4}  ", event.tick), Style::bold).write(text, style_of(world, event));
        out.line(event.why.empty() ? "" : fmt::format("  #{}", event.number), Style::dim);
        if (const std::string reasons = main_reasons(world, event.why, options.language); !reasons.empty()) {
            out.line("        " + Phrasebook{world, options.language}("run.why", {{"reasons", reasons}}), Style::dim);
        }
    }
}

Exit play_back(const File& file, const ReplayOptions& options) {
    Result<Playback> playback = Playback::open(file);
    if (!playback) {
        return fail(playback.error());
    }
    ReportFile page(options.report, options.language);
    if (const Result<> writable = page.check(); !writable) {
        return fail(writable.error());
    }
    World& world = playback->replay.world();
    for (bool more = true; more && playback->drift.empty();) {
        for (const Event& event : world.events()) {
            retell(world, event, options);
            if (page.annals() != nullptr) {
                page.annals()->tell(world, event, world.describe(event, options.language));
            }
        }
        if (const std::string& last = playback->replay.command().name;
            page.annals() != nullptr && (last == "step" || last == "load" || playback->changes == 0)) {
            page.annals()->observe(world);
        }
        const Result<bool> played = playback->next();
        if (!played) {
            return fail(played.error());
        }
        more = *played;
    }
    Terminal(stderr).show(playback->warnings());

    const std::string hash = fmt::format("{:016x}", world.hash());
    const std::string& drift = playback->drift;
    const report::Heading heading{sandbox::path_text(sandbox::on_disk(file.path).filename()),
                                  drift.empty() ? "" : "This stops where the replay drifted: " + drift};
    if (const Result<> written = page.finish(world, heading); !written) {
        return fail(written.error());
    }
    if (options.json) {
        print_summary({{"type", "summary"},
                       {"hash", hash},
                       {"tick", world.now()},
                       {"changes", playback->changes},
                       {"drift", drift.empty() ? Summary() : Summary(drift)}});
    } else if (drift.empty()) {
        Terminal(stdout).line(fmt::format("Replayed {} to tick {}. Every hash matches; state hash {}.",
                                          counted(playback->changes, "change"), world.now(), hash));
    }
    return drift.empty() ? Exit::success : fail(sandbox::file_error(file.path, "the replay drifted " + drift));
}

/// A moment at which two recordings of one game should hold the same world, however each host ordered its facts or
/// split its budget.
struct Moment {
    enum class Phase { before_step, after_step, end };

    Tick tick = 0;
    Value faction{}; ///< Whose turn the step ran, if only one's.
    Phase phase = Phase::before_step;
    std::size_t changes = 0; ///< How many lead up to it.

    bool is(const Moment& other) const {
        return tick == other.tick && faction == other.faction && phase == other.phase;
    }

    std::string text() const {
        return phase == Phase::end          ? fmt::format("at tick {}, after the last step", tick)
               : phase == Phase::after_step ? fmt::format("at tick {}, in the step", tick)
                                            : fmt::format("at tick {}, in what the host did before the step", tick);
    }
};

struct Survey {
    std::vector<Moment> moments;
    std::string drift;
};

Result<Survey> survey(const File& file) {
    Result<Playback> playback = Playback::open(file);
    if (!playback) {
        return playback.error();
    }
    std::vector<Moment> moments;
    Result<bool> more = true;
    for (more = playback->next(); more && *more; more = playback->next()) {
        playback->replay.world().events();
        const Command& command = playback->replay.command();
        if (command.name != "step") {
            continue;
        }
        const Moment after{static_cast<Tick>(std::clamp(command.args["tick"].number(), 0.0, 1e18)),
                           command.args["faction"], Moment::Phase::after_step, playback->changes};
        if (!moments.empty() && moments.back().is(after)) {
            moments.back() = after;
        } else {
            moments.push_back({after.tick, after.faction, Moment::Phase::before_step, after.changes - 1});
            moments.push_back(after);
        }
    }
    if (!more) {
        return more.error();
    }
    Terminal(stderr).show(playback->warnings());
    if (playback->replay.warnings().empty()) {
        moments.push_back({playback->replay.world().now(), {}, Moment::Phase::end, playback->changes});
    }
    return Survey{std::move(moments), playback->drift};
}

const World& world_at(Playback& playback, const Moment& moment) {
    while (playback.changes < moment.changes) {
        playback.next().check();
        playback.replay.world().events();
    }
    return playback.replay.world();
}

struct Parting {
    Moment moment; ///< The last that was compared.
    std::vector<Difference> values{};
    bool same_rules = true;
};

std::optional<Parting> find_parting(const File& one_file, const Survey& one, const File& other_file,
                                    const Survey& other) {
    Playback first = *Playback::open(one_file);
    Playback second = *Playback::open(other_file);
    std::optional<Parting> parting;
    auto rest = other.moments.begin();
    for (const Moment& moment : one.moments) {
        const auto twin = std::find_if(rest, other.moments.end(), [&](const Moment& each) { return each.is(moment); });
        if (twin == other.moments.end()) {
            continue;
        }
        rest = twin + 1;
        const World& a = world_at(first, moment);
        const World& b = world_at(second, *twin);
        parting = {moment, {}, a.ruleset().fingerprint() == b.ruleset().fingerprint()};
        if (a.hash() != b.hash()) {
            parting->values = differences(a, b);
            if (!parting->values.empty()) {
                break;
            }
        }
    }
    return parting;
}

void show_parting(const Parting& parting, const std::string& one, const std::string& other) {
    constexpr std::size_t most_shown = 10;
    Terminal out(stdout);
    if (parting.values.empty()) {
        out.line(fmt::format("The recordings agree up to tick {}, the last that they share.", parting.moment.tick));
    } else {
        out.line(fmt::format("The recordings first differ {}:", parting.moment.text()), Style::bold);
    }
    for (std::size_t i = 0; i < std::min(parting.values.size(), most_shown); ++i) {
        const Difference& value = parting.values[i];
        out.line(fmt::format("  {}: {} in {}, {} in {}", value.what, value.one, one, value.other, other));
    }
    if (parting.values.size() > most_shown) {
        out.line(fmt::format("  and {} more; --json lists all", parting.values.size() - most_shown), Style::dim);
    }
    if (!parting.same_rules) {
        out.line("They were made under different rules.", Style::yellow);
    }
}

Summary parting_json(const Parting& parting) {
    constexpr const char* phases[] = {"before_step", "step", "end"};
    Summary values = Summary::array();
    for (const Difference& value : parting.values) {
        values.push_back({{"name", value.what}, {"one", value.one}, {"other", value.other}});
    }
    return {{"same", parting.values.empty()},
            {"tick", parting.moment.tick},
            {"phase", phases[static_cast<int>(parting.moment.phase)]},
            {"same_rules", parting.same_rules},
            {"values", values}};
}

Exit compare_recordings(const File& one_file, const File& other_file, bool json) {
    const Result<Survey> one = survey(one_file);
    const Result<Survey> other = one ? survey(other_file) : one;
    if (!other) {
        return fail(other.error());
    }
    const std::optional<Parting> parting = find_parting(one_file, *one, other_file, *other);
    if (!parting) {
        return fail("the two recordings have no tick in common");
    }
    json ? print_summary(parting_json(*parting)) : show_parting(*parting, one_file.path, other_file.path);

    Exit status = parting->values.empty() ? Exit::success : Exit::bad_input;
    for (const auto& [file, drift] : {std::pair(&one_file, one->drift), std::pair(&other_file, other->drift)}) {
        if (!drift.empty()) {
            status = fail(sandbox::file_error(
                file->path, "it was edited, or made by a build of Entente that plays differently: " + drift));
        }
    }
    return status;
}

} // namespace

Exit replay(const ReplayOptions& options) {
    const Result<File> file = sandbox::read_file(options.file);
    if (!file) {
        return fail(file.error());
    }
    if (!options.rules.empty()) {
        return show_other_course(*file, options);
    }
    if (!options.other) {
        return play_back(*file, options);
    }
    const Result<File> other = sandbox::read_file(*options.other);
    return other ? compare_recordings(*file, *other, options.json) : fail(other.error());
}

} // namespace entente::cli
