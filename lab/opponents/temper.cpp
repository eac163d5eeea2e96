#include "opponents/temper.hpp"

#include "scenario/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace entente::lab {

const std::array<Temper::Dial, 11> Temper::dials{{{"attack", &Temper::attack, 0.7, 3},
                                                  {"caution", &Temper::caution, 0, 1.2},
                                                  {"treachery", &Temper::treachery, 1, 5},
                                                  {"first_war", &Temper::first_war, 0, 150},
                                                  {"retreat", &Temper::retreat, 0.3, 1.6},
                                                  {"patience", &Temper::patience, 3, 60},
                                                  {"fear", &Temper::fear, 0.2, 2},
                                                  {"loyalty", &Temper::loyalty, 0.2, 3},
                                                  {"bribes", &Temper::bribes, 0, 1},
                                                  {"learning", &Temper::learning, 0, 1},
                                                  {"teaching", &Temper::teaching, 0, 2}}};

// From `entente tune continents --seed 100001`.
Temper Temper::tuned() {
    return {.attack = 1.45,
            .caution = 0.688,
            .treachery = 3.72,
            .first_war = 51.2,
            .retreat = 0.67,
            .patience = 29.1,
            .fear = 0.698,
            .loyalty = 1.18,
            .bribes = 0.582,
            .learning = 0.347,
            .teaching = 0.685};
}

Result<Temper> Temper::parse(const std::string& text) {
    Temper temper = tuned();
    std::istringstream parts(text);
    for (std::string part; std::getline(parts, part, ',');) {
        const std::size_t equals = part.find('=');
        const auto dial = std::find_if(dials.begin(), dials.end(),
                                       [&](const Dial& each) { return part.substr(0, equals) == each.name; });
        const std::optional<double> number = sandbox::parse_number(part.substr(equals + 1));
        if (dial == dials.end() || !number || *number < 0) {
            return Error{"usage",
                         fmt::format("--temper takes numbers from 0 up, as in {}; and not '{}'", tuned().text(), part)};
        }
        temper.*dial->number = *number;
    }
    return temper;
}

std::string Temper::text() const {
    std::vector<std::string> parts;
    parts.reserve(dials.size());
    for (const Dial& dial : dials) {
        parts.push_back(fmt::format("{}={:.3g}", dial.name, this->*dial.number));
    }
    return fmt::format("{}", fmt::join(parts, ","));
}

} // namespace entente::lab
