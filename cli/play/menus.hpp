// Showing a prompt, and answering it.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

void show_menu(const Seat& seat, const Prompt& prompt);
/// The option with that number, key or wording.
const Option* option_spelt(const Seat& seat, const Prompt& prompt, std::string_view typed);
/// The same, or the only one that begins so. Objects if there is none.
const Option& option_meant(const Seat& seat, const Prompt& prompt, std::string_view typed);
/// Objects if the option is dimmed or barred, and the prompt then stays open.
void choose(const Seat& seat, const Prompt& prompt, const Option& option);

/// Whether it will still be open on the next turn.
bool can_wait(const Seat& seat, const Prompt& prompt);
std::string default_answer(const Seat& seat, const Prompt& prompt);

} // namespace entente::cli::play
