"""What stock Petra can ask and do that the staged match does not show, with a game that is a stand-in."""

import unittest
from collections.abc import Callable

from entente import World, load_ruleset

from bridge import Json
from bridge.game import Command
from bridge.match import Match, Seat
from bridge.play import play
from bridge.snapshot import Snapshot

PETRA, BOT = 1, 2
PEACEABLE = {"base_peaceful": 1.0, "base_aggressive": 0.0}
MATCH = Match([Seat("Petra", "petra"), Seat("Athens", traits=PEACEABLE), Seat("Third", "petra")], seconds=40)
NEUTRAL = {"type": "diplomacy", "player": PETRA, "to": "neutral"}


class StandIn:
    """Three players at war, each with one soldier, who do only what `script` has them do at each second."""

    def __init__(self, script: Callable[[Json], None]) -> None:
        self.commands: list[Json] = []
        self._script = script
        tallies = {"gathered": 0, "tribute_sent": 0, "tribute_received": 0, "kills": 0}
        player = {"state": "active", "population": 1, "population_cap": 200, "goods": {"wood": 1500}, **tallies}
        soldier = {"kind": "Soldier", "x": 0, "y": 0, "is_root": False, "is_mobile": True, "inside": 0}
        self._state: Json = {
            "second": -1,
            "players": [{"number": each, "stances": ["enemy"] * 4, **player} for each in (1, 2, 3)],
            "entities": [{"id": each, "owner": each, **soldier} for each in (1, 2, 3)],
        }

    def begin(self, match: Match) -> Snapshot:
        return self.play_second([], [])

    def play_second(self, commands: list[Command], victims: list[int]) -> Snapshot:
        for player, command in commands:
            self.commands.append(command)
            if command["type"] == "diplomacy":
                self._state["players"][player - 1]["stances"][command["player"]] = command["to"]
        self._state["second"] += 1
        self._state["requests"] = []
        self._script(self._state)
        return Snapshot(self._state)


def commands_after(script: Callable[[Json], None]) -> list[Json]:
    game = StandIn(script)
    world = World(load_ruleset("skirmish"), seed=1)
    world.set(None, "war_settles_in", 0)
    world.set(None, "neutrality_talks_every", 0)
    play(MATCH, game, world, lambda line: None)
    return game.commands


def petra(stance: str = "", price: int = 0, neutral_during: range = range(0)) -> Callable[[Json], None]:
    def script(state: Json) -> None:
        if state["second"] == 5 and (stance or price):
            state["requests"] = [{"asker": PETRA, "asked": BOT, "stance": stance, "good": "wood", "amount": price}]
        state["players"][PETRA - 1]["stances"][BOT] = "neutral" if state["second"] in neutral_during else "enemy"

    return script


class WithPetra(unittest.TestCase):
    def test_its_request_for_neutrality_is_answered_by_a_stance(self) -> None:
        self.assertEqual(commands_after(petra("neutral", neutral_during=range(7, 99))), [NEUTRAL])

    def test_turning_neutral_is_an_offer(self) -> None:
        self.assertEqual(commands_after(petra(neutral_during=range(5, 99))), [NEUTRAL])

    def test_a_request_for_an_alliance_is_left_unanswered(self) -> None:
        self.assertEqual(commands_after(petra("ally")), [])

    def test_a_fair_price_is_paid(self) -> None:
        tribute = {"type": "tribute", "player": PETRA, "amounts": {"wood": 300}}
        self.assertEqual(commands_after(petra(price=300, neutral_during=range(7, 99))), [tribute, NEUTRAL])

    def test_a_price_that_is_too_high_or_out_of_reach_is_not(self) -> None:
        for price in (1400, 5000):
            self.assertEqual(commands_after(petra(price=price)), [])

    def test_war_comes_back_when_it_turns_hostile(self) -> None:
        self.assertEqual(commands_after(petra(neutral_during=range(5, 25))), [NEUTRAL, {**NEUTRAL, "to": "enemy"}])
