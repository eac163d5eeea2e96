"""The recording of `./dev zero-ad staged`. What is asserted is the game's own state, not Entente's account."""

import lzma
import re
import tempfile
import unittest
from pathlib import Path

from .support import RECORDING, bridge


class StagedMatch(unittest.TestCase):
    seen: str

    @classmethod
    def setUpClass(cls) -> None:
        replayed = bridge("--replay", RECORDING)
        assert replayed.returncode == 0, replayed.stderr
        cls.seen = "\n".join(re.findall(r"in the game: (.*)", replayed.stdout))

    def numbers_in(self, *lines: str) -> list[int]:
        """The lines must be there, in this order. Each # stands for a number."""
        found = re.search(".*?".join(re.escape(line).replace(r"\#", r"(\d+)") for line in lines), self.seen, re.DOTALL)
        assert found, f"{lines} is not in:\n{self.seen}"
        return [int(each) for each in found.groups()]

    def test_a_disaster_leads_to_a_muster(self) -> None:
        for name in ("Corinth", "Plataea", "Sparta"):
            before, called, after, alive = self.numbers_in(*[f"{name} has # of # units within"] * 2)
            self.assertLess(before, called / 2)
            self.assertEqual(after, alive)

    def test_a_cooperative_bot_pays_gets_neutrality_and_goes_back_to_work(self) -> None:
        received, sent, gathered = self.numbers_in(
            "Petra has received # in tribute",
            "Corinth has sent # in tribute, and has 50 food, 50 wood, 50 stone, 50 metal",
            "the stance of Petra to Corinth is neutral",
            "the stance of Corinth to Petra is neutral",
            "Corinth has gathered # in 60 s",
        )
        self.assertEqual(received, sent)
        self.assertGreater(gathered, 100)

    def test_a_beaten_bot_pays_its_ally_and_resigns(self) -> None:
        received, sent = self.numbers_in(
            "Corinth has received # in tribute",
            "Plataea has sent # in tribute, and has 0 food, 0 wood, 0 stone, 0 metal",
            "Plataea is defeated",
        )
        self.assertEqual(received, sent)

    def test_an_aggressive_bot_makes_its_last_stand(self) -> None:
        marching = "Sparta has # units, # m from the enemy"
        _, far, _, near = self.numbers_in("Sparta has no building left", marching, marching, "Sparta is defeated")
        self.assertLess(near, far / 2)


class OtherRecordings(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_rules_that_decide_otherwise_are_caught(self) -> None:
        (self.folder / "brave.rules").write_text("rule is_defensive(us) = false\n")
        replayed = bridge("--replay", RECORDING, "--rules", self.folder / "brave.rules")
        self.assertEqual(replayed.returncode, 1)
        self.assertIn("the replay gives other commands than the recording", replayed.stderr)

    def test_a_damaged_recording_is_named(self) -> None:
        whole = lzma.decompress(RECORDING.read_bytes())
        for content, complaint in [
            (b"not a recording", "is not a recording of a match"),
            (RECORDING.read_bytes()[:500], "is not a recording of a match"),
            (lzma.compress(b"".join(whole.splitlines(keepends=True)[:5])), "stops before its match is over"),
        ]:
            (self.folder / "bad.xz").write_bytes(content)
            replayed = bridge("--replay", self.folder / "bad.xz")
            self.assertEqual(replayed.returncode, 1)
            self.assertIn(complaint, replayed.stderr)
