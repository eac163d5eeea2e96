// The steps that set up and change a test's world.
#include "test/stage.hpp"

#include "cells.hpp"
#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace entente::lab::test {
namespace {

/// These say that the test is miswritten, and not that the world would not do it.
bool is_slip(const Error& error) {
    static const std::set<std::string> codes{"bad_argument", "wrong_type", "wrong_subject",  "bad_face",
                                             "read_only",    "not_finite", "duplicate_name", "not_uncertain"};
    return error.code.starts_with("unknown_") || codes.contains(error.code);
}

bool is_given_on_adding(const std::string& kind, const std::string& field) {
    return kind == "faction" ? field == "personality" || field == "controller" || field == "dormant"
                             : (kind == "holding" || kind == "unit") && (field == "owner" || field == "region");
}

} // namespace

void Stage::play(const std::vector<Step>& shared, const std::vector<Step>& own, Place test) {
    try {
        run(shared);
        recent_.clear();
        expectations_ = 0;
        run(own);
    } catch (const Refused& refused) {
        throw Failure{refused.place,
                      fmt::format("it was refused, by {}: {}", refused.error.code, refused.error.message)};
    }
    if (!warnings_.empty()) {
        throw Failure{test, "the rules went wrong: " + world_.describe(warnings_[0])};
    }
    if (std::vector<std::string> violations = world_.audit(); !violations.empty()) {
        throw Failure{test, "the world fails its audit", std::move(violations)};
    }
    if (expectations_ == 0) {
        throw Mistake{test, "this test expects nothing, so it cannot fail"};
    }
}

void Stage::run(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        if (!step.condition || truth_of(*step.condition)) {
            run(step);
        }
    }
}

void Stage::run(const Step& step) {
    why_.reset();
    compared_.clear();
    if (step.is_expectation()) {
        expect(step);
    } else if (step.form == Step::Form::given || step.form == Step::Form::meet) {
        begin_acting();
        const std::size_t before = recent_.size();
        step.form == Step::Form::meet ? join_up(step) : run(step.body);
        recent_.resize(std::min(before, recent_.size()));
    } else {
        act(step);
    }
}

void Stage::act(const Step& step) {
    using Form = Step::Form;
    switch (step.form) {
    case Form::add: add_things(step); break;
    case Form::link: join_up(step); break;
    case Form::assign:
    case Form::believe: assign(step); break;
    case Form::pin:
        apply(step.place, {"pin", {{"die", step.names[0].text}, {"face", value_of(step.values[0])}}});
        break;
    case Form::let: variables_[step.names[0].text] = value_of(step.values[0]); break;
    case Form::command: give_command(step.values[0]); break;
    case Form::start: start(step.values[0]); break;
    case Form::act: take_action(step.values[0]); break;
    case Form::advance:
    case Form::advance_until: advance(step); break;
    case Form::answer: answer(step); break;
    case Form::settle: settle(step); break;
    case Form::attempt: attempt(step.body.front()); break;
    case Form::reload: reload(step.place); break;
    case Form::show: show(step); break;
    case Form::loop:
        for (const Value& element : elements_of(value_of(*step.amount))) {
            variables_[step.names[0].text] = element;
            run(step.body);
        }
        break;
    case Form::repeat:
        for (std::size_t left = count_of(*step.amount); left > 0; --left) {
            run(step.body);
        }
        break;
    default: break; // The layers, the seed and the way with orders were settled when the world was made.
    }
}

void Stage::attempt(const Step& step) {
    try {
        run(step);
    } catch (const Refused&) {
        return; // A refused step has changed nothing.
    } catch (const Failure&) {
        if (step.form != Step::Form::answer) {
            throw;
        }
    }
}

void Stage::begin_acting() {
    if (std::exchange(recent_is_judged_, false)) {
        recent_.clear();
        weighed_.clear();
    }
}

Value Stage::apply(Place place, const Command& command) {
    begin_acting();
    Result<Value> result = world_.apply(command);
    take_outcome(place, result ? nullptr : &result.error());
    return std::move(*result);
}

void Stage::take_outcome(Place place, const Error* error) {
    if (error != nullptr && is_slip(*error)) {
        throw Mistake{place, error->message};
    }
    if (error != nullptr) {
        throw Refused{place, *error};
    }
    for (Event& event : world_.events()) {
        if (event.type == "warning") {
            warnings_.push_back(event);
        }
        recent_.push_back(std::move(event));
    }
    for (Deliberation& candidate : world_.deliberations()) {
        weighed_.push_back(std::move(candidate));
    }
}

void Stage::add_things(const Step& step) {
    for (const Token& name : step.names) {
        if (variables_.contains(name.text)) {
            throw Mistake{name.place, fmt::format("there is already a '{}'", name.text)};
        }
        if (!step.amount) {
            variables_[name.text] = add_thing(step, name.text);
            continue;
        }
        Value::List group;
        for (const std::size_t count = count_of(*step.amount); group.size() < count;) {
            variables_["n"] = group.size() + 1;
            group.push_back(add_thing(step, fmt::format("{}{}", name.text, group.size() + 1)));
        }
        variables_[name.text] = Value(std::move(group));
    }
}

Value Stage::add_thing(const Step& step, const std::string& name) {
    Command adding{"add_" + step.word, {{"name", name}}};
    for (const Expression& field : step.values) {
        if (field.label.empty()) {
            throw Mistake{field.place, "each value needs the name of its field, as in (gold: 50)"};
        }
        if (is_given_on_adding(step.word, field.label)) {
            adding.args.push_back({field.label, value_of(field)});
        }
    }
    Value thing = apply(step.place, adding);
    if (watched_ && thing.faction() == watched_) {
        world_.watch(watched_);
    }
    for (const Expression& field : step.values) {
        if (field.label == "knows" && step.word == "faction") {
            for (const Value& knowledge : elements_of(value_of(field))) {
                apply(
                    field.place,
                    {"set", {{"subject", Value(Value::List{thing, knowledge})}, {"field", "knows"}, {"value", true}}});
            }
        } else if (!is_given_on_adding(step.word, field.label)) {
            apply(field.place, {"set", {{"subject", thing}, {"field", field.label}, {"value", value_of(field)}}});
        }
    }
    return thing;
}

void Stage::join_up(const Step& step) {
    Value::List all;
    for (const Value& named : values_of(step.values)) {
        const Value::List elements = elements_of(named);
        all.insert(all.end(), elements.begin(), elements.end());
    }
    if (all.size() < 2) {
        throw Mistake{step.place, fmt::format("'{}' needs two or more", step.word)};
    }
    for (std::size_t i = 0; i + 1 < all.size(); ++i) {
        if (step.form == Step::Form::link) {
            apply(step.place, {"link", {{"one", all[i]}, {"other", all[i + 1]}}});
            continue;
        }
        for (std::size_t k = i + 1; k < all.size(); ++k) {
            apply(step.place, {"report", {{"name", "contact"}, {"arguments", Value(Value::List{all[i], all[k]})}}});
        }
    }
}

void Stage::assign(const Step& step) {
    const Expression& target = step.values[0];
    using Form = Expression::Form;
    if (target.form != Form::name && target.form != Form::member && target.form != Form::call) {
        throw Mistake{target.place, "expected a field, such as Rome.gold, border(Rome, Gaul) or a setting"};
    }
    // A group stands for each of its members.
    std::vector<Value::List> subjects(1);
    for (const Value& key : values_of(target.operands)) {
        subjects = each_extended(subjects, elements_of(key));
    }
    Command command{step.viewer ? "believe" : "set",
                    {{"subject", {}}, {"field", target.text}, {"value", value_of(step.values[1])}}};
    if (step.viewer) {
        command.args.push_back({"observer", faction_of(*step.viewer)});
    }
    for (const Value::List& subject : subjects) {
        const Cell cell(target.text, subject);
        command.args.at(0).value = Value(cell.things);
        command.args.at(1).value = cell.field;
        apply(target.place, command);
    }
}

void Stage::give_command(const Expression& call) {
    const Declaration* report =
        call.text == "contact" ? vocabulary_.event("contact") : vocabulary_.find(call.text, {"report"});
    const Declaration* command = vocabulary_.find(call.text, {"command"});
    if (report != nullptr) {
        apply(call.place, {"report", {{"name", call.text}, {"arguments", Value(all_arguments_of(call, *report))}}});
    } else if (command != nullptr && call.text == "remove") {
        for (const Value& thing : elements_of(all_arguments_of(call, *command)[0])) {
            apply(call.place, {"remove", {{"thing", thing}}});
        }
    } else if (command != nullptr) {
        apply(call.place, {call.text, arguments_of(call, command->parameters)});
    } else if (vocabulary_.find(call.text, {"action"}) != nullptr) {
        throw Mistake{call.place, fmt::format("'{0}' is an action; write: act {0}(...)", call.text)};
    } else if (vocabulary_.find(call.text, {"scene"}) != nullptr) {
        throw Mistake{call.place, fmt::format("'{0}' is a scene; write: start {0}(...)", call.text)};
    } else {
        throw Mistake{call.place,
                      fmt::format("there is no command or report '{}'{}", call.text,
                                  sandbox::did_you_mean(call.text, vocabulary_.names({"command", "report"})))};
    }
}

void Stage::start(const Expression& call) {
    const Declaration* scene = vocabulary_.find(call.text, {"scene"});
    const Value::List arguments = scene != nullptr ? all_arguments_of(call, *scene) : values_of(call.operands);
    apply(call.place, {"start", {{"scene", call.text}, {"arguments", Value(arguments)}}});
}

void Stage::take_action(const Expression& call) {
    const Declaration* action = vocabulary_.find(call.text, {"action"});
    if (action == nullptr) {
        throw Mistake{call.place, fmt::format("there is no action '{}'{}", call.text,
                                              sandbox::did_you_mean(call.text, vocabulary_.names({"action"})))};
    }
    const Value::List given = all_arguments_of(call, *action);
    const bool is_aimed = given.size() > 1 && action->parameters.at(1).value.name() == "faction";
    Args args;
    for (std::size_t at = is_aimed ? 2 : 1; at < given.size(); ++at) {
        args.push_back({action->parameters.at(at).name, given[at]});
    }
    begin_acting();
    const Result<> done = world_.act(given[0].faction(), call.text, is_aimed ? given[1].faction() : FactionId(), args);
    take_outcome(call.place, done ? nullptr : &done.error());
}

void Stage::advance(const Step& step) {
    begin_acting();
    const bool waits = step.form == Step::Form::advance_until;
    for (std::size_t left = count_of(*step.amount); left > 0; --left) {
        const auto before = static_cast<std::ptrdiff_t>(recent_.size());
        apply(step.place, {"step", {{"tick", world_.now() + 1}}});
        if (waits && !matching({recent_.begin() + before, recent_.end()}, step.values[0]).empty()) {
            ++expectations_;
            return;
        }
    }
    if (waits) {
        fail_on_events(step, step.values[0], recent_, fmt::format("it had not happened by tick {}", world_.now()));
    }
}

Value Stage::choice_for(const Prompt& prompt, const Expression& written) {
    const bool is_key = written.form == Expression::Form::name &&
                        std::any_of(prompt.options.begin(), prompt.options.end(), [&](const Option& each) {
                            return each.key == written.text && each.value.is_none();
                        });
    return is_key ? Value(written.text) : value_of(written);
}

void Stage::answer(const Step& step) {
    const FactionId faction = faction_of(*step.viewer);
    const std::vector<Event> open = open_matters();
    for (const Event& asked : step.values.size() > 1 ? matching(open, step.values[1]) : open) {
        if (asked.type == "prompt" && asked.to == faction) {
            const Value choice = choice_for(prompt_numbered(asked.id), step.values[0]);
            apply(step.place, {"answer", {{"issuer", faction}, {"prompt", asked.id}, {"choice", choice}}});
            return;
        }
    }
    Failure failure{step.place, fmt::format("no such prompt is open for {}", spelt(faction)), listing("Open:", open)};
    for (std::string& line : listing("What happened:", recent_)) {
        failure.details.push_back(std::move(line));
    }
    throw Failure(std::move(failure));
}

void Stage::settle(const Step& step) {
    std::vector<Event> orders = matching(open_matters(), step.values[0]);
    std::erase_if(orders, [](const Event& open) { return open.type != "order"; });
    if (orders.empty()) {
        throw Failure{step.place, "no such order is pending; without 'manual orders', none ever is",
                      listing("Open:", open_matters())};
    }
    for (const Event& order : orders) {
        apply(step.place, {step.word, {{"order", order.id}}});
    }
}

void Stage::reload(Place place) {
    const std::uint64_t before = world_.hash();
    const auto loaded = world_.load(world_.save());
    if (!loaded || world_.hash() != before) {
        throw Failure{place, loaded ? "saving and loading changed the world" : loaded.error().message};
    }
    world_.watch(watched_);
}

void Stage::show(const Step& step) {
    if (watched_) {
        return; // This is a second run, made only to explain a failure.
    }
    const std::string heading = fmt::format("line {}:", step.place.line);
    if (step.values.empty()) {
        for (const std::string& line : listing(heading, recent_)) {
            out_.line(line);
        }
        return;
    }
    out_.line(heading + " " + spelt(value_of(step.values[0])));
    show_reason_tree(out_, world_, why_.value_or(std::vector<Reason>()), "en");
}

} // namespace entente::lab::test
