"""The real game: a process with no display, driven over its interface for reinforcement learning."""

import http.client
import json
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import Failure, Json
from .match import Match
from .snapshot import Snapshot

PROGRAM = "/usr/games/pyrogenesis"
MOD = Path(__file__).parent.parent / "mod"
# The interface has no authentication, and runs any script that it is sent.
LOOPBACK = "127.0.0.1"
TURNS_PER_SECOND = 5
PATIENCE_SECONDS = 600

# A player's number, and one of the game's commands.
Command = tuple[int, dict[str, Json]]


class Game:
    def __init__(self, port: int, log: Path) -> None:
        self._port = port
        self._log = log

    def begin(self, match: Match) -> Snapshot:
        self._post("/reset?playerID=-1", json.dumps(_scenario(match)))
        self._call("attach")
        return Snapshot(self._call("snapshot"))

    def play_second(self, commands: list[Command], victims: list[int]) -> Snapshot:
        if victims:
            self._call("kill", victims)
        self._post("/step", "\n".join(f"{player};{json.dumps(command)}" for player, command in commands))
        for _ in range(TURNS_PER_SECOND - 1):
            self._post("/step", "")
        return Snapshot(self._call("snapshot"))

    def errors(self) -> list[str]:
        """What the game's scripts have complained of."""
        return [line for line in self._log.read_text(errors="replace").splitlines() if line.startswith("ERROR")]

    def _call(self, method: str, *arguments: Json) -> Json:
        result = json.loads(self._post("/evaluate", f"EntenteBridge.{method}(...{json.dumps(arguments)})") or "null")
        if result is None:
            raise Failure(f"the mod's '{method}' failed inside 0 A.D.{_last_words(self._log)}")
        return result

    def _post(self, path: str, body: str) -> str:
        connection = http.client.HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE_SECONDS)
        try:
            connection.request("POST", path, body.encode())
            reply = connection.getresponse()
            if reply.status != http.client.OK:
                raise http.client.HTTPException(f"{reply.status} {reply.reason}")
            return reply.read().decode()
        except (OSError, http.client.HTTPException) as error:
            raise Failure(f"0 A.D. did not answer {path}: {error}.{_last_words(self._log)}") from None
        finally:
            connection.close()


def _last_words(log: Path) -> str:
    return " It last said:\n  " + "\n  ".join(log.read_text(errors="replace").splitlines()[-8:])


def _scenario(match: Match) -> Json:
    return {
        "map": "maps/random/mainland",
        "mapType": "random",
        "script": "mainland.js",
        "gameSpeed": 1,
        "settings": {
            "Size": match.map_size,
            "Seed": match.seed,
            "AISeed": match.seed,
            "Biome": "generic/temperate",
            "CircularMap": True,
            "Nomad": False,
            "PopulationCap": match.population_cap,
            "StartingResources": match.starting_goods,
            "LockTeams": False,
            "Ceasefire": 0,
            "CheatsEnabled": False,
            "VictoryConditions": ["conquest"],
            "TriggerScripts": ["scripts/TriggerHelper.js", "scripts/ConquestCommon.js", "scripts/Conquest.js"],
            "PlayerData": [
                {
                    "Name": seat.name,
                    "AI": seat.bot,
                    "AIDiff": seat.difficulty,
                    "AIBehavior": seat.behaviour,
                    "Civ": seat.civilisation,
                    "Team": seat.team - 1,
                }
                for seat in match.players
            ],
        },
    }


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _launcher(home: Path) -> list[str]:
    """Has the kernel end the game if the bridge is killed, and drops root, which the game refuses."""
    launcher = ["setpriv", "--pdeathsig=KILL"]
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        for path in [home, *home.rglob("*")]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        launcher += [f"--reuid={nobody.pw_uid}", f"--regid={nobody.pw_gid}", "--clear-groups"]
    return launcher


def _wait_until_listening(process: "subprocess.Popen[bytes]", log: Path) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while "RL interface listening on" not in log.read_text(errors="replace"):
        if process.poll() is not None or time.monotonic() > deadline:
            raise Failure(f"0 A.D. did not start.{_last_words(log)}")
        time.sleep(0.2)


@contextmanager
def running_game(program: str = PROGRAM) -> Iterator[Game]:
    """The game has a home of its own, so nobody's settings, mods or saves are read or touched."""
    with tempfile.TemporaryDirectory(prefix="entente-zero-ad-") as folder:
        home = Path(folder)
        shutil.copytree(MOD, home / ".local/share/0ad/mods/entente")
        port = _free_port()
        log = home / "output.log"
        flags = [
            "-mod=public",
            "-mod=entente",
            "-autostart-nonvisual",
            "-autostart=random/mainland",  # It exits unless it is given some match to begin with.
            "-autostart-size=128",
            "-autostart-disable-replay",
            "-conf=userreport.enabledversion:0",
            f"--rl-interface={LOOPBACK}:{port}",
        ]
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*_launcher(home), "stdbuf", "-oL", program, *flags],
                cwd=home,
                env={"HOME": folder, "PATH": os.defpath},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            _wait_until_listening(process, log)
            yield Game(port, log)
        finally:
            process.kill()
            process.wait()
