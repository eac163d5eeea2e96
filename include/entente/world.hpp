/// One game's diplomacy. The host says what is true, steps the world, and reads its events.
#pragma once

#include <entente/event.hpp>
#include <entente/ruleset.hpp>

#include <span>

namespace entente {

namespace engine {
class Game;
class Recorder;
} // namespace engine

enum class Controller : std::uint8_t {
    engine, ///< The ruleset decides for it.
    human,  ///< It gets prompts, within the ruleset's budget for requests.
    host,   ///< The host's own AI: it gets prompts, with no budget.
};

struct WorldDef {
    std::uint64_t seed = 0;
    bool auto_confirm = false; ///< Orders count as confirmed as soon as they are given.
};

/// In each def, `key` is the host's own number for the thing: unique within its kind, or 0.
struct FactionDef {
    std::string name{};
    std::string personality{}; ///< Empty for the ruleset's default traits.
    Controller controller = Controller::engine;
    bool dormant = false; ///< It exists, but takes no part until it is woken.
    std::uint64_t key = 0;
};

struct RegionDef {
    std::string name{};
    std::uint64_t key = 0;
};

/// A holding or a unit. Change these later by setting the fields `owner`, `region`, `x` and `y`.
struct AssetDef {
    std::string name{};
    FactionId owner{};
    RegionId region{};
    double x = 0;
    double y = 0;
    std::uint64_t key = 0;
};

/// What a field is read from or written to: `{}` for the world, an id, or two ids such as `{rome, gaul}`.
struct Subject {
    Thing first{};
    Thing second{};
    std::uint8_t count = 0;

    Subject() = default;
    Subject(Thing only) : first(only), count(1) {}
    template <Kind K> Subject(Id<K> only) : first(only), count(1) {}
    Subject(Thing one, Thing other) : first(one), second(other), count(2) {}
};

struct StepOptions {
    FactionId faction{};      ///< Run this faction's turn alone.
    std::uint64_t budget = 0; ///< Stop once this much work is done; 0 for no limit. Work is counted, not timed.
};

/// Changes that a query sees as if they had happened.
struct Overlay {
    struct Change {
        Subject subject{};
        std::string field{};
        Value value{};
    };

    Deal deal{};
    std::vector<Change> changes{};
};

/// Whether a faction would take a deal, and why.
struct Appraisal {
    bool accepted = false;
    Verdict verdict{};
};

/// Not thread-safe: use one world from one thread at a time. It makes no callbacks and touches no files.
/// Where a query takes a `viewer`, a null one is the host, who sees everything.
/// If memory runs out, a call gives the error `out_of_memory` or, if it gives no `Result`, an empty value.
class ENTENTE_API World {
public:
    explicit World(const Ruleset& ruleset, const WorldDef& def = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// The one door: every method below that changes the world does the same as one command.
    Result<Value> apply(const Command& command);

    // Things
    Result<FactionId> add_faction(const FactionDef& def);
    Result<RegionId> add_region(const RegionDef& def);
    Result<HoldingId> add_holding(const AssetDef& def);
    Result<UnitId> add_unit(const AssetDef& def);
    /// Gives the existing id if the name is taken; knowledge that the ruleset names exists from the start.
    Result<KnowledgeId> add_knowledge(std::string_view name, std::uint64_t key = 0);
    Result<> link(RegionId one, RegionId other);
    /// Also removes all that refers to the thing. A faction's holdings and units stay, with no owner.
    Result<> remove(Thing thing);
    Result<> set_controller(FactionId faction, Controller controller);
    Result<> wake(FactionId faction);
    /// Every trait follows it, also one that the host had set. Empty for the ruleset's default traits.
    Result<> set_personality(FactionId faction, std::string_view personality);
    Result<> rename(Thing thing, std::string_view name);

    // Facts, state and settings. Goods are faction fields; knowledge is the field `knows`.
    Result<> set(const Subject& subject, std::string_view name, const Value& value);
    Result<> set(const Subject& subject, Field field, const Value& value);
    /// Sets a number or boolean for many subjects: all of them or, if one is refused, none.
    Result<> set_column(Field field, std::span<const Subject> subjects, std::span<const double> values);
    /// Sets an `uncertain` fact as `observer` believes it. None goes back to the truth.
    Result<> believe(FactionId observer, const Subject& subject, std::string_view name, const Value& value);

    // What the host tells the ruleset
    /// `contact`, with two factions, is built in; the ruleset declares the others.
    Result<> report(std::string_view name, const Value::List& arguments);
    Result<> start(std::string_view scene, const Value::List& arguments);
    /// Gives `holder` one of the ruleset's opinion modifiers about `other`, `times` as strong as declared.
    Result<> remember(FactionId holder, FactionId other, std::string_view modifier, double times = 1);
    Result<> forget(FactionId holder, FactionId other, std::string_view modifier);
    /// Makes a die show `face` from now on. None frees it.
    Result<> pin(std::string_view die, const Value& face);
    /// A unit of `mover` is about to enter `owner`'s territory. Refused if the border is closed to it, unless
    /// invading declares war and the gate allows that war.
    Result<> enter(FactionId mover, FactionId owner);

    // Time
    /// Runs all that is due up to `now`. False if the budget ran out first: call it again to go on.
    Result<bool> step(Tick now, const StepOptions& options = {});
    /// Hands over the events so far, and forgets them.
    std::vector<Event> events();

    // Orders. Confirm first, and carry the order out if that succeeds: confirming moves the world's own copy.
    Result<> confirm(std::uint64_t order);
    Result<> reject(std::uint64_t order);

    // A faction's commands, for one that a human or the host runs
    /// `choice` is a fixed option's key, or a computed option's value.
    Result<> answer(FactionId issuer, std::uint64_t prompt, const Value& choice);
    Result<> propose(FactionId issuer, FactionId other, const Deal& deal);
    Result<> declare_war(FactionId issuer, FactionId target);
    /// Ends a treaty, or gives notice if it needs that.
    Result<> cancel_treaty(FactionId issuer, FactionId other, std::string_view treaty);
    /// Does one of `actions`: give its name, its `other`, and its `args` with what it `needs` added.
    Result<> act(FactionId issuer, std::string_view name, FactionId other = {}, const Args& args = {});

    // The host's will. Never refused for a reason of diplomacy; recorded as a breach where it is one.
    Result<> impose_war(FactionId attacker, FactionId target);
    Result<> impose_peace(FactionId one, FactionId other);
    Result<> impose_treaty(FactionId from, FactionId to, std::string_view treaty);
    /// Ends a treaty at once, and it is nobody's doing.
    Result<> dissolve_treaty(FactionId from, FactionId to, std::string_view treaty);
    /// `together` false parts a team.
    Result<> impose_team(FactionId one, FactionId other, bool together = true);
    /// Holds the pair on one step of the ladder until the lock is set to none.
    Result<> lock_relation(FactionId one, FactionId other, const Value& relation);

    // Queries. None of them changes anything.
    const Ruleset& ruleset() const;
    Tick now() const;
    bool exists(Thing thing) const;
    std::vector<Thing> things(Kind kind) const;
    /// Null if there is none.
    Thing find(Kind kind, std::string_view name) const;
    Thing find(Kind kind, std::uint64_t key) const;
    /// A removed thing keeps its name until the step after its events were drained.
    std::string name(Thing thing) const;
    std::uint64_t key(Thing thing) const;
    Result<FactionDef> faction(FactionId faction) const;

    Result<Value> get(const Subject& subject, std::string_view name, FactionId viewer = {}) const;
    /// The ruleset's own things of one kind, or of all if that is empty, with their fields.
    Result<std::vector<Entity>> entities(std::string_view kind = "", FactionId viewer = {}) const;
    /// Runs any rule or built-in, as its first faction argument sees the world; or on what `viewer` knows alone.
    Result<Verdict> evaluate(std::string_view rule, const Value::List& arguments, const Overlay& overlay = {},
                             FactionId viewer = {}) const;
    /// Scores many subjects a block at a time, without reasons. Each subject is the rule's last argument, after
    /// `arguments`. A veto gives NaN.
    Result<std::vector<double>> score(std::string_view rule, const Value::List& arguments,
                                      std::span<const Thing> subjects, const Overlay& overlay = {}) const;

    bool has_met(FactionId one, FactionId other) const;
    bool at_war(FactionId one, FactionId other) const;
    Result<Verdict> opinion(FactionId holder, FactionId other, FactionId viewer = {}) const;
    /// The step of the ladder on which `holder` stands toward `other`.
    Result<std::string> relation(FactionId holder, FactionId other) const;
    /// Whether a treaty has `granter` give `permission`, such as `passage`, to `grantee`.
    Result<bool> permits(FactionId granter, FactionId grantee, std::string_view permission) const;
    /// A bonus over all of a faction's treaties. If they add to the host's own value of it, that counts once.
    Result<double> bonus(FactionId faction, std::string_view name) const;
    /// Every `Calculate` step of a treaty, with `from` as `Player_1`, whether or not it is signed.
    Result<Args> treaty_values(FactionId from, FactionId to, std::string_view treaty) const;

    /// Each of these succeeds if the act is legal now, and otherwise names what blocks it.
    Result<> may_enter(FactionId mover, FactionId owner) const;
    Result<> may_attack(FactionId attacker, FactionId target) const;
    Result<> may_sign(const Deal& deal) const;
    /// The war that a declaration would start, with all who would join it automatically.
    Result<War> preview_war(FactionId attacker, FactionId target, FactionId viewer = {}) const;
    /// A viewer gets the true answer, with a verdict that rests only on what it knows.
    Result<Appraisal> would_accept(FactionId judge, FactionId proposer, const Deal& deal, FactionId viewer = {}) const;
    /// `deal`, changed so that `judge` accepts it, with nothing added that is not needed.
    Result<Deal> what_would_work(FactionId judge, FactionId proposer, const Deal& deal) const;

    /// What `issuer` could do toward `other`; or, with no `other`, all that it could do.
    Result<std::vector<Action>> actions(FactionId issuer, FactionId other = {}) const;
    /// What `giver` could put in a deal with `taker`.
    Result<std::vector<Ware>> offerable(FactionId giver, FactionId taker, FactionId viewer = {}) const;

    std::vector<Prompt> prompts(FactionId viewer = {}) const;
    std::vector<Order> orders(FactionId viewer = {}) const;
    std::vector<Treaty> treaties(FactionId viewer = {}) const;
    std::vector<War> wars(FactionId viewer = {}) const;
    /// The event without what `viewer` may not know, or nothing if it would not hear of it.
    std::optional<Event> as_seen_by(const Event& event, FactionId viewer) const;

    // Wording, from the ruleset's `text/<language>.json`. With a language that it lacks, each line says so first.
    std::string describe(const Event& event, std::string_view language = "en") const;
    std::string describe(const Prompt& prompt, std::string_view language = "en") const;
    std::string describe(const Prompt& prompt, const Option& option, std::string_view language = "en") const;
    std::string describe(const Reason& reason, std::string_view language = "en") const;
    std::string describe(const Value& value, std::string_view language = "en") const;
    std::string describe(const Error& error, std::string_view language = "en") const;
    std::string describe(FactionId issuer, const Action& action, std::string_view language = "en") const;

    // Looking inside
    /// Keeps every candidate that `faction` weighs from now on; null stops. Not saved, and changes no outcome.
    void watch(FactionId faction);
    /// The same for every faction, but only for the candidates that these rules score. An empty list stops.
    void watch_rules(std::vector<std::string> rules);
    /// Hands over what watching has kept, and forgets it.
    std::vector<Deliberation> deliberations();
    /// Counts from now on, in queries too, until the next load. Rules then run one subject at a time, which is slower.
    void count_steps();
    /// Every named step of every rule; empty before `count_steps`.
    std::vector<StepCount> step_counts() const;
    /// Checks the engine's invariants, and describes each that fails. Empty in a sound world.
    std::vector<std::string> audit() const;
    /// Equal on every platform for the same ruleset, seed and commands.
    std::uint64_t hash() const;

    /// Versioned JSON, keyed by name, with undrained events and waiting scenes.
    std::string save() const;
    /// Replaces this world, or leaves it as it was. Gives a warning for each thing that no longer fits the ruleset.
    Result<std::vector<Diagnostic>> load(std::string_view save);
    /// Goes on under other rules, as loading a save under them would. Look each `Field` up again afterwards.
    Result<std::vector<Diagnostic>> reload(const Ruleset& ruleset);

    /// Begins a recording for `Replay`: the rules, the world as it is, then every change, with a hash to check
    /// against every `hash_every` ticks. Changes no outcome.
    void start_recording(Tick hash_every = 1);
    /// Ends the recording with a last hash. Call `recording` once more afterwards.
    void stop_recording();
    /// Hands over the lines recorded so far, and forgets them. Joined in order, they are the recording.
    std::string recording();

private:
    Result<std::vector<Diagnostic>> restore(const Ruleset& ruleset, std::string_view save, bool is_reload);

    Ruleset ruleset_;
    std::unique_ptr<engine::Game> game_;
    std::unique_ptr<engine::Recorder> recorder_;
};

/// A command as one line of JSON, and back.
ENTENTE_API std::string to_json(const Command& command);
ENTENTE_API Result<Command> command_from_json(std::string_view json);

} // namespace entente
