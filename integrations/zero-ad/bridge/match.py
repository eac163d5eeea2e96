"""A match file: who plays, for how long, and what disasters are staged."""

import json
from dataclasses import MISSING, dataclass, field, fields, replace
from pathlib import Path
from typing import TypeVar, get_origin

from . import Failure, Json

MATCHES = Path(__file__).parent.parent / "matches"
Record = TypeVar("Record", "Seat", "Disaster", "Match")


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str = "entente"  # or petra
    civilisation: str = "athen"
    difficulty: int = 3
    behaviour: str = "balanced"  # Petra's, for its economy and its ordinary attacks
    team: int = 0  # 0 for none
    personality: str = ""
    traits: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Disaster:
    second: int
    player: str
    survivors: int  # units


@dataclass(frozen=True)
class Match:
    players: list[Seat]
    seconds: int = 3600
    seed: int = 1
    map_size: int = 128
    population_cap: int = 200
    starting_goods: int = 300
    disasters: list[Disaster] = field(default_factory=list)

    def seats(self) -> dict[int, Seat]:
        """By the game's numbers, in which 0 is nature."""
        return dict(enumerate(self.players, start=1))

    def number_of(self, name: str) -> int:
        return [seat.name for seat in self.players].index(name) + 1


def _checked(kind: type[Record], raw: Json) -> Record:
    noun = "player" if kind is Seat else kind.__name__.lower()
    if not isinstance(raw, dict):
        raise Failure(f"a {noun} must be an object")
    known = {each.name: each for each in fields(kind)}
    for key, value in raw.items():
        if key not in known:
            raise Failure(f"a {noun} has no '{key}'; it can have: {', '.join(known)}")
        wanted = get_origin(known[key].type) or known[key].type
        if type(value) is not wanted or (wanted is int and value < 0):
            words: dict[object, str] = {int: "a whole number from 0 up", str: "text", list: "a list", dict: "an object"}
            raise Failure(f"'{key}' must be {words[wanted]}")
    for each in known.values():
        if each.name not in raw and each.default is MISSING and each.default_factory is MISSING:
            raise Failure(f"a {noun} needs '{each.name}'")
    return kind(**raw)


def match_from(raw: Json) -> Match:
    match = _checked(Match, raw)
    players = [_checked(Seat, each) for each in raw["players"]]
    disasters = [_checked(Disaster, each) for each in raw.get("disasters", [])]
    names = [seat.name for seat in players]
    if not 2 <= len(names) <= 8 or len(set(names)) < len(names):
        raise Failure("a match needs 2 to 8 players, each with a name of its own")
    for seat in players:
        if seat.bot not in ("entente", "petra"):
            raise Failure(f"the bot of {seat.name} must be entente or petra, not '{seat.bot}'")
    for disaster in disasters:
        if disaster.player not in names:
            raise Failure(f"a disaster strikes '{disaster.player}', who is not one of: {', '.join(names)}")
    return replace(match, players=players, disasters=disasters)


def shipped_matches() -> list[str]:
    return sorted(each.stem for each in MATCHES.glob("*.json"))


def load_match(name_or_path: str) -> Match:
    path = MATCHES / f"{name_or_path}.json" if name_or_path in shipped_matches() else Path(name_or_path)
    try:
        return match_from(json.loads(path.read_text(encoding="utf-8-sig")))
    except FileNotFoundError:
        raise Failure(f"{path}: no such file, and not a shipped match ({', '.join(shipped_matches())})") from None
    except (OSError, ValueError, Failure) as error:
        raise Failure(f"{path}: {error}") from None
