#include "diplomacy/bargaining.hpp"

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {
namespace {

constexpr double unacceptable = std::numeric_limits<double>::lowest();

class Search {
public:
    Search(const View& world, Faction judge, Faction proposer) : world_(world), judge_(judge), proposer_(proposer) {}

    Terms run(Terms kept) {
        if (worth(kept) > 0) {
            return kept;
        }
        const Terms sweeteners = terms_at(world_, world_.consult(*world_.rules.hooks.sweeteners, {judge_, proposer_}));
        // Rounds are bounded: each takes one more of the judge's items out.
        while (!kept.empty()) {
            if (Terms found = sweetened(kept, sweeteners); !found.empty()) {
                return found;
            }
            if (Terms found = with_a_smaller_demand(kept); !found.empty()) {
                return found;
            }
            if (!drop_dearest_demand(kept)) {
                break;
            }
            if (worth(kept) > 0) {
                return kept;
            }
        }
        return {};
    }

private:
    double worth(const Terms& terms) {
        if (deal_bar(world_, judge_, proposer_, terms)) {
            return unacceptable;
        }
        const lang::Heap::Scope scope(world_.evaluator.heap);
        const lang::Scoped judging(world_.evaluator.eyes,
                                   world_.evaluator.eyes.strict ? world_.evaluator.eyes : lang::Eyes{judge_});
        const lang::Scoped<std::vector<Reason>*> quiet(world_.evaluator.trace, nullptr);
        const double value = world_.evaluator.call(
            *world_.rules.hooks.deal_value, std::array<double, 3>{judge_, proposer_, store_terms(world_, terms)});
        return is_none(value) ? unacceptable : value;
    }

    /// The cell of the item's first number, or 0 if it has none.
    std::size_t amount_at(const Term& term) const {
        const auto& parameters =
            world_.rules.program.natives[world_.rules.items[index_of(term.cells[0])].native].parameters;
        const auto number = std::find_if(parameters.begin(), parameters.end(),
                                         [](const lang::Variable& each) { return each.type == lang::number_type; });
        return number == parameters.end() ? 0 : static_cast<std::size_t>(number - parameters.begin()) + 1;
    }
    bool has_amount(const Term& term) const { return amount_at(term) > 0; }
    double& amount_of(Term& term) const { return term.cells[amount_at(term)]; }

    /// Moves an amount as near to `refused` as it can go, in whole steps, while the deal is still accepted.
    void bisect(Terms& terms, std::size_t item, double refused) {
        double accepted = amount_of(terms[item]);
        while (std::abs(accepted - refused) > 1) {
            const double middle = std::floor((accepted + refused) / 2);
            if (middle == accepted || middle == refused) {
                break;
            }
            amount_of(terms[item]) = middle;
            (worth(terms) > 0 ? accepted : refused) = middle;
        }
        amount_of(terms[item]) = accepted;
    }

    /// What the proposer already pays of a good comes out of what it could add.
    Term within_means(Term sweetener, const Terms& terms) const {
        const std::size_t at = amount_at(sweetener);
        for (const Term& term : terms) {
            if (at > 0 && term.cells[0] == sweetener.cells[0] &&
                std::equal(term.cells.begin(), term.cells.begin() + static_cast<std::ptrdiff_t>(at),
                           sweetener.cells.begin())) {
                sweetener.cells[at] = std::floor(sweetener.cells[at] - term.cells[at]);
            }
        }
        return sweetener;
    }

    Terms sweetened(const Terms& kept, const Terms& sweeteners) {
        Terms terms = kept;
        double value = worth(terms);
        for (auto next = sweeteners.begin(); next != sweeteners.end() && value <= 0; ++next) {
            if (!is_whole(*next)) {
                continue;
            }
            terms.push_back(within_means(*next, terms));
            double raised = worth(terms);
            // The whole purse may be past a cap that a part of it is within.
            while (raised == unacceptable && value > unacceptable && has_amount(terms.back()) &&
                   amount_of(terms.back()) >= 2) {
                amount_of(terms.back()) = std::floor(amount_of(terms.back()) / 2);
                raised = worth(terms);
            }
            if (raised > value) {
                value = raised;
            } else {
                terms.pop_back();
            }
        }
        if (value <= 0) {
            return {};
        }
        for (bool pruned = true; pruned;) {
            pruned = false;
            for (std::size_t item = terms.size(); item-- > kept.size();) {
                Terms without = terms;
                without.erase(without.begin() + static_cast<std::ptrdiff_t>(item));
                if (worth(without) > 0) {
                    terms = std::move(without);
                    pruned = true;
                }
            }
        }
        for (std::size_t item = kept.size(); item < terms.size(); ++item) {
            if (has_amount(terms[item])) {
                bisect(terms, item, 0);
            }
        }
        return terms;
    }

    Terms with_a_smaller_demand(const Terms& kept) {
        for (std::size_t item = 0; item < kept.size(); ++item) {
            const double asked = has_amount(kept[item]) ? kept[item].cells[amount_at(kept[item])] : 0;
            if (kept[item].giver() == judge_ && asked > 1) {
                Terms terms = kept;
                amount_of(terms[item]) = 1;
                if (worth(terms) > 0) {
                    bisect(terms, item, asked);
                    return terms;
                }
            }
        }
        return {};
    }

    /// False if that would leave nothing that the proposer came for: a mere gift is no answer.
    bool drop_dearest_demand(Terms& kept) {
        const auto is_demand = [&](const Term& term) {
            return term.giver() == judge_ || term.kind() == rules::ItemKind::pact ||
                   term.kind() == rules::ItemKind::armistice;
        };
        if (std::count_if(kept.begin(), kept.end(), is_demand) < 2) {
            return false;
        }
        Terms best;
        double best_value = unacceptable;
        for (std::size_t item = 0; item < kept.size(); ++item) {
            if (is_demand(kept[item]) && kept[item].kind() != rules::ItemKind::armistice) {
                Terms without = kept;
                without.erase(without.begin() + static_cast<std::ptrdiff_t>(item));
                if (const double value = worth(without); value >= best_value) {
                    best_value = value;
                    best = std::move(without);
                }
            }
        }
        kept = std::move(best);
        return !kept.empty();
    }

    const View& world_;
    Faction judge_;
    Faction proposer_;
};

} // namespace

Terms sweetened(const View& world, Faction judge, Faction proposer, const Terms& asked) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    return std::all_of(asked.begin(), asked.end(), is_whole) ? Search(world, judge, proposer).run(asked) : Terms{};
}

Terms what_would_work(const View& world, Faction judge, Faction proposer, const Terms& asked) {
    if (deal_bar(world, judge, proposer, asked)) {
        return {};
    }
    lang::Evaluator& evaluator = world.evaluator;
    const lang::Heap::Scope scope(evaluator.heap);
    const lang::Scoped judging(evaluator.eyes, evaluator.eyes.strict ? evaluator.eyes : lang::Eyes{judge});
    const lang::Scoped<std::vector<Reason>*> quiet(evaluator.trace, nullptr);
    const std::array<double, 3> arguments{judge, proposer, store_terms(world, asked)};
    const Terms found = terms_at(world, evaluator.call(*world.rules.hooks.counter_offer, arguments));
    return found.empty() || deal_bar(world, judge, proposer, found) ? Terms{} : found;
}

} // namespace entente::diplomacy
