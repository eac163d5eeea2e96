// Remembers what rules gave, until something that they read changes.
#pragma once

#include "base/stack.hpp"
#include "lang/program.hpp"

#include <array>
#include <bit>
#include <span>

namespace entente::lang {

/// What it holds shows in nothing but speed: a result that is recalled is charged the work that it took.
class Memo {
public:
    /// One bit for each group of things that can be read. The embedding engine chooses the groups.
    using Sources = std::uint64_t;
    /// Every result depends on this one.
    static constexpr Sources everything = 1;
    static constexpr int groups = 62;
    /// The result may differ for another observer.
    static constexpr Sources eyes = Sources{1} << 62U;
    /// It rests on something that is not tracked, so it is not kept.
    static constexpr Sources untracked = Sources{1} << 63U;
    static constexpr std::size_t most_arguments = 3;

    struct Key {
        std::size_t rule = 0;
        std::array<std::uint64_t, most_arguments> arguments{};
    };

    /// One line of the cache, since a miss is what a recall mostly costs.
    struct alignas(64) Entry {
        std::uint32_t rule = std::numeric_limits<std::uint32_t>::max();
        std::uint32_t work = 0;
        std::array<std::uint64_t, most_arguments> arguments{};
        double observer = none;
        double result = none;
        Sources read = 0;
        std::uint64_t moment = 0; ///< When it was last known to hold.
    };

    /// What has been changed only to try it. Put it back once those changes are taken back.
    struct Tried {
        Sources changed = 0;
        std::uint64_t moment = 0;
    };

    void change(Sources group, bool is_only_tried) {
        ++clock_;
        if (is_only_tried) {
            tried = {tried.changed | group, clock_};
        } else {
            if (group != busy_group_) {
                busy_group_ = group;
                before_busy_ = last_change_;
            }
            changed_at_[static_cast<std::size_t>(std::countr_zero(group))] = last_change_ = clock_;
        }
    }

    /// Null if there is no such result, or it no longer holds.
    ENTENTE_IN_LINE const Entry* recall(const Key& key, double observer) {
        const std::size_t slot = slot_of(key);
        Entry& lasting = entries_[slot];
        if (fits(lasting, key, observer) && (lasting.read & tried.changed) == 0 &&
            (lasting.moment >= ((lasting.read & busy_group_) == 0 ? before_busy_ : last_change_) ||
             still_holds(lasting))) {
            return &lasting;
        }
        const Entry& passing = entries_[slots + slot % slots_while_trying];
        return tried.changed != 0 && passing.moment == tried.moment && fits(passing, key, observer) ? &passing
                                                                                                    : nullptr;
    }

    /// It rests on what has been `read`.
    void keep(const Key& key, double observer, double result, std::uint64_t work) {
        if ((read & untracked) != 0 || work > std::numeric_limits<std::uint32_t>::max()) {
            return;
        }
        const bool is_passing = (read & tried.changed) != 0;
        const std::size_t slot = slot_of(key);
        entries_[is_passing ? slots + slot % slots_while_trying : slot] = {static_cast<std::uint32_t>(key.rule),
                                                                           static_cast<std::uint32_t>(work),
                                                                           key.arguments,
                                                                           observer,
                                                                           result,
                                                                           read,
                                                                           is_passing ? tried.moment : last_change_};
    }

    Sources read = 0; ///< By the rule that is running.
    Tried tried;

private:
    static constexpr int slot_bits = 11;
    static constexpr std::size_t slots = std::size_t{1} << slot_bits;
    static constexpr std::size_t slots_while_trying = 128;

    static std::size_t slot_of(const Key& key) {
        // Whole numbers differ only in their high bits.
        const std::uint64_t mixed = key.rule ^ std::rotl(key.arguments[0], 21) ^ std::rotl(key.arguments[1], 37) ^
                                    std::rotl(key.arguments[2], 53);
        return static_cast<std::size_t>(mixed * 0x9e3779b97f4a7c15U >> (64 - slot_bits));
    }

    static bool fits(const Entry& entry, const Key& key, double observer) {
        return entry.rule == key.rule && entry.arguments[0] == key.arguments[0] &&
               entry.arguments[1] == key.arguments[1] && entry.arguments[2] == key.arguments[2] &&
               ((entry.read & eyes) == 0 || entry.observer == observer ||
                (is_none(entry.observer) && is_none(observer)));
    }

    ENTENTE_OUT_OF_LINE bool still_holds(Entry& entry) const {
        for (Sources left = entry.read & ~eyes; left != 0; left &= left - 1) {
            if (changed_at_[static_cast<std::size_t>(std::countr_zero(left))] > entry.moment) {
                return false;
            }
        }
        entry.moment = last_change_;
        return true;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(slots + slots_while_trying);
    std::array<std::uint64_t, groups> changed_at_{};
    std::uint64_t last_change_ = 0;
    std::uint64_t clock_ = 0;
    Sources busy_group_ = 0; ///< The only one to have changed since `before_busy_`, as when a loop fills a column.
    std::uint64_t before_busy_ = 0;
};

} // namespace entente::lang
