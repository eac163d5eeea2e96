// A loaded ruleset: its compiled logic, and what its declarations mean to diplomacy. Immutable once loaded.
#pragma once

#include "lang/program.hpp"
#include "ruleset/folders.hpp"
#include "ruleset/text.hpp"

#include <entente/ruleset.hpp>

#include <array>
#include <span>

namespace entente::rules {

constexpr std::size_t kind_count = 6;
constexpr std::array<std::string_view, kind_count> kind_names{"faction", "region",    "holding",
                                                              "unit",    "knowledge", "entity"};
constexpr std::array<std::string_view, 10> scope_names{
    "world", "faction", "region", "holding", "unit", "knowledge", "pair", "faction in region", "faction with knowledge",
    "other"};

/// The scope of the cells that belong to things of these kinds.
Scope scope_of(std::span<const Kind> kinds);

// These follow the enums and items of `rulesets/core/engine.rules`.
enum class WarCause { declared, invaded, bargained, called, automatic, imposed };
enum class TreatyEnd { expired, cancelled, noticed, warred, excluded, fell, dissolved };
enum class PlanFate { become_debt, lapse, go_on };
enum class ItemKind {
    payment,
    instalments,
    teaching,
    cession,
    handover,
    pact,
    armistice,
    war_on,
    break_with,
    joint_attack,
    first_custom,
};

/// What the language's column of the same index is.
struct FieldInfo {
    enum class Role {
        state,
        fact,
        setting,
        trait,
        good,
        kept,    ///< Only the engine writes it.
        derived, ///< The same, and it is worked out afresh and not saved.
    };

    Role role = Role::state;
    bool uncertain = false;
    bool secret = false;
    bool temporary = false;     ///< It goes back to its default when the scene that set it ends.
    bool former = false;        ///< Only an old save holds it, for an upgrade to read.
    bool known_to_both = false; ///< Of a pair: its secret is shared by the second too.
    bool built_in = false;
    bool is_marker = false; ///< It says where the host has set another.
    double lowest = lang::none;
    double highest = lang::none;
    Scope scope = Scope::world;
    std::string scope_name{};

    /// Rivals too read only what they know of it. What they know of a fact is the host's to say.
    bool is_concealed() const { return secret && uncertain && role != Role::fact; }
    bool is_kept() const { return role >= Role::kept; }
};

/// `from 0 to 1`, `0 or more` or `at most 1`.
std::string range_of(const FieldInfo& field);

/// What the language's native of the same index is.
struct NativeInfo {
    enum class Role { builtin, signal, report, event, order, item, item_member, create, drop };

    Role role = Role::builtin;
    std::size_t index = 0; ///< The kind of item or of entity. For a member of every item, its place in one.
    bool secret = false;
    const lang::Rule* audience = nullptr;
    std::vector<const lang::Trigger*> listeners{};
};

/// What an item and an action share. Each is an index into the program's rules or scenes, or -1.
struct Deed {
    int guard = -1;
    int hiding = -1;
    int scene = -1;
    std::vector<int> choices{}; ///< For each parameter, the rule of the earlier ones that lists what it can be.
};

struct ItemInfo {
    std::size_t native = 0;
    std::vector<std::size_t> members{}; ///< The native that reads each parameter after the taker.
    Deed deed{};
    bool needs_host = true;
};

struct ActionInfo {
    std::string name;
    Deed deed;
};

struct EntityKind {
    lang::Type type;
    std::vector<std::size_t> parameters; ///< Columns.
    std::optional<std::size_t> keeper;   ///< The first that holds a faction.
};

struct Upgrade {
    std::string name;
    std::size_t scene = 0;
    std::map<std::string, std::string, std::less<>> renamed{};
    std::set<std::string, std::less<>> discarded{};
    std::set<std::string, std::less<>> resumed{};
};

/// A field of which any keys that are enum members have been chosen.
struct FieldAt {
    std::size_t column = 0;
    std::array<double, 2> members{lang::none, lang::none};
};

struct Good {
    std::size_t stock = 0; ///< Columns.
    std::size_t debt = 0;
};

/// A number that may follow the settings.
struct Amount {
    double constant = 0;
    int column = -1;
};

struct Modifier {
    Amount value;
    Amount fades; ///< Points a tick, once it has lasted.
    Amount lasts{lang::none};
    Amount stacks{1};
    std::size_t gauge = 0;
    base::Place place;
};

struct Rung {
    enum class When { opinion, unmet, endless_war, war, treaty, team };

    When when = When::opinion;
    double from = 0;

    bool is_war() const { return when == When::war || when == When::endless_war; }
};

struct Bonus {
    std::optional<std::size_t> fact; ///< The host's own value of it.
    double worth = lang::none;
};

struct TreatyRule {
    struct Calculation {
        std::string name;
        std::size_t rule = 0;
        std::optional<std::size_t> bonus;
        bool includes_own_value = false;
    };

    TreatyType type;
    std::size_t column = 0; ///< For each pair: the tick of signing, or none.
    std::size_t matching = 0;
    double base_value = lang::none;
    double lowest_relation = lang::none;
    double highest_relation = lang::none;
    double sets_relation = lang::none;
    std::vector<std::size_t> prerequisites; ///< World columns, each of which holds a piece of knowledge.
    std::vector<Calculation> calculations;
    std::vector<std::size_t> permissions;
    std::vector<std::size_t> excludes;
    bool unilateral = false;
    bool stands_alone = false; ///< Nothing else can be in the same deal.

    bool one_time() const { return type.duration == 0; }
    bool has_term() const { return type.duration > 0; }
    bool needs_notice() const { return type.duration < -1; }
};

/// A treaty that gives a permission.
struct Grant {
    std::size_t treaty = 0;
    std::optional<Tick> turns;
};

struct Personality {
    std::map<std::size_t, double> traits; ///< By column.
};

struct NamedKnowledge {
    std::string name;
    std::size_t column = 0;
};

struct Rules {
    struct Types {
        std::array<lang::Type, kind_count - 1> things;
        lang::Type good, treaty, permission, bonus, relation, modifier, gauge, personality, item, item_kind;
        lang::Type controller, war_cause, treaty_end, breach_kind, series, directive_measure, directive_end;
    };
    struct AssetColumns {
        std::size_t owner, region, x, y;
    };
    struct Columns {
        std::size_t tick, controller, personality, dormant, team, last_turn, has_met, met_at, knows, locked_relation;
        std::size_t war_since, attack_from, truce_until, last_request, quiet_until;
        std::size_t prompt_deadline, request_gap, refusal_backoff, invasion_declares_war;
        std::size_t pace, smallest_amount, pending_deals_bind;
        AssetColumns holding, unit;
    };
    struct Hooks {
        const lang::Rule *opinion, *may_enter, *war_allowed, *joins_automatically, *attack_delay, *truce_length;
        const lang::Rule *treaty_allowed, *deal_allowed, *deal_value, *sweeteners, *counter_offer;
        const lang::Rule *item_allowed, *wares, *survives_war, *breach_by_war, *breach_by_cancelling,
            *instalments_in_war;
        std::size_t negotiate, put_directive; ///< Scenes.
    };
    /// The columns, rules and die of faction command.
    struct CommandHooks {
        lang::Type task_type;
        std::size_t directive, task, task_priority, standing, pilot, reach_outsiders, die;
        const lang::Rule *forbids, *delay, *lifetime, *quota, *addressed, *obedience, *standing_after;
    };

    lang::Program program;
    std::vector<FieldInfo> fields;
    std::vector<NativeInfo> natives;
    Types types;
    Columns columns{};
    Hooks hooks{};
    CommandHooks command{};
    std::size_t relations_set = 0;  ///< A modifier.
    std::size_t non_aggression = 0; ///< A permission.

    // Each of these follows the members of an enum.
    std::vector<Good> goods;
    std::vector<Modifier> modifiers;
    std::vector<Rung> ladder;
    std::vector<Bonus> bonuses;
    std::vector<TreatyRule> treaties;
    std::vector<std::vector<Grant>> granted_by; ///< By permission.
    std::vector<Personality> personalities;
    std::vector<ItemInfo> items;

    std::vector<NamedKnowledge> knowledge;
    std::vector<EntityKind> entities;
    std::vector<ActionInfo> actions;
    std::vector<Upgrade> upgrades;
    std::vector<const lang::Trigger*> periodic;
    std::map<std::string, std::size_t, std::less<>> signals; ///< The natives of the engine's own events.
    Texts texts;
    std::vector<Declaration> declarations;
    std::vector<Diagnostic> warnings;
    std::uint64_t fingerprint = 0;
    std::vector<Layer> layers; ///< What it was built from, for recordings.

    lang::Type type_of(Kind kind) const { return types.things[static_cast<std::size_t>(kind)]; }
    std::optional<Kind> kind_of(lang::Type type) const {
        const bool is_thing = !type.list && program.info(type).form == lang::TypeInfo::Form::reference;
        const auto built_in = static_cast<std::size_t>(type.base - types.things[0].base);
        return is_thing ? std::optional(static_cast<Kind>(std::min(built_in, kind_count - 1))) : std::nullopt;
    }
    const EntityKind& entity_of(lang::Type type) const {
        return entities[natives[static_cast<std::size_t>(program.info(type).dropper)].index];
    }
    /// Null if the ruleset has no entity of that name.
    const EntityKind* find_entity(std::string_view name) const;
    const std::string& member(lang::Type type, std::size_t index) const { return program.info(type).members[index]; }
    std::optional<std::size_t> find_member(lang::Type type, std::string_view name) const;
    std::optional<std::size_t> find_column(std::string_view scope, std::string_view name) const;
    std::optional<std::size_t> find_column(Scope scope, std::string_view name) const {
        return find_column(scope_names.at(static_cast<std::size_t>(scope)), name);
    }
    /// The field that a host means by `name` or `name.member`. `fits` judges the types of its keys that are things.
    Result<FieldAt> field(std::string_view name, std::string_view scope,
                          const std::function<bool(std::span<const lang::Type>)>& fits) const;
    /// A `Field`'s index, and back.
    std::optional<std::uint32_t> handle_of(const FieldAt& field) const;
    std::optional<FieldAt> field_at(std::uint32_t handle) const;
    std::string name_of(const FieldAt& field) const;
    /// The one that serves a code such as `de` or `de-AT`.
    Result<std::string> language(std::string_view code) const;
    std::optional<std::size_t> find_rung(Rung::When when) const;
};

Result<std::shared_ptr<const Rules>> load(const std::vector<Source>& sources);
/// Builds again from the layers that lay over `core`, whatever is shipped or on disk now.
Result<std::shared_ptr<const Rules>> rebuild(const std::vector<Layer>& over_core);

} // namespace entente::rules
