"""Recordings: the game at each turn, with the messages that led to it, as JSON lines compressed with xz."""

import json
import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from . import Failure, Json
from .match import Match, Message, Pair, Turn, pair_of
from .play import Source

FORMAT = "entente-freeorion-recording 1"
# What a message does to a stance. Each proposal needs its like from the other side.
EFFECTS = {("war", "peaceProposal"): "peace", ("peace", "alliesProposal"): "allied", ("allied", "endAllies"): "peace",
           ("peace", "warDeclaration"): "war"}


class Recorder:
    def __init__(self, source: Source, header: Json) -> None:
        self._source = source
        self.lines = [header]

    def next_turn(self, messages: list[Message]) -> Turn:
        turn = self._source.next_turn(messages)
        self.lines.append({"messages": messages, "game": turn.raw})
        return turn


@contextmanager
def recorded(source: Source, match: Match, path: Path) -> Iterator[Recorder]:
    """What was played is kept, however the game ends."""
    recorder = Recorder(source, {"format": FORMAT, "match": asdict(match)})
    try:
        yield recorder
    finally:
        with lzma.open(path, "wt", encoding="utf-8") as file:
            file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in recorder.lines)


class Recording:
    def __init__(self, path: Path) -> None:
        try:
            with lzma.open(path, "rt", encoding="utf-8") as file:
                header, *lines = map(json.loads, file)
            if header["format"] != FORMAT:
                raise ValueError(f"its format is not '{FORMAT}'")
            self.match = Match(tuple(header["match"].pop("seats")), **header["match"])
            self.turns = [([Message(*each) for each in line["messages"]], Turn(line["game"])) for line in lines]
        except OSError as error:
            raise Failure(f"cannot read {path}: {error.strerror}") from None
        except (lzma.LZMAError, EOFError, ValueError, KeyError, TypeError) as error:
            raise Failure(f"{path} is not a recording of FreeOrion, or is damaged: {error}") from None


class Replay:
    """Gives the recorded turns. Once other rules have decided otherwise, stances follow the new messages instead."""

    def __init__(self, recording: Recording) -> None:
        self._turns = iter(recording.turns)
        self._stances: dict[Pair, str] = {}
        self.parted_at: int | None = None

    def next_turn(self, messages: list[Message]) -> Turn:
        sent, turn = next(self._turns, (None, None))
        if sent is None or turn is None:
            raise Failure("the recording stops before its game is over")
        decided = [each for each in messages if each.sort == "diplomacy"]
        if self.parted_at is None and decided == [each for each in sent if each.sort == "diplomacy"]:
            self._stances = {(one, other): stance for one, other, stance in turn.raw["stances"]}
            return turn
        self.parted_at = self.parted_at or turn.number - 1
        self._stances = stances_after(decided, self._stances)
        return Turn({**turn.raw, "stances": [[*pair, stance] for pair, stance in self._stances.items()]})


def stances_after(messages: list[Message], before: dict[Pair, str]) -> dict[Pair, str]:
    stances = dict(before)
    for each in messages:
        pair = pair_of(each.sender, each.recipient)
        is_matched = each._replace(sender=each.recipient, recipient=each.sender) in messages
        if is_matched or not each.content.endswith("Proposal"):
            now = stances.get(pair, "war")
            stances[pair] = EFFECTS.get((now, each.content), now)
    return stances
