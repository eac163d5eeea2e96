#include "play/arguments.hpp"

#include "scenario/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace entente::cli::play {
namespace {

/// Takes off what stands before the first `separator`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + separator.size(), text.size()));
    return trimmed(first);
}

/// Entities can be worded alike, so each after the first has a number.
Value value_meant(const Seat& seat, const Value::List& values, std::string_view typed, const std::string& name) {
    std::vector<std::string> labels;
    std::map<std::string, int> times;
    for (const Value& value : values) {
        const std::string label = seat.words(value);
        labels.push_back(++times[label] == 1 ? label : fmt::format("{} {}", label, times[label]));
    }
    return values[pick(seat.phrases(), typed, labels, "argument", name)];
}

Value need_meant(const Seat& seat, const Form::Slot& slot, std::string_view typed) {
    if (slot.need.ends_with("number") || slot.need.starts_with("list")) {
        Value::List values;
        while (!typed.empty()) {
            const std::string_view each = slot.need == "number" ? std::exchange(typed, {}) : take_until(typed, " and ");
            const std::optional<double> number = sandbox::parse_number(each);
            if (!slot.need.ends_with("number")) {
                values.push_back(value_meant(seat, seat.choices_for(slot.need), each, slot.name));
            } else {
                values.emplace_back(
                    number ? *number : throw Objection{seat.phrase("typed.no_number", {{"typed", std::string(each)}})});
            }
        }
        return slot.need == "number" ? values.front() : Value(std::move(values));
    }
    return value_meant(seat, seat.choices_for(slot.need), typed, slot.name);
}

} // namespace

FilledForm fill_in(const Seat& seat, const std::string& name, const std::vector<Form>& forms, std::string_view typed) {
    const std::vector<Form::Slot>& slots = forms.front().slots;
    const std::string usage =
        seat.phrase("typed.usage", {{"command", name}, {"arguments", usage_of(seat, forms.front())}});
    std::vector<std::size_t> left(forms.size());
    std::iota(left.begin(), left.end(), 0);
    Args chosen;
    for (std::size_t at = 0; at < slots.size(); ++at) {
        // A name may have a comma in it, so the last argument is all that is left.
        const std::string_view word =
            at + 1 == slots.size() ? trimmed(std::exchange(typed, {})) : take_until(typed, ",");
        if (!slots[at].need.empty()) {
            chosen.push_back(
                {slots[at].name, word.empty() ? throw Objection{usage} : need_meant(seat, slots[at], word)});
            continue;
        }
        Value::List values;
        for (const std::size_t form : left) {
            if (const Value& value = forms[form].slots[at].value;
                std::count(values.begin(), values.end(), value) == 0) {
                values.push_back(value);
            }
        }
        const Value meant =
            word.empty() && values.size() == 1 ? values[0] : value_meant(seat, values, word, slots[at].name);
        std::erase_if(left, [&](std::size_t form) { return forms[form].slots[at].value != meant; });
    }
    return trimmed(typed).empty() ? FilledForm{left.front(), std::move(chosen)} : throw Objection{usage};
}

std::string spelling_of(const Seat& seat, const Form& form) {
    std::vector<std::string> parts;
    for (const Form::Slot& slot : form.slots) {
        parts.push_back(slot.need.empty() ? seat.words(slot.value) : seat.slot(slot.name));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string usage_of(const Seat& seat, const Form& form) {
    std::vector<std::string> parts;
    for (const Form::Slot& slot : form.slots) {
        parts.push_back(seat.slot(slot.name));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace entente::cli::play
