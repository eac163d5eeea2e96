"""Keeps Entente's factions, units and holdings the same as the game's."""

from collections.abc import Iterable
from itertools import combinations

from . import Json
from .match import Match
from .snapshot import Entity, Snapshot
from .world import World

STRENGTH = {"Unit": 3, "Soldier": 10, "Champion": 25, "Siege": 30, "Warship": 40, "Hero": 50}


class Mirror:
    def __init__(self, world: World, match: Match) -> None:
        self._world = world
        self.factions: dict[int, Json] = {}  # of those still playing, by the game's number
        self._things: dict[tuple[int, int], Json] = {}  # by entity and owner, so that a capture is a loss
        seats = match.seats()
        for number, seat in seats.items():
            controller = "engine" if seat.bot == "entente" else "host"
            self.factions[number] = world(
                "add_faction", name=seat.name, personality=seat.personality, controller=controller
            )
            for trait, value in seat.traits.items():
                world("set", subject=self.factions[number], field=trait, value=value)
        pairs = list(combinations(seats, 2))
        for one, other in pairs:
            world("report", name="contact", arguments=[self.factions[one], self.factions[other]])
        self.teamed = {(one, other) for one, other in pairs if seats[one].team == seats[other].team != 0}
        for one, other in sorted(self.teamed):
            world("impose_team", together=True, **self.pair(one, other))
        for one, other in pairs:
            if (one, other) not in self.teamed and not self.at_war(one, other):
                world("impose_war", **self.pair(one, other))

    def pair(self, one: int, other: int) -> dict[str, Json]:
        return {"from": self.factions[one], "to": self.factions[other]}

    def at_war(self, one: int, other: int) -> bool:
        return bool(self._world("at_war", one=self.factions[one], other=self.factions[other]))

    def player_of(self, faction: Json) -> int:
        return next(number for number, each in self.factions.items() if each == faction)

    def entities_of(self, things: Iterable[Json]) -> list[int]:
        wanted = list(things)
        return [entity for (entity, _), thing in self._things.items() if thing in wanted]

    def update(self, game: Snapshot) -> None:
        for number in [each for each in self.factions if game.players[each].state == "defeated"]:
            self._world("remove", thing=self.factions.pop(number))
        present = {(each.id, each.owner): each for each in game.entities.values() if each.owner in self.factions}
        for key in [each for each in self._things if each not in present]:
            self._world("remove", thing=self._things.pop(key))
        for key, entity in present.items():
            if key not in self._things:
                self._things[key] = self._add(entity)

        units = {key: each for key, each in present.items() if not each.is_building}
        things = [self._things[key] for key in units]
        self._set_all("x", things, [each.x for each in units.values()])
        self._set_all("y", things, [each.y for each in units.values()])

        factions = list(self.factions.values())
        players = [game.players[number] for number in self.factions]
        military = [sum(STRENGTH[unit.kind] for unit in game.units(number)) for number in self.factions]
        self._set_all("military", factions, military)
        self._set_all("population", factions, [each.population for each in players])
        self._set_all("population_cap", factions, [each.population_cap for each in players])
        for good in game.players[1].goods:
            self._set_all(good, factions, [each.goods[good] for each in players])

    def _set_all(self, field: str, subjects: list[Json], values: list[int]) -> None:
        if subjects:
            self._world("set_column", field=field, subjects=subjects, values=values)

    def _add(self, entity: Entity) -> Json:
        place = {"owner": self.factions[entity.owner], "x": entity.x, "y": entity.y}
        facts: dict[str, Json]
        if entity.is_building:
            is_centre = entity.kind == "CivCentre"
            name = f"the {'civic centre' if is_centre else 'building'} at {entity.x}, {entity.y}"
            thing = self._world("add_holding", name=name, **place)
            facts = {"is_centre": is_centre, "is_root": entity.is_root}
        else:
            thing = self._world("add_unit", **place)
            facts = {"strength": STRENGTH[entity.kind], "is_mobile": entity.is_mobile}
        for field, value in facts.items():
            self._world("set", subject=thing, field=field, value=value)
        return thing
