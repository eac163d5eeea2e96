"""The seats that Entente does not run, and the table that compares them, with a game that is a stand-in."""

import unittest

from entente import World, load_ruleset

from orion.compare import margin, rotations, table
from orion.match import Match, Message, Pair, Turn, pair_of
from orion.play import play
from orion.recording import stances_after

from .support import FOLDER

RULES = load_ruleset("standard", FOLDER / "rules")


def turn_with(number: int, strengths: list[int], stances: dict[Pair, str], out: int = 0) -> Turn:
    empires = [{"number": empire, "planets": [empire], "production": strength, "research": 10, "strength": strength,
                "is_out": empire == out} for empire, strength in enumerate(strengths, 1)]
    return Turn({"turn": number, "empires": empires, "jumps": [], "battles": [], "chat": [],
                 "stances": [[*pair, stance] for pair, stance in stances.items()]})


class StandIn:
    def __init__(self, strengths: list[int], stock_accepts_from: int = 999, falls: int = 0) -> None:
        self.sent: list[Message] = []
        self._strengths, self._accepts_from, self._falls = strengths, stock_accepts_from, falls
        self._stances: dict[Pair, str] = {}
        self._number = 1

    def next_turn(self, messages: list[Message]) -> Turn:
        self.sent += messages
        self._stances = stances_after(messages, self._stances)
        for each in messages:
            if each.content == "peaceProposal" and self._number >= self._accepts_from:
                self._stances[pair_of(each.sender, each.recipient)] = "peace"
        self._number += 1
        return turn_with(self._number, self._strengths, self._stances, self._falls if self._number > 20 else 0)


def played(seats: str, game: StandIn) -> tuple[Turn, World]:
    world = World(RULES, seed=1)
    return play(Match(tuple(seats.split()), 1, 80, 24, "typical"), game, world, lambda line: None), world


class Seats(unittest.TestCase):
    def test_the_scripted_seats_keep_to_their_scripts(self) -> None:
        last, _ = played("war peace weakest peace", StandIn([100, 50, 100, 70]))
        self.assertEqual([last.stance(1, each) for each in (2, 3, 4)], ["war"] * 3)
        self.assertEqual([last.stance(3, 2), last.stance(3, 4), last.stance(2, 4)], ["war", "peace", "peace"])

    def test_a_stock_seat_is_asked_again_until_it_makes_peace_and_nothing_is_sent_for_it(self) -> None:
        game = StandIn([50, 100], stock_accepts_from=30)
        last, world = played("entente:diplomat stock", game)
        asked = [each.content for each in game.sent if each.sort == "diplomacy"]
        self.assertEqual(asked, ["peaceProposal", "cancelProposal"] * (len(asked) // 2) + ["peaceProposal"])
        self.assertGreater(len(asked), 1)
        self.assertEqual({each.sender for each in game.sent}, {1})
        self.assertEqual((last.stance(1, 2), world.wars()), ("peace", []))

    def test_an_empire_that_is_out_leaves_the_world_and_the_last_one_ends_the_game(self) -> None:
        last, world = played("entente war peace", StandIn([100, 100, 100], falls=2))
        self.assertEqual((last.number, world.find("faction", key=2)), (80, None))
        self.assertEqual(played("entente war", StandIn([100, 100], falls=2))[0].number, 21)


class Comparison(unittest.TestCase):
    def test_the_margin_is_students(self) -> None:
        self.assertAlmostEqual(margin([-1, 1] * 6) / (12 / 11 / 12) ** 0.5, 2.201, delta=0.005)

    def test_pairing_takes_out_the_luck_of_the_starting_place(self) -> None:
        worth = {"entente": 5, "war": 8, "peace": 5, "weakest": 1}
        matches = rotations(Match(("war", "war"), 1, 9, 24, "typical"), 3, "entente")
        games = [(match, turn_with(9, [worth[seat] + 9 * at * match.seed for at, seat in enumerate(match.seats)], {}))
                 for match in matches]
        self.assertEqual([row.split(" | ")[-1] for row in table(games)[3:]],
                         ["-3.0 ± 0.0 |", "+0.0 ± 0.0 |", "+4.0 ± 0.0 |"])
