"""One second of the game's own state, as mod/simulation/helpers/Entente.js gives it."""

from dataclasses import dataclass

from . import Json


@dataclass(frozen=True)
class Player:
    number: int
    state: str  # active, defeated or won
    population: int
    population_cap: int
    goods: dict[str, int]
    stances: list[str]  # toward each player, by number: enemy, neutral or ally
    gathered: int
    tribute_sent: int
    tribute_received: int
    kills: int


@dataclass(frozen=True)
class Entity:
    id: int
    owner: int
    kind: str  # one of the game's classes
    x: int
    y: int
    is_root: bool
    is_mobile: bool
    inside: int  # what it is garrisoned in, or 0

    @property
    def is_building(self) -> bool:
        return self.kind in ("CivCentre", "Structure")


@dataclass(frozen=True)
class Request:
    """For a stance, or else for the tribute that would buy one."""

    asker: int
    asked: int
    stance: str
    good: str
    amount: int


class Snapshot:
    def __init__(self, raw: Json) -> None:
        self.raw = raw
        self.second: int = raw["second"]
        self.players = {each["number"]: Player(**each) for each in raw["players"]}
        self.entities = {each["id"]: Entity(**each) for each in raw["entities"]}
        self.requests = [Request(**each) for each in raw["requests"]]

    def units(self, owner: int) -> list[Entity]:
        return [each for each in self.entities.values() if each.owner == owner and not each.is_building]

    def buildings(self, owner: int) -> list[Entity]:
        return [each for each in self.entities.values() if each.owner == owner and each.is_building]

    def is_hostile(self, player: int, toward: int) -> bool:
        return self.players[player].stances[toward] == "enemy"
