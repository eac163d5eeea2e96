"""The tables that end docs/protocol.md."""
from itertools import groupby
from pathlib import Path

from table import NOTICE, Entry, Table, Type

PAGE = "docs/protocol.md"
MARK = f"<!-- The rest of this page: {NOTICE[0].lower()}{NOTICE[1:]} -->\n"
NAMES = {"hash": "16 hex digits", "digits": "string of digits", "parameter_names": "object",
         "faction_info": "faction_def", "legal": "null, or an error that names what blocks it"}


def spelt(type_: Type) -> str:
    bare = f"list of {spelt(type_.element)}" if type_.element else NAMES.get(type_.name, type_.name)
    return bare + (" or null" if type_.nullable else "")


def row(operation: Entry) -> str:
    arguments = ", ".join(f"[`{each.name}`]" if each.may_be_absent else f"`{each.name}`"
                          for each in operation.parameters)
    cells = [f"`{operation.name}`", arguments, spelt(operation.result) if operation.result else "", operation.doc]
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells) + "\n"


def files(table: Table, root: Path) -> dict[str, str]:
    text = (root / PAGE).read_text("utf-8").partition(MARK)[0] + MARK
    for section, operations in groupby(table.operations, lambda each: each.section):
        text += f"\n### {section}\n\n| Command | Arguments | Result | Does |\n|---|---|---|---|\n"
        text += "".join(map(row, operations))
    text += "\n## Records\n\n| Record | Members | Is |\n|---|---|---|\n"
    for name, record in table.records.items():
        members = ", ".join(f"`{each.name}`" for each in record.members)
        text += f"| {NAMES.get(name, name)} | {members} | {record.doc} |\n"
    return {PAGE: text}
