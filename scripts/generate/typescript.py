"""The JavaScript binding's methods and types."""
from dataclasses import replace

from table import IDS, NOTICE, Entry, Member, Table, Type, camel, pascal, wrapped

PLAIN = {
    "string": "string", "wording": "string", "hash": "string", "boolean": "boolean", "number": "number",
    "integer": "number", "int": "number", "serial": "number", "digits": "bigint",
}
NAMES = {"thing": "Id", "count": "Wide", "event": "WorldEvent", "error": "Refusal",
         **{kind: pascal(kind) + "Id" for kind in IDS}}
KEYWORDS = {"arguments": "args"}
OPENING = f"// {NOTICE}\n"
TYPES = 'import type * as T from "../types.js";\n'


def named(name: str) -> str:
    return NAMES.get(name, pascal(name))


def spelt(type_: Type) -> str:
    if type_.element:
        bare = f"({spelt(type_.element)})[]" if type_.element.nullable else f"{spelt(type_.element)}[]"
    else:
        bare = PLAIN.get(type_.name, f"T.{named(type_.name)}")
    return bare + (" | null" if type_.nullable and type_.name != "value" else "")


def optional(member: Member) -> str:
    """The mark and type of one that may be left out. An id that a query gave may be null."""
    return f"?: {spelt(replace(member.type, nullable=member.type.name in IDS))}"


def local(member: Member) -> str:
    return KEYWORDS.get(member.alias, camel(member.alias))


def parameter(member: Member) -> str:
    if member.is_rest:
        return f"...{local(member)}: {spelt(member.type)}"
    declared = optional(member) if member.default is not None else f": {spelt(member.type)}"
    return local(member) + (declared.replace(": ", ": readonly ") if member.type.element else declared)


def comment(doc: str, indent: str) -> str:
    return doc and f"{indent}/** {doc} */\n"


def declared(doc: str, name: str, parameters: list[str], result: str, body: str) -> str:
    head = wrapped(f"  {name}(", parameters, f"): {result} {{", " " * 4)
    return f"{comment(doc, '  ')}{head}\n    {body};\n  }}\n"


def method(operation: Entry, table: Table) -> str:
    parameters = [parameter(each) for each in operation.members]
    arguments = []
    if operation.options:
        parameters.append(f"options: T.{named(operation.options.name)} = {{}}")
        arguments.append("...options")
    for each in operation.members:
        value = f"asSent({local(each)})" if each.type.name in table.records else local(each)
        arguments.append(value if value == each.name else f"{each.name}: {value}")
    request = f'"{operation.name}"' + (f", {{ {', '.join(arguments)} }}" if arguments else "")

    name = camel(operation.name)
    if operation.gives == "legal":
        why_not = "whyNot" + pascal(operation.name.removeprefix("may_"))
        is_legal = f"return this.{why_not}({', '.join(map(local, operation.members))}) === null"
        return declared(operation.doc, name, parameters, "boolean", is_legal) + declared(
            "What blocks that, or null if nothing does.", why_not, parameters, "EntenteError | null",
            f"return this.obstacle({request})")
    if not operation.result:
        return declared(operation.doc, name, parameters, "void", f"this.call({request})")
    call = f"BigInt(this.call<string>({request}))" if operation.gives == "digits" else f"this.call({request})"
    return declared(operation.doc, name, parameters, spelt(operation.result), f"return {call}")


def declaration(entry: Entry) -> str:
    text = comment(entry.doc, "")
    if entry.form == "enum":
        return text + f"export type {named(entry.name)} =" + "".join(f'\n  | "{v}"' for v in entry.values) + ";\n"
    text += f"export interface {named(entry.name)} {{\n"
    for each in entry.members:
        # Options go into the request as they are, so they keep the protocol's names.
        line = each.name + optional(each) if entry.form == "options" else f"{camel(each.name)}: {spelt(each.type)}"
        text += f"{comment(each.doc, '  ')}  {line};\n"
    return text + "}\n"


def files(table: Table) -> dict[str, str]:
    def methods(imports: str, opening: str, *forms: str) -> str:
        body = "".join(method(each, table) for each in table.generated("js", *forms))
        imports += 'import { asSent } from "../json.js";\n' if "asSent(" in body else ""
        return f"{OPENING}{imports}{TYPES}\nexport abstract class {opening}\n{body}}}\n"

    def listed(names: list[str]) -> str:
        return "[" + ", ".join(f'"{name}"' for name in names) + "]"

    call = "abstract call<Result = unknown>(command: string, args?: object): Result;\n"
    gives_args = [each.name for each in table.operations if each.gives in ("args", "parameter_names")]
    entries = [*table.enums.values(), *table.options.values(), *table.records.values()]
    generated = {
        "records": OPENING + TYPES + "".join("\n" + declaration(each) for each in entries),
        "names": "".join([
            OPENING, "\n/** In the order of entente.h. */\n",
            f"export const kinds = {listed(table.enums['kind'].values)} as const;\n",
            "/** The members that hold what a ruleset names, and the commands that give it. */\n",
            f"export const argsMembers = {listed(table.args_members)};\n",
            f"export const argsCommands = {listed(gives_args)};\n"]),
        "ruleset": methods("", f"RulesetQueries {{\n  protected {call}", "ruleset"),
        "queries": methods(
            'import type { EntenteError } from "../error.js";\n',
            f"WorldQueries {{\n  {call}"
            "  protected abstract obstacle(query: string, args: object): EntenteError | null;\n", "query"),
        "commands": methods('import { WorldView } from "../view.js";\n', "WorldCommands extends WorldView {",
                            "command", "change"),
    }
    return {f"bindings/js/src/generated/{name}.ts": text for name, text in generated.items()}
