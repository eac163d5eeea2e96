// Written by `./dev generate` from src/api/operations.txt. Do not edit.
// clang-format off
#pragma once

#include "api/protocol.hpp"

namespace entente::api::by_hand {

Json version(const Request& request);
Json commands(const Request& request);
Json shipped_rulesets(const Request& request);
Json new_world(const Request& request);
Json find(const Request& request);
Json key(const Request& request);
Json as_seen_by(const Request& request);
Json describe(const Request& request);
Json actions(const Request& request);
Json reload(const Request& request);
Json start_recording(const Request& request);
Json stop_recording(const Request& request);
Json open_replay(const Request& request);
Json replay_next(const Request& request);
Json replay_warnings(const Request& request);

} // namespace entente::api::by_hand
