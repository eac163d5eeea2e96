"""A new Godot project with the add-on's zip unpacked into it. As a program, it plays the demo or photographs it."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

TESTS = Path(__file__).parent
PATIENCE_SECONDS = 240  # After an error in a script, Godot runs on for ever.
SIZES = ("1152x648", "800x480")


class Project:
    def __init__(self, parent: Path) -> None:
        self.folder = parent / "project"
        self._home = parent / "home"
        with zipfile.ZipFile(os.environ["ENTENTE_ZIP"]) as addon:
            addon.extractall(self.folder)
        shutil.copy(TESTS / "project.godot", self.folder)
        shutil.copytree(TESTS / "scripts", self.folder / "scripts")
        # Godot can crash as it ends an import during which it first found an extension.
        self.write(".godot/extension_list.cfg", "res://addons/entente/entente.gdextension\n")

    def write(self, path: str, text: str) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text, encoding="utf-8")

    def run(self, *command: object) -> "subprocess.CompletedProcess[str]":
        """With a home of its own, and without Godot's greeting."""
        kept = {name: each for name, each in os.environ.items() if not name.startswith("XDG_")}
        return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=False,
                              env={**kept, "HOME": str(self._home), "GODOT_SILENCE_ROOT_WARNING": "1"},
                              timeout=PATIENCE_SECONDS)

    def godot(self, *arguments: object) -> "subprocess.CompletedProcess[str]":
        return self.run(os.environ["GODOT"], "--headless", "--no-header", "--path", self.folder, *arguments)


def main(purpose: str, output: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project = Project(Path(scratch))
        project.godot("--import").check_returncode()
        godot = [os.environ["GODOT"], "--path", str(project.folder)]
        if purpose == "demo":
            subprocess.run(godot, check=True)
            return
        Path(output).mkdir(parents=True, exist_ok=True)
        for size in SIZES:
            taken = project.run("xvfb-run", "-a", *godot, "--audio-driver", "Dummy", "--resolution", size,
                                "-s", "scripts/screenshots.gd", "--", output)
            print(taken.stdout, taken.stderr, sep="", end="")
            taken.check_returncode()


if __name__ == "__main__":
    main(*sys.argv[1:])
