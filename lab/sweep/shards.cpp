#include "sweep/shards.hpp"

#include "scenario/files.hpp"

#include <fmt/format.h>

#include <charconv>

namespace entente::lab {

std::optional<Shard> parse_shard(std::string_view text) {
    Shard shard;
    const char* end = text.data() + text.size();
    const auto first = std::from_chars(text.data(), end, shard.number);
    if (first.ec != std::errc() || first.ptr == end || *first.ptr != '/') {
        return std::nullopt;
    }
    const auto second = std::from_chars(first.ptr + 1, end, shard.count);
    const bool is_valid = second.ec == std::errc() && second.ptr == end;
    return is_valid && shard.number >= 1 && shard.number <= shard.count ? std::optional(shard) : std::nullopt;
}

std::vector<std::pair<std::size_t, std::uint64_t>> missing_games(const Results& results, Shard shard) {
    std::vector<std::pair<std::size_t, std::uint64_t>> missing;
    for (std::uint64_t game = 0; game < results.games; ++game) {
        for (std::size_t variant = 0; variant < results.plan.variants.size(); ++variant) {
            if (shard.has(game) && !results.records.contains({variant, game})) {
                missing.emplace_back(variant, game);
            }
        }
    }
    return missing;
}

Result<> pool(Results& all, const Results& more, const std::string& path, const std::string& first_path) {
    std::string difference = more.plan.difference_from(all.plan);
    difference = difference.empty() && more.games != all.games ? "--games" : difference;
    if (!difference.empty()) {
        return sandbox::file_error(path, fmt::format("this was made with another {} than {}", difference, first_path));
    }
    for (const auto& [key, record] : more.records) {
        if (record.game < all.games && all.records.try_emplace(key, record).first->second != record) {
            return sandbox::file_error(path, fmt::format("seed {} came out differently here than in an earlier file",
                                                         all.plan.first_seed + record.game));
        }
    }
    return {};
}

} // namespace entente::lab
