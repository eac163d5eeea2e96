"""The protocol's side in C++. The compiler then holds each row to the method that it calls."""
from table import IDS, NOTICE, Entry, Member, Table, Type, pascal, wrapped

NAMES = {
    "string": "std::string", "boolean": "bool", "number": "double", "integer": "Tick", "int": "int",
    "serial": "std::uint64_t", "wide": "std::uint64_t", "count": "std::uint64_t", "legal": "std::monostate",
    "front": "War::Front", "faction_info": "FactionDef", **{kind: pascal(kind) + "Id" for kind in IDS},
}
OPENING = f"// {NOTICE}\n// clang-format off\n"


def spelt(type_: Type, table: Table) -> str:
    if type_.element:
        return f"std::vector<{spelt(type_.element, table)}>"
    name = NAMES.get(type_.name, pascal(type_.name))
    return f"std::optional<{name}>" if type_.nullable and type_.name in table.records else name


def members(record: Entry, table: Table) -> str:
    def visit(member: Member) -> str:
        held = f"Digits(x.{member.name})" if member.type.name == "digits" else f"x.{member.name}"
        return f'    f("{member.name}", {held});\n'
    body = "".join(visit(member) for member in record.members if not member.is_added)
    return body and f"template <class F> void members(F f, {spelt(Type(record.name), table)}& x) {{\n{body}}}\n"


def spellings(enum: Entry) -> str:
    opening = f"constexpr auto spellings({pascal(enum.name)}) {{\n"
    values = [f'"{value}"' for value in enum.values]
    return opening + wrapped("    return std::to_array<std::string_view>({", values, "});", " " * 8) + "\n}\n"


def function(operation: Entry, table: Table) -> str:
    lines = [f"Json run_{operation.name}(const Request& request) {{"]
    for each in operation.parameters:
        getter = "living<FactionId>" if each.type.name == "faction" else f"get<{spelt(each.type, table)}>"
        lines.append(f'    const auto {each.name} = request.{getter}("{each.name}");')
    owner = "ruleset" if operation.form == "ruleset" else "world"
    call = f"request.stage.{owner}().{operation.name}({', '.join(each.name for each in operation.parameters)})"
    result = spelt(operation.result or Type("legal"), table)
    return "\n".join([*lines, f"    return request.reply_to<{result}>([&] {{ return {call}; }});", "}\n"])


def row(operation: Entry) -> str:
    def parameter(each: Member) -> str:
        need = "nothing" if each.may_be_absent else "presence" if each.type.name == "value" else "value"
        return f'{{"{each.name}", Need::{need}}}'
    run = (f"by_hand::{operation.name}" if "c++" in operation.by_hand
           else "apply_command" if operation.form == "command" else f"run_{operation.name}")
    parameters = [parameter(each) for each in operation.parameters]
    return wrapped(f'        {{"{operation.name}", {{{run}, {{', parameters, "}}},", " " * 12) + "\n"


def files(table: Table) -> dict[str, str]:
    by_hand = [each.name for each in table.operations if "c++" in each.by_hand]
    args_members = ", ".join(f'"{name}"' for name in table.args_members)
    return {
        "src/api/protocol_records.hpp": "".join([
            OPENING, '#pragma once\n\n#include <entente/entente.hpp>\n\n#include <array>\n\n',
            "namespace entente::api {\n\n",
            "/// Written as text, since a JSON number cannot hold all 64 bits.\n",
            *(f"struct {name} {{\n    {name}(std::uint64_t all) : bits(all) {{}}\n    std::uint64_t bits;\n}};\n"
              for name in ("Digits", "Hash")), "\n",
            "/// The members that hold what a ruleset names.\n",
            f"constexpr auto args_members = std::to_array<std::string_view>({{{args_members}}});\n\n",
            *map(spellings, table.enums.values()), "\n",
            *(members(record, table) for record in table.records.values()),
            "\n} // namespace entente::api\n"]),
        "src/api/protocol_by_hand.hpp": "".join([
            OPENING, '#pragma once\n\n#include "api/protocol.hpp"\n\nnamespace entente::api::by_hand {\n\n',
            *(f"Json {name}(const Request& request);\n" for name in by_hand),
            "\n} // namespace entente::api::by_hand\n"]),
        "src/api/protocol_operations.cpp": "".join([
            OPENING, '#include "api/protocol_by_hand.hpp"\n\nnamespace entente::api {\nnamespace {\n\n',
            *(function(each, table) + "\n" for each in table.generated("c++", "query", "change", "ruleset")),
            "} // namespace\n\nconst Operations& operations() {\n    static const Operations all{\n",
            *map(row, table.operations),
            "    };\n    return all;\n}\n\n} // namespace entente::api\n"]),
    }
