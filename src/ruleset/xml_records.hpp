// The two kinds of record in an XML file. Each reader gives nothing for a record that has no name.
#pragma once

#include "ruleset/xml_file.hpp"

namespace entente::rules {

std::optional<TreatyDoc> read_treaty_element(const XmlFile& file, pugi::xml_node element);
std::optional<PersonalityDoc> read_personality_element(const XmlFile& file, pugi::xml_node element);

} // namespace entente::rules
