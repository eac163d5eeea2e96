// The typed calls of entente.h: what a game does every tick.
#include "api/c_handles.hpp"

#include <algorithm>

namespace entente::api {
namespace {

bool accepted(Result<> result) {
    or_refuse(std::move(result));
    return true;
}

template <Kind K> entente_id id_added(Result<Id<K>> result) {
    return id_from(or_refuse(std::move(result)));
}

AssetDef asset_from(const entente_asset_def* def) {
    const entente_asset_def& given = pointee(def, "def");
    return {text_from(given.name),
            typed_id(given.owner),
            typed_id<Kind::region>(given.region),
            given.x,
            given.y,
            given.key};
}

/// Calls a method that takes two factions, and then `rest`.
template <class Method, class... Rest>
auto on_pair(World& world, Method method, entente_id one, entente_id other, Rest... rest) {
    const FactionId first = unless_stale(world, typed_id(one), "the first faction");
    return (world.*method)(first, unless_stale(world, typed_id(other), "the second faction"), rest...);
}

Scope scope_of(const Subject& subject) {
    std::vector<Kind> kinds{subject.first.kind, subject.second.kind};
    kinds.resize(subject.count);
    return rules::scope_of(kinds);
}

/// Copies events and prompts into an arena, with their wording.
class Teller {
public:
    Teller(const World& world, Arena& arena, std::string language)
        : world_(world), arena_(arena), language_(std::move(language)) {}

    /// Replaces what the arena held.
    template <class Out, class In> std::size_t hand_over(const std::vector<In>& given, const Out*& out) {
        arena_.clear();
        out = all<Out>(given);
        return given.size();
    }

private:
    template <class Out, class In> const Out* all(const std::vector<In>& given) {
        Out* const out = arena_.array<Out>(given.size());
        std::transform(given.begin(), given.end(), out, [&](const In& each) { return one(each); });
        return out;
    }

    template <class... Parts> const char* text(const Parts&... parts) {
        return language_.empty() ? "" : arena_.text(world_.describe(parts..., language_));
    }

    entente_reason one(const Reason& reason) {
        return {.key = arena_.text(reason.key),
                .value = reason.value,
                .decisive = reason.decisive,
                .args = arena_.args(reason.args),
                .file = arena_.text(reason.file),
                .line = reason.line,
                .because = all<entente_reason>(reason.because),
                .because_count = reason.because.size(),
                .text = text(reason)};
    }

    entente_event one(const Event& event) {
        return {.number = event.number,
                .tick = event.tick,
                .type = arena_.text(event.type),
                .key = arena_.text(event.key),
                .id = event.id,
                .from = id_from(event.from),
                .to = id_from(event.to),
                .args = arena_.args(event.args),
                .why = all<entente_reason>(event.why),
                .why_count = event.why.size(),
                .secret = event.secret,
                .text = text(event)};
    }

    entente_prompt one(const Prompt& prompt) {
        auto* const options = arena_.array<entente_option>(prompt.options.size());
        std::transform(prompt.options.begin(), prompt.options.end(), options, [&](const Option& option) {
            return entente_option{.key = arena_.text(option.key),
                                  .choice = arena_.value(Writer()(choice_of(option))),
                                  .dimmed = arena_.text(option.dimmed),
                                  .text = text(prompt, option)};
        });
        return {.id = prompt.id,
                .key = arena_.text(prompt.key),
                .from = id_from(prompt.from),
                .to = id_from(prompt.to),
                .args = arena_.args(prompt.args),
                .options = options,
                .option_count = prompt.options.size(),
                .default_option = prompt.default_option,
                .deadline = prompt.deadline,
                .text = text(prompt)};
    }

    const World& world_;
    Arena& arena_;
    std::string language_;
};

} // namespace

} // namespace entente::api

// Defined inside a namespace, these would not be exported.
using namespace entente;
using namespace entente::api;

extern "C" {

entente_id entente_add_faction(entente_world world, const entente_faction_def* def) {
    return with_world(world, [&](World& w) {
        const entente_faction_def& given = pointee(def, "def");
        return id_added(
            w.add_faction({text_from(given.name), text_from(given.personality),
                           enum_from<Controller>(given.controller, "controller"), given.dormant, given.key}));
    });
}

entente_id entente_add_region(entente_world world, const char* name, uint64_t key) {
    return with_world(world, [&](World& w) { return id_added(w.add_region({text_from(name), key})); });
}

entente_id entente_add_holding(entente_world world, const entente_asset_def* def) {
    return with_world(world, [&](World& w) { return id_added(w.add_holding(asset_from(def))); });
}

entente_id entente_add_unit(entente_world world, const entente_asset_def* def) {
    return with_world(world, [&](World& w) { return id_added(w.add_unit(asset_from(def))); });
}

entente_id entente_add_knowledge(entente_world world, const char* name, uint64_t key) {
    return with_world(world, [&](World& w) { return id_added(w.add_knowledge(text_from(name), key)); });
}

bool entente_link(entente_world world, entente_id one, entente_id other) {
    return with_world(world, [&](World& w) {
        const RegionId first = typed_id<Kind::region>(one);
        return accepted(w.link(first, typed_id<Kind::region>(other)));
    });
}

bool entente_remove(entente_world world, entente_id thing) {
    return with_world(world, [&](World& w) { return accepted(w.remove(thing_from(thing))); });
}

entente_id entente_find_by_key(entente_world world, uint32_t kind, uint64_t key) {
    return with_world(world, [&](World& w) { return id_from(w.find(enum_from<Kind>(kind, "kind of thing"), key)); });
}

uint64_t entente_key(entente_world world, entente_id thing) {
    return with_world(world, [&](World& w) { return w.key(unless_stale(w, thing_from(thing), "the thing")); });
}

const char* entente_name(entente_world world, entente_id thing) {
    return with_world(world, [&](Hosted& hosted) {
        return hosted.names.insert(hosted.stage.world().name(thing_from(thing))).first->c_str();
    });
}

bool entente_find_field(entente_world world, uint32_t scope, const char* name, entente_field* field) {
    return with_world(world, [&](World& w) {
        const Field found = or_refuse(w.ruleset().field(enum_from<Scope>(scope, "scope"), text_from(name)));
        pointee(field, "field") = {found.ruleset, found.index};
        return true;
    });
}

bool entente_set(entente_world world, entente_subject subject, const char* field, entente_value value) {
    return with_world(world, [&](World& w) {
        const Subject whose = subject_from(subject);
        return accepted(w.set(whose, text_from(field), value_from(value)));
    });
}

bool entente_set_field(entente_world world, entente_subject subject, entente_field field, entente_value value) {
    return with_world(world, [&](World& w) {
        const Subject whose = subject_from(subject);
        return accepted(w.set(whose, Field{field.index, field.ruleset}, value_from(value)));
    });
}

bool entente_set_column(entente_world world, const char* field, const entente_subject* subjects, const double* values,
                        size_t count) {
    return with_world(world, [&](World& w) {
        std::vector<Subject> whose;
        whose.reserve(count);
        for (const entente_subject& subject : elements(subjects, count, "subjects")) {
            whose.push_back(subject_from(subject));
        }
        if (whose.empty()) {
            return true;
        }
        const Field column = or_refuse(w.ruleset().field(scope_of(whose.front()), text_from(field)));
        return accepted(w.set_column(column, whose, elements(values, count, "values")));
    });
}

const entente_value* entente_get(entente_world world, entente_subject subject, const char* field, entente_id viewer) {
    return with_world(world, [&](Hosted& hosted) {
        const Subject whose = subject_from(subject);
        const World& w = hosted.stage.world();
        return hosted.got.hold(
            Writer()(w.get(whose, text_from(field), unless_stale(w, typed_id(viewer), "the viewer"))));
    });
}

bool entente_report(entente_world world, const char* name, const entente_value* arguments, size_t count) {
    return with_world(world,
                      [&](World& w) { return accepted(w.report(text_from(name), list_from(arguments, count))); });
}

bool entente_step(entente_world world, int64_t now) {
    bool finished = false;
    return entente_step_part(world, now, {}, 0, &finished);
}

bool entente_step_part(entente_world world, int64_t now, entente_id faction, uint64_t budget, bool* finished) {
    return with_world(world, [&](Hosted& hosted) {
        bool& out = pointee(finished, "finished");
        out = or_refuse(hosted.stage.world().step(now, {typed_id(faction), budget}));
        hosted.names.clear();
        return true;
    });
}

size_t entente_events(entente_world world, const char* language, const entente_event** events) {
    return with_world(world, [&](Hosted& hosted) {
        const entente_event*& out = pointee(events, "events");
        World& w = hosted.stage.world();
        hosted.events_language = language_for(w.ruleset(), text_from(language));
        hosted.handed_over = w.events();
        return Teller(w, hosted.events, hosted.events_language).hand_over(hosted.handed_over, out);
    });
}

const entente_value* entente_event_record(entente_world world, uint64_t number) {
    return with_world(world, [&](Hosted& hosted) {
        const std::vector<Event>& all = hosted.handed_over;
        const auto found =
            std::partition_point(all.begin(), all.end(), [&](const Event& e) { return e.number < number; });
        if (found == all.end() || found->number != number) {
            throw Refusal{{"bad_argument", "the latest entente_events gave no event of that number"}};
        }
        return hosted.event_record.hold(Writer(&hosted.stage.world(), hosted.events_language)(*found));
    });
}

size_t entente_prompts(entente_world world, entente_id viewer, const char* language, const entente_prompt** prompts) {
    return with_world(world, [&](Hosted& hosted) {
        const entente_prompt*& out = pointee(prompts, "prompts");
        const World& w = hosted.stage.world();
        Teller teller(w, hosted.prompts, language_for(w.ruleset(), text_from(language)));
        return teller.hand_over(w.prompts(unless_stale(w, typed_id(viewer), "the viewer")), out);
    });
}

bool entente_answer(entente_world world, entente_id issuer, uint64_t prompt, entente_value choice) {
    return with_world(world, [&](World& w) {
        const FactionId who = typed_id(issuer);
        return accepted(w.answer(who, prompt, value_from(choice)));
    });
}

bool entente_confirm(entente_world world, uint64_t order) {
    return with_world(world, [&](World& w) { return accepted(w.confirm(order)); });
}

bool entente_reject(entente_world world, uint64_t order) {
    return with_world(world, [&](World& w) { return accepted(w.reject(order)); });
}

bool entente_enter(entente_world world, entente_id mover, entente_id owner) {
    return with_world(world, [&](World& w) { return accepted(on_pair(w, &World::enter, mover, owner)); });
}

bool entente_has_met(entente_world world, entente_id one, entente_id other) {
    return with_world(world, [&](World& w) { return on_pair(w, &World::has_met, one, other); });
}

bool entente_at_war(entente_world world, entente_id one, entente_id other) {
    return with_world(world, [&](World& w) { return on_pair(w, &World::at_war, one, other); });
}

bool entente_may_enter(entente_world world, entente_id mover, entente_id owner) {
    return with_world(world, [&](World& w) { return accepted(on_pair(w, &World::may_enter, mover, owner)); });
}

bool entente_may_attack(entente_world world, entente_id attacker, entente_id target) {
    return with_world(world, [&](World& w) { return accepted(on_pair(w, &World::may_attack, attacker, target)); });
}

bool entente_permits(entente_world world, entente_id granter, entente_id grantee, const char* permission) {
    return with_world(world, [&](World& w) {
        return or_refuse(on_pair(w, &World::permits, granter, grantee, text_from(permission)));
    });
}

double entente_bonus(entente_world world, entente_id faction, const char* name) {
    return with_world(world, [&](World& w) { return or_refuse(w.bonus(typed_id(faction), text_from(name))); });
}

bool entente_score(entente_world world, const char* rule, const entente_value* arguments, size_t argument_count,
                   const entente_id* subjects, double* scores, size_t count) {
    return with_world(world, [&](World& w) {
        const std::span<double> out = elements(scores, count, "scores");
        std::vector<Thing> things;
        for (const entente_id& subject : elements(subjects, count, "subjects")) {
            things.push_back(thing_from(subject));
        }
        const std::vector<double> found =
            or_refuse(w.score(text_from(rule), list_from(arguments, argument_count), things));
        std::copy(found.begin(), found.end(), out.begin());
        return true;
    });
}

uint64_t entente_hash(entente_world world) {
    return with_world(world, [](World& w) { return w.hash(); });
}

const char* entente_save(entente_world world) {
    return with_world(world, [](Hosted& hosted) {
        hosted.save = hosted.stage.world().save();
        return hosted.save.c_str();
    });
}

const entente_value* entente_load(entente_world world, const char* save, size_t size) {
    return with_world(world, [&](Hosted& hosted) {
        const std::span<const char> bytes = elements(save, size, "save");
        return hosted.warnings.hold(Writer()(hosted.stage.world().load({bytes.data(), bytes.size()})));
    });
}

const entente_value* entente_reload(entente_world world, entente_ruleset ruleset) {
    return with_world(world, [&](Hosted& hosted) {
        return hosted.warnings.hold(Writer()(hosted.stage.world().reload(ruleset_behind(ruleset))));
    });
}

} // extern "C"
