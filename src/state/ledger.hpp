// Totals and lists that follow from the tables, so that no question about one faction goes through all their rows.
#pragma once

#include "ruleset/rules.hpp"
#include "state/records.hpp"
#include "state/watchlist.hpp"

namespace entente::state {

class Ledger {
public:
    enum class Total {
        reserved, ///< By payer and good.
        repaying, ///< By debtor, creditor and good.
        promised, ///< Instalments, by payer, payee and good.
        learning, ///< By pupil and knowledge.
        ceding,   ///< By giver and holding.
        handing,  ///< By giver and unit.
    };
    enum class List { orders_of, deals_of, awaited_by, prompts_to, prompts_of, waking_at };

    Ledger(const rules::Rules& rules, Watchlist& watchlist) : rules_(rules), watchlist_(watchlist) {}

    double total(Total what, Faction whose, double second, double third = 0) const;
    /// Adds to `out` each second key under which the faction has such a total.
    void list_others(Total what, Faction whose, std::vector<double>& out) const;
    /// The highest `most` of the ids under a faction's index or a conversation's id, in order.
    std::vector<std::uint64_t> ids(List what, double key, std::size_t most = SIZE_MAX) const;
    bool has(List what, double key) const { return !ids(what, key, 1).empty(); }
    std::vector<std::uint64_t> waking_by(Tick tick) const;

    void enter(const PendingOrder& pending, int sign);
    void enter(const PaymentPlan& plan, int sign);
    void enter(const OpenPrompt& open, int sign);
    void enter(const Conversation& conversation, int sign);

private:
    /// In fixed point, so that it is the same in whatever order its parts came and went.
    struct Sum {
        std::uint64_t whole = 0;
        std::int64_t fraction = 0;
        std::int64_t parts = 0;
    };

    void add(Total what, FactionId whose, double second, double third, double amount, int sign);
    void list(List what, double key, std::uint64_t id, int sign);
    double good_named(const std::string& name) const;

    const rules::Rules& rules_;
    Watchlist& watchlist_;
    std::map<std::tuple<Total, double, double, double>, Sum> totals_;
    std::set<std::tuple<List, double, std::uint64_t>> lists_;
};

/// Whether the order is one of the engine's that carry a `deal`.
inline bool carries_deal(const Order& order) {
    return order.key == "deal" || order.key == "instalment" || order.key == "repayment";
}

} // namespace entente::state
