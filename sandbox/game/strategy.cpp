#include "game/strategy.hpp"

#include "game/combat.hpp"
#include "game/emergencies.hpp"
#include "game/provocations.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace entente::sandbox {
namespace {

// Less strength than this is what rounding leaves, not a unit.
constexpr double crumb = 1e-6;

struct Goal {
    int region = none;
    double weight = 0;
};

void put_best_first(std::vector<Goal>& goals) {
    std::stable_sort(goals.begin(), goals.end(), [](const Goal& a, const Goal& b) { return a.weight > b.weight; });
}

class Planner {
public:
    Planner(State& state, const Bridge& bridge, Borders& borders, int faction)
        : state_(state), tuning_(state.tuning), bridge_(bridge), borders_(borders), faction_(faction),
          us_(state.factions[faction]), holdings_(regions_of(state, faction)), last_visit_(state.regions.size()) {}

    void plan() {
        std::vector<int> camps;
        for (int i = 0; i < count_of(state_.regions); ++i) {
            if (const double strength = strength_in(state_.regions[i], faction_); strength > 0) {
                camps.push_back(i);
                idle_ += strength;
            }
        }
        if (const int refuge = muster_region(state_, bridge_, faction_); refuge != none) {
            muster(refuge, std::numeric_limits<double>::infinity(), 0);
            return;
        }
        std::vector<Goal> free;
        std::vector<Goal> hostile;
        for (const Goal& goal : targets_near(camps)) {
            (state_.regions[goal.region].owner == none ? free : hostile).push_back(goal);
        }
        if (!free.empty() && !bridge_.ask("may_settle", {us_.id}).value_or(true).boolean()) {
            free.clear();
        }
        const std::vector<bool> off_limits = regions_promised_away(state_, bridge_, faction_, "may_mass_near");
        const auto is_off_limits = [&](const Goal& goal) { return off_limits[goal.region]; };
        std::erase_if(free, is_off_limits);
        rank(free, std::nullopt);
        if (!free.empty()) {
            const std::vector<bool> promised = regions_promised_away(state_, bridge_, faction_, "may_settle_near");
            std::erase_if(free, [&](const Goal& goal) { return promised[goal.region]; });
        }
        rank(hostile, bridge_.ask_each("target_priority", us_.id, holdings_in(hostile)));
        us_.targets.clear();

        defend();
        attack(free);
        attack(hostile);
        // A war may need troops where we promised to have none, but waiting there does not.
        withdraw(off_limits);
        std::erase_if(hostile, is_off_limits);
        // Whatever is left masses for the best target, however strong that is.
        for (const std::vector<Goal>* goals : {&hostile, &free}) {
            if (!goals->empty()) {
                march_on(goals->front().region, std::numeric_limits<double>::infinity(), 0);
            }
        }
        guard(off_limits);
    }

private:
    struct Reached {
        int region;
        int from;
        int jumps;
    };

    /// Visits regions outward from `sources` through open borders, with the neighbour that each was reached from,
    /// until `visit` gives false. A closed region is visited, but not crossed.
    template <class Visit> void spread(const std::vector<int>& sources, Visit visit) {
        ++visits_;
        queue_.clear();
        for (const int source : sources) {
            last_visit_[source] = visits_;
            queue_.push_back({source, source, 0});
        }
        for (std::size_t next = 0; next < queue_.size() && visit(queue_[next]); ++next) {
            const Reached here = queue_[next];
            if (here.jumps > 0 && !borders_.can_pass(here.region)) {
                continue;
            }
            for (const int link : state_.regions[here.region].links) {
                if (std::exchange(last_visit_[link], visits_) != visits_) {
                    queue_.push_back({link, here.region, here.jumps + 1});
                }
            }
        }
    }

    /// Sends the nearest idle units toward `goal` until they have `wanted` strength, or sends none if they have less
    /// than `least`. Gives the strength sent.
    double muster(int goal, double wanted, double least) {
        if (idle_ < crumb || idle_ < least || wanted <= 0) {
            return 0;
        }
        std::vector<std::pair<Unit*, int>> called;
        double strength = 0;
        spread({goal}, [&](const Reached& here) {
            for (Unit& unit : state_.regions[here.region].units) {
                if (unit.owner == faction_ && unit.step == none && strength < wanted) {
                    called.emplace_back(&unit, here.from);
                    strength += unit.strength;
                }
            }
            return strength < wanted;
        });
        if (strength < least) {
            return 0;
        }
        for (const auto& [unit, step] : called) {
            unit->step = step;
        }
        idle_ -= strength;
        return strength;
    }

    void march_on(int region, double wanted, double least) {
        std::vector<int>& targets = us_.targets;
        if (muster(region, wanted, least) > 0 && std::find(targets.begin(), targets.end(), region) == targets.end()) {
            targets.push_back(region);
        }
    }

    /// The regions that our units can reach and attack; the nearer and weaker, the more weight.
    std::vector<Goal> targets_near(const std::vector<int>& camps) {
        std::vector<Goal> goals;
        spread(camps, [&](const Reached& here) {
            if (borders_.can_attack(here.region)) {
                const double defence = defence_of(state_, state_.regions[here.region]);
                goals.push_back({here.region, 1 / ((defence + tuning_.unit_strength) * (1 + here.jumps))});
            }
            return true;
        });
        return goals;
    }

    std::vector<Thing> holdings_in(const std::vector<Goal>& goals) const {
        std::vector<Thing> holdings;
        holdings.reserve(goals.size());
        for (const Goal& goal : goals) {
            holdings.emplace_back(state_.regions[goal.region].holding);
        }
        return holdings;
    }

    /// By the ruleset's priorities, or else by worth. A vetoed target is dropped.
    void rank(std::vector<Goal>& goals, const std::optional<std::vector<double>>& priorities) const {
        for (int i = 0; i < count_of(goals); ++i) {
            Goal& goal = goals[i];
            goal.weight *= priorities ? (*priorities)[i] : state_.regions[goal.region].worth;
            if (std::find(us_.targets.begin(), us_.targets.end(), goal.region) != us_.targets.end()) {
                goal.weight *= tuning_.resolve;
            }
            if (goal.region == us_.pledge && state_.turn < us_.pledge_ends) {
                goal.weight *= tuning_.pledge_weight;
            }
        }
        std::erase_if(goals, [](const Goal& goal) { return std::isnan(goal.weight); });
        put_best_first(goals);
    }

    double enemies_beside(const Region& region) {
        double strength = 0;
        for (const int link : region.links) {
            for (const Unit& unit : state_.regions[link].units) {
                strength += borders_.is_enemy(unit.owner) ? unit.strength : 0;
            }
        }
        return strength;
    }

    void defend() {
        std::vector<Goal> threatened;
        for (const int holding : holdings_) {
            const Region& region = state_.regions[holding];
            const double shortfall = enemies_beside(region) / tuning_.defender_edge - region.garrison;
            if (shortfall > 0) {
                threatened.push_back({holding, shortfall});
            }
        }
        put_best_first(threatened);
        double allowance = holdings_.size() == 1 ? idle_ : idle_ * tuning_.defence_share;
        for (const Goal& goal : threatened) {
            allowance -= muster(goal.region, std::min(goal.weight, allowance), 0);
        }
    }

    void attack(const std::vector<Goal>& goals) {
        for (const Goal& goal : goals) {
            const double defence = std::max(1.0, defence_of(state_, state_.regions[goal.region]));
            march_on(goal.region, defence * std::max(tuning_.muster_odds, tuning_.attack_odds),
                     defence * tuning_.attack_odds);
        }
    }

    /// For each faction that borders on us: the ruleset's word, or else the same for all.
    std::vector<double> threats() const {
        std::vector<int> neighbours;
        std::vector<Thing> ids;
        for (int them = 0; them < count_of(state_.factions); ++them) {
            if (us_.ties[them].met && us_.ties[them].border > 0) {
                neighbours.push_back(them);
                ids.emplace_back(state_.factions[them].id);
            }
        }
        const std::optional<std::vector<double>> scores = bridge_.ask_each("threat", us_.id, ids);
        std::vector<double> threat(state_.factions.size());
        for (int i = 0; i < count_of(neighbours); ++i) {
            const double score = scores ? (*scores)[i] : 1;
            threat[neighbours[i]] = score > 0 ? score : 0;
        }
        return threat;
    }

    /// Steps the idle units from the borders that we have promised to leave, toward our nearest holding off them.
    void withdraw(const std::vector<bool>& promised) {
        if (std::find(promised.begin(), promised.end(), true) == promised.end()) {
            return;
        }
        std::vector<int> rear = holdings_;
        std::erase_if(rear, [&](int holding) { return promised[holding]; });
        spread(rear, [&](const Reached& here) {
            for (Unit& unit : state_.regions[here.region].units) {
                if (promised[here.region] && unit.owner == faction_ && unit.step == none) {
                    unit.step = here.from;
                    idle_ -= unit.strength;
                }
            }
            return true;
        });
    }

    void guard(const std::vector<bool>& promised) {
        if (idle_ < crumb) {
            return;
        }
        const std::vector<double> threat = threats();
        std::vector<Goal> posts;
        double total = 0;
        for (const int holding : holdings_) {
            double worst = 0;
            for (const int link : state_.regions[holding].links) {
                const int owner = state_.regions[link].owner;
                worst = std::max(worst, owner != none ? threat[owner] : 0);
            }
            if (worst > 0 && !promised[holding]) {
                posts.push_back({holding, worst});
                total += worst;
            }
        }
        put_best_first(posts);
        const double available = idle_;
        for (const Goal& post : posts) {
            muster(post.region, available * (post.weight / total), 0);
        }
    }

    State& state_;
    const Tuning& tuning_;
    const Bridge& bridge_;
    Borders& borders_;
    int faction_;
    Faction& us_;
    std::vector<int> holdings_;
    double idle_ = 0; ///< The strength of the units that have no step yet.
    std::vector<Reached> queue_;
    std::vector<int> last_visit_; ///< For each region, which call of `spread` last reached it.
    int visits_ = 0;
};

} // namespace

void plan_moves(State& state, const Bridge& bridge, Borders& borders, int faction) {
    Planner(state, bridge, borders, faction).plan();
}

} // namespace entente::sandbox
