// Who was in a game, who held what, and who was bound to whom, at every tick.
#pragma once

#include <entente/world.hpp>

#include <map>
#include <tuple>

namespace entente::report {

/// A world knows where holdings are, but not where regions are.
using Positions = std::map<Thing, std::pair<double, double>>;

class Atlas {
public:
    void observe(const World& world, std::string_view language);
    /// So that a war which is over by the next `observe` is drawn too.
    void note_war(const World& world, const Event& declaration);
    void forget_after(Tick tick);

    /// A faction's place in the report's list, which it joins when first asked for; -1 for a null id.
    int number_of(const World& world, FactionId faction);
    /// Those in play at the last `observe`.
    const std::vector<FactionId>& awake() const { return awake_; }

    /// The members `factions`, `regions`, `holdings` and `spans` of a JSON object.
    std::string json(const World& world, const Positions& positions) const;

private:
    struct Faction {
        std::string name;
        std::string personality;
    };

    struct Holding {
        HoldingId id; ///< Null while it does not stand.
        std::string name;
        RegionId region;
        double x = 0;
        double y = 0;
        std::vector<std::pair<Tick, int>> owners;
    };

    /// Kind, name, and the two factions.
    using Bond = std::tuple<std::string, std::string, int, int>;

    struct Span {
        Bond bond;
        Tick from = 0;
        std::optional<Tick> until;
    };

    void observe_holdings(const World& world);
    std::size_t site_for(const World& world, HoldingId holding);
    void observe_bonds(const World& world, std::string_view language);

    std::vector<Faction> factions_;
    std::map<FactionId, int> numbers_;
    std::vector<FactionId> awake_;
    std::vector<Holding> holdings_;
    std::map<HoldingId, std::size_t> standing_;
    std::vector<Span> spans_;
    std::map<Bond, std::size_t> open_spans_;
    std::vector<Span> declared_;                                               ///< Wars, since the last `observe`.
    std::map<std::string, std::pair<std::string, std::string>> treaty_labels_; ///< Kind and name, by internal name.
};

} // namespace entente::report
