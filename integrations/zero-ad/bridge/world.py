"""Entente's world, behind `entente serve`."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from . import Failure, Json


class Refusal(Failure):
    """The world refused a command, and is unchanged."""


class World:
    def __init__(self, requests: IO[str], replies: IO[str]) -> None:
        self._requests = requests
        self._replies = replies

    def __call__(self, command: str, **arguments: Json) -> Json:
        with suppress(BrokenPipeError):  # The missing reply tells of it.
            print(json.dumps({"command": command, **arguments}), file=self._requests, flush=True)
        line = self._replies.readline()
        if not line:
            raise Failure("`entente serve` has stopped")
        reply = json.loads(line)
        if "error" in reply:
            raise Refusal(f"Entente refused '{command}': {reply['error']['message']}")
        return reply["result"]

    def settings(self) -> dict[str, Json]:
        names = [each["name"] for each in self("declarations") if each["kind"] == "setting"]
        return {name: self("get", field=name) for name in names}


@contextmanager
def served_world(program: str, mods: list[str], seed: int) -> Iterator[World]:
    arguments = [program, "serve", f"--seed={seed}", "--", "skirmish", *mods]
    try:
        process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    except OSError as error:
        raise Failure(f"cannot run {program}: {error.strerror}") from None
    assert process.stdin and process.stdout
    try:
        yield World(process.stdin, process.stdout)
    finally:
        with suppress(BrokenPipeError):
            process.stdin.close()
        process.stdout.close()
        process.wait()
