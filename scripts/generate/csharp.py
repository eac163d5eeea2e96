"""The C# binding's methods and records, in C# 7."""
import re
from html import escape

from table import IDS, NOTICE, Entry, Member, Table, Type, camel, pascal, wrapped

NAMES = {
    "string": "string", "wording": "string", "severity": "string", "boolean": "bool", "number": "double",
    "integer": "long", "serial": "long", "int": "int", "wide": "ulong", "count": "ulong", "digits": "ulong",
    "hash": "ulong", "deal": "Item[]", **dict.fromkeys(("thing", *IDS), "Id"),
    "event": "WorldEvent", "entity": "WorldEntity", "action": "FactionAction",  # Unity or .NET has each short name.
}
KEYWORDS = {"event": "happening"}
PROPERTIES = {"now", "fingerprint"}
# How each is made from parsed JSON.
READERS = {
    "string": "(string){}", "bool": "(bool){}", "double": "(double){}", "long": "(long)(double){}",
    "int": "(int)(double){}", "Id": "new Value({}).Thing", "Value": "new Value({})", "Args": "new Args({})",
    "Item[]": "Record.ListOf<Item>({})",
}
INDENT = " " * 8


def named(name: str) -> str:
    return NAMES.get(name, pascal(name))


def reading(type_: Type, json: str, table: Table) -> str:
    if type_.element:
        element = named(type_.innermost)
        return (f"Record.ListOf<{element}>({json})" if type_.innermost in table.records
                else f"Record.Scores({json})" if type_.element == Type("number", nullable=True)
                else f"new Value({json}).List" if element == "Value" else f"Record.ArrayOf<{element}>({json})")
    name = named(type_.name)
    if type_.name in ("digits", "hash"):
        return f"Convert.ToUInt64((string){json}, {16 if type_.name == 'hash' else 10})"
    if name in READERS:
        return READERS[name].format(json)
    return f"Json.EnumFrom<{name}>({json})" if type_.name in table.enums else f"Record.Wrap<{name}>({json})"


def result_type(type_: Type, is_member: bool = False) -> str:
    if not type_.element:
        return named(type_.name)
    element = named(type_.innermost)
    return f"{element}[]" if element in ("Id", "double") and not is_member else f"IReadOnlyList<{element}>"


def local(member: Member) -> str:
    return KEYWORDS.get(member.alias, camel(member.alias))


def parameter(member: Member, with_default: bool = True) -> str:
    name = named(member.type.innermost)
    type_ = name if not member.type.element else "IEnumerable<Id>" if name == "Id" else f"{name}[]"
    if member.default is None or not with_default:
        return f"{type_} {local(member)}"
    default = f"{type_}.{pascal(member.default)}" if type_ == "Controller" else member.default
    none = f"default({type_})" if type_ in ("Id", "Value") else "null"
    return f"{type_} {local(member)} = {none if default == 'none' else default}"


def summary(doc: str, indent: str) -> str:
    marked = re.sub(r"`(.*?)`", r"<c>\1</c>", escape(doc, quote=False))
    return doc and f"{indent}/// <summary>{marked}</summary>\n"


def declared(opening: str, parameters: list[str], body: str) -> str:
    head = wrapped(f"{INDENT}public {opening}(", parameters, ") =>", INDENT + " " * 8)
    return f"{head}\n{INDENT}    {body};\n"


def overloads(result: str, name: str, members: list[Member], body: str) -> str:
    """A list of values or items may also be spread, if all that follows it can be left out."""
    parameters = [parameter(each) for each in members]
    for at, each in enumerate(members):
        is_spread = each.type.name == "deal" or each.type.element == Type("value")
        if is_spread and all(later.default is not None for later in members[at + 1:]):
            parameters[at] = parameter(each, with_default=False)
            spread = [*parameters[:at], f"params {parameters[at]}"]
            if at == len(members) - 1:
                return declared(f"{result} {name}", spread, body)
            filler = parameters[at + 1].partition(" = ")[2]
            forward = f"{name}({', '.join(map(local, members[:at + 1]))}, {filler})"
            return declared(f"{result} {name}", parameters, body) + declared(f"{result} {name}", spread, forward)
    return declared(f"{result} {name}", parameters, body)


def method(operation: Entry, table: Table) -> str:
    name, members = pascal(operation.name), operation.parameters
    arguments = [f'"{operation.name}"', *(f'"{each.name}", {local(each)}' for each in members)]
    text = summary(operation.doc, INDENT)
    if operation.gives == "legal":
        forward = f"{name}({', '.join(map(local, members))}, out EntenteException why)"
        return "".join([
            text, overloads("bool", name, members, forward), summary("If not, `why` names what blocks it.", INDENT),
            declared(f"bool {name}", [*map(parameter, members), "out EntenteException why"],
                     f"May(out why, {', '.join(arguments)})")])
    call = wrapped("Call(", arguments, ")", INDENT + " " * 9)
    if not operation.result:
        return text + overloads("void", name, members, call)
    result, body = result_type(operation.result), reading(operation.result, call, table)
    if operation.name in PROPERTIES:
        return f"{text}{INDENT}public {result} {name} => {body};\n"
    return text + overloads(result, name, members, body)


def record(entry: Entry, table: Table) -> str:
    text = f"{summary(entry.doc, ' ' * 4)}    public sealed partial class {named(entry.name)} : Record\n    {{\n"
    for each in entry.members:
        body = reading(each.type, f'Member("{each.name}")', table).replace("Record.", "")
        text += summary(each.doc, INDENT)
        text += f"{INDENT}public {result_type(each.type, True)} {pascal(each.name)} => {body};\n"
    return text + "    }\n"


def enum(entry: Entry) -> str:
    opening = f"    public enum {named(entry.name)} {{ "
    return summary(entry.doc, " " * 4) + wrapped(opening, list(map(pascal, entry.values)), " }", INDENT) + "\n"


def source(parts: list[str]) -> str:
    usings = "using System;\nusing System.Collections.Generic;\n"
    body = "\n".join(parts)
    return f"// {NOTICE}\n{usings}\nnamespace Entente\n{{\n    using Internal;\n\n{body}}}\n"


def files(table: Table) -> dict[str, str]:
    def methods(owner: str, *forms: str) -> str:
        body = "\n".join(method(each, table) for each in table.generated("c#", *forms))
        return source([f"    public {owner}\n    {{\n{body}    }}\n"])

    args_members = ", ".join(f'"{name}"' for name in table.args_members)
    return {
        "bindings/csharp/World.Queries.cs": methods("partial class World", "query"),
        "bindings/csharp/World.Commands.cs": methods("partial class World", "command", "change"),
        "bindings/csharp/Ruleset.Queries.cs": methods("sealed partial class Ruleset", "ruleset"),
        "bindings/csharp/Records.cs": source([
            *(enum(each) for each in table.enums.values() if each.name not in NAMES),
            f"    public abstract partial class Record\n    {{\n{INDENT}// These hold what a ruleset names.\n"
            f"{INDENT}internal static readonly string[] ArgsMembers = {{ {args_members} }};\n    }}\n",
            *(record(each, table) for each in table.records.values() if each.name != "error")]),
    }
