#include "lang/modules.hpp"

#include <fmt/format.h>

namespace entente::lang {

std::string Modules::why_unseen(std::string_view name, const Home* home) const {
    if (home == nullptr) {
        const auto off = absent.find(name);
        return off == absent.end() ? ""
                                   : fmt::format("'{}' belongs to the feature '{}', which is off", name, off->second);
    }
    return home->is_private ? fmt::format("'{}' is private to '{}'", name, name_of(home->origin))
                            : fmt::format("'{}' belongs to the feature '{}', which this file does not need", name,
                                          name_of(home->origin));
}

} // namespace entente::lang
