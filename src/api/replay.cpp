// Reads a recording back into a world.
#include "base/decimals.hpp"
#include "engine/archive.hpp"
#include "engine/recording.hpp"
#include "state/door.hpp"

#include <entente/replay.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace entente {

class Replay::Reader {
public:
    explicit Reader(std::string recording) : text_(std::move(recording)) {}

    Result<bool> begin() {
        return guarded([&] {
            read_header();
            const Ruleset ruleset = rules_from(required_line().root().get("rules"));
            world_ = std::make_unique<World>(ruleset);
            keep(world_->load(required_line().root().get("save").text()));
            return true;
        });
    }

    Result<bool> next() {
        return guarded([&] {
            // A hash follows the change that it checks, so that a drift is told with that change.
            bool changed = false;
            while (read_ahead() && (!changed || hash_ahead())) {
                const archive::Tape line = *std::exchange(ahead_, std::nullopt);
                changed = play(line.root()) || changed;
            }
            return changed;
        });
    }

    World& world() { return *world_; }
    const Command& command() const { return command_; }
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    template <class Work> Result<bool> guarded(Work work) {
        Result<bool> result = state::through_door([&] {
            try {
                return work();
            } catch (const archive::Json::exception& failure) {
                throw state::Refusal{damaged(archive::cause_of(failure))};
            } catch (const archive::Malformed& failure) {
                throw state::Refusal{damaged(failure.message)};
            }
        });
        if (!result && result.error().code != "drifted") {
            ended_ = true;
            position_ = text_.size();
            ahead_.reset();
        }
        return result;
    }

    Error damaged(std::string_view cause) const {
        return {"bad_recording", fmt::format("line {} of this recording is damaged: {}", line_number_, cause)};
    }

    /// The next line that is not blank, or nothing. A last line that a crash has cut counts as nothing.
    std::optional<archive::Tape> read_line() {
        while (position_ < text_.size()) {
            const std::size_t end = std::min(text_.find('\n', position_), text_.size());
            const std::string_view line = std::string_view(text_).substr(position_, end - position_);
            line_start_ = std::exchange(position_, end + 1);
            ++line_number_;
            if (line.find_first_not_of(" \t\r") != std::string_view::npos &&
                (end < text_.size() || archive::Json::accept(base::with_exponents(line)))) {
                return archive::Tape::parsed(line);
            }
        }
        return std::nullopt;
    }

    archive::Tape required_line() {
        std::optional<archive::Tape> line = read_line();
        if (!line) {
            throw state::Refusal{{"bad_recording", "this recording is cut short before its game begins"}};
        }
        return *std::move(line);
    }

    bool read_ahead() {
        if (!ahead_) {
            ahead_ = read_line();
        }
        if (!ahead_ && !std::exchange(ended_, true)) {
            warnings_.push_back({Severity::warning, "", 0, 0,
                                 "the recording has no end, so it was cut short or never stopped; all that it holds "
                                 "was played"});
        }
        return ahead_.has_value();
    }

    std::optional<archive::Node> hash_ahead() const {
        return ahead_ && ahead_->root().kind() == archive::Tape::Kind::object ? ahead_->root().find("hash")
                                                                              : std::nullopt;
    }

    void read_header() {
        const std::string_view first = std::string_view(text_).substr(0, text_.find('\n'));
        if (!archive::Json::accept(first)) {
            throw state::Refusal{{"bad_recording", "this is not an Entente recording"}};
        }
        is_first_version_ =
            archive::checked_version(required_line().root(), "recording", engine::recording_version) == 1;
    }

    Ruleset rules_from(archive::Node json) const {
        auto layers = archive::read_as<std::vector<rules::Layer>>(json);
        if (is_first_version_) {
            const rules::LayerFile then{rules::LayerFile::Form::rules, "version-1.rules", "",
                                        "setting pending_deals_bind = false\n"};
            layers.insert(layers.begin(), {"version-1", {then}});
        }
        return Ruleset(state::or_refuse(rules::rebuild(layers)));
    }

    void keep(Result<std::vector<Diagnostic>> loaded) {
        const std::vector<Diagnostic> dropped = state::or_refuse(std::move(loaded));
        warnings_.insert(warnings_.end(), dropped.begin(), dropped.end());
    }

    [[noreturn]] void drift(const std::string& how) const {
        throw state::Refusal{{"drifted", fmt::format("at tick {}, {}", world_->now(), how)}};
    }

    /// Version 1 holds only a step's budget, in work as it was counted then. What follows shows how far it got.
    Result<Value> step_as_far_as_then() {
        const auto step_by = [&](const Value& scenes) {
            return world_->apply(
                {"step", {{"tick", command_.args["tick"]}, {"faction", command_.args["faction"]}, {"scenes", scenes}}});
        };
        if (read_ahead() && hash_ahead()) {
            Result<Value> finished = step_by(0);
            while (finished && !finished->boolean() && hash_ahead()->string() != archive::hex(world_->hash())) {
                finished = step_by(1);
            }
            return finished;
        }
        const std::size_t next = text_.find(R"("command":"step")", line_start_);
        const std::size_t begin = text_.rfind('\n', next) + 1;
        const archive::Json following =
            archive::Json::parse(text_.substr(begin, text_.find('\n', begin) - begin), nullptr, false);
        const bool goes_on = next != std::string::npos && following.is_object() &&
                             following.value("tick", -1.0) == command_.args["tick"].number();
        return goes_on ? world_->apply(command_) : step_by({});
    }

    /// True if the line was a change.
    bool play(archive::Node line) {
        if (ended_) {
            throw archive::Malformed{"it comes after the end"};
        }
        if (line.find("command")) {
            command_ = archive::read_command(line);
            const bool is_part = is_first_version_ && command_.name == "step" && !command_.args["budget"].is_none();
            if (const Result<Value> result = is_part ? step_as_far_as_then() : world_->apply(command_); !result) {
                drift(fmt::format("the recorded '{}' is refused: {}", command_.name, result.error().message));
            }
        } else if (line.find("save")) {
            command_ = {"load"};
            keep(world_->load(line.get("save").text()));
        } else if (line.find("rules")) {
            command_ = {"reload"};
            keep(world_->reload(rules_from(line.get("rules"))));
        } else if (line.find("hash")) {
            const std::string_view recorded = line.get("hash").string();
            if (const std::string hash = archive::hex(world_->hash()); hash != recorded) {
                drift(fmt::format("the world's hash is {}, but {} was recorded", hash, recorded));
            }
            return false;
        } else {
            ended_ = line.get("end").boolean();
            return false;
        }
        return true;
    }

    std::string text_;
    std::size_t position_ = 0;
    std::size_t line_start_ = 0;
    bool is_first_version_ = false;
    std::size_t line_number_ = 0;
    std::optional<archive::Tape> ahead_;
    bool ended_ = false;
    std::unique_ptr<World> world_;
    Command command_;
    std::vector<Diagnostic> warnings_;
};

Result<Replay> Replay::open(std::string recording) {
    return state::through_door([&] {
        auto reader = std::make_unique<Reader>(std::move(recording));
        state::or_refuse(reader->begin());
        return Replay(std::move(reader));
    });
}

Replay::Replay(std::unique_ptr<Reader> reader) : reader_(std::move(reader)) {}
Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

Result<bool> Replay::next() {
    return reader_->next();
}

const Command& Replay::command() const {
    return reader_->command();
}

World& Replay::world() {
    return reader_->world();
}

const std::vector<Diagnostic>& Replay::warnings() const {
    return reader_->warnings();
}

Result<Ruleset> Replay::rules_with(const std::vector<Source>& mods) const {
    return state::through_door([&] {
        const std::vector<rules::Layer>& held = reader_->world().ruleset().rules_->layers;
        std::vector<rules::Layer> layers(held.begin() + 1, held.end());
        // This stands in for the recorded layers, or `standard` would be laid beneath the mods.
        std::vector<Source> sources{{"recorded", {{"base.rules", "extends core\n"}}}};
        sources.insert(sources.end(), mods.begin(), mods.end());
        base::Diagnostics diagnostics;
        std::vector<rules::Layer> added = rules::gather_layers(sources, diagnostics);
        if (diagnostics.failed()) {
            throw state::Refusal{rules::load(sources).error()};
        }
        added.erase(added.begin(), added.begin() + 2);
        // A mod that extends a shipped ruleset means the copy that the recording holds.
        for (rules::Layer& layer : added) {
            const auto is_same = [&](const rules::Layer& each) {
                return rules::short_name_of(each.name) == layer.name;
            };
            if (!rules::is_shipped(layer.name) || std::none_of(held.begin(), held.end(), is_same)) {
                layers.push_back(std::move(layer));
            }
        }
        return Ruleset(state::or_refuse(rules::rebuild(layers)));
    });
}

} // namespace entente
