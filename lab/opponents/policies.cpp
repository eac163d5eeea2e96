#include "opponents/policies.hpp"

#include <algorithm>
#include <limits>

namespace entente::lab {
namespace {

/// A scene may ask again for as long as it is answered.
constexpr int most_answers_a_turn = 50;
/// Of this many turns, the random player declares war on one, offers peace on five and a treaty on ten.
constexpr std::size_t random_cycle = 100;

} // namespace

const std::vector<std::string>& policy_names() {
    static const std::vector<std::string> names{"accept-everything", "refuse-everything", "attack-weakest", "random",
                                                "sensible",          "trickster",         "tuned"};
    return names;
}

Player::Player(const sandbox::Game& game, std::size_t seat, Policy policy, const Temper& tuned, std::uint64_t seed)
    : seat_(game.state().factions[seat].id), policy_(policy), random_{~seed + (std::uint64_t{seat_.index} << 32U)} {
    if (policy >= Policy::sensible) {
        strategist_.emplace(game.world().ruleset(), policy == Policy::tuned ? tuned : Temper(),
                            policy == Policy::trickster);
    }
}

void Player::take_turn(sandbox::Game& game) {
    answer_prompts(game);
    if (!game.world().exists(seat_)) {
        return;
    }
    if (policy_ == Policy::attack_weakest) {
        attack_weakest(game);
    } else if (policy_ == Policy::at_random) {
        act_at_random(game.world());
    } else if (strategist_) {
        strategist_->take_turn(Envoy(game, seat_));
    }
    game.settle();
    answer_prompts(game);
}

void Player::answer_prompts(sandbox::Game& game) {
    World& world = game.world();
    for (int answers = 0; answers < most_answers_a_turn && world.exists(seat_); ++answers) {
        const std::vector<Prompt> open = world.prompts(seat_);
        const auto prompt =
            std::find_if(open.begin(), open.end(), [&](const Prompt& each) { return each.to == seat_; });
        if (prompt == open.end()) {
            return;
        }
        const auto answer = [&](const Option& option) {
            return world.answer(seat_, prompt->id, option.value.is_none() ? Value(option.key) : option.value);
        };
        if (!answer(choose(game, *prompt))) {
            std::ignore = answer(prompt->options[prompt->default_option]);
        }
        game.settle();
    }
}

/// A prompt's default is the answer of someone who does not want to be bothered, so any other is a yes.
const Option& Player::choose(sandbox::Game& game, const Prompt& prompt) {
    const Option& refusal = prompt.options[prompt.default_option];
    std::vector<const Option*> choices;
    for (const Option& option : prompt.options) {
        if (option.dimmed.empty() && &option != &refusal) {
            choices.push_back(&option);
        }
    }
    choices.push_back(&refusal);
    if (policy_ == Policy::at_random) {
        return *choices[below(choices.size())];
    }
    const bool agrees =
        strategist_ ? strategist_->agrees_to(Envoy(game, seat_), prompt) : policy_ == Policy::accept_everything;
    return agrees ? *choices.front() : refusal;
}

/// One war at a time, on the weakest neighbour, if that is weaker than itself.
void Player::attack_weakest(sandbox::Game& game) const {
    const sandbox::State& state = game.state();
    const std::vector<sandbox::Assets> assets = sandbox::count_assets(state);
    const int us = sandbox::index_of(state, seat_);
    int weakest = us;
    for (const int them : sandbox::turn_order(state)) {
        if (them == us || state.factions[us].ties[them].border == 0) {
            continue;
        }
        const FactionId other = state.factions[them].id;
        if (game.world().at_war(seat_, other)) {
            return;
        }
        if (assets[them].strength < assets[weakest].strength && game.world().preview_war(seat_, other)) {
            weakest = them;
        }
    }
    if (weakest != us) {
        std::ignore = game.world().declare_war(seat_, state.factions[weakest].id);
    }
}

/// The world refuses what is not legal, and the turn is then wasted.
void Player::act_at_random(World& world) {
    std::vector<FactionId> contacts;
    for (const Thing thing : world.things(Kind::faction)) {
        const FactionId other = thing.as<Kind::faction>();
        if (other != seat_ && world.has_met(seat_, other)) {
            contacts.push_back(other);
        }
    }
    if (contacts.empty()) {
        return;
    }
    const FactionId other = contacts[below(contacts.size())];
    const std::size_t whim = below(random_cycle);
    if (whim < 1) {
        std::ignore = world.declare_war(seat_, other);
    } else if (whim < 6) {
        std::ignore = world.propose(seat_, other, {items::armistice(seat_, other)});
    } else if (whim < 16) {
        if (const std::vector<TreatyType> types = world.ruleset().treaty_types(); !types.empty()) {
            std::ignore = world.propose(seat_, other, {items::pact(seat_, other, types[below(types.size())].name)});
        }
    }
}

std::size_t Player::below(std::size_t count) {
    return static_cast<std::size_t>(random_.below(count));
}

} // namespace entente::lab
