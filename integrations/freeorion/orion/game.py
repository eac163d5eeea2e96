"""The real game: a server and a process for each seat, which wait for the bridge once a turn."""

import json
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from . import Failure, Json
from .match import Match, Message, Turn

PROGRAM = "/usr/lib/freeorion/freeoriond"
RESOURCES = "/usr/share/games/freeorion/default"
HOOKS = Path(__file__).parent.parent / "plugin/entente_hooks.py"
PORT = 12346  # The seats know no other.
PATIENCE_SECONDS = 900


class Game:
    def __init__(self, match: Match, process: "subprocess.Popen[bytes]", listener: socket.socket, home: Path) -> None:
        self._match = match
        self._process = process
        self._listener = listener
        self._home = home
        self._waiting: tuple[socket.socket, int] | None = None  # The first seat to have begun the turn.

    def next_turn(self, messages: list[Message]) -> Turn:
        """Has the seats send these, and plays on until one of them begins another turn."""
        if self._waiting:
            self._instruct(*self._waiting, messages)
        truth, chat = None, []
        while True:
            link, told = self._receive()
            chat += told.get("chat", [])
            if "truth" in told:
                truth = told["truth"]
                _reply(link, None)
            elif truth:
                self._waiting = link, told["seat"]
                return Turn({**truth, "turn": told["turn"], "stances": told["stances"], "chat": sorted(chat)})
            else:
                self._instruct(link, told["seat"], messages)

    def _instruct(self, link: socket.socket, seat: int, messages: list[Message]) -> None:
        own = [each[1:] for each in messages if each.sender == seat]
        _reply(link, {"is_stock": self._match.kind(seat) == "stock", "messages": own})

    def _receive(self) -> tuple[socket.socket, Json]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(TimeoutError):
                link, _ = self._listener.accept()
                with link.makefile() as lines:
                    told = json.loads(lines.readline() or '{"failure": "a process of the game has ended"}')
                if "failure" in told:
                    raise Failure(f"a hook failed inside FreeOrion:\n{told['failure']}")
                return link, told
        logs = [self._home / "output.log", self._home / ".local/share/freeorion/freeoriond.log"]
        said = [line for log in logs if log.exists() for line in log.read_text(errors="replace").splitlines()[-6:]]
        raise Failure("FreeOrion has stopped playing. It last said:\n  " + "\n  ".join(said))


def _reply(link: socket.socket, content: Json) -> None:
    with link, suppress(BrokenPipeError):  # The next wait tells of that.
        link.sendall(json.dumps(content).encode() + b"\n")


def _own_network() -> list[str]:
    """Root can give the game a network with nothing but its own loopback. Others need its port to be free."""
    command = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    if os.geteuid() == 0 and subprocess.run([*command, "true"], capture_output=True, check=False).returncode == 0:
        return command
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", PORT))
        except OSError:
            raise Failure(f"port {PORT} is in use, perhaps by another game of FreeOrion") from None
    return []


def _launcher(home: Path) -> list[str]:
    """Drops root, and has the kernel end the server if the bridge is killed. Its seats then end themselves."""
    launcher = [*_own_network(), "setpriv", "--pdeathsig=KILL"]
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        for path in [home, *home.iterdir()]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        launcher += [f"--reuid={nobody.pw_uid}", f"--regid={nobody.pw_gid}", "--clear-groups"]
    return launcher


def _options(match: Match, home: Path) -> list[str]:
    values = {
        "resource.path": RESOURCES, "ai-config": home / "ai.ini", "log-level": "warn",
        "save.auto.hostless.enabled": 0, "save.auto.exit.enabled": 0, "effects.server.threads": 1,
        "setup.seed": match.seed, "setup.star.count": match.stars, "setup.ai.player.count": len(match.seats),
        "setup.planet.density": "GALAXY_SETUP_HIGH",
        # With these, nothing would say who had sunk a ship.
        "setup.monster.frequency": "GALAXY_SETUP_NONE", "setup.native.frequency": "GALAXY_SETUP_NONE",
    }
    # Without --singleplayer it would listen on every interface.
    flags = ["--singleplayer", "--hostless", "--quickstart", "--skip-checksum"]
    return flags + [part for name, value in values.items() for part in (f"--{name}", str(value))]


@contextmanager
def running_game(match: Match, program: str = PROGRAM) -> Iterator[Game]:
    """The game has a home of its own, so nobody's settings or saves are read or touched."""
    with tempfile.TemporaryDirectory(prefix="entente-freeorion-") as folder, socket.socket(socket.AF_UNIX) as listener:
        home = Path(folder)
        (home / "ai.ini").write_text(f'[main]\nhandlers = "{shutil.copy(HOOKS, home)}"\n')
        listener.bind(str(home / "bridge"))
        listener.listen()
        listener.settimeout(0.2)
        environment = {"HOME": folder, "PATH": f"{os.defpath}:/usr/sbin", "PYTHONHASHSEED": "0",
                       "ENTENTE_BRIDGE": str(home / "bridge"), "ENTENTE_AGGRESSION": match.aggression}
        with (home / "output.log").open("wb") as output:
            process = subprocess.Popen([*_launcher(home), program, *_options(match, home)], cwd=home, env=environment,
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output, process_group=0)
        try:
            yield Game(match, process, listener, home)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
