"""The usual items of a deal. An item of a ruleset's own kind is an `Item` too."""

from .ids import Faction, Holding, Knowledge, Unit
from .records import Item


def payment(giver: Faction, taker: Faction, good: str, amount: float) -> Item:
    return Item("payment", giver, taker, {"good": good, "amount": amount})


def instalments(giver: Faction, taker: Faction, good: str, amount: float, times: int) -> Item:
    """`amount` at each of the next `times` ticks."""
    return Item("instalments", giver, taker, {"good": good, "amount": amount, "times": times})


def teaching(giver: Faction, taker: Faction, knowledge: Knowledge) -> Item:
    return Item("teaching", giver, taker, {"knowledge": knowledge})


def cession(giver: Faction, taker: Faction, holding: Holding) -> Item:
    return Item("cession", giver, taker, {"holding": holding})


def handover(giver: Faction, taker: Faction, unit: Unit) -> Item:
    return Item("handover", giver, taker, {"unit": unit})


def pact(giver: Faction, taker: Faction, treaty: str) -> Item:
    """`giver` is the treaty's `Player_1`."""
    return Item("pact", giver, taker, {"treaty": treaty})


def armistice(giver: Faction, taker: Faction) -> Item:
    return Item("armistice", giver, taker, {})


def war_on(giver: Faction, taker: Faction, third: Faction) -> Item:
    return Item("war_on", giver, taker, {"third": third})


def break_with(giver: Faction, taker: Faction, third: Faction, treaty: str) -> Item:
    return Item("break_with", giver, taker, {"third": third, "treaty": treaty})


def joint_attack(giver: Faction, taker: Faction, holding: Holding) -> Item:
    return Item("joint_attack", giver, taker, {"holding": holding})
