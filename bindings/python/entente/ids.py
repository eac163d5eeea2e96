"""Ids. They compare by value, serve as keys, and outlive a save."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, order=True)
class Id:
    """Names one thing. It is stale once the thing is removed."""

    kind: ClassVar[str]
    index: int
    generation: int


class Faction(Id):
    kind = "faction"


class Region(Id):
    kind = "region"


class Holding(Id):
    kind = "holding"


class Unit(Id):
    kind = "unit"


class Knowledge(Id):
    kind = "knowledge"


class EntityId(Id):
    """One of the things that a ruleset declares with `entity`."""

    kind = "entity"


# In the order of entente.h.
ID_CLASSES = {each.kind: each for each in (Faction, Region, Holding, Unit, Knowledge, EntityId)}

# What a field belongs to: the world, one thing, or two.
Subject = Id | tuple[Id, Id] | None
