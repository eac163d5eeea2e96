"""Entente gives a strategy game its rivals. Load a `Ruleset`, make a `World`, say what is true, and step it."""

from . import items
from ._native import EntenteError
from .ids import Faction, Holding, Id, Knowledge, Region, Subject, Unit
from .records import *  # noqa: F401, F403
from .records import __all__ as _records
from .ruleset import Files, Layer, Ruleset, load_ruleset, shipped_rulesets, version
from .world import Replay, World

__all__ = [
    "EntenteError", "Faction", "Files", "Holding", "Id", "Knowledge", "Layer", "Region", "Replay", "Ruleset", "Subject",
    "Unit", "World", "items", "load_ruleset", "shipped_rulesets", "version",
]
__all__ += _records
