// Promises 7 and 8, and counter-offers: `standard` cannot be milked.
#include "standard/table.hpp"

#include <cmath>
#include <map>

namespace entente::test {
namespace {

/// How much the AI has of each thing that it could want.
using Estate = std::map<std::string, double>;

Estate estate_of(const Table& table) {
    const World& world = table.world;
    Estate estate{{"gold", must(world.get(table.ai, "gold")).number()}};
    for (const char* list : {"holdings", "units", "known"}) {
        const Value things = must(world.evaluate(list, {table.ai})).value;
        for (const Value& thing : things.list()) {
            estate[list + std::to_string(thing.thing().index)] = 1;
        }
    }
    for (const FactionId other : table.factions()) {
        if (other == table.ai) {
            continue;
        }
        estate["gold"] += table.number("promised", {other, table.ai, "gold"});
        estate["gold"] -= table.number("promised", {table.ai, other, "gold"});
        estate["peace with " + world.name(other)] = world.at_war(table.ai, other) ? 0 : 1;
        estate["income from " + world.name(other)] = table.number("sure_yields", {table.ai, other});
        for (const FactionId third : table.factions()) {
            if (world.at_war(table.ai, other) && third != table.ai && world.at_war(third, other)) {
                ++estate["help against " + world.name(other)];
            }
        }
    }
    return estate;
}

bool has_more_of_something(const Estate& one, Estate other) {
    return std::any_of(one.begin(), one.end(), [&](const auto& each) { return each.second > other[each.first]; });
}

bool is_transfer(const Item& item) {
    return item.kind == "payment" || item.kind == "instalments" || item.kind == "teaching" || item.kind == "cession" ||
           item.kind == "handover";
}

Value& amount_of(Item& item) {
    return std::find_if(item.args.begin(), item.args.end(), [](const Arg& arg) { return arg.name == "amount"; })->value;
}

TEST(Standard, NoSequenceOfDealsLeavesAnAiWithLessOfSomethingAndMoreOfNothing) {
    int struck = 0;
    for (std::uint64_t seed = 1; seed <= seeds(40); ++seed) {
        Table table(seed);
        std::vector<Estate> history{estate_of(table)};
        std::string story;
        for (int round = 0; round < 20; ++round) {
            const FactionId from = table.random.one_in(3) ? table.accomplice : table.proposer;
            const Deal deal = table.hard_bargain(from);
            if (deal.empty() || !table.strike(from, deal)) {
                continue;
            }
            ++struck;
            story += shown(table, deal) + "\n";
            const Estate now = estate_of(table);
            // A treaty that it wants is a gain, which makes up for an uncertain loss of income but for nothing else.
            const bool signed_one = std::any_of(deal.begin(), deal.end(), [](auto& it) { return it.kind == "pact"; });
            for (Estate& before : history) {
                for (auto& [what, amount] : before) {
                    amount = signed_one && what.starts_with("income") ? std::min(amount, now.at(what)) : amount;
                }
                ASSERT_TRUE(has_more_of_something(now, before) || !has_more_of_something(before, now))
                    << story << testing::PrintToString(before) << "\n"
                    << testing::PrintToString(now);
            }
            history.push_back(now);
        }
    }
    EXPECT_GT(struck, 200);
}

TEST(Standard, AClearlyFavourableOfferIsAccepted) {
    int offers = 0;
    for (std::uint64_t seed = 1; seed <= seeds(60); ++seed) {
        Table table(seed);
        must(table.world.set(table.proposer, "gold", 1e6));
        Deal deal = table.legal_deal(table.proposer, table.ai);
        std::erase_if(deal, [](const Item& item) { return !is_transfer(item); });
        double price = 1;
        for (const Item& item : deal) {
            price += item.from == table.ai ? 5 * table.number("plain_price", {Deal{item}}) : 0;
        }
        deal.push_back(items::payment(table.proposer, table.ai, "gold", std::ceil(price)));
        const bool is_for_sale =
            !must(table.world.evaluate("reservations", {table.ai, table.proposer, deal})).value.is_none();
        if (table.world.may_sign(deal) && is_for_sale) {
            ++offers;
            EXPECT_TRUE(table.accepts(table.proposer, deal)) << shown(table, deal);
        }
    }
    EXPECT_GT(offers, 30);
}

TEST(Standard, SplittingADealNeverHelpsTheProposer) {
    int splits = 0;
    for (std::uint64_t seed = 1; seed <= seeds(30); ++seed) {
        Table table(seed);
        const std::string start = table.world.save();
        World whole(standard());
        must(whole.load(start));
        for (int round = 0; round < 8; ++round) {
            must(table.world.load(start));
            const Deal first = table.hard_bargain(table.proposer);
            const Deal second = table.strike(table.proposer, first) ? table.hard_bargain(table.proposer) : Deal{};
            const Deal both = joined(first, second);
            if (!second.empty() && whole.may_sign(both)) {
                ++splits;
                EXPECT_TRUE(must(whole.would_accept(table.ai, table.proposer, both)).accepted)
                    << shown(table, first) << ", then " << shown(table, second);
            }
        }
    }
    EXPECT_GT(splits, 50);
}

TEST(Standard, ABetterOfferIsNeverRefused) {
    int improved = 0;
    for (std::uint64_t seed = 1; seed <= seeds(40); ++seed) {
        Table table(seed);
        for (int round = 0; round < 8; ++round) {
            const Deal worse = table.hard_bargain(table.proposer);
            std::vector<Deal> betters;
            for (int i = 0; i < 4 && !worse.empty(); ++i) {
                if (const Item gift = table.item(table.proposer, table.ai); is_transfer(gift)) {
                    betters.push_back(joined(worse, {gift}));
                }
            }
            for (std::size_t i = 0; i < worse.size(); ++i) {
                if (worse[i].from == table.ai && is_transfer(worse[i])) {
                    betters.push_back(worse);
                    betters.back().erase(betters.back().begin() + static_cast<std::ptrdiff_t>(i));
                }
            }
            for (const Deal& better : betters) {
                if (table.world.may_sign(better)) {
                    ++improved;
                    EXPECT_TRUE(table.accepts(table.proposer, better))
                        << shown(table, worse) << " is better as " << shown(table, better);
                }
            }
        }
    }
    EXPECT_GT(improved, 100);
}

TEST(Standard, WhatWouldWorkIsAcceptedAndHasNoNeedlessItem) {
    int additions = 0;
    for (std::uint64_t seed = 1; seed <= seeds(40); ++seed) {
        Table table(seed);
        for (int round = 0; round < 8; ++round) {
            const Deal asked = table.legal_deal(table.proposer, table.ai);
            const Result<Deal> found = table.world.what_would_work(table.ai, table.proposer, asked);
            if (!found || found->empty()) {
                continue;
            }
            ASSERT_TRUE(table.accepts(table.proposer, *found)) << shown(table, *found);
            for (std::size_t i = 0; i < found->size(); ++i) {
                Deal less = *found;
                if (less[i].from != table.proposer || std::count(asked.begin(), asked.end(), less[i]) > 0) {
                    continue;
                }
                const auto is_paid = [&](const Item& it) { return it.kind == "payment"; };
                if (is_paid(less[i]) && std::count_if(asked.begin(), asked.end(), is_paid) > 1) {
                    continue; // It may be only their sum.
                }
                ++additions;
                if (less[i].kind == "payment") {
                    amount_of(less[i]) = amount_of(less[i]).number() - 1;
                    EXPECT_FALSE(table.accepts(table.proposer, less)) << shown(table, *found);
                }
                less.erase(less.begin() + static_cast<std::ptrdiff_t>(i));
                EXPECT_FALSE(table.accepts(table.proposer, less)) << shown(table, *found);
            }
        }
    }
    EXPECT_GT(additions, 50);
}

} // namespace
} // namespace entente::test
