// Which layer and feature each file belongs to, and so which names it can see.
#pragma once

#include "base/diagnostics.hpp"

#include <set>

namespace entente::lang {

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
    std::vector<File> files; ///< By the number in a `Place`.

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

private:
    const File& file_of(base::Place place) const { return files[static_cast<std::size_t>(place.file)]; }
};

} // namespace entente::lang
