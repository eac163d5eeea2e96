#include "engine/archive.hpp"

#include "base/hash.hpp"
#include "ruleset/decoding.hpp"
#include "state/door.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace entente {
namespace archive {
namespace {

constexpr std::array<std::string_view, 3> form_names{"rules", "xml", "text"};

template <class Number> Number from_digits(std::string_view digits, int base) {
    Number number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (failure != std::errc() || end != digits.data() + digits.size()) {
        throw Malformed{fmt::format("'{}' is not a whole number, or is too large", digits)};
    }
    return number;
}

} // namespace

std::string hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::uint64_t checksum(Node json) {
    using Form = Tape::Kind;
    if (json.is_number()) {
        return base::stir('n', base::canonical_bits(json.number()));
    }
    if (json.kind() == Form::string) {
        return base::stir('s', base::hash_of(json.string()));
    }
    if (!json.is_structured()) {
        return static_cast<unsigned char>(json.is_null() ? 'z' : json.boolean() ? 't' : 'f');
    }
    std::uint64_t sum = static_cast<unsigned char>(json.kind() == Form::object ? 'o' : 'a');
    if (json.kind() == Form::object) {
        for (const auto& [key, member] : json.members()) {
            sum = base::stir(base::stir(sum, base::hash_of(key)), checksum(member));
        }
        return sum;
    }
    for (const Node element : json) {
        sum = base::stir(base::stir(sum, 0), checksum(element));
    }
    return sum;
}

std::int64_t checked_version(Node header, std::string_view kind, int newest) {
    const std::optional<Node> format = header.kind() == Tape::Kind::object ? header.find("format") : std::nullopt;
    if (!format || format->kind() != Tape::Kind::string || format->string() != fmt::format("entente-{}", kind)) {
        throw state::Refusal{{fmt::format("bad_{}", kind), fmt::format("this is not an Entente {}", kind)}};
    }
    const auto version = read_as<std::int64_t>(header.get("version"));
    if (version < 1) {
        throw Malformed{"its format version is below 1"};
    }
    if (version > newest) {
        throw state::Refusal{
            {fmt::format("{}_too_new", kind),
             fmt::format("this {} has format version {}; this Entente reads up to {}", kind, version, newest)}};
    }
    return version;
}

std::string command_text(const Command& command) {
    Tape out;
    out.add_object([&] {
        write_member(out, "command", command.name);
        for (const Arg& arg : command.args) {
            write(out, arg.name);
            write(out, arg.value);
        }
    });
    return out.root().text();
}

Command read_command(Node object) {
    Command command{read_as<std::string>(object.get("command")), read_as<Args>(object)};
    std::erase_if(command.args, [](const Arg& arg) { return arg.name == "command"; });
    return command;
}

void write(Tape& out, const std::string& text) {
    rules::is_valid_utf8(text) ? out.add_string(text) : out.add_string(Tape::parsed(dump(text)).root().string());
}

void write(Tape& out, double number) {
    std::isfinite(number) ? out.add_number(number) : out.add_null();
}

void read(Node json, double& number) {
    number = json.is_null() ? lang::none : json.number();
}

void write(Tape& out, const rules::LayerFile& file) {
    out.add_object([&] {
        write_member(out, "path", file.path);
        write_member(out, "form", std::string(form_names.at(static_cast<std::size_t>(file.form))));
        if (file.form == rules::LayerFile::Form::text) {
            write_member(out, "language", file.language);
        }
        if (rules::is_valid_utf8(file.bytes)) {
            write_member(out, "text", file.bytes);
        } else {
            const std::vector<unsigned char> bytes(file.bytes.begin(), file.bytes.end());
            write_member(out, "hex", fmt::format("{:02x}", fmt::join(bytes, "")));
        }
    });
}

void read(Node json, rules::LayerFile& file) {
    const auto form = std::find(form_names.begin(), form_names.end(), json.get("form").string());
    if (form == form_names.end()) {
        throw Malformed{"a file of its rules has an unknown form"};
    }
    file = {static_cast<rules::LayerFile::Form>(form - form_names.begin()), read_as<std::string>(json.get("path")),
            member_or_default<std::string>(json, "language"), member_or_default<std::string>(json, "text")};
    const auto digits = member_or_default<std::string>(json, "hex");
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        file.bytes += static_cast<char>(from_digits<unsigned char>(std::string_view(digits).substr(i, 2), 16));
    }
}

void write(Tape& out, const Value& value) {
    if (value.is<double>()) {
        write(out, value.number());
    } else if (value.is<Thing>()) {
        const Thing thing = value.thing();
        out.add_object([&] {
            out.add_string(rules::kind_names.at(static_cast<std::size_t>(thing.kind)));
            write_list(out, thing.index, thing.generation);
        });
    } else if (value.is<Deal>()) {
        out.add_object([&] { write_member(out, "deal", value.deal()); });
    } else if (value.is<Value::List>()) {
        write(out, value.list());
    } else if (value.is<std::string>()) {
        write(out, value.name());
    } else {
        value.is<bool>() ? out.add_boolean(value.boolean()) : out.add_null();
    }
}

void read(Node json, Value& value) {
    switch (json.kind()) {
    case Tape::Kind::null: value = Value(); return;
    case Tape::Kind::boolean: value = json.boolean(); return;
    case Tape::Kind::whole:
    case Tape::Kind::number: value = json.number(); return;
    case Tape::Kind::string: value = std::string(json.string()); return;
    case Tape::Kind::list: value = Value(read_as<Value::List>(json)); return;
    case Tape::Kind::object: break;
    }
    const std::vector<Node::Member> members = json.members();
    const std::string_view key = members.size() == 1 ? members[0].first : "";
    if (key == "deal") {
        value = read_as<Deal>(members[0].second);
        return;
    }
    const auto kind = std::find(rules::kind_names.begin(), rules::kind_names.end(), key);
    if (kind == rules::kind_names.end()) {
        throw Malformed{R"(an object must be a thing, as {"faction": [index, generation]}, or {"deal": [...]})"};
    }
    const Node pair = members[0].second;
    value = Thing{static_cast<Kind>(kind - rules::kind_names.begin()), read_as<std::uint32_t>(pair.at(0)),
                  read_as<std::uint32_t>(pair.at(1))};
}

void write(Tape& out, const Args& args) {
    out.add_list([&] {
        for (const Arg& arg : args) {
            write_list(out, arg.name, arg.value);
        }
    });
}

void read(Node json, Args& args) {
    // An object is as good, where the order does not matter.
    if (json.kind() == Tape::Kind::object) {
        for (const auto& [name, value] : json.members()) {
            args.push_back({std::string(name), read_as<Value>(value)});
        }
    } else if (!json.is_null()) {
        for (const Node pair : json) {
            args.push_back({read_as<std::string>(pair.at(0)), read_as<Value>(pair.at(1))});
        }
    }
}

void write(Tape& out, const Wide& wide) {
    out.add_string(fmt::format_int(wide.number).c_str());
}

void read(Node json, Wide& wide) {
    wide.number = from_digits<std::uint64_t>(json.string(), 10);
}

} // namespace archive

std::string to_json(const Command& command) {
    return state::or_empty(state::through_door([&] { return archive::command_text(command); }));
}

Result<Command> command_from_json(std::string_view json) {
    return state::through_door([&] {
        try {
            return archive::read_command(archive::Tape::parsed(json).root());
        } catch (const archive::Json::exception& failure) {
            throw state::Refusal{{"bad_json", fmt::format("this is not a command: {}", archive::cause_of(failure))}};
        } catch (const archive::Malformed& failure) {
            throw state::Refusal{{"bad_json", fmt::format("this is not a command: {}", failure.message)}};
        }
    });
}

} // namespace entente
