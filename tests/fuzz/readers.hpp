// Each reader takes any bytes, and plays on with whatever loads. A broken invariant aborts.
#pragma once

#include <cstdint>
#include <string>

namespace entente::fuzz {

void read_rules(const std::string& bytes);
void read_treaties(const std::string& bytes);
void read_scenario(const std::string& bytes);
void read_save(const std::string& bytes);
void read_requests(const std::string& bytes);

/// Changes a few values of a JSON text and keeps it well formed, as flipping bytes seldom does. Empty if it is not
/// JSON.
std::string mutate_json(const std::string& text, std::uint32_t seed);

} // namespace entente::fuzz
