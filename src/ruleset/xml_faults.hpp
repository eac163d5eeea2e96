// Why a file is not well-formed. The parser says only where it gave up, which may be far below the mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace entente::rules {

struct XmlFault {
    std::size_t offset = 0;
    std::string cause;
};

struct XmlSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct XmlOutline {
    std::vector<XmlFault> faults; ///< Tags, quotes, comments and elements that are left open or closed wrongly.
    std::vector<XmlSpan> records; ///< The root's children, in order.
};

XmlOutline outline_xml(std::string_view text);

} // namespace entente::rules
