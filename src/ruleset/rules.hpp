// A loaded ruleset: its compiled logic, and what its declarations mean to diplomacy. Immutable once loaded.
#pragma once

#include "lang/program.hpp"
#include "ruleset/folders.hpp"
#include "ruleset/text.hpp"

#include <entente/ruleset.hpp>

#include <array>

namespace entente::rules {

constexpr std::size_t kind_count = 5;
constexpr std::array<std::string_view, kind_count> kind_names{"faction", "region", "holding", "unit", "knowledge"};
constexpr std::array<std::string_view, 9> scope_names{"world",
                                                      "faction",
                                                      "region",
                                                      "holding",
                                                      "unit",
                                                      "knowledge",
                                                      "pair",
                                                      "faction in region",
                                                      "faction with knowledge"};

/// The kinds of the one or two things that a scope's cells belong to.
std::vector<Kind> kinds_of(Scope scope);

// These follow the enums and items of `rulesets/core/engine.rules`.
enum class WarCause { declared, invaded, bargained, called, automatic, imposed };
enum class TreatyEnd { expired, cancelled, noticed, warred, excluded, fell };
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
    Scope scope = Scope::world;
    bool kept = false; ///< Only the engine writes it.
    bool trait = false;
    bool good = false;
    bool uncertain = false;
    bool secret = false;
};

/// What the language's native of the same index is.
struct NativeInfo {
    enum class Role { builtin, signal, report, event, order, item, item_member };

    Role role = Role::builtin;
    std::size_t item_kind = 0;
    std::vector<int> positions{}; ///< For a member: its place in each kind of item, or -1.
    bool secret = false;
};

struct Good {
    std::size_t stock = 0; ///< Columns.
    std::size_t debt = 0;
};

struct Modifier {
    double value = 0;
    double fades = 0; ///< Points a tick, once it has lasted.
    double lasts = lang::none;
    double stacks = 1;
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
    struct Grant {
        std::size_t permission = 0;
        std::optional<Tick> ticks;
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
    std::vector<Grant> grants;
    std::vector<std::size_t> excludes;
    bool unilateral = false;
    bool stands_alone = false; ///< Nothing else can be in the same deal.

    bool one_time() const { return type.duration == 0; }
    Tick notice() const { return type.duration < -1 ? -type.duration : 0; }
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
        std::array<lang::Type, kind_count> things;
        lang::Type good, treaty, permission, bonus, relation, modifier, gauge, personality, item, item_kind;
    };
    struct AssetColumns {
        std::size_t owner, region, x, y;
    };
    struct Columns {
        std::size_t tick, controller, personality, dormant, team, last_turn, has_met, knows, locked_relation;
        std::size_t war_since, attack_from, truce_until, last_request, quiet_until;
        std::size_t prompt_deadline, request_gap, refusal_backoff, invasion_declares_war;
        AssetColumns holding, unit;
    };
    struct Hooks {
        const lang::Rule *opinion, *may_enter, *war_allowed, *joins_automatically, *attack_delay, *truce_length;
        const lang::Rule *treaty_allowed, *deal_allowed, *deal_value, *sweeteners;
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
    std::vector<Personality> personalities;
    std::vector<std::size_t> item_natives;

    std::vector<NamedKnowledge> knowledge;
    std::multimap<std::string, const lang::Trigger*, std::less<>> listeners; ///< By the type of event.
    Texts texts;
    std::vector<Declaration> declarations;
    std::vector<Diagnostic> warnings;
    std::uint64_t fingerprint = 0;
    std::vector<Layer> layers; ///< What it was built from, for recordings.

    lang::Type type_of(Kind kind) const { return types.things[static_cast<std::size_t>(kind)]; }
    std::optional<Kind> kind_of(lang::Type type) const;
    const std::string& member(lang::Type type, std::size_t index) const { return program.info(type).members[index]; }
    const std::string& member(std::string_view type, std::size_t index) const {
        return member(program.type_names.find(type)->second, index);
    }
    std::optional<std::size_t> find_member(lang::Type type, std::string_view name) const;
    std::optional<std::size_t> find_column(Scope scope, std::string_view name) const;
    /// The same, with an error that suggests a name.
    Result<std::size_t> column(Scope scope, std::string_view name) const;
    std::optional<std::size_t> find_rung(Rung::When when) const;
};

Result<std::shared_ptr<const Rules>> load(const std::vector<Source>& sources);
/// Builds again from the layers that lay over `core`, whatever is shipped or on disk now.
Result<std::shared_ptr<const Rules>> rebuild(const std::vector<Layer>& over_core);

} // namespace entente::rules
