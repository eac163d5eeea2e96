"""Recordings: the game's state at each second, with the commands that led to it, as JSON lines compressed with xz.

A replay feeds those states to the bridge and a new world, and checks that they give the same commands. It uses the
recorded settings, so retuning a ruleset does not spoil it.
"""

import json
import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import IO

from entente import World

from . import Failure, Json
from .game import Command
from .match import Match, match_from
from .play import Source
from .snapshot import Snapshot

FORMAT = "entente-zero-ad-recording 1"


def _settings(world: World) -> dict[str, Json]:
    names = [each.name for each in world.ruleset().declarations() if each.kind == "setting"]
    return {name: world.get(None, name) for name in names}


class Recorder:
    def __init__(self, source: Source, world: World, file: IO[str]) -> None:
        self._source = source
        self._world = world
        self._file = file

    def begin(self, match: Match) -> Snapshot:
        self._write({"format": FORMAT, "match": asdict(match), "settings": _settings(self._world)})
        return self._keep([], self._source.begin(match))

    def play_second(self, commands: list[Command], victims: list[int]) -> Snapshot:
        return self._keep(commands, self._source.play_second(commands, victims))

    def _keep(self, commands: list[Command], game: Snapshot) -> Snapshot:
        self._write({"commands": commands, "game": game.raw})
        return game

    def _write(self, line: Json) -> None:
        print(json.dumps(line, separators=(",", ":")), file=self._file)


@contextmanager
def new_recording(path: str) -> Iterator[IO[str]]:
    try:
        file = lzma.open(path, "wt", encoding="utf-8")
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from None
    with file:
        yield file


class Replay:
    def __init__(self, path: str) -> None:
        try:
            with lzma.open(path, "rt", encoding="utf-8") as file:
                header, *lines = map(json.loads, file)
            if header["format"] != FORMAT:
                raise ValueError(f"its format is not '{FORMAT}'")
            self.match = match_from(header["match"])
            self._settings = dict(header["settings"])
            self._seconds = iter([(line["commands"], Snapshot(line["game"])) for line in lines])
        except OSError as error:
            raise Failure(f"cannot read {path}: {error.strerror}") from None
        except (lzma.LZMAError, EOFError, ValueError, KeyError, TypeError) as error:
            raise Failure(f"{path} is not a recording of a match, or is damaged: {error}") from None

    def restore_settings(self, world: World) -> None:
        for name in sorted(self._settings.keys() & _settings(world).keys()):
            world.set(None, name, self._settings[name])

    def begin(self, match: Match) -> Snapshot:
        return self.play_second([], [])

    def play_second(self, commands: list[Command], victims: list[int]) -> Snapshot:
        second = next(self._seconds, None)
        if second is None:
            raise Failure("the recording stops before its match is over")
        recorded, game = second
        if [list(each) for each in commands] != recorded:
            raise Failure(
                f"at {game.second - 1} s the replay gives other commands than the recording"
                f"\n  recorded: {json.dumps(recorded)}\n  replayed: {json.dumps(commands)}"
            )
        return game
