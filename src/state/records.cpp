#include "state/records.hpp"

#include <algorithm>
#include <numeric>

namespace entente::state {
namespace {

template <class Parts, class Weigh> std::size_t total(const Parts& parts, Weigh weigh) {
    return std::accumulate(parts.begin(), parts.end(), std::size_t{0},
                           [&](std::size_t sum, const auto& part) { return sum + weigh(part); });
}

std::size_t weight_of_all(const Value::List& values) {
    return total(values, [](const Value& each) { return weight_of(each); });
}

std::size_t weight_of_all(const std::vector<Motive>& motives) {
    return total(motives, [](const Motive& each) { return 32 + weight_of(each.why); });
}

} // namespace

bool refers_to(const Args& args, Thing thing) {
    return std::any_of(args.begin(), args.end(), [&](const Arg& arg) { return refers_to(arg.value, thing); });
}

bool refers_to(const Value& value, Thing thing) {
    const auto in_item = [&](const Item& item) {
        return Thing(item.from) == thing || Thing(item.to) == thing || refers_to(item.args, thing);
    };
    return value.thing() == thing || std::any_of(value.deal().begin(), value.deal().end(), in_item) ||
           std::any_of(value.list().begin(), value.list().end(), [&](const Value& v) { return refers_to(v, thing); });
}

std::size_t weight_of(const Value& value) {
    return 40 + value.name().size() + weight_of_all(value.list()) +
           total(value.deal(), [](const Item& item) { return 72 + item.kind.size() + weight_of(item.args); });
}

std::size_t weight_of(const Args& args) {
    return total(args, [](const Arg& arg) { return 32 + arg.name.size() + weight_of(arg.value); });
}

std::size_t weight_of(const std::vector<Reason>& reasons) {
    return total(reasons, [](const Reason& each) {
        return 256 + each.key.size() + weight_of(each.args) + weight_of(each.because);
    });
}

std::size_t weight_of(const Event& event) {
    return 512 + weight_of(event.args) + weight_of(event.why) + 8 * event.audience.size();
}

std::size_t weight_of(const War& war) {
    return 192 + 32 * war.fronts.size();
}

std::size_t weight_of(const PendingOrder& pending) {
    return 512 + weight_of(pending.order.args) + weight_of_all(pending.motives);
}

std::size_t weight_of(const OpenPrompt& open) {
    return 512 + weight_of(open.prompt.args) + total(open.prompt.options, [](const Option& each) {
               return 64 + each.key.size() + each.dimmed.size() + weight_of(each.value);
           });
}

std::size_t weight_of(const Conversation& conversation) {
    return 512 + weight_of(conversation.shared) + weight_of_all(conversation.motives) + 8 * conversation.heard.size() +
           384 * conversation.borrowed.size() +
           total(conversation.frames, [](const Frame& each) { return 128 + weight_of(each.locals); }) +
           total(conversation.answers, [](const Answer& each) { return 192 + weight_of(each.why); });
}

std::size_t weight_of(const QueuedScene& queued) {
    return 256 + weight_of_all(queued.arguments) + weight_of_all(queued.motives) + 8 * queued.heard.size();
}

std::size_t weight_of(const Directive& directive) {
    return 320 + 4 * directive.abstainers.size();
}

std::size_t weight_of(const History& history) {
    return 192 + 16 * history.samples.size();
}

} // namespace entente::state
