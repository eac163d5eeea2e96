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

} // namespace

std::vector<Session::Verb> Session::own_verbs() {
    using S = Session&;
    using Typed = std::string_view;
    return {
        {"give", "ITEM", "add something of yours: 50 gold, 5 gold for 10 turns, a treaty, peace", Use::in_a_draft,
         [](S s, Typed item) { s.draft().add(s.seat(), item_meant(s.seat(), s.seat().us, s.draft().them, item)); }},
        {"ask", "ITEM", "add something of theirs: the same, or war on RIVAL, attack HOLDING", Use::in_a_draft,
         [](S s, Typed item) { s.draft().add(s.seat(), item_meant(s.seat(), s.draft().them, s.seat().us, item)); }},
        {"list", "", "what each side could put in", Use::in_a_draft,
         [](S s, Typed) {
             const FactionId them = s.draft().them;
             s.out_.say("You can `give`:", Style::bold);
             show_wares(s.seat(), s.seat().us, them);
             s.out_.say("You can `ask`:", Style::bold);
             show_wares(s.seat(), them, s.seat().us);
         }},
        {"drop", "NUMBER", "take an item out", Use::in_a_draft, [](S s, Typed number) { s.draft().drop(number); }},
        {"undo", "", "take back the last change", Use::in_a_draft, [](S s, Typed) { s.draft().undo(); }},
        {"work", "", "ask what would make this work", Use::in_a_draft,
         [](S s, Typed) { s.draft().make_it_work(s.seat()); }},
        {"why", "", "all the reasons for their verdict", Use::in_a_draft,
         [](S s, Typed) { s.draft().show_reasons(s.seat()); }},
        {"back", "", "throw the deal away", Use::in_a_draft, [](S s, Typed) { s.player_->draft.reset(); }},

        {"counter", "", "change the terms on offer", Use::at_a_prompt, [](S s, Typed) { s.counter(); }},
        {"later", "", "leave the question until the next turn", Use::at_a_prompt, [](S s, Typed) { s.put_off(); }},

        {"next", "[TURNS]", "end the turn, or let turns pass until something needs you", Use::between_prompts,
         [](S s, Typed count) { s.end_turn(count); }},
        {"deal", "RIVAL", "put a deal together, and see whether they would take it", Use::between_prompts,
         [](S s, Typed name) { s.open_draft(name); }},
        {"actions", "[RIVAL]", "all that you can do, and why not", Use::between_prompts,
         [](S s, Typed name) { show_actions(s.seat(), name.empty() ? FactionId() : s.seat().rival(name)); }},

        {"rivals", "", "all whom you have met", Use::always, [](S s, Typed) { show_rivals(s.seat()); }},
        {"dossier", "RIVAL", "what is known of them, and what they think of you", Use::always,
         [](S s, Typed name) { show_dossier(s.seat(), s.subject(name)); }},
        {"compare", "RIVAL [and RIVAL]", "how they measure up", Use::always,
         [](S s, Typed names) {
             show_comparison(s.seat(), names.empty() ? s.seat().words(s.subject(names)) : std::string(names));
         }},
        {"treaties", "[RIVAL]", "yours, or all that you could sign with them", Use::always,
         [](S s, Typed name) {
             name.empty() && !s.player_->draft ? show_treaties_in_force(s.seat())
                                               : show_treaties(s.seat(), s.subject(name));
         }},
        {"war", "RIVAL", "preview a war, without starting it", Use::always,
         [](S s, Typed name) { show_war_preview(s.seat(), s.subject(name)); }},
        {"status", "", "where you stand, and what is being asked", Use::always, [](S s, Typed) { s.shown_turn_ = -1; }},
        {"save", "[FILE]", "save the game, in an audience too", Use::always, [](S s, Typed path) { s.save(path); }},
        {"help", "", "this list", Use::always, [](S s, Typed) { s.help(); }},
        {"quit", "", "leave the game", Use::always, [](S s, Typed) { s.quit(); }},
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
    const auto first_general =
        std::find_if(all.begin(), all.end(), [](const Verb& verb) { return verb.use == Use::always; });
    std::vector<Verb> added;
    for (const Declaration& declared : at.action_kinds()) {
        const std::string& name = declared.name;
        const auto sample = std::find_if(actions.begin(), actions.end(), [&](const Action& each) {
            return each.name == name && (!them || !each.other || each.other == them);
        });
        const bool takes_deal = !deal_needed_by({.needs = declared.parameters}).empty();
        Verb verb{command_for(name),
                  sample == actions.end() ? "..." : arguments_of(at, *sample),
                  "",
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
    if (!fits(verb.use)) {
        if (player_->draft) {
            return "first `propose` this deal, or go `back`";
        }
        if (prompt) {
            return fmt::format("{} is waiting for your answer: a number from 1 to {}{}", at.words(prompt->from),
                               prompt->options.size(), can_wait(at, *prompt) ? ", or `later`" : "");
        }
        return verb.use == Use::in_a_draft ? "first open a deal, with `deal RIVAL`" : "nobody is asking you anything";
    }
    if (verb.name == "counter" && prompt && prompt->args["deal"].deal().empty()) {
        return "there is no deal on the table";
    }
    if (verb.name == "later" && prompt && !can_wait(at, *prompt)) {
        return "this cannot wait until the next turn";
    }
    const bool has_no_partner = verb.name == "deal" && !at.has_bargaining() && table_.players.size() == 1;
    return has_no_partner ? "rulers do not bargain under these rules; try `visit`" : "";
}

void Session::obey(std::string_view line) {
    const Seat at = seat();
    const std::optional<Prompt> prompt = player_->draft ? std::nullopt : prompt_for(*player_);
    if (line.empty()) {
        out_.say(prompt ? "Answer with a number, or type `help`." : "Type `help` to see what you can do.", Style::dim);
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
        if (objection_to(verb).empty() || verb.name == folded(first) || (verb.name == "next" && folded(first) == "n")) {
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
        const std::string hint = sandbox::did_you_mean(word, names);
        throw Objection{ordinal(word, most_turns_at_once) && !player_->draft
                            ? "nobody is asking you anything; `next` ends the turn"
                            : fmt::format("there is no command '{}'{}", word, hint.empty() ? "; try `help`" : hint)};
    }
    std::erase_if(found, [&](std::size_t index) { return usable[index]->is_rulesets; });
    const Verb& verb = *usable[found.size() == 1 ? found[0] : pick(word, names, "a command")];
    if (std::string objection = objection_to(verb); !objection.empty()) {
        throw Objection{std::move(objection)};
    }
    if (verb.arguments.empty() && !rest.empty() && verb.name != "help") {
        throw Objection{fmt::format("`{}` takes nothing after it", verb.name)};
    }
    verb.work(*this, rest);
}

void Session::help() {
    std::vector<Console::Row> rows{{"Type", "To"}};
    if (const std::optional<Prompt> prompt = prompt_for(*player_); prompt && !player_->draft) {
        rows.push_back({fmt::format("1 to {}", prompt->options.size()), "answer"});
    }
    for (const Verb& verb : verbs()) {
        if (objection_to(verb).empty() && !verb.summary.empty()) {
            rows.push_back({fmt::format("{} {}", verb.name, verb.arguments), verb.summary});
        }
    }
    out_.table(rows);
    out_.say("The first letters of a command or a name are enough.", Style::dim);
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
        throw Objection{"give a number of turns, as in `next 10`"};
    }
    player_->back_on = game_.turn() + static_cast<Tick>(*turns);
}

void Session::put_off() {
    const Prompt prompt = prompt_for(*player_).value_or(Prompt());
    table_.put_off.push_back(prompt.id);
    out_.say(sentence(fmt::format("You will be asked again next turn. On turn {}, silence is taken as: {}",
                                  prompt.deadline, default_answer(seat(), prompt))));
}

void Session::act(const std::string& action, std::string_view typed) {
    const Seat at = seat();
    const auto [meant, chosen] = action_meant(at, action, typed);
    at.granted(at.act(meant, chosen));
}

void Session::open_draft(std::string_view rival) {
    const Seat at = seat();
    const FactionId them = at.rival(rival);
    if (at.is_ai(them) && !at.has_bargaining()) {
        throw Objection{"rulers do not bargain under these rules; try `visit`"};
    }
    // Enemies have little else to agree on.
    player_->draft = Draft{them, at.world().at_war(at.us, them) ? Deal{items::armistice(at.us, them)} : Deal()};
}

void Session::counter() {
    const Prompt prompt = prompt_for(*player_).value_or(Prompt());
    player_->draft = Draft{prompt.from, prompt.args["deal"].deal(), prompt.id};
    out_.say(fmt::format("Proposing other terms also answers “{}”. `back` returns to the question.",
                         default_answer(seat(), prompt)));
}

Draft& Session::draft() {
    return player_->draft ? *player_->draft : throw Objection{"first open a deal, with `deal RIVAL`"};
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
        throw Objection{fmt::format(
            "the file {0} holds another game; type `save {0}` to set it aside, or give another name", default_save)};
    }
    const std::string file = target.empty() ? default_save : target;
    Result<LastSave> written = write_save(file, table_, game_, last_save_);
    if (!written) {
        const Error& error = written.error();
        throw Objection{fmt::format("not saved to {}: {}", file,
                                    error.diagnostics.empty() ? error.message : error.diagnostics[0].message)};
    }
    last_save_ = *std::move(written);
    safe_hash_ = game_.world().hash();
    out_.say(fmt::format("Saved. To go on from here: entente play --resume {}",
                         file.find(' ') == std::string::npos ? file : '"' + file + '"'));
}

void Session::quit() {
    const std::uint64_t hash = game_.world().hash();
    if (out_.is_typed() && std::exchange(safe_hash_, hash) != hash) {
        throw Objection{"the game is not saved; `save` it, or `quit` again to leave anyway"};
    }
    has_quit_ = true;
}

} // namespace entente::cli::play
