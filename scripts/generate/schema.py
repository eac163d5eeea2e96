"""The JSON Schema of the protocol."""
import json
from dataclasses import replace
from typing import Any

from table import IDS, NOTICE, Entry, Member, Table, Type

Schema = dict[str, Any]

PLAIN = {"string": "string", "wording": "string", "boolean": "boolean", "number": "number", "integer": "integer",
         "int": "integer", "legal": "null"}
NAMES = {"serial": "wide", "count": "wide", "faction_info": "faction_def"}


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{NAMES.get(name, name)}"}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def closed(properties: Schema, *required: str) -> Schema:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, **needs, "additionalProperties": False}


def spelt(type_: Type) -> Schema:
    bare = (array(spelt(type_.element)) if type_.element
            else {"type": PLAIN[type_.name]} if type_.name in PLAIN else ref(type_.name))
    if not type_.nullable or type_.name in ("value", "subject"):
        return bare
    return {**bare, "type": [bare["type"], "null"]} if "type" in bare else {"anyOf": [bare, {"type": "null"}]}


def described(doc: str, schema: Schema) -> Schema:
    return {"description": doc, **schema} if doc else schema


STRING = {"type": "string"}
BASIC: dict[str, Schema] = {
    "id": described("The client's own mark on a request, which the reply repeats.", {"type": ["string", "number"]}),
    "language": described("Adds `text` in this language to each record that can have one.",
                          {"type": ["string", "null"]}),
    "wide": described("A 64-bit number. From 2^53 up it must be a string.",
                      {"type": ["integer", "string"], "minimum": 0, "maximum": 2**53 - 1, "pattern": "^[0-9]+$"}),
    "digits": {**STRING, "pattern": "^[0-9]+$"},
    "hash": {**STRING, "pattern": "^[0-9a-f]{16}$"},
    "address": described("An index and a generation; or, in a request, a name.", {
        "type": ["array", "string"], "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2}),
    "thing": {"type": "object", "propertyNames": ref("kind"), "additionalProperties": ref("address"),
              "minProperties": 1, "maxProperties": 1},
    **{kind: {**ref("thing"), "required": [kind]} for kind in IDS},
    "subject": described("The world, one thing, or two.",
                         {"anyOf": [{"type": "null"}, ref("thing"), {**array(ref("thing")), "maxItems": 2}]}),
    "value": {"anyOf": [{"type": ["null", "boolean", "number", "string"]}, ref("thing"), array(ref("value")),
                        ref("deal")]},
    "args": described("Named values. A request may list them, as [name, value] pairs or as names and values in turn.",
                      {"type": ["object", "array"], "additionalProperties": ref("value"), "items": ref("value")}),
    "deal": described("A list of items. A request may give one item alone, or wrap the list as a recording does.",
                      {"anyOf": [array(ref("item")), ref("item"), closed({"deal": array(ref("item"))}, "deal")]}),
    "change": closed({"subject": ref("subject"), "field": STRING, "value": ref("value")}, "field", "value"),
    "overlay": described("Changes that a query sees as if they had happened.",
                         closed({"deal": ref("deal"), "changes": array(ref("change"))})),
    "file": described("With either its text, or two hex digits for each byte.", {
        **closed({"path": STRING, "text": STRING, "hex": STRING}, "path"), "minProperties": 2, "maxProperties": 2}),
    "layer": described("A shipped name, a path on disk, or files in memory.",
                       {"anyOf": [STRING, closed({"name": STRING, "files": array(ref("file"))}, "name", "files")]}),
    "parameter_names": {"type": "object", "additionalProperties": array(STRING)},
}


def request(operation: Entry) -> Schema:
    properties: Schema = {"command": {"const": operation.name}, "id": True, "language": True}
    for each in operation.parameters:
        properties[each.name] = spelt(replace(each.type, nullable=each.may_be_absent))
    required = [each.name for each in operation.parameters if not each.may_be_absent]
    return described(operation.doc, closed(properties, *required))


def record(entry: Entry) -> Schema:
    def is_required(member: Member) -> bool:
        return member.type.name != "wording" and (entry.name, member.name) != ("item", "args")
    properties = {each.name: described(each.doc, spelt(each.type)) for each in entry.members}
    return described(entry.doc, closed(properties, *(each.name for each in entry.members if is_required(each))))


def successes(table: Table) -> list[Schema]:
    commands: dict[Type, list[str]] = {}
    for each in table.operations:
        commands.setdefault(each.result or Type("legal"), []).append(each.name)
    return [{"properties": {"command": {"enum": names}, "result": spelt(result)}} for result, names in commands.items()]


def laid_out(value: Any, indent: str = "", lead: int = 0) -> str:
    """On one line where it fits."""
    flat = json.dumps(value)
    if len(indent) + lead + len(flat) < 120 or not isinstance(value, (dict, list)):
        return flat
    parts = ([(json.dumps(key) + ": ", each) for key, each in value.items()] if isinstance(value, dict)
             else [("", each) for each in value])
    lines = [f"{indent}  {key}{laid_out(each, indent + '  ', len(key))}" for key, each in parts]
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + indent + flat[-1]


def files(table: Table) -> dict[str, str]:
    envelope = {"id": ref("id"), "command": STRING}
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": NOTICE,
        "title": "One line of Entente's JSON protocol",
        "description": "A request to `entente serve`, or its reply. docs/protocol.md is the guide.",
        "anyOf": [ref("request"), ref("reply")],
        "$defs": {
            "request": {"type": "object", "properties": {"id": ref("id"), "language": ref("language")},
                        "required": ["command"], "oneOf": [request(each) for each in table.operations]},
            "reply": {"oneOf": [ref("refusal"), ref("success")]},
            "refusal": closed({**envelope, "error": ref("error")}, "error"),
            "success": {**closed({**envelope, "result": True}, "command", "result"), "oneOf": successes(table)},
            **BASIC,
            **{name: described(enum.doc, {"enum": enum.values}) for name, enum in table.enums.items()},
            **{NAMES.get(name, name): record(entry) for name, entry in table.records.items()},
        },
    }
    return {"schemas/protocol.schema.json": laid_out(whole) + "\n"}
