#include "play/actions.hpp"

#include "play/arguments.hpp"
#include "play/session.hpp"

#include "scenario/mistakes.hpp"

#include <algorithm>

namespace entente::cli::play {
namespace {

constexpr std::size_t most_rows_of_an_action = 12;

/// Without the rival and the deal.
Form form_of(const Seat& seat, const Action& action) {
    Form form;
    for (const Declaration& declared : seat.declarations) {
        for (const Arg& parameter :
             declared.kind == "action" && declared.name == action.name ? declared.parameters : Args()) {
            const auto is_it = [&](const Arg& arg) { return arg.name == parameter.name; };
            if (std::any_of(action.args.begin(), action.args.end(), is_it)) {
                form.slots.push_back({parameter.name, action.args[parameter.name]});
            } else if (const std::string& need = action.needs[parameter.name].name();
                       !need.empty() && parameter.name != deal_needed_by(action)) {
                form.slots.push_back({parameter.name, {}, need});
            }
        }
    }
    return form;
}

std::string joined(const std::string& first, const std::string& rest) {
    return first + (first.empty() || rest.empty() ? "" : ", ") + rest;
}

/// Takes the rival's name off the front of `typed`, or off its end after `with`.
FactionId take_rival(const Seat& seat, std::string_view& typed) {
    const std::vector<FactionId> rivals = seat.rivals();
    const bool is_a_name = std::any_of(rivals.begin(), rivals.end(),
                                       [&](FactionId each) { return folded(seat.words(each)) == folded(typed); });
    if (is_a_name) {
        return seat.rival(std::exchange(typed, {}));
    }
    constexpr std::string_view with = " with ";
    const std::size_t comma = typed.find(',');
    const std::size_t at = sandbox::lower_case(typed).rfind(with);
    const bool is_last =
        at != std::string::npos && (comma > at || std::none_of(rivals.begin(), rivals.end(), [&](FactionId each) {
                                        return folded(seat.words(each)).starts_with(folded(typed.substr(0, comma)));
                                    }));
    const std::string_view name = is_last ? typed.substr(at + with.size()) : typed.substr(0, comma);
    typed = is_last ? typed.substr(0, at) : typed.substr(std::min(name.size() + 1, typed.size()));
    return seat.rival(trimmed(name));
}

bool is_aimed(const Seat& seat, const std::string& name) {
    return std::none_of(seat.declarations.begin(), seat.declarations.end(), [&](const Declaration& each) {
        return each.kind == "action" && each.name == name &&
               (each.parameters.size() < 2 || each.parameters.at(1).value.name() != "faction");
    });
}

} // namespace

std::string command_for(std::string_view action) {
    if (action == "declare_war" || action == "cancel_treaty") {
        return std::string(action.substr(0, action.find('_')));
    }
    const bool is_taken = action == "declare" || action == "cancel" || Session::has_own_command(action);
    return (is_taken ? "do_" : "") + std::string(action);
}

std::string arguments_of(const Seat& seat, const Action& action) {
    return joined(action.other && deal_needed_by(action).empty() ? seat.slot("rival") : "",
                  usage_of(seat, form_of(seat, action)));
}

std::string summary_of(const Seat& seat, const Action& action, FactionId them) {
    Action general = action;
    for (Arg& arg : general.args) {
        arg.value = seat.slot(arg.name);
    }
    std::string text = seat.words(general);
    if (const std::string name = seat.words(action.other);
        action.other && !them && text.rfind(name) != std::string::npos) {
        text.replace(text.rfind(name), name.size(), seat.slot("rival"));
    }
    const std::string reason = them && action.args.empty() ? seat.why_not(action.dimmed) : "";
    return seat.dimmed(text, reason);
}

std::pair<Action, Args> action_meant(const Seat& seat, const std::string& name, std::string_view typed,
                                     FactionId them) {
    const bool names_rival = !them && is_aimed(seat, name);
    const FactionId other = names_rival ? take_rival(seat, typed) : them;
    std::vector<Action> actions = seat.actions();
    std::erase_if(actions,
                  [&](const Action& each) { return each.name != name || (each.other && each.other != other); });
    if (actions.empty()) {
        throw Objection{seat.phrase("actions.does_not_apply", {{"command", command_for(name)}, {"rival", other}})};
    }
    std::vector<Form> forms(actions.size());
    std::transform(actions.begin(), actions.end(), forms.begin(),
                   [&](const Action& each) { return form_of(seat, each); });
    const std::string lead =
        command_for(name) + (names_rival ? " " + seat.slot("rival") + (forms[0].slots.empty() ? "" : ",") : "");
    FilledForm filled = fill_in(seat, lead, forms, typed);
    if (const std::string reason = seat.why_not(actions[filled.index].dimmed); !reason.empty()) {
        throw Objection{seat.phrase("actions.not_now", {{"reason", reason}})};
    }
    return {std::move(actions[filled.index]), std::move(filled.chosen)};
}

void show_actions(const Seat& seat, FactionId them) {
    std::vector<Console::Row> rows{{seat.phrase("help.type"), seat.phrase("help.to")}};
    std::map<std::string, std::size_t> times;
    for (const Action& action : seat.actions()) {
        if (action.other != them || !deal_needed_by(action).empty()) {
            continue;
        }
        const std::string command = command_for(action.name) + " ";
        const std::string reason = seat.why_not(action.dimmed);
        if (const std::size_t row = ++times[action.name]; row <= most_rows_of_an_action) {
            rows.push_back({command + joined(them ? seat.words(them) : "", spelling_of(seat, form_of(seat, action))),
                            seat.dimmed(seat.words(action), reason)});
        } else if (row == most_rows_of_an_action + 1) {
            rows.push_back({command + arguments_of(seat, action), seat.phrase("actions.more")});
        }
    }
    if (rows.size() > 1) {
        seat.out.table(rows);
    } else if (them) {
        seat.out.say(seat.phrase("actions.none", {{"rival", them}}));
    }
    if (!them) {
        seat.out.say(seat.phrase("actions.hint"), Style::dim);
    }
}

} // namespace entente::cli::play
