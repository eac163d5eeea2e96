/// Loading a ruleset, and asking what it declares.
#pragma once

#include <entente/result.hpp>
#include <entente/value.hpp>

#include <memory>

namespace entente {

namespace rules {
struct Rules;
} // namespace rules

struct File {
    std::string path{}; ///< Relative to its folder, such as `war.rules` or `text/en.json`.
    std::string bytes{};
};

/// One layer of a ruleset: a shipped name, a folder or single file on disk, or named files in memory.
struct Source {
    std::string name;
    std::vector<File> files; ///< If there are any, the disk is not read.

    Source(const char* name_or_path) : name(name_or_path) {}
    Source(std::string name_or_path, std::vector<File> in_memory = {})
        : name(std::move(name_or_path)), files(std::move(in_memory)) {}
};

/// What a fact or a piece of state belongs to.
enum class Scope : std::uint8_t {
    world,
    faction,
    region,
    holding,
    unit,
    knowledge,
    pair,
    faction_in_region,
    faction_with_knowledge,
    other, ///< An entity, an enum, or any other two keys.
};

/// A fact, setting or piece of state, looked up once. Valid in every world of the ruleset that gave it.
struct Field {
    std::uint32_t index = 0;
    std::uint64_t ruleset = 0;
};

/// Something that a ruleset names.
struct Declaration {
    /// `fact`, `state`, `setting`, `trait`, `good`, `knowledge`, `rule`, `scene`, `trigger`, `report`, `order`,
    /// `item`, `event`, `enum`, `dice`, `modifier`, `gauge`, `relation`, `permission`, `bonus`, `treaty`,
    /// `personality`, `language`, `entity`, `action`, `feature` or `upgrade`; and the engine's own `kept`, `builtin`,
    /// `member`, `verb` and `signal`.
    std::string kind{};
    std::string name{};
    std::string source{}; ///< The name of the layer that declared it last.
    std::string file{};
    int line = 0;
    Scope scope = Scope::world; ///< For facts and state.
    std::string type{};   ///< For a field: `number`, `bool`, a kind of thing or an enum. For a feature: `on` or `off`.
    bool implied = false; ///< Nothing declares it: a treaty reads it, so the host should supply it.
    /// Each parameter's name, and the name of its type; an enum's members; the features that a feature needs; the
    /// types of the keys of a field whose scope is `other`; or the bounds `from` and `to` of a number.
    Args parameters{};
    std::string feature{}; ///< The feature that it belongs to, if any.
};

struct TreatyType {
    std::string name{};
    std::string type{};
    std::string display_name{};
    std::string description{};
    std::string matching{}; ///< What the other side holds; the same name if the treaty is symmetric.
    Tick duration = -1;     ///< -1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.
    std::vector<std::string> prerequisites{}; ///< Knowledge, any one of which unlocks it.
    std::vector<std::string> bonuses{};
    std::vector<std::string> grants{};
    bool secret = false; ///< Only its two sides know of it, until a scene reveals it.
};

/// Immutable, cheap to copy, and safe to share between worlds on different threads.
class ENTENTE_API Ruleset {
public:
    /// Changes whenever any file's content does.
    std::uint64_t fingerprint() const;
    const std::vector<Diagnostic>& warnings() const;
    std::vector<Declaration> declarations() const;
    std::vector<TreatyType> treaty_types() const;
    /// A key that is an enum member goes in the name, as in `need.iron`, and is no part of the scope.
    Result<Field> field(Scope scope, std::string_view name) const;
    /// Which of the ruleset's languages serves a code such as `de` or `de-AT`.
    Result<std::string> language(std::string_view code) const;

private:
    friend class Replay;
    friend class World;
    friend ENTENTE_API Result<Ruleset> load_ruleset(const std::vector<Source>& layers);
    explicit Ruleset(std::shared_ptr<const rules::Rules> loaded) : rules_(std::move(loaded)) {}

    std::shared_ptr<const rules::Rules> rules_;
};

/// Lays each layer over those before it. A first layer that does not say what it `extends` goes over `standard`.
/// On failure the error holds every diagnostic.
ENTENTE_API Result<Ruleset> load_ruleset(const std::vector<Source>& layers);

/// The names of the rulesets that are compiled into the library.
ENTENTE_API std::vector<std::string> shipped_rulesets();

} // namespace entente
