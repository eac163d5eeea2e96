"""Keeps Entente's factions, units and holdings the same as the game's."""

from collections.abc import Iterable
from itertools import combinations

from entente import Faction, Id, World

from .match import Match
from .snapshot import Entity, Snapshot

STRENGTH = {"Unit": 3, "Soldier": 10, "Champion": 25, "Siege": 30, "Warship": 40, "Hero": 50}


class Mirror:
    def __init__(self, world: World, match: Match) -> None:
        self._world = world
        self.factions: dict[int, Faction] = {}  # of those still playing, by the game's number
        self._things: dict[tuple[int, int], Id] = {}  # by entity and owner, so that a capture is a loss
        seats = match.seats()
        for number, seat in seats.items():
            self.factions[number] = world.add_faction(
                seat.name, personality=seat.personality, controller="engine" if seat.bot == "entente" else "host"
            )
            for trait, value in seat.traits.items():
                world.set(self.factions[number], trait, value)
        pairs = list(combinations(seats, 2))
        for one, other in pairs:
            world.report("contact", *self.pair(one, other))
        self.teamed = {(one, other) for one, other in pairs if seats[one].team == seats[other].team != 0}
        for one, other in sorted(self.teamed):
            world.impose_team(*self.pair(one, other))
        for one, other in pairs:
            if (one, other) not in self.teamed and not self.at_war(one, other):
                world.impose_war(*self.pair(one, other))

    def pair(self, one: int, other: int) -> tuple[Faction, Faction]:
        return self.factions[one], self.factions[other]

    def at_war(self, one: int, other: int) -> bool:
        return self._world.at_war(*self.pair(one, other))

    def player_of(self, faction: Faction | None) -> int:
        return next(number for number, each in self.factions.items() if each == faction)

    def entities_of(self, things: Iterable[Id]) -> list[int]:
        wanted = list(things)
        return [entity for (entity, _), thing in self._things.items() if thing in wanted]

    def update(self, game: Snapshot) -> None:
        for number in [each for each in self.factions if game.players[each].state == "defeated"]:
            self._world.remove(self.factions.pop(number))
        present = {(each.id, each.owner): each for each in game.entities.values() if each.owner in self.factions}
        for key in [each for each in self._things if each not in present]:
            self._world.remove(self._things.pop(key))
        for key, entity in present.items():
            if key not in self._things:
                self._things[key] = self._add(entity)

        units = {key: each for key, each in present.items() if not each.is_building}
        things = [self._things[key] for key in units]
        self._world.set_column("x", things, [each.x for each in units.values()])
        self._world.set_column("y", things, [each.y for each in units.values()])

        factions = list(self.factions.values())
        players = [game.players[number] for number in self.factions]
        military = [sum(STRENGTH[unit.kind] for unit in game.units(number)) for number in self.factions]
        self._world.set_column("military", factions, military)
        self._world.set_column("population", factions, [each.population for each in players])
        self._world.set_column("population_cap", factions, [each.population_cap for each in players])
        for good in game.players[1].goods:
            self._world.set_column(good, factions, [each.goods[good] for each in players])

    def _add(self, entity: Entity) -> Id:
        owner = self.factions[entity.owner]
        if entity.is_building:
            is_centre = entity.kind == "CivCentre"
            name = f"the {'civic centre' if is_centre else 'building'} at {entity.x}, {entity.y}"
            holding = self._world.add_holding(name, owner=owner, x=entity.x, y=entity.y)
            self._world.set(holding, "is_centre", is_centre)
            self._world.set(holding, "is_root", entity.is_root)
            return holding
        unit = self._world.add_unit(owner=owner, x=entity.x, y=entity.y)
        self._world.set(unit, "strength", STRENGTH[entity.kind])
        self._world.set(unit, "is_mobile", entity.is_mobile)
        return unit
