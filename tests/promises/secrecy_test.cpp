// Promise 18: two worlds that differ only in what a viewer may not know look the same to it.
#include "promises/play.hpp"

namespace entente::test {
namespace {

/// All that a screen could ask for one viewer, each answer as a line.
class Screen {
public:
    Screen(RandomWorld& game, FactionId viewer) : viewer_(viewer), factions_(game.factions()) {
        for (const char* kind : {"fact", "state", "good"}) {
            const std::vector<Declaration>& fields = game.declared(kind);
            std::copy_if(fields.begin(), fields.end(), std::back_inserter(fields_),
                         [](const Declaration& each) { return each.scope == Scope::faction; });
        }
        for (int i = 0; i < 12; ++i) {
            const Declaration rule = game.random.pick(game.declared(i % 2 == 0 ? "rule" : "builtin"));
            calls_.emplace_back(rule.name, game.arguments_for(rule));
        }
        other_ = game.other_than(viewer);
        deal_ = game.legal_deal(viewer, other_);
    }

    Lines of(const World& world) {
        lines_.clear();
        for (const FactionId one : factions_) {
            show_faction(world, one);
        }
        for (const auto& [rule, arguments] : calls_) {
            show(rule, world.evaluate(rule, arguments, {}, viewer_));
        }
        show("actions", world.actions(viewer_));
        show("wares", world.offerable(other_, viewer_, viewer_));
        show("verdict", world.would_accept(other_, viewer_, deal_, viewer_));
        show("entities", world.entities("", viewer_));
        show("treaties", Result(world.treaties(viewer_)));
        return lines_;
    }

    /// Proposes the deal. Gives what the viewer hears, with the reasons, and last the answer alone.
    Lines on_proposing(World& world) {
        lines_.clear();
        std::string answers = outcome(world.propose(viewer_, other_, deal_));
        for (const Event& event : of_type(world.events(), "answered")) {
            if (const std::optional<Event> seen = world.as_seen_by(event, viewer_)) {
                lines_.push_back(text(seen->why));
                answers += text(seen->args);
            }
        }
        lines_.push_back(answers);
        return lines_;
    }

private:
    void show_faction(const World& world, FactionId one) {
        for (const Declaration& field : fields_) {
            show(field.name, world.get(one, field.name, viewer_));
        }
        show("opinion", world.opinion(one, other_, viewer_));
        show("war", world.preview_war(one, other_, viewer_));
    }

    template <class T> void show(const std::string& what, const Result<T>& answer) {
        lines_.push_back(what + ": " + (answer ? text(*answer) : answer.error().message));
    }

    template <class T> static std::string text(const std::vector<T>& all) {
        std::string whole;
        for (const T& each : all) {
            whole += "(" + text(each) + ")";
        }
        return whole;
    }
    static std::string text(const Value& value) { return testing::PrintToString(value); }
    static std::string text(const Arg& arg) { return arg.name + text(arg.value); }
    static std::string text(const Reason& step) {
        return step.key + text(Value(step.value)) + text(step.args) + text(step.because);
    }
    static std::string text(const Verdict& verdict) { return text(verdict.value) + text(verdict.why); }
    /// Whether it accepts is the rival's own act.
    static std::string text(const Appraisal& appraisal) { return text(appraisal.verdict); }
    static std::string text(const Action& action) { return action.name + text(action.args) + text(action.dimmed); }
    static std::string text(const Ware& ware) {
        return text(Value(Deal{ware.item})) + text(ware.most) + text(ware.dimmed);
    }
    static std::string text(const Entity& entity) { return entity.kind + text(entity.fields); }
    static std::string text(const Treaty& treaty) {
        return treaty.name + text(Value(treaty.from)) + text(Value(treaty.to));
    }
    static std::string text(const War& war) { return text(war.attackers) + text(war.defenders); }

    FactionId viewer_;
    FactionId other_;
    std::vector<FactionId> factions_;
    std::vector<Declaration> fields_;
    std::vector<std::pair<std::string, Value::List>> calls_;
    Deal deal_;
    Lines lines_;
};

class SecretsKept : public Watcher {
public:
    using Watcher::Watcher;

    void after(const Move& /*move*/) override {
        const FactionId viewer = game_.faction();
        if (!game_.random.one_in(12) || must(world_.faction(viewer)).controller == Controller::engine) {
            return;
        }
        World plain(world_.ruleset());
        must(plain.load(world_.save()));
        // Any command would first finish a step that is half run.
        must(plain.step(plain.now()));
        plain.events();
        if (plain.things(Kind::faction) != world_.things(Kind::faction)) {
            return;
        }
        for (const FactionId other : game_.factions()) {
            // Whether a host feeds a fact at all is no secret.
            for (const Declaration& fact : game_.declared("fact")) {
                if (fact.scope == Scope::faction && fact.type == "number") {
                    std::ignore = plain.set(other, fact.name, must(plain.get(other, fact.name)));
                }
            }
            // Rulesets with no such fact refuse it.
            std::ignore = other == viewer || plain.believe(viewer, other, "military", 50);
        }
        World changed(world_.ruleset());
        must(changed.load(plain.save()));
        if (!change_what_is_hidden(changed, viewer) || !changed.events().empty() || !plain.events().empty()) {
            return; // Somebody acted on it.
        }
        Screen screen(game_, viewer);
        EXPECT_THAT(screen.of(changed), testing::ContainerEq(screen.of(plain)));
        const Lines heard = screen.on_proposing(plain);
        if (const Lines also = screen.on_proposing(changed); also.back() == heard.back()) {
            EXPECT_EQ(also, heard);
            saw(heard.size() > 1 ? "the reasons of an answer" : "");
        }
    }

private:
    /// False if that withdrew an offer, which is there for all to see.
    bool change_what_is_hidden(World& world, FactionId viewer) {
        for (const FactionId other : game_.factions()) {
            for (const Declaration& fact : game_.declared("fact")) {
                if (fact.scope != Scope::faction || fact.type != "number" || other == viewer) {
                    continue;
                }
                const Result<Value> seen = world.get(other, fact.name, viewer);
                const bool is_believed = seen && *seen != must(world.get(other, fact.name));
                if ((!seen || is_believed) && world.set(other, fact.name, game_.value("number"))) {
                    saw(is_believed ? "a belief" : seen.error().code);
                }
            }
            const FactionId third = game_.other_than(other);
            if (other != viewer && third != viewer && world.has_met(other, third) && !world.at_war(other, third) &&
                world.impose_treaty(other, third, "CABAL")) {
                saw("a secret treaty");
                for (const Event& event : world.events()) {
                    if (event.type == "prompt_closed") {
                        return false;
                    }
                    EXPECT_FALSE(world.as_seen_by(event, viewer)) << event.type;
                }
            }
        }
        return true;
    }
};

TEST(Promise, AViewerIsGivenNothingThatItMayNotKnow) {
    play<SecretsKept>({"a belief", "secret", "not_met", "a secret treaty", "the reasons of an answer"});
}

} // namespace
} // namespace entente::test
