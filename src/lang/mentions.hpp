// Which declaration each name in the files stands for. An editor wants that; a game's load keeps none of it.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::lang {

/// Each place is that of the name, or a little before it.
struct Mention {
    enum class Role {
        use,
        shorthand, ///< A use that is also an argument's label, as in `(amount)`.
        variable,  ///< It declares one.
        replacement,
        change,
        removal,
    };

    Role role = Role::use;
    std::string name;
    base::Place place;
    base::Place home;
    std::string type; ///< Of a variable.
};

struct Mentions {
    bool are_kept = false;
    bool is_half_typed = false; ///< A word is being completed, so a call's arguments are read even if some are missing.
    std::vector<Mention> all;

    void note(std::string_view name, base::Place place, base::Place home, Mention::Role role = Mention::Role::use,
              std::string_view type = "") {
        if (are_kept && place.file >= 0 && home.file >= 0) {
            all.push_back({role, std::string(name), place, home, std::string(type)});
        }
    }
};

} // namespace entente::lang
