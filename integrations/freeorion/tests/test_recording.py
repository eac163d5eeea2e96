"""The recording of a real game, by itself and replayed under today's rules."""

import lzma
import tempfile
import unittest
from pathlib import Path

from entente import World, load_ruleset

from orion.match import Pair
from orion.play import play
from orion.recording import Recording, Replay, stances_after

from .support import FOLDER, RECORDING, bridge


class TheRealGame(unittest.TestCase):
    def setUp(self) -> None:
        self.recording = Recording(RECORDING)

    def test_each_stance_was_what_the_messages_asked_for_within_the_turn(self) -> None:
        match, seen = self.recording.match, set()
        ours = [(one, other) for one in match.numbers for other in match.numbers
                if one < other and "stock" not in (match.kind(one), match.kind(other))]
        stances: dict[Pair, str] = {}
        for messages, turn in self.recording.turns:
            stances = stances_after(messages, stances)
            self.assertEqual([turn.stance(*pair) for pair in ours], [stances.get(pair, "war") for pair in ours])
            seen |= set(stances.values())
        self.assertEqual(seen, {"war", "peace", "allied"})

    def test_the_chat_arrived(self) -> None:
        sent = [each.content for messages, _ in self.recording.turns[:-1] for each in messages if each.sort == "chat"]
        heard = [line for _, turn in self.recording.turns for line in turn.chat]
        self.assertGreater(len(sent), 3)
        self.assertEqual([line for line in sent if line not in heard], [])

    def test_under_todays_rules_the_game_ends_as_the_world_has_it_and_nothing_is_traded(self) -> None:
        match = self.recording.match
        world = World(load_ruleset("standard", FOLDER / "rules"), seed=match.seed)
        world.start_recording()
        chronicle: list[str] = []
        last = play(match, Replay(self.recording), world, chronicle.append)
        self.assertEqual((last.number, world.audit(), world.ruleset().warnings()), (match.turns, [], []))
        self.assertNotIn('"reject"', world.recording())
        self.assertTrue(any("why: " in line for line in chronicle))
        wars = {tuple(sorted(map(world.key, (front.attacker, front.defender))))
                for war in world.wars() for front in war.fronts}
        self.assertEqual(wars, {(one, other) for one in match.numbers for other in match.numbers
                                if one < other and last.stance(one, other) == "war"})


class OtherRecordings(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_replay_says_where_other_rules_part_from_it(self) -> None:
        (self.folder / "rash.rules").write_text("rash: every 1 ticks for us\n  for them in contacts(us)\n"
                                                "    declare_war(us, them)\n  end\nend\n")
        replayed = bridge("--replay", RECORDING, "--rules", self.folder / "rash.rules")
        self.assertEqual(replayed.returncode, 0, replayed.stderr)
        self.assertIn("first decided otherwise on turn 2;", replayed.stderr)

    def test_a_damaged_recording_is_named(self) -> None:
        whole = lzma.decompress(RECORDING.read_bytes())
        for content, complaint in [
            (RECORDING.read_bytes()[:500], "is not a recording of FreeOrion"),
            (lzma.compress(b"".join(whole.splitlines(keepends=True)[:5])), "stops before its game is over"),
        ]:
            (self.folder / "bad.xz").write_bytes(content)
            replayed = bridge("--replay", self.folder / "bad.xz")
            self.assertEqual(replayed.returncode, 1)
            self.assertIn(complaint, replayed.stderr)
