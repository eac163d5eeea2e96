"""Says what the game's own state shows, so that the chronicle does not rest on Entente's word.

Entente's events only tell it where and when to look.
"""

from itertools import permutations
from math import dist

from entente import Event

from .match import Match
from .snapshot import Entity, Snapshot

NEAR_METRES = 30
WORK_SECONDS = 60
STANDINGS_SECONDS = 300
LAST_STAND_SECONDS = 10


def _near(units: list[Entity], point: tuple[float, float]) -> str:
    return f"{sum(dist((each.x, each.y), point) <= NEAR_METRES for each in units)} of {len(units)} units"


class Witness:
    def __init__(self, match: Match, first: Snapshot) -> None:
        self._names = {number: seat.name for number, seat in match.seats().items()}
        self._before = first
        self._muster_points: dict[int, tuple[float, float]] = {}
        self._back_at_work: dict[int, Snapshot] = {}
        self._last_stands: dict[int, Snapshot] = {}

    def on_event(self, game: Snapshot, player: int, event: Event) -> list[str]:
        if event.type == "crisis_ended":
            self._back_at_work[player] = game
        if event.type == "last_stand_began":
            self._last_stands[player] = game
        if event.type == "muster_called":
            self._muster_points[player] = (event.args["x"], event.args["y"])
        if event.type in ("muster_called", "muster_ended") and player in self._muster_points:
            near = _near(game.units(player), self._muster_points[player])
            return [f"{self._names[player]} has {near} within {NEAR_METRES} m of the muster point"]
        return []

    def on_second(self, game: Snapshot) -> list[str]:
        seen = [line for player in self._names for line in self._changes(game, player)]
        for player, other in permutations(self._names, 2):
            stance = game.players[player].stances[other]
            if stance != self._before.players[player].stances[other]:
                seen.append(f"the stance of {self._names[player]} to {self._names[other]} is {stance}")
        if game.second % STANDINGS_SECONDS == 0 and game.second > 0:
            seen.append(self.standings(game))
        self._before = game
        return seen

    def standings(self, game: Snapshot) -> str:
        return "; ".join(
            f"{name} has {len(game.units(player))} units and {len(game.buildings(player))} buildings"
            for player, name in self._names.items()
        )

    def _changes(self, game: Snapshot, player: int) -> list[str]:
        name, now, before = self._names[player], game.players[player], self._before.players[player]
        seen = []
        if now.tribute_sent > before.tribute_sent:
            left = ", ".join(f"{amount} {good}" for good, amount in now.goods.items())
            seen.append(f"{name} has sent {now.tribute_sent - before.tribute_sent} in tribute, and has {left}")
        if now.tribute_received > before.tribute_received:
            seen.append(f"{name} has received {now.tribute_received - before.tribute_received} in tribute")
        if self._before.buildings(player) and not game.buildings(player):
            seen.append(f"{name} has no building left, of {len(self._before.buildings(player))} a second ago")
        if (then := self._back_at_work.get(player)) and game.second == then.second + WORK_SECONDS:
            seen.append(f"{name} has gathered {now.gathered - then.players[player].gathered} in {WORK_SECONDS} s")
        if (then := self._last_stands.get(player)) and (game.second - then.second) % LAST_STAND_SECONDS == 1:
            seen += self._last_stand(game, player, now.kills - then.players[player].kills)
        if now.state != before.state:
            seen.append(f"{name} has won" if now.state == "won" else f"{name} is {now.state}")
        return seen

    def _last_stand(self, game: Snapshot, player: int, kills: int) -> list[str]:
        army = game.units(player)
        foes = [each for each in game.entities.values() if game.is_hostile(player, each.owner)]
        if not army or not foes:
            return []
        gap = min(dist((unit.x, unit.y), (foe.x, foe.y)) for unit in army for foe in foes)
        return [f"{self._names[player]} has {len(army)} units, {gap:.0f} m from the enemy, and has killed {kills}"]
