// Which layer and feature each file belongs to, and so which names it can see.
#pragma once

#include "base/diagnostics.hpp"

#include <map>
#include <set>

namespace entente::lang {

/// So that one name in very many layers, features or enums cannot make every use of it slow.
constexpr std::size_t most_of_one_name = 200;

struct Origin {
    int layer = 0;
    int feature = -1; ///< An index into `Modules::features`, or -1 outside all.

    bool operator==(const Origin&) const = default;
};

/// Where a name is declared.
struct Home {
    base::Place place{};
    Origin origin{};
    bool is_private = false;
};

struct Modules {
    struct File {
        Origin origin{};
        std::set<int> needs{}; ///< The features that it can use, however indirectly, and its own.
    };

    std::vector<std::string> layers;
    std::vector<std::string> features;
    std::vector<File> files;                                ///< By the number in a `Place`.
    std::map<std::string, std::string, std::less<>> absent; ///< What features that are off would declare, and which.

    Origin origin_of(base::Place place) const { return place.file < 0 ? Origin{} : file_of(place).origin; }
    Home home_of(base::Place place) const { return {place, origin_of(place)}; }
    const std::string& name_of(Origin origin) const {
        return origin.feature < 0 ? layers[static_cast<std::size_t>(origin.layer)]
                                  : features[static_cast<std::size_t>(origin.feature)];
    }

    /// Within a layer, a feature's names are for those who need it. A layer sees all the public names of the others.
    bool sees(base::Place use, const Home& home) const {
        const Origin user = origin_of(use);
        const Origin owner = home.origin;
        if (home.is_private) {
            return user.layer == owner.layer && (owner.feature < 0 || user.feature == owner.feature);
        }
        return owner.feature < 0 || user.layer != owner.layer || file_of(use).needs.contains(owner.feature);
    }

    /// For a name that `sees` denies, or that has no home at all. Empty if it is simply unknown.
    std::string why_unseen(std::string_view name, const Home* home) const;

private:
    const File& file_of(base::Place place) const { return files[static_cast<std::size_t>(place.file)]; }
};

} // namespace entente::lang
