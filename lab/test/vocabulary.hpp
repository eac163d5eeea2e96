// What a ruleset names, so that a misspelt word in a test is an error and never a check that cannot fail.
#pragma once

#include <entente/ruleset.hpp>

#include <map>

namespace entente::lab::test {

class Vocabulary {
public:
    explicit Vocabulary(std::vector<Declaration> declarations);

    using Kinds = std::initializer_list<std::string_view>;
    /// The declaration of that name and of one of those kinds, or null.
    const Declaration* find(std::string_view name, Kinds kinds) const;
    std::vector<std::string> names(Kinds kinds) const;
    std::vector<std::string> all_names() const;
    const std::vector<Declaration>& declarations() const { return declarations_; }
    bool knows(std::string_view name) const { return declared_.contains(name); }

    /// What a pattern can name: a type of event, an order, or the key of something said or asked.
    const Declaration* event(std::string_view name) const;
    std::vector<std::string> event_names() const;
    const Declaration* field(std::string_view name, Scope scope) const;

private:
    void add(Declaration declaration);

    std::vector<Declaration> declarations_;
    std::multimap<std::string, Declaration, std::less<>> declared_;
};

} // namespace entente::lab::test
