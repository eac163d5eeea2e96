// A seat, as the playground's page gets it. web/playground/protocol.ts describes the JSON.
#pragma once

#include "seat/seat.hpp"

#include <nlohmann/json.hpp>

namespace entente::playground {

using Json = nlohmann::json;

/// Its open questions, what it can do, and how it stands with each faction that it has met.
Json situation_json(const lab::Seat& seat);
/// All that either side could put in a deal.
Json wares_json(const lab::Seat& seat, FactionId them);
Json forecast_json(const lab::Seat& seat, FactionId them, const Deal& deal);
Json working_deal_json(const lab::Seat& seat, FactionId them, const Deal& deal);
Json news_json(const lab::Seat& seat, const lab::News& news);

} // namespace entente::playground
