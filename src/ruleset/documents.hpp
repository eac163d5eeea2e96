// Treaties and personalities as their XML states them, before any name is resolved.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::rules {

struct Named {
    std::string name;
    base::Place place;
};

/// A `Calculate` expression.
struct Formula {
    enum class Op { number, name, negate, add, subtract, multiply, divide, less, greater };

    Op op = Op::number;
    double number = 0;
    std::string name;
    std::vector<Formula> operands;
    base::Place place;
};

struct CalculateDoc {
    std::string name;
    base::Place place;
    bool owned_by_other = false; ///< `ValueOwner="Player_2"`.
    Formula formula;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> worth; ///< `Worth`: what one point of this bonus is worth to an AI.
    bool is_bonus = false;       ///< No other step reads it.
    bool reads_itself = false;
};

/// `<Grants For="N">`: a permission that the holder gives, for the first N ticks or for the whole treaty.
struct GrantDoc {
    Named permission;
    std::optional<std::int64_t> ticks;
};

struct TreatyDoc {
    std::string name;
    base::Place place;
    bool remove = false; ///< `Remove="true"`: a mod takes the treaty out.
    std::string type;
    std::string display_name;
    std::string description;
    std::int64_t duration = -1;
    std::optional<double> base_value;
    std::optional<Named> minimum_relation; ///< Without its brackets; may be a step's number.
    std::optional<Named> maximum_relation;
    std::optional<Named> required_relation;
    std::optional<Named> set_relation;
    std::optional<Named> matching;
    std::vector<Named> prerequisites;
    bool allows_additional_trading = true;
    std::vector<CalculateDoc> steps; ///< In file order; free of cycles and repeated names.

    // Entente's additions to the format. Absent ones are kept from the treaty that this one replaces.
    std::optional<std::vector<GrantDoc>> grants;
    std::optional<std::vector<Named>> excludes; ///< Treaties that cannot stand beside it.
    std::optional<bool> secret;
    std::optional<bool> unilateral; ///< It needs no consent.
};

/// One `<var key="value"/>` of a `<factionAI>`.
struct TraitDoc {
    std::string section; ///< The name of the element that holds it, such as `war`.
    std::string key;
    std::string value;
    base::Place place;
};

struct PersonalityDoc {
    std::string name;
    base::Place place;
    bool remove = false;
    std::optional<Named> inherits;
    std::vector<TraitDoc> traits;
};

struct Documents {
    std::vector<TreatyDoc> treaties;
    std::vector<PersonalityDoc> personalities;
};

/// Reads one XML file of treaties or personalities, and reports each mistake in it.
Documents read_xml(const std::string& path, std::string_view bytes, base::Diagnostics& diagnostics);

} // namespace entente::rules
