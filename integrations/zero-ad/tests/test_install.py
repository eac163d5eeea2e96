"""What `./dev zero-ad` installs. Shell scripts stand in for the system's package tools."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from .support import FOLDER


class Installing(unittest.TestCase):
    def dev_on_a_system_with(self, installed: str, candidate: str) -> "subprocess.CompletedProcess[str]":
        tools = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, does in {
            "sudo": 'exec "$@"',
            "dpkg-query": f'case "$*" in *0ad) [ "{installed}" != "(none)" ] || exit 1;; esac; echo installed',
            "apt-cache": f'echo "0ad:\n  Installed: {installed}\n  Candidate: {candidate}"',
            "apt-get": '[ "$1" = update ] || { echo "apt-get $*"; exit 1; }',
            "cmake": "exit 1",
        }.items():
            (tools / name).write_text(f"#!/bin/sh\n{does}\n")
            (tools / name).chmod(0o755)
        return subprocess.run([FOLDER.parent.parent / "dev", "zero-ad"], capture_output=True, text=True, check=False,
                              env={"PATH": f"{tools}:{os.environ['PATH']}"})

    def test_the_version_that_fits_is_installed(self) -> None:
        self.assertRegex(self.dev_on_a_system_with("(none)", "0.0.26-3").stderr, "apt-get install .* 0ad")

    def test_another_version_is_neither_installed_nor_played(self) -> None:
        for installed, candidate in [("(none)", "0.27.0-2"), ("0.27.0-2", "0.0.26-3")]:
            refused = self.dev_on_a_system_with(installed, candidate)
            self.assertEqual(refused.returncode, 1)
            self.assertRegex(refused.stderr, "needs 0ad 0.0.26, but this system has 0.27.0-2.*--game")
            self.assertNotIn("apt-get install", refused.stderr)
