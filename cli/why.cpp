// `entente why`: plays a game or a recording again, and shows the reasons for a decision or for its absence.
#include "commands.hpp"
#include "phrasebook.hpp"
#include "playthrough.hpp"
#include "reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::cli {
namespace {

std::string headline_of(Playthrough& game, const Event& event, std::string_view language) {
    const Phrasebook phrase{game.world(), language};
    std::string text = game.describe(event, language);
    if (text.empty() && event.type == "answered") {
        text = phrase("why.answered", {{"one", event.from}, {"other", event.to}, {"answer", phrase.chosen_in(event)}});
    }
    return phrase("why.headline",
                  {{"turn", event.tick}, {"event", event.number}, {"text", text.empty() ? event.type : text}});
}

Exit explain_event(Playthrough& game, std::uint64_t number, std::string_view language) {
    std::uint64_t last_number = 0;
    for (;;) {
        for (const Event& event : game.events()) {
            last_number = std::max(last_number, event.number);
            if (event.number != number || number == 0) {
                continue;
            }
            Terminal out(stdout);
            out.line(headline_of(game, event, language), Style::bold);
            if (event.why.empty()) {
                out.line("No faction weighed this: it followed from the game or from an earlier decision.");
            }
            show_reason_tree(out, game.world(), event.why, language);
            return Exit::success;
        }
        if (const Result<bool> more = game.play_turn(); !more || !*more) {
            return more ? fail(fmt::format("there is no event #{}; this game's run up to {}", number, last_number))
                        : fail(more.error());
        }
    }
}

bool involves(const Value& value, FactionId faction) {
    const Value::List& list = value.list();
    const Deal& deal = value.deal();
    return value.faction() == faction ||
           std::any_of(list.begin(), list.end(), [&](const Value& element) { return involves(element, faction); }) ||
           std::any_of(deal.begin(), deal.end(),
                       [&](const Item& item) { return item.from == faction || item.to == faction; });
}

Error no_such_faction(const World& world, const std::string& name) {
    std::vector<std::string> names;
    for (const Thing faction : world.things(Kind::faction)) {
        names.push_back(world.name(faction));
    }
    const std::string hint = sandbox::did_you_mean(name, names);
    return {"unknown_faction",
            fmt::format("there is no faction '{}'{}", name,
                        hint.empty() && !names.empty() ? fmt::format("; there are {}", fmt::join(names, ", ")) : hint)};
}

/// Follows one faction through a game, keeping the latest of each kind of decision that the question is about.
class Inquiry {
public:
    Inquiry(Playthrough& game, const WhyOptions& options)
        : game_(game), options_(options), topic_(sandbox::lower_case(options.about)) {}

    Exit explain() {
        game_.watch(options_.from);
        look_for_factions();
        while (game_.has_more_by(options_.tick)) {
            const Result<bool> more = game_.play_turn();
            if (!more) {
                return fail(more.error());
            }
            look_for_factions();
            if (from_ && (to_ || options_.to.empty())) {
                keep_events();
                keep_weighings();
            }
            if (!*more || (from_ && !game_.world().exists(from_)) || (to_ && !game_.world().exists(to_))) {
                break;
            }
        }
        if (!from_ || (!to_ && !options_.to.empty())) {
            return fail(no_such_faction(game_.world(), from_ ? options_.to : options_.from));
        }
        if (show_situation()) {
            show_findings();
        }
        return Exit::success;
    }

private:
    /// Worded at once, because a later turn may forget a name.
    struct Finding {
        Tick tick = 0;
        std::string headline;
        std::vector<Reason> why;
    };

    /// A host may add a faction at any time.
    void look_for_factions() {
        const auto named = [&](const std::string& name) {
            return name.empty() ? FactionId() : game_.world().find(Kind::faction, name).as<Kind::faction>();
        };
        to_ = to_ ? to_ : named(options_.to);
        from_ = from_ ? from_ : named(options_.from);
    }

    bool is_on_topic(const std::string& name) const {
        const std::string lower = sandbox::lower_case(name);
        // `toward` and `reward` are not about war.
        for (std::size_t at = lower.find(topic_); at != std::string::npos; at = lower.find(topic_, at + 1)) {
            if (topic_ != "war" || at == 0 || lower[at - 1] == '_') {
                return true;
            }
        }
        return (topic_ == "peace" && lower == "armistice") ||
               (topic_ == "treaty" && (lower == "pact" || lower.find("treaties") != std::string::npos));
    }

    bool is_on_topic(const Value& value) const {
        const Deal& deal = value.deal();
        return is_on_topic(value.name()) || std::any_of(deal.begin(), deal.end(), [&](const Item& item) {
                   return is_on_topic(item.kind) || is_on_topic(item.args["treaty"].name());
               });
    }

    bool is_asked_about(const Event& event) const {
        const bool on_topic =
            is_on_topic(event.type) || is_on_topic(event.key) ||
            (!event.why.empty() && event.why.back().decisive && is_on_topic(event.why.back().key)) ||
            std::any_of(event.args.begin(), event.args.end(), [&](const Arg& arg) { return is_on_topic(arg.value); });
        const bool is_ours = event.from == from_ && (!to_ || event.to == to_);
        const bool refuses_us = event.type == "refused" && event.to == from_ && (!to_ || event.from == to_);
        return on_topic && (is_ours || refuses_us) && (!event.why.empty() || event.type == "refused");
    }

    bool is_asked_about(const Deliberation& weighed) const {
        const Value::List& arguments = weighed.arguments;
        const bool on_topic = is_on_topic(weighed.rule) || is_on_topic(weighed.scene) ||
                              std::any_of(arguments.begin(), arguments.end(),
                                          [&](const Value& argument) { return is_on_topic(argument); });
        return on_topic && (!to_ || involves(weighed.candidate, to_) || involves(Value(arguments), to_));
    }

    void keep_events() {
        for (const Event& event : game_.events()) {
            if (is_asked_about(event)) {
                findings_[fmt::format("{} {} {} {}", event.type, event.key, event.from.index, event.to.index)] = {
                    event.tick, headline_of(game_, event, options_.game.language), event.why};
            }
        }
    }

    std::string word(const Value& value) const { return game_.world().describe(value, options_.game.language); }

    std::string call_of(const Deliberation& weighed) const {
        if (weighed.rule.empty()) {
            return fmt::format("{} in {}", word(weighed.candidate), weighed.scene);
        }
        std::vector<std::string> arguments;
        arguments.reserve(weighed.arguments.size());
        for (const Value& argument : weighed.arguments) {
            arguments.push_back(word(argument));
        }
        return fmt::format("{}({})", weighed.rule, fmt::join(arguments, ", "));
    }

    void keep_weighings() {
        const std::vector<Deliberation> all = game_.deliberations();
        std::map<std::string, std::vector<Finding>> fresh;
        for (const Deliberation& weighed : all) {
            if (is_asked_about(weighed)) {
                fresh[weighed.scene + " " + weighed.rule].push_back(
                    {weighed.tick,
                     fmt::format("Turn {}: {} {}.", weighed.tick, call_of(weighed),
                                 outcome_of(game_.world(), weighed, all, options_.game.language)),
                     weighed.verdict.why});
            }
        }
        fresh.merge(weighings_);
        weighings_ = std::move(fresh);
    }

    /// False if that is the whole answer.
    bool show_situation() {
        const World& world = game_.world();
        for (const auto& [faction, name] : {std::pair(from_, options_.from), std::pair(to_, options_.to)}) {
            if (faction && !world.exists(faction)) {
                out_.line(fmt::format("{} fell on turn {}.", name, game_.turn()));
                return game_.turn() == options_.tick;
            }
            if (faction && world.faction(faction)->dormant) {
                out_.line(name + " is dormant: it takes no part in the game.");
                return false;
            }
        }
        if (game_.is_over() && game_.turn() < options_.tick) {
            out_.line(fmt::format("The game ended on turn {}.", game_.turn()));
            return false;
        }
        if (!to_) {
            return true;
        }
        if (!world.has_met(from_, to_)) {
            out_.line(fmt::format("{} and {} had not met by turn {}.", options_.from, options_.to, game_.turn()));
            return false;
        }
        show_standing();
        return true;
    }

    void show_standing() {
        const World& world = game_.world();
        std::vector<std::string> treaties;
        for (const Treaty& treaty : world.treaties()) {
            if (std::minmax(treaty.from, treaty.to) == std::minmax(from_, to_)) {
                treaties.push_back(treaty.name);
            }
        }
        const Result<Verdict> opinion = world.opinion(from_, to_);
        out_.line(fmt::format("On turn {}, {} is at {} with {}{}{}. Its opinion of them is {}.", game_.turn(),
                              options_.from, world.at_war(from_, to_) ? "war" : "peace", options_.to,
                              treaties.empty() ? "" : ", under ", fmt::join(treaties, ", "),
                              opinion ? word(opinion->value) : "unknown"));
    }

    void show_findings() {
        std::vector<Finding> found;
        for (const auto& [kind, findings] : weighings_) {
            found.insert(found.end(), findings.begin(), findings.end());
        }
        for (const auto& [kind, finding] : findings_) {
            found.push_back(finding);
        }
        std::stable_sort(found.begin(), found.end(),
                         [](const Finding& a, const Finding& b) { return a.tick > b.tick; });
        for (const Finding& finding : found) {
            out_.line();
            out_.line(finding.headline, Style::bold);
            show_reason_tree(out_, game_.world(), finding.why, options_.game.language);
        }
        if (found.empty()) {
            out_.line(fmt::format("{} had weighed nothing{}{} by turn {}.", options_.from,
                                  topic_.empty() ? "" : " about '" + options_.about + "'",
                                  to_ ? " concerning " + options_.to : "", game_.turn()));
        }
    }

    Playthrough& game_;
    const WhyOptions& options_;
    FactionId from_;
    FactionId to_;
    std::string topic_;
    Terminal out_{stdout};
    std::map<std::string, Finding> findings_;               ///< The latest event of each type, key and pair.
    std::map<std::string, std::vector<Finding>> weighings_; ///< The latest round of each scene and rule.
};

} // namespace

Exit why(const WhyOptions& options) {
    if (!options.event && options.from.empty()) {
        return fail("give --event N, or --tick N and --from NAME (see --help)", Exit::wrong_usage);
    }
    if (!options.event && options.from == options.to) {
        return fail("--from and --to name the same faction", Exit::wrong_usage);
    }
    Terminal warnings(stderr);
    const Result<GameSource> source = GameSource::open(options.game, warnings);
    if (!source) {
        return fail(source.error());
    }
    if (!options.event && source->setup && options.tick > source->setup->scenario.ticks) {
        return fail(fmt::format("the game ends on turn {}; --ticks makes it longer", source->setup->scenario.ticks));
    }
    const std::unique_ptr<Playthrough> game = source->begin(options.game.seed);
    const Exit status =
        options.event ? explain_event(*game, *options.event, options.game.language) : Inquiry(*game, options).explain();
    warnings.show(game->warnings());
    return status;
}

} // namespace entente::cli
