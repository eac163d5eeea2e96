"""Reads src/api/operations.txt, whose opening comment gives its syntax."""
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

SOURCE = "src/api/operations.txt"
NOTICE = f"Written by `./dev generate` from {SOURCE}. Do not edit."
LANGUAGES = {"c++", "lua", "c#", "js", "python", "gdscript"}
IDS = ("faction", "region", "holding", "unit", "knowledge")

# The types that each language spells for itself.
BASIC = {
    "string", "boolean", "number",
    "integer",  # A tick or a count, which may need 64 bits.
    "int",  # A line or an index.
    "serial",  # The number of a prompt or an order.
    "wide",  # A key or a seed: all 64 bits, going in.
    "count",  # The same, but never negative.
    "digits",  # All 64 bits, coming out.
    "hash",
    "wording",  # A string that is there only if a language was given.
    "legal",  # No result: a refusal is the answer no.
    "thing", *IDS, "subject", "value", "args", "deal", "overlay", "layer", "parameter_names",
}


class Mistake(Exception):
    pass


@dataclass(frozen=True)
class Type:
    """A name, or a list of `element`."""
    name: str = ""
    element: Type | None = None
    nullable: bool = False

    @staticmethod
    def read(text: str) -> Type:
        if text.endswith("?"):
            return replace(Type.read(text[:-1]), nullable=True)
        return Type(element=Type.read(text[:-2])) if text.endswith("[]") else Type(text)

    @property
    def innermost(self) -> str:
        return self.element.innermost if self.element else self.name


@dataclass(frozen=True)
class Member:
    """A parameter of an operation, or a member of a record."""
    name: str
    type: Type
    alias: str
    default: str | None = None
    is_rest: bool = False
    is_added: bool = False
    doc: str = ""

    @property
    def may_be_absent(self) -> bool:
        return self.default is not None or self.is_rest or self.type.nullable or self.type.name == "subject"


@dataclass
class Entry:
    """An operation, a record, a set of options or an enum."""
    form: str
    name: str
    section: str
    doc: str = ""
    members: list[Member] = field(default_factory=list)
    result: Type | None = None
    by_hand: set[str] = field(default_factory=set)
    options_name: str = ""
    options: Entry | None = None
    values: list[str] = field(default_factory=list)

    @property
    def parameters(self) -> list[Member]:
        """As a request names them."""
        return self.members + (self.options.members if self.options else [])

    @property
    def gives(self) -> str:
        return self.result.name if self.result else ""


@dataclass
class Table:
    operations: list[Entry]
    records: dict[str, Entry]
    options: dict[str, Entry]
    enums: dict[str, Entry]

    def generated(self, language: str, *forms: str) -> list[Entry]:
        return [each for each in self.operations if each.form in forms and language not in each.by_hand]

    @property
    def args_members(self) -> list[str]:
        """The names under which a record holds what a ruleset names."""
        return sorted({m.name for record in self.records.values() for m in record.members if m.type.name == "args"})


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def wrapped(opening: str, parts: list[str], closing: str, indent: str) -> str:
    """The parts between commas, going on after `indent` wherever a line would pass 120 columns."""
    lines = [opening]
    for number, part in enumerate(parts):
        part += closing if number == len(parts) - 1 else ","
        if number > 0 and len(lines[-1]) + 1 + len(part) > 120:
            lines.append(indent + part)
        else:
            lines[-1] += (" " if number > 0 else "") + part
    return "\n".join(lines) if parts else opening + closing


def _match(pattern: str, text: str, wanted: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text)
    if not found:
        raise Mistake(f"expected {wanted}, not '{text}'")
    return found


def _member(text: str) -> Member:
    pattern = r"(\.\.\.|[.+])?(\w+)(?: as (\w+))?: (\S+)(?: = (\S+))?(?: {2,}(.+))?"
    mark, name, alias, type_text, default, doc = _match(pattern, text, "`name: type`").groups()
    return Member(name, Type.read(type_text), alias or name, default, mark == "...", mark == "+", doc or "")


def _entry(line: str, section: str) -> Entry:
    if found := re.fullmatch(r"(record|options) (\w+)", line):
        return Entry(found[1], found[2], section)
    if found := re.fullmatch(r"enum (\w+): (.+)", line):
        return Entry("enum", found[1], section, values=found[2].split())
    pattern = r"(query|change|command|ruleset|other) (\w+)\((.*)\)(?: -> (\S+))?(?: +by hand: (.+))?"
    form, name, parameters, result, by_hand = _match(pattern, line, "an operation, a record or an enum").groups()
    entry = Entry(form, name, section, result=Type.read(result) if result else None)
    entry.by_hand = LANGUAGES if form == "other" else set((by_hand or "").split())
    if entry.by_hand - LANGUAGES:
        raise Mistake(f"the languages are: {', '.join(sorted(LANGUAGES))}")
    for text in parameters.split(", ") if parameters else []:
        if re.fullmatch(r"\.\.\.\w+", text):
            entry.options_name = text[3:]
        else:
            entry.members.append(_member(text))
    return entry


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number. One that ends in a comma goes on in the next."""
    for found in re.finditer(r"^[^#\n](?:.*,\n)*.*", text, re.MULTILINE):
        yield text.count("\n", 0, found.start()) + 1, re.sub(r",\n +", ", ", found[0])


def _complete(entry: Entry, table: Table) -> None:
    if not entry.doc:
        raise Mistake(f"'{entry.name}' needs a line of documentation")
    if entry.options_name:
        entry.options = table.options.get(entry.options_name)
        if not entry.options:
            raise Mistake(f"there are no options '{entry.options_name}'")
    for used in [member.type for member in entry.members] + ([entry.result] if entry.result else []):
        if used.innermost not in {*BASIC, *table.records, *table.enums}:
            raise Mistake(f"there is no type '{used.innermost}'")


def read(text: str) -> Table:
    entries: dict[int, Entry] = {}
    section, number = "", 0
    try:
        for number, line in _lines(text):
            if line.startswith("== "):
                section = line[3:]
            elif not line.startswith(" ") or not entries:
                entries[number] = entry = _entry(line, section)
            elif not entry.doc and line.strip()[:1] not in ".+":
                entry.doc = line.strip()
            else:
                entry.members.append(_member(line.strip()))
        kept = {form: {e.name: e for e in entries.values() if e.form == form} for form in ("record", "options", "enum")}
        table = Table([each for each in entries.values() if each.form not in kept], *kept.values())
        for number, entry in entries.items():
            _complete(entry, table)
    except Mistake as mistake:
        raise Mistake(f"{SOURCE}:{number}: {mistake}") from None
    return table
