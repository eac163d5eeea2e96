"""The records and methods of the Godot add-on, with documentation for Godot's editor."""
import re

from table import IDS, NOTICE, Entry, Member, Table, Type, pascal, wrapped

# Godot has these names already.
RENAMED = {"set": "set_field", "get": "get_field", "name": "name_of", "language": "language_for", "load": "load_save",
           "hash": "state_hash", "error": "refusal"}
WHOLE = ("integer", "int", "serial", "count")
# Each type, and the function below that makes it of a result. That is null if the call was refused.
TYPES = {
    **dict.fromkeys(("string", "wording", "hash"), ("String", "_text")), **dict.fromkeys(WHOLE, ("int", "_whole")),
    **dict.fromkeys(("thing", *IDS), ("Vector3i", "_id")), **dict.fromkeys(("wide", "digits"), ("int", "_wide")),
    **dict.fromkeys(("args", "item", "overlay"), ("Dictionary", "_named")), "deal": ("Array", "_list"),
    **dict.fromkeys(("value", "subject"), ("Variant", "")),
    "boolean": ("bool", "_flag"), "number": ("float", "_number"),
}
NONE = {"String": '""', "Vector3i": "NOBODY", "Dictionary": "{}", "Array": "[]"}

OPENING = f"""# {NOTICE}
@tool
class_name EntenteBase
extends Node
## The records and most of the methods of [Entente], which is the node to use.

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class", "unsafe_call_argument")

## The null id. An id is a [Vector3i]: it compares by value, serves as a key, and outlives a save.
const NOBODY := Vector3i.ZERO
"""

CLOSING = "".join(f"""

static func {function}(result: Variant) -> {type_}:
\treturn {none} if result == null else result
""" for function, type_, none in [
    ("_text", "String", '""'), ("_id", "Vector3i", "NOBODY"), ("_named", "Dictionary", "{}"), ("_list", "Array", "[]"),
    ("_flag", "bool", "false"), ("_number", "float", "0.0")]) + """

static func _whole(result: Variant) -> int:
\treturn int(_number(result))


# From 2^63 up, this wraps round to a negative number with the same bits.
static func _wide(result: Variant) -> int:
\tvar bits := 0
\tfor digit in _text(result):
\t\tbits = bits * 10 + digit.to_int()
\treturn bits


static func _member(members: Dictionary, result: Variant) -> int:
\treturn members.get(_text(result).to_upper(), 0)


static func _spelling(members: Dictionary, member: int) -> String:
\treturn str(members.find_key(member)).to_lower()


func _ask(_query: String, _arguments: Dictionary) -> Variant:
\treturn null


func _is_legal(_query: String, _arguments: Dictionary) -> bool:
\treturn false


# Gives true for a change that has no result of its own.
func _change(_command: String, _arguments: Dictionary) -> Variant:
\treturn null
"""


def class_of(name: str) -> str:
    return pascal(RENAMED.get(name, name))


def documented(text: str, indent: str = "") -> str:
    return f"{indent}## " + re.sub(r"`(.+?)`", r"[code]\1[/code]", text) + "\n" if text else ""


def spelt(type_: Type) -> str:
    if type_.element:
        element = spelt(type_.element)
        return "Array" if element == "Variant" or type_.element.nullable else f"Array[{element}]"
    return TYPES[type_.name][0] if type_.name in TYPES else class_of(type_.name)


def read(type_: Type, result: str, table: Table, owner: str = "") -> str:
    """The expression that makes a value of a result. A typed array must then be filled by `assign`."""
    if type_.element:
        is_record = type_.innermost in table.records and type_.innermost not in TYPES
        return f"{owner}_list({result})" + f".map({class_of(type_.innermost)}.read)" * is_record
    if type_.name in table.enums:
        return f"{owner}_member({pascal(type_.name)}, {result}) as {pascal(type_.name)}"
    if type_.name not in TYPES:
        return f"{class_of(type_.name)}.read({result})"
    return f"{owner}{TYPES[type_.name][1]}({result})" if TYPES[type_.name][1] else result


def enum(entry: Entry) -> str:
    return f"\n{documented(entry.doc)}enum {pascal(entry.name)} {{ {', '.join(entry.values).upper()} }}\n"


def record(entry: Entry, table: Table) -> str:
    name = class_of(entry.name)
    members = "".join(documented(each.doc, "\t") + f"\tvar {each.name}: {spelt(each.type)}\n" for each in entry.members)
    filled = ""
    for each in entry.members:
        value = read(each.type, f'fields.get("{each.name}")', table, "EntenteBase.")
        filled += f"\t\tmade.{each.name}" + (f".assign({value})\n" if each.type.element else f" = {value}\n")
    return (f"\n\n{documented(entry.doc)}class {name}:\n{members}"
            "\t## All of it, as the protocol has it.\n\tvar plain: Dictionary\n\n"
            f"\t## The record that a [member plain] dictionary stands for, or null.\n"
            f"\tstatic func read(result: Variant) -> {name}:\n\t\tif result == null:\n\t\t\treturn null\n"
            f"\t\tvar fields: Dictionary = result\n\t\tvar made := {name}.new()\n\t\tmade.plain = fields\n"
            f"{filled}\t\treturn made\n")


def parameter(member: Member, table: Table) -> str:
    type_ = "Array" if member.type.element else spelt(member.type)
    if member.default is None and not member.is_rest:
        return f"{member.alias}: {type_}"
    default = member.default or "none"
    if member.type.name in table.enums:
        default = f"{type_}.{default.upper()}"
    return f"{member.alias}: {type_} = {NONE[type_] if default == 'none' else default}"


def passed(member: Member, table: Table) -> str:
    name, value = member.type.name, member.alias
    if name in ("wide", "count"):
        value = f"String.num_uint64({value})"
    elif name in table.enums:
        value = f"_spelling({pascal(name)}, {value})"
    elif name in table.records:
        value += ".plain"
    elif name == "string" and (member.default == "none" or member.type.nullable):
        value = f"{value} as Variant if {value} else null"
    return f'"{member.name}": {value}'


def method(operation: Entry, table: Table) -> str:
    gives = spelt(operation.result) if operation.result and operation.gives != "legal" else "bool"
    header = wrapped(f"func {RENAMED.get(operation.name, operation.name)}(",
                     [parameter(each, table) for each in operation.parameters], f") -> {gives}:", "\t\t")
    function = "_is_legal" if operation.gives == "legal" else "_change" if operation.form in (
        "command", "change") else "_ask"
    call = wrapped(f'{function}("{operation.name}", {{', [passed(each, table) for each in operation.parameters], "})",
                   "\t\t\t")
    value = call if operation.gives == "legal" else read(operation.result or Type("boolean"), call, table)
    body = f"\treturn {value}"
    if gives.startswith("Array["):
        body = f"\tvar all: {gives} = []\n\tall.assign({value})\n\treturn all"
    return f"\n\n{documented(operation.doc)}{header}\n{body}\n"


def files(table: Table) -> dict[str, str]:
    operations = table.generated("gdscript", "ruleset", "query", "change", "command")
    return {"integrations/godot/addons/entente/base.gd": "".join([
        OPENING, *map(enum, table.enums.values()),
        *(record(each, table) for each in table.records.values() if each.name not in TYPES),
        *(method(each, table) for each in operations), CLOSING])}
