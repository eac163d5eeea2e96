// Finds the mistakes in wording that show only when lines are followed into those that they include.
#pragma once

#include "ruleset/text.hpp"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace entente::rules {

class TextChecker {
public:
    using Names = std::set<std::string, std::less<>>;

    TextChecker(const Texts& texts, base::Diagnostics& diagnostics);

    /// Reports inclusions of lines that do not exist, cycles of them, and lines that grow too long to be shown.
    void check_inclusions();
    /// Once inclusions are checked.
    bool is_included(std::string_view key) const { return included_.contains(key); }

    /// Reports each placeholder or condition of the line, and of those it includes, that is not among `names`.
    void check_names(std::string_view language, std::string_view key, const Names& names);

private:
    /// What a line comes to, with all that it includes.
    struct Extent {
        std::size_t height = 0; ///< Of its longest chain of inclusions.
        std::size_t cost = 0;   ///< Of rendering its longest variant.
    };

    bool can_afford(const Line& line);
    Extent visit(std::string_view key, const Line& line);
    std::size_t follow(std::string_view key, base::Place place);
    std::size_t cost_of(const Line& line) const;
    void report_cycle(std::vector<std::string_view> cycle) const;

    const Texts* texts_;
    base::Diagnostics* diagnostics_;
    std::size_t work_left_;
    std::unordered_set<std::string_view> included_;

    // Inclusions are followed as a reader of one language meets them, through English where it lacks a line.
    std::string language_;
    std::vector<std::string_view> path_;
    std::unordered_map<std::string_view, Extent> extents_;
};

} // namespace entente::rules
