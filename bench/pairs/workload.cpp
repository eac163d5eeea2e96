#include "pairs/workload.hpp"

#include <cmath>

namespace entente::bench {

std::map<std::string, const Column*> Facts::by_name() const {
    return {{"military", &military},
            {"ally_strength", &ally_strength},
            {"aggression", &aggression},
            {"wealth", &wealth},
            {"ideology", &ideology},
            {"weariness", &weariness},
            {"wars", &wars},
            {"allied", &allied},
            {"ceasefire", &ceasefire},
            {"regard", &regard},
            {"border", &border},
            {"claims", &claims},
            {"distance", &distance}};
}

Facts make_facts(bool predictable) {
    Chance chance;
    Facts facts;
    for (std::size_t faction = 0; faction < faction_count; ++faction) {
        facts.military.push_back(predictable ? chance.between(1000, 1200) : chance.between(100, 5000));
        facts.ally_strength.push_back(chance.between(predictable ? 1500 : 0, 2000));
        facts.aggression.push_back(chance.between(predictable ? 0.6 : 0, 1));
        facts.wealth.push_back(chance.between(predictable ? 8000 : 0, 10000));
        facts.ideology.push_back(chance.between(-1, 1));
        facts.weariness.push_back(chance.between(0, 100));
        facts.wars.push_back(predictable || chance.happens(0.4) ? chance.whole(1, 4) : 0);
    }
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
        facts.allied.push_back(!predictable && chance.happens(0.05) ? 1 : 0);
        facts.ceasefire.push_back(!predictable && chance.happens(0.05) ? chance.whole(1, 10) : 0);
        facts.regard.push_back(chance.whole(-100, predictable ? -1 : 100));
        facts.border.push_back(predictable || chance.happens(0.1) ? 1 : 0);
        facts.claims.push_back(predictable || chance.happens(0.3) ? chance.whole(1, 3) : 0);
        facts.distance.push_back(chance.whole(predictable ? 11 : 1, 60));
    }
    return facts;
}

void score_plainly(const Facts& facts, Column& scores) {
    for (std::size_t us = 0, pair = 0; us < faction_count; ++us) {
        for (std::size_t them = 0; them < faction_count; ++them, ++pair) {
            if (facts.allied[pair] > 0 || facts.ceasefire[pair] > 0) {
                scores[pair] = vetoed;
                continue;
            }
            const double ratio = facts.military[us] / (facts.military[them] + facts.ally_strength[them] * 0.5 + 1);
            double score = facts.aggression[us] * 20 - 10;
            if (ratio > 1.2) {
                score += std::min((ratio - 1) * 25, 50.0);
            }
            if (ratio < 0.8) {
                score += -40;
            }
            if (facts.regard[pair] < 0) {
                score += facts.regard[pair] * -0.5;
            }
            if (facts.border[pair] > 0 && facts.claims[pair] > 0) {
                score += facts.claims[pair] * 8;
            }
            if (facts.wars[them] > 0 && facts.aggression[us] > 0.5) {
                score += std::min(facts.wars[them] * 6, 18.0);
            }
            if (facts.wealth[them] > facts.wealth[us] * 1.5) {
                score += (facts.wealth[them] - facts.wealth[us]) * 0.002;
            }
            score += std::abs(facts.ideology[us] - facts.ideology[them]) * 15;
            if (facts.wars[us] > 0 || facts.weariness[us] > 50) {
                score *= std::max(1 - facts.weariness[us] * 0.01, 0.1);
            }
            if (facts.distance[pair] > 10) {
                score /= 1 + (facts.distance[pair] - 10) * 0.05;
            }
            scores[pair] = std::clamp(score, -100.0, 100.0);
        }
    }
}

void race(const std::string& prefix, const Facts& facts, const std::vector<Contender>& contenders) {
    Column expected(pair_count);
    Column scores(pair_count);
    score_plainly(facts, expected);
    std::map<std::string, double> best;
    for (int round = 0; round < Contender{}.rounds; ++round) {
        for (const Contender& each : contenders) {
            if (round >= each.rounds) {
                continue;
            }
            std::fill(scores.begin(), scores.end(), 0);
            const double time = seconds_of([&] { each.run(scores); });
            best[each.name] = round == 0 ? time : std::min(best[each.name], time);
            if (each.collect) {
                each.collect(scores);
            }
            if (scores != expected) {
                give_up(prefix + each.name + " does not agree with plain C++");
            }
        }
    }
    for (const auto& [name, time] : best) {
        report(prefix + name, time * 1e9 / pair_count);
    }
}

} // namespace entente::bench
