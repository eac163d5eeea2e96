"""Bad match files, and games that fail. A shell script stands in for the game."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path

from bridge import Failure
from bridge.match import load_match, shipped_matches

from .support import bridge

TWO = [{"name": "Athens"}, {"name": "Sparta"}]


class Failures(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)

    def game_that(self, does: str) -> Path:
        game = self.folder / "game"
        game.write_text(f"#!/bin/sh\n{does}\n")
        game.chmod(0o755)
        return game

    def test_the_shipped_matches_load(self) -> None:
        self.assertEqual([len(load_match(each).players) for each in shipped_matches()], [2, 4])

    def test_a_match_file_may_have_a_byte_order_mark(self) -> None:
        (self.folder / "match.json").write_text(json.dumps({"players": TWO}), encoding="utf-8-sig")
        self.assertEqual(load_match(str(self.folder / "match.json")).number_of("Sparta"), 2)

    def test_each_mistake_in_a_match_file_is_named(self) -> None:
        for match, complaint in [
            ([], "a match must be an object"),
            ({}, "a match needs 'players'"),
            ({"players": TWO, "second": 5}, "a match has no 'second'"),
            ({"players": TWO, "seed": -1}, "'seed' must be a whole number"),
            ({"players": TWO[:1] * 2}, "each with a name of its own"),
            ({"players": [*TWO, {"name": "Argos", "bot": "aegis"}]}, "must be entente or petra"),
            ({"players": TWO, "disasters": [{"second": 1, "player": "Troy", "survivors": 0}]}, "strikes 'Troy'"),
        ]:
            (self.folder / "match.json").write_text(json.dumps(match))
            with self.assertRaisesRegex(Failure, complaint):
                load_match(str(self.folder / "match.json"))

    def test_a_game_that_does_not_start_is_quoted(self) -> None:
        played = bridge("--game", self.game_that("echo no data files; exit 3"))
        self.assertEqual(played.returncode, 1)
        self.assertRegex(played.stderr, r"did not start.*\n +no data files")

    def test_a_game_that_stops_answering_is_ended_and_was_neither_root_nor_in_the_open(self) -> None:
        game = self.game_that('echo "RL interface listening on: $$ $(id -u) $HOME $*"; exec sleep 600')
        played = bridge("--game", game)
        self.assertEqual(played.returncode, 1)
        found = re.search(r"did not answer /reset.*listening on: (\d+) (\d+) (\S+) (.*)", played.stderr, re.DOTALL)
        assert found, played.stderr
        self.assertRaises(ProcessLookupError, os.kill, int(found[1]), 0)
        self.assertNotEqual(found[2], "0")
        self.assertFalse(Path(found[3]).exists())
        self.assertIn("--rl-interface=127.0.0.1:", found[4])
