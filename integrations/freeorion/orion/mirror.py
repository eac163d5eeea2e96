"""Tells the world what is true in the game."""

from itertools import combinations

from entente import Faction, World

from .match import NAMES, Match, Turn


class Mirror:
    def __init__(self, world: World, match: Match) -> None:
        self._world = world
        self._owners: dict[int, int] = {}  # By planet, a turn ago.
        self.factions: dict[int, Faction] = {}  # Of those still playing, by the game's number.
        for number, seat in enumerate(match.seats, 1):
            self.factions[number] = world.add_faction(
                NAMES[number - 1], personality=seat.partition(":")[2],
                controller="engine" if match.kind(number) == "entente" else "host", key=number)
        # Any seat can write to any other from the start.
        for one, other in combinations(self.factions.values(), 2):
            world.report("contact", one, other)

    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(self.factions, 2))

    def at_war(self, one: int, other: int) -> bool:
        return self._world.at_war(self.factions[one], self.factions[other])

    def number_of(self, faction: Faction | None) -> int | None:
        return next((number for number, each in self.factions.items() if each == faction), None)

    def update(self, turn: Turn) -> None:
        world = self._world
        for number in [each for each in self.factions if turn.empires[each].is_out]:
            world.remove(self.factions.pop(number))
        factions, empires = self.factions.values(), [turn.empires[each] for each in self.factions]
        world.set_column("military", factions, [each.strength for each in empires])
        world.set_column("income", factions, [each.production for each in empires])
        world.set_column("research", factions, [max(each.research, 0) for each in empires])
        world.set_column("territory", factions, [len(each.planets) for each in empires])
        for pair in self.pairs():
            if pair in turn.jumps:
                one, other = (self.factions[each] for each in pair)
                world.set_column("distance", [(one, other), (other, one)], [turn.jumps[pair]] * 2)
        for losses in turn.battles:
            self._report_battle(losses)
        owners = {planet: each.number for each in empires for planet in each.planets}
        for planet, owner in owners.items():
            loser = self._owners.get(planet, owner)
            if loser != owner and loser in self.factions:
                world.report("conquest", self.factions[owner], self.factions[loser], None)
        self._owners = owners

    def _report_battle(self, losses: dict[int, float]) -> None:
        """A side's losses are shared among the foes who were there."""
        fronts = [pair for pair in self.pairs() if set(pair) <= losses.keys() and self.at_war(*pair)]
        for pair in fronts:
            shares = [losses[side] / sum(side in each for each in fronts) for side in pair]
            self._world.report("battle", *(self.factions[side] for side in pair), *shares)
