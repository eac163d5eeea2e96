"""The Python binding's records and methods."""
import keyword
import textwrap

from table import IDS, NOTICE, Entry, Member, Table, Type, pascal, wrapped

NAMES = {
    "string": "str", "hash": "str", "wording": "str | None", "boolean": "bool", "number": "float", "legal": "bool",
    **dict.fromkeys(("integer", "int", "serial", "wide", "count", "digits"), "int"), "thing": "Id",
}
DEFAULTS = {"none": "None", "true": "True", "false": "False"}
GOING_OUT = {"value": "_value", "deal": "_value", "args": "_args", "digits": "int",
             **dict.fromkeys(("thing", *IDS), "_value")}

RECORDS_OPENING = f'''"""{NOTICE}"""
from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .ids import ID_CLASSES, Faction, Id, Subject

# None, a bool, a number, a name, an id, a deal, or a list of values. The ruleset says which.
Value = Any
Args = dict[str, Value]
Deal = list["Item"]


def _value(json: Any) -> Any:
    if isinstance(json, list):
        return [_value(each) for each in json]
    if not isinstance(json, dict):
        return json
    if "kind" in json:
        return Item._read(json)
    [(kind, place)] = json.items()
    return _value(place) if kind == "deal" else ID_CLASSES[kind](*place)


def _args(json: Any) -> Args:
    return {{name: _value(each) for name, each in json.items()}}


@dataclass(frozen=True)
class Change:
    """A field, as an overlay supposes it to be."""

    subject: Subject
    field: str
    value: Value


@dataclass(frozen=True)
class Overlay:
    """A deal and changed fields, seen as if they were true."""

    deal: Sequence[Item] = ()
    changes: Sequence[Change] = ()
'''

METHODS_OPENING = f'''"""{NOTICE}"""
from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast

from . import records as r
from ._native import EntenteError, wide
from .ids import Faction, Holding, Id, Knowledge, Region, Subject, Unit


class _Caller:
    def _call(self, command: str, arguments: Mapping[str, Any]) -> Any:
        raise NotImplementedError

    def _obstacle(self, query: str, arguments: Mapping[str, Any]) -> EntenteError | None:
        try:
            self._call(query, arguments)
        except EntenteError as error:
            if error.code in ("bad_argument", "bad_handle", "not_finite", "unknown_language", "wrong_type"):
                raise
            return error
        return None
'''


def identifier(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def docstring(text: str, indent: str) -> str:
    return textwrap.fill(f'"""{text}"""', 120, initial_indent=indent, subsequent_indent=indent)


def spelt(type_: Type, module: str = "", is_given: bool = False) -> str:
    if type_.element:
        bare = f"{'Iterable' if is_given else 'list'}[{spelt(type_.element, module)}]"
    elif type_.name == "deal" and is_given:
        bare = "Iterable[r.Item]"
    else:
        bare = NAMES.get(type_.name) or ("" if type_.name in (*IDS, "subject") else module) + pascal(type_.name)
    return bare + " | None" * (type_.nullable and type_.name != "value")


def read(type_: Type, json: str, table: Table, module: str = "") -> str:
    """The expression that makes a result of its JSON."""
    if type_.element:
        element = read(type_.element, "each", table, module)
        return json if element == "each" else f"[{element} for each in {json}]"
    if type_.name in table.records:
        return f"{json} and " * type_.nullable + f"{module}{pascal(type_.name)}._read({json})"
    function = GOING_OUT.get(type_.name)
    return f"{module * function.startswith('_')}{function}({json})" if function else json


def record(entry: Entry, table: Table) -> str:
    lines = ["@dataclass(frozen=True)", f"class {pascal(entry.name)}:", docstring(entry.doc, "    "), ""]
    readers = []
    for each in entry.members:
        lines.append(f"    {identifier(each.name)}: {spelt(each.type)}")
        lines += [docstring(each.doc, "    ")] if each.doc else []
        json = f'json.get("{each.name}")' if each.type.name == "wording" else f'json["{each.name}"]'
        readers.append(read(each.type, json, table))
    lines += ["", "    @staticmethod", f"    def _read(json: Any) -> {pascal(entry.name)}:",
              wrapped(f"        return {pascal(entry.name)}(", readers, ")", " " * (16 + len(pascal(entry.name))))]
    return "\n\n" + "\n".join(lines) + "\n"


def parameter(member: Member, table: Table) -> str:
    if member.is_rest:
        return f"*{member.alias}: {spelt(member.type.element or member.type, 'r.')}"
    type_ = spelt(member.type, "r.", True) + " | None" * (member.default == "none")
    if member.default is None:
        return f"{identifier(member.alias)}: {type_}"
    default = f'"{member.default}"' if member.type.name in table.enums else DEFAULTS.get(member.default, member.default)
    return f"{identifier(member.alias)}: {type_} = {default}"


def method(operation: Entry, table: Table) -> str:
    parameters = ["self", *(parameter(each, table) for each in operation.members)]
    if operation.options:  # A thing's name may go unnamed.
        parameters += [parameter(each, table) for each in operation.options.members]
        is_named = operation.options.members[0].name == "name" and len(operation.options.members) > 1
        parameters.insert(1 + len(operation.members) + is_named, "*")
    arguments = [f'"{each.name}": ' + (f'wide({each.alias}, "{each.name}")' if each.type.name in ("wide", "count")
                                       else identifier(each.alias)) for each in operation.parameters]

    def defined(name: str, gives: str, doc: str, *body: str) -> str:
        header = wrapped(f"    def {name}(", parameters, f") -> {gives}:", " " * (9 + len(name)))
        return "\n" + "\n".join([header, docstring(doc, " " * 8), *body]) + "\n"

    def called(opening: str, closing: str = "") -> str:
        opening = f'        {opening}("{operation.name}", {{'
        return wrapped(opening, arguments, "})" + closing, " " * len(opening))

    if operation.gives == "legal":
        return defined(operation.name, "bool", operation.doc, called("return self._obstacle", " is None")) + defined(
            operation.name.replace("may_", "why_not_"), "EntenteError | None",
            f"What makes `{operation.name}` false, if anything.", called("return self._obstacle"))
    if not operation.result:
        return defined(operation.name, "None", operation.doc, called("self._call"))
    gives, made = spelt(operation.result, "r."), read(operation.result, "json", table, "r.")
    is_untyped = made == "json" or made.startswith("r._value") and operation.gives != "value"
    return defined(operation.name, gives, operation.doc, called("json = self._call"),
                   "        return " + (f'cast("{gives}", {made})' if is_untyped else made))


def files(table: Table) -> dict[str, str]:
    def methods(name: str, *forms: str) -> str:
        body = "".join(method(each, table) for each in table.generated("python", *forms))
        return f"\n\nclass {name}(_Caller):{body}"

    enums = "".join(
        f"\n# {each.doc}\n" + wrapped(f"{pascal(name)} = Literal[", [f'"{value}"' for value in each.values], "]",
                                      " " * (11 + len(pascal(name)))) + "\n" for name, each in table.enums.items())
    names = sorted(["Args", "Change", "Deal", "Overlay", "Value", *map(pascal, [*table.enums, *table.records])])
    return {
        "bindings/python/entente/records.py": "".join([
            RECORDS_OPENING, "\n", enums, *(record(each, table) for each in table.records.values()),
            "\n\n", wrapped("__all__ = [", [f'"{name}"' for name in names], "]", " " * 11), "\n"]),
        "bindings/python/entente/methods.py": "".join([
            METHODS_OPENING, methods("RulesetQueries", "ruleset"), methods("WorldQueries", "query"),
            methods("WorldChanges", "command", "change")]),
    }
