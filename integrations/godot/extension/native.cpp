// The class EntenteNative, which passes Godot's values to the C API and back. An id is a Vector3i. No JSON text lies
// between, since Godot's reader does not keep every bit of a number. Each method gives {result} or {error}.
#include "godot.hpp"

#include <entente/entente.h>

#include <deque>
#include <stdexcept>
#include <vector>

namespace entente::godot {
namespace {

constexpr const char* class_name = "EntenteNative";

using Arguments = const Variant* const*;

/// What Entente could not be given.
struct Unfit {
    const char* code;
    std::string message;
};

entente_id id_in(const Variant& value) {
    const auto [kind, index, generation] = value.vector();
    return {static_cast<std::uint32_t>(kind), static_cast<std::uint32_t>(index),
            static_cast<std::uint32_t>(generation)};
}

/// Keeps what an entente_value points to.
class Loan {
public:
    const char* text(const Variant& value) { return texts_.emplace_back(value.text()).c_str(); }

    entente_value value(const Variant& given, int depth = 0) {
        switch (given.type()) {
        case Type::nil: return entente_none();
        case Type::boolean: return entente_bool(given.boolean());
        case Type::integer:
        case Type::number: return entente_number(given.number());
        case Type::string:
        case Type::string_name: return entente_text(text(given));
        case Type::vector3i: return entente_thing(id_in(given));
        default: return container(given, depth + 1);
        }
    }

private:
    entente_value container(const Variant& given, int depth) {
        if (!given.is_list() && given.type() != Type::dictionary) {
            throw Unfit{"wrong_type", "Entente cannot be given " + given.text()};
        }
        if (constexpr int deepest = 200; depth > deepest) {
            throw Unfit{"bad_argument", "this value is nested too deep, or holds itself"};
        }
        std::vector<entente_value>& items = lists_.emplace_back(given.size());
        const Variant keys = given.is_list() ? Variant() : given.keys();
        std::int64_t index = 0;
        for (entente_value& item : items) {
            item = given.is_list() ? value(given[index], depth)
                                   : entente_named(text(keys[index]), value(given[keys[index]], depth));
            ++index;
        }
        return (given.is_list() ? entente_list : entente_record)(items.data(), items.size());
    }

    std::deque<std::string> texts_;
    std::deque<std::vector<entente_value>> lists_;
};

Variant variant_of(const entente_value& value) {
    switch (value.type) {
    case ENTENTE_BOOL: return Variant::of(value.number != 0);
    case ENTENTE_NUMBER: return Variant::of(value.number);
    case ENTENTE_TEXT: return Variant::of(value.text);
    case ENTENTE_THING:
        return Variant::of(Vector3i{static_cast<std::int32_t>(value.id.kind), static_cast<std::int32_t>(value.id.index),
                                    static_cast<std::int32_t>(value.id.generation)});
    case ENTENTE_LIST:
    case ENTENTE_RECORD: break;
    default: return {};
    }
    const bool is_list = value.type == ENTENTE_LIST;
    Variant all = Variant::empty(is_list ? Type::array : Type::dictionary);
    for (const entente_value* item = value.items; item != value.items + value.count; ++item) {
        is_list ? all.append(variant_of(*item)) : all.set(item->name, variant_of(*item));
    }
    return all;
}

Variant reply(const char* key, const Variant& value) {
    Variant made = Variant::empty(Type::dictionary);
    made.set(key, value);
    return made;
}

Variant refusal(const char* code, const char* message, const entente_value& diagnostics = entente_list(nullptr, 0),
                const entente_value& args = entente_record(nullptr, 0), const char* text = nullptr) {
    const entente_value members[] = {entente_named("code", entente_text(code)),
                                     entente_named("message", entente_text(message)),
                                     entente_named("diagnostics", diagnostics), entente_named("args", args),
                                     entente_named("text", entente_text(text != nullptr ? text : message))};
    return reply("error", variant_of(entente_record(members, std::size(members))));
}

Variant latest_refusal(entente_world world = 0, const char* language = "") {
    const char* text = *language != '\0' ? entente_error_text(world, language) : nullptr;
    return refusal(entente_error_code(), entente_error_message(), *entente_error_diagnostics(), *entente_error_args(),
                   text);
}

entente_world world_in(Arguments arguments) {
    return static_cast<entente_world>(arguments[0]->integer());
}

/// (layers, seed, auto_confirm)
Variant open(Arguments arguments) {
    Loan loan;
    const entente_value layers = loan.value(*arguments[0]);
    const entente_ruleset ruleset = entente_load_ruleset_json(entente_value_json(&layers));
    const entente_world world =
        ruleset == 0 ? 0 : entente_new_world(ruleset, arguments[1]->integer(), arguments[2]->boolean());
    entente_free_ruleset(ruleset);
    return world != 0 ? reply("result", Variant::of(std::int64_t{world})) : latest_refusal();
}

/// (world)
Variant close(Arguments arguments) {
    return reply("result", Variant::of(entente_free_world(world_in(arguments))));
}

/// (world, command, arguments)
Variant request(Arguments arguments) {
    Loan loan;
    const entente_value named = loan.value(*arguments[2]);
    const entente_value* result = entente_call(world_in(arguments), loan.text(*arguments[1]), named.items, named.count);
    const entente_value& language = *entente_member(&named, "language");
    return result != nullptr ? reply("result", variant_of(*result))
                             : latest_refusal(world_in(arguments), language.type == ENTENTE_TEXT ? language.text : "");
}

entente_subject subject_in(const Variant& given, std::int64_t number) {
    if (given.type() == Type::vector3i) {
        return entente_of(id_in(given));
    }
    if (given.is_list() && given.size() == 2 && given[0].type() == Type::vector3i &&
        given[1].type() == Type::vector3i) {
        return entente_of_pair(id_in(given[0]), id_in(given[1]));
    }
    throw Unfit{"wrong_type", "subject " + std::to_string(number) + " must be an id, or two"};
}

/// (world, field, subjects, values)
Variant set_column(Arguments arguments) {
    const std::int64_t count = arguments[2]->size();
    if (count != arguments[3]->size()) {
        throw Unfit{"bad_argument", "there are " + std::to_string(count) + " subjects but " +
                                        std::to_string(arguments[3]->size()) + " values"};
    }
    std::vector<entente_subject> subjects;
    std::vector<double> values;
    for (std::int64_t i = 0; i < count; ++i) {
        subjects.push_back(subject_in((*arguments[2])[i], i));
        values.push_back((*arguments[3])[i].number());
    }
    const std::string field = arguments[1]->text();
    return entente_set_column(world_in(arguments), field.c_str(), subjects.data(), values.data(), values.size())
               ? reply("result", {})
               : latest_refusal();
}

template <Variant (*Run)(Arguments)> Variant shielded(Arguments arguments) {
    try {
        return Run(arguments);
    } catch (const Unfit& unfit) {
        return refusal(unfit.code, unfit.message.c_str());
    } catch (const std::exception& failure) {
        return refusal("out_of_memory", failure.what());
    }
}

constexpr Method methods[] = {{"open", 3, shielded<open>},
                              {"close", 1, shielded<close>},
                              {"request", 3, shielded<request>},
                              {"set_column", 4, shielded<set_column>}};

void begin(void*, std::uint32_t level) {
    if (level == Initialization::scene_level) {
        add_class(class_name);
        for (const Method& method : methods) {
            add_method(class_name, method);
        }
    }
}

void end(void*, std::uint32_t level) {
    if (level == Initialization::scene_level) {
        remove_class(class_name);
    }
}

} // namespace

#ifdef _WIN32
#define ENTENTE_GODOT_ENTRY __declspec(dllexport)
#else
#define ENTENTE_GODOT_ENTRY __attribute__((visibility("default")))
#endif

extern "C" ENTENTE_GODOT_ENTRY Bool entente_godot_start(FindProcedure find, void* library, Initialization* steps) {
    *steps = {Initialization::scene_level, nullptr, begin, end};
    return static_cast<Bool>(connect(find, library));
}

} // namespace entente::godot
