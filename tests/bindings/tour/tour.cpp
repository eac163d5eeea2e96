// Calls all that a host can call, and prints each result after the name of its command in the protocol.
// Each other file in this folder does the same in its own language, and must print the same.
#include <entente/entente.h>
#include <entente/entente.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace {

using namespace entente;

const char* const isles = "tests/bindings/tour/isles";
constexpr std::uint64_t wide_key = 18446744073709551615U;

struct Word {
    template <class T> Word(const T& value) : text(fmt::format("{}", value)) {}
    std::string text;
};

/// A braced list is evaluated from left to right, as in the other languages. Arguments are not.
void show(std::initializer_list<Word> words) {
    std::string line;
    for (const Word& word : words) {
        line += " " + word.text;
    }
    fmt::print("{}\n", line.substr(1));
}

template <class T> std::string outcome(const Result<T>& result) {
    return result ? "ok" : result.error().code;
}

struct Tour {
    Ruleset rules = *load_ruleset({isles});
    World world{rules, {.seed = 7}};
    FactionId rome = *world.add_faction({.name = "Rome", .key = wide_key});
    FactionId gaul = *world.add_faction({.name = "Gaul \"☼\"\\", .controller = Controller::human});
    FactionId huns = *world.add_faction({.name = "Huns", .dormant = true});
    RegionId north = *world.add_region({.name = "North", .key = 5});
    RegionId south = *world.add_region({.name = "South"});
    HoldingId port = *world.add_holding({.name = "Port", .owner = gaul, .region = north, .x = 3});
    UnitId ship = *world.add_unit({.name = "Ship", .owner = rome, .region = south, .y = 4});
    KnowledgeId sailing = *world.add_knowledge("sailing");

    void rulesets() const {
        show({"version", ENTENTE_VERSION_STRING});
        show({"shipped_rulesets", shipped_rulesets().front()});
        show({"fingerprint", fmt::format("{:016x}", world.ruleset().fingerprint())});
        show({"warnings", rules.warnings().size()});
        for (const Declaration& each : rules.declarations()) {
            if (each.name == "rally") {
                show({"declarations", each.kind, each.line, each.parameters.at(1).name});
            }
        }
        const TreatyType type = rules.treaty_types().at(0);
        show({"treaty_types", type.display_name, type.duration, type.grants.at(0)});
        const Error error = load_ruleset({isles, {"typo", {{"a.rules", "\nrule r = tol"}}}}).error();
        show({"new_world", error.code, error.diagnostics.at(0).line, error.diagnostics.at(0).source_line});
    }

    void things() {
        show({"add_faction", outcome(world.add_faction({.key = wide_key}))});
        show({"add_region", world.key(north)});
        show({"add_holding", world.get(port, "x")->number()});
        show({"add_unit", world.get(ship, "y")->number()});
        show({"add_knowledge", world.name(sailing)});
        show({"link", outcome(world.link(north, south))});
        show({"faction", world.faction(huns)->dormant, world.faction(rome)->key});
        show({"wake", outcome(world.wake(huns))});
        show({"set_controller", outcome(world.set_controller(huns, Controller::host))});
        show({"things", world.things(Kind::faction).size()});
        show({"find", world.find(Kind::faction, wide_key) == rome, world.find(Kind::region, "South") == south});
        show({"name", world.name(gaul)});
        show({"key", world.key(rome)});
    }

    void facts() {
        show({"set", outcome(world.set(gaul, "gold", 100)), outcome(world.set({gaul, sailing}, "knows", true)),
              outcome(world.set({}, "toll", 40)), outcome(world.set(gaul, "glod", 1))});
        const std::vector<Subject> pairs{{rome, gaul}, {gaul, rome}};
        const std::vector<double> lengths{2, 9};
        show({"set_column", outcome(world.set_column(*rules.field(Scope::pair, "border"), pairs, lengths))});
        show({"report", outcome(world.report("contact", {rome, gaul})), outcome(world.report("insult", {gaul, rome}))});
        show({"believe", outcome(world.believe(rome, gaul, "military", 250))});
        show({"get", world.get({gaul, rome}, "border")->number(), world.get(gaul, "military", rome)->number(),
              world.get(port, "owner")->faction() == gaul});
        show({"remember", outcome(world.remember(gaul, rome, "insulted", 0.5))});
        show({"pin", outcome(world.pin("omen", 4))});
        const Overlay stronger{.changes = {{huns, "military", 130}}};
        show({"evaluate", world.evaluate("omen_now", {})->value.number(),
              world.evaluate("threat", {gaul, huns}, stronger)->value.number()});
        const std::vector<double> scores = *world.score("threat", {rome}, std::vector<Thing>{gaul, huns});
        show({"score", scores.at(0), scores.at(1)});
        show({"has_met", world.has_met(rome, gaul), world.has_met(rome, huns)});
        const Verdict opinion = *world.opinion(rome, gaul);
        show({"opinion", opinion.value.number(), world.describe(opinion.why.at(0))});
        show({"count_steps"});
        world.count_steps();
        show({"watch"});
        world.watch(rome);
        show({"step", *world.step(1, {.faction = rome, .budget = 100000}), *world.step(2)});
        for (const StepCount& each : world.step_counts()) {
            show({"step_counts", each.rule, each.step, each.times});
        }
        show({"now", world.now()});
        const Deliberation weighed = world.deliberations().at(0);
        show({"deliberations", weighed.rule, world.name(weighed.candidate.thing()), weighed.chosen});
    }

    void conversation() {
        show({"start", outcome(world.start("levy", {rome, gaul}))});
        const Prompt prompt = world.prompts(gaul).at(0);
        show({"prompts", world.describe(prompt), prompt.default_option, prompt.deadline, prompt.options.at(0).dimmed});
        show({"describe", world.describe(prompt, "de"), world.describe(prompt, prompt.options.at(1), "de"),
              world.describe(Value(ship))});
        show(
            {"answer", outcome(world.answer(gaul, prompt.id, "pay")), outcome(world.answer(gaul, prompt.id, sailing))});
        *world.start("christen", {rome, ship});
        const std::vector<Order> orders = world.orders();
        show({"orders", orders.at(0).args["deal"].deal().at(0).kind, world.name(orders.at(1).args["unit"].thing())});
        show({"confirm", outcome(world.confirm(orders.at(0).id))});
        show({"reject", outcome(world.reject(orders.at(1).id)), outcome(world.reject(orders.at(1).id))});
    }

    void deals() {
        const Deal pact{items::pact(gaul, rome, "HARBOURS")};
        show({"may_enter", outcome(world.may_enter(gaul, rome))});
        show({"may_sign", outcome(world.may_sign(pact))});
        const Deal every{items::payment(gaul, rome, "gold", 1), items::instalments(gaul, rome, "gold", 2, 3),
                         items::teaching(gaul, rome, sailing),  items::cession(gaul, rome, port),
                         items::handover(rome, gaul, ship),     items::armistice(gaul, rome),
                         items::war_on(gaul, rome, huns),       items::break_with(gaul, rome, huns, "HARBOURS"),
                         items::joint_attack(rome, huns, port)};
        show({"describe", world.describe(Value(every))});
        const Appraisal appraisal = *world.would_accept(rome, gaul, pact);
        show({"would_accept", appraisal.accepted, appraisal.verdict.value.number()});
        const Deal sweetened = *world.what_would_work(rome, gaul, pact);
        show({"what_would_work", sweetened.at(1).args["amount"].number()});
        show({"propose", outcome(world.propose(gaul, rome, sweetened))});
        *world.confirm(world.orders(gaul).at(0).id);
        show({"treaty_values", (*world.treaty_values(gaul, rome, "HARBOURS"))["Dues"].number()});
        show({"bonus", *world.bonus(gaul, "Dues")});
        show({"permits", *world.permits(rome, gaul, "passage")});
        show({"enter", outcome(world.enter(gaul, rome))});
        show({"cancel_treaty", outcome(world.cancel_treaty(gaul, rome, "HARBOURS"))});
        const Treaty treaty = world.treaties().at(0);
        show({"treaties", treaty.name, treaty.signed_at, treaty.ends_at, treaty.notice_by == gaul});
    }

    void screens() {
        show({"language", *rules.language("de-AT"), outcome(rules.language("xx"))});
        show({"declarations", std::ranges::count(rules.declarations(), "vows", &Declaration::feature)});
        for (const Action& each : *world.actions(gaul, rome)) {
            show({"actions", each.name, world.describe(gaul, each),
                  each.dimmed.key.empty() ? "-" : world.describe(each.dimmed)});
        }
        Action swear = world.actions(gaul)->back();
        show({"actions", world.name(swear.args["unit"].thing()), swear.needs["due_at"].name()});
        swear.args.push_back({"due_at", 9});
        show({"act", outcome(world.act(gaul, swear.name, swear.other, swear.args))});
        const Error twice = world.act(gaul, swear.name, swear.other, swear.args).error();
        show({"act", twice.code, twice.args["them"].faction() == rome, world.describe(twice, "de")});
        const Entity vow = world.entities("vow", gaul)->at(0);
        show({"entities", world.describe(Value(vow.id)), vow.fields["due_at"].number(),
              world.get(vow.id, "due_at")->number(), world.name(world.entities()->at(1).fields["unit"].thing()),
              world.things(Kind::entity).size()});
        for (const Ware& each : *world.offerable(gaul, rome, gaul)) {
            show({"offerable", world.describe(Value(Deal{each.item})), each.most["amount"].number(),
                  each.dimmed.key.empty() ? "-" : world.describe(each.dimmed)});
        }
        show({"set", outcome(world.set(gaul, "need.iron", 3)), world.get(gaul, "need.iron")->number()});
        show(
            {"set_personality", outcome(world.set_personality(rome, "")), outcome(world.set_personality(rome, "sly"))});
        show({"rename", outcome(world.rename(ship, "Argo")), world.name(ship)});
        show(
            {"forget", outcome(world.forget(gaul, rome, "insulted")), world.opinion(gaul, rome, gaul)->value.number()});
        show({"evaluate", world.evaluate("threat", {gaul, rome}, {}, gaul)->value.number()});
        const Deal whispers{items::pact(gaul, rome, "WHISPERS")};
        show({"would_accept", world.would_accept(rome, gaul, whispers, gaul)->accepted,
              rules.treaty_types().at(1).secret});
        *world.impose_treaty(gaul, rome, "WHISPERS");
        show({"dissolve_treaty", outcome(world.dissolve_treaty(gaul, rome, "WHISPERS")), world.treaties().size()});
    }

    void wars() {
        *world.report("contact", {gaul, huns});
        show({"may_attack", outcome(world.may_attack(gaul, huns))});
        show({"impose_team", outcome(world.impose_team(rome, huns))});
        show({"score", std::isnan(world.score("threat", {rome}, std::vector<Thing>{huns})->at(0))});
        show({"impose_team", outcome(world.impose_team(rome, huns, false))});
        show({"preview_war", world.name(world.preview_war(gaul, huns, gaul)->fronts.at(0).defender)});
        show({"declare_war", outcome(world.declare_war(gaul, huns)), outcome(world.declare_war(rome, huns))});
        show({"wars", world.wars().at(0).began, world.name(world.wars(gaul).at(0).attackers.at(0))});
        show({"impose_peace", outcome(world.impose_peace(gaul, huns))});
        show({"impose_treaty", outcome(world.impose_treaty(gaul, huns, "HARBOURS"))});
        show({"impose_war", outcome(world.impose_war(huns, rome))});
        show({"at_war", world.at_war(rome, huns), world.at_war(gaul, huns)});
        show({"lock_relation", outcome(world.lock_relation(rome, gaul, "AT_PEACE"))});
        show({"relation", *world.relation(rome, huns)});
    }

    void directives() {
        *world.start("rally", {rome, north});
        *world.step(3);
        show({"get", world.get(ship, "task")->name()});
        show({"remove", outcome(world.remove(port)), outcome(world.remove(port))});
        show({"exists", world.exists(port), world.exists(ship)});
        for (const Event& event : world.events()) {
            show({"events", event.number, event.type, event.why.size(), event.why_told.size(), event.audience.size(),
                  world.describe(event)});
            show({"as_seen_by", world.as_seen_by(event, huns).has_value()});
        }
    }

    void saves() {
        const std::string save = world.save();
        show({"save", save.size()});
        show({"load", outcome(world.load(save.substr(0, 50))), world.load(save)->size()});
        const Ruleset edited = *load_ruleset({isles, {"edit", {{"a.rules", "remove fact pair border"}}}});
        show({"reload", world.reload(edited)->at(0).message});
        show({"start_recording"});
        world.start_recording(2);
        *world.step(4);
        show({"stop_recording"});
        world.stop_recording();
        const std::string recording = world.recording();
        show({"recording", std::count(recording.begin(), recording.end(), '\n')});
        show({"open_replay", outcome(Replay::open("{}"))});
        Replay replay = *Replay::open(recording);
        while (*replay.next()) {
            show({"replay_next", replay.command().name, replay.command().args["tick"].number()});
        }
        show({"replay_warnings", replay.warnings().size()});
        show({"audit", world.audit().size()});
        show({"hash", fmt::format("{:016x} {:016x}", world.hash(), replay.world().hash())});
    }
};

} // namespace

int main() {
    Tour tour;
    tour.rulesets();
    tour.things();
    tour.facts();
    tour.conversation();
    tour.deals();
    tour.screens();
    tour.wars();
    tour.directives();
    tour.saves();
}
