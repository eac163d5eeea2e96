// The ruleset's actions, as commands to type.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// The word that a player types for an action: its name, with `do_` before it if that is a command already.
std::string command_for(std::string_view action);
/// Such as `RIVAL, TREATY`. For an action that needs a deal, the deal builder gives that and the rival.
std::string arguments_of(const Seat& seat, const Action& action);
/// For `help`: its wording with those names in it or, in a deal with `them`, as it stands.
std::string summary_of(const Seat& seat, const Action& action, FactionId them);

/// `typed` is what follows the command: `RIVAL, ARGUMENT, ...` or `ARGUMENT, ... with RIVAL`. `them` is the other side
/// of the deal, if the action needs one. Objects if it is dimmed.
std::pair<Action, Args> action_meant(const Seat& seat, const std::string& name, std::string_view typed,
                                     FactionId them = {});
/// All that can be done toward `them` or, without them, toward nobody.
void show_actions(const Seat& seat, FactionId them);

} // namespace entente::cli::play
