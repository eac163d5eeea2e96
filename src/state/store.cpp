#include "state/store.hpp"

#include "base/hash.hpp"
#include "state/sight.hpp"

#include <cmath>

namespace entente::state {
namespace {

// The work that one scene may do between pauses, or one query: far above real use, and a few hundredths of a second.
constexpr std::uint64_t base_allowance = 4'000'000;
constexpr std::uint64_t allowance_per_thing = 500;
constexpr std::uint64_t allowance_per_pair = 20;

constexpr std::uint64_t base_memory = 256U << 20U;
constexpr std::uint64_t memory_per_thing = 2048;
constexpr std::uint64_t memory_per_pair = 1024;

} // namespace

Store::Store(const rules::Rules& loaded) : rules(loaded), evaluator(loaded.program, *this), state_(loaded, evaluator) {}

void Store::begin_call() {
    const std::uint64_t factions = state_.registry(Kind::faction).entries().size();
    std::uint64_t things = 0;
    // Entities do not count, or a mod could raise its own limits.
    for (std::size_t kind = 0; kind < static_cast<std::size_t>(Kind::entity); ++kind) {
        things += state_.things.at(kind).entries().size();
    }
    allowance_ = base_allowance + allowance_per_thing * things + allowance_per_pair * factions * factions;
    memory_allowance_ = base_memory + memory_per_thing * things + memory_per_pair * factions * factions;
    state_.journal.taken = 0;
    refuel();
}

std::uint64_t Store::excess() const {
    return std::max(state_.journal.held + state_.cells.bytes(), memory_allowance_) - memory_allowance_;
}

double Store::read(std::size_t column, double first, double second) {
    if (evaluator.eyes.strict || evaluator.reads_afresh || is_veiled(column)) {
        return read_as_seen(column, first, second);
    }
    evaluator.memo.read |= state_.watchlist.group_of(column);
    return state_.cells.read(column, first, second);
}

double Store::read_as_seen(std::size_t column, double first, double second) {
    evaluator.memo.read |= lang::Memo::eyes;
    return seen(View(*this), evaluator.eyes, {column, first, second});
}

lang::Lanes Store::read_block(std::size_t column, const lang::Lanes& first, const lang::Lanes& second,
                              std::size_t count, double* scratch) {
    if (!evaluator.eyes.strict && !evaluator.reads_afresh && !is_veiled(column)) {
        state_.watchlist.note(column);
        return state_.cells.read_block(column, first, second, count, scratch);
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        scratch[lane] = read_as_seen(column, first[lane], second[lane]);
    }
    return {scratch};
}

double Store::roll(std::size_t die, std::uint64_t key) {
    if (const double* pinned = state_.pinned_dice.find(die)) {
        return *pinned;
    }
    const lang::Die& declared = rules.program.dice[die];
    const auto now = static_cast<std::uint64_t>(View(*this).now());
    const double fraction = base::fraction_of(base::stir(base::stir(base::stir(state_.seed, declared.key), now), key));
    return declared.faces > 0 ? std::floor(fraction * declared.faces) : fraction;
}

void Store::list_having(std::size_t column, double value, std::vector<double>& out) {
    View(*this).list_having(column, value, out);
}

Value Store::to_value(lang::Type type, double value) {
    return View(*this).to_value(type, value);
}

} // namespace entente::state
