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
    /// `personality` or `language`; and the engine's own `kept`, `builtin`, `member`, `verb` and `signal`.
    std::string kind{};
    std::string name{};
    std::string source{}; ///< The name of the layer that declared it last.
    std::string file{};
    int line = 0;
    Scope scope = Scope::world; ///< For facts and state.
    std::string type{};         ///< For facts, state and settings: `number`, `bool`, a kind of thing or an enum.
    bool implied = false;       ///< Nothing declares it: a treaty reads it, so the host should supply it.
    Args parameters{};          ///< Each parameter's name, and the name of its type; or an enum's members.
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
};

/// Immutable, cheap to copy, and safe to share between worlds on different threads.
class ENTENTE_API Ruleset {
public:
    /// Changes whenever any file's content does.
    std::uint64_t fingerprint() const;
    const std::vector<Diagnostic>& warnings() const;
    std::vector<Declaration> declarations() const;
    std::vector<TreatyType> treaty_types() const;
    Result<Field> field(Scope scope, std::string_view name) const;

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
