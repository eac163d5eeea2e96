"""Rulesets, and the layers that they are made of."""

import json
import os
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ._native import c, checked, parsed, request, result
from .methods import RulesetQueries


@dataclass(frozen=True)
class Files:
    """A layer in memory. Its files have paths such as `war.rules` or `text/en.json`."""

    name: str
    files: Mapping[str, str | bytes]


# A shipped name, a path on disk, or files in memory.
Layer = str | os.PathLike[str] | Files


class Ruleset(RulesetQueries):
    """Immutable, and safe to share between threads. Its worlds outlive it. `load_ruleset` makes one."""

    def __init__(self, handle: int) -> None:
        self._handle = checked(handle)
        self._free = weakref.finalize(self, c.entente_free_ruleset, handle)

    def close(self) -> None:
        """Frees it now, and not when it is collected."""
        self._free()

    def _call(self, command: str, arguments: Mapping[str, Any]) -> Any:
        return result(c.entente_ruleset_json(self._handle, request(command, arguments)))


def _layer(layer: Layer) -> Any:
    if not isinstance(layer, Files):
        return os.fspath(layer)
    files = {path: each.encode() if isinstance(each, str) else each for path, each in layer.files.items()}
    return {"name": layer.name, "files": [{"path": path, "hex": each.hex()} for path, each in files.items()]}


def load_ruleset(*layers: Layer) -> Ruleset:
    """Lays each layer over those before it. On failure the error holds every diagnostic."""
    return Ruleset(c.entente_load_ruleset_json(json.dumps([_layer(each) for each in layers]).encode()))


def shipped_rulesets() -> list[str]:
    """The rulesets that are compiled into the library."""
    return list(parsed(c.entente_shipped_rulesets()))


def version() -> str:
    """The library's version."""
    return str(c.entente_version().decode())
