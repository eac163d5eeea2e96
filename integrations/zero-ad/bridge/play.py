"""One match, a second at a time: the game plays, the world is told and stepped, and the game is given its orders."""

from collections.abc import Callable
from typing import Protocol

from entente import Event, World

from .envoy import Envoy
from .game import Command
from .marshal import Marshal
from .match import Match
from .mirror import Mirror
from .snapshot import Snapshot
from .witness import Witness

UNTOLD = ("contact", "order", "order_closed", "prompt_closed")
MOST_REASONS = 3


class Source(Protocol):
    """The real game, or a recording of it."""

    def begin(self, match: Match) -> Snapshot:
        ...

    def play_second(self, commands: list[Command], victims: list[int]) -> Snapshot:
        ...


def _victims(match: Match, game: Snapshot, tell: Callable[[str], None]) -> list[int]:
    victims: list[int] = []
    for disaster in match.disasters:
        if disaster.second == game.second:
            # Soldiers are spared first, so that there is somebody to make a stand.
            units = game.units(match.number_of(disaster.player))
            units.sort(key=lambda each: (each.kind == "Unit", each.id))
            doomed = units[disaster.survivors:]
            tell(f"A staged disaster kills {len(doomed)} of the {len(units)} units of {disaster.player}.")
            victims += [each.id for each in doomed]
    return sorted(set(victims))


def _worded(event: Event) -> list[str]:
    if event.type in UNTOLD or not event.text:
        return []
    weightiest = sorted(event.why, key=lambda each: (not each.decisive, -abs(each.value)))[:MOST_REASONS]
    return [event.text, *(["  why: " + "; ".join(each.text or "" for each in weightiest)] if weightiest else [])]


def play(match: Match, source: Source, world: World, write: Callable[[str], None]) -> None:
    """Plays until somebody has won or the time is up, and writes the chronicle."""
    mirror = Mirror(world, match)
    players: dict[object, int] = {faction: number for number, faction in mirror.factions.items()}
    envoy = Envoy(world, mirror, {number for number, seat in match.seats().items() if seat.bot == "entente"})
    marshal = Marshal(world, mirror)
    game = source.begin(match)
    witness = Witness(match, game)

    def tell(line: str) -> None:
        write(f"{game.second // 60:3}:{game.second % 60:02}  {line}")

    def testify(lines: list[str]) -> None:
        for line in lines:
            tell(f"  in the game: {line}")

    while True:
        testify(witness.on_second(game))
        if game.second >= match.seconds or any(each.state == "won" for each in game.players.values()):
            break
        mirror.update(game)
        envoy.listen(game)
        world.step(game.second)
        commands = marshal.carry_out_orders(game) + envoy.speak(game)
        for event in world.events():
            commands += marshal.heed(event)
            for line in _worded(event):
                tell(line)
            testify(witness.on_event(game, players.get(event.from_, 0), event))
        game = source.play_second(commands, _victims(match, game, tell))
    tell("The match is over.")
    testify([witness.standings(game)])
