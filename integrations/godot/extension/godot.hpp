// The little of Godot's C interface for extensions that Entente uses. Godot keeps it the same through all of version 4.
#pragma once

#include <cstdint>
#include <string>

namespace entente::godot {

using Bool = std::uint8_t;
using Procedure = void (*)();
using FindProcedure = Procedure (*)(const char* name);

/// Godot numbers many more. Those from `array` on are all lists.
enum class Type : std::uint32_t {
    nil = 0,
    boolean = 1,
    integer = 2,
    number = 3,
    string = 4,
    vector3i = 10,
    string_name = 21,
    dictionary = 27,
    array = 28,
};

struct CallError {
    enum : std::uint32_t { none = 0, too_many_arguments = 3, too_few_arguments = 4 } error = none;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Vector3i {
    std::int32_t x, y, z;
};

/// Owns one of Godot's values. Those hold no pointer to themselves, so their bytes can be moved.
class Variant {
public:
    Variant() = default;
    Variant(Variant&& other) noexcept;
    Variant& operator=(Variant&& other) noexcept;
    ~Variant();

    static Variant empty(Type container);
    static Variant of(bool flag) { return from(Type::boolean, &flag); }
    static Variant of(std::int64_t integer) { return from(Type::integer, &integer); }
    static Variant of(double number) { return from(Type::number, &number); }
    static Variant of(Vector3i vector) { return from(Type::vector3i, &vector); }
    static Variant of(const char* text);

    Type type() const;
    bool is_list() const { return type() >= Type::array; }
    bool boolean() const { return as<Bool>(Type::boolean) != 0; }
    std::int64_t integer() const { return as<std::int64_t>(Type::integer); }
    double number() const { return as<double>(Type::number); }
    Vector3i vector() const { return as<Vector3i>(Type::vector3i); }
    /// As GDScript's `str` gives it.
    std::string text() const;

    std::int64_t size() const { return call("size").integer(); }
    Variant keys() const { return call("keys"); }
    Variant operator[](std::int64_t index) const;
    Variant operator[](const Variant& key) const;
    void append(const Variant& element) { call("append", &element); }
    void set(const char* key, const Variant& value);

private:
    static Variant from(Type type, const void* value);
    void convert(Type type, void* value) const;
    Variant call(const char* method, const Variant* argument = nullptr) const;

    template <class T> T as(Type type) const {
        T value{};
        convert(type, &value);
        return value;
    }

    /// Room for an engine of double precision. Zeroed, it is null.
    struct {
        std::uint64_t words[5];
    } bytes_{};
};

/// A static method, which takes so many arguments of any type.
struct Method {
    const char* name;
    std::int32_t argument_count;
    Variant (*run)(const Variant* const* arguments);
};

/// False if this Godot lacks something. Comes before all else.
bool connect(FindProcedure find, void* library);
/// A class that has static methods, and no instances.
void add_class(const char* name);
/// The method must outlive the class.
void add_method(const char* class_name, const Method& method);
void remove_class(const char* name);

struct Initialization {
    static constexpr std::uint32_t scene_level = 2;

    std::uint32_t lowest_level;
    void* userdata;
    void (*begin)(void* userdata, std::uint32_t level);
    void (*end)(void* userdata, std::uint32_t level);
};

} // namespace entente::godot
