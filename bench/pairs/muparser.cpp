#include "pairs/workload.hpp"

#include <muParser.h>

#include <memory>

namespace entente::bench {
namespace {

constexpr const char* formula =
    "allied > 0 || ceasefire > 0 ? -1000 : min(max((our_aggression * 20 - 10"
    " + (ratio > 1.2 ? min((ratio - 1) * 25, 50) : 0) + (ratio < 0.8 ? -40 : 0) + (regard < 0 ? regard * -0.5 : 0)"
    " + (border > 0 && claims > 0 ? claims * 8 : 0) + (wars > 0 && our_aggression > 0.5 ? min(wars * 6, 18) : 0)"
    " + (wealth > our_wealth * 1.5 ? (wealth - our_wealth) * 0.002 : 0) + abs(our_ideology - ideology) * 15)"
    " * (our_wars > 0 || our_weariness > 50 ? max(1 - our_weariness * 0.01, 0.1) : 1)"
    " / (distance > 10 ? 1 + (distance - 10) * 0.05 : 1), -100), 100)";

class Calculator {
public:
    explicit Calculator(const Facts& facts) {
        for (const auto& [name, column] : facts.by_name()) {
            if (column->size() == pair_count) {
                bind(name, column, of_pair_);
            } else {
                bind("our_" + name, column, of_us_);
                bind(name, column, of_them_);
            }
        }
        parser_.DefineVar("ratio", &variables_["ratio"]);
        parser_.EnableOptimizer(false); // It reorders the arithmetic, and the scores would no longer agree.
        parser_.SetExpr(std::string("ratio = our_military / (military + ally_strength * 0.5 + 1), ") + formula);
    }

    void score(Column& scores) const {
        for (std::size_t us = 0, pair = 0; us < faction_count; ++us) {
            fill(of_us_, us);
            for (std::size_t them = 0; them < faction_count; ++them, ++pair) {
                fill(of_them_, them);
                fill(of_pair_, pair);
                scores[pair] = parser_.Eval();
            }
        }
    }

private:
    using Bindings = std::vector<std::pair<double*, const Column*>>;

    void bind(const std::string& name, const Column* column, Bindings& bindings) {
        bindings.emplace_back(&variables_[name], column);
        parser_.DefineVar(name, bindings.back().first);
    }

    static void fill(const Bindings& bindings, std::size_t at) {
        for (const auto& [variable, column] : bindings) {
            *variable = (*column)[at];
        }
    }

    mu::Parser parser_;
    std::map<std::string, double> variables_;
    Bindings of_us_, of_them_, of_pair_;
};

} // namespace

Contender muparser_scoring(const Facts& facts) {
    return {
        "muparser", [calculator = std::make_shared<Calculator>(facts)](Column& out) { calculator->score(out); }, {}, 3};
}

} // namespace entente::bench
