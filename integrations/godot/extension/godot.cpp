#include "godot.hpp"

#include <utility>

namespace entente::godot {
namespace {

/// A `String` or a `StringName`: each is one pointer, and empty if that is null.
using Text = void*;

struct PropertyInfo {
    Type type;
    const Text* name;
    const Text* class_name;
    std::uint32_t hint;
    const Text* hint_string;
    std::uint32_t usage;
};

struct ClassInfo {
    Bool is_virtual;
    Bool is_abstract;
    Bool is_exposed;
    void* hooks_for_instances[19]{};
};

struct MethodInfo {
    const Text* name;
    const Method* method;
    void (*call)(const Method* method, void* instance, const Variant* const* arguments, std::int64_t count,
                 void* result, CallError* error);
    void* typed_call{};
    std::uint32_t flags;
    Bool has_result;
    const PropertyInfo* result;
    std::uint32_t result_metadata{};
    std::uint32_t argument_count{};
    void* arguments{};
    void* arguments_metadata{};
    std::uint32_t default_count{};
    void* defaults{};
};

using Conversion = void (*)(void* to, const void* from);
using Destructor = void (*)(void* value);

// Under Godot's own names.
struct {
    void* library;
    void (*variant_destroy)(Variant*);
    void (*variant_new_copy)(void*, const Variant*);
    Type (*variant_get_type)(const Variant*);
    void (*variant_construct)(Type, Variant*, const Variant* const*, std::int32_t, CallError*);
    void (*variant_call)(const Variant*, const Text*, const Variant* const*, std::int64_t, Variant*, CallError*);
    void (*variant_get_indexed)(const Variant*, std::int64_t, Variant*, Bool*, Bool*);
    void (*variant_get_keyed)(const Variant*, const Variant*, Variant*, Bool*);
    void (*variant_set_keyed)(Variant*, const Variant*, const Variant*, Bool*);
    void (*variant_stringify)(const Variant*, Text*);
    Conversion (*get_variant_from_type_constructor)(Type);
    Conversion (*get_variant_to_type_constructor)(Type);
    Destructor (*variant_get_ptr_destructor)(Type);
    void (*string_new_with_utf8_chars)(Text*, const char*);
    std::int64_t (*string_to_utf8_chars)(const Text*, char*, std::int64_t);
    void (*string_name_new_with_latin1_chars)(Text*, const char*, Bool);
    void (*classdb_register_extension_class2)(void*, const Text*, const Text*, const ClassInfo*);
    void (*classdb_register_extension_class_method)(void*, const Text*, const MethodInfo*);
    void (*classdb_unregister_extension_class)(void*, const Text*);
} engine;

struct Name {
    explicit Name(const char* name) { engine.string_name_new_with_latin1_chars(&text, name, 0); }
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;
    ~Name() { engine.variant_get_ptr_destructor(Type::string_name)(&text); }

    Text text{};
};

void call_method(const Method* method, void*, const Variant* const* arguments, std::int64_t count, void* result,
                 CallError* error) {
    if (count != method->argument_count) {
        error->error = count < method->argument_count ? CallError::too_few_arguments : CallError::too_many_arguments;
        error->expected = method->argument_count;
        return;
    }
    // Godot's own room for the result may be smaller than a Variant of ours.
    const Variant made = method->run(arguments);
    engine.variant_new_copy(result, &made);
}

} // namespace

Variant::Variant(Variant&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}

Variant& Variant::operator=(Variant&& other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
}

Variant::~Variant() {
    engine.variant_destroy(this);
}

Variant Variant::empty(Type container) {
    Variant made;
    CallError error;
    engine.variant_construct(container, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::of(const char* text) {
    Text string{};
    engine.string_new_with_utf8_chars(&string, text);
    Variant made = from(Type::string, &string);
    engine.variant_get_ptr_destructor(Type::string)(&string);
    return made;
}

Type Variant::type() const {
    return engine.variant_get_type(this);
}

std::string Variant::text() const {
    Text string{};
    engine.variant_stringify(this, &string);
    std::string bytes(engine.string_to_utf8_chars(&string, nullptr, 0), '\0');
    engine.string_to_utf8_chars(&string, bytes.data(), static_cast<std::int64_t>(bytes.size()));
    engine.variant_get_ptr_destructor(Type::string)(&string);
    return bytes;
}

Variant Variant::operator[](std::int64_t index) const {
    Variant element;
    Bool is_valid = 0;
    Bool is_outside = 0;
    engine.variant_get_indexed(this, index, &element, &is_valid, &is_outside);
    return element;
}

Variant Variant::operator[](const Variant& key) const {
    Variant value;
    Bool is_valid = 0;
    engine.variant_get_keyed(this, &key, &value, &is_valid);
    return value;
}

void Variant::set(const char* key, const Variant& value) {
    const Variant name = of(key);
    Bool is_valid = 0;
    engine.variant_set_keyed(this, &name, &value, &is_valid);
}

Variant Variant::from(Type type, const void* value) {
    Variant made;
    engine.get_variant_from_type_constructor(type)(&made, value);
    return made;
}

void Variant::convert(Type type, void* value) const {
    engine.get_variant_to_type_constructor(type)(value, this);
}

Variant Variant::call(const char* method, const Variant* argument) const {
    const Name name(method);
    Variant result;
    CallError error;
    engine.variant_call(this, &name.text, &argument, argument != nullptr ? 1 : 0, &result, &error);
    return result;
}

bool connect(FindProcedure find, void* library) {
    engine.library = library;
#define ENTENTE_FIND(name) ((engine.name = reinterpret_cast<decltype(engine.name)>(find(#name))) != nullptr)
    return ENTENTE_FIND(variant_destroy) && ENTENTE_FIND(variant_new_copy) && ENTENTE_FIND(variant_get_type) &&
           ENTENTE_FIND(variant_construct) && ENTENTE_FIND(variant_call) && ENTENTE_FIND(variant_get_indexed) &&
           ENTENTE_FIND(variant_get_keyed) && ENTENTE_FIND(variant_set_keyed) && ENTENTE_FIND(variant_stringify) &&
           ENTENTE_FIND(get_variant_from_type_constructor) && ENTENTE_FIND(get_variant_to_type_constructor) &&
           ENTENTE_FIND(variant_get_ptr_destructor) && ENTENTE_FIND(string_new_with_utf8_chars) &&
           ENTENTE_FIND(string_to_utf8_chars) && ENTENTE_FIND(string_name_new_with_latin1_chars) &&
           ENTENTE_FIND(classdb_register_extension_class2) && ENTENTE_FIND(classdb_register_extension_class_method) &&
           ENTENTE_FIND(classdb_unregister_extension_class);
#undef ENTENTE_FIND
}

void add_class(const char* name) {
    const Name own(name);
    const Name parent("Object");
    const ClassInfo info{.is_virtual = 0, .is_abstract = 1, .is_exposed = 1};
    engine.classdb_register_extension_class2(engine.library, &own.text, &parent.text, &info);
}

void add_method(const char* class_name, const Method& method) {
    constexpr std::uint32_t static_with_any_arguments = 1 | 16 | 32;
    constexpr std::uint32_t of_any_type = 6 | 131072;
    const Name owner(class_name);
    const Name name(method.name);
    Text none{};
    const PropertyInfo result{Type::nil, &none, &none, 0, &none, of_any_type};
    const MethodInfo info{.name = &name.text,
                          .method = &method,
                          .call = call_method,
                          .flags = static_with_any_arguments,
                          .has_result = 1,
                          .result = &result};
    engine.classdb_register_extension_class_method(engine.library, &owner.text, &info);
}

void remove_class(const char* name) {
    const Name own(name);
    engine.classdb_unregister_extension_class(engine.library, &own.text);
}

} // namespace entente::godot
