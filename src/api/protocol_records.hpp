// Written by `./dev generate` from src/api/operations.txt. Do not edit.
// clang-format off
#pragma once

#include <entente/entente.hpp>

#include <array>

namespace entente::api {

/// Written as text, since a JSON number cannot hold all 64 bits.
struct Digits {
    Digits(std::uint64_t all) : bits(all) {}
    std::uint64_t bits;
};
struct Hash {
    Hash(std::uint64_t all) : bits(all) {}
    std::uint64_t bits;
};

/// The members that hold what a ruleset names.
constexpr auto args_members = std::to_array<std::string_view>({"args", "fields", "most", "needs"});

constexpr auto spellings(Kind) {
    return std::to_array<std::string_view>({"faction", "region", "holding", "unit", "knowledge", "entity"});
}
constexpr auto spellings(Controller) {
    return std::to_array<std::string_view>({"engine", "human", "host"});
}
constexpr auto spellings(Scope) {
    return std::to_array<std::string_view>({"world", "faction", "region", "holding", "unit", "knowledge", "pair",
        "faction_in_region", "faction_with_knowledge", "other"});
}
constexpr auto spellings(Severity) {
    return std::to_array<std::string_view>({"warning", "error"});
}

template <class F> void members(F f, Item& x) {
    f("kind", x.kind);
    f("from", x.from);
    f("to", x.to);
    f("args", x.args);
}
template <class F> void members(F f, Reason& x) {
    f("key", x.key);
    f("value", x.value);
    f("decisive", x.decisive);
    f("args", x.args);
    f("file", x.file);
    f("line", x.line);
    f("because", x.because);
}
template <class F> void members(F f, Verdict& x) {
    f("value", x.value);
    f("why", x.why);
}
template <class F> void members(F f, Appraisal& x) {
    f("accepted", x.accepted);
    f("verdict", x.verdict);
}
template <class F> void members(F f, Event& x) {
    f("number", x.number);
    f("tick", x.tick);
    f("type", x.type);
    f("key", x.key);
    f("id", x.id);
    f("from", x.from);
    f("to", x.to);
    f("args", x.args);
    f("why", x.why);
    f("secret", x.secret);
    f("audience", x.audience);
    f("why_told", x.why_told);
}
template <class F> void members(F f, Option& x) {
    f("key", x.key);
    f("value", x.value);
    f("dimmed", x.dimmed);
}
template <class F> void members(F f, Prompt& x) {
    f("id", x.id);
    f("key", x.key);
    f("from", x.from);
    f("to", x.to);
    f("args", x.args);
    f("options", x.options);
    f("default_option", x.default_option);
    f("deadline", x.deadline);
}
template <class F> void members(F f, Action& x) {
    f("name", x.name);
    f("other", x.other);
    f("args", x.args);
    f("needs", x.needs);
    f("dimmed", x.dimmed);
}
template <class F> void members(F f, Ware& x) {
    f("item", x.item);
    f("most", x.most);
    f("dimmed", x.dimmed);
}
template <class F> void members(F f, Entity& x) {
    f("id", x.id);
    f("kind", x.kind);
    f("fields", x.fields);
}
template <class F> void members(F f, Order& x) {
    f("id", x.id);
    f("key", x.key);
    f("from", x.from);
    f("to", x.to);
    f("args", x.args);
}
template <class F> void members(F f, Treaty& x) {
    f("name", x.name);
    f("from", x.from);
    f("to", x.to);
    f("signed_at", x.signed_at);
    f("ends_at", x.ends_at);
    f("notice_by", x.notice_by);
}
template <class F> void members(F f, War::Front& x) {
    f("attacker", x.attacker);
    f("defender", x.defender);
}
template <class F> void members(F f, War& x) {
    f("id", x.id);
    f("began", x.began);
    f("attackers", x.attackers);
    f("defenders", x.defenders);
    f("fronts", x.fronts);
}
template <class F> void members(F f, Deliberation& x) {
    f("tick", x.tick);
    f("decider", x.decider);
    f("scene", x.scene);
    f("rule", x.rule);
    f("candidate", x.candidate);
    f("arguments", x.arguments);
    f("verdict", x.verdict);
    f("threshold", x.threshold);
    f("chosen", x.chosen);
}
template <class F> void members(F f, StepCount& x) {
    f("rule", x.rule);
    f("step", x.step);
    f("file", x.file);
    f("line", x.line);
    f("times", x.times);
}
template <class F> void members(F f, FactionDef& x) {
    f("name", x.name);
    f("personality", x.personality);
    f("controller", x.controller);
    f("dormant", x.dormant);
    f("key", Digits(x.key));
}
template <class F> void members(F f, Command& x) {
    f("name", x.name);
    f("args", x.args);
}
template <class F> void members(F f, Diagnostic& x) {
    f("severity", x.severity);
    f("file", x.file);
    f("line", x.line);
    f("column", x.column);
    f("message", x.message);
    f("source_line", x.source_line);
}
template <class F> void members(F f, Declaration& x) {
    f("kind", x.kind);
    f("name", x.name);
    f("source", x.source);
    f("file", x.file);
    f("line", x.line);
    f("scope", x.scope);
    f("type", x.type);
    f("implied", x.implied);
    f("feature", x.feature);
}
template <class F> void members(F f, TreatyType& x) {
    f("name", x.name);
    f("type", x.type);
    f("display_name", x.display_name);
    f("description", x.description);
    f("matching", x.matching);
    f("duration", x.duration);
    f("prerequisites", x.prerequisites);
    f("bonuses", x.bonuses);
    f("grants", x.grants);
    f("secret", x.secret);
}
template <class F> void members(F f, Error& x) {
    f("code", x.code);
    f("message", x.message);
    f("diagnostics", x.diagnostics);
    f("args", x.args);
}

} // namespace entente::api
