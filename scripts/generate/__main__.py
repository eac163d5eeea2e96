"""Writes every file that follows from the table of operations. With --check, names those that are stale instead."""
import argparse
import sys
from pathlib import Path

import cpp
import csharp
import gdscript
import lua
import manual
import python
import schema
import table
import typescript

parser = argparse.ArgumentParser(prog="./dev generate", description=__doc__)
parser.add_argument("--check", action="store_true")
parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the project's folder")
options = parser.parse_args()

try:
    operations = table.read((options.root / table.SOURCE).read_text("utf-8"))
except table.Mistake as mistake:
    sys.exit(str(mistake))

files = manual.files(operations, options.root)
for target in (cpp, schema, lua, csharp, typescript, python, gdscript):
    files |= target.files(operations)

stale = []
for name, text in files.items():
    path = options.root / name
    if not path.exists() or path.read_bytes() != text.encode():
        stale.append(name)
        if not options.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
if options.check and stale:
    sys.exit("These are stale; run `./dev generate`:\n  " + "\n  ".join(stale))
