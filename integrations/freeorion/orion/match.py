"""What is played, and what the game shows of it at each turn."""

from dataclasses import dataclass
from typing import NamedTuple

from . import Failure, Json

SCRIPTED = ("war", "peace", "weakest")
NAMES = ("Altair", "Bellatrix", "Canopus", "Deneb", "Electra", "Fomalhaut", "Gemma", "Hadar")

# Two empires' numbers, the lower first.
Pair = tuple[int, int]


def pair_of(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


class Message(NamedTuple):
    """For a seat to send: a line of `chat`, or the name of a message of `diplomacy`."""

    sender: int
    recipient: int
    sort: str
    content: str


@dataclass(frozen=True)
class Match:
    seats: tuple[str, ...]  # Each is `entente`, `entente:PERSONALITY`, `stock`, or one of SCRIPTED.
    seed: int
    turns: int
    stars: int
    aggression: str

    def __post_init__(self) -> None:
        if not 2 <= len(self.seats) <= len(NAMES):
            raise Failure(f"a game has 2 to {len(NAMES)} seats")
        for seat in self.seats:
            if seat not in ("entente", "stock", *SCRIPTED) and not seat.startswith("entente:"):
                raise Failure(f"'{seat}' is no seat; there are entente, entente:PERSONALITY, stock, "
                              + ", ".join(SCRIPTED))

    @property
    def numbers(self) -> range:
        return range(1, len(self.seats) + 1)

    def kind(self, empire: int) -> str:
        return self.seats[empire - 1].partition(":")[0]


@dataclass(frozen=True)
class Empire:
    number: int
    planets: list[int]
    production: float
    research: float
    strength: float
    is_out: bool


class Turn:
    """The game as its seats are about to give their orders. All of it is the game's own word."""

    def __init__(self, raw: Json) -> None:
        self.raw = raw
        self.number: int = raw["turn"]
        self.empires = {each["number"]: Empire(**each) for each in raw["empires"]}
        self.jumps: dict[Pair, int] = {(one, other): jumps for one, other, jumps in raw["jumps"]}
        self.battles: list[dict[int, float]] = [dict(each) for each in raw["battles"]]
        self.chat: list[str] = list(raw["chat"])
        self._stances = {(one, other): stance for one, other, stance in raw["stances"]}

    def stance(self, one: int, other: int) -> str:
        """`war`, `peace` or `allied`."""
        return str(self._stances.get(pair_of(one, other), "war"))
