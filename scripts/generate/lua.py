"""The Lua binding's methods, with annotations for the Lua language server."""
from table import IDS, NOTICE, Entry, Member, Table, Type, pascal, wrapped

NAMES = {
    "string": "string", "wording": "string?", "hash": "string", "boolean": "boolean", "number": "number",
    "integer": "integer", "int": "integer", "serial": "integer", "count": "integer", "legal": "true",
    "digits": "entente.Wide", "args": "table<string, entente.Value>", **dict.fromkeys(("thing", *IDS), "entente.Id"),
}
# The functions of entente/convert.lua that make an argument fit for JSON.
GOING_IN = {"wide": "convert.wide", "count": "convert.count", "overlay": "convert.unless_empty"}


def spelt(type_: Type, may_be_nil: bool = False) -> str:
    bare = f"{spelt(type_.element)}[]" if type_.element else NAMES.get(type_.name, f"entente.{pascal(type_.name)}")
    return bare + ("?" if type_.nullable or may_be_nil else "")


def annotation(entry: Entry) -> str:
    if entry.form == "enum":
        values = "".join(f'---| "{value}"\n' for value in entry.values)
        return f"--- {entry.doc}\n---@alias entente.{pascal(entry.name)}\n{values}\n"
    lines = [f"--- {entry.doc}", f"---@class entente.{pascal(entry.name)}"]
    lines += [f"---@field {each.name} {spelt(each.type, each.may_be_absent)} {each.doc}".rstrip()
              for each in entry.members]
    return "\n".join(lines) + "\n\n"


def passed(member: Member) -> str:
    value = "convert.list(...)" if member.is_rest else member.alias
    return f"{member.name} = " + (f"{GOING_IN[member.type.name]}({value})" if member.type.name in GOING_IN else value)


def method(operation: Entry) -> str:
    lines, names = [f"--- {operation.doc}"], []
    for each in operation.members:
        names.append("..." if each.is_rest else each.alias)
        type_ = spelt(each.type.element or each.type) if each.is_rest else spelt(each.type, each.may_be_absent)
        lines.append(f"---@param {names[-1]} {type_}")
    if operation.options:
        names.append("options")
        lines.append(f"---@param options entente.{pascal(operation.options.name)}?")
    lines.append(f"---@return {spelt(operation.result or Type('legal'), True)}")
    owner = "Ruleset" if operation.form == "ruleset" else "World"
    lines.append(f"function {owner}:{operation.name}({', '.join(names)})")

    arguments = [passed(each) for each in operation.members]
    if operation.options:
        lines.append("    local arguments = convert.copy(options)")
        lines += [f"    arguments.{each}" for each in arguments]
        lines += [f"    arguments.{each.name} = {GOING_IN[each.type.name]}(arguments.{each.name})"
                  for each in operation.options.members if each.type.name in GOING_IN]
    finish = "convert.done(" if not operation.result or operation.gives == "legal" else ""
    finish = "convert.narrow(" if operation.gives == "digits" else finish
    call, closing = f'    return {finish}self:call("{operation.name}"', "))" if finish else ")"
    lines.append(f"{call}, arguments{closing}" if operation.options
                 else wrapped(call + ", { ", arguments, " }" + closing, " " * 8) if arguments else call + closing)
    return "\n".join(lines) + "\nend\n\n"


def files(table: Table) -> dict[str, str]:
    kinds = ", ".join(f"{kind} = {number}" for number, kind in enumerate(table.enums["kind"].values))
    args_members = ", ".join(f"{name} = true" for name in table.args_members)
    return {
        "bindings/lua/entente/records.lua": "".join([
            f"-- {NOTICE}\n\n",
            *map(annotation, [*table.enums.values(), *table.options.values(), *table.records.values()]),
            f"return {{\n    kinds = {{ {kinds} }},\n",
            f"    args_members = {{ {args_members} }}, -- These hold what a ruleset names.\n}}\n"]),
        "bindings/lua/entente/methods.lua": "".join([
            f'-- {NOTICE}\nlocal convert = require("entente.convert")\n\n',
            "---@class entente.Ruleset\nlocal Ruleset = {}\n\n---@class entente.World\nlocal World = {}\n\n",
            *map(method, table.generated("lua", "ruleset", "query", "change", "command")),
            "return { Ruleset = Ruleset, World = World }\n"]),
    }
