"""Bad seats, and games that fail. A script stands in for the game."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from .support import bridge

FAILING_HOOK = """#!/usr/bin/python3
import json, os, socket, sys, time
link = socket.socket(socket.AF_UNIX)
link.connect(os.environ["ENTENTE_BRIDGE"])
told = f"as {os.getpid()} {os.getuid()} {os.environ['HOME']} {sys.argv}"
link.sendall(json.dumps({"failure": told}).encode() + b"\\n")
time.sleep(600)
"""


class Failures(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)

    def complaint(self, game: str, *seats: str) -> str:
        (self.folder / "game").write_text(game)
        (self.folder / "game").chmod(0o755)
        played = bridge("--game", self.folder / "game", "--output", self.folder, *seats)
        self.assertEqual(played.returncode, 1)
        self.assertNotIn("Traceback", played.stderr)
        return played.stderr

    def test_wrong_seats_are_named(self) -> None:
        self.assertIn("'wra' is no seat", self.complaint("", "entente", "wra"))
        self.assertIn("2 to 8 seats", self.complaint("", "entente"))
        self.assertIn("did you mean 'conqueror'", self.complaint("", "entente:conquerer", "war"))

    def test_a_game_that_does_not_start_is_quoted(self) -> None:
        self.assertRegex(self.complaint("#!/bin/sh\necho no data files; exit 3"), r"stopped playing.*\n +no data files")

    def test_a_game_whose_hook_fails_is_ended_and_was_neither_root_nor_in_the_open(self) -> None:
        found = re.search(r"a hook failed.*\nas (\d+) (\d+) (\S+) (.*)", self.complaint(FAILING_HOOK))
        assert found
        self.assertRaises(ProcessLookupError, os.kill, int(found[1]), 0)
        self.assertNotEqual(found[2], "0")
        self.assertFalse(Path(found[3]).exists())
        self.assertIn("--singleplayer", found[4])
