"""The add-on's zip, in a new project outside the checkout. `./dev godot test` runs this."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from project import TESTS, Project

EXPORT = """[preset.0]
name="Linux"
platform="Linux"
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="x86_64"
"""


def printed(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=True).stdout


def new_project(parent: Path) -> Project:
    project = Project(parent)
    shutil.copytree("examples/envoy", project.folder / "envoy")
    shutil.copytree("tests/bindings/tour/isles", project.folder / "isles")
    shutil.copy("tests/bindings/game/muster.rules", project.folder)
    project.write("typo/a.rules", "\nrule r = tol")
    return project


class Addon(unittest.TestCase):
    project: Project
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.project = new_project(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        imported = cls.project.godot("--import")
        assert (imported.returncode, imported.stderr) == (0, ""), imported.stderr

    def play(self, script: str) -> str:
        played = self.project.godot("-s", f"scripts/{script}.gd")
        self.assertEqual(played.returncode, 0, played.stderr)
        self.assertFalse(played.stderr, played.stderr)
        return played.stdout

    def scratch(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_game_is_that_of_cpp_down_to_the_hash(self) -> None:
        self.assertEqual(self.play("game"), printed("build/bin/bindings_game"))

    def test_the_node(self) -> None:
        self.assertEqual(self.play("node"), "done\n")

    def test_the_screen(self) -> None:
        self.assertEqual(self.play("screen"), "done\n")

    def test_the_demo(self) -> None:
        self.assertEqual(self.play("demo"), "done\n")

    def test_the_manuals_first_game_is_short_and_replays_in_cpp(self) -> None:
        manual = (self.project.folder / "addons/entente/README.md").read_text("utf-8")
        script = re.findall(r"```gdscript\n(.*?)```", manual, re.DOTALL)[0]
        self.assertLess(script.count("\n"), 30)
        self.project.write("first_game.gd", script)
        hash_ = self.play("manual").strip()
        self.assertRegex(hash_, "^[0-9a-f]{16}$")
        self.assertIn(hash_, printed("build/bin/entente", "replay", self.project.folder / "first_game.jsonl"))

    def test_mistakes_are_refused_and_shown(self) -> None:
        played = self.project.godot("-s", "scripts/mistakes.gd")
        self.assertEqual(played.stdout.split(), [
            "unknown_field", "not_finite", "wrong_type", "bad_argument", "bad_argument", "wrong_type", "stale_id",
            "bad_argument", "bad_save", *["bad_ruleset"] * 3, "true", "true"], played.stderr)
        for complaint in ("did you mean 'gold'", "res://typo/a.rules:2:", "res://missing: there is no such file",
                          "res://scripts: this folder has no .rules"):
            self.assertIn(complaint, played.stderr)
        self.assertNotIn("SCRIPT ERROR", played.stderr)

    def test_the_editor_lists_settings_and_shows_mistakes(self) -> None:
        project = new_project(self.scratch())
        project.write("addons/probe/plugin.cfg", '[plugin]\nname="Probe"\ndescription=""\nauthor=""\nversion=""\n'
                                                 'script="probe.gd"\n')
        shutil.copy(TESTS / "probe.gd", project.folder / "addons/probe")
        settings = (project.folder / "project.godot").read_text()
        project.write("project.godot", settings.replace('plugin.cfg"', 'plugin.cfg", "res://addons/probe/plugin.cfg"'))
        edited = project.godot("--import")
        self.assertIn("inspector true 30.0", edited.stdout, edited.stderr)
        self.assertIn("res://typo/a.rules:2:", edited.stderr)
        self.assertRegex((project.folder / "saved.tscn").read_text(), r'settings = \{\s*"toll": 45')

    def test_an_exported_game_has_its_rules(self) -> None:
        project, game = new_project(self.scratch()), self.scratch() / "game.x86_64"
        project.write("export_presets.cfg", EXPORT.format(template=os.environ.get("GODOT_TEMPLATE", "")))
        project.write("game.gd", 'class_name ExportedGame\nextends "res://scripts/game.gd"\n')
        settings = (project.folder / "project.godot").read_text()
        project.write("project.godot", settings.replace("run/", 'run/main_loop_type="ExportedGame"\nrun/'))
        exported = project.godot("--export-release", "Linux", game)
        self.assertTrue(game.exists(), exported.stderr)
        shutil.rmtree(project.folder)
        command: list[object] = [game]
        if loader := os.environ.get("GODOT_LOADER"):  # The game looks for its files beside what was started.
            command += ["--library-path", os.environ["GODOT_LIBRARIES"], game.rename(game.with_name("template"))]
            shutil.copy(loader, game)
        played = project.run(*command, "--headless", "--no-header")
        self.assertEqual(played.stdout, printed("build/bin/bindings_game"), played.stderr)
