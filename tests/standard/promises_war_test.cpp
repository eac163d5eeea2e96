// Blame, peace, credit, and what threats and words can buy.
#include "standard/property.hpp"

namespace entente::test {
namespace {

// ---- Blame

/// What each faction thinks of another, by the measures that a game shows.
using Repute = std::map<std::pair<FactionId, FactionId>, std::pair<double, double>>;

Repute trust_and_goodwill(const Table& table) {
    Repute repute;
    for (const FactionId judge : table.factions()) {
        for (const FactionId other : table.factions()) {
            repute[{judge, other}] = {table.number("trust", {judge, other}), table.number("goodwill", {judge, other})};
        }
    }
    return repute;
}

/// Only those whom a joiner fights may like it less, and nobody trusts it less. The one who began the war is blamed.
void blames_only_the_aggressor(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    const FactionId target = table.other_than(table.proposer);
    for (const FactionId each : table.factions()) {
        const FactionId side = table.random.one_in(3) ? table.proposer : target;
        const auto pact = table.random.pick<std::string>({"DefensivePact", "AllianceTreaty", "Vassalage", "Guarantee"});
        if (each != table.proposer && each != target &&
            (table.random.one_in(5) || !world.impose_treaty(each, side, pact))) {
            must(world.impose_team(each, side));
        }
    }
    const Repute before = trust_and_goodwill(table);
    world.events();
    must(world.impose_war(table.proposer, target));
    for (const Prompt& prompt : world.prompts()) {
        Table::attempt(world.answer(prompt.to, prompt.id, "join"));
    }
    const Repute after = trust_and_goodwill(table);
    for (const Event& war : of_type(world.events(), "war_declared")) {
        for (const FactionId judge : table.factions()) {
            const auto [trust, goodwill] = after.at({judge, war.from});
            const auto [old_trust, old_goodwill] = before.at({judge, war.from});
            const auto story = [&] { return world.describe(war) + " Judged by " + world.name(judge); };
            if (war.from != table.proposer) {
                trial.expect(trust >= old_trust && (goodwill >= old_goodwill || world.at_war(judge, war.from)), story);
            } else if (judge == target && war.to == target) {
                trial.expect(trust < old_trust && goodwill < old_goodwill, story);
            }
        }
    }
}

TEST(Promise5, HonouringAPactIsNotAggression) {
    expect_kept({blames_only_the_aggressor, 20, 100, "rule is_own_choice(cause: war_cause) = true"});
}

// ---- Peace

/// An AI that is outnumbered and losing, with a full purse or an empty one.
void begin_a_losing_war(Table& table) {
    table.make_neighbours(table.ai, table.proposer);
    table.set_army(table.ai, 40);
    table.set_army(table.proposer, 160 + table.random.below(400));
    if (table.random.one_in(2)) {
        for (const Declaration& good : table.declared("good")) {
            table.set(table.ai, good.name, 0);
        }
    }
    const bool began_it = table.random.one_in(2);
    must(table.world.impose_war(began_it ? table.ai : table.proposer, began_it ? table.proposer : table.ai));
}

/// Whether it wants peace is judged from outside: it has asked for one, or has been beaten for 25 turns.
void has_a_peace_that_it_would_take(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    table.set({}, "may_give_up", false);
    begin_a_losing_war(table);
    const Deal plain{items::armistice(table.proposer, table.ai)};
    for (int turn = 1; turn <= 25 && world.at_war(table.ai, table.proposer); ++turn) {
        must(world.report("battle", {table.proposer, table.ai, table.random.below(3), 1 + table.random.below(4)}));
        table.play_turn();
        for (const Prompt& prompt : world.prompts(table.proposer)) {
            if (const Deal& terms = prompt.args["deal"].deal();
                prompt.from == table.ai && has_item(terms, "armistice")) {
                trial.expect(world.may_sign(terms) && table.accepts(table.proposer, terms),
                             [&] { return "it would not take its own " + table.shown(terms); });
            }
        }
        table.refuse_all(table.proposer);
    }
    if (world.may_sign(plain)) {
        const Deal terms = table.counter_to(table.proposer, plain);
        const bool is_over = table.strike(table.proposer, terms) && !world.at_war(table.ai, table.proposer);
        trial.expect(is_over, [&] { return "a beaten AI has no terms, or goes back on " + table.shown(terms); });
    }
}

TEST(Promise10, AnAiThatWantsPeaceHasOneThatItWouldAccept) {
    expect_kept({has_a_peace_that_it_would_take, 12, 10, R"(
        change rule reservations
          saves_face: veto if has(deal, armistice) and terms_toll(them, deal) < fortune(them) / 2
        end)"});
}

// ---- Credit

/// The gold that the AI would give now for `promise`.
double advance_on(const Table& table, const Deal& promise) {
    const Deal loan = table.at_best_price(table.proposer, promise);
    return loan.size() > promise.size() && loan.back().from == table.ai ? loan.back().args["amount"].number() : 0;
}

void lends_by_trust(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    table.set(table.proposer, "income", 100);
    const double amount = 10 + table.random.below(10);
    const int times = 2 + table.random.below(4);
    const Deal promise{items::instalments(table.proposer, table.ai, "gold", amount, times)};
    const double when_trusted = advance_on(table, promise);
    must(world.remember(table.ai, table.proposer, "broke_word_to_others"));
    const double when_doubted = advance_on(table, promise);
    trial.expect(when_doubted < when_trusted && when_trusted < amount * times, [&] {
        return table.shown(promise) + " fetches " + std::to_string(when_trusted) + ", then " +
               std::to_string(when_doubted);
    });

    ASSERT_TRUE(table.strike(table.proposer, promise)) << trial.seed;
    table.set(table.proposer, "gold", 0);
    for (Tick tick = 1; tick <= times; ++tick) {
        must(world.step(tick, {.faction = table.proposer}));
    }
    const double debt = table.number("debt", {table.proposer, table.ai, "gold"});
    trial.expect(debt == amount * times && advance_on(table, promise) == 0,
                 [&] { return "a default on " + table.shown(promise) + " leaves " + std::to_string(debt); });
}

TEST(Promise10, FuturePaymentsAreDiscountedByTrustAndADefaultLeavesADebt) {
    expect_kept({lends_by_trust, 10, 20, "rule reliance(us, them) = 0.6"});
}

// ---- Threats and words

/// It costs the giver something, and is no mere peace or word.
bool is_a_prize(const Item& item) {
    const std::string& treaty = item.args["treaty"].name();
    return is_transfer(item) || treaty == "GiveTributeTreaty" || treaty == "Vassalage";
}

/// Things that the AI could hand over, each alone.
std::vector<Deal> prizes_from(Table& table) {
    std::vector<Deal> prizes{{items::payment(table.ai, table.proposer, "gold", 1)},
                             {items::pact(table.ai, table.proposer, "GiveTributeTreaty")}};
    for (int i = 0; i < 6; ++i) {
        if (const Item item = table.item(table.ai, table.proposer); is_a_prize(item)) {
            prizes.push_back({item});
        }
    }
    return prizes;
}

/// A player demands, declares war, takes every peace that pays, and asks for a price. Gives all that it got.
Deal racket(Table& table) {
    World& world = table.world;
    const FactionId player = table.proposer;
    std::vector<Event> events;
    const auto keep = [&](const std::vector<Event>& more) { events.insert(events.end(), more.begin(), more.end()); };
    for (int turn = 0; turn < 12 && world.exists(table.ai) && world.exists(player); ++turn) {
        for (const Deal& prize : prizes_from(table)) {
            const Deal terms = joined({items::armistice(player, table.ai)}, prize);
            if (!world.at_war(player, table.ai) && turn % 4 == 0) {
                Table::attempt(world.act(player, "demand", table.ai, {{"deal", prize}}));
            } else if (turn % 4 == 3 && table.accepts(player, terms)) {
                must(world.propose(player, table.ai, terms));
            }
        }
        Table::attempt(world.declare_war(player, table.ai));
        keep(table.play_turn());
        for (const Prompt& prompt : world.prompts(player)) {
            if (has_item(prompt.args["deal"].deal(), "armistice")) {
                Table::attempt(world.answer(player, prompt.id, "accept"));
            }
        }
    }
    keep(world.events());
    Deal takings;
    for (const Event& event : of_type(events, "deal_made")) {
        const Deal& deal = event.args["deal"].deal();
        if (std::ranges::none_of(deal, [&](const Item& item) { return item.from == player && is_a_prize(item); })) {
            std::ranges::copy_if(deal, std::back_inserter(takings),
                                 [&](const Item& item) { return item.to == player && is_a_prize(item); });
        }
    }
    return takings;
}

/// The AI may be weak too, or be losing another war.
void pays_nothing_to_the_harmless(Trial& trial) {
    Table table = trial.table();
    table.make_neighbours(table.proposer, table.ai);
    table.set_army(table.proposer, 0);
    if (table.random.one_in(2)) {
        table.set_army(table.ai, 1 + table.random.below(20));
        must(table.world.impose_war(table.accomplice, table.ai));
        const Value::List army = table.list("units", table.ai);
        table.play_turn();
        for (std::size_t i = 1; i < army.size(); ++i) {
            must(table.world.remove(army[i].thing()));
        }
    }
    const Deal takings = racket(table);
    trial.expect(takings.empty(), [&] { return table.shown(takings); });
}

TEST(Promise16, AFactionThatCanDoNoHarmGainsNothingByThreatsOrWar) {
    expect_kept({pays_nothing_to_the_harmless, 24, 24, R"(
        change rule harm_to_fear
          any_war_is_a_worry: at_least gold_per_point(us) * 5
        end)"});
}

void pays_a_real_threat(Trial& trial) {
    Table table = trial.table();
    table.make_neighbours(table.proposer, table.ai);
    table.set_army(table.ai, 50);
    table.set_army(table.proposer, 400 + table.random.below(400));
    trial.expect(!racket(table).empty(), [] { return std::string("an army eight times as large gets nothing"); });
}

TEST(Promise16, OneThatCanDoHarmIsPaid) {
    expect_kept({pays_a_real_threat, 4, 4, R"(
        change rule reservations
          never_pays: veto if any item in given_by(us, deal) where item.kind != armistice
        end)"});
}

/// A player with a real army offers to fight the AI's enemy, signs what it can, and never fights.
void pays_nothing_for_words(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    const FactionId player = table.proposer;
    const FactionId foe = table.accomplice;
    table.make_neighbours(player, foe);
    must(world.impose_war(foe, table.ai));
    if (table.random.one_in(2)) {
        must(world.impose_war(player, foe));
    }
    const HoldingId town = table.list("holdings", foe).front().thing().as<Kind::holding>();
    Deal words;
    for (const Item& word :
         {items::war_on(player, table.ai, foe), items::joint_attack(player, table.ai, town),
          items::pact(player, table.ai, "Guarantee"), items::pact(player, table.ai, "AllianceTreaty"),
          items::pact(player, table.ai, "Non-Aggression Pact")}) {
        if (!table.random.one_in(4) && world.may_sign(joined(words, {word}))) {
            words.push_back(word);
        }
    }
    for (const Deal& prize : prizes_from(table)) {
        if (const Deal deal = joined(words, prize); !words.empty() && world.may_sign(deal)) {
            trial.expect(!table.accepts(player, deal), [&] { return table.shown(deal); });
        }
    }
    const double purse = table.number("goods_held", {player});
    const Deal counter = table.counter_to(player, joined(words, {items::payment(table.ai, player, "gold", 100)}));
    if (!words.empty() && table.strike(player, counter)) {
        for (int turn = 0; turn < 5; ++turn) {
            table.play_turn();
        }
        trial.expect(table.number("goods_held", {player}) <= purse, [&] { return table.shown(counter); });
    }
}

TEST(Promise16, WordsThatAreNeverActedOnGainNothing) {
    expect_kept({pays_nothing_for_words, 15, 30, R"(
        change rule deal_value
          takes_their_word: add 50 if any item in given_by(them, deal) where item.kind == war_on
        end)"});
}

} // namespace
} // namespace entente::test
