"""The command line."""

import argparse
import signal
import sys
from contextlib import ExitStack
from dataclasses import replace

from entente import EntenteError, World, load_ruleset

from . import Failure
from .game import PROGRAM, running_game
from .match import load_match, shipped_matches
from .play import Source, play
from .recording import Recorder, Replay, new_recording


def _natural(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 0 up")
    return int(text)


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev zero-ad", description="Entente commands a match of 0 A.D.")
    parser.add_argument("match", nargs="?", help=f"a file, or one of: {', '.join(shipped_matches())} (default: staged)")
    parser.add_argument("--seed", type=_natural, help="in place of the match's own")
    parser.add_argument("--seconds", type=_natural, help="of game time, after which to stop")
    parser.add_argument("--rules", action="append", default=[], metavar="PATH", help="a mod to lay over `skirmish`")
    parser.add_argument("--record", metavar="FILE", help="keep the game's states and the bridge's commands")
    parser.add_argument("--replay", metavar="FILE", help="play from a recording, with no game")
    parser.add_argument("--game", default=PROGRAM, metavar="PROGRAM", help="0 A.D. 0.0.26 (default: %(default)s)")
    options = parser.parse_args()
    if options.replay and {options.match, options.seed, options.seconds, options.record} != {None}:
        parser.error("--replay takes its match from the recording, and makes no other")
    return options


def _write(line: str) -> None:
    print(line, flush=True)


def _new_world(mods: list[str], seed: int) -> World:
    return World(load_ruleset("skirmish", *mods), seed=seed)


def _replay(options: argparse.Namespace) -> None:
    replay = Replay(options.replay)
    if options.rules:
        print("zero-ad: a replay keeps the recording's settings, whatever the mod sets", file=sys.stderr)
    world = _new_world(options.rules, replay.match.seed)
    replay.restore_settings(world)
    play(replay.match, replay, world, _write)


def _play(options: argparse.Namespace) -> None:
    match = load_match(options.match or "staged")
    changes = {name: getattr(options, name) for name in ("seed", "seconds") if getattr(options, name) is not None}
    match = replace(match, **changes)
    world = _new_world(options.rules, match.seed)
    with ExitStack() as running:
        game = running.enter_context(running_game(options.game))
        source: Source = game
        if options.record:
            source = Recorder(game, world, running.enter_context(new_recording(options.record)))
        play(match, source, world, _write)
        for error in game.errors():
            print(f"0 A.D.: {error}", file=sys.stderr)


def main() -> int:
    options = _parse()
    # Unwind as for Ctrl-C, which stops the game and removes its home.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        (_replay if options.replay else _play)(options)
    except (Failure, EntenteError) as failure:
        print(f"zero-ad: {failure}", file=sys.stderr)
        return 1
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
