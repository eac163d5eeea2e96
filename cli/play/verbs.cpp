// The commands that a player types.
#include "play/actions.hpp"
#include "play/menus.hpp"
#include "play/screens.hpp"
#include "play/session.hpp"
#include "play/treaty_screen.hpp"
#include "play/wares.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli::play {
namespace {

constexpr std::size_t most_turns_at_once = 1'000'000;
constexpr const char* default_save = "entente.save";

/// Each word in capitals stands for something to type.
std::string with_slots_worded(const Seat& seat, const std::string& usage) {
    std::string worded;
    for (std::size_t at = 0; at < usage.size();) {
        const std::size_t end = std::min(usage.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", at), usage.size());
        worded += end > at ? seat.slot(usage.substr(at, end - at)) : usage.substr(at, 1);
        at = std::max(end, at + 1);
    }
    return worded;
}

} // namespace

std::vector<Session::Verb> Session::own_verbs() {
    using S = Session&;
    using Typed = std::string_view;
    return {
        {"give", "ITEM", Use::in_a_draft,
         [](S s, Typed item) { s.draft().add(s.seat(), item_meant(s.seat(), s.seat().us, s.draft().them, item)); }},
        {"ask", "ITEM", Use::in_a_draft,
         [](S s, Typed item) { s.draft().add(s.seat(), item_meant(s.seat(), s.draft().them, s.seat().us, item)); }},
        {"list", "", Use::in_a_draft,
         [](S s, Typed) {
             const FactionId them = s.draft().them;
             s.out_.say(s.phrase("deal.ours"), Style::bold);
             show_wares(s.seat(), s.seat().us, them);
             s.out_.say(s.phrase("deal.theirs"), Style::bold);
             show_wares(s.seat(), them, s.seat().us);
         }},
        {"drop", "NUMBER", Use::in_a_draft, [](S s, Typed number) { s.draft().drop(s.seat(), number); }},
        {"undo", "", Use::in_a_draft, [](S s, Typed) { s.draft().undo(s.seat()); }},
        {"work", "", Use::in_a_draft, [](S s, Typed) { s.draft().make_it_work(s.seat()); }},
        {"why", "", Use::in_a_draft, [](S s, Typed) { s.draft().show_reasons(s.seat()); }},
        {"back", "", Use::in_a_draft, [](S s, Typed) { s.player_->draft.reset(); }},

        {"counter", "", Use::at_a_prompt, [](S s, Typed) { s.counter(); }},
        {"later", "", Use::at_a_prompt, [](S s, Typed) { s.put_off(); }},

        {"next", "[TURNS]", Use::between_prompts, [](S s, Typed count) { s.end_turn(count); }},
        {"deal", "RIVAL", Use::between_prompts, [](S s, Typed name) { s.open_draft(name); }},
        {"actions", "[RIVAL]", Use::between_prompts,
         [](S s, Typed name) { show_actions(s.seat(), name.empty() ? FactionId() : s.seat().rival(name)); }},

        {"rivals", "", Use::always, [](S s, Typed) { show_rivals(s.seat()); }},
        {"dossier", "RIVAL", Use::always, [](S s, Typed name) { show_dossier(s.seat(), s.subject(name)); }},
        {"compare", "RIVAL [and RIVAL]", Use::always,
         [](S s, Typed names) {
             show_comparison(s.seat(), names.empty() ? s.seat().words(s.subject(names)) : std::string(names));
         }},
        {"treaties", "[RIVAL]", Use::always,
         [](S s, Typed name) {
             name.empty() && !s.player_->draft ? show_treaties_in_force(s.seat())
                                               : show_treaties(s.seat(), s.subject(name));
         }},
        {"war", "RIVAL", Use::always, [](S s, Typed name) { show_war_preview(s.seat(), s.subject(name)); }},
        {"status", "", Use::always, [](S s, Typed) { s.shown_turn_ = -1; }},
        {"save", "[FILE]", Use::always, [](S s, Typed path) { s.save(path); }},
        {"help", "", Use::always, [](S s, Typed) { s.help(); }},
        {"quit", "", Use::always, [](S s, Typed) { s.quit(); }},
    };
}

bool Session::has_own_command(std::string_view name) {
    static const std::vector<Verb> all = own_verbs();
    return std::any_of(all.begin(), all.end(), [&](const Verb& verb) { return verb.name == name; });
}

std::vector<Session::Verb> Session::verbs() {
    const Seat at = seat();
    const std::vector<Action> actions = at.actions();
    const FactionId them = player_->draft ? draft().them : FactionId();
    std::vector<Verb> all = own_verbs();
    for (Verb& verb : all) {
        verb.arguments = with_slots_worded(at, verb.arguments);
        verb.summary = phrase("command." + verb.name);
    }
    const auto first_general =
        std::find_if(all.begin(), all.end(), [](const Verb& verb) { return verb.use == Use::always; });
    std::vector<Verb> added;
    for (const Declaration& declared : at.action_kinds()) {
        const std::string& name = declared.name;
        const auto sample = std::find_if(actions.begin(), actions.end(), [&](const Action& each) {
            return each.name == name && (!them || !each.other || each.other == them);
        });
        const bool takes_deal = !deal_needed_by({.needs = declared.parameters}).empty();
        Verb verb{command_for(name), sample == actions.end() ? "..." : arguments_of(at, *sample),
                  takes_deal ? Use::in_a_draft : Use::between_prompts,
                  [name, takes_deal](Session& s, std::string_view typed) {
                      takes_deal ? s.submit(name, typed) : s.act(name, typed);
                  },
                  declared.source != "core" && name != "visit" && name != "demand"};
        if (sample != actions.end()) {
            verb.summary = summary_of(at, *sample, them);
        }
        added.push_back(std::move(verb));
    }
    all.insert(first_general, added.begin(), added.end());
    return all;
}

bool Session::fits(Use use) const {
    if (use == Use::always || player_->draft) {
        return use == Use::always || use == Use::in_a_draft;
    }
    return use == (prompt_for(*player_) ? Use::at_a_prompt : Use::between_prompts);
}

std::string Session::objection_to(const Verb& verb) {
    const Seat at = seat();
    const std::optional<Prompt> prompt = prompt_for(*player_);
    // `actions` only looks, but its first letters are left to `accept` and `ask`.
    if (!fits(verb.use) && verb.name != "actions") {
        if (player_->draft) {
            return phrase("play.in_a_deal");
        }
        if (prompt) {
            return phrase(
                "play.waiting",
                {{"rival", prompt->from}, {"most", prompt->options.size()}, {"can_wait", can_wait(at, *prompt)}});
        }
        return verb.use == Use::in_a_draft ? phrase("play.no_deal_open") : phrase("play.no_question");
    }
    if (verb.name == "counter" && prompt && prompt->args["deal"].deal().empty()) {
        return phrase("play.no_offer");
    }
    if (verb.name == "later" && prompt && !can_wait(at, *prompt)) {
        return phrase("play.cannot_wait");
    }
    const bool has_no_partner = verb.name == "deal" && !at.has_bargaining() && table_.players.size() == 1;
    return has_no_partner ? phrase("play.no_bargaining") : "";
}

void Session::obey(std::string_view line) {
    const Seat at = seat();
    const std::optional<Prompt> prompt = player_->draft ? std::nullopt : prompt_for(*player_);
    if (line.empty()) {
        out_.say(prompt ? phrase("play.answer_hint") : phrase("play.help_hint"), Style::dim);
        return;
    }
    if (const Option* option = prompt ? option_spelt(at, *prompt, line) : nullptr) {
        choose(at, *prompt, *option);
        return;
    }
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trimmed(line.substr(first.size()));
    const std::vector<Verb> all = verbs();
    std::vector<const Verb*> usable;
    std::vector<std::string> names;
    const std::string_view word = first == "?" ? "help" : first;
    for (const Verb& verb : all) {
        // A command that does not fit here still answers to its whole name, to say why not.
        if ((fits(verb.use) && objection_to(verb).empty()) || verb.name == folded(first) ||
            (verb.name == "next" && folded(first) == "n")) {
            usable.push_back(&verb);
            names.emplace_back(verb.name);
        }
    }
    std::vector<std::size_t> found = labels_like(word, names);
    if (found.empty()) {
        if (prompt) {
            choose(at, *prompt, option_meant(at, *prompt, line));
            return;
        }
        throw Objection{
            ordinal(word, most_turns_at_once) && !player_->draft
                ? phrase("play.stray_answer")
                : phrase("play.no_command", {{"typed", std::string(word)}, {"nearest", nearest(word, names)}})};
    }
    std::erase_if(found, [&](std::size_t index) { return usable[index]->is_rulesets; });
    const Verb& verb = *usable[found.size() == 1 ? found[0] : pick(at.phrases(), word, names, "command")];
    if (std::string objection = objection_to(verb); !objection.empty()) {
        throw Objection{std::move(objection)};
    }
    if (verb.arguments.empty() && !rest.empty() && verb.name != "help") {
        throw Objection{phrase("play.takes_nothing", {{"command", verb.name}})};
    }
    verb.work(*this, rest);
}

void Session::help() {
    std::vector<Console::Row> rows{{phrase("help.type"), phrase("help.to")}};
    if (const std::optional<Prompt> prompt = prompt_for(*player_); prompt && !player_->draft) {
        rows.push_back({phrase("help.numbers", {{"most", prompt->options.size()}}), phrase("help.answer")});
    }
    for (const Verb& verb : verbs()) {
        if (objection_to(verb).empty() && !verb.summary.empty()) {
            rows.push_back({fmt::format("{} {}", verb.name, verb.arguments), verb.summary});
        }
    }
    out_.table(rows);
    out_.say(phrase("help.short"), Style::dim);
}

FactionId Session::subject(std::string_view typed) {
    if (typed.empty() && player_->draft) {
        return draft().them;
    }
    const std::optional<Prompt> prompt = typed.empty() ? prompt_for(*player_) : std::nullopt;
    return prompt && prompt->from && prompt->from != player_->faction ? prompt->from : seat().rival(typed);
}

void Session::end_turn(std::string_view count) {
    const std::optional<std::size_t> turns = count.empty() ? 1 : ordinal(count, most_turns_at_once);
    if (!turns) {
        throw Objection{phrase("play.bad_turns")};
    }
    player_->back_on = game_.turn() + static_cast<Tick>(*turns);
}

void Session::put_off() {
    const Prompt prompt = prompt_for(*player_).value_or(Prompt());
    table_.put_off.push_back(prompt.id);
    out_.say(sentence(phrase("play.put_off", {{"turn", prompt.deadline}, {"answer", default_answer(seat(), prompt)}})));
}

void Session::act(const std::string& action, std::string_view typed) {
    const Seat at = seat();
    const auto [meant, chosen] = action_meant(at, action, typed);
    at.granted(at.act(meant, chosen));
    has_just_acted_ = true;
}

void Session::open_draft(std::string_view rival) {
    const Seat at = seat();
    const FactionId them = at.rival(rival);
    if (at.is_ai(them) && !at.has_bargaining()) {
        throw Objection{phrase("play.no_bargaining")};
    }
    // Enemies have little else to agree on.
    player_->draft = Draft{them, at.world().at_war(at.us, them) ? Deal{items::armistice(at.us, them)} : Deal()};
}

void Session::counter() {
    const Prompt prompt = prompt_for(*player_).value_or(Prompt());
    player_->draft = Draft{prompt.from, prompt.args["deal"].deal(), prompt.id};
    out_.say(phrase("play.countering", {{"answer", default_answer(seat(), prompt)}}));
}

Draft& Session::draft() {
    return player_->draft ? *player_->draft : throw Objection{phrase("play.no_deal_open")};
}

void Session::submit(const std::string& action, std::string_view typed) {
    const Seat at = seat();
    const Draft sent = draft();
    sent.check(at);
    auto [meant, chosen] = action_meant(at, action, typed, sent.them);
    chosen.push_back({deal_needed_by(meant), sent.deal});
    for (const Prompt& prompt : at.world().prompts(at.us)) {
        if (prompt.id == sent.counters) {
            choose(at, prompt, prompt.options[prompt.default_option]);
        }
    }
    at.granted(at.act(meant, chosen));
    player_->draft.reset();
}

void Session::save(std::string_view path) {
    const bool is_quoted = path.size() > 1 && path.starts_with('"') && path.ends_with('"');
    const std::string target(path.empty() ? last_save_.path : is_quoted ? path.substr(1, path.size() - 2) : path);
    if (std::error_code ignored; target.empty() && std::filesystem::exists(default_save, ignored)) {
        throw Objection{phrase("play.file_taken", {{"file", default_save}})};
    }
    const std::string file = target.empty() ? default_save : target;
    Result<LastSave> written = write_save(file, table_, game_, last_save_);
    if (!written) {
        const Error& error = written.error();
        throw Objection{phrase(
            "play.not_saved",
            {{"file", file}, {"message", error.diagnostics.empty() ? error.message : error.diagnostics[0].message}})};
    }
    last_save_ = *std::move(written);
    safe_hash_ = game_.world().hash();
    out_.say(phrase("play.saved", {{"file", file.find(' ') == std::string::npos ? file : '"' + file + '"'}}));
}

void Session::quit() {
    const std::uint64_t hash = game_.world().hash();
    if (out_.is_typed() && std::exchange(safe_hash_, hash) != hash) {
        throw Objection{phrase("play.unsaved")};
    }
    has_quit_ = true;
}

} // namespace entente::cli::play
